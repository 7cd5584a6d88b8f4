"""Sequences of statements, and the statements that hold no others."""

from collections.abc import Callable

import calls
import control
import declarations
import expressions
import names
import objects
import operators
import owners
import places
import regions
import swizzles
from features import Feature
from machine import SELF, Frame, Thrown
from scope import Code, Kind, Maker, Scope, braced, in_turn, scoped
from shapes import NUMBER


def sequence(scope: Scope, length: int, ending: Callable[[Scope], Code] | None = None) -> Code:
    parts = []
    declares = 0.55 if scope.has(Feature.SHADOWS, Feature.TYPES, Feature.TEMPORARIES) else 0.35
    for _ in range(length):
        if scope.chance(declares):
            scope, code = declarations.declaration(scope)
            parts.append(code)
        parts.append(statement(scope))
    if ending:
        parts.append(ending(scope))
    return scoped(in_turn(*parts))


def length(scope: Scope) -> int:
    return 1 + scope.chance(0.5 if scope.program.is_large or scope.has(Feature.SHADOWS) else 0.25)


def compound(scope: Scope, *jumps: str) -> Code:
    inner = sequence(scope.inner(*jumps), length(scope))
    return Code(braced(inner.text), inner.run)


def evaluation(scope: Scope) -> Code:
    makers: dict[Maker, int] = {expressions.noted: 3, expressions.seen: 1, calls.any_send: 2}
    makers[calls.block_call] = 3 * scope.has(Feature.BLOCKS)
    code: Code = scope.choose(makers)
    return Code(f"(void){code.text};", code.run)


def assignment(scope: Scope) -> Code | None:
    variable = scope.pick(NUMBER if scope.chance(0.5) else Kind.OBJECT, to_write=True)
    if not variable:
        return None
    name, source = variable.name, declarations.to_keep(scope, variable)
    return Code(f"{name} = {source.text};", lambda frame: setattr(frame[name], "value", source.run(frame)))


def ivar_assignment(scope: Scope) -> Code | None:
    """The new object is younger than its owner, so it closes no cycle."""
    name, made = places.object_ivar(scope), objects.fresh(scope)
    if not name:
        return None
    return Code(f"{name} = {made.text};", lambda frame: setattr(frame[SELF].value.ivar(name), "value", made.run(frame)))


def write_back(scope: Scope) -> Code | None:
    """Under ARC the callee writes to a temporary, which is copied to the variable only if the call returns."""
    variable = scope.pick(Kind.OBJECT, to_write=True)
    if not variable or variable.is_shared:
        return None
    name, receiver, machine = variable.name, objects.instance(scope.inner()), scope.machine
    error = objects.fresh(scope) if scope.chance(0.5) else Code("nil", lambda frame: None)
    is_caught = error.text != "nil" and scope.chance(0.8)

    def run(frame: Frame) -> None:
        target, thrown = receiver.run(frame), error.run(frame)
        if target and not (thrown and scope.uses_arc):
            frame[name].value = target.peer
        if target and thrown and not is_caught:
            raise Thrown(thrown)
        machine.see(frame[name].value)

    form = scope.random.choice(["[{} getPeer:&{} throwing:{}];", "get_peer({}, &{}, {});"])
    text = form.format(receiver.text, name, error.text)
    if is_caught:
        # Whatever the receiver throws must get past the handler.
        held = scope.name("held")
        call = form.format(held, name, error.text)
        text = f"Node *{held} = {receiver.text};\n@try {braced(call)} @catch (...) {{}}"
    return Code(braced(text, f"see({name});"), run)


def link(scope: Scope) -> Code:
    """An object holds only a younger one, so there is no cycle and everything is freed in the end."""
    owner, held = objects.instance(scope.inner()), objects.instance(scope.inner())
    first, second = scope.name("owner"), scope.name("held")

    def run(frame: Frame) -> None:
        target, peer = owner.run(frame), held.run(frame)
        if target and (not peer or peer.serial > target.serial):
            target.peer = peer

    lines = [f"Node *{first} = {owner.text};", f"Node *{second} = {held.text};"]
    lines.append(f"if (!{second} || {second}.serial > {first}.serial) {first}.peer = {second};")
    return Code(braced(*lines), run)


def store(scope: Scope) -> Code:
    if scope.depth > 0 and scope.has(Feature.BLOCKS) and scope.chance(0.7):
        block = calls.block(scope, escapes=True)
        return Code(f"keep({block.text});", lambda frame: setattr(scope.machine, "kept", block.run(frame)))
    held = objects.instance(scope)
    return Code(f"store({held.text});", lambda frame: setattr(scope.machine, "stored", held.run(frame)))


def statement(scope: Scope) -> Code:
    has, can_leave = scope.has, len(scope.jumps) > 1
    makers: dict[Maker, int] = {
        evaluation: 10,
        assignment: 3,
        link: 1 + 2 * has(Feature.WRITE_BACK),
        store: 1 + 2 * has(Feature.BLOCKS),
        write_back: 8 * has(Feature.WRITE_BACK),
        ivar_assignment: 6 * has(Feature.IVARS),
        places.assignment: 10 * has(Feature.ORDER) + 8 * has(Feature.IVARS),
        operators.statement: 10 * has(Feature.ORDER),
        owners.last_owner_dropped: 14 * has(Feature.OWNERS),
        owners.relayed: has(Feature.MIXED),
        control.jump: 6 if can_leave else 2 * has(Feature.CONTROL, Feature.EXCEPTIONS, Feature.REGIONS),
        regions.guarded_throw: (4 if scope.handles else 1) * has(Feature.EXCEPTIONS),
        swizzles.change: 8 * has(Feature.SWIZZLES),
    }
    if scope.depth > 0:
        steers = 3 * has(Feature.CONTROL) + has(Feature.ORDER, Feature.TEMPORARIES)
        makers |= {
            control.branch: steers,
            control.loop: 2 * steers,
            control.switch: steers,
            control.labelled: 3 * has(Feature.CONTROL),
            regions.attempt: 16 * has(Feature.EXCEPTIONS),
            regions.pool: 9 * has(Feature.REGIONS) + 2 * has(Feature.MIXED, Feature.TEMPORARIES),
            regions.synchronized: 3 * has(Feature.REGIONS),
            regions.cleanup: 3 * has(Feature.REGIONS),
            names.enclosed: 10 * has(Feature.SHADOWS, Feature.TYPES, Feature.DIRECTIVES),
            names.strongified: 6 * has(Feature.SHADOWS),
            names.other_self: 8 * has(Feature.SHADOWS),
            names.external: 2 * has(Feature.SHADOWS),
            names.redefined: 8 * has(Feature.DIRECTIVES),
        }
    return scope.choose(makers)
