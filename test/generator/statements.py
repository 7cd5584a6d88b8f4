"""Declarations, assignments, loops and jumps."""

from collections.abc import Callable
from textwrap import indent

import calls
import expressions
import regions
import swizzles
from machine import Frame, Jump, Value
from scope import Code, Kind, Scope, Type, Variable, spelling
from shapes import NUMBER


def braced(*lines: str) -> str:
    return "{\n" + indent("\n".join(filter(None, lines)), "  ") + "\n}"


def to_keep(scope: Scope, type_: Type) -> Code:
    """A variable may take an object straight from a global or an ivar, and must own it when that lets go."""
    if type_ is not Kind.OBJECT or scope.chance(0.6):
        return calls.value(scope, type_)
    if scope.owner and scope.chance(0.5):
        return Code("_peer", lambda frame: frame["self"].value.peer)
    return Code("storedNode", lambda frame: scope.machine.stored)


def declaration(scope: Scope) -> tuple[Variable, Code]:
    types: list[Type] = [NUMBER, NUMBER, Kind.OBJECT, Kind.OBJECT, *[Kind.BLOCK] * (scope.depth > 0)]
    type_ = scope.random.choice(types)
    is_shared = type_ is not Kind.BLOCK and scope.chance(0.35)
    variable = Variable(scope.name("v"), type_, is_shared=is_shared)
    initial = to_keep(scope, type_)

    def run(frame: Frame) -> None:
        frame[variable.name] = scope.machine.cell(initial.run(frame), is_shared)

    return variable, Code(f"{'__block ' * is_shared}{spelling(type_)} {variable.name} = {initial.text};", run)


def sequence(scope: Scope, length: int, ending: Callable[[Scope], Code] | None = None) -> Code:
    parts = []
    for _ in range(length):
        if scope.chance(0.35):
            variable, code = declaration(scope)
            scope = scope.declaring(variable)
            parts.append(code)
        parts.append(statement(scope))
    if ending:
        parts.append(ending(scope))

    def run(frame: Frame) -> None:
        inner = dict(frame)
        for part in parts:
            part.run(inner)

    return Code("\n".join(part.text for part in parts), run)


def compound(scope: Scope, *jumps: str) -> Code:
    inner = sequence(scope.inner(*jumps), scope.random.randint(1, 2))
    return Code(braced(inner.text), inner.run)


def evaluation(scope: Scope) -> Code:
    code = scope.choose({expressions.noted: 2, expressions.seen: 1, calls.any_send: 2, calls.block_call: 1})
    return Code(f"(void){code.text};", code.run)


def assignment(scope: Scope) -> Code | None:
    variable = scope.pick(NUMBER if scope.chance(0.5) else Kind.OBJECT, to_write=True)
    if not variable:
        return None
    name, source = variable.name, to_keep(scope, variable.type)
    return Code(f"{name} = {source.text};", lambda frame: setattr(frame[name], "value", source.run(frame)))


def write_back(scope: Scope) -> Code | None:
    variable = scope.pick(Kind.OBJECT, to_write=True)
    if not variable or variable.is_shared:
        return None
    name, receiver = variable.name, expressions.instance(scope.inner())

    def run(frame: Frame) -> None:
        if target := receiver.run(frame):
            frame[name].value = target.peer

    return Code(f"[{receiver.text} getPeer:&{name}];", run)


def link(scope: Scope) -> Code:
    """An object holds only a younger one, so there is no cycle and everything is freed in the end."""
    owner, held = expressions.instance(scope.inner()), expressions.instance(scope.inner())
    first, second = scope.name("owner"), scope.name("held")

    def run(frame: Frame) -> None:
        target, peer = owner.run(frame), held.run(frame)
        if target and (not peer or peer.serial > target.serial):
            target.peer = peer

    lines = [f"Node *{first} = {owner.text};", f"Node *{second} = {held.text};"]
    lines.append(f"if (!{second} || {second}.serial > {first}.serial) {first}.peer = {second};")
    return Code(braced(*lines), run)


