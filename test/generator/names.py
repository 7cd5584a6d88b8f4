"""Names that mean different things in different places: shadows, local types and macros.

The bodies of blocks and of @try move out of their function, and sends name types that the source does not. Neither may
change what a name means.
"""

import re
from collections.abc import Callable

import calls
import objects
import places
import statements
from features import Feature
from machine import SELF, UNSIGNED, Frame
from scope import CONSTANTS, Code, Kind, Scope, Type, Variable, braced, in_turn, scoped, spelling
from shapes import NUMBER

# Ivars, and names that a lowering might choose or rely on.
AWKWARD = "_count _peer peer count serial sibling result receiver element temp1 block sel_count objc_msgSend".split()
SIZES = {"char": 1, "short": 2, "float": 4}
MACROS = {"Limit": "Limit", "scaled(3)": "scaled(ignored)"}  # the head of a definition, by the constant that uses it


def for_local(scope: Scope, type_: Type) -> str:
    if scope.has(Feature.SHADOWS) and scope.chance(0.8):
        visible = [each.name for each in scope.variables if each.type is not Kind.VOID]
        candidates = [*visible, *visible, *scope.random.sample(AWKWARD, 2), *["self"] * 3 * (type_ is Kind.OBJECT)]
        if free := [name for name in candidates if name not in scope.siblings]:
            return scope.random.choice(free)
    return scope.name("v")


def uses(scope: Scope, name: str) -> list[Code]:
    """A statement that shows which variable the name means, if it means one that can be shown."""
    variable, machine = scope.find(name), scope.machine

    def count(frame: Frame) -> None:
        cell = frame[name]
        cell.value = (machine.note("note", cell.value) + 1) % UNSIGNED

    if variable and variable.type is Kind.OBJECT:
        return [Code(f"see({name});", lambda frame: machine.see(frame[name].value))]
    if variable and variable.type is NUMBER:
        read = scope.noting(Code(name, lambda frame: frame[name].value))
        return [Code(f"note({name}++);", count) if variable.is_writable else read]
    return []


def local_type(scope: Scope) -> tuple[Scope, Code] | None:
    """Hides a type, and then sends a message that has the hidden one in its signature."""
    signatures = [(each, spelling(type_)) for each in scope.selectors for type_ in (each.result, *each.parameters)]
    hideable = [(each, name) for each, name in signatures if re.fullmatch(r"Real|Wide|struct Pair|P\d+Record", name)]
    others = [(None, name) for name in ("Real", "Wide", "struct Pair", "Bound", "SEL", "BOOL")]
    selector, name = scope.random.choice(hideable) if hideable and scope.chance(0.7) else scope.random.choice(others)
    if name in scope.siblings:
        return None
    member, value = scope.random.choice(list(SIZES.items()))
    constant, text = f"sizeof({name})", f"typedef {member} {name};"
    if name == "struct Pair":
        text = f"struct Pair {{ {member} only; }};"
    elif name == "Bound":
        constant, value = name, scope.random.randrange(1000)
        text = scope.random.choice(["enum {{ Bound = {} }};", "const int Bound = {};"]).format(value)
    scope, code = scope.hiding(name).meaning(constant, value), Code(text, lambda frame: None)
    if selector and scope.chance(0.6):
        send = calls.message(scope.inner(), selector)
        is_number = not isinstance(selector.result, Kind)
        code = in_turn(code, scope.noting(send) if is_number else Code(f"(void){send.text};", send.run))
    return scope, code


def moved(scope: Scope, make: Callable[[Scope], Code]) -> Code:
    """Statements that run once, here, in a block or a @try."""
    if scope.chance(0.5):
        tried = make(scope.inner())
        return Code(f"@try {braced(tried.text)} @finally {{}}", tried.run)
    body = make(scope.block(Kind.VOID))
    return Code(f"^{braced(body.text)}();", lambda frame: scope.machine.call(body.run, calls.captured(frame)))


def enclosed(scope: Scope) -> Code:
    if scope.has(Feature.SHADOWS) and scope.chance(0.3):
        return statements.compound(scope)
    return moved(scope, lambda inner: statements.sequence(inner, statements.length(scope)))


