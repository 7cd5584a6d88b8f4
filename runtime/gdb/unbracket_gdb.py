"""Teaches gdb about Objective-C that unbracket has lowered: objects, shared variables, `po` and `$ivar`.

Objects are read from memory, with no call into the program, so that core files work too.
"""

import importlib
from collections.abc import Iterator
from typing import Any, Optional

gdb: Any = importlib.import_module("gdb")
Value = Any

# Offsets into struct ub_class and struct ub_ivar of unbracket/abi/metadata.h, which a program's debug information
# need not describe.
CLASS_SUPERCLASS, CLASS_NAME, CLASS_FLAGS, CLASS_IVARS_OFFSET, CLASS_IVARS = 8, 64, 72, 80, 104
IVAR_NAME, IVAR_TYPE, IVAR_OFFSET, IVAR_SIZE = 0, 8, 16, 40
CLASS_META = 1

# A variable that is not set yet can point to anything, a cycle included.
DEEPEST_HIERARCHY = 256

ENCODED_TYPES = {
    "c": "signed char", "C": "unsigned char", "s": "short", "S": "unsigned short", "i": "int", "I": "unsigned int",
    "l": "int", "L": "unsigned int", "q": "long", "Q": "unsigned long", "f": "float", "d": "double",
    "D": "long double", "B": "unsigned char", "*": "char *", ":": "char *", "@": "void *", "#": "void *", "^": "void *",
}  # fmt: skip


def read(type_name: str, address: int) -> Value:
    return gdb.parse_and_eval(f"*({type_name} *){address}")


def word(address: int) -> int:
    return int(read("unsigned long", address))


def text(address: int) -> str:
    return str(read("char *", address).string("utf-8", "replace"))


def class_name(cls: int) -> str:
    return text(cls + CLASS_NAME)


def ancestry(cls: int) -> list[int]:
    """The class and its superclasses, root first."""
    classes: list[int] = []
    while cls and len(classes) < DEEPEST_HIERARCHY:
        classes.insert(0, cls)
        cls = word(cls + CLASS_SUPERCLASS)
    return classes


def described_ivars(cls: int, instance: int) -> Optional[Value]:
    """The struct of a class's own ivars, if the class was compiled with -g."""
    try:
        struct = gdb.lookup_type(f"struct {class_name(cls)}_ivars")
    except gdb.error:
        return None
    return gdb.Value(instance + word(word(cls + CLASS_IVARS_OFFSET))).cast(struct.pointer()).dereference()


def own_ivars(cls: int, instance: int) -> Iterator[tuple[str, Value]]:
    entry = word(cls + CLASS_IVARS)
    struct = described_ivars(cls, instance) if entry else None
    while entry and word(entry + IVAR_NAME):
        name, encoding = text(entry + IVAR_NAME), text(entry + IVAR_TYPE).lstrip("rA")
        address = instance + word(entry + IVAR_OFFSET)
        if struct is not None and name in struct.type.keys():
            yield name, struct[name]
        elif encoding[:1] in ENCODED_TYPES:
            yield name, read(ENCODED_TYPES[encoding[0]], address)
        else:
            yield name, f"<{encoding} at {address:#x}>"
        entry += IVAR_SIZE


def ivars(instance: int) -> list[tuple[str, Value]]:
    return [ivar for cls in ancestry(word(instance)) for ivar in own_ivars(cls, instance)]


def find_ivar(instance: int, name: str) -> Optional[Value]:
    return dict(ivars(instance)).get(name)


class ObjectPrinter:
    def __init__(self, instance: int) -> None:
        cls = word(instance)
        is_class = int(read("unsigned int", cls + CLASS_FLAGS)) & CLASS_META
        self.title = ("class " if is_class else "") + class_name(cls)
        self.ivars = [] if is_class else ivars(instance)

    def to_string(self) -> str:
        return self.title

    def children(self) -> Iterator[tuple[str, Value]]:
        return iter(self.ivars)


class VariablePrinter:
    def __init__(self, value: Value) -> None:
        self.value = value

    def to_string(self) -> Value:
        return self.value


def has_field(struct: Any, name: str) -> bool:
    return struct.code == gdb.TYPE_CODE_STRUCT and name in struct.keys()


def shared_value(value: Value) -> Optional[Value]:
    """A __block variable, wherever it now is, from its structure or a pointer to that."""
    struct = value.type.strip_typedefs()
    if struct.code == gdb.TYPE_CODE_PTR:
        struct = struct.target().strip_typedefs()
    if not (has_field(struct, "ub_header") and has_field(struct, "ub_value")):
        return None
    return value["ub_header"]["ub_forwarding"].cast(struct.pointer())["ub_value"]


