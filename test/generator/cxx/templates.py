"""Templates whose bodies are generated.

The sorts that a template's parameter may stand for are drawn first, and the body uses only what all of them allow.
"""

from dataclasses import dataclass, replace

from cxx import numbers, sorts, statements, values
from cxx.context import Context, Generic, Named, actual, fill
from cxx.features import Feature
from cxx.sorts import Sort, Sorts
from machine import Cell, Frame, Value
from scope import Code, braced, in_turn


@dataclass(frozen=True)
class Form:
    """In the body, $x is the value, $T its type, and $n the number."""

    definition: str
    call: str = "$name($value, $number)"
    alias: str = ""  # what $T is, unless it is a parameter
    is_writable: bool = False
    takes: Sorts = sorts.ALL


FORMS = {
    Feature.FUNCTION_TEMPLATES: [
        Form("template <class $T> $T $name($T $x, unsigned $n) $body", is_writable=True),
        Form(
            "template <class $T> auto $name($T $x, unsigned $n) $body", "$name<$T>($value, $number)", is_writable=True
        ),
        Form("template <class $T> auto $name(const $T &$x, unsigned $n) -> $T $body"),
        Form("template <class U> auto $name(U &&$x, unsigned $n) $body", alias="std::decay_t<U>"),
        Form("template <class U> decltype(auto) $name(U &&$x, unsigned $n) $body", alias="std::decay_t<U>"),
        Form(
            "template <class C> C *$name(C *$x, unsigned $n) $body", alias="C *", is_writable=True, takes=sorts.CLASSES
        ),
        Form("static auto $name = [](auto $x, unsigned $n) $body;", alias="decltype($x)", is_writable=True),
    ],
    Feature.CLASS_TEMPLATES: [
        Form(
            "template <class $T> struct $name {\n$T $x;\n$T get(unsigned $n) const $body\n};",
            "$name<$T>{$value}.get($number)",
        ),
        Form(
            "template <class $T> struct $name {\n$T $x;\nauto operator()(unsigned $n) $body\n};\n"
            "template <class U> $name(U) -> $name<U>;",
            "$name{$deduced}($number)",
        ),
        Form(
            "template <class $T> struct $name {\n$T $x;\n$name($T x) : $x(std::move(x)) {}\n$T get(unsigned);\n};\n"
            "template <class $T> $T $name<$T>::get(unsigned $n) $body",
            "$name($deduced).get($number)",
        ),
        Form(
            "template <class $T> struct $name {\nstatic $T get($T $x, unsigned $n) $body\n};",
            "$name<$T>::get($value, $number)",
            is_writable=True,
        ),
        Form(
            "struct $name {\ntemplate <class $T> $T get($T $x, unsigned $n) $body\n};",
            "$name().get($value, $number)",
            is_writable=True,
        ),
        Form(
            "template <class N> struct $name {\ntemplate <class $T> static auto get(const $T &$x, N $n) $body\n};",
            "$name<unsigned>::get($value, $number)",
        ),
        Form(
            "template <class> struct $name;\n"
            "template <class C> struct $name<C *> {\nC *$x;\nC *get(unsigned $n) $body\n};",
            "$name<$T>{$value}.get($number)",
            alias="C *",
            takes=sorts.CLASSES,
        ),
    ],
}
LOCAL = Form("auto $name = [&](auto $x, unsigned $n) $body;", alias="decltype($x)", is_writable=True)
FAMILIES = [sorts.ALL, sorts.ALL, sorts.OWNING, sorts.OBJECTS, sorts.CLASSES]
DEPENDENT_FAMILIES = [sorts.OBJECTS, sorts.WITH_PROPERTIES, sorts.CLASSES, sorts.WITH_READINGS, sorts.NUMBERS]


def some_candidates(context: Context) -> Sorts:
    family = context.random.choice(FAMILIES + DEPENDENT_FAMILIES * 2 * context.has(Feature.DEPENDENT, Feature.CASTS))
    family = context.offered(family)
    return tuple(context.random.sample(family, min(len(family), context.random.randint(2, 3))))


def written(context: Context, form: Form, candidates: Sorts) -> tuple[str, Generic]:
    """The definition's text, and how to call it."""
    parameter, name = Sort(context.name("T")), context.global_name("t")
    value, number = (
        Named(context.name("x"), parameter, form.is_writable),
        Named(context.name("n"), sorts.UNSIGNED, False),
    )
    inner = context.binding(parameter, candidates).naming(number).naming(value)
    body, result = statements.sequence(inner), values.value(inner.inner(), parameter)
    alias = f"using {parameter.name} = {fill(form.alias, x=value.name)};" if form.alias else ""
    # Some expressions are references to temporaries.
    returned = f"{parameter.name}({result.text})" if "decltype(auto)" in form.definition else result.text

    def run(frame: Frame, sort: Sort, argument: Value, count: int) -> Value:
        cells = {parameter.name: Cell(sort), value.name: context.machine.cell(argument), number.name: Cell(count)}
        return context.machine.call(lambda frame: (body.run(frame), result.run(frame))[1], {**frame, **cells})

    text = braced(alias, body.text, f"return {returned};")
    definition = fill(form.definition, name=name, T=parameter.name, x=value.name, n=number.name, body=text)
    return definition, Generic(form.call.replace("$name", name), candidates, context.may_throw, run)


def define(context: Context, candidates: Sorts) -> Generic:
    offered = [form for feature, group in FORMS.items() if context.has(feature) for form in group]
    form = context.random.choice([each for each in offered if set(candidates) <= set(each.takes)])
    definition, generic = written(context.at_file_scope(), form, candidates)
    context.define(definition)
    context.generics.append(generic)
    return generic


def applied(context: Context, generic: Generic, sort: Sort) -> Code:
    value, number = values.value(context.inner(), sort), numbers.number(replace(context, depth=context.chance(0.2)))
    text = fill(generic.call, T=sort.name, value=value.text, deduced=values.deducible(sort, value), number=number.text)
    return Code(text, lambda frame: generic.run(frame, actual(sort, frame), value.run(frame), number.run(frame)))


def call(context: Context, sort: Sort) -> Code:
    fitting = [
        each
        for each in context.generics
        if context.is_among(sort, each.candidates) and each.may_throw <= context.may_throw
    ]
    generic = context.random.choice(fitting) if fitting else define(context.inner(), context.candidates(sort))
    return applied(context, generic, sort)


def with_each_sort(context: Context, generic: Generic) -> Code:
    calls = [context.showing(sort, applied(context.inner(), generic, sort)) for sort in generic.candidates]
    return in_turn(*(Code(f"{each.text};", each.run) for each in calls))


def instantiations(context: Context) -> Code:
    return with_each_sort(context, define(context.inner(), some_candidates(context)))


def generic_lambda(context: Context) -> Code:
    definition, generic = written(context.closure(), LOCAL, some_candidates(context))
    calls = with_each_sort(context, generic)
    return Code(braced(definition, calls.text), calls.run)
