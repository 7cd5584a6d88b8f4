"""C++'s ways to keep an object while its last other owner is dropped. owners.py makes the loans."""

import owners
from cxx.context import Context, fill
from owners import Loan, Reach
from scope import Code

# Each takes $lent, runs $drop, and then sees the object. These have the drop beside the loan.
LOCAL = [
    "auto $k = $lent;\n$drop;\nsee($k);",
    "auto *$k{$lent};\n$drop;\nsee($k);",
    "Held $k{$lent};\n$drop;\nsee($k.node);",
    "auto $k = [x = (Node *)$lent] { see(x); };\n$drop;\n$k();",
    "auto $k = std::make_pair(1, (Node *)$lent);\n$drop;\nsee($k.second);",
    "auto [$k] = Held{$lent};\n$drop;\nsee($k);",
    "const Held &$k = Held{$lent};\n$drop;\nsee($k.node);",
    "std::vector<Node *> $k{$lent};\n$drop;\nsee($k[0]);",
]
# These have it in a definition.
DEFINED = [
    ("template <class T> void $name(T x) { $drop; see(x); }", "$name((Node *)$lent);"),
    ("template <class C> void $name(C *x) { $drop; see(x); }", "$name((Node *)$lent);"),
    ("template <class... Ts> void $name(Ts... xs) { $drop; (see(xs), ...); }", "$name((Node *)$lent);"),
    ("template <class T> void $name(const T &x) { auto y = x; $drop; see(y); }", "$name((Node *)$lent);"),
    ("static auto $name = [](auto x) { $drop; see(x); };", "$name((Node *)$lent);"),
    ("struct $name { void operator<<(Node *x) { $drop; see(x); } };", "$name() << $lent;"),
    ("struct $name { $name(Node *x) { $drop; see(x); } };", "$name $k($lent);"),
    ("struct $name { unsigned n; Node *x; $name(Node *x) : n($drop), x(x) {} };", "see($name($lent).x);"),
    ("struct $name { unsigned n = $drop, m; $name(Node *x) : m(see(x)) {} };", "$name $k($lent);"),
    ("struct $name { Node *x; ~$name() { $drop; see(x); } };", "$name $k{$lent};"),
    ("struct $name { $name(unsigned) {} $name(Node *x) : $name($drop) { see(x); } };", "$name $k($lent);"),
    (
        "struct ${name}Base { ${name}Base() { $drop; } };\n"
        "struct $name : ${name}Base { Node *x; $name(Node *x) : x(x) {} };",
        "see($name($lent).x);",
    ),
    (
        "struct ${name}Base { ${name}Base() { $drop; } };\n"
        "template <class T> struct $name : virtual ${name}Base { $name(T x) { see(x); } };",
        "$name<Node *> $k($lent);",
    ),
]


def keeper(context: Context, lent: Loan) -> str:
    is_defined = lent.reach is Reach.ANYWHERE and context.chance(0.7)
    definition, use = context.random.choice(DEFINED) if is_defined else ("", context.random.choice(LOCAL))
    name = context.defined(definition, drop=lent.drop)
    return fill(use, name=name, k=context.name("keeper"), lent=lent.text, drop=lent.drop)


def last_owner_dropped(context: Context) -> Code | None:
    return owners.last_owner_dropped(context, lambda _, lent: keeper(context, lent))
