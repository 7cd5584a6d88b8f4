"""A whole program from a seed: selectors, a class tree, categories, a driver, and the trace it must print.

support/Node.h declares what every program uses. A program's own names carry its seed, so many fit in one file.
"""

from dataclasses import dataclass, replace
from random import Random

import calls
import expressions
import shapes
import statements
from machine import Class, Frame, Line, Method, Thrown, TooLong, Value
from scope import Code, Kind, Program, Scope, Selector, Type, Variable, spelling

LONGEST_SOURCE = 9000


@dataclass(frozen=True)
class Generated:
    seed: int
    uses_arc: bool
    source: str
    trace: list[Line]


def add_selectors(program: Program, records: list[shapes.Shape]) -> None:
    random = program.random
    for index in range(random.randint(2, 3)):
        types: list[Type] = [*random.sample(shapes.SCALARS, 3), *records, *records, Kind.OBJECT, Kind.OBJECT]
        parameters = random.choices([*types, Kind.BLOCK], k=random.choice([0, 0, 1, 1, 1, 2, 2, 3, 9]))
        keywords = (f"{program.prefix.lower()}m{index}", *(random.choice(["with", "and", ""]) for _ in parameters[1:]))
        selector = Selector(keywords, tuple(parameters), random.choice([*types, Kind.VOID]), random.random() < 0.15)
        program.selectors.append(selector)
        if len(parameters) < 3 and random.random() < 0.3:
            program.selectors.append(replace(selector, keywords=(keywords[0] + "Twin", *keywords[1:])))


def parameters_of(selector: Selector) -> list[Variable]:
    return [Variable(f"p{index}", type_) for index, type_ in enumerate(selector.parameters)]


def heading(selector: Selector) -> str:
    parts = [f"({spelling(each.type)}){calls.declared_name(each)}" for each in parameters_of(selector)]
    return f"{'+' if selector.is_class_method else '-'} ({spelling(selector.result)}){selector.message(parts)}"


def define_method(program: Program, owner: Class, selector: Selector) -> str:
    machine, parameters = program.machine, parameters_of(selector)
    earlier = tuple(program.selectors[: program.selectors.index(selector)])
    scope = Scope(program, earlier, selector.result, depth=program.random.choice([0, 1, 1, 2]))
    if not selector.is_class_method:
        scope = replace(scope, owner=owner).declaring(Variable("self", Kind.OBJECT, is_writable=False))
    tag = next(program.numbers)
    opening = Code(f'trace("method", {tag});', lambda frame: machine.note("method", tag))
    if scope.owner and owner is not program.classes[0] and scope.chance(0.4):
        entry, inherited = opening, calls.message(replace(scope, depth=1), selector, to_super=True)
        opening = Code(f"{entry.text}\n(void){inherited.text};", lambda frame: (entry.run(frame), inherited.run(frame)))
    body = calls.body(scope, parameters, opening)

    def function(receiver: Value, arguments: list[Value]) -> Value:
        frame = {each.name: machine.cell(value) for each, value in zip(parameters, arguments)}
        return machine.call(body.run, {**frame, "self": machine.cell(receiver)})

    owner.methods[selector.name] = Method(function)
    return f"{heading(selector)} {body.text}"


def override_getter(program: Program, owner: Class) -> str:
    def function(receiver: Value, arguments: list[Value]) -> Value:
        return program.machine.note("getter", calls.send(receiver, "count", arguments, owner.parent))

    owner.methods["count"] = Method(function)
    return '- (unsigned)count { return trace("getter", super.count); }'


def define_classes(program: Program) -> list[str]:
    random, root = program.random, program.classes[0]
    interfaces, implementations = [], []
    for owner in program.classes:
        assert owner.parent
        headings = [f"{heading(selector)};" for selector in program.selectors if owner is root]
        interfaces += [f"@interface {owner.name} : {owner.parent.name}", *headings, "@end"]
        own = [selector for selector in program.selectors if owner is root or random.random() < 0.3]
        methods = [define_method(program, owner, selector) for selector in own]
        if random.random() < 0.2:
            methods.append(override_getter(program, owner))
        implementations += [f"@implementation {owner.name}", *methods, "@end"]
    if random.random() < 0.4:
        owner = random.choice(program.classes)
        interfaces += [f"@interface {owner.name} (Later)", "@end"]
        method = define_method(program, owner, random.choice(program.selectors))
        implementations += [f"@implementation {owner.name} (Later)", method, "@end"]
    return interfaces + implementations


def define_driver(program: Program) -> Code:
    """Runs its body for several rounds, so that each send is met again after caches fill and methods change."""
    machine = program.machine
    scope = Scope(program, tuple(program.selectors), Kind.VOID, depth=2)
    first, second = expressions.fresh(scope), expressions.fresh(scope)
    scope = scope.declaring(Variable("a", Kind.OBJECT), Variable("b", Kind.OBJECT), Variable("round", shapes.NUMBER))
    last = calls.message(scope, program.selectors[-1])
    body = statements.sequence(scope, program.random.randint(2, 4))

    def run_round(frame: Frame) -> None:
        frame["a"], frame["b"] = machine.cell(first.run(frame)), machine.cell(second.run(frame))
        last.run(frame)
        body.run(frame)

    lines = [f"Node *a = {first.text}, *b = {second.text};", f"(void){last.text};", body.text]
    return Code(f"void run{program.prefix}(unsigned round) {statements.braced(*lines)}", run_round)


def interpret(program: Program, driver: Code) -> list[Line]:
    """Does what main does in support/Node.m."""
    machine = program.machine
    for round_ in range(4):
        try:
            machine.call(driver.run, {"round": machine.cell(round_)})
        except Thrown as thrown:
            machine.note("uncaught", thrown.instance.serial)
    machine.note("survivors", 0)
    return machine.trace


def node_class() -> Class:
    getter = Method(lambda receiver, _: receiver.count)
    setter = Method(lambda receiver, arguments: setattr(receiver, "count", arguments[0]))
    return Class("Node", None, {"count": getter, "setCount:": setter})


def generate(seed: int) -> Generated:
    random = Random(seed)
    while True:
        program = Program(random, f"P{seed}", uses_arc=seed % 4 != 0)
        records = [shapes.record(random, f"{program.prefix}Record")]
        add_selectors(program, records)
        for index in range(random.randint(2, 4)):
            parent = random.choice(program.classes) if index else node_class()
            program.classes.append(Class(f"{program.prefix}C{index}", parent))
        parts = [*(record.definition for record in records), *define_classes(program)]
        driver = define_driver(program)
        source = "\n".join([f"// Seed {seed}", *parts, driver.text, ""])
        if len(source) > LONGEST_SOURCE:
            continue
        try:
            return Generated(seed, program.uses_arc, source, interpret(program, driver))
        except TooLong:
            continue
