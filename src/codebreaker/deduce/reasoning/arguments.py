"""Reasoning by contradiction and by cases, for when no single step is left."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from codebreaker.deduce.reasoning.sets import FactSet, singles
from codebreaker.deduce.reasoning.steps import Link, Supposition, Trail

MAX_LENGTH = 24
"""The most sentences in an argument. Nobody follows more."""
MAX_TRIES = 2500
"""How many suppositions one search may follow. Unlike a time, it is the same on every machine."""


class Cases(NamedTuple):
    """`fact` is true or false, and each of the two `bodies` leads from its case to `facts`."""

    fact: FactSet
    bodies: tuple[tuple[Link, ...], tuple[Link, ...]]
    premises: FactSet
    facts: FactSet

    @property
    def length(self) -> int:
        """How many sentences it takes."""
        return 3 + sum(link.length for body in self.bodies for link in body)


Argument: TypeAlias = Supposition | Cases


def by_contradiction(trail: Trail, wanted: FactSet) -> Argument | None:
    """The shortest argument for one of `wanted` that supposes one thing only."""
    found = (_refuted(trail.supposing(fact), trail, fact) for fact in _doubts(trail, wanted))
    return _shortest(trail, filter(None, found))


def by_cases(trail: Trail, wanted: FactSet) -> Argument | None:
    """A short argument for one of `wanted` that has two cases, or suppositions within one."""
    return _shortest(trail, _both_ways(trail, wanted)) or _Nesting().search(trail, wanted)


def _doubts(trail: Trail, wanted: FactSet) -> Iterator[FactSet]:
    return singles(trail.space.opposites(wanted & ~trail.known))


def _shortest(trail: Trail, arguments: Iterator[Argument]) -> Argument | None:
    """A fact from which much else follows is worth a sentence or two more."""

    def rank(argument: Argument) -> int:
        gain = (trail.supposing(argument.facts).known ^ trail.known).bit_count()
        return argument.length - min(gain, 9) // 3

    return min((each for each in arguments if each.length <= MAX_LENGTH), key=rank, default=None)


def _refuted(branch: Trail, trail: Trail, fact: FactSet) -> Supposition | None:
    """The argument against `fact`, if the `branch` of `trail` that supposes it has clashed."""
    if branch.clash is None:
        return None
    links, premises = branch.trace(branch.clash.premises)
    premises &= ~trail.space.implied[fact]
    return Supposition((*links, branch.clash), premises, trail.space.opposites(fact))


def _both_ways(trail: Trail, wanted: FactSet) -> Iterator[Cases]:
    space = trail.space
    for fact in singles(space.unsettled(trail.known) & space.positive):
        one = trail.supposing(fact)
        if one.clash or not one.known & wanted & ~trail.known:
            continue
        other = trail.supposing(space.opposites(fact))
        for goal in singles(0 if other.clash else one.known & other.known & wanted & ~trail.known):
            (first, some), (second, more) = one.trace(goal), other.trace(goal)
            yield Cases(fact, (first, second), (some | more) & trail.known, goal)


class _Nesting:
    """Supposes a fact to be false, and then refutes one further supposition after another."""

    def __init__(self) -> None:
        self._tries = 0

    def search(self, trail: Trail, wanted: FactSet) -> Argument | None:
        branches = [(fact, trail.supposing(fact)) for fact in _doubts(trail, wanted)]
        # The more that follows from a doubt, the sooner it runs out of room.
        branches.sort(key=lambda pair: -pair[1].known.bit_count())
        found: list[Argument] = []
        for fact, branch in branches:
            if self._tries > MAX_TRIES or (found and self._tries > MAX_TRIES // 8):
                break
            argument = _refuted(self._corner(branch), trail, fact)
            if argument and argument.length <= MAX_LENGTH:
                found.append(argument)
        return _shortest(trail, iter(found))

    def _corner(self, branch: Trail) -> Trail:
        """`branch`, taken to a clash if it can be, by the inner suppositions that gain most."""
        for _ in range(MAX_LENGTH // 4):
            if branch.clash or not (inner := max(self._refutations(branch), default=None)):
                break
            branch.follow(branch.add(inner[-1]))
        return branch

    def _refutations(self, branch: Trail) -> Iterator[tuple[bool, float, int, Supposition]]:
        space = branch.space
        untried = space.unsettled(branch.known)
        while untried:
            fact = untried & -untried
            self._tries += 1
            tried = branch.supposing(fact)
            # If a fact leads to no clash, nor does any that follows from it.
            untried &= ~(fact if tried.clash else tried.known)
            if inner := _refuted(tried, branch, fact):
                self._tries += 1
                rest = branch.supposing(inner.facts)
                if ending := _refuted(rest, branch, inner.facts):
                    yield True, -inner.length - ending.length, fact, inner
                else:
                    yield False, (rest.known ^ branch.known).bit_count() / inner.length, fact, inner
