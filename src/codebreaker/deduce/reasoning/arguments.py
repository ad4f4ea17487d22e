"""Reasoning by contradiction and by cases, for when no single step is left."""

from collections.abc import Iterable, Iterator

from codebreaker.deduce.reasoning.sets import FactSet, singles
from codebreaker.deduce.reasoning.steps import Argument, Cases, Supposition, Trail

SHORT = 4
"""The sentences of a supposition that clashes after one step."""
MAX_LENGTH = 24
"""The most sentences in an argument. Nobody follows more."""
MAX_TRIES = 2500
"""How many suppositions one search may follow. Unlike a time, it is the same on every machine."""


def by_contradiction(trail: Trail, wanted: FactSet) -> Argument | None:
    """The easiest argument for one of `wanted` that supposes one thing only."""
    return _easiest(trail, contradictions(trail, wanted))


def contradictions(trail: Trail, wanted: FactSet) -> Iterator[Supposition]:
    """An argument for each of `wanted` whose opposite leads to a clash by single steps."""
    for fact in _doubts(trail, wanted):
        if argument := _refuted(trail.supposing(fact), trail, fact):
            yield argument


def by_cases(trail: Trail, wanted: FactSet) -> Argument | None:
    """A short argument for one of `wanted` that has two cases, or suppositions within one."""
    return _easiest(trail, _both_ways(trail, wanted)) or _Nesting().search(trail, wanted)


def _doubts(trail: Trail, wanted: FactSet) -> Iterator[FactSet]:
    return singles(trail.space.opposites(wanted & ~trail.known))


def _easiest(trail: Trail, arguments: Iterable[Argument]) -> Argument | None:
    """A short one if there is any. A fact from which much follows is worth a few sentences more."""

    def rank(argument: Argument) -> tuple[bool, int]:
        gain = (trail.supposing(argument.facts).known ^ trail.known).bit_count()
        return argument.length > SHORT, argument.length - min(gain, 9) // 3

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
        return _easiest(trail, found)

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
