"""Branches, loops and jumps."""

from collections.abc import Callable

import calls
import expressions
import statements
from machine import Frame, Jump, Value
from scope import Code, Scope, Variable, braced
from shapes import NUMBER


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
    test, yes = expressions.condition(scope), statements.compound(scope)
    if scope.chance(0.5):
        return Code(f"if ({test.text}) {yes.text}", lambda frame: test.run(frame) and yes.run(frame))
    no = statements.compound(scope)
    return Code(
        f"if ({test.text}) {yes.text} else {no.text}", lambda frame: (yes if test.run(frame) else no).run(frame)
    )


def loop(scope: Scope) -> Code:
    """Each form counts its turns, and may also test a condition that has effects."""
    name, turns = scope.name("i"), scope.random.randint(2, 3)
    form = scope.random.choice(["for", "for", "while", "do"])
    inner = scope.declaring(Variable(name, NUMBER, is_writable=False))
    test = expressions.condition(inner) if scope.chance(0.6) else Code("", lambda frame: True)
    has_step = form == "for" and scope.chance(0.4)
    step = expressions.noted(inner) if has_step else Code("", lambda frame: None)
    body = statements.compound(inner, "break", "continue")

    def run(frame: Frame) -> None:
        counter = scope.machine.cell(0)
        frame = {**frame, name: counter}
        for turn in range(turns):
            counter.value = turn + (form == "while")
            if (turn or form != "do") and not test.run(frame):
                break
            reaches("continue", lambda: body.run(frame))
            step.run(frame)

    also, stepped = f" && ({test.text})" * bool(test.text), f"{step.text}, " * has_step
    texts = {
        "for": f"for (unsigned {name} = 0; {name} < {turns}{also}; {stepped}{name}++) {body.text}",
        "while": braced(f"unsigned {name} = 0;", f"while ({name}++ < {turns}{also}) {body.text}"),
        "do": braced(f"unsigned {name} = 0;", f"do {body.text} while (++{name} < {turns}{also});"),
    }
    return Code(texts[form], lambda frame: reaches("break", lambda: run(frame)))


def lasts_to_end_of_scope(code: Code) -> bool:
    """Under ARC, clang lets no case label follow a block or a literal that owns an object."""
    return any(mark in code.text for mark in ("^unsigned", "(Box)"))


def case(scope: Scope) -> Code:
    """What follows a case label: braces, or a declaration that is the switch's own."""
    name, initial = scope.name("v"), expressions.number(scope.inner())
    if scope.chance(0.5) or lasts_to_end_of_scope(initial):
        return statements.compound(scope, "break")
    text = f"{scope.random.choice(['', '; ', 'const '])}unsigned {name} = {initial.text};\nnote({name});"
    return Code(text, lambda frame: scope.machine.note("note", initial.run(frame)))


def switch(scope: Scope) -> Code:
    subject, cases = expressions.number(scope.inner()), [case(scope) for _ in range(2)]

    def run(frame: Frame) -> None:
        for each in cases[subject.run(frame) % 3 :]:
            each.run(frame)

    labels = braced(*(f"case {n}: {each.text}" for n, each in enumerate(cases)))
    text = f"switch ({subject.text} % 3) {labels}"
    if lasts_to_end_of_scope(subject):
        name = scope.name("subject")
        text = braced(f"unsigned {name} = {subject.text} % 3;", f"switch ({name}) {labels}")
    return Code(text, lambda frame: reaches("break", lambda: run(frame)))


def labelled(scope: Scope) -> Code:
    label = scope.name("after")
    body = statements.compound(scope, label)
    return Code(f"{body.text}\n{label}:;", lambda frame: reaches(label, lambda: body.run(frame)))
