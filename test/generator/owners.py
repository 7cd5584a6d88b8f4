"""An object loses its last owner while something else must keep it alive.

A *loan* sets up an object with one owner, and gives an expression that reads it without retaining and one that drops
the owner. A *keeper* takes the object as ARC promises to, drops the owner, and then sees the object. Nothing touches
the loan after the drop, so the program is valid even where that frees `self` or the block that is running.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from textwrap import indent

from features import Feature
from machine import Frame
from scope import Code, Scope, braced


class Reach(IntEnum):
    """Where a drop can be written."""

    HERE = 0
    BLOCKS = 1
    ANYWHERE = 2


@dataclass(frozen=True)
class Loan:
    setting: str  # statements, with KEEPER where the keeper goes
    text: str
    drop: str  # its value is 0
    reach: Reach
    is_captured_strongly: bool = False
    clears: str = ""  # the machine's global that is left nil
    objects: int = 1  # how many it makes; the last is the one on loan
    method: str = ""  # the method that the keeper is the body of, if it is not in the setting


def define_method(scope: Scope, heading: str, body: str) -> None:
    category = f"Node ({scope.global_name('Owners')})"
    text = f"@interface {category}\n{heading};\n@end\n@implementation {category}\n{heading} {braced(body)}\n@end"
    scope.program.definitions[True].append(text)


def loan(scope: Scope, new: str) -> Loan:
    name, item, method = scope.name("lender"), scope.name("item"), scope.global_name("visit")
    drop = scope.random.choice(["drop_stored()", "[Node dropStored]", "(storedNode = nil, 0u)"])
    drop_kept = scope.random.choice(["drop_kept()", "(keptStep = nil, 0u)"])
    stored, linked = f"store({new});\n", f"Node *{name} = {new};\n{name}.peer = {new};\n"
    kept = f"Node *{name} = {new};\nkeep(^unsigned(unsigned {item}) {braced('KEEPER', f'return {item};')});"
    unowning = scope.random.choice(["__weak", "__unsafe_unretained"])
    anywhere, blocks, here = Reach.ANYWHERE, Reach.BLOCKS, Reach.HERE
    loans = {
        Loan(stored + "KEEPER", "storedNode", drop, anywhere, clears="stored"): 2,
        Loan(stored + "KEEPER", "peek()", drop, anywhere, clears="stored"): 1,
        Loan(f"{stored}{unowning} Node *{name} = storedNode;\nKEEPER", name, drop, anywhere, clears="stored"): 1,
        Loan(f"{stored}[storedNode {method}];", "self", drop, anywhere, True, "stored", method=method): 4,
        Loan(f"{braced(kept)}\nkeptStep(0);", name, drop_kept, anywhere, True, "kept"): 4,
        Loan(f"{braced('__block ' + kept)}\nkeptStep(0);", name, drop_kept, anywhere, False, "kept"): 1,
        Loan(f"Node *{name} = {new};\nKEEPER", name, f"({name} = nil, 0u)", here, True): 1,
        Loan(f"__block Node *{name} = {new};\nKEEPER", name, f"({name} = nil, 0u)", blocks): 1,
        Loan(f"Box {name} = {{0, {new}}};\nKEEPER", f"{name}.node", f"({name}.node = nil, 0u)", here): 1,
        Loan(linked + "KEEPER", f"{name}->_peer", f"drop_peer({name})", blocks, objects=2): 1,
        Loan(f"{linked}for (Node *{item} in {name}) KEEPER", item, f"drop_peer({name})", blocks, True, objects=2): 3,
    }
    return scope.random.choices(list(loans), list(loans.values()))[0]


def nested(scope: Scope, statement: str, reach: Reach, probability: float) -> str:
    """The statement, inside constructs that run it once."""
    while scope.chance(probability):
        turn = scope.name("i")
        forms = [
            f"for (unsigned {turn} = 0; {turn} < 1; {turn}++) {{}}",
            "do {} while (0);",
            "@try {} @finally {{}}",
            "@try {{}} @finally {}",
            "@synchronized ([Node class]) {}",
            "@autoreleasepool {}",
            *["^{}();"] * 2 * (reach >= Reach.BLOCKS),
        ]
        statement = scope.random.choice(forms).format(braced(statement))
        probability /= 2
    return statement


def keeper(scope: Scope, lent: Loan) -> str:
    name, text = scope.name("keeper"), lent.text
    dropping = scope.random.choice(["(void){};", "(void){};", "if ({}) {{}}", "while ({}) {{}}", "mix(1, {});"])
    drop = nested(scope, dropping.format(lent.drop), lent.reach, 0.4)
    rest = f"{drop}\nsee({name});"
    forms = {
        f"Node *{name} = {text};\n{rest}": 6,
        f"Node *const {name} = {text};\n{rest}": 1,
        f"id {name};\n{name} = {text};\n{rest}": 1,
        f"__block Node *{name} = {text};\n{rest}": 1,
        f"Node *{name}_ = {text}, *{name} = {name}_;\n{name}_ = nil;\n{rest}": 1,
        f"Node *{name} = nodes_made() ? {text} : nil;\n{rest}": 1,
        f"Box {name} = {{0, {text}}};\n{drop}\nsee({name}.node);": 1,
        f"Node *{name}[] = {{{text}}};\n{drop}\nsee({name}[0]);": 1,
        f"@synchronized ({text}) {braced(drop, 'see_newest();')}": 5,
        f"for (Node *{name} in {text}) {braced(drop, 'see_newest();')}": 1,
    }
    if lent.is_captured_strongly:
        forms[f"Step {name} = ^(unsigned {name}_) {{ return see({text}); }};\n{drop}\n{name}(0);"] = 3
    # An assignment would be unsequenced with the read beside it.
    if " = " not in lent.drop:
        forms[f"see_after(hold({text}), {lent.drop});"] = 1
        forms[f"[[{text} self] seeAfter:{lent.drop}];"] = 1
    if lent.reach >= Reach.BLOCKS:
        forms[f"^(Node *{name}) {braced(rest)}({text});"] = 2
        forms[f"see(^Node *{{ @try {{ return {text}; }} @finally {braced(drop)} }}());"] = 1
    if lent.reach is Reach.ANYWHERE and scope.chance(0.15):
        return parameter_keeper(scope, name, rest, text)
    return scope.random.choices(list(forms), list(forms.values()))[0]


def parameter_keeper(scope: Scope, name: str, body: str, argument: str) -> str:
    callee = scope.global_name("take")
    if scope.chance(0.5):
        define_method(scope, f"+ (void){callee}:(Node *){name}", body)
        return f"[Node {callee}:{argument}];"
    scope.program.definitions[True].append(f"static void {callee}(Node *{name}) {braced(body)}")
    return f"{callee}({argument});"


def last_owner_dropped(scope: Scope, keep: Callable[[Scope, Loan], str] = keeper) -> Code | None:
    if not scope.uses_arc:
        return None
    machine, isa = scope.machine, scope.random.choice(scope.program.classes)
    lent = loan(scope, f"[{isa.name} new]")
    kept = braced(nested(scope, keep(scope, lent), lent.reach, 0.25))
    if lent.method:
        define_method(scope, f"- (void){lent.method}", kept)

    def run(frame: Frame) -> None:
        machine.see([machine.create(isa) for _ in range(lent.objects)][-1])
        if lent.clears:
            setattr(machine, lent.clears, None)

    text = re.sub(r"(?m)^( *)(.*)KEEPER", lambda line: indent(line[2] + kept, line[1]), lent.setting)
    return Code(braced(text), run)


def relayed(scope: Scope) -> Code | None:
    """A result that passes through code without ARC belongs to the pool, also when that code is inlined."""
    if not (scope.uses_arc and scope.has(Feature.MIXED)):
        return None
    program, isa = scope.program, scope.random.choice(scope.program.classes)
    make, relay, name = scope.global_name("make"), scope.global_name("relay"), scope.name("v")
    program.declarations.append(f"Node *{make}(void), *{relay}(void);")
    program.definitions[True].append(f"Node *{make}(void) {{ return [{isa.name} new]; }}")
    program.definitions[False].append(f"Node *{relay}Last;\nNode *{relay}(void) {{ return {relay}Last = {make}(); }}")

    def run(frame: Frame) -> None:
        made = scope.machine.create(isa)
        scope.machine.see(made)
        scope.machine.see(made)

    return Code(f"{{ Node *{name} = {relay}(); see({name}); }}\nsee_newest();", run)
