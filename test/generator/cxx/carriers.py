"""Constructs that take a value and give it back. None moves from its operand, and each evaluates it once."""

from dataclasses import dataclass

from cxx import sorts, values
from cxx.context import Context, fill
from cxx.features import Feature
from cxx.sorts import Sort, Sorts
from scope import Code


@dataclass(frozen=True)
class Carrier:
    use: str  # a pattern of $value or $deduced, of its type $T, and of the definition's $name
    definition: str = ""
    takes: Sorts = sorts.ALL


CARRIERS = {
    Feature.FUNCTION_TEMPLATES: [
        Carrier("$name($value)", "template <class T> T $name(T x) { return x; }"),
        Carrier("$name<$T>($value)", "template <class T> auto $name(const T &x) { T copy = x; return copy; }"),
        Carrier("$name($value)", "template <class T> T &&$name(T &&x) { return std::forward<T>(x); }"),
        Carrier("$name($value)", "template <class T> decltype(auto) $name(T &&x) { return std::forward<T>(x); }"),
        Carrier("$name($value)", "template <class T> T $name(T x) { T y{}; std::swap(x, y); return y; }"),
        Carrier("$name($value)", "template <class T> T $name(T x, T y = T()) { y = std::move(x); return y; }"),
        Carrier("$name($value)", "template <class T> T $name(T x) { T both[2] = {T(), x}; return both[1]; }"),
        Carrier("$name($value)", "template <class C> C *$name(C *x) { C *y = x; x = nil; return y; }", sorts.CLASSES),
    ],
    Feature.CLASS_TEMPLATES: [
        Carrier("$name<$T>{$value}.x", "template <class T> struct $name { T x; };"),
        Carrier(
            "$name{1, $deduced}.x",
            "template <class T> struct $name { int n; T x; };\ntemplate <class T> $name(int, T) -> $name<T>;",
        ),
        Carrier(
            "$name($deduced).get()",
            "template <class T> class $name { T x; public: $name(T x) : x(x) {} const T &get() const { return x; } };",
        ),
        Carrier(
            "$name<$T>{$value}.x",
            "template <class C> struct $name;\ntemplate <class C> struct $name<C *> { C *x; };",
            sorts.CLASSES,
        ),
        Carrier(
            "$name<$T>::pass($value)",
            "template <class T> struct $name {\n  static inline T slot;\n"
            "  static T pass(T x) { slot = x; return std::exchange(slot, T()); }\n};",
        ),
        Carrier(
            "[]($T x) { return x; }($name<$T>($value))",
            "template <class T> struct $name { T x; $name(const T &x) : x(x) {} operator T() const { return x; } };",
        ),
    ],
    Feature.VARIADICS: [
        Carrier("$name(1, 2.0, $value)", "template <class... Ts> auto $name(Ts... xs) { return (xs, ...); }"),
        Carrier("$name($value, 1, nil)", "template <class T, class... Ts> T $name(T x, Ts &&...) { return x; }"),
        Carrier(
            "$name<$T>($value)",
            "template <class T, class... Ts> T $name(Ts &&...xs) { return T(std::forward<Ts>(xs)...); }",
        ),
    ],
    Feature.CASTS: [
        Carrier("static_cast<$T>($value)"),
        Carrier("(($T)$value)"),
        Carrier("(($T)(id)$value)", takes=sorts.RETAINABLE),
        Carrier("static_cast<$T>(static_cast<id>($value))", takes=sorts.OBJECTS),
        Carrier("$name($value)", "template <class T> T $name(T x) { id any = x; T y = any; return y; }", sorts.OBJECTS),
        Carrier(
            "$name($value)",
            "template <class T> T $name(const T &x) { void *raw = (__bridge void *)x; return (__bridge T)raw; }",
            sorts.RETAINABLE,
        ),
        Carrier("((__bridge_transfer $T)(__bridge_retained void *)$value)", takes=sorts.OBJECTS),
    ],
    Feature.DEPENDENT: [
        Carrier("$name($value)", "template <class T> T $name(T x) { return ^{ return x; }(); }"),
        Carrier("$name($value)", "template <class T> T $name(T x) { return ^(T y) { return y; }(x); }"),
        Carrier("$name($value)", "template <class T> T $name(T x) { __block T y{}; ^{ y = x; }(); return y; }"),
        Carrier("$name($value)()", "template <class T> auto $name(T x) { T (^get)() = ^T { return x; }; return get; }"),
    ],
    Feature.CONTAINERS: [
        Carrier("std::vector<$T>(1, $value).back()"),
        Carrier("std::optional<$T>($value).value()"),
        Carrier("std::make_pair(1, $value).second"),
        Carrier("std::get<1>(std::make_tuple(1, $value))"),
        Carrier("(*std::make_unique<$T>($value))"),
        Carrier("std::array<$T, 1>{$value}[0]"),
    ],
    Feature.LAMBDAS: [
        Carrier("[&] { return $value; }()"),
        Carrier("[]($T x) { return x; }($value)"),
        Carrier("[](auto x) { return x; }($value)"),
        Carrier("[](auto &&x) -> decltype(auto) { return std::forward<decltype(x)>(x); }($value)"),
        Carrier("[x = $value] { return x; }()"),
        Carrier("[x = $value]() mutable { return std::move(x); }()"),
        Carrier("[](auto x) { return [x] { return x; }; }($value)()"),
        Carrier("(+[]($T x) -> $T { return x; })($value)"),
    ],
}


def carried(context: Context, sort: Sort) -> Code | None:
    offered = [each for feature, group in CARRIERS.items() if context.has(feature) for each in group]
    fitting = [each for each in offered if context.is_among(sort, each.takes)]
    if not fitting:
        return None
    carrier, inner = context.random.choice(fitting), values.value(context.inner(), sort)
    holes = {"T": sort.name, "value": inner.text, "deduced": values.deducible(sort, inner)}
    return Code(fill(carrier.use, name=context.defined(carrier.definition), **holes), inner.run)
