"""C++'s calls and operators, with effects in every operand. Where C++ leaves the order open, it is clang's."""

from dataclasses import dataclass
from functools import reduce

import operators
from cxx import numbers
from cxx.context import Context, fill
from machine import Frame, mix
from scope import Code, braced

SUM = "mix_list(3, a, b, c)"


@dataclass(frozen=True)
class Form:
    """Its value is $a, $b and $c, mixed. One that the use leaves out is a default argument that advances."""

    use: str
    definition: str = ""
    order: str = "abc"


def struct(*members: str) -> str:
    return f"struct $name {braced('unsigned n;', *members)};"


def binary(symbol: str, order: str = "abc") -> list[Form]:
    """The operator as a member and, where C++ allows it, as a function."""
    use, result = f"mix($name{{$a}} {symbol} $name{{$b}}, $c)", "{ return mix(n, other.n); }"
    member = Form(use, struct(f"unsigned operator{symbol}(const $name &other) {result}"), order)
    free = f"\nunsigned operator{symbol}($name left, $name right) {{ return mix(left.n, right.n); }}"
    return [member] if symbol == "=" else [member, Form(use, struct() + free, order)]


THREE = "unsigned a, unsigned b, unsigned c"
CONSTRUCTED = struct(f"$name({THREE}) : n({SUM}) {{}}")
WITH = struct("unsigned with(unsigned b, unsigned c) const { return mix_list(3, n, b, c); }")
CALLS = [
    Form("$name($a, $b, $c).n", CONSTRUCTED),
    Form("$name{$a, $b, $c}.n", CONSTRUCTED),
    Form("[&] { $name made($a, $b, $c); return made.n; }()", CONSTRUCTED),
    Form("[]($name *made) { unsigned n = made->n; delete made; return n; }(new $name($a, $b, $c))", CONSTRUCTED),
    Form(
        "$name($a).n",
        struct(f"$name({THREE}) : n({SUM}) {{}}", "$name(unsigned a) : $name(a, advance(), advance()) {}"),
    ),
    Form("$name($a).n", struct(f"$name(unsigned a, unsigned b = advance(), unsigned c = advance()) : n({SUM}) {{}}")),
    Form("$name(+$a, +$b, +$c).n", "template <class T> " + struct(f"$name(T a, T b, T c) : n({SUM}) {{}}")),
    Form("$name{$a}.with($b, $c)", WITH),
    Form("($name{$a}.*&$name::with)($b, $c)", WITH),
    Form("$name{$a}.with($b, $c)", struct("template <class T> T with(T b, T c) { return mix_list(3, n, b, c); }")),
    Form("$name{$a}($b, $c)", struct("unsigned operator()(unsigned b, unsigned c) { return mix_list(3, n, b, c); }")),
    Form("mix($name{$a}[($b)], $c)", struct("unsigned operator[](unsigned b) { return mix(n, b); }")),
    Form("$name($a, $b, $c)", f"template <class T> T $name(T a, T b, T c) {{ return {SUM}; }}"),
    Form("$name(+$a, +$b, +$c)", "template <class... Ts> unsigned $name(Ts &&...xs) { return mix_list(3, xs...); }"),
    Form("$name($a, $b)", f"unsigned $name(unsigned a, unsigned b, unsigned c = advance()) {{ return {SUM}; }}"),
    Form("$name($a)", f"template <class T> T $name(T a, T b = advance(), T c = advance()) {{ return {SUM}; }}"),
    Form(f"[](auto a, auto b, auto c) {{ return {SUM}; }}($a, $b, $c)"),
    Form(f"[a = $a, b = $b](unsigned c) {{ return {SUM}; }}($c)"),
    Form(f"^({THREE}) {{ return {SUM}; }}($a, $b, $c)"),
    Form("[](auto pair, unsigned c) { return mix_list(3, pair.first, pair.second, c); }(std::make_pair(+$a, +$b), $c)"),
]
OPERATORS = [
    *(form for symbol in ["+", "*", "<", "==", "<<", "&&", "->*"] for form in binary(symbol)),
    *(form for symbol in ["=", "+=", "<<="] for form in binary(symbol, "bac")),
]


def operand(context: Context) -> Code:
    cursor = Code("cursor", lambda frame: context.machine.cursor.value)
    return context.choose({operators.advance: 4, lambda _: cursor: 2, lambda _: numbers.number(context.inner()): 3})


def number(context: Context) -> Code:
    form = context.random.choice(CALLS if context.chance(0.7) else OPERATORS)
    operands = {hole: operand(context) if f"${hole}" in form.use else operators.advance(context) for hole in "abc"}

    def run(frame: Frame) -> int:
        found: dict[str, int] = {hole: operands[hole].run(frame) for hole in form.order}
        return reduce(mix, (found[hole] for hole in "abc"))

    texts = {hole: code.text for hole, code in operands.items()}
    return Code(fill(form.use, name=context.defined(form.definition), **texts), run)
