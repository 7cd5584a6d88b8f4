"""Expressions that yield numbers."""

import calls
import objects
import operators
import places
from features import Feature
from machine import UNSIGNED, Frame, Value
from scope import Code, Scope, fits_in_macro
from shapes import NUMBER


def named_constant(scope: Scope) -> Code:
    macros = ["Limit", "scaled(3)"]
    texts = [text for text in scope.constants if scope.has(Feature.DIRECTIVES if text in macros else Feature.TYPES)]
    text = scope.random.choice(texts)
    value = scope.constants[text]
    return Code(f"(unsigned){text}", lambda frame: value)


def constant(scope: Scope) -> Code:
    if scope.has(Feature.TYPES, Feature.DIRECTIVES) and scope.chance(0.7):
        return named_constant(scope)
    value = scope.random.randrange(1000)
    return Code(f"{value}u", lambda frame: value)


def pure(scope: Scope) -> Code:
    if scope.chance(0.5 if scope.has(Feature.IVARS, Feature.SHADOWS) else 0.2) and (ivar := places.own_ivar(scope)):
        return ivar.read()
    variable = scope.pick(NUMBER)
    if not variable or scope.chance(0.5 if scope.has(Feature.TYPES, Feature.DIRECTIVES) else 0.2):
        return constant(scope)
    name = variable.name
    return Code(name, lambda frame: frame[name].value)


def noted(scope: Scope) -> Code:
    inner = number(scope.inner())
    return Code(f"note({inner.text})", lambda frame: scope.machine.note("note", inner.run(frame)))


def seen(scope: Scope) -> Code:
    inner = objects.instance(scope.inner())
    return Code(f"see({inner.text})", lambda frame: scope.machine.see(inner.run(frame)))


def increment(scope: Scope) -> Code | None:
    variable = scope.pick(NUMBER, to_write=True)
    if not variable or not scope.may_write:
        return None
    name = variable.name

    def run(frame: Frame) -> int:
        old = frame[name].value
        frame[name].value = (old + 1) % UNSIGNED
        return scope.machine.note("note", old)

    return Code(f"note({name}++)", run)


def condition(scope: Scope) -> Code:
    left = operators.any_operator(scope) if scope.has(Feature.ORDER) and scope.chance(0.6) else number(scope.inner())
    divisor = scope.random.choice([2, 3])
    first = Code(f"{left.text} % {divisor}", lambda frame: left.run(frame) % divisor != 0)
    if scope.chance(0.7):
        return first
    right = objects.instance(scope.inner())
    if scope.chance(0.5):
        return Code(f"{first.text} && {right.text}", lambda frame: first.run(frame) and bool(right.run(frame)))
    return Code(f"{first.text} || !{right.text}", lambda frame: first.run(frame) or not right.run(frame))


def choice(test: Code, yes: Code, no: Code) -> Code:
    return Code(f"({test.text} ? {yes.text} : {no.text})", lambda frame: (yes if test.run(frame) else no).run(frame))


def number_choice(scope: Scope) -> Code:
    return choice(condition(scope), number(scope.inner()), number(scope.inner()))


def in_macro(scope: Scope, inner: Code) -> Code:
    if not fits_in_macro(inner.text):
        return inner
    name = scope.name("t")
    if scope.chance(0.4):
        return Code(f"TWICE({inner.text})", lambda frame: (inner.run(frame), inner.run(frame))[1])
    forms = [f"SAME({inner.text})", f"QUOTED({inner.text})", f"({{ __auto_type {name} = {inner.text}; {name}; }})"]
    return Code(scope.random.choice(forms), inner.run)


def count_access(scope: Scope) -> Code:
    return count_of(scope, objects.instance(scope.operand()), operators.operand(scope))


def count_of(scope: Scope, receiver: Code, operand: Code) -> Code:
    """A plain assignment to a property runs its right side first. A compound one runs its receiver first."""
    in_macro = scope.has(Feature.MACROS) and fits_in_macro(receiver.text)
    place = scope.random.choice(["COUNT({})", "{}.PASTE(cou, nt)"] if in_macro else ["{}.count"]).format(receiver.text)
    form = scope.random.choice(["{0}", "({0} = {1})", "({0} += {1})", "({0}++)"])

    def run(frame: Frame) -> Value:
        if form == "({0} = {1})":
            value = operand.run(frame)
            calls.send(receiver.run(frame), "setCount:", [value])
            return value
        target = receiver.run(frame)
        amount = operand.run(frame) if "+=" in form else 1
        old = calls.send(target, "count", []) or 0
        if form == "{0}":
            return old
        new = (old + amount) % UNSIGNED
        calls.send(target, "setCount:", [new])
        return old if "++" in form else new

    return Code(form.format(place, operand.text), run)


def kind_test(scope: Scope) -> Code:
    receiver, wanted = objects.instance(scope.inner()), scope.random.choice(scope.program.classes)

    def run(frame: Frame) -> int:
        target = receiver.run(frame)
        wanted.initialized()
        return int(bool(target) and wanted in target.isa.lineage())

    return Code(f"(unsigned)[{receiver.text} isKindOfClass:[{wanted.name} class]]", run)


def conformance_test(scope: Scope) -> Code:
    receiver, protocols = objects.instance(scope.inner()), scope.program.protocols
    index = scope.random.randrange(len(protocols))

    def run(frame: Frame) -> int:
        target = receiver.run(frame)
        return int(bool(target) and any(each.protocols & set(protocols[index:]) for each in target.isa.lineage()))

    return Code(f"(unsigned)[{receiver.text} conformsToProtocol:@protocol({protocols[index]})]", run)


def chained_number(scope: Scope) -> Code:
    receiver = objects.chain(scope)
    text = scope.random.choice(["[{} serial]", "{}.serial"]).format(receiver.text)
    return Code(text, lambda frame: target.serial if (target := receiver.run(frame)) else 0)


def number(scope: Scope) -> Code:
    if scope.has(Feature.TEMPORARIES) and scope.chance(0.3):
        return chained_number(scope)
    if scope.depth <= 0:
        return pure(scope)
    return scope.choose(
        {
            pure: 4,
            operators.binary: 2,
            operators.any_operator: 12 * scope.has(Feature.ORDER),
            noted: 2,
            seen: 2,
            increment: 2,
            number_choice: 1,
            count_access: 2,
            kind_test: 2 * scope.has(Feature.INHERITANCE, Feature.INITIALIZE, Feature.SWIZZLES),
            conformance_test: 4 * scope.has(Feature.PROTOCOLS),
            calls.number_send: 8,
            calls.block_call: 6 * scope.has(Feature.BLOCKS),
            lambda scope: in_macro(scope, number(scope.inner())): 6 * scope.has(Feature.MACROS),
        }
    )
