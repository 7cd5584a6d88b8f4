"""Lambdas and blocks whose bodies are generated, with each form of capture."""

import re

from cxx import statements
from cxx.context import Context, fill
from cxx.features import Feature
from machine import Frame
from scope import Code, braced

HOLDERS = ["auto $name = $made;", "auto $name = $made;", "void (^$name)() = $made;"]


def captures(context: Context, body: str, by_reference: bool) -> str:
    """A member cannot be named in a capture list, but an initializer can read it."""
    used = [each.name for each in context.values if re.search(rf"\b{each.name}\b", body)]
    default = "&" if by_reference else "="
    if context.chance(0.4):
        return default
    forms = ["&{0} = {0}"] if by_reference else ["{0} = {0}"]
    locals_ = {each.name for each in context.values if each.is_writable}
    listed = [
        context.random.choice(forms + ["&" * by_reference + "{0}"] * 2 * (name in locals_)).format(name)
        for name in used
    ]
    return ", ".join(listed)


def closure(context: Context) -> Code:
    """A variable may change between the capture and the call, which shows whether it was copied."""
    kind, name = context.random.choice(["reference", "copy", "mutable", "block"]), context.name("f")
    body = statements.compound(
        context.closure(may_write=kind in ("reference", "mutable") and not context.is_in_closure)
    )
    change = None if context.is_in_closure else statements.assignment(context.inner())
    calls = 1 + (kind == "mutable")

    def run(frame: Frame) -> None:
        copies = {key: context.machine.cell(cell.value) for key, cell in frame.items()}
        captured = frame if kind == "reference" else copies
        if change:
            change.run(frame)
        for _ in range(calls):
            body.run(captured)

    if kind == "block":
        made = f"^{body.text}"
    else:
        made = f"[{captures(context, body.text, kind == 'reference')}]{'() mutable' * (kind == 'mutable')} {body.text}"
    holders = ["auto $name = $made;"] if kind == "mutable" else HOLDERS
    holder = context.random.choice(holders + ["std::function<void()> $name = $made;"] * context.has(Feature.CONTAINERS))
    return Code(braced(fill(holder, name=name, made=made), change.text if change else "", *[f"{name}();"] * calls), run)
