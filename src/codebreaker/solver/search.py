"""Branch and bound over whole strategies, for the lowest total of guesses.

With width `EXACT` the search tries every guess that a bound cannot rule out. With a positive width
it tries only that many, the most promising, and half as many at each level below. That gives the
total of a real strategy, but proves nothing.

The memo maps a hash of a position and a width to one number: a total, a state and a guess.
"""

from codebreaker.solver.desk import DESK, Desk
from codebreaker.solver.jit import INT, INTS, Ints, kernel, step
from codebreaker.solver.measures import ESTIMATE, FLOOR
from codebreaker.solver.partition import CLUES, separator, split
from codebreaker.solver.shortlist import ALL, GUESS, NO_BAR, RANK, RANK_BITS, shortlist
from codebreaker.solver.space import CODE_BITS, SPACE, Space

EXACT = 0

FEW = 12
"""A part this small is searched exactly at any width."""

# What a memo entry's total is: a lower bound; that, and also the lowest floor of any guess, with
# that guess; or the answer.
_BOUNDED, _SCANNED, _SOLVED = range(3)
_TOTAL_SHIFT = CODE_BITS + 2


@step
def _fact(total: int, state: int, guess: int) -> int:
    return total << _TOTAL_SHIFT | state << CODE_BITS | guess


@step
def _total(fact: int) -> int:
    return fact >> _TOTAL_SHIFT


@step
def _state(fact: int) -> int:
    return fact >> CODE_BITS & 3


@step
def _hash(codes: Ints, width: int) -> int:
    value = width + 1
    for code in codes:
        value = (value ^ value >> 29) * 0x2545F4914F6CDD1D + code
    value = (value ^ value >> 29) * 0x2545F4914F6CDD1D
    return value ^ value >> 32 & 0xFFFFFFFF


@step
def _recall(space: Space, desk: Desk, name: int, size: int) -> int:
    """What is known of the position with this hash. Entries of an earlier epoch never match."""
    slot = name & desk.memo_mask
    if desk.memo[slot, 0] == name + desk.epoch:
        return desk.memo[slot, 1]  # type: ignore[no-any-return]
    return _fact(space.weights[FLOOR, size], _BOUNDED, 0)


@step
def _remember(desk: Desk, name: int, fact: int) -> None:
    if desk.work <= desk.budget:
        slot = name & desk.memo_mask
        desk.memo[slot, 0], desk.memo[slot, 1] = name + desk.epoch, fact


@step
def _look_ahead(space: Space, desk: Desk, codes: Ints, bound: int, free: Ints) -> int:
    """Raise a position's floor to that of its best guess, or to `bound` if that is lower."""
    size = len(codes)
    desk.work += size
    if separator(space, codes) >= 0:
        return _fact(2 * size - 1, _SOLVED, 0)
    if size == 3:
        return _fact(6, _SOLVED, 0)
    if bound > 2 * size and shortlist(
        space, desk, codes, FLOOR, bound - size << RANK_BITS, 1, free
    ):
        return _fact(size + (free[0] >> RANK_BITS), _SCANNED, free[0] & GUESS)
    return _fact(max(bound, 2 * size), _BOUNDED, 0)


@step
def _candidates(space: Space, desk: Desk, codes: Ints, bound: int, width: int, keys: Ints) -> int:
    """List the guesses to try, each with a floor for its parts, and count them."""
    if width == EXACT:
        return shortlist(space, desk, codes, FLOOR, bound - len(codes) << RANK_BITS, ALL, keys)
    count = shortlist(space, desk, codes, ESTIMATE, NO_BAR, width, keys)
    for index in range(count):
        keys[index] &= RANK
    return count


@step
def _open_parts(
    space: Space, desk: Desk, parts: Ints, edges: Ints, width: int, pending: Ints
) -> tuple[int, int]:
    """Add up the parts' known floors, and list the unsolved ones, largest first.

    Returns that sum and the length of the list. An item is a part's start, size, hash and fact.
    """
    total = end = 0
    for clue in range(CLUES):
        start, size = edges[clue], edges[clue + 1] - edges[clue]
        if size <= 2:
            total += space.weights[FLOOR, size]
            continue
        name = _hash(parts[start : start + size], width if size > FEW else EXACT)
        fact = _recall(space, desk, name, size)
        total += _total(fact)
        if _state(fact) != _SOLVED:
            at = end
            while at > 0 and pending[at - 3] < size:
                for field in range(4):
                    pending[at + field] = pending[at + field - 4]
                at -= 4
            pending[at], pending[at + 1], pending[at + 2], pending[at + 3] = start, size, name, fact
            end += 4
    return total, end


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
        desk.budget = -1
        return best
    edges, pending, parts = free[: CLUES + 2], free[CLUES + 2 : 6 * CLUES], free[6 * CLUES :]
    free = parts[len(codes) :]
    for key in keys:
        if len(codes) + (key >> RANK_BITS) >= bound or desk.work > desk.budget:
            continue
        split(space, codes, key & GUESS, parts, edges)
        desk.work += 16 + len(codes)
        total, end = _open_parts(space, desk, parts, edges, width, pending)
        if end > 0 and pending[1] == len(codes):
            continue
        # Every code takes this guess, and the part that wins takes no more.
        won = space.positions * (space.positions + 3) >> 1
        total += len(codes) - (edges[won + 1] - edges[won])

        # Most guesses fail on a glance at each part, so all get one before any gets a search.
        # The searches start with the smallest part, which leaves the costly ones the least room.
        for item in range(0, 2 * end, 4):
            if total >= bound:
                break
            at = item if item < end else 2 * end - 4 - item
            part = parts[pending[at] : pending[at] + pending[at + 1]]
            name, fact = pending[at + 2], pending[at + 3]
            reach = width if len(part) > FEW else EXACT
            others = total - _total(fact)
            room = bound - others
            if item < end:
                if reach != EXACT or _state(fact) != _BOUNDED:
                    continue
                glance = _look_ahead(space, desk, part, room, free)
                fact = _fact(max(_total(fact), _total(glance)), _state(glance), glance & GUESS)
            elif _state(fact) != _SOLVED:
                found = room
                if reach == EXACT:
                    free[0] = fact & GUESS
                    found = search(space, desk, part, free[:1], room, reach, free[1:]) >> RANK_BITS
                if found > _total(fact):
                    count = _candidates(space, desk, part, found, reach, free)
                    below = (reach + 1) >> 1
                    found = search(space, desk, part, free[:count], found, below, free[count:])
                    found >>= RANK_BITS
                fact = _fact(found, _SOLVED if found < room else _state(fact), fact & GUESS)
            pending[at + 3] = fact
            _remember(desk, name, fact)
            total = others + _total(fact)
        if total < bound:
            bound, best = total, total << RANK_BITS | key & RANK
    return best
