"""Changes to methods and classes while the program runs, which every cache and guarded call must notice."""

from dataclasses import replace

import calls
import objects
from machine import Class, Frame, Method, Value
from scope import Code, Scope, Selector, Variable, spelling


def method_text(owner: Class, selector: Selector) -> str:
    side = "Class" if selector.is_class_method else "Instance"
    return f"class_get{side}Method([{owner.name} class], @selector({selector.name}))"


def exchange(scope: Scope) -> Code:
    program, random = scope.program, scope.random
    first = random.choice(program.selectors)
    second = random.choice([each for each in program.selectors if replace(each, keywords=first.keywords) == first])
    owner, other = random.choice(program.classes), random.choice(program.classes)
    texts = method_text(owner, first), method_text(other, second)
    is_mutual = scope.chance(0.6)

    def run(frame: Frame) -> None:
        target, source = owner.find(first.name), other.find(second.name)
        target.function, source.function = source.function, target.function if is_mutual else source.function

    mutual = "method_exchangeImplementations({}, {});"
    one_way = "method_setImplementation({}, method_getImplementation({}));"
    return Code((mutual if is_mutual else one_way).format(*texts), run)


def install_block(scope: Scope) -> Code | None:
    """The block captures nothing, since the runtime keeps it for ever."""
    program, machine = scope.program, scope.machine
    selector = scope.random.choice(program.selectors)
    owner = scope.random.choice(program.classes)
    if any(scope.find(spelling(type_)) for type_ in (selector.result, *selector.parameters)):
        return None
    parameters = [Variable(scope.name("a"), type_) for type_ in selector.parameters]
    inner = replace(scope.block(selector.result, lambda variable: False), selectors=(), owner=None, depth=0)
    body = calls.body(inner, parameters)
    replaces = scope.chance(0.6)

    def function(receiver: Value, arguments: list[Value]) -> Value:
        return machine.call(body.run, {each.name: machine.cell(value) for each, value in zip(parameters, arguments)})

    def run(frame: Frame) -> None:
        if replaces or selector.name not in owner.methods:
            owner.methods[selector.name] = Method(function)

    block = f"^{spelling(selector.result)}({', '.join(['id swizzled', *map(calls.declaration, parameters)])})"
    target = f"object_getClass([{owner.name} class])" if selector.is_class_method else f"[{owner.name} class]"
    return Code(
        f"class_{'replace' if replaces else 'add'}Method({target}, @selector({selector.name}), "
        f"imp_implementationWithBlock({block} {body.text}), method_getTypeEncoding({method_text(owner, selector)}));",
        run,
    )


def change_class(scope: Scope) -> Code:
    """Only Node has ivars in a program that swizzles, so any object fits any class."""
    target, named = objects.instance(scope.inner()), scope.random.choice(scope.program.classes)
    isa, text = named, f"[{named.name} class]"
    if scope.chance(0.3):
        isa = Class(scope.name(f"{named.name}Made"), named)
        text = f'subclass({text}, "{isa.name}")'

    def run(frame: Frame) -> None:
        if instance := target.run(frame):
            instance.isa = isa

    return Code(f"object_setClass({target.text}, {text});", run)


def change(scope: Scope) -> Code:
    return scope.choose({exchange: 4, install_block: 1, change_class: 2})
