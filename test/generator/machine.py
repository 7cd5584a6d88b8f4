"""The state of a program as it is interpreted: classes, objects, variables and the trace it must print."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

UNSIGNED = 2**32
MOST_CALLS = 400
DEEPEST_CALL = 12
SELF = "@self"  # where a frame keeps the method's receiver, which a local named self does not hide

# A number, an Instance, a Class, a Closure, or None for nil.
Value = Any
Function = Callable[[Value, list[Value]], Value]


class TooLong(Exception):
    """Swizzling can make a program recurse without end. Such a program is dropped."""


@dataclass
class Thrown(Exception):
    instance: Instance


@dataclass
class Jump(Exception):
    target: str  # "return", "break", "continue" or a label
    value: Value = None


@dataclass
class Method:
    function: Function


@dataclass(eq=False)
class Class:
    """Class methods share the table, under selectors of their own."""

    name: str
    parent: Class | None
    methods: dict[str, Method] = field(default_factory=dict)
    ivars: dict[str, int] = field(default_factory=dict)  # how many bits of a number each keeps; 0 for an object
    protocols: set[str] = field(default_factory=set)
    initializer: Callable[[Class], Value] | None = None
    is_initialized: bool = False

    def lineage(self) -> list[Class]:
        return [self, *(self.parent.lineage() if self.parent else [])]

    def find(self, selector: str) -> Method:
        return next(owner.methods[selector] for owner in self.lineage() if selector in owner.methods)

    def initialized(self) -> Class:
        """Superclasses go first, and a class without +initialize runs the one that it inherits."""
        if not self.is_initialized:
            if self.parent:
                self.parent.initialized()
            self.is_initialized = True
            if initializer := next((each.initializer for each in self.lineage() if each.initializer), None):
                initializer(self)
        return self


@dataclass(eq=False)
class Instance:
    isa: Class
    serial: int
    peer: Instance | None = None
    ivars: dict[str, Cell] = field(default_factory=dict)

    def ivar(self, name: str) -> Cell:
        return self.ivars.setdefault(name, Cell(0))


@dataclass(eq=False)
class Cell:
    value: Value
    is_shared: bool = False  # a block refers to it, and takes no copy


Frame = dict[str, Cell]


@dataclass(eq=False)
class Closure:
    captures: Frame
    call: Callable[[int], Value]


@dataclass(frozen=True)
class Line:
    """A line of the trace. Its number is a range only where ARC leaves a lifetime open."""

    label: str
    least: int
    most: int

    def allows(self, text: str) -> bool:
        label, _, number = text.partition(" ")
        return label == self.label and number.isdigit() and self.least <= int(number) <= self.most

    def __str__(self) -> str:
        return f"{self.label} {self.least}" + (f"..{self.most}" if self.most != self.least else "")


def mix(first: int, second: int) -> int:
    return (first * 31 + second) % UNSIGNED


def reachable(roots: Iterable[Value]) -> set[Instance]:
    found: set[Value] = set()
    pending = list(roots)
    while pending:
        value = pending.pop()
        if isinstance(value, (Instance, Closure)) and value not in found:
            found.add(value)
            if isinstance(value, Instance):
                pending += [value.peer, *(cell.value for cell in value.ivars.values())]
            else:
                pending += [cell.value for cell in value.captures.values()]
    return {value for value in found if isinstance(value, Instance)}


class Machine:
    def __init__(self) -> None:
        self.trace: list[Line] = []
        self.instances: list[Instance] = []
        self.cells: list[Cell] = []
        self.stored: Instance | None = None
        self.kept: Closure | None = None
        self.owned: list[Instance | None] = []
        self.level = Cell(0, is_shared=True)
        self.cursor = Cell(0)
        self.rows = [[Cell(0) for _ in range(4)] for _ in range(2)]
        self.row = self.rows[0]
        self.spans = [[Cell(0), Cell(0)] for _ in range(2)]
        self.calls = 0
        self.depth = 0

    def note(self, label: str, number: int) -> int:
        self.trace.append(Line(label, number, number))
        return number

    def see(self, instance: Instance | None, label: str = "see") -> int:
        return self.note(label, instance.serial if instance else 0)

    def create(self, isa: Class) -> Instance:
        serial = len(self.instances) + 1
        self.instances.append(Instance(isa.initialized(), serial, ivars={"_count": Cell(serial)}))
        return self.instances[-1]

    def own(self, instance: Instance | None) -> Instance | None:
        self.owned.append(instance)
        return instance

    def advance(self) -> int:
        self.cursor.value = (self.cursor.value + 1) % UNSIGNED
        self.row = self.rows[self.row is self.rows[0]]
        for cell in self.row[0], self.spans[0][0], self.spans[1][1]:
            cell.value = (cell.value + 7) % UNSIGNED
        return self.note("advance", self.cursor.value)

    def note_state(self) -> None:
        cells = [self.cursor, *(cell for group in self.rows + self.spans for cell in group)]
        self.note("state", reduce(mix, (cell.value for cell in cells)))

    def cell(self, value: Value, is_shared: bool = False) -> Cell:
        self.cells.append(Cell(value, is_shared))
        return self.cells[-1]

    def call(self, body: Callable[[Frame], Value], frame: Frame) -> Value:
        self.calls += 1
        if self.calls > MOST_CALLS or self.depth > DEEPEST_CALL:
            raise TooLong
        self.depth += 1
        try:
            return body(frame)
        except Jump as jump:
            return jump.value
        finally:
            self.depth -= 1

    def note_survivors(self, older_instances: int, older_cells: int) -> tuple[set[Instance], set[Instance]]:
        """Of the objects made in a pool that has just ended: those that must be alive, and those that may be.

        ARC may end a local's lifetime early, and may keep a returned object in an outer pool. So only a global is sure
        to hold an object, and anything older than the pool might.
        """
        younger = set(self.instances[older_instances:])
        older = [*self.instances[:older_instances], *(cell.value for cell in self.cells[:older_cells])]
        held = [self.stored, *self.owned]
        sure, possible = younger & reachable(held), younger & reachable([*held, self.kept, *older])
        self.trace.append(Line("survivors", len(sure), len(possible)))
        return sure, possible
