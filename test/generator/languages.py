"""What differs between the languages when a batch is made and built."""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass

import cxx.programs
import programs
from programs import Generated


@dataclass(frozen=True)
class Language:
    generate: Callable[[int], Generated]
    arc_file: str  # the code without ARC is always Objective-C
    header: str  # what that file imports
    support: tuple[str, ...]
    libraries: tuple[str, ...] = ()


LANGUAGES = {
    "objective-c": Language(programs.generate, "arc.m", "Node.h", ("Node.m",)),
    "objective-c++": Language(cxx.programs.generate, "arc.mm", "Sorts.h", ("Node.m", "Plants.m"), ("-lstdc++",)),
}


def add_option(parser: ArgumentParser) -> None:
    parser.add_argument("--language", choices=LANGUAGES, default="objective-c", help="(default: objective-c)")
