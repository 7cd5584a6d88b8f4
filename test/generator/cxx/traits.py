"""Questions about a type, and the ways in which a template acts on the answer."""

from cxx import sorts, statements
from cxx.context import Context, actual, fill
from cxx.sorts import Sorts
from scope import Code

# Each is true of these sorts and no others.
TRAITS: dict[str, Sorts] = {
    "std::is_pointer_v<$T>": sorts.OBJECTS,
    "std::is_class_v<$T>": (sorts.HELD, sorts.SPAN),
    "std::is_arithmetic_v<$T>": sorts.NUMBERS,
    "std::is_same_v<$T, Node *>": (sorts.NODE,),
    "std::is_same_v<$T, id>": (sorts.ID,),
    "std::is_same_v<$T, Step>": (sorts.STEP,),
    "std::is_same_v<std::remove_pointer_t<$T>, Leaf>": (sorts.LEAF,),
    "!std::is_same_v<std::remove_pointer_t<$T>, $T>": sorts.OBJECTS,
    "std::is_convertible_v<$T, id>": sorts.RETAINABLE,
    "std::is_convertible_v<$T, Node *>": sorts.OBJECTS,
}
# Each use is 1 if $trait holds of T, and otherwise 0.
QUESTIONS = [
    ("", "(unsigned)$answer"),
    ("template <class T> constexpr unsigned $name = $trait;", "$name<$T>"),
    (
        "template <class T> std::enable_if_t<$trait, unsigned> $name() { return 1; }\n"
        "template <class T> std::enable_if_t<!$trait, unsigned> $name() { return 0; }",
        "$name<$T>()",
    ),
    (
        "template <class T, class = void> struct $name { enum : unsigned { value }; };\n"
        "template <class T> struct $name<T, std::enable_if_t<$trait>> { enum : unsigned { value = 1 }; };",
        "(unsigned)$name<$T>::value",
    ),
]
# Each use is 1 for these sorts, by matching the type against a pattern.
MATCHES = [
    (
        "template <class T> struct $name : std::false_type {};\n"
        "template <class C> struct $name<C *> : std::true_type {};",
        "(unsigned)$name<$T>::value",
        sorts.OBJECTS,
    ),
    (
        "template <class T> struct $name : std::false_type {};\ntemplate <> struct $name<Leaf *> : std::true_type {};",
        "(unsigned)$name<$T>::value",
        (sorts.LEAF,),
    ),
    (
        "template <class T> struct $name : std::false_type {};\n"
        "template <class R, class... As> struct $name<R (^)(As...)> : std::true_type {};",
        "(unsigned)$name<$T>::value",
        (sorts.STEP,),
    ),
    (
        "template <class T> unsigned $name(T) { return 0; }\ntemplate <class C> unsigned $name(C *) { return 1; }",
        "$name(($T){})",
        sorts.OBJECTS,
    ),
]


def some_trait(context: Context) -> str:
    """One that is true of some sort that the program may have."""
    return context.random.choice([trait for trait, holders in TRAITS.items() if context.offered(holders)])


def number(context: Context) -> Code:
    sort, trait = context.some_sort(), some_trait(context)
    if context.chance(0.4):
        definition, use, holders = context.random.choice(MATCHES)
    else:
        (definition, use), holders = context.random.choice(QUESTIONS), TRAITS[trait]
    name = context.defined(definition, trait=fill(trait, T="T"))
    text = fill(use, name=name, T=sort.name, answer=fill(trait, T=sort.name))
    return Code(text, lambda frame: int(actual(sort, frame) in holders))


def branch(context: Context) -> Code | None:
    """Each side may use what only its own sorts allow."""
    if not context.parameters:
        return None
    sort, trait = context.random.choice(list(context.parameters)), some_trait(context)
    taken = tuple(each for each in context.candidates(sort) if each in TRAITS[trait])
    others = tuple(each for each in context.candidates(sort) if each not in taken)
    yes, no = (statements.compound(context.binding(sort, side or context.candidates(sort))) for side in (taken, others))
    text = f"if constexpr ({fill(trait, T=sort.name)}) {yes.text} else {no.text}"
    return Code(text, lambda frame: (yes if actual(sort, frame) in taken else no).run(frame))
