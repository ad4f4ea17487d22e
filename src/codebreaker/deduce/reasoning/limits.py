"""What the rules and the rows say, each in one form: at most so many of these facts are true.

"At least 3 of these 4 pegs score" has that form too: at most 1 of them fails to.
"""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from codebreaker.deduce.facts import Fact, out
from codebreaker.deduce.reasoning.sets import FactSet, FactSpace, singles
from codebreaker.game.rows import Row

MAX_CHANGES = 2
"""Rows that differ in more pegs are compared only if that says something without any premise."""


class Kind(IntEnum):
    """The kinds of limit, the easiest to use first."""

    PLACED = auto()  # A color appears as often as it is placed. This goes without saying.
    ONE_COLOR = auto()  # A row of one color counts that color.
    POSITION_FILLED = auto()  # Some color is in each position.
    PLACES_LEFT = auto()  # A color needs a position for each time that it appears.
    TOTAL_AT_MOST = auto()  # No more pegs score than a row's total.
    TOTAL_AT_LEAST = auto()
    NONE_EXACT = auto()
    EXACT_AT_LEAST = auto()

    EXACT_AT_MOST = auto()
    CODE_AT_MOST = auto()  # The code has no more pegs than positions.
    CODE_AT_LEAST = auto()
    NOT_MISPLACED = auto()  # Where nothing is misplaced, a peg is exact or it does not score.
    MISSED_AT_MOST = auto()  # The code's pegs that a row did not find are not in that row.
    MISSED_AT_LEAST = auto()
    NOT_ELSEWHERE = auto()  # Where nothing is misplaced, a color is nowhere else.

    TRADE = auto()  # Two rows' totals differ by the pegs that they do not share.
    CHANGE = auto()  # Two rows' exacts differ by the positions in which they differ.
    APART_AT_MOST = auto()  # As MISSED, for rows that share no color.
    APART_AT_LEAST = auto()
    SHARED = auto()  # Two rows scored so much that each peg they share counts in both.
    NO_ROOM = auto()  # Such rows find the whole code between them.


class Limit(NamedTuple):
    """At most `most` of `facts` are true.

    `heavy` has those of `facts` that bring others of them along, each with all that it brings: a
    second Amber cannot score without the first.
    """

    kind: Kind
    rows: tuple[int, ...]
    facts: FactSet
    most: int
    heavy: tuple[tuple[FactSet, FactSet], ...]


def scoring(guess: str) -> list[Fact]:
    """For each peg, what it takes to score: the second Amber needs a code with two Ambers.

    A row's total is how many of these are true.
    """
    return [Fact(peg, "at_least", guess[:place].count(peg)) for place, peg in enumerate(guess, 1)]


def placing(guess: str) -> list[Fact]:
    """For each peg, what it takes to be exact. A row's exact is how many of these are true."""
    return [Fact(peg, "at", place) for place, peg in enumerate(guess, 1)]


def limits_of(space: FactSpace, rows: Mapping[int, Row]) -> list[Limit]:
    """Every limit, the easiest first."""
    limits = [*_of_rules(space), *_of_rows_apart(space, rows)]
    for number, row in rows.items():
        limits += _of_row(space, number, row)
    for (first, old), (second, new) in itertools.combinations(rows.items(), 2):
        limits += _of_pair(space, (first, second), old, new)
    return sorted(limits, key=lambda limit: limit.kind)


def _limit(space: FactSpace, kind: Kind, rows: tuple[int, ...], facts: FactSet, most: int) -> Limit:
    return Limit(kind, rows, facts, most, _heavy(space, facts))


@lru_cache(4096)
def _heavy(space: FactSpace, facts: FactSet) -> tuple[tuple[FactSet, FactSet], ...]:
    brought = ((bit, space.implied[bit] & facts & ~space.granted) for bit in singles(facts))
    return tuple((bit, others) for bit, others in brought if others.bit_count() > 1)


def _exactly(
    space: FactSpace, kinds: tuple[Kind, Kind], rows: tuple[int, ...], facts: FactSet, number: int
) -> list[Limit]:
    return [
        _limit(space, kinds[0], rows, facts, number),
        _limit(space, kinds[1], rows, space.opposites(facts), facts.bit_count() - number),
    ]


def _none(space: FactSpace, kind: Kind, rows: tuple[int, ...], facts: Iterable[Fact]) -> Limit:
    return Limit(kind, rows, space.of(facts), 0, ())


@cache
def _pegs(space: FactSpace, letters: str) -> FactSet:
    """A fact for each peg of these colors that the code could have."""
    return space.of(Fact(letter, "at_least", n) for letter in letters for n in space.counts)


