"""Swarm testing: each seed switches on a few features, so a small program is dense in them."""

from enum import Enum, auto
from operator import attrgetter
from random import Random


class Feature(Enum):
    SHAPES = auto()
    INHERITANCE = auto()
    BLOCKS = auto()
    CONTROL = auto()
    EXCEPTIONS = auto()
    REGIONS = auto()
    MACROS = auto()
    SWIZZLES = auto()
    OWNERS = auto()
    SHADOWS = auto()
    TYPES = auto()
    DIRECTIVES = auto()
    ORDER = auto()
    TEMPORARIES = auto()
    WRITE_BACK = auto()
    IVARS = auto()
    PROTOCOLS = auto()
    FORWARDING = auto()
    INITIALIZE = auto()
    MIXED = auto()


# These have the most forms, so they are drawn more often.
WEIGHTS = {Feature.ORDER: 3, Feature.OWNERS: 2, Feature.SHADOWS: 2, Feature.BLOCKS: 2, Feature.EXCEPTIONS: 2}
# These show only in a program that has methods of its own.
NEED_METHODS = {
    Feature.SHAPES,
    Feature.INHERITANCE,
    Feature.SWIZZLES,
    Feature.SHADOWS,
    Feature.TYPES,
    Feature.IVARS,
    Feature.PROTOCOLS,
    Feature.FORWARDING,
    Feature.MIXED,
}
NEED_SUBCLASSES = {Feature.INHERITANCE, Feature.IVARS, Feature.INITIALIZE, Feature.MIXED}


def draw(random: Random, count: int) -> frozenset[Feature]:
    drawn = set(random.choices(list(Feature), [WEIGHTS.get(each, 1) for each in Feature], k=count))
    # A swizzle could hand a method an object without its ivars, and runtimes differ on which calls run +initialize.
    if Feature.SWIZZLES in drawn:
        drawn -= {Feature.IVARS, Feature.INITIALIZE}
    return frozenset(drawn)


def listed(features: frozenset[Enum]) -> str:
    return ", ".join(each.name.lower().replace("_", "-") for each in sorted(features, key=attrgetter("value")))
