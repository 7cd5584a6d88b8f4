"""What the generator knows at one place in a program, and the form of everything that it makes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import count
from random import Random
from textwrap import indent
from typing import Self, TypeVar

from features import Feature
from machine import Class, Frame, Machine, Value
from shapes import Shape

Made = TypeVar("Made")

# What support/Node.h makes of the expressions whose meaning a local type or a macro can change.
CONSTANTS = {"Limit": 5, "scaled(3)": 6, "Bound": 4, "sizeof(Real)": 8, "sizeof(Wide)": 8, "sizeof(struct Pair)": 16}


@dataclass(frozen=True)
class Code:
    """An expression or a statement: its source text, and what running it does."""

    text: str
    run: Callable[[Frame], Value]


def braced(*lines: str) -> str:
    return "{\n" + indent("\n".join(filter(None, lines)), "  ") + "\n}"


def in_turn(*parts: Code) -> Code:
    """Statements in one scope, so each sees what those before it declare."""
    text = "\n".join(part.text for part in parts if part.text)
    return Code(text, lambda frame: [part.run(frame) for part in parts])


def scoped(code: Code) -> Code:
    return Code(code.text, lambda frame: code.run(dict(frame)))


def fits_in_macro(text: str) -> bool:
    """A directive in an argument is undefined, and an argument that is used twice would double its statics."""
    return "#" not in text and "static " not in text


Maker = Callable[["Scope"], Code | None]


class Kind(Enum):
    OBJECT = "Node *"
    BLOCK = "Step"
    VOID = "void"


Type = Shape | Kind


def spelling(type_: Type) -> str:
    return type_.value if isinstance(type_, Kind) else type_.name


@dataclass(frozen=True)
class Selector:
    keywords: tuple[str, ...]
    parameters: tuple[Type, ...]
    result: Type
    is_class_method: bool

    @property
    def name(self) -> str:
        return "".join(f"{keyword}:" for keyword in self.keywords) if self.parameters else self.keywords[0]

    def message(self, arguments: list[str]) -> str:
        return " ".join(f"{keyword}:{text}" for keyword, text in zip(self.keywords, arguments)) or self.keywords[0]


@dataclass(frozen=True)
class Variable:
    """One of type void stands for a name that is declared here, but is not to be used as a value."""

    name: str
    type: Type
    is_writable: bool = True
    is_shared: bool = False
    is_weak: bool = False
    is_receiver: bool = False


@dataclass
class Program:
    random: Random
    prefix: str
    features: frozenset[Enum]
    is_large: bool
    uses_arc: bool  # in a mixed program, each class and the driver choose for themselves
    machine: Machine = field(default_factory=Machine)
    classes: list[Class] = field(default_factory=list)  # the first is the root of the rest
    selectors: list[Selector] = field(default_factory=list)
    protocols: list[str] = field(default_factory=list)  # each adopts the one before
    numbers: Iterator[int] = field(default_factory=count)
    declarations: list[str] = field(default_factory=list)  # both files begin with these
    definitions: dict[bool, list[str]] = field(default_factory=lambda: {True: [], False: []})  # by whether ARC is on

    def file_uses_arc(self) -> bool:
        return self.random.random() < 0.5 if Feature.MIXED in self.features else self.uses_arc


@dataclass(frozen=True)
class Scope:
    program: Program
    uses_arc: bool
    selectors: tuple[Selector, ...]  # a method sends only earlier selectors, so that calls end
    result: Type
    depth: int  # how much more may nest
    variables: tuple[Variable, ...] = ()
    jumps: tuple[str, ...] = ("return",)
    owner: Class | None = None  # the class, in an instance method
    handles: bool = False  # whether a bare @throw is allowed
    may_write: bool = True  # not in an operand of C's, where a write would be unsequenced with the other operands
    siblings: frozenset[str] = frozenset()  # the names that the innermost braces declare
    constants: Mapping[str, int] = field(default_factory=CONSTANTS.copy)

    @property
    def random(self) -> Random:
        return self.program.random

    @property
    def machine(self) -> Machine:
        return self.program.machine

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def name(self, stem: str) -> str:
        return f"{stem}{next(self.program.numbers)}"

    def global_name(self, stem: str) -> str:
        return self.name(self.program.prefix.lower() + stem)

    def noting(self, number: Code) -> Code:
        return Code(f"note({number.text});", lambda frame: self.machine.note("note", number.run(frame)))

    def has(self, *features: Enum) -> bool:
        return not self.program.features.isdisjoint(features)

    def inner(self, *jumps: str) -> Self:
        return replace(self, depth=self.depth - 1, jumps=self.jumps + jumps, siblings=frozenset())

    def operand(self) -> Self:
        return replace(self, depth=self.depth - 1, may_write=False)

    def block(self, result: Type, reaches: Callable[[Variable], bool] = lambda variable: True) -> Scope:
        variables = tuple(
            replace(each, is_writable=each.is_shared) if reaches(each) else Variable(each.name, Kind.VOID)
            for each in self.variables
        )
        inner = replace(self.inner(), variables=variables, result=result)
        return replace(inner, jumps=("return",), handles=False, may_write=True)

    def declaring(self, *variables: Variable) -> Self:
        names = {each.name for each in variables}
        visible = tuple(each for each in self.variables if each.name not in names)
        return replace(self, variables=visible + variables, siblings=self.siblings | names)

    def hiding(self, name: str) -> Scope:
        return self.declaring(Variable(name, Kind.VOID))

    def meaning(self, constant: str, value: int) -> Scope:
        return replace(self, constants={**self.constants, constant: value})

    def find(self, name: str) -> Variable | None:
        return next((each for each in self.variables if each.name == name), None)

    def pick(self, type_: Type, to_write: bool = False) -> Variable | None:
        fitting = [each for each in self.variables if each.type == type_ and (each.is_writable or not to_write)]
        return self.random.choice(fitting) if fitting else None

    def choose(self, makers: Mapping[Callable[[Self], Made | None], int]) -> Made:
        """A maker returns None where its construct does not fit."""
        while True:
            if code := self.random.choices(list(makers), list(makers.values()))[0](self):
                return code
