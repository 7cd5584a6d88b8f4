"""What the generator knows at one place in a program, and the form of everything that it makes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import count
from random import Random

from machine import Class, Frame, Machine, Value
from shapes import Shape


@dataclass(frozen=True)
class Code:
    """An expression or a statement: its source text, and what running it does."""

    text: str
    run: Callable[[Frame], Value]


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
    name: str
    type: Type
    is_writable: bool = True
    is_shared: bool = False
    is_weak: bool = False


@dataclass
class Program:
    random: Random
    prefix: str
    uses_arc: bool
    machine: Machine = field(default_factory=Machine)
    classes: list[Class] = field(default_factory=list)  # the first is the root of the rest
    selectors: list[Selector] = field(default_factory=list)
    numbers: Iterator[int] = field(default_factory=count)


@dataclass(frozen=True)
class Scope:
    program: Program
    selectors: tuple[Selector, ...]  # a method sends only earlier selectors, so that calls end
    result: Type
    depth: int  # how much more may nest
    variables: tuple[Variable, ...] = ()
    jumps: tuple[str, ...] = ("return",)
    owner: Class | None = None  # the class, in an instance method
    handles: bool = False  # whether a bare @throw is allowed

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

    def inner(self, *jumps: str) -> Scope:
        return replace(self, depth=self.depth - 1, jumps=self.jumps + jumps)

    def declaring(self, *variables: Variable) -> Scope:
        return replace(self, variables=self.variables + variables)

    def pick(self, type_: Type, to_write: bool = False) -> Variable | None:
        fitting = [each for each in self.variables if each.type == type_ and (each.is_writable or not to_write)]
        return self.random.choice(fitting) if fitting else None

    def choose(self, makers: dict[Callable[[Scope], Code | None], int]) -> Code:
        """A maker returns None where its construct does not fit."""
        while True:
            if code := self.random.choices(list(makers), list(makers.values()))[0](self):
                return code
