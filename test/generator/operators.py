"""C's operators, calls and initializer lists, with effects in every operand.

C leaves their order open, so the right order is clang's: left to right, but for the exceptions noted here and in
places.py. Each effect is inside a call, so the order is unspecified and never undefined.
"""

import operator
from collections.abc import Callable
from functools import reduce

import expressions
import objects
import places
from features import Feature
from machine import UNSIGNED, Cell, Frame, mix
from scope import Code, Maker, Scope, braced

BINARY: dict[str, Callable[[int, int], int]] = {
    "({} + {})": operator.add,
    "({} - {})": operator.sub,
    "({} * {})": operator.mul,
    "({} ^ {})": operator.xor,
    "({} & {})": operator.and_,
    "({} | {})": operator.or_,
    "(-{} + {})": lambda left, right: right - left,
    "({} / ({} | 1))": lambda left, right: left // (right | 1),
    "({} % ({} | 1))": lambda left, right: left % (right | 1),
    "({} << {} % 8)": lambda left, right: left << right % 8,
    "({} >> {} % 8)": lambda left, right: left >> right % 8,
    "(unsigned)({} < {})": operator.lt,
    "(unsigned)({} >= {})": operator.ge,
    "(unsigned)({} == {})": operator.eq,
    "(unsigned)({} != {})": operator.ne,
    "((void){}, {})": lambda left, right: right,
}
# Each of these mixes its two operands.
CALLS_AND_LISTS = [
    "mix({}, {})",
    "mix({}, {})",
    "mix_list(2, {}, {})",
    "weigh((Span){{0, {}}}, {})",
    "(weigh((Span){{{}, {}}}, 0) * 3186588639u)",  # the inverse of the 31 that weigh multiplies by
]


def advance(scope: Scope) -> Code:
    return Code(scope.random.choice(["advance()", "[Node advance]"]), lambda frame: scope.machine.advance())


def operand(scope: Scope) -> Code:
    inner = scope.operand()
    if not scope.has(Feature.ORDER):
        return expressions.number(inner)
    return inner.choose({advance: 4, lambda scope: places.shared(scope).read(): 3, expressions.number: 3})


def binary(scope: Scope) -> Code:
    form, left, right = scope.random.choice(list(BINARY)), operand(scope), operand(scope)
    return Code(
        form.format(left.text, right.text), lambda frame: BINARY[form](left.run(frame), right.run(frame)) % UNSIGNED
    )


def short_circuit(scope: Scope) -> Code:
    left, right = operand(scope), operand(scope)
    form = scope.random.choice(["(unsigned)({} % 2 && {})", "(unsigned)({} % 2 || {})", "({} % 2 ?: {})"])

    def run(frame: Frame) -> int:
        first = left.run(frame) % 2
        value = first and right.run(frame) if "&&" in form else first or right.run(frame)
        return int(value if "?:" in form else bool(value))

    return Code(form.format(left.text, right.text), run)


def conditional(scope: Scope) -> Code:
    test = operand(scope)
    odd = Code(f"{test.text} % 2", lambda frame: test.run(frame) % 2)
    return expressions.choice(odd, operand(scope), operand(scope))


def call(scope: Scope) -> Code:
    left, right = operand(scope), operand(scope)
    form = scope.random.choice([*CALLS_AND_LISTS, "mixer()({}, {})"])

    def run(frame: Frame) -> int:
        if form.startswith("mixer"):
            scope.machine.advance()
        return mix(left.run(frame), right.run(frame))

    return Code(form.format(left.text, right.text), run)


def identity(scope: Scope) -> Code:
    left, right = objects.instance(scope.operand()), objects.instance(scope.operand())
    return Code(f"(unsigned)({left.text} == {right.text})", lambda frame: int(left.run(frame) is right.run(frame)))


def stored_span(scope: Scope) -> Code:
    """It yields the members themselves, so whatever uses it decides when they are read."""
    index = operand(scope)
    return Code(f"spans[{index.text} % 2]", lambda frame: scope.machine.spans[index.run(frame) % 2])


def span(scope: Scope) -> Code:
    """Designators run in the order of the members, however they are written."""
    if scope.chance(0.4):
        return stored_span(scope)
    first, second = operand(scope), operand(scope)
    forms = ["span_from({0}, {1})", "[Node spanFrom:{0} to:{1}]", "((Span){{{0}, {1}}})"]
    text = scope.random.choice([*forms, "((Span){{.to = {1}, .from = {0}}})"]).format(first.text, second.text)
    return Code(text, lambda frame: [Cell(first.run(frame)), Cell(second.run(frame))])


def span_argument(scope: Scope) -> Code:
    """A struct that is an lvalue is found in its turn, but copied only at the call."""
    first, weight = span(scope), operand(scope)

    def run(frame: Frame) -> int:
        members, last = first.run(frame), weight.run(frame)
        return mix(mix(members[0].value, members[1].value), last)

    return Code(scope.random.choice(["weigh({}, {})", "[Node weigh:{} by:{}]"]).format(first.text, weight.text), run)


def any_operator(scope: Scope) -> Code:
    makers: dict[Maker, int] = {binary: 8, short_circuit: 2, conditional: 1, call: 4, identity: 1}
    makers |= {span_argument: 2, expressions.count_access: 3}
    return scope.choose(makers)


def span_assignment(scope: Scope) -> Code:
    """Unlike a scalar's, a struct's assignment finds its place first."""
    left, right = stored_span(scope), span(scope)

    def run(frame: Frame) -> None:
        for target, source in zip(left.run(frame), right.run(frame)):
            target.value = source.value
        scope.machine.note_state()

    return Code(f"{left.text} = {right.text};\nnote_state();", run)


def object_assignment(scope: Scope) -> Code | None:
    if not scope.uses_arc:
        return None
    machine, effect, right = scope.machine, operand(scope), objects.instance(scope.operand())

    def run(frame: Frame) -> None:
        machine.note("note", effect.run(frame))
        value = right.run(frame)
        machine.advance()
        machine.stored = value

    return Code(f"*stored_place() = (note({effect.text}), {right.text});", run)


def subscript_assignment(scope: Scope) -> Code:
    """As for a property, the right side runs first."""
    receiver, index, right = objects.instance(scope.operand()), operand(scope), objects.instance(scope.operand())

    def run(frame: Frame) -> None:
        value, target, at = right.run(frame), receiver.run(frame), index.run(frame)
        if target:
            scope.machine.note("index", at)
            scope.machine.see(value)

    return Code(f"{receiver.text}[{index.text}] = {right.text};", run)


def initializer_list(scope: Scope) -> Code:
    name, parts = scope.name("list"), [operand(scope) for _ in range(3)]
    form = scope.random.choice(
        [
            "unsigned {0}[] = {{{1}, {2}, {3}}};\nnote(mix_list(3, {0}[0], {0}[1], {0}[2]));",
            "unsigned {0}[] = {{[2] = {3}, [0] = {1}, {2}}};\nnote(mix_list(3, {0}[0], {0}[1], {0}[2]));",
            "struct {{ Span span; unsigned last; }} {0} = {{{{{1}, {2}}}, {3}}};\nnote(weigh({0}.span, {0}.last));",
        ]
    )
    text = braced(form.format(name, *(part.text for part in parts)))
    return Code(text, lambda frame: scope.machine.note("note", reduce(mix, [part.run(frame) for part in parts])))


def noted(scope: Scope) -> Code:
    return scope.noting(any_operator(scope))


def statement(scope: Scope) -> Code:
    return scope.choose(
        {noted: 6, span_assignment: 2, object_assignment: 1, subscript_assignment: 1, initializer_list: 1}
    )
