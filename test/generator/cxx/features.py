"""The swarm features of Objective-C++ programs."""

from enum import Enum, auto
from random import Random


class Feature(Enum):
    FUNCTION_TEMPLATES = auto()
    CLASS_TEMPLATES = auto()
    VARIADICS = auto()
    TRAITS = auto()
    CASTS = auto()
    DEPENDENT = auto()
    PROTOCOLS = auto()
    OUT_PARAMETERS = auto()
    CONTAINERS = auto()
    LAMBDAS = auto()
    WEAK = auto()
    CONSTRUCTORS = auto()
    OWNERS = auto()
    EXCEPTIONS = auto()
    ORDER = auto()


# These say little outside a template, so they switch one kind of template on.
NEED_TEMPLATES = {Feature.TRAITS, Feature.CASTS, Feature.DEPENDENT, Feature.OUT_PARAMETERS}
TEMPLATES = (Feature.FUNCTION_TEMPLATES, Feature.CLASS_TEMPLATES)


def draw(random: Random, count: int) -> frozenset[Feature]:
    drawn = set(random.choices(list(Feature), k=count))
    if drawn & NEED_TEMPLATES and drawn.isdisjoint(TEMPLATES):
        drawn.add(random.choice(TEMPLATES))
    return frozenset(drawn)
