"""Sends and blocks, and the bodies that they run."""

from collections.abc import Callable
from dataclasses import replace

import control
import expressions
import objects
import statements
from features import Feature
from machine import SELF, Cell, Class, Closure, Frame, Value
from scope import Code, Kind, Scope, Selector, Type, Variable, braced, fits_in_macro, spelling
from shapes import NUMBER, Shape


def send(receiver: Value, selector: str, arguments: list[Value], start: Class | None = None) -> Value:
    if receiver is None:
        return None
    start = start or (receiver.initialized() if isinstance(receiver, Class) else receiver.isa)
    return start.find(selector).function(receiver, arguments)


def value(scope: Scope, type_: Type) -> Code:
    if isinstance(type_, Shape):
        number, round_trip = expressions.number(scope), type_.round_trip
        return Code(type_.pack.format(number.text), lambda frame: round_trip(number.run(frame)))
    if type_ is Kind.OBJECT:
        return objects.instance(scope)
    if type_ is Kind.VOID:
        return Code("", lambda frame: None)
    if (variable := scope.pick(Kind.BLOCK)) and scope.chance(0.5):
        name = variable.name
        return Code(name, lambda frame: frame[name].value)
    return block(scope)


def declared_receiver(scope: Scope, instance: Code) -> Code:
    """The declared class is only a guess at the real one, and a guarded call must survive a wrong guess."""
    program = scope.program
    types = ["id", *(f"{each.name} *" for each in program.classes), *(f"id<{name}>" for name in program.protocols * 2)]
    text = f"proxy_for({instance.text})" if scope.has(Feature.FORWARDING) and scope.chance(0.5) else instance.text
    return Code(f"({scope.random.choice(types)}){text}", instance.run)


def message(scope: Scope, selector: Selector, to_super: bool = False, to: Code | None = None) -> Code:
    start = scope.owner.parent if scope.owner and to_super else None
    if start:
        receiver = Code("super", lambda frame: frame[SELF].value)
    elif selector.is_class_method and scope.chance(0.7):
        named = scope.random.choice(scope.program.classes)
        receiver = Code(named.name, lambda frame: named)
    else:
        instance = to or objects.instance(scope.inner())
        if selector.is_class_method:
            receiver = Code(f"[{instance.text} class]", lambda frame: (target := instance.run(frame)) and target.isa)
        else:
            receiver = declared_receiver(scope, instance)
    arguments = [value(scope.inner(), parameter) for parameter in selector.parameters]
    words = selector.message([argument.text for argument in arguments])
    text = f"[{receiver.text} {words}]"
    if scope.has(Feature.MACROS) and scope.chance(0.3) and fits_in_macro(text):
        text = f"SEND({receiver.text}, {words})"

    def run(frame: Frame) -> Value:
        return send(receiver.run(frame), selector.name, [argument.run(frame) for argument in arguments], start)

    if isinstance(selector.result, Shape):
        return Code(selector.result.fold.format(text), lambda frame: run(frame) or 0)
    return Code(text, run)


def any_send(scope: Scope, fits: Callable[[Type], bool] = lambda result: True) -> Code | None:
    selectors = [selector for selector in scope.selectors if fits(selector.result)]
    if not selectors:
        return None
    selector = scope.random.choice(selectors)
    is_inherited = scope.owner is not scope.program.classes[0] and not selector.is_class_method
    return message(scope, selector, to_super=is_inherited and scope.chance(0.3))


def number_send(scope: Scope) -> Code | None:
    return any_send(scope, lambda result: isinstance(result, Shape))


def instance_send(scope: Scope) -> Code | None:
    return any_send(scope, lambda result: result is Kind.OBJECT)


def body(scope: Scope, parameters: list[Variable], opening: Code | None = None, least: int = 0) -> Code:
    """A function's braces. A parameter that is a shape arrives as NAME_, and is folded into NAME."""
    lines, variables = [], []
    for parameter in parameters:
        if isinstance(parameter.type, Shape):
            lines.append(f"unsigned {parameter.name} = note({parameter.type.fold.format(parameter.name + '_')});")
        variables.append(replace(parameter, type=NUMBER) if isinstance(parameter.type, Shape) else parameter)
    scope = scope.declaring(*variables)
    length = scope.random.randint(least, least + 1 + scope.program.is_large)
    rest = statements.sequence(scope, length, ending=control.leave)

    def run(frame: Frame) -> None:
        for variable in variables:
            if variable.type is NUMBER:
                scope.machine.note("note", frame[variable.name].value)
        if opening:
            opening.run(frame)
        rest.run(frame)

    return Code(braced(*lines, *([opening.text] if opening else []), rest.text), run)


def declared_name(parameter: Variable) -> str:
    return parameter.name + "_" * isinstance(parameter.type, Shape)


def declaration(parameter: Variable) -> str:
    return f"{spelling(parameter.type)} {declared_name(parameter)}"


def captured(frame: Frame) -> Frame:
    return {name: cell if cell.is_shared else Cell(cell.value) for name, cell in frame.items()}


def block(scope: Scope, escapes: bool = False) -> Code:
    # A block that escapes could outlive what a weak variable points to, or a block on the stack.
    inner = scope.block(NUMBER, lambda each: not (escapes and (each.is_weak or each.type is Kind.BLOCK)))
    parameter = Variable(scope.name("x"), NUMBER)
    code = body(inner, [parameter])
    machine = scope.machine

    def run(frame: Frame) -> Closure:
        captures = captured(frame)
        return Closure(captures, lambda x: machine.call(code.run, {**captures, parameter.name: machine.cell(x)}))

    return Code(f"^unsigned({declaration(parameter)}) {code.text}", run)


def block_call(scope: Scope) -> Code | None:
    argument = expressions.number(scope.inner())
    if scope.chance(0.15):
        machine = scope.machine

        def run(frame: Frame) -> Value:
            number = argument.run(frame)
            return machine.kept.call(number) if machine.kept else 0

        return Code(f"run_kept({argument.text})", run)
    if variable := scope.pick(Kind.BLOCK):
        name = variable.name
        return Code(f"{name}({argument.text})", lambda frame: frame[name].value.call(argument.run(frame)))
    if scope.depth <= 0:
        return None
    literal, operand = block(replace(scope, may_write=False)), expressions.number(scope.operand())
    return Code(f"({literal.text})({operand.text})", lambda frame: literal.run(frame).call(operand.run(frame)))
