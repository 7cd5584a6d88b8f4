"""Sequences of statements, declarations and assignments."""

from cxx import (
    closures,
    constructors,
    exceptions,
    holders,
    keepers,
    numbers,
    out_parameters,
    sorts,
    templates,
    traits,
    values,
)
from cxx.context import Context, Maker, Named, fill
from cxx.features import TEMPLATES, Feature
from machine import Frame
from scope import Code, braced, in_turn, scoped

# Each, and whether the variable can be assigned.
DECLARATIONS = {
    "$T $name = $value;": True,
    "$T $name{$value};": True,
    "auto $name = $value;": True,
    "const auto $name = $value;": False,
    "auto &&$name = static_cast<$T>($value);": False,
}


def declaration(context: Context) -> tuple[Context, Code]:
    sort, name, form = context.some_sort(), context.name("v"), context.random.choice(list(DECLARATIONS))
    value = values.value(context.inner(), sort)
    text = fill(form, T=sort.name, name=name, value=value.text)
    code = Code(text, lambda frame: frame.update({name: context.machine.cell(value.run(frame))}))
    return context.naming(Named(name, sort, DECLARATIONS[form])), code


def assignment(context: Context) -> Code | None:
    if not (named := context.some_named(to_write=True)):
        return None
    name, value = named.name, values.value(context, named.sort)
    if value.text == name and context.chance(0.8):
        return None
    return Code(f"{name} = {value.text};", lambda frame: setattr(frame[name], "value", value.run(frame)))


def evaluation(context: Context) -> Code:
    number = numbers.number(context) if context.depth > 0 else numbers.shown(context)
    return Code(f"{number.text};", number.run) if number.text.startswith("show(") else context.noting(number)


def link(context: Context) -> Code:
    """The peer is younger than its owner, so it closes no cycle."""
    owner, name = values.value(context.inner(), context.some_sort(sorts.WITH_PROPERTIES)), context.name("owner")
    peer = values.fresh(context, sorts.NODE)

    def run(frame: Frame) -> None:
        target, made = owner.run(frame), peer.run(frame)
        if target:
            target.peer = made

    return Code(braced(f"auto {name} = {owner.text};", f"{name}.peer = {peer.text};"), run)


def pool(context: Context, body: Code) -> Code:
    machine, mark = context.machine, context.name("mark")

    def run(frame: Frame) -> None:
        older = len(machine.instances), len(machine.cells)
        body.run(frame)
        machine.note_survivors(*older)

    lines = [f"unsigned {mark} = nodes_made();", f"@autoreleasepool {body.text}", f"note_survivors({mark});"]
    return Code("\n".join(lines), run)


def statement(context: Context) -> Code:
    has, is_generic = context.has, bool(context.parameters)
    makers: dict[Maker, int] = {
        evaluation: 6 + 6 * is_generic + 12 * has(Feature.DEPENDENT, Feature.ORDER, Feature.VARIADICS, Feature.CASTS),
        assignment: 3,
        link: has(Feature.DEPENDENT, Feature.OUT_PARAMETERS),
        exceptions.throw: 12,
        holders.held: 1 if is_generic else 4 + 6 * has(Feature.CONTAINERS),
        holders.watched: 12 * has(Feature.WEAK),
        keepers.last_owner_dropped: 14 * has(Feature.OWNERS),
        out_parameters.written: 12 * has(Feature.OUT_PARAMETERS),
        out_parameters.peer_fetched: 2 * has(Feature.OUT_PARAMETERS),
        out_parameters.autoreleasing: 3 * has(Feature.OUT_PARAMETERS),
    }
    if context.depth > 0:
        makers |= {
            templates.instantiations: (1 if is_generic else 40) * has(*TEMPLATES),
            templates.generic_lambda: 4 * has(Feature.LAMBDAS),
            closures.closure: 10 * has(Feature.LAMBDAS),
            traits.branch: 16 * has(Feature.TRAITS),
            constructors.traced: 10 * has(Feature.CONSTRUCTORS) + 2 * context.may_throw,
            exceptions.attempt: (2 if context.may_throw else 30) * has(Feature.EXCEPTIONS),
        }
    return context.choose(makers)


def sequence(context: Context) -> Code:
    parts = []
    for _ in range(1 + context.chance(0.7 if context.program.is_large else 0.3)):
        if context.chance(0.5 if context.has(Feature.LAMBDAS) else 0.25):
            context, code = declaration(context)
            parts.append(code)
        parts.append(statement(context))
    return scoped(in_turn(*parts))


def compound(context: Context) -> Code:
    inner = sequence(context.inner())
    return Code(braced(inner.text), inner.run)