@cache
def _of_rules(space: FactSpace) -> list[Limit]:
    letters, positions = space.rules.letters, space.rules.positions
    places = range(1, positions + 1)
    kinds = Kind.CODE_AT_MOST, Kind.CODE_AT_LEAST
    limits = _exactly(space, kinds, (), _pegs(space, letters), positions)
    for place in places:
        barred = space.of(Fact(letter, "not_at", place) for letter in letters)
        limits.append(_limit(space, Kind.POSITION_FILLED, (), barred, len(letters) - 1))
    for letter in letters:
        placed = space.of(Fact(letter, "at", place) for place in places)
        facts = placed | space.opposites(_pegs(space, letter))
        limits += _exactly(space, (Kind.PLACED, Kind.PLACES_LEFT), (), facts, len(space.counts))
    return limits


def _of_row(space: FactSpace, number: int, row: Row) -> Iterator[Limit]:
    (guess, clue), rules, rows = row, space.rules, (number,)
    total, scored = sum(clue), space.of(scoring(guess))
    yield from _exactly(space, (Kind.TOTAL_AT_MOST, Kind.TOTAL_AT_LEAST), rows, scored, total)
    if not total:
        return
    if len(set(guess)) == 1 and total < len(guess):
        wrong = Fact(guess[0], "at_most", total - 1), Fact(guess[0], "at_least", total + 1)
        yield _none(space, Kind.ONE_COLOR, rows, wrong)
    kinds = Kind.EXACT_AT_MOST if clue.exact else Kind.NONE_EXACT, Kind.EXACT_AT_LEAST
    yield from _exactly(space, kinds, rows, space.of(placing(guess)), clue.exact)
    kinds, others = (
        (Kind.MISSED_AT_MOST, Kind.MISSED_AT_LEAST),
        _pegs(space, rules.letters) ^ scored,
    )
    yield from _exactly(space, kinds, rows, others, rules.positions - total)
    if clue.misplaced:
        return
    for letter in dict.fromkeys(guess):
        barred = [peg.opposite for peg in placing(guess) if peg.letter == letter]
        facts = space.of(barred) | scored & _pegs(space, letter)
        yield _limit(space, Kind.NOT_MISPLACED, rows, facts, len(barred))
        # With repeats, a color can be elsewhere too, unless the row has a spare peg to find it.
        if len(barred) > clue.exact:
            yield _none(space, Kind.NOT_ELSEWHERE, rows, _elsewhere(guess, letter))
    if not rules.repeats:
        yield _none(space, Kind.NOT_ELSEWHERE, rows, _elsewhere(guess, guess))


def _elsewhere(guess: str, letters: str) -> list[Fact]:
    return [Fact(c, "at", place) for c in letters for place, peg in enumerate(guess, 1) if peg != c]


def _of_pair(space: FactSpace, rows: tuple[int, int], old: Row, new: Row) -> Iterator[Limit]:
    for kind, pegs, rise in (
        (Kind.TRADE, scoring, sum(new.clue) - sum(old.clue)),
        (Kind.CHANGE, placing, new.clue.exact - old.clue.exact),
    ):
        before, after = space.of(pegs(old.guess)), space.of(pegs(new.guess))
        lost, gained = before & ~after, after & ~before
        # Where repeats are off, a row's second Amber has no fact, so the two may differ in size.
        if 0 < (changes := max(lost.bit_count(), gained.bit_count())) <= MAX_CHANGES + 1:
            facts = gained | space.opposites(lost)
            for limit in _exactly(space, (kind, kind), rows, facts, lost.bit_count() + rise):
                if changes <= MAX_CHANGES or limit.most <= bool(limit.heavy):
                    yield limit
    shared = set(scoring(old.guess)).intersection(scoring(new.guess))
    if shared and sum(old.clue) + sum(new.clue) - len(shared) == space.rules.positions:
        yield _none(space, Kind.SHARED, rows, (peg.opposite for peg in shared))
        untried = set(space.rules.letters).difference(old.guess + new.guess)
        yield _none(space, Kind.NO_ROOM, rows, (out(letter).opposite for letter in untried))


def _of_rows_apart(space: FactSpace, rows: Mapping[int, Row]) -> Iterator[Limit]:
    rules, kinds = space.rules, (Kind.APART_AT_MOST, Kind.APART_AT_LEAST)
    colors = {number: set(row.guess) for number, row in rows.items() if sum(row.clue)}
    for size in (2, 3):
        for numbers in itertools.combinations(colors, size):
            tried = [letter for number in numbers for letter in colors[number]]
            if len(tried) == len(set(tried)):
                found = space.of(peg for number in numbers for peg in scoring(rows[number].guess))
                room = rules.positions - sum(sum(rows[number].clue) for number in numbers)
                yield from _exactly(
                    space, kinds, numbers, _pegs(space, rules.letters) ^ found, room
                )
