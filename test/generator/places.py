"""Places that hold a number, and assignments to them.

Clang runs the right side of a scalar assignment first, compound or not. Then it finds the place and reads it.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass

import objects
import operators
from features import Feature
from machine import SELF, Cell, Frame, Value
from scope import Code, Scope
from shapes import NUMBER

ASSIGNMENTS: dict[str, Callable[[int, int], int]] = {
    "=": lambda old, new: new,
    "+=": operator.add,
    "-=": operator.sub,
    "*=": operator.mul,
    "^=": operator.xor,
    "|=": operator.or_,
}


@dataclass(frozen=True)
class Place:
    text: str
    locate: Callable[[Frame], Value]  # yields its cell
    bits: int = 32

    def read(self) -> Code:
        return Code(f"(unsigned){self.text}", lambda frame: self.locate(frame).value)


def visible_ivars(scope: Scope) -> dict[str, int]:
    """One that is declared in an @implementation is named `own`, and its subclasses cannot see it."""
    lineage = scope.owner.lineage() if scope.owner else []
    return {
        name: bits
        for each in lineage
        for name, bits in each.ivars.items()
        if (each is scope.owner or "own" not in name) and not scope.find(name)
    }


def object_ivar(scope: Scope) -> str | None:
    names = [name for name, bits in visible_ivars(scope).items() if not bits]
    return scope.random.choice(names) if names else None


def own_ivar(scope: Scope) -> Place | None:
    numbers = [(name, bits) for name, bits in visible_ivars(scope).items() if bits]
    if not numbers:
        return None
    name, bits = scope.random.choice(numbers)
    variable = scope.find("self")
    is_spelled_out = variable and variable.is_receiver and scope.chance(0.3)
    return Place(f"self->{name}" if is_spelled_out else name, lambda frame: frame[SELF].value.ivar(name), bits)


def other_ivar(scope: Scope) -> Place:
    owner, spare = objects.instance(scope.operand()), objects.fresh(scope)
    return Place(
        f"({owner.text} ?: {spare.text})->_count", lambda frame: (owner.run(frame) or spare.run(frame)).ivar("_count")
    )


def variable(scope: Scope) -> Place | None:
    chosen = scope.pick(NUMBER, to_write=True)
    if not chosen:
        return None
    name = chosen.name
    return Place(name, lambda frame: frame[name])


def element(scope: Scope) -> Place:
    """The pointer and the index run in the order in which they are written."""
    machine, index = scope.machine, operators.operand(scope)
    form = scope.random.choice([*["row[{} % 4]"] * 2, "(*(row + {} % 4))", "({} % 4)[row]", "(*({} % 4 + row))"])

    def locate(frame: Frame) -> Cell:
        before, at = machine.row, index.run(frame) % 4
        cell: Cell = (before if form.index("row") < form.index("{") else machine.row)[at]
        return cell

    return Place(form.format(index.text), locate)


def member(scope: Scope) -> Place:
    span, index = operators.stored_span(scope), scope.random.randrange(2)
    return Place(f"{span.text}.{['from', 'to'][index]}", lambda frame: span.run(frame)[index])


def shared(scope: Scope) -> Place:
    """A place that a call can change."""
    nests = scope.depth > -1
    return scope.choose(
        {
            lambda scope: Place("cursor", lambda frame: scope.machine.cursor): 3,
            lambda scope: Place("row[0]", lambda frame: scope.machine.row[0]): 2,
            element: 5 * nests,
            member: nests,
            own_ivar: 2,
            other_ivar: nests,
            variable: 2,
        }
    )


def assignment(scope: Scope) -> Code | None:
    is_ordered = scope.has(Feature.ORDER) and not (scope.has(Feature.IVARS) and scope.chance(0.5))
    place = shared(scope) if is_ordered else own_ivar(scope)
    if not place:
        return None
    target, right, machine = place, operators.operand(scope), scope.machine
    symbol = "=" if scope.chance(0.4) else scope.random.choice(list(ASSIGNMENTS))
    is_noted = not is_ordered or scope.chance(0.4)

    def run(frame: Frame) -> None:
        value, cell = right.run(frame), target.locate(frame)
        cell.value = ASSIGNMENTS[symbol](cell.value, value) % 2**target.bits
        if is_noted:
            machine.note("note", cell.value)
        if is_ordered:
            machine.note_state()

    text = f"{target.text} {symbol} {right.text}"
    return Code((f"note({text});" if is_noted else f"{text};") + "\nnote_state();" * is_ordered, run)
