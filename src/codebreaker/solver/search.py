"""Branch and bound over whole strategies, for the lowest total of guesses.

With width `EXACT` the search tries every guess that a bound cannot rule out. With a positive width
it tries only that many, the most promising, and half as many at each level below. That gives the
total of a real strategy, but proves nothing.
"""

from codebreaker.solver.desk import DESK, Desk
from codebreaker.solver.jit import INT, INTS, Ints, kernel, pasted, step
from codebreaker.solver.measures import ESTIMATE, FLOOR
from codebreaker.solver.memo import (
    BOUNDED,
    SCANNED,
    SOLVED,
    name_of,
    new_fact,
    recall,
    remember,
    state_of,
    total_of,
)
from codebreaker.solver.partition import CLUES, separator, split
from codebreaker.solver.shortlist import ALL, GUESS, NO_BAR, RANK, RANK_BITS, shortlist
from codebreaker.solver.space import SPACE, Space

EXACT = 0

FEW = 12
"""A part this small is searched exactly at any width."""

# An unsolved part is listed as four numbers.
_FIELDS = 4
_START, _SIZE, _NAME, _FACT = range(_FIELDS)


@pasted
def _look_ahead(space: Space, desk: Desk, codes: Ints, bound: int, free: Ints) -> int:
    """Raise a position's floor to that of its best guess, or to `bound` if that is lower."""
    size = len(codes)
    desk.work += size
    if separator(space, codes) >= 0:
        return new_fact(2 * size - 1, SOLVED, 0)
    if size == 3:
        return new_fact(6, SOLVED, 0)
    bar = (bound - size) << RANK_BITS
    if bound > 2 * size and shortlist(space, desk, codes, FLOOR, bar, 1, free):
        return new_fact(size + (free[0] >> RANK_BITS), SCANNED, free[0] & GUESS)
    return new_fact(max(bound, 2 * size), BOUNDED, 0)


@pasted
def _candidates(space: Space, desk: Desk, codes: Ints, bound: int, width: int, keys: Ints) -> int:
    """List the guesses to try, each with a floor for its parts, and count them."""
    if width == EXACT:
        return shortlist(space, desk, codes, FLOOR, (bound - len(codes)) << RANK_BITS, ALL, keys)
    count = shortlist(space, desk, codes, ESTIMATE, NO_BAR, width, keys)
    for index in range(count):
        keys[index] &= RANK
    return count


@step
def _width_for(size: int, width: int) -> int:
    return width if size > FEW else EXACT


@step
def _open_parts(
    space: Space, desk: Desk, parts: Ints, edges: Ints, width: int, pending: Ints
) -> tuple[int, int]:
    """List the unsolved parts, largest first. Returns all parts' floors, and the list's end."""
    total = end = 0
    for clue in range(CLUES):
        start, size = edges[clue], edges[clue + 1] - edges[clue]
        if size <= 2:
            total += space.weights[FLOOR, size]
            continue
        name = name_of(parts[start : start + size], _width_for(size, width))
        fact = recall(space, desk, name, size)
        total += total_of(fact)
        if state_of(fact) != SOLVED:
            at = end
            while at > 0 and pending[at - _FIELDS + _SIZE] < size:
                for field in range(at, at + _FIELDS):
                    pending[field] = pending[field - _FIELDS]
                at -= _FIELDS
            pending[at + _START], pending[at + _SIZE] = start, size
            pending[at + _NAME], pending[at + _FACT] = name, fact
            end += _FIELDS
    return total, end


@pasted
def _glance(
    space: Space, desk: Desk, parts: Ints, pending: Ints, slack: int, width: int, free: Ints
) -> int:
    """Look one guess ahead in each part, until the floors have risen by `slack`. Returns the rise.

    Most guesses fail here, before any of their parts is searched.
    """
    rise = 0
    for at in range(0, len(pending), _FIELDS):
        start, size, fact = pending[at + _START], pending[at + _SIZE], pending[at + _FACT]
        if rise < slack and _width_for(size, width) == EXACT and state_of(fact) == BOUNDED:
            floor = total_of(fact)
            seen = _look_ahead(space, desk, parts[start : start + size], floor + slack - rise, free)
            pending[at + _FACT] = new_fact(max(floor, total_of(seen)), state_of(seen), seen & GUESS)
            remember(desk, pending[at + _NAME], pending[at + _FACT])
            rise += max(0, total_of(seen) - floor)
    return rise


@kernel(INT, SPACE, DESK, INTS, INTS, INT, INT, INTS)
def search(
    space: Space, desk: Desk, codes: Ints, keys: Ints, bound: int, width: int, free: Ints
) -> int:
    """The first of the guesses in `keys` with the lowest total, as a key that measures that total.

    If no total is under `bound`, the key measures `bound`. Each of `keys` measures a floor for its
    parts, or 0. The parts are searched at `width`. Past the budget, the result means nothing.
    """
    best = bound << RANK_BITS
    if len(free) < 2 * space.size + 6 * CLUES:
        desk.budget = -1  # Out of stack, which ends the search as running out of budget does.
        return best
    edges, pending, parts = free[: CLUES + 2], free[CLUES + 2 : 6 * CLUES], free[6 * CLUES :]
    free = parts[len(codes) :]
    win = space.positions * (space.positions + 3) >> 1
    for key in keys:
        if len(codes) + (key >> RANK_BITS) >= bound or desk.work > desk.budget:
            continue
        split(space, codes, key & GUESS, parts, edges)
        desk.work += 16 + len(codes)
        total, end = _open_parts(space, desk, parts, edges, width, pending)
        if end > 0 and pending[_SIZE] == len(codes):
            continue  # The guess tells nothing.
        # Every code takes this guess, and the part that wins takes no more.
        total += len(codes) - (edges[win + 1] - edges[win])
        total += _glance(space, desk, parts, pending[:end], bound - total, width, free)

        # Starting with the smallest part leaves the costly ones the least room.
        for at in range(end - _FIELDS, -1, -_FIELDS):
            if total >= bound:
                break
            start, size, fact = pending[at + _START], pending[at + _SIZE], pending[at + _FACT]
            part, reach, floor = (
                parts[start : start + size],
                _width_for(size, width),
                total_of(fact),
            )
            if state_of(fact) != SOLVED:
                found = room = bound - total + floor
                if reach == EXACT:
                    # The guess with the lowest floor often meets it, and then no other is listed.
                    free[0] = fact & GUESS
                    found = search(space, desk, part, free[:1], room, reach, free[1:]) >> RANK_BITS
                if found > floor:
                    count = _candidates(space, desk, part, found, reach, free)
                    rivals, narrower = free[:count], (reach + 1) >> 1
                    found = search(space, desk, part, rivals, found, narrower, free[count:])
                    found >>= RANK_BITS
                fact = new_fact(found, SOLVED if found < room else state_of(fact), fact & GUESS)
                total += found - floor
            remember(desk, pending[at + _NAME], fact)
        if total < bound:
            bound, best = total, total << RANK_BITS | key & RANK
    return best
