"""Names that mean different things in different places: shadows, local types and macros.

The bodies of blocks and of @try move out of their function, and sends name types that the source does not. Neither may
change what a name means.
"""

import re
from collections.abc import Callable

import calls
import statements
from features import Feature
from machine import Frame
from scope import CONSTANTS, Code, Kind, Scope, Type, Variable, braced, spelling

# Ivars, and names that a lowering might choose or rely on.
AWKWARD = "_count _peer peer count serial sibling result receiver element temp1 block sel_count objc_msgSend".split()
SIZES = {"char": 1, "short": 2, "float": 4}
MACROS = {"Limit": "Limit", "scaled(3)": "scaled(ignored)"}  # the head of a definition, by the constant that uses it


def for_local(scope: Scope, type_: Type) -> str:
    if scope.has(Feature.SHADOWS) and scope.chance(0.8):
        visible = [each.name for each in scope.variables if each.type is not Kind.VOID]
        candidates = [*visible, *visible, *scope.random.sample(AWKWARD, 2), *["self"] * 3 * (type_ is Kind.OBJECT)]
        if free := [name for name in candidates if name not in scope.siblings]:
            return scope.random.choice(free)
    return scope.name("v")


def local_type(scope: Scope) -> tuple[Scope, Code] | None:
    in_signatures = [spelling(type_) for each in scope.selectors for type_ in (each.result, *each.parameters)]
    hideable = [name for name in in_signatures if re.fullmatch(r"Real|Wide|struct Pair|P\d+Record", name)]
    name = scope.random.choice([*hideable * 4, "Real", "Wide", "struct Pair", "Bound", "SEL", "BOOL"])
    if name in scope.siblings:
        return None
    member, value = scope.random.choice(list(SIZES.items()))
    constant, text = f"sizeof({name})", f"typedef {member} {name};"
    if name == "struct Pair":
        text = f"struct Pair {{ {member} only; }};"
    elif name == "Bound":
        constant, value = name, scope.random.randrange(1000)
        text = scope.random.choice(["enum {{ Bound = {} }};", "const int Bound = {};"]).format(value)
    return scope.hiding(name).meaning(constant, value), Code(text, lambda frame: None)


def moved(scope: Scope, make: Callable[[Scope], Code]) -> Code:
    """Statements that run once, here, in a block or a @try."""
    if scope.chance(0.5):
        tried = make(scope.inner())
        return Code(f"@try {braced(tried.text)} @finally {{}}", tried.run)
    body = make(scope.block(Kind.VOID))
    return Code(f"^{braced(body.text)}();", lambda frame: scope.machine.call(body.run, calls.captured(frame)))


def enclosed(scope: Scope) -> Code:
    if scope.has(Feature.SHADOWS) and scope.chance(0.3):
        return statements.compound(scope)
    return moved(scope, lambda inner: statements.sequence(inner, statements.length(scope)))


def strongified(scope: Scope) -> Code | None:
    """What @weakify(self) and @strongify(self) expand to."""
    outer = scope.find("self")
    if not (scope.uses_arc and outer and outer.is_receiver):
        return None
    weak = scope.name("weak")

    def make(inner: Scope) -> Code:
        rest = statements.sequence(inner.declaring(Variable("self", Kind.OBJECT, is_writable=False)), 1)
        return Code(f"__strong __typeof__(self) self = {weak};\n{rest.text}", rest.run)

    body = moved(scope, make)
    return Code(braced(f"__weak __typeof__(self) {weak} = self;", body.text), body.run)


def directives(constant: str, value: int) -> str:
    head = MACROS[constant]
    undefine = f"#undef {head.partition('(')[0]}"
    return undefine if value == CONSTANTS[constant] else f"{undefine}\n#define {head} {value}"


def redefined(scope: Scope) -> Code:
    """A macro has another definition, or none, for a few statements."""
    constant = scope.random.choice(list(MACROS))
    before = scope.constants[constant]
    value = CONSTANTS[constant] if before != CONSTANTS[constant] and scope.chance(0.5) else scope.random.randint(10, 99)
    inner = scope.meaning(constant, value)
    body = enclosed(inner) if scope.chance(0.6) else statements.compound(inner)

    def run(frame: Frame) -> None:
        scope.machine.note("note", value)
        body.run(frame)

    return Code(braced(directives(constant, value), f"note({constant});", body.text, directives(constant, before)), run)


def with_late_macro(scope: Scope, function: str) -> str:
    """Makes a name that the function has used into a macro, just before its closing brace."""
    used = re.findall(r"\b(?:[vpx]\d+|note|see|trace|count|peer|Node|self|round|Limit|scaled|advance)\b", function)
    if not (used and scope.has(Feature.DIRECTIVES) and scope.chance(0.5)):
        return function
    name = scope.random.choice(used)
    return f"{function.removesuffix('}')}#define {name}{'(...)' * (f'{name}(' in function)} 1000\n}}\n#undef {name}"
