"""Classes that hold a value, and trace their construction, copies, moves and destruction."""

from dataclasses import replace

from cxx import sorts, statements, values
from cxx.context import Context, Named, actual, fill
from cxx.sorts import Sort
from machine import Cell, Frame, Thrown
from scope import Code, braced

CLASS = """\
struct ${name}Base { ~${name}Base() { trace("base", 0); } };
${heading}struct $name : ${name}Base {
$T $x;
$name($parameter) : $x($initial) $body
$name(const $name &other) : $x(other.$x) { trace("copy", 0); }
$name($name &&other) : $x(std::exchange(other.$x, {})) { trace("move", 0); }
~$name() { show($x); }
};"""
PARAMETERS = [("$T x", "x"), ("$T x", "std::move(x)"), ("$T const &x", "x")]
# How a second object comes from the first.
SECONDS = {
    "": "",
    "auto $second = $first;": "copy",
    "auto $second = std::move($first);": "move",
    "auto $second = [$first] {};": "copy",
    "auto $second = [moved = std::move($first)] {};": "move",
    "auto $second = std::make_unique<decltype($first)>($first);": "copy",
}


def traced(context: Context) -> Code:
    """The constructor's body may throw, and then only the base is destroyed."""
    random, machine, sort = context.random, context.machine, context.some_sort()
    is_template = sort.is_dependent or context.chance(0.4)
    own = Sort(context.name("T")) if is_template else sort
    member = Named(context.name("x"), own, is_writable=False)
    inside = context.at_file_scope()
    inside = inside.binding(own, context.candidates(sort)) if is_template else inside
    body = statements.compound(replace(inside, depth=min(context.depth, 2)).naming(member))
    parameter, initial = random.choice(PARAMETERS)
    heading = f"template <class {own.name}> " * is_template
    holes = {"T": own.name, "x": member.name, "parameter": fill(parameter, T=own.name), "initial": initial}
    name = context.defined(CLASS, heading=heading, body=body.text, **holes)
    value, rest, second = (
        values.value(context.inner(), sort),
        statements.compound(context),
        random.choice(list(SECONDS)),
    )

    def run(frame: Frame) -> None:
        held, shown = value.run(frame), actual(sort, frame)
        try:
            body.run({own.name: Cell(shown), member.name: machine.cell(held)})
        except Thrown:
            machine.note("base", 0)
            raise
        alive = [held]
        if how := SECONDS[second]:
            machine.note(how, 0)
            alive.append(held if how == "copy" else None)
        try:
            rest.run(frame)
        finally:
            for each in alive:
                sorts.show(machine, shown, each)
                machine.note("base", 0)

    first, type_ = context.name("made"), name + f"<{sort.name}>" * is_template
    lines = [f"{type_} {first}{{{value.text}}};", fill(second, first=first, second=context.name("made")), rest.text]
    return Code(braced(*lines), run)
