"""The best guesses of a position under a measure: the one scan that every strategy runs.

A guess is listed as a *key*: its measure, then a bit that is set if it cannot be the secret, then
the guess. So the lowest key is the best guess, with ties broken as the classic strategies do.
"""

from codebreaker.solver.desk import DESK, Desk
from codebreaker.solver.jit import (
    INT,
    INTS,
    Ints,
    kernel,
    lowest_bit,
    popcount,
    step,
    without_lowest,
)
from codebreaker.solver.measures import FLOOR, MEASURE_BITS
from codebreaker.solver.partition import CLUES
from codebreaker.solver.slices import (
    least_measure,
    most_parts,
    share,
    sieve,
    slice_codes,
    weigh,
    weigh_evenly,
)
from codebreaker.solver.space import CODE_BITS, SPACE, Space
from codebreaker.solver.symmetry import find_symmetries, is_needless

IMPOSSIBLE = 1 << CODE_BITS
GUESS = IMPOSSIBLE - 1
RANK_BITS = CODE_BITS + 1
RANK = (1 << RANK_BITS) - 1
NO_BAR = 1 << (MEASURE_BITS + RANK_BITS)
ALL = 0
"""In place of a number of guesses to keep."""

_MANY = 24
"""With more codes than this, it pays to look for symmetries at once, and among places too."""


@step
def _enter(keys: Ints, count: int, keep: int, key: int) -> int:
    """Add a key, and return the new count. Unless all are kept, one for each measure, in order."""
    if keep == ALL:
        keys[count] = key
        return count + 1
    at = 0
    while at < count and keys[at] | RANK < key:
        at += 1
    if at < count and keys[at] | RANK == key | RANK:
        keys[at] = min(keys[at], key)
        return count
    for later in range(min(count, keep - 1), at, -1):
        keys[later] = keys[later - 1]
    keys[at] = key
    return min(count + 1, keep)


@step
def _lowered(bar: int, keys: Ints, count: int, keep: int, measure: int) -> int:
    """The bar once the list is full. The searches need no tie-break, so a tie does not clear it."""
    if count != keep:
        return bar
    last: int = keys[keep - 1]
    return last if measure < FLOOR else last & ~RANK


@step
def _is_among(codes: Ints, guess: int) -> bool:
    low, high = 0, len(codes) - 1
    while low < high:
        middle = (low + high) >> 1
        if codes[middle] < guess:
            low = middle + 1
        else:
            high = middle
    return codes[low] == guess  # type: ignore[no-any-return]


@step
def _try_codes(
    space: Space, desk: Desk, codes: Ints, measure: int, bar: int, keep: int, keys: Ints
) -> tuple[int, int]:
    """List the guesses that could be the secret. Returns the count and the new bar."""
    count, won = 0, space.weights[measure, 1]
    for guess in codes:
        if len(codes) > _MANY and is_needless(space, desk, guess):
            continue
        share(desk, space.palette[guess])
        key = (weigh(space, desk, guess, measure) - won) << RANK_BITS | guess
        desk.work += 3 * desk.words
        if key < bar:
            count = _enter(keys, count, keep, key)
            bar = _lowered(bar, keys, count, keep, measure)
        if desk.work > desk.budget:
            break
    return count, bar


@step
def _hopefuls(space: Space, desk: Desk, codes: Ints, block: int, parts: int) -> int:
    """A mask of the guesses of a block that may have so many parts: sieved, where that pays."""
    guesses: int = space.block_filled[block]
    if desk.words == 1 and popcount(guesses) * 2 > len(codes) + 4:
        guesses &= sieve(space, desk, codes, block, parts)
        desk.work += 2 + (len(codes) >> 1)
    return guesses


@kernel(INT, SPACE, DESK, INTS, INT, INT, INT, INTS)
def shortlist(
    space: Space, desk: Desk, codes: Ints, measure: int, bar: int, keep: int, keys: Ints
) -> int:
    """Fill `keys` with the `keep` best guesses whose keys are under `bar`, and count them.

    It is fast for what it skips. The codes themselves go first, which sets a low bar early. Then
    a whole palette is passed over if even its most even split would not clear the bar, and only
    guesses with enough parts to clear it are weighed.
    """
    slice_codes(space, desk, codes)
    desk.work += 8 + len(codes) * 2
    if len(codes) > _MANY:
        find_symmetries(space, desk, codes, True)
    count, bar = _try_codes(space, desk, codes, measure, bar, keep, keys)
    if desk.work > desk.budget:
        return count

    # The fewest parts with which a guess could still clear the bar, and its key with that many.
    parts, hope = 1, weigh_evenly(space, len(codes), 1, measure) << RANK_BITS | IMPOSSIBLE
    for group in range(space.groups):
        while hope | space.group_first[group] >= bar:
            parts += 1
            if parts > min(len(codes), CLUES):
                return count
            hope = weigh_evenly(space, len(codes), parts, measure) << RANK_BITS | IMPOSSIBLE
        if group == 0 and len(codes) <= _MANY:
            find_symmetries(space, desk, codes, False)
        if space.group_debuts[group] & desk.needless:
            continue
        share(desk, space.group_palette[group])
        desk.work += desk.words
        if most_parts(space, desk) < parts:
            continue
        least = least_measure(space, desk, measure) << RANK_BITS | IMPOSSIBLE
        for block in range(space.group_start[group], space.group_start[group + 1]):
            if least | space.block_guesses[block, 0] >= bar:
                break
            hopefuls = _hopefuls(space, desk, codes, block, parts)
            while hopefuls:
                guess = space.block_guesses[block, lowest_bit(hopefuls)]
                hopefuls = without_lowest(hopefuls)
                if is_needless(space, desk, guess):
                    continue
                key = weigh(space, desk, guess, measure) << RANK_BITS | IMPOSSIBLE | guess
                desk.work += 2 * desk.words
                if key < bar and not _is_among(codes, guess):
                    count = _enter(keys, count, keep, key)
                    bar = _lowered(bar, keys, count, keep, measure)
        if desk.work > desk.budget:
            break
    return count
