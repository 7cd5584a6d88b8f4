"""Writes a program that sends methods of random signatures along each route in routes.h."""

import argparse
import random
from dataclasses import dataclass
from decimal import Decimal

INTEGERS = ["char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long", "unsigned long long"]
FLOATS = ["float", "double"]
COMPLEX = ["_Complex float", "_Complex double", "_Complex long double"]
RARE = ["long double", *COMPLEX, "Widest", "_Bool", "void *", "SEL"]


@dataclass
class Value:
    """A C type, one value of it, and the paths to the scalars that the value sets."""

    type: str
    initializer: str
    leaves: list[str]


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.names = 0

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def scalar(self) -> Value:
        kind = self.random.choice(self.random.choices([INTEGERS, FLOATS, RARE], [4, 4, 2])[0])
        number = hex(self.random.getrandbits(64))
        if "float" in kind or "double" in kind:
            number = f"{Decimal(self.random.randint(-9999, 9999)) / 7:e}L"
        if "_Complex" in kind:
            number += f" + {self.random.randint(1, 99)}.5i"
        if kind == "Widest":
            number = f"(Widest){number} << 60 | 5"
        return Value(kind, f"({kind})({number})", [""])

    def record(self, depth: int) -> Value:
        keyword = self.random.choice(["struct", "struct", "union"])
        fields, settings = [], []
        for index in range(self.random.choice([1, 2, 2, 3, 4])):
            member, field, shape = self.value(depth + 1), f"f{index}", self.random.random()
            if shape < 0.2:
                count = self.random.randint(1, 3)
                fields.append(f"{member.type} {field}[{count}];")
                leaves = [f".{field}[{at}]{leaf}" for at in range(count) for leaf in member.leaves]
                settings.append((f".{field} = {{{', '.join([member.initializer] * count)}}}", leaves))
            elif shape < 0.3:
                width = self.random.randint(1, 32)
                fields.append(f"unsigned {field} : {width};")
                settings.append((f".{field} = {self.random.getrandbits(width)}", [f".{field}"]))
            else:
                fields.append(f"{member.type} {field};")
                settings.append((f".{field} = {member.initializer}", [f".{field}{leaf}" for leaf in member.leaves]))
        if keyword == "union":
            settings = [self.random.choice(settings)]
        name = self.name("Record")
        print(f"typedef {keyword} {{ {' '.join(fields)} }} {name};")
        initializer = ", ".join(setting for setting, _ in settings)
        return Value(name, f"{{{initializer}}}", [leaf for _, leaves in settings for leaf in leaves])

    def value(self, depth: int = 0) -> Value:
        return self.record(depth) if self.random.random() < [0.45, 0.15, 0][depth] else self.scalar()

    def constant(self) -> tuple[str, str]:
        """Defines a value and its comparison, and returns its type and its name."""
        value, name = self.value(), self.name("value")
        same = " && ".join(f"(*seen){leaf} == {name}{leaf}" for leaf in value.leaves)
        print(f"static {value.type} {name} = {value.initializer};")
        zero = " && ".join(f"(*seen){leaf} == 0" for leaf in value.leaves)
        print(f"static int is_zero_like_{name}(void *address) {{ {value.type} *seen = address; return {zero}; }}")
        print(f"static int is_{name}(void *address) {{ {value.type} *seen = address; return {same}; }}")
        return value.type, name

    def case(self) -> str:
        name = self.name("method")
        result_type, answer = self.constant()
        result = self.name("Result")
        arguments = [self.constant() for _ in range(self.random.choice([0, 1, 2, 3, 5, 8, 12, 18]))]
        keywords = " ".join(f":({kind})p{at}" for at, (kind, _) in enumerate(arguments))
        parameters = ", ".join(f"{kind} p{at}" for at, (kind, _) in enumerate(arguments)) or "void"
        addresses = "".join(f"&p{at}, " for at in range(len(arguments)))
        body = f"{{ void *seen[] = {{{addresses}0}}; return *({result} *)observe(seen); }}"
        values = [value for _, value in arguments]
        more_parameters = "".join(f", {kind} p{at}" for at, (kind, _) in enumerate(arguments))
        print(f"""
typedef {result_type} {result};
@interface Subject ({name})
- ({result}){name}{keywords};
@end
@implementation Subject ({name})
- ({result}){name}{keywords} {body}
@end
static void send_{name}(id receiver, void *result) {{
  *({result} *)result = [(Subject *)receiver {name}{" ".join(f":{value}" for value in values)}];
}}
static void call_{name}(id block, void *result) {{
  *({result} *)result = (({result} (^)({parameters}))block)({", ".join(values)});
}}
static void apply_{name}(void *function, void *first, void *second, void *result) {{
  *({result} *)result =
      (({result} (*)(void *, void *{more_parameters}))function)({", ".join(["first", "second", *values])});
}}
static void check_{name}(void) {{
  struct Expected arguments[] = {{{"".join(f"EXPECT({value}), " for value in values)}{{0}}}};
  check(&(struct Case){{@selector({name}{":" * len(values)}), ^{result}({parameters}) {body},
                       ^{result}(id self{more_parameters}) {body},
                       send_{name}, call_{name}, apply_{name}, is_zero_like_{answer}, EXPECT({answer}), arguments}});
}}""")
        return f"check_{name}();"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    options = parser.parse_args()
    generator = Generator(options.seed)
    print('#import "routes.h"')
    checks = [generator.case() for _ in range(options.count)]
    print(f"int main(void) {{ @autoreleasepool {{ {' '.join(checks)} }} return report(); }}")


if __name__ == "__main__":
    main()
