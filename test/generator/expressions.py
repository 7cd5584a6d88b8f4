"""Expressions that yield numbers and objects.

C leaves the order of most operands open, so effects appear only where the order is fixed: in a send's receiver and
arguments, and around `,`, `&&`, `||` and `?:`.
"""

import operator

import calls
from machine import UNSIGNED, Frame, Value
from scope import Code, Kind, Scope
from shapes import NUMBER

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "^": operator.xor}


def constant(scope: Scope) -> Code:
    value = scope.random.randrange(1000)
    return Code(f"{value}u", lambda frame: value)


def pure(scope: Scope) -> Code:
    if scope.owner and scope.chance(0.2):
        return Code(scope.random.choice(["_count", "self->_count"]), lambda frame: frame["self"].value.count)
    variable = scope.pick(NUMBER)
    if not variable or scope.chance(0.2):
        return constant(scope)
    name = variable.name
    return Code(name, lambda frame: frame[name].value)


def arithmetic(scope: Scope) -> Code:
    symbol = scope.random.choice(list(OPERATORS))
    left, right = (pure(scope), pure(scope)) if scope.chance(0.5) else (number(scope.inner()), constant(scope))
    return Code(
        f"({left.text} {symbol} {right.text})",
        lambda frame: OPERATORS[symbol](left.run(frame), right.run(frame)) % UNSIGNED,
    )


def noted(scope: Scope) -> Code:
    inner = number(scope.inner())
    return Code(f"note({inner.text})", lambda frame: scope.machine.note("note", inner.run(frame)))


def seen(scope: Scope) -> Code:
    inner = instance(scope.inner())
    return Code(f"see({inner.text})", lambda frame: scope.machine.see(inner.run(frame)))


def increment(scope: Scope) -> Code | None:
    variable = scope.pick(NUMBER, to_write=True)
    if not variable:
        return None
    name = variable.name

    def run(frame: Frame) -> int:
        old = frame[name].value
        frame[name].value = (old + 1) % UNSIGNED
        return scope.machine.note("note", old)

    return Code(f"note({name}++)", run)


def condition(scope: Scope) -> Code:
    left, divisor = number(scope.inner()), scope.random.choice([2, 3])
    first = Code(f"{left.text} % {divisor}", lambda frame: left.run(frame) % divisor != 0)
    if scope.chance(0.7):
        return first
    right = instance(scope.inner())
    if scope.chance(0.5):
        return Code(f"{first.text} && {right.text}", lambda frame: first.run(frame) and bool(right.run(frame)))
    return Code(f"{first.text} || !{right.text}", lambda frame: first.run(frame) or not right.run(frame))


def choice(test: Code, yes: Code, no: Code) -> Code:
    return Code(f"({test.text} ? {yes.text} : {no.text})", lambda frame: (yes if test.run(frame) else no).run(frame))


def number_choice(scope: Scope) -> Code:
    return choice(condition(scope), number(scope.inner()), number(scope.inner()))


def instance_choice(scope: Scope) -> Code:
    first, second = instance(scope.inner()), instance(scope.inner())
    if scope.chance(0.5):
        return Code(f"({first.text} ?: {second.text})", lambda frame: first.run(frame) or second.run(frame))
    return choice(condition(scope), first, second)


def in_macro(scope: Scope, inner: Code) -> Code:
    name = scope.name("t")
    if scope.chance(0.4):
        return Code(f"TWICE({inner.text})", lambda frame: (inner.run(frame), inner.run(frame))[1])
    forms = [f"SAME({inner.text})", f"QUOTED({inner.text})", f"({{ __auto_type {name} = {inner.text}; {name}; }})"]
    return Code(scope.random.choice(forms), inner.run)


def count_access(scope: Scope) -> Code:
    receiver, operand = instance(scope.inner()), pure(scope)
    place = scope.random.choice(["{}.count", "COUNT({})", "{}.PASTE(cou, nt)"]).format(receiver.text)
    form = scope.random.choice(["{0}", "({0} = {1})", "({0} += {1})", "({0}++)"])

    def run(frame: Frame) -> Value:
        target = receiver.run(frame)
        amount = 1 if "++" in form else operand.run(frame)
        old = calls.send(target, "count", []) or 0 if form != "({0} = {1})" else 0
        if form == "{0}":
            return old
        new = (old + amount) % UNSIGNED
        calls.send(target, "setCount:", [new])
        return old if "++" in form else new

    return Code(form.format(place, operand.text), run)


def kind_test(scope: Scope) -> Code:
    receiver, wanted = instance(scope.inner()), scope.random.choice(scope.program.classes)
    return Code(
        f"(unsigned)[{receiver.text} isKindOfClass:[{wanted.name} class]]",
        lambda frame: int(bool(target := receiver.run(frame)) and wanted in target.isa.lineage()),
    )


def number(scope: Scope) -> Code:
    if scope.depth <= 0:
        return pure(scope)
    return scope.choose(
        {
            pure: 4,
            arithmetic: 2,
            noted: 2,
            seen: 2,
            increment: 2,
            number_choice: 1,
            count_access: 2,
            kind_test: 1,
            calls.number_send: 8,
            calls.block_call: 3,
            lambda scope: in_macro(scope, number(scope.inner())): 1,
        }
    )


def fresh(scope: Scope) -> Code:
    isa = scope.random.choice(scope.program.classes)
    text = scope.random.choice(["[[{} alloc] init]", "[{} new]", "[{} node]"]).format(isa.name)
    if not scope.program.uses_arc:
        text = f"own([{text} retain])" if "node" in text else f"own({text})"
    return Code(f"((Node *){text})", lambda frame: scope.machine.create(isa))


def named(scope: Scope) -> Code:
    variable = scope.pick(Kind.OBJECT)
    if not variable:
        return fresh(scope)
    name = variable.name
    # ARC does not retain a variable's object for a call, and a block could assign to this one meanwhile.
    return Code(f"hold({name})" if variable.is_shared else name, lambda frame: frame[name].value)


def peer(scope: Scope) -> Code:
    owner = instance(scope.inner())
    text = scope.random.choice(["{}.peer", "[{} peer]"]).format(owner.text)
    return Code(text, lambda frame: (target := owner.run(frame)) and target.peer)


def boxed(scope: Scope) -> Code:
    inner = instance(scope.inner())
    return Code(scope.random.choice(["unbox(box({}))", "unbox((Box){{1, {}}})"]).format(inner.text), inner.run)


def instance(scope: Scope) -> Code:
    if scope.depth <= 0:
        return named(scope)
    return scope.choose(
        {
            named: 16,
            fresh: 5,
            peer: 2,
            boxed: 1,
            instance_choice: 2,
            calls.instance_send: 5,
            lambda scope: Code("((Node *)nil)", lambda frame: None): 1,
            lambda scope: Code("stored()", lambda frame: scope.machine.stored): 1,
            lambda scope: in_macro(scope, instance(scope.inner())): 1,
        }
    )
