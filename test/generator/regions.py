"""Statements that do something on every way out: @try, @synchronized, pools and cleanups."""

from dataclasses import replace
from functools import partial

import control
import objects
import statements
from features import Feature
from machine import Class, Frame, Jump, Line, Thrown
from scope import Code, Kind, Scope, Variable, braced, fits_in_macro

CAUGHT = "@caught"  # where a frame keeps the exception that is being handled


def throw(scope: Scope) -> Code:
    rethrown = Code("", lambda frame: frame[CAUGHT].value)
    thrown = rethrown if scope.handles and scope.chance(0.7) else objects.fresh(scope)

    def run(frame: Frame) -> None:
        raise Thrown(thrown.run(frame))

    return Code(f"@throw {thrown.text};", run)


def guarded_throw(scope: Scope) -> Code:
    return control.guarded(scope, throw(scope))


def announced(scope: Scope, label: str) -> Code:
    """A compound statement whose entry shows in the trace, whatever else it does."""
    tag, body = next(scope.program.numbers), statements.sequence(scope, 1)
    text = braced(f'trace("{label}", {tag});', body.text)
    return Code(text, lambda frame: (scope.machine.note(label, tag), body.run(frame)))


def handler(scope: Scope, wanted: Class | None) -> Code:
    name = scope.name("e")
    is_named = wanted is not None or scope.chance(0.5)
    inner = scope.inner().declaring(Variable(name, Kind.OBJECT, is_writable=False)) if wanted else scope.inner()
    body = announced(replace(inner, handles=True), "catch")
    parameter = f"{wanted.name} *{name}" if wanted else f"id {name}" if is_named else "..."
    return Code(f" @catch ({parameter}) {body.text}", lambda frame: body.run({**frame, name: frame[CAUGHT]}))


def attempt(scope: Scope) -> Code:
    ending = scope.random.choice([None, throw, guarded_throw, guarded_throw])
    body = statements.sequence(scope.inner(), statements.length(scope), ending)
    candidates = [*scope.program.classes, None]
    classes = scope.random.sample(candidates, min(len(candidates), scope.random.choice([0, 1, 1, 2, 2, 3])))
    handlers = [(wanted, handler(scope, wanted)) for wanted in sorted(classes, key=lambda wanted: wanted is None)]
    has_finally = not handlers or scope.chance(0.4)
    final = announced(replace(scope.inner(), jumps=(), handles=False), "finally") if has_finally else None

    def run_with_handlers(frame: Frame) -> None:
        try:
            body.run(frame)
        except Thrown as thrown:
            for wanted, code in handlers:
                if wanted is None or wanted in thrown.instance.isa.lineage():
                    code.run({**frame, CAUGHT: scope.machine.cell(thrown.instance)})
                    return
            raise

    text = f"@try {braced(body.text)}" + "".join(code.text for _, code in handlers)
    guarded = Code(text, run_with_handlers)
    return Code(f"{text} @finally {final.text}", partial(run_then, guarded, final)) if final else guarded


def run_then(body: Code, final: Code, frame: Frame) -> None:
    try:
        body.run(frame)
    except (Thrown, Jump):
        final.run(frame)
        raise
    final.run(frame)


def cleanup(scope: Scope) -> Code:
    tag, body = scope.random.randrange(1000), statements.compound(scope)
    final = Code(
        f"__attribute__((cleanup(note_exit))) unsigned {scope.name('c')} = {tag};",
        lambda frame: scope.machine.note("exit", tag),
    )
    return Code(braced(final.text, body.text), partial(run_then, body, final))


def synchronized(scope: Scope) -> Code:
    lock, body = objects.instance(scope.inner()), statements.compound(scope)
    in_macro = scope.has(Feature.MACROS) and scope.chance(0.5) and fits_in_macro(lock.text + body.text)
    form = "LOCKED(({}), {})" if in_macro else "@synchronized ({}) {}"
    return Code(form.format(lock.text, body.text), lambda frame: (lock.run(frame), body.run(frame)))


def pool(scope: Scope) -> Code | None:
    """Under ARC, a pool holds an object that is also seen through a weak variable, and its survivors are counted."""
    if not scope.uses_arc:
        if scope.has(Feature.MIXED):
            return None  # there the code without ARC leaves its objects to the pool of its caller
        plain = statements.compound(scope)
        return Code(f"@autoreleasepool {plain.text}", plain.run)
    machine, made = scope.machine, objects.fresh(scope)
    if scope.chance(0.6):
        isa = scope.random.choice(scope.program.classes)
        made = Code(f"[{isa.name} node]", lambda frame: machine.create(isa))  # only the pool's end can free it
    mark, weak, strong = scope.name("mark"), scope.name("weak"), scope.name("strong")
    variables = Variable(weak, Kind.OBJECT, is_writable=False, is_weak=True), Variable(strong, Kind.OBJECT, False)
    body = statements.compound(scope.declaring(*variables))

    def run(frame: Frame) -> None:
        older = len(machine.instances), len(machine.cells)
        watched = made.run(frame)
        body.run({**frame, weak: machine.cell(watched), strong: machine.cell(watched)})
        sure, possible = machine.note_survivors(*older)
        machine.trace.append(Line("weak", int(watched in sure), int(watched in possible)))

    inside = [f"__attribute__((objc_precise_lifetime)) Node *{strong} = {made.text};", f"{weak} = {strong};", body.text]
    lines = [f"unsigned {mark} = nodes_made();", f"__weak Node *{weak};"]
    lines += [f"@autoreleasepool {braced(*inside)}", f"note_survivors({mark});"]
    return Code(braced(*lines, f'trace("weak", {weak} != nil);'), run)
