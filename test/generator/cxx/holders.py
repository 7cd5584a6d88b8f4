"""A holder is the only owner of an object, which must live exactly as long as the holder keeps it."""

from dataclasses import dataclass

from cxx import sorts, values
from cxx.context import Context, fill
from cxx.features import Feature
from cxx.sorts import Sorts
from machine import Frame
from scope import Code, braced


@dataclass(frozen=True)
class Holder:
    """Patterns of the holder $h, the $value and its type $T, and the definition's $name."""

    type: str
    put: str
    get: str
    clears: tuple[str, ...] = ()
    definition: str = ""
    takes: Sorts = sorts.OWNING
    can_copy: bool = True


HOLDERS = {
    Feature.CONTAINERS: [
        Holder(
            "std::vector<$T>", "$h.push_back($value)", "$h[0]", ("$h.clear()", "$h.pop_back()", "$h.erase($h.begin())")
        ),
        Holder("std::vector<$T>", "$h.emplace_back($value), $h.resize(9)", "$h.front()", ("$h.assign(1, {})",)),
        Holder("std::map<int, $T>", "$h[1] = $value", "$h.at(1)", ("$h.erase(1)", "$h[1] = {}")),
        Holder("std::optional<$T>", "$h = $value", "*$h", ("$h.reset()", "$h.emplace()")),
        Holder("std::pair<int, $T>", "$h = {1, $value}", "$h.second", ("$h.second = {}",)),
        Holder("std::tuple<int, $T>", "$h = std::make_tuple(1, $value)", "std::get<1>($h)", ("std::get<1>($h) = {}",)),
        Holder("std::function<$T()>", "$h = [x = $value] { return x; }", "$h()", ("$h = nullptr",)),
        Holder("std::unique_ptr<$T>", "$h = std::make_unique<$T>($value)", "*$h", ("$h.reset()",), can_copy=False),
    ],
    Feature.CLASS_TEMPLATES: [
        Holder(
            "$name<$T>", "$h.x = $value", "$h.x", ("$h.x = {}", "$h = {}"), "template <class T> struct $name { T x; };"
        ),
        Holder(
            "$name<$T>", "$h.x[1] = $value", "$h.x[1]", ("$h = {}",), "template <class T> struct $name { T x[2]; };"
        ),
        Holder(
            "$name<$T>",
            "$h.x = $value",
            "$h.x",
            ("$h.x = nil",),
            "template <class> struct $name;\ntemplate <class C> struct $name<C *> { C *x; };",
            sorts.CLASSES,
        ),
        Holder(
            "$name<$T>",
            "$h.x = $value",
            "$h.x",
            ("$h.x = {}",),
            "template <class T> struct $name { static T x; ~$name() { x = T(); } };\ntemplate <class T> T $name<T>::x;",
            can_copy=False,
        ),
    ],
    Feature.CONSTRUCTORS: [
        Holder("$name", "$h.x = $value", "$h.x", ("$h = $name()",), "struct $name { $T x{}; virtual ~$name() {} };"),
        Holder(
            "$name",
            "$h.x = $value",
            "$h.x",
            ("$h = {}",),
            "struct ${name}Base { $T x; };\nstruct $name : ${name}Base {};",
        ),
    ],
}


def in_pool(statement: str) -> str:
    return f"@autoreleasepool {{ {statement}; }}"


def held(context: Context) -> Code | None:
    offered = [each for feature, group in HOLDERS.items() if context.has(feature) for each in group]
    if not offered:
        return None
    random, machine, holder = context.random, context.machine, context.random.choice(offered)
    sort, mark, first, second = context.concrete_sort(holder.takes), *map(context.name, ["mark", "h", "h"])
    value, name = values.fresh(context, sort), context.defined(holder.definition, T=sort.name)

    def on(variable: str, pattern: str) -> str:
        return fill(pattern, h=variable, name=name, T=sort.name, value=value.text)

    lines, last = [on(first, holder.type + " $h{};"), in_pool(on(first, holder.put))], first
    if holder.can_copy and context.chance(0.6):
        source = random.choice([first, f"std::move({first})"])
        lines += [in_pool(f"{second} = {source}"), f"{first} = decltype({first})();"]
        lines[-2:-2], last = [f"decltype({first}) {second}{{}};"], second
    count = f"note_survivors({mark});"
    lines += [count, in_pool(f"show({on(last, holder.get)})")]
    clear = random.choice([*holder.clears, ""])
    lines += [f"{on(last, clear)};", count] if clear else []

    def run(frame: Frame) -> None:
        made = value.run(frame)
        machine.note("survivors", 1)
        sorts.show(machine, sort, made)
        for _ in range(1 + bool(clear)):
            machine.note("survivors", 0)

    return Code(braced(f"unsigned {mark} = nodes_made();", braced(*lines), count), run)


# Each declares $h, which then refers weakly to what $strong holds; and reads that back.
WATCHERS = [
    ("struct $name { __weak $T x; };", "$name $h{$strong};", "$h.x"),
    ("template <class T> struct $name { __weak T x; $name(T x) : x(x) {} };", "$name<$T> $h($strong);", "$h.x"),
    ("template <class T> struct $name { T x; };", "$name<__weak $T> $h{$strong};", "$h.x"),
    (
        "template <class T> auto $name(T x) { __weak T y = x; return [y] { return y; }; }",
        "auto $h = $name($strong);",
        "$h()",
    ),
    ("struct $name { __weak $T x; };", "$name ${h}_{$strong}, $h = std::move(${h}_);", "$h.x"),
    ("struct $name { __weak $T x; };", "std::vector<$name> $h(1, {$strong}); $h.resize(9);", "$h[0].x"),
    ("", "std::vector<__weak $T> $h{$strong};", "$h[0]"),
    ("", "__weak $T ${h}_ = $strong; auto $h = [=] { return ${h}_; };", "$h()"),
]


def watched(context: Context) -> Code:
    """A weak member is nil once the last owner lets go."""
    sort, (definition, declaration, get) = context.concrete_sort(sorts.OBJECTS), context.random.choice(WATCHERS)
    strong, value = context.name("strong"), values.fresh(context, sort)
    holes = {"name": context.defined(definition, T=sort.name), "T": sort.name, "h": context.name("h"), "strong": strong}
    look = in_pool(f"show({fill(get, **holes)})")

    def run(frame: Frame) -> None:
        for each in value.run(frame), None:
            sorts.show(context.machine, sort, each)

    lines = [f"__attribute__((objc_precise_lifetime)) {sort.name} {strong};", in_pool(f"{strong} = {value.text}")]
    return Code(braced(*lines, fill(declaration, **holes), look, f"{strong} = nil;", look), run)
