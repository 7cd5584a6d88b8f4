"""A whole program from a seed: selectors, a class tree, a driver, and the trace it must print.

support/Node.h declares what every program uses. A program's own names carry its seed, so many fit in one file.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from random import Random

import calls
import classes
import features
import names
import objects
import shapes
import statements
from features import Feature
from machine import Class, Frame, Line, Thrown, TooLong
from scope import Code, Kind, Program, Scope, Selector, Type, Variable, braced

# Compiling is nearly all of a run's cost, and grows with the length of the source.
LARGE_ONE_IN = 50
LONGEST_SMALL = 1800
LONGEST_LARGE = 9000


@dataclass(frozen=True)
class Generated:
    seed: int
    features: str
    sources: dict[bool, str]  # by whether ARC is on
    trace: list[Line]


def signature_types(program: Program) -> list[Type]:
    random = program.random
    types: list[Type] = [shapes.NUMBER, Kind.OBJECT]
    if Feature.MIXED in program.features:
        types += [Kind.OBJECT] * 2
    if Feature.TYPES in program.features:
        types += shapes.NAMED * 2
    if Feature.SHAPES in program.features:
        record = shapes.record(random, f"{program.prefix}Record")
        program.declarations.append(record.definition)
        types += [*random.sample(shapes.SCALARS, 3), record, record, record]
    elif Feature.FORWARDING in program.features:
        types += [random.choice(shapes.SCALARS), random.choice(shapes.NAMED)]
    return types


def add_selectors(program: Program, count: int) -> None:
    random, types = program.random, signature_types(program)
    lengths = [0, 1, 1, 2, 2, 3, 9] if Feature.SHAPES in program.features else [0, 0, 1, 1, 2]
    blocks: list[Type] = [Kind.BLOCK] * (Feature.BLOCKS in program.features)
    for index in range(count):
        parameters = random.choices(types + blocks, k=random.choice(lengths))
        keywords = (f"{program.prefix.lower()}m{index}", *(random.choice(["with", "and", ""]) for _ in parameters[1:]))
        selector = Selector(keywords, tuple(parameters), random.choice([*types, Kind.VOID]), random.random() < 0.15)
        program.selectors.append(selector)
        if Feature.SWIZZLES in program.features and len(parameters) < 3 and random.random() < 0.5:
            program.selectors.append(replace(selector, keywords=(keywords[0] + "Twin", *keywords[1:])))


def add_classes(program: Program) -> None:
    random, node = program.random, classes.node_class()
    has_methods = program.is_large or program.features & features.NEED_METHODS or random.random() < 0.25
    if program.is_large:
        add_selectors(program, random.randint(2, 3))
        count = random.randint(2, 4)
    else:
        add_selectors(program, random.choice([1, 1, 1, 2]) if has_methods else 0)
        needs_more = program.features & features.NEED_SUBCLASSES
        count = random.choice([2, 2, 3] if needs_more else [1, 1, 1, 2] if has_methods else [0])
        # A handler needs a class that it does not take.
        count = max(count, 2 * (Feature.EXCEPTIONS in program.features))
    # Only an object two levels down can tell a method's superclass from its own.
    is_chain = Feature.INHERITANCE in program.features and random.random() < 0.8
    for index in range(max(count, 3 * is_chain)):
        parent = node if not index else program.classes[-1] if is_chain else random.choice(program.classes)
        program.classes.append(Class(f"{program.prefix}C{index}", parent))
    classes.define_classes(program)
    if not program.selectors:
        program.classes.insert(0, node)


def to_deepest(scope: Scope) -> Code:
    isa, selector = scope.program.classes[-1], scope.random.choice(scope.selectors)
    made = Code(objects.made(scope, f"[{isa.name} new]", True), lambda frame: scope.machine.create(isa))
    return calls.message(scope, selector, to=made)


def define_driver(program: Program) -> Code:
    """Runs its body for several rounds, so that each send is met again after caches fill and methods change."""
    machine, uses_arc = program.machine, program.file_uses_arc()
    scope = Scope(program, uses_arc, tuple(program.selectors), Kind.VOID, depth=2)
    made = {name: objects.fresh(scope) for name in "ab"[: 1 + (len(program.classes) > 1)]}
    scope = scope.declaring(*(Variable(name, Kind.OBJECT) for name in made), Variable("round", shapes.NUMBER))
    outer = scope if program.is_large else replace(scope, depth=1)
    sends = [calls.message(outer, selector) for selector in program.selectors[-1:]]
    if Feature.INHERITANCE in program.features:
        sends.append(to_deepest(outer))
    least = 2 if program.is_large or not sends else 1
    body = statements.sequence(scope, program.random.randint(least, least + 1 + program.is_large))

    def run_round(frame: Frame) -> None:
        frame.update({name: machine.cell(code.run(frame)) for name, code in made.items()})
        for code in *sends, body:
            code.run(frame)

    declarators = ", ".join(f"*{name} = {code.text}" for name, code in made.items())
    lines = [f"Node {declarators};", *(f"(void){code.text};" for code in sends), body.text]
    text = names.with_late_macro(scope, f"void run{program.prefix}(unsigned round) {braced(*lines)}")
    program.definitions[uses_arc].append(text)
    return Code(text, run_round)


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


def is_large(seed: int) -> bool:
    return seed % LARGE_ONE_IN == 0


def feature_count(seed: int, random: Random) -> int:
    return 12 if is_large(seed) else random.choice([1, 2, 2, 3, 3, 4])


def first_that_fits(
    seed: int, random: Random, chosen: frozenset[Enum], uses_arc: bool, define: Callable[[Program], Code]
) -> Generated:
    """`define` fills an empty program, and returns its driver."""
    listed, longest = features.listed(chosen), LONGEST_LARGE if is_large(seed) else LONGEST_SMALL
    while True:
        program = Program(random, f"P{seed}", chosen, is_large(seed), uses_arc)
        driver = define(program)
        sources = {
            arc: "\n".join([f"// Seed {seed}: {listed}", *program.declarations, *definitions, ""])
            for arc, definitions in program.definitions.items()
            if definitions
        }
        # Some sets of features need more room than others.
        longest += 20
        if sum(map(len, sources.values())) > longest or (Feature.MIXED in chosen and len(sources) < 2):
            continue
        try:
            return Generated(seed, listed, sources, interpret(program, driver))
        except TooLong:
            continue


def define_program(program: Program) -> Code:
    add_classes(program)
    return define_driver(program)


def generate(seed: int) -> Generated:
    random = Random(seed)
    chosen = features.draw(random, feature_count(seed, random))
    return first_that_fits(seed, random, chosen, Feature.OWNERS in chosen or random.random() < 0.8, define_program)
