"""Objective-C's expressions, on operands whose type is a template's parameter wherever there is one that fits."""

from functools import reduce

import expressions
import objects
from cxx import order, sorts, values
from cxx.context import Context, actual
from cxx.sorts import Sort, Sorts
from machine import UNSIGNED, Frame, Value, mix
from scope import Code


def receiver(context: Context, sort: Sort) -> Code:
    """In parentheses, since a lambda after a send's bracket would open an attribute."""
    inner = values.value(context.inner(), sort)
    return Code(inner.text if inner.text.isidentifier() else f"({inner.text})", inner.run)


def some_receiver(context: Context, allowed: Sorts) -> Code:
    return receiver(context, context.some_sort(allowed))


def getter(context: Context, sort: Sort, name: str) -> Code:
    """The code runs only the receiver."""
    target = receiver(context, sort)
    has_dot = context.is_among(sort, sorts.WITH_PROPERTIES) and context.chance(0.5)
    return Code(f"{target.text}.{name}" if has_dot else f"[{target.text} {name}]", target.run)


def serial(context: Context) -> Code:
    sent = getter(context, context.some_sort(sorts.OBJECTS), "serial")
    return Code(sent.text, lambda frame: target.serial if (target := sent.run(frame)) else 0)


def reading(context: Context) -> Code:
    """One send reaches methods with different results."""
    sort = context.some_sort(sorts.WITH_READINGS)
    sent = getter(context, sort, "reading")

    def run(frame: Frame) -> int:
        target, result = sent.run(frame), sorts.DOUBLE if actual(sort, frame) is sorts.LEAF else sorts.SPAN
        return sorts.show(context.machine, result, target and target.serial)

    return Code(f"show({sent.text})", run)


def with_arguments(context: Context) -> Code:
    target = some_receiver(context, (*sorts.CLASSES, sorts.ID))
    first, second, third = arguments = [order.operand(context) for _ in range(3)]

    def run(frame: Frame) -> int:
        is_nil = not target.run(frame)
        result: int = reduce(mix, [each.run(frame) for each in arguments])
        return 0 if is_nil else result

    return Code(f"[{target.text} mix:{first.text} with:{second.text} and:{third.text}]", run)


def count(context: Context) -> Code:
    return expressions.count_of(context, some_receiver(context, sorts.WITH_PROPERTIES), order.operand(context))


def ivar(context: Context) -> Code | None:
    if not (named := context.some_named(sorts.CLASSES)):
        return None
    name, form = (
        named.name,
        context.random.choice(["{}->_count", "[&] {{ return note(++{}->_count); }}()", "see({}->_peer)"]),
    )

    def run(frame: Frame) -> Value:
        if not (node := frame[name].value):
            return 0
        if "_peer" in form:
            return context.machine.see(node.peer)
        cell = node.ivar("_count")
        if "++" in form:
            cell.value = context.machine.note("note", (cell.value + 1) % UNSIGNED)
        return cell.value

    return Code(f"({name} ? {form.format(name)} : 0u)", run)


def element_assignment(context: Context) -> Code:
    target, index = some_receiver(context, sorts.OBJECTS), order.operand(context)
    element, machine = values.value(context.inner(), context.some_sort((*sorts.CLASSES, sorts.ID))), context.machine

    def run(frame: Frame) -> int:
        assigned, node, at = element.run(frame), target.run(frame), index.run(frame)
        if node:
            machine.note("index", at)
            machine.see(assigned)
        return 0

    return Code(f"((void)({target.text}[({index.text})] = {element.text}), 0u)", run)


def encoding(context: Context) -> Code:
    sort = context.some_sort()
    return Code(f"(unsigned)@encode({sort.name})[0]", lambda frame: ord(actual(sort, frame).encoding))


def boxed(context: Context) -> Code:
    sort = context.some_sort(sorts.NUMBERS)
    inner = values.value(context.inner(), sort)

    def run(frame: Frame) -> int:
        context.machine.note(f"boxed-{actual(sort, frame).label}", inner.run(frame) or 0)
        return 0

    return Code(f"((void)@({inner.text}), 0u)", run)


def number(context: Context) -> Code:
    makers = {
        serial: sorts.OBJECTS,
        reading: sorts.WITH_READINGS,
        with_arguments: (*sorts.CLASSES, sorts.ID),
        count: sorts.WITH_PROPERTIES,
        ivar: sorts.CLASSES,
        element_assignment: sorts.OBJECTS,
        encoding: sorts.ALL,
        boxed: sorts.NUMBERS,
    }
    is_dependent = {each: any(context.is_among(sort, makers[each]) for sort in context.parameters) for each in makers}
    return context.choose({each: 1 + (3 if each is encoding else 12) * is_dependent[each] for each in makers})


def node(context: Context) -> Code:
    sort = context.some_sort(sorts.WITH_PROPERTIES)
    if context.chance(0.5):
        index = order.operand(context)
        return objects.element_of(context, receiver(context, sort), Code(f"({index.text})", index.run))
    sent = getter(context, sort, "peer")
    return Code(sent.text, lambda frame: (target := sent.run(frame)) and target.peer)


def made(context: Context, sort: Sort) -> Code | None:
    """A send to the class that a parameter points to."""
    if not (sort.is_dependent and context.is_among(sort, sorts.CLASSES)):
        return None

    def run(frame: Frame) -> Value:
        return context.machine.create(context.program.classes[sorts.CLASSES.index(actual(sort, frame))])

    message = context.random.choice(["[C new]", "[C node]", "[[C alloc] init]"])
    name = context.defined("template <class C> C *$name() { return $message; }", message=message)
    return Code(f"{name}<std::remove_pointer_t<{sort.name}>>()", run)