def beside_self(scope: Scope) -> Code:
    """A bare ivar and super mean the method's receiver, whatever is named self here."""

    def make(inner: Scope) -> Code:
        ivar = places.own_ivar(inner)
        parts = [*([inner.noting(ivar.read())] if ivar else []), *uses(inner, "self")]
        inherited = [each for each in inner.selectors if not each.is_class_method]
        if inherited and inner.owner is not inner.program.classes[0]:
            send = calls.message(inner.inner(), inner.random.choice(inherited), to_super=True)
            parts.append(Code(f"(void){send.text};", send.run))
        elif inner.chance(0.5):
            parts.append(inner.noting(Code("super.serial", lambda frame: frame[SELF].value.serial)))
        return in_turn(*parts, statements.sequence(inner, inner.random.randrange(2)))

    return moved(scope, make) if scope.chance(0.4) else make(scope)


def other_self(scope: Scope) -> Code | None:
    if not scope.owner:
        return None
    inner, other = scope.inner(), objects.fresh(scope)
    hides = Code(f"Node *self = {other.text};", lambda frame: frame.update(self=scope.machine.cell(other.run(frame))))
    code = scoped(in_turn(hides, beside_self(inner.declaring(Variable("self", Kind.OBJECT)))))
    return Code(braced(code.text), code.run)


def external(scope: Scope) -> Code:
    """A local hides a global, and a block-scope extern brings the global back."""
    machine, initial = scope.machine, scope.random.randrange(1000)
    outer = scope.inner().declaring(Variable("level", NUMBER))
    inner = outer.inner().declaring(Variable("level", NUMBER, is_shared=True))
    local = Code(f"unsigned level = {initial};", lambda frame: frame.update(level=machine.cell(initial)))
    extern = Code("extern unsigned level;", lambda frame: frame.update(level=machine.level))
    used = moved(inner, lambda scope: in_turn(*uses(scope, "level"), statements.sequence(scope, scope.chance(0.3))))
    nested = scoped(in_turn(extern, used, *uses(inner, "level")))
    code = scoped(in_turn(local, Code(braced(nested.text), nested.run), *uses(outer, "level")))
    return Code(braced(code.text), code.run)


def strongified(scope: Scope) -> Code | None:
    """What @weakify(self) and @strongify(self) expand to."""
    outer = scope.find("self")
    if not (scope.uses_arc and outer and outer.is_receiver):
        return None
    weak = scope.name("weak")

    def make(inner: Scope) -> Code:
        rest = beside_self(inner.declaring(Variable("self", Kind.OBJECT, is_writable=False)))
        return Code(f"__strong __typeof__(self) self = {weak};\n{rest.text}", rest.run)

    body = moved(scope, make)
    return Code(braced(f"__weak __typeof__(self) {weak} = self;", body.text), body.run)


def directives(constant: str, value: int) -> str:
    head = MACROS[constant]
    undefine = f"#undef {head.partition('(')[0]}"
    return undefine if value == CONSTANTS[constant] else f"{undefine}\n#define {head} {value}"


def redefined(scope: Scope) -> Code:
    """A macro has another definition, or none, for a few statements."""
    constant = scope.random.choice(list(MACROS))
    before = scope.constants[constant]
    value = CONSTANTS[constant] if before != CONSTANTS[constant] and scope.chance(0.5) else scope.random.randint(10, 99)
    inner = scope.meaning(constant, value)
    body = enclosed(inner) if scope.chance(0.6) else statements.compound(inner)

    def run(frame: Frame) -> None:
        scope.machine.note("note", value)
        body.run(frame)

    return Code(braced(directives(constant, value), f"note({constant});", body.text, directives(constant, before)), run)


def with_late_macro(scope: Scope, function: str) -> str:
    """Makes a name that the function has used into a macro, just before its closing brace."""
    used = re.findall(r"\b(?:[vpx]\d+|note|see|trace|count|peer|Node|self|round|Limit|scaled|advance)\b", function)
    if not (used and scope.has(Feature.DIRECTIVES) and scope.chance(0.5)):
        return function
    name = scope.random.choice(used)
    return f"{function.removesuffix('}')}#define {name}{'(...)' * (f'{name}(' in function)} 1000\n}}\n#undef {name}"
