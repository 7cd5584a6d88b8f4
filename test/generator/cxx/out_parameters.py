"""Assignments through a parameter, and `__autoreleasing` variables."""

from cxx import sorts, values
from cxx.context import Context, fill
from machine import Frame
from scope import Code, braced

# Each assigns $value to $target. Clang infers no ownership for a dependent `C **`, so it is spelled out.
WRITERS = [
    ("template <class T> void $name(T *out, T x) { *out = x; }", "$name<$T>(&$target, $value);", sorts.ALL),
    ("template <class T> void $name(T &out, T x) { out = x; }", "$name($target, $value);", sorts.ALL),
    ("template <class P, class T> void $name(P out, T x) { *out = x; }", "$name(&$target, $value);", sorts.ALL),
    ("template <class C> void $name(C *__strong *out, C *x) { *out = x; }", "$name(&$target, $value);", sorts.CLASSES),
    (
        "template <class C> void $name(C *__autoreleasing *out, C *x) { *out = x; }",
        "$name<std::remove_pointer_t<$T>>(&$target, $value);",
        sorts.CLASSES,
    ),
    (
        "template <class T> void $name(T __autoreleasing *out, T x) { *out = x; }",
        "$name<$T>(&$target, $value);",
        sorts.OBJECTS,
    ),
    ("template <class T> void $name(Node **out, T x) { *out = x; }", "$name(&$target, $value);", (sorts.NODE,)),
    ("struct $name { $name(Node **out, Node *x) { *out = x; } };", "(void)$name(&$target, $value);", (sorts.NODE,)),
    ("", "[](Node **out, auto x) { *out = x; }(&$target, $value);", (sorts.NODE,)),
]


def written(context: Context) -> Code:
    definition, use, takes = context.random.choice(WRITERS)
    sort, target = context.some_sort(takes), context.name("out")
    value = values.value(context.inner(), sort)
    call = fill(use, name=context.defined(definition), T=sort.name, target=target, value=value.text)
    return Code(braced(f"{sort.name} {target}{{}};", call, f"show({target});"), context.showing(sort, value).run)


def peer_fetched(context: Context) -> Code:
    """A send's out-parameter is written back whatever the receiver's type depends on."""
    owner, target = values.value(context.inner(), context.some_sort(sorts.CLASSES)), context.name("out")
    lines = [f"Node *{target};", f"[({owner.text}) getPeer:&{target} throwing:nil];", f"see({target});"]
    return Code(braced(*lines), lambda frame: context.machine.see((node := owner.run(frame)) and node.peer))


def autoreleasing(context: Context) -> Code:
    """The pool owns what such a variable was given, also after the variable has gone."""
    sort, name, mark = context.concrete_sort(sorts.OBJECTS), context.name("v"), context.name("mark")
    value, count = values.fresh(context, sort), f"note_survivors({mark});"
    definition, use = context.random.choice(
        [
            ("", "{ __autoreleasing $T $v = $value; }"),
            ("", "{ __autoreleasing $T $v; $v = $value; $v = nil; }"),
            ("template <class T> void $name(T x) { __autoreleasing T y = x; }", "$name($value);"),
        ]
    )
    statement = fill(use, name=context.defined(definition), T=sort.name, v=name, value=value.text)

    def run(frame: Frame) -> None:
        value.run(frame)
        context.machine.note("survivors", 1)
        context.machine.note("survivors", 0)

    return Code(braced(f"unsigned {mark} = nodes_made();", f"@autoreleasepool {braced(statement, count)}", count), run)
