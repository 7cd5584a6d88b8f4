"""Expressions that yield objects."""

import calls
import expressions
import operators
import places
from features import Feature
from machine import SELF, Frame, Value
from scope import Code, Kind, Scope


def made(scope: Scope, text: str, is_retained: bool) -> str:
    """Without ARC an object is kept to the end. Beside ARC it goes to the pool, so that its lifetime can be wrong."""
    if scope.uses_arc:
        return text
    if scope.has(Feature.MIXED):
        return f"[{text} autorelease]" if is_retained else text
    return f"own({text})" if is_retained else f"own([{text} retain])"


def fresh(scope: Scope) -> Code:
    isa = scope.random.choice(scope.program.classes)
    text = scope.random.choice(["[[{} alloc] init]", "[{} new]", "[{} node]"]).format(isa.name)
    return Code(f"((Node *){made(scope, text, 'node' not in text)})", lambda frame: scope.machine.create(isa))


def chain(scope: Scope) -> Code:
    """Sends whose results nothing but a temporary owns."""
    receiver = chain(scope) if scope.chance(0.35) else instance(scope.inner())
    form = scope.random.choice(["[{} newSibling]", "[{} sibling]", "{}.sibling"])
    text = made(scope, form.format(receiver.text), "new" in form)
    return Code(text, lambda frame: (target := receiver.run(frame)) and scope.machine.create(target.isa))


def ivar_object(scope: Scope) -> Code | None:
    """The ivar could be assigned while its object is in use, so the value is held."""
    name = places.object_ivar(scope)
    return Code(f"hold({name})", lambda frame: frame[SELF].value.ivar(name).value or None) if name else None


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


def instance_choice(scope: Scope) -> Code:
    first, second = instance(scope.inner()), instance(scope.inner())
    if scope.chance(0.5):
        return Code(f"({first.text} ?: {second.text})", lambda frame: first.run(frame) or second.run(frame))
    return expressions.choice(expressions.condition(scope), first, second)


def through_macro(scope: Scope) -> Code:
    return expressions.in_macro(scope, instance(scope.inner()))


def subscript(scope: Scope) -> Code:
    return element_of(scope, instance(scope.operand()), operators.operand(scope))


def element_of(scope: Scope, receiver: Code, index: Code) -> Code:
    def run(frame: Frame) -> Value:
        target, at = receiver.run(frame), index.run(frame)
        if target:
            scope.machine.note("index", at)
        return target

    return Code(f"{receiver.text}[{index.text}]", run)


def after_effect(scope: Scope) -> Code:
    effect, inner = operators.advance(scope), instance(scope.inner())
    return Code(f"((void){effect.text}, {inner.text})", lambda frame: (effect.run(frame), inner.run(frame))[1])


def instance(scope: Scope) -> Code:
    if scope.has(Feature.ORDER) and scope.chance(0.3):
        return after_effect(scope)
    if scope.depth <= 0:
        return named(scope)
    return scope.choose(
        {
            named: 16,
            fresh: 5,
            peer: 2,
            boxed: 2 * scope.has(Feature.TEMPORARIES, Feature.SHAPES),
            subscript: 4 * scope.has(Feature.ORDER, Feature.TEMPORARIES),
            chain: 12 * scope.has(Feature.TEMPORARIES),
            ivar_object: 8 * scope.has(Feature.IVARS),
            instance_choice: 2,
            calls.instance_send: 5,
            lambda scope: Code("((Node *)nil)", lambda frame: None): 1,
            lambda scope: Code("stored()", lambda frame: scope.machine.stored): 1,
            through_macro: 6 * scope.has(Feature.MACROS),
        }
    )
