"""Objects that are thrown through templates, lambdas and constructors, and caught in either language's syntax."""

from dataclasses import replace

import control
from cxx import sorts, statements, values
from cxx.context import Context, Named, fill
from machine import Frame, Thrown
from scope import Code

AS_OBJECT = [
    "try $body catch (Node *$e) $handler",
    "@try $body @catch (Node *$e) $handler",
    "@try { @try $body @finally {} } @catch (Node *$e) $handler",
    "@try { try $body catch (...) { throw; } } @catch (Node *$e) $handler",
]
IN_STRUCT = [
    "try $body catch (const Held &${e}_) { Node *$e = ${e}_.node; $handler }",
    "try { try $body catch (...) { throw; } } catch (Held ${e}_) { Node *$e = ${e}_.node; $handler }",
]
# Each way to throw, and the handlers that take it.
THROWS = {"@throw $value;": AS_OBJECT, "throw Held{$value};": IN_STRUCT}


def throw(context: Context) -> Code | None:
    if not context.may_throw:
        return None
    thrown = values.fresh(context, context.random.choice(sorts.CLASSES))

    def run(frame: Frame) -> None:
        raise Thrown(thrown.run(frame))

    return control.guarded(context.inner(), Code(fill(context.throw, value=thrown.text), run))


def attempt(context: Context) -> Code:
    caught = Named(context.name("e"), sorts.NODE, is_writable=False)
    body = statements.compound(replace(context, may_throw=True, depth=context.depth + (not context.may_throw)))
    handler = statements.compound(replace(context, depth=1).naming(caught))

    def run(frame: Frame) -> None:
        try:
            body.run(frame)
        except Thrown as thrown:
            handler.run({**frame, caught.name: context.machine.cell(thrown.instance)})

    form = context.random.choice(THROWS[context.throw])
    return Code(fill(form, body=body.text, e=caught.name, handler=handler.text), run)
