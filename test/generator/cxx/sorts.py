"""The types that values have and that templates are instantiated with.

Whatever its sort, a value is interpreted as the number or the object that it holds.
"""

from dataclasses import dataclass

from machine import Machine, Value


@dataclass(frozen=True)
class Sort:
    """A template's parameter has only a name."""

    name: str
    label: str = ""  # what `show` traces it as
    encoding: str = ""  # how its @encode begins

    @property
    def is_dependent(self) -> bool:
        return not self.label


NODE = Sort("Node *", "node", "@")
LEAF = Sort("Leaf *", "leaf", "@")
TWIG = Sort("Twig *", "node", "@")
ID = Sort("id", "id", "@")
# Clang ranks its conversion to the most derived class that adopts the protocol above its conversion to id.
COUNTED = Sort("id<Counted>", "leaf", "@")
STEP = Sort("Step", "see", "@")
HELD = Sort("Held", "held", "{")
UNSIGNED = Sort("unsigned", "unsigned", "I")
DOUBLE = Sort("double", "double", "d")
SPAN = Sort("Span", "span", "{")

Sorts = tuple[Sort, ...]

CLASSES: Sorts = (NODE, LEAF, TWIG)
OBJECTS: Sorts = (*CLASSES, ID, COUNTED)
WITH_PROPERTIES: Sorts = (*CLASSES, COUNTED)
WITH_READINGS: Sorts = (LEAF, TWIG)
RETAINABLE: Sorts = (*OBJECTS, STEP)
OWNING: Sorts = (*RETAINABLE, HELD)
NUMBERS: Sorts = (UNSIGNED, DOUBLE)
ALL: Sorts = (*OWNING, *NUMBERS, SPAN)


def show(machine: Machine, sort: Sort, value: Value) -> int:
    return machine.see(value, sort.label) if sort in OWNING else machine.note(sort.label, value or 0)
