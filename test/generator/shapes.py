"""The types of arguments and results.

A program computes with `unsigned`. It packs a number into a shape to pass it, and folds the shape back into a number
on arrival, so a member that travels in the wrong place changes the trace. Zero bytes, as from nil, fold to 0.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from machine import UNSIGNED


@dataclass(frozen=True)
class Shape:
    name: str
    pack: str  # a pattern around the text of a number
    fold: str  # a pattern around the text of a shape
    round_trip: Callable[[int], int]
    definition: str = ""


def signed(name: str, meaning: str = "") -> Shape:
    pack = f"({meaning or name})centred({{}})"
    return Shape(name, pack, "(unsigned)(long long)({})", lambda n: (n % 200 - 100) % UNSIGNED)


NUMBER = Shape("unsigned", "{}", "{}", lambda n: n)
SCALARS = [
    NUMBER,
    Shape("_Bool", "(_Bool)({})", "(unsigned)({})", lambda n: int(n != 0)),
    Shape("unsigned short", "(unsigned short)({})", "(unsigned)({})", lambda n: n % 2**16),
    Shape("void *", "(void *)(unsigned long)({})", "(unsigned)(unsigned long)({})", lambda n: n),
    *map(signed, ["signed char", "short", "int", "long long", "float", "float", "double", "double", "long double"]),
]
# A local type may hide these names, so their patterns do not spell them.
NAMED = [
    signed("Real", "double"),
    signed("Wide", "long long"),
    Shape("struct Pair", "pack_pair({})", "fold_pair({})", lambda n: n * 4 % UNSIGNED),
]


def record(random: Random, name: str) -> Shape:
    is_union = random.random() < 0.15
    members = [(random.choice(SCALARS), random.choice([0, 0, 0, 2, 3])) for _ in range(random.choice([1, 2, 2, 3, 5]))]
    declarations = [f"{shape.name} m{n}{f'[{bound}]' if bound else ''};" for n, (shape, bound) in enumerate(members)]
    places = [
        (shape, f"s.m{n}{index}")
        for n, (shape, bound) in enumerate(members[:1] if is_union else members)
        for index in [f"[{element}]" for element in range(bound)] or [""]
    ]
    stores = [f"{place} = {shape.pack.format(f'n + {n}u')};" for n, (shape, place) in enumerate(places)]
    terms = [f"{shape.fold.format(place)} * {2 * n + 1}u" for n, (shape, place) in enumerate(places)]

    def round_trip(number: int) -> int:
        folded = (shape.round_trip((number + n) % UNSIGNED) * (2 * n + 1) for n, (shape, _) in enumerate(places))
        return sum(folded) % UNSIGNED

    definition = (
        f"typedef {'union' if is_union else 'struct'} {{ {' '.join(declarations)} }} {name};\n"
        f"static inline {name} pack{name}(unsigned n) {{ {name} s; {' '.join(stores)} return s; }}\n"
        f"static inline unsigned fold{name}({name} s) {{ return {' + '.join(terms)}; }}"
    )
    return Shape(name, f"pack{name}({{}})", f"fold{name}({{}})", round_trip, definition)
