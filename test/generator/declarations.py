"""Local variables."""

import calls
import names
from features import Feature
from machine import SELF, Cell, Frame
from scope import Code, Kind, Scope, Type, Variable, in_turn, spelling
from shapes import NUMBER

Declared = tuple[Scope, Code]  # the scope that follows a declaration, and the declaration


def borrowed(scope: Scope) -> Code:
    """An object straight from a global or an ivar. A variable must own it when that lets go."""
    code = Code("storedNode", lambda frame: scope.machine.stored)
    if scope.owner and not scope.find("_peer") and scope.chance(0.5):
        code = Code("_peer", lambda frame: frame[SELF].value.peer)
    if scope.has(Feature.MIXED) and not scope.uses_arc:
        return Code(f"[[{code.text} retain] autorelease]", code.run)
    return code


def to_keep(scope: Scope, variable: Variable) -> Code:
    if variable.type is not Kind.OBJECT:
        return calls.value(scope, variable.type)
    code = borrowed(scope) if scope.chance(0.25) else calls.value(scope, variable.type)
    if variable.is_shared and scope.has(Feature.MIXED) and not scope.uses_arc:
        # The variable retains nothing, and may outlast the pool that is open now.
        return Code(f"own([{code.text} retain])", lambda frame: scope.machine.own(code.run(frame)))
    return code


def local(scope: Scope) -> Declared:
    types: list[Type] = [NUMBER, Kind.OBJECT, *[Kind.BLOCK] * (scope.depth > 0 and scope.has(Feature.BLOCKS))]
    type_ = scope.random.choice(types)
    is_shared = type_ is not Kind.BLOCK and scope.chance(0.5 if scope.has(Feature.BLOCKS) else 0.1)
    is_const = not is_shared and scope.chance(0.3 if scope.has(Feature.TEMPORARIES) else 0.05)
    outer = scope
    declarators: list[tuple[str, Code]] = []
    for _ in range(1 + (scope.has(Feature.TEMPORARIES) and scope.chance(0.4))):
        variable = Variable(names.for_local(scope, type_), type_, is_writable=not is_const, is_shared=is_shared)
        # A name is in scope in its own initializer, where it has no value yet.
        declarators.append((variable.name, to_keep(scope.hiding(variable.name), variable)))
        scope = scope.declaring(variable)

    def run(frame: Frame) -> None:
        for name, initial in declarators:
            frame[name] = scope.machine.cell(initial.run(frame), is_shared)

    const = "const " * is_const
    base, before = ("Node", f"*{const}") if type_ is Kind.OBJECT else (const + spelling(type_), "")
    listed = ", ".join(f"{before}{name} = {initial.text}" for name, initial in declarators)
    code, name = Code(f"{'__block ' * is_shared}{base} {listed};", run), declarators[0][0]
    if outer.find(name) and scope.chance(0.6):
        code = in_turn(*names.uses(outer, name), code, *names.uses(scope, name))
    return scope, code


def static(scope: Scope) -> Declared:
    name, initial = names.for_local(scope, NUMBER), scope.random.randrange(1000)
    cell = Cell(initial, is_shared=True)
    code = Code(f"static unsigned {name} = {initial};", lambda frame: frame.update({name: cell}))
    return scope.declaring(Variable(name, NUMBER, is_shared=True)), code


def declaration(scope: Scope) -> Declared:
    return scope.choose({local: 8, static: scope.has(Feature.SHADOWS), names.local_type: 16 * scope.has(Feature.TYPES)})
