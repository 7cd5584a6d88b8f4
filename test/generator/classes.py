"""A program's classes, with their ivars, protocols, methods and categories."""

from dataclasses import replace

import calls
import names
from features import Feature
from machine import SELF, Class, Method, Value
from scope import Code, Kind, Program, Scope, Selector, Variable, spelling

# Each declarator, and how many bits of a number it keeps.
IVARS = {"unsigned char {}": 8, "unsigned short {}": 16, "unsigned long {}": 32, "unsigned {} : 5": 5}


def node_class() -> Class:
    getter = Method(lambda receiver, _: receiver.ivar("_count").value)
    setter = Method(lambda receiver, arguments: setattr(receiver.ivar("_count"), "value", arguments[0]))
    return Class("Node", None, {"count": getter, "setCount:": setter}, ivars={"_count": 32})


def parameters_of(selector: Selector) -> list[Variable]:
    return [Variable(f"p{index}", type_) for index, type_ in enumerate(selector.parameters)]


def heading(selector: Selector) -> str:
    parts = [f"({spelling(each.type)}){calls.declared_name(each)}" for each in parameters_of(selector)]
    return f"{'+' if selector.is_class_method else '-'} ({spelling(selector.result)}){selector.message(parts)}"


def define_method(program: Program, owner: Class, selector: Selector, uses_arc: bool) -> str:
    machine, parameters = program.machine, parameters_of(selector)
    earlier = tuple(program.selectors[: program.selectors.index(selector)])
    # What concerns self and ivars shows only in a method's statements.
    is_featured = not program.features.isdisjoint({Feature.SHADOWS, Feature.IVARS, Feature.MIXED})
    depths = [0, 1, 1, 2] if program.is_large else [1, 2] if Feature.SHADOWS in program.features else [0, 0, 1]
    scope = Scope(program, uses_arc, earlier, selector.result, program.random.choice(depths))
    if not selector.is_class_method:
        scope = replace(scope, owner=owner).declaring(Variable("self", Kind.OBJECT, False, is_receiver=True))
    else:
        scope = scope.hiding("self")
    tag = next(program.numbers)
    opening = Code(f'trace("method", {tag});', lambda frame: machine.note("method", tag))
    if scope.owner and owner is not program.classes[0] and scope.chance(0.6):
        entry, inherited = opening, calls.message(replace(scope, depth=1), selector, to_super=True)
        opening = Code(f"{entry.text}\n(void){inherited.text};", lambda frame: (entry.run(frame), inherited.run(frame)))
    body = calls.body(scope, parameters, opening, least=int(is_featured and scope.chance(0.7)))

    def function(receiver: Value, arguments: list[Value]) -> Value:
        frame = {each.name: machine.cell(value) for each, value in zip(parameters, arguments)}
        return machine.call(body.run, {**frame, **dict.fromkeys(["self", SELF], machine.cell(receiver))})

    owner.methods[selector.name] = Method(function)
    return names.with_late_macro(scope, f"{heading(selector)} {body.text}")


def override_getter(program: Program, owner: Class) -> str:
    def function(receiver: Value, arguments: list[Value]) -> Value:
        return program.machine.note("getter", calls.send(receiver, "count", arguments, owner.parent))

    owner.methods["count"] = Method(function)
    return '- (unsigned)count { return trace("getter", super.count); }'


def define_initialize(program: Program, owner: Class) -> str:
    tag = 2 * next(program.numbers)
    owner.initializer = lambda receiver: program.machine.note("initialize", tag + (receiver is owner))
    return f'+ (void)initialize {{ trace("initialize", {tag} + (self == [{owner.name} class])); }}'


def add_ivars(program: Program, owner: Class, stem: str) -> str:
    """Returns the braces that declare them."""
    if Feature.IVARS not in program.features:
        return ""
    forms = list(IVARS.items())
    if program.uses_arc and Feature.MIXED not in program.features:
        forms += [("Node *{}", 0)] * 3
    lines = []
    for form, bits in program.random.choices(forms, k=program.random.randint(0, 2)):
        name = f"_{stem}{next(program.numbers)}"
        owner.ivars[name] = bits
        lines.append(f"{form.format(name)};")
    return f" {{ {' '.join(lines)} }}" if lines else ""


def adoption(program: Program, owner: Class) -> str:
    if not program.protocols or program.random.random() < 0.5:
        return ""
    protocol = program.random.choice(program.protocols)
    owner.protocols.add(protocol)
    return f" <{protocol}>"


def declare_protocols(program: Program) -> None:
    if Feature.PROTOCOLS in program.features:
        first, second = program.protocols = [f"{program.prefix}Base", f"{program.prefix}Derived"]
        headings = [f"{heading(selector)};" for selector in program.selectors]
        program.declarations += [f"@protocol {first}", *["@optional"] * program.random.randrange(2), *headings, "@end"]
        program.declarations += [f"@protocol {second} <{first}>", "@end"]


def define_class(program: Program, owner: Class) -> None:
    assert owner.parent
    random, is_root, uses_arc = program.random, owner is program.classes[0], program.file_uses_arc()
    opening = f"@interface {owner.name} : {owner.parent.name}{adoption(program, owner)}"
    headings = [f"{heading(selector)};" for selector in program.selectors if is_root]
    program.declarations += [opening + add_ivars(program, owner, "ivar"), *headings, "@end"]
    private = add_ivars(program, owner, "own")
    own = [each for each in program.selectors if is_root or random.random() < (0.3 if program.is_large else 0.6)]
    methods = [define_method(program, owner, selector, uses_arc) for selector in own]
    if Feature.INHERITANCE in program.features and random.random() < 0.2:
        methods.append(override_getter(program, owner))
    if Feature.INITIALIZE in program.features and random.random() < 0.7:
        methods.append(define_initialize(program, owner))
    program.definitions[uses_arc] += [f"@implementation {owner.name}{private}", *methods, "@end"]


def define_category(program: Program) -> None:
    owner, uses_arc = program.random.choice(program.classes), program.file_uses_arc()
    # The category may be in the other file, which cannot see the ivars of the @implementation.
    owner.ivars = {name: bits for name, bits in owner.ivars.items() if "own" not in name}
    program.declarations += [f"@interface {owner.name} (Later){adoption(program, owner)}", "@end"]
    method = define_method(program, owner, program.random.choice(program.selectors), uses_arc)
    program.definitions[uses_arc] += [f"@implementation {owner.name} (Later)", method, "@end"]


def define_classes(program: Program) -> None:
    declare_protocols(program)
    for owner in program.classes:
        define_class(program, owner)
    if not program.features.isdisjoint({Feature.INHERITANCE, Feature.PROTOCOLS}) and program.random.random() < 0.4:
        define_category(program)