def store(scope: Scope) -> Code:
    if scope.depth > 0 and scope.chance(0.5):
        block = calls.block(scope, escapes=True)
        return Code(f"keep({block.text});", lambda frame: setattr(scope.machine, "kept", block.run(frame)))
    held = expressions.instance(scope)
    return Code(f"store({held.text});", lambda frame: setattr(scope.machine, "stored", held.run(frame)))


def jump_to(target: str, value: Value = None) -> None:
    raise Jump(target, value)


def leave(scope: Scope) -> Code:
    result = calls.value(scope, scope.result)
    return Code(f"return {result.text};", lambda frame: jump_to("return", result.run(frame)))


def guarded(scope: Scope, code: Code) -> Code:
    test = expressions.condition(scope)
    return Code(f"if ({test.text}) {code.text}", lambda frame: test.run(frame) and code.run(frame))


def jump(scope: Scope) -> Code | None:
    targets = [target for target in scope.jumps if target != "return" or scope.chance(0.5)]
    if not targets:
        return None
    target = scope.random.choice(targets)
    if target == "return":
        return guarded(scope, leave(scope))
    text = f"{target};" if target in ("break", "continue") else f"goto {target};"
    return guarded(scope, Code(text, lambda frame: jump_to(target)))


def reaches(target: str, action: Callable[[], Value]) -> bool:
    """Whether the action ended by a jump to the target."""
    try:
        action()
    except Jump as taken:
        if taken.target != target:
            raise
        return True
    return False


def branch(scope: Scope) -> Code:
    test, yes, no = expressions.condition(scope), compound(scope), compound(scope)
    return Code(
        f"if ({test.text}) {yes.text} else {no.text}", lambda frame: (yes if test.run(frame) else no).run(frame)
    )


def loop(scope: Scope) -> Code:
    name, turns = scope.name("i"), scope.random.randint(2, 3)
    body = compound(scope.declaring(Variable(name, NUMBER, is_writable=False)), "break", "continue")

    def run(frame: Frame) -> None:
        for turn in range(turns):
            reaches("continue", lambda: body.run({**frame, name: scope.machine.cell(turn)}))

    text = f"for (unsigned {name} = 0; {name} < {turns}; {name}++) {body.text}"
    return Code(text, lambda frame: reaches("break", lambda: run(frame)))


def switch(scope: Scope) -> Code:
    subject, cases = expressions.number(scope.inner()), [compound(scope, "break") for _ in range(2)]

    def run(frame: Frame) -> None:
        for case in cases[subject.run(frame) % 3 :]:
            case.run(frame)

    # Under ARC, clang lets no case label follow a block in the switch's own condition.
    name = scope.name("subject")
    labels = braced(*(f"case {n}: {case.text}" for n, case in enumerate(cases)))
    text = braced(f"unsigned {name} = {subject.text} % 3;", f"switch ({name}) {labels}")
    return Code(text, lambda frame: reaches("break", lambda: run(frame)))


def labelled(scope: Scope) -> Code:
    label = scope.name("after")
    body = compound(scope, label)
    return Code(f"{body.text}\n{label}:;", lambda frame: reaches(label, lambda: body.run(frame)))


def statement(scope: Scope) -> Code:
    makers: dict[Callable[[Scope], Code | None], int] = {
        evaluation: 10,
        assignment: 5,
        write_back: 1,
        link: 2,
        store: 2,
        jump: 5,
        regions.guarded_throw: 3 if scope.handles else 1,
        swizzles.change: 3,
    }
    if scope.depth > 0:
        makers |= {branch: 1, loop: 3, switch: 1, labelled: 1}
        makers |= {regions.attempt: 6, regions.pool: 3, regions.synchronized: 1, regions.cleanup: 1}
    return scope.choose(makers)
