"""Expressions of a given sort. Each has that very type once it decays, so a template deduces the sort from it."""

import re
from functools import partial

import expressions
import objects
from cxx import carriers, dependent, numbers, sorts, templates
from cxx.context import Context, Maker, fill
from cxx.features import TEMPLATES, Feature
from cxx.sorts import Sort
from scope import Code

# How to make each sort from a node, or from a number.
WRAPPERS = {
    sorts.ID: "((id)$value)",
    sorts.COUNTED: "((id<Counted>)$value)",
    sorts.STEP: "step_for($value)",
    sorts.HELD: "Held{$value}",
    sorts.DOUBLE: "((double)$value)",
    sorts.SPAN: "Span{$value, 0}",
}
LAMBDAS_AS_BLOCKS = [
    "static_cast<Step>([node = $value](unsigned) { return see(node); })",
    "[](Node *node) -> Step { return [=](unsigned) { return see(node); }; }($value)",
    "[](auto node) -> Step { return ^(unsigned) { return see(node); }; }($value)",
]
# Each takes any object to a node, or to nil only if it is nil.
CASTS_TO_NODE = [
    ("", "static_cast<Node *>($value)"),
    ("", "((Node *)$value)"),
    ("", "[](id object) -> Node * { return object; }($value)"),
    ("template <class T> Node *$name(T object) { id any = object; return any; }", "$name($value)"),
    ("template <class C> C *$name(id object) { return object; }", "$name<Node>($value)"),
    (
        "template <class C> C *$name(id object) { return [object isKindOfClass:[C class]] ? (C *)object : nil; }",
        "$name<Node>($value)",
    ),
    (
        "template <class C, class T> C *$name(T object) {\n"
        "  return [object isKindOfClass:[C class]] ? static_cast<C *>(object) : nullptr;\n}",
        "$name<Node>($value)",
    ),
    (
        "struct $name { Node *node; $name(Node *node) : node(node) {} };",
        "[]($name made) { return made.node; }((id)$value)",
    ),
]


def wrapped(context: Context, sort: Sort, inner: Code) -> Code:
    is_lambda = sort is sorts.STEP and context.has(Feature.LAMBDAS) and context.chance(0.7)
    pattern = context.random.choice(LAMBDAS_AS_BLOCKS) if is_lambda else WRAPPERS[sort]
    return Code(fill(pattern, value=inner.text), inner.run)


def fresh(context: Context, sort: Sort) -> Code:
    """Makes one object, for a sort that owns one and is not dependent."""
    if sort not in sorts.CLASSES:
        return wrapped(context, sort, fresh(context, sorts.NODE))
    isa = context.program.classes[sorts.CLASSES.index(sort)]
    text = context.random.choice(["[{} new]", "[{} new]", "[{} node]"]).format(isa.name)
    return Code(text, lambda frame: context.machine.create(isa))


def literal(context: Context, sort: Sort) -> Code:
    if sort.is_dependent:
        return Code(f"{sort.name}{{}}", lambda frame: None)
    if sort is sorts.NODE:
        return objects.instance(context.inner())
    if sort is sorts.UNSIGNED:
        return numbers.number(context.inner())
    if sort in sorts.CLASSES:
        return fresh(context, sort)
    return wrapped(context, sort, value(context.inner(), sorts.NODE if sort in sorts.OWNING else sorts.UNSIGNED))


def plain(context: Context, sort: Sort) -> Code:
    named = [each for each in context.values if each.sort == sort]
    if named and context.chance(0.95 if sort.is_dependent else 0.7):
        return context.random.choice(named).read()
    return literal(context, sort)


def cast_to_node(context: Context) -> Code:
    inner = value(context.inner(), context.some_sort(sorts.OBJECTS))
    definition, use = context.random.choice(CASTS_TO_NODE)
    return Code(fill(use, name=context.defined(definition), value=inner.text), inner.run)


def deducible(sort: Sort, code: Code) -> str:
    """Clang cannot deduce a class template's argument from a property or an object's subscript."""
    is_pseudo_object = re.search(r"(\.(peer|serial|count)|\)\])\)*$", code.text)
    return f"static_cast<{sort.name}>({code.text})" if is_pseudo_object else code.text


def choice(context: Context, sort: Sort) -> Code:
    inner = context.inner()
    return expressions.choice(expressions.condition(inner), value(inner, sort), value(inner, sort))


def value(context: Context, sort: Sort) -> Code:
    if context.depth <= 0:
        return plain(context, sort)
    has, is_node = context.has, sort is sorts.NODE
    makers: dict[Maker, int] = {
        partial(plain, sort=sort): 8,
        partial(choice, sort=sort): 1,
        partial(carriers.carried, sort=sort): 8,
        partial(templates.call, sort=sort): 3 * has(*TEMPLATES),
        partial(dependent.made, sort=sort): 2 * has(Feature.DEPENDENT),
        cast_to_node: 12 * is_node * has(Feature.CASTS),
        dependent.node: 12 * is_node * has(Feature.DEPENDENT),
    }
    return context.choose(makers)
