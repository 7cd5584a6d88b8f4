"""What the generator knows at one place in an Objective-C++ program."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from string import Template

from cxx import sorts
from cxx.features import Feature
from cxx.sorts import Sort, Sorts
from machine import Frame, Value
from scope import Code, Kind, Scope, Variable
from shapes import NUMBER


def fill(pattern: str, **holes: str) -> str:
    """C++ is full of braces, so a pattern marks its holes with `$`."""
    return Template(pattern).substitute(holes)


@dataclass(frozen=True)
class Named:
    name: str
    sort: Sort
    is_writable: bool = True

    def read(self) -> Code:
        return Code(self.name, lambda frame: frame[self.name].value)


@dataclass(frozen=True)
class Generic:
    """A template of the program's own. It takes a value and a number, and returns a value of the same sort."""

    call: str  # a pattern of $T, $value or $deduced, and $number
    candidates: Sorts
    may_throw: bool
    run: Callable[[Frame, Sort, Value, int], Value]


@dataclass(frozen=True)
class Context(Scope):
    """A frame keeps each template parameter's argument, under the parameter's name."""

    values: tuple[Named, ...] = ()
    parameters: Mapping[Sort, Sorts] = field(default_factory=dict)  # what each may stand for here
    generics: list[Generic] = field(default_factory=list)  # the whole program shares the list
    is_in_closure: bool = False
    may_throw: bool = False
    throw: str = ""  # the one way in which the program throws, so that every handler takes it

    def candidates(self, sort: Sort) -> Sorts:
        return self.parameters[sort] if sort.is_dependent else (sort,)

    def is_among(self, sort: Sort, allowed: Sorts) -> bool:
        return set(self.candidates(sort)) <= set(allowed)

    def some_sort(self, allowed: Sorts = sorts.ALL) -> Sort:
        """Prefers a template's parameter."""
        parameters = [each for each in self.parameters if self.is_among(each, allowed)]
        if parameters and self.chance(0.8):
            return self.random.choice(parameters)
        return self.concrete_sort(allowed)

    def offered(self, allowed: Sorts) -> Sorts:
        # The two are one type in C++, and a template that tells them apart is refused.
        absent = sorts.ID if self.has(Feature.PROTOCOLS) else sorts.COUNTED
        return tuple(each for each in allowed if each is not absent)

    def concrete_sort(self, allowed: Sorts) -> Sort:
        """Prefers a sort that owns an object."""
        offered = self.offered(allowed)
        weights = [1 + (each in sorts.OWNING) + 4 * (each is sorts.COUNTED) for each in offered]
        return self.random.choices(offered, weights)[0]

    def some_named(self, allowed: Sorts = sorts.ALL, to_write: bool = False) -> Named | None:
        fitting = [each for each in self.values if self.is_among(each.sort, allowed) and each.is_writable >= to_write]
        return self.random.choice(fitting[-3:]) if fitting else None

    def naming(self, named: Named) -> Context:
        """Objective-C's expressions get to read the variables of the types that they know."""
        known = {
            sorts.NODE: Variable(named.name, Kind.OBJECT, False),
            sorts.UNSIGNED: Variable(named.name, NUMBER, False),
        }
        context = self.declaring(known[named.sort]) if named.sort in known else self
        return replace(context, values=(*self.values, named))

    def binding(self, parameter: Sort, candidates: Sorts) -> Context:
        return replace(self, parameters={**self.parameters, parameter: candidates})

    def closure(self, may_write: bool = False) -> Context:
        values = tuple(replace(each, is_writable=each.is_writable and may_write) for each in self.values)
        return replace(self.inner(), values=values, is_in_closure=True)

    def at_file_scope(self) -> Context:
        return replace(self, variables=(), values=(), parameters={}, is_in_closure=False)

    def define(self, text: str) -> None:
        self.program.definitions[True].append(text)

    def defined(self, pattern: str, **holes: str) -> str:
        """Puts the pattern at file scope, with a new name for $name, and returns that name."""
        name = self.global_name("n")
        if pattern:
            self.define(fill(pattern, name=name, **holes))
        return name

    def showing(self, sort: Sort, value: Code) -> Code:
        return Code(
            f"show({value.text})", lambda frame: sorts.show(self.machine, actual(sort, frame), value.run(frame))
        )


def actual(sort: Sort, frame: Frame) -> Sort:
    found: Sort = frame[sort.name].value if sort.is_dependent else sort
    return found


Maker = Callable[[Context], Code | None]
