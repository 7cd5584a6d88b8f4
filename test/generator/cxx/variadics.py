"""Parameter packs, and objects that pass through the `...` of a C function or a method."""

from functools import reduce

from cxx import sorts, values
from cxx.context import Context, actual, fill
from machine import Frame, mix
from scope import Code

PACKS = ["Ts... xs", "const Ts &...xs", "Ts &&...xs"]
# Each shows its arguments in order, and mixes what that returns.
FOLDS = [
    "unsigned sum = 0; ((sum = mix(sum, show(xs))), ...); return sum;",
    "return mix_list(sizeof...(xs), show(xs)...);",
    "unsigned sum = 0, each[] = {show(xs)...}; for (unsigned n : each) sum = mix(sum, n); return sum;",
    "return [=] { return mix_list(sizeof...(Ts), show(xs)...); }();",
    "return [](auto &&...ys) { return mix_list(sizeof...(ys), show(ys)...); }(xs...);",
    "std::tuple<std::decay_t<Ts>...> all(xs...);\n"
    "  return std::apply([](auto... ys) { return mix_list(sizeof...(ys), show(ys)...); }, all);",
]
LISTS = ["see_list($count, $objects)", "[Node seeList:$count, $objects]"]


def with_pack(context: Context, body: str) -> str:
    pattern = "template <class... Ts> unsigned $name($pack) {\n  $body\n}"
    return context.defined(pattern, pack=context.random.choice(PACKS), body=body)


def folded(context: Context) -> Code:
    chosen = [context.some_sort() for _ in range(context.random.randint(1, 3))]
    arguments = [values.value(context.inner(), sort) for sort in chosen]

    def run(frame: Frame) -> int:
        passed = [each.run(frame) for each in arguments]
        return reduce(
            mix, [sorts.show(context.machine, actual(sort, frame), each) for sort, each in zip(chosen, passed)]
        )

    name = with_pack(context, context.random.choice(FOLDS))
    return Code(f"{name}({', '.join(each.text for each in arguments)})", run)


def listed(context: Context) -> Code:
    count, form = context.random.randint(1, 3), context.random.choice(LISTS)
    arguments = [values.value(context.inner(), context.some_sort(sorts.OBJECTS)) for _ in range(count)]
    objects = ", ".join(each.text for each in arguments)

    def run(frame: Frame) -> int:
        return len([context.machine.see(node) for node in [each.run(frame) for each in arguments]])

    if context.chance(0.5):
        return Code(fill(form, count=str(count), objects=objects), run)
    # A send cannot expand a pack.
    body = context.random.choice(
        ["return see_list(sizeof...(xs), xs...);", "return (0u + ... + [Node seeList:1, xs]);"]
    )
    return Code(f"{with_pack(context, body)}({objects})", run)


def number(context: Context) -> Code:
    return folded(context) if context.chance(0.5) else listed(context)