def outlined_variable(value: Value) -> Optional[Value]:
    """What a local stands for, if the function of a block or of a @try was given it.

    Such a function starts by copying each field of its first parameter to a local. The field is read, since a
    breakpoint on the function stops before that.
    """
    frame = gdb.selected_frame()
    scope = frame.block()
    while scope.function is None and scope.superblock is not None:
        scope = scope.superblock
    first = next((symbol for symbol in scope if symbol.is_argument), None)
    if first is None or first.type.code != gdb.TYPE_CODE_PTR:
        return None
    is_try = first.name == "ub_frame"
    if not (is_try or has_field(first.type.target(), "ub_header")):
        return None
    alike = (symbol for symbol in scope if symbol.is_variable and symbol.type == value.type)
    local = next((symbol for symbol in alike if symbol.value(frame).address == value.address), None)
    if local is None:
        return None
    given = first.value(frame)
    if is_try:
        given = given.cast(gdb.lookup_type(f"struct {scope.function.name}_frame").pointer())
    if not has_field(given.type.target(), local.name):
        return None
    field = given[local.name]
    is_address = is_try and value.type.code == gdb.TYPE_CODE_PTR and str(value.type).endswith("const")
    return field.dereference() if is_address else field


def source_value(value: Value) -> Optional[Value]:
    """The value that the Objective-C has, where the C holds something else."""
    try:
        variable = outlined_variable(value) if value.address is not None else None
    except RuntimeError:  # There is no frame, or it has no debug information.
        variable = None
    shared = shared_value(value if variable is None else variable)
    return variable if shared is None else shared


def find_printer(value: Value) -> Any:
    try:
        if value.type.strip_typedefs().unqualified().tag == "objc_object" and value.address is not None:
            return ObjectPrinter(int(value.address))
        variable = source_value(value)
        return None if variable is None else VariablePrinter(variable)
    except gdb.error:  # It is not set yet, or was optimised out; gdb shows it as it is.
        return None


def object_address(value: Value) -> int:
    variable = source_value(value)
    return int(value if variable is None else variable)


def evaluate_object(expression: str) -> int:
    try:
        return object_address(gdb.parse_and_eval(expression))
    except gdb.error as error:
        symbol = gdb.lookup_symbol("self")[0] if expression.isidentifier() else None
        ivar = find_ivar(object_address(symbol.value(gdb.selected_frame())), expression) if symbol else None
        if ivar is None:
            raise gdb.GdbError(str(error)) from error
        return int(ivar)


def call(function: str, *arguments: object) -> int:
    parameters = ", ".join("void *" for _ in arguments) or "void"
    values = ", ".join(f"(void *){argument}" for argument in arguments)
    return int(gdb.parse_and_eval(f"((void *(*)({parameters})){function})({values})"))


def send(receiver: int, selector: str) -> int:
    return call("objc_msgSend", receiver, call("sel_registerName", f'"{selector}"'))


def description(instance: int) -> str:
    if not instance:
        return "nil"
    summary = f"<{class_name(word(instance))}: {instance:#x}>"
    if not call("class_getInstanceMethod", word(instance), call("sel_registerName", '"debugDescription"')):
        return summary
    pool = call("objc_autoreleasePoolPush")
    # Without Foundation there are no strings, and NSObject answers nil.
    characters = send(send(instance, "debugDescription"), "UTF8String")
    if characters:
        summary = gdb.parse_and_eval(f"(char *){characters}").string("utf-8", "replace")
    call("objc_autoreleasePoolPop", pool)
    return summary


class PrintObject(gdb.Command):
    """Print an object's description.
    Usage: po EXPRESSION
    EXPRESSION is C, or the name of an ivar of self."""

    def __init__(self) -> None:
        super().__init__("po", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)

    def invoke(self, argument: str, from_tty: bool) -> None:
        try:
            gdb.write(description(evaluate_object(argument.strip())) + "\n")
        except gdb.error as error:
            raise gdb.GdbError(str(error)) from error


class IvarFunction(gdb.Function):
    """An ivar of an object.
    Usage: $ivar(OBJECT, "NAME")"""

    def __init__(self) -> None:
        super().__init__("ivar")

    def invoke(self, instance: Value, name: Value) -> Value:
        value = find_ivar(object_address(instance), name.string())
        if value is None:
            raise gdb.GdbError(f"The object has no ivar named {name.string()}.")
        return value


def register() -> None:
    # The script is loaded again on each run.
    gdb.pretty_printers[:] = [p for p in gdb.pretty_printers if getattr(p, "name", "") != "unbracket"]
    setattr(find_printer, "name", "unbracket")
    setattr(find_printer, "enabled", True)
    gdb.pretty_printers.append(find_printer)
    PrintObject()
    IvarFunction()


register()
