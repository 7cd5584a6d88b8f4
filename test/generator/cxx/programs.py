"""A whole Objective-C++ program from a seed. support/Sorts.h declares what every program uses."""

import re
from random import Random

import classes
import programs
from cxx import exceptions, features, sorts, statements
from cxx.context import Context, Named
from machine import Class
from programs import Generated
from scope import Code, Kind, Program, braced, in_turn

# A program includes only what it uses, since these headers are most of the cost of a small batch.
HEADERS = {
    "array": "array",
    "function": "functional",
    "map": "map",
    "optional": "optional",
    "make_unique": "memory",
    "unique_ptr": "memory",
    "make_tuple": "tuple",
    "tuple": "tuple",
    "vector": "vector",
}


def includes(program: Program) -> list[str]:
    used = re.findall(r"std::(\w+)", "".join(program.definitions[True]))
    return sorted({f"#include <{HEADERS[name]}>" for name in used if name in HEADERS})


def define_program(program: Program) -> Code:
    """Each part of the driver has a pool of its own, and nothing that it makes may outlive that pool."""
    node = classes.node_class()
    program.classes += [node, Class("Leaf", node), Class("Twig", node)]
    context = Context(program, True, (), Kind.VOID, depth=4, throw=program.random.choice(list(exceptions.THROWS)))
    context = context.naming(Named("round", sorts.UNSIGNED, False))
    count = 3 if program.is_large else program.random.choice([1, 2, 2])
    body = in_turn(*(statements.pool(context, statements.compound(context)) for _ in range(count)))
    context.define(f'extern "C" void run{program.prefix}(unsigned round) {braced(body.text)}')
    program.declarations += includes(program)
    return body


def generate(seed: int) -> Generated:
    random = Random(seed)
    chosen = features.draw(random, programs.feature_count(seed, random))
    return programs.first_that_fits(seed, random, chosen, True, define_program)
