"""The best guesses for the remaining codes under a measure: the one scan that every strategy runs.

Written plainly, it weighs every guess and keeps the lowest keys:

    keys = (new_key(measure(parts(codes, guess)), rank(guess)) for guess in guesses)
    return sorted(key for key in keys if key < bar)[:keep]

It is fast for what it skips. Once the list is full, its last key becomes the bar, and a guess is
weighed only if it might clear that:

1. The possible guesses go first. They are few and mostly good, so the bar is soon low.
2. The bar sets the fewest parts that a guess must have, since no split beats an even one.
3. The other guesses come a group at a time. All of a group have the same pegs in common with each
   code, which limits their parts, so most groups are skipped whole.
4. In a group that is left, the sieve drops the guesses with too few parts, 64 at a time.

Throughout, a guess is skipped if `symmetry` shows it to be the equal of an earlier one.
"""

from typing import NamedTuple

from codebreaker.solver.kernels.jit import kernel, lowest_bit, popcount, step, without_lowest
from codebreaker.solver.kernels.keys import IMPOSSIBLE, measure_of, new_key
from codebreaker.solver.kernels.measures import FLOOR
from codebreaker.solver.kernels.partition import CLUES
from codebreaker.solver.kernels.record import Ints
from codebreaker.solver.kernels.slices import (
    count_common,
    least_measure,
    most_parts,
    sieve,
    slice_codes,
    weigh,
    weigh_evenly,
)
from codebreaker.solver.kernels.space import Space
from codebreaker.solver.kernels.symmetry import find_symmetries, in_order, is_needless, is_reordered
from codebreaker.solver.kernels.workspace import Workspace, is_spent

ALL = 0
"""In place of a number of guesses to keep."""

_MANY = 24
"""With more codes than this, it pays to look for symmetries at once, and among places too."""


class _Listing(NamedTuple):
    """The list so far, which is `keys[:length]`, and what a guess must do to join it."""

    keys: Ints
    length: int
    bar: int
    keep: int
    measure: int


@step
def _insert(keys: Ints, length: int, keep: int, key: int) -> int:
    """Put `key` in order among at most `keep`, one for each measure. Returns the new length."""
    at = 0
    while at < length and measure_of(keys[at]) < measure_of(key):
        at += 1
    if at < length and measure_of(keys[at]) == measure_of(key):
        keys[at] = min(keys[at], key)
        return length
    for later in range(min(length, keep - 1), at, -1):
        keys[later] = keys[later - 1]
    keys[at] = key
    return min(length + 1, keep)


@step
def _with_key(listing: _Listing, key: int) -> _Listing:
    """Add a key that clears the bar, and lower the bar if the list is then full."""
    keys, length, bar, keep, measure = listing
    if keep == ALL:
        keys[length] = key
        return _Listing(keys, length + 1, bar, keep, measure)
    length = _insert(keys, length, keep, key)
    if length == keep:
        # A classic strategy breaks ties by rank. The searches' measures, from `FLOOR` on, need no
        # tie-break, so there a guess must measure less than the last one.
        last = keys[keep - 1]
        bar = last if measure < FLOOR else new_key(measure_of(last), 0)
    return _Listing(keys, length, bar, keep, measure)


@step
def _try_possible(space: Space, workspace: Workspace, codes: Ints, listing: _Listing) -> _Listing:
    """Weigh each guess that could be the secret."""
    won = space.weights[listing.measure, 1]  # The part that wins weighs nothing.
    for guess in codes:
        if len(codes) > _MANY and is_needless(space, workspace, guess):
            continue
        count_common(workspace, space.palette[guess])
        key = new_key(weigh(space, workspace, space.pegs[guess], listing.measure) - won, guess)
        workspace.work += 3 * workspace.words
        if key < listing.bar:
            listing = _with_key(listing, key)
        if is_spent(workspace):
            break
    return listing


@step
def _is_among(codes: Ints, guess: int) -> bool:
    low, high = 0, len(codes) - 1
    while low < high:
        middle = (low + high) >> 1
        if codes[middle] < guess:
            low = middle + 1
        else:
            high = middle
    return bool(codes[low] == guess)


@step
def _hopefuls(space: Space, workspace: Workspace, codes: Ints, block: int, parts: int) -> int:
    """A mask of the guesses of a block that may have so many parts: sieved, where that pays."""
    guesses = in_order(space, workspace, block)
    if workspace.words == 1 and popcount(guesses) * 2 > len(codes) + 4:
        guesses &= sieve(space, workspace, codes, block, parts)
        workspace.work += 2 + (len(codes) >> 1)
    return guesses


@step
def _try_group(
    space: Space, workspace: Workspace, codes: Ints, group: int, parts: int, listing: _Listing
) -> _Listing:
    """Weigh the group's guesses that cannot be the secret, and may have at least `parts` parts."""
    least = least_measure(space, workspace, listing.measure)
    for block in range(space.group_start[group], space.group_start[group + 1]):
        if new_key(least, IMPOSSIBLE | space.block_guesses[block, 0]) >= listing.bar:
            break  # Later blocks have higher ranks, so they cannot clear the bar either.
        hopefuls = _hopefuls(space, workspace, codes, block, parts)
        while hopefuls:
            slot = lowest_bit(hopefuls)
            guess, pegs = space.block_guesses[block, slot], space.block_pegs[block, slot]
            hopefuls = without_lowest(hopefuls)
            if is_reordered(space, workspace, guess):
                continue
            key = new_key(weigh(space, workspace, pegs, listing.measure), IMPOSSIBLE | guess)
            workspace.work += 2 * workspace.words
            if key < listing.bar and not _is_among(codes, guess):
                listing = _with_key(listing, key)
    return listing


@kernel
def shortlist(
    space: Space, workspace: Workspace, codes: Ints, measure: int, bar: int, keep: int, keys: Ints
) -> int:
    """Fill `keys` with the `keep` best guesses that clear `bar`, and count them.

    They come in order, and no two have the same measure. With `ALL`, every guess that clears the
    bar is listed, in no order.
    """
    size = len(codes)
    slice_codes(space, workspace, codes)
    workspace.work += 8 + size * 2
    if size > _MANY:
        find_symmetries(space, workspace, codes, True)
    listing = _try_possible(space, workspace, codes, _Listing(keys, 0, bar, keep, measure))
    if is_spent(workspace):
        return listing.length

    # `parts` is the fewest that could clear the bar, and `even` the least that they could measure.
    parts, even = 1, weigh_evenly(space, size, 1, measure)
    for group in range(space.groups):
        while new_key(even, IMPOSSIBLE | space.group_first[group]) >= listing.bar:
            parts += 1
            if parts > min(size, CLUES):
                return listing.length
            even = weigh_evenly(space, size, parts, measure)
        if group == 0 and size <= _MANY:  # Put off until now, since few codes often end above.
            find_symmetries(space, workspace, codes, False)
        if space.group_debuts[group] & workspace.needless:
            continue
        count_common(workspace, space.group_palette[group])
        workspace.work += workspace.words
        if most_parts(space, workspace) >= parts:
            listing = _try_group(space, workspace, codes, group, parts, listing)
            if is_spent(workspace):
                break
    return listing.length
