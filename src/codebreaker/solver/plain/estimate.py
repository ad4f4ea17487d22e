"""A good guess without a search, judged by the sizes of the parts that it leaves.

Trying every guess on every code would take minutes. So guesses are tried on a sample of the codes,
and only those met on the way uphill: a few of the best possible ones are improved peg by peg.
"""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterator

from codebreaker.game.codes import CodeSet, code_space
from codebreaker.game.rules import Rules
from codebreaker.solver import book
from codebreaker.solver.plain import table
from codebreaker.solver.plain.codes import pegs_of
from codebreaker.solver.plan import Plan

_SAMPLE = 400
"""The most codes that a guess is tried on."""

_SCORINGS = 300_000
"""No new climb starts once this many pairs of codes have been scored."""

_STARTS = 150
"""The most guesses from which the starts of the climbs are picked."""

_CLIMBS = 30


def good_plan(rules: Rules, codes: CodeSet) -> Plan:
    """The guess with the lowest estimate that the climbs can find."""
    sample = _sample(rules, codes)
    every, possible = list(map(pegs_of, sample)), set(sample)
    scale = codes.bit_count() / len(sample)
    typical = [typical_total(rules, size * scale) for size in range(len(sample) + 1)]

    @functools.cache
    def measure(guess: str) -> tuple[float, str]:
        sizes = Counter(map(int.bit_count, map(pegs_of(guess).__and__, every))).values()
        wins = typical[1] if guess in possible else 0
        return round(math.fsum([typical[size] for size in sizes]) - wins, 6), guess

    peaks = set()
    for start in sorted(sample[:_STARTS], key=measure)[:_CLIMBS]:
        peaks.add(_climb(rules, start, measure))
        if measure.cache_info().currsize * len(sample) > _SCORINGS:
            break
    finalists = sorted(peaks, key=measure)[:5]
    total, guess = min((estimate_after(rules, codes, guess), guess) for guess in finalists)
    return Plan(guess, total, proven=False)


def estimate_after(rules: Rules, codes: CodeSet, guess: str) -> float:
    """The total that good play typically needs, starting with `guess`."""
    sizes = code_space(rules).partition(codes, guess)
    left = (size for clue, size in sizes.items() if clue.exact < rules.positions)
    return round(codes.bit_count() + math.fsum(typical_total(rules, size) for size in left), 6)


def typical_total(rules: Rules, size: float) -> float:
    """What good play needs for so many codes: two guesses each, and more as they grow."""
    return 2 * size - 1 + _slope(rules) * _growth(size)


def _growth(size: float) -> float:
    return size * math.log((max(size, 2) + 10) / 12)


@functools.cache
def _slope(rules: Rules) -> float:
    """The one at which the curve meets the known total for the whole game."""
    opening = book.look_up(rules, ()) or table.look_up(rules, ())
    assert opening is not None, "A rule set that is ever estimated has a book or a table."
    return (opening.total - (2 * rules.size - 1)) / _growth(rules.size)


def _sample(rules: Rules, codes: CodeSet) -> list[str]:
    """Some of `codes`, or all if they are few, in a scrambled order that is always the same."""
    members = map("1".__eq__, reversed(f"{codes:b}"))
    indexes = list(itertools.compress(range(rules.size), members))
    # Steps of the golden ratio spread evenly, without falling in with the alphabet's rhythms.
    stride = round(0.618 * len(indexes))
    while math.gcd(stride, len(indexes)) > 1:
        stride += 1
    steps = range(min(_SAMPLE, len(indexes)))
    return [rules.code_at(indexes[step * stride % len(indexes)]) for step in steps]


def _climb(rules: Rules, guess: str, measure: Callable[[str], tuple[float, str]]) -> str:
    """Move to the best neighbor, until none is better."""
    while (better := min(_neighbors(rules, guess), key=measure)) != guess:
        guess = better
    return guess


def _neighbors(rules: Rules, guess: str) -> Iterator[str]:
    """`guess`, and the legal guesses made by changing one peg or swapping two."""
    yield guess
    colors = [color for color in rules.letters if rules.repeats or color not in guess]
    for place, color in itertools.product(range(rules.positions), colors):
        yield guess[:place] + color + guess[place + 1 :]
    for one, other in itertools.combinations(range(rules.positions), 2):
        pegs = list(guess)
        pegs[one], pegs[other] = pegs[other], pegs[one]
        yield "".join(pegs)
