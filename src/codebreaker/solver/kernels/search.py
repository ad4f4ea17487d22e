"""Branch and bound over whole strategies, for the lowest total of guesses.

Every remaining code pays for the next guess, and then each part is a smaller game of its own:

    def lowest_total(codes):
        return min(
            len(codes) + sum(lowest_total(part) for part in parts(codes, guess) if not won(part))
            for guess in guesses
        )

The rest is ways to give up on a guess early. The best total so far is the *bound*. Each part has a
*floor*, and a guess is dropped as soon as its floors add up to the bound. They rise in three
stages, cheapest first:

1. `_recall_parts` takes each floor from the memo, or else from the size of the part. Codes
   that share a palette can earn fewer clues, so they have higher floors.
2. `_glance` looks one guess ahead in each part. Most guesses get no further.
3. `_solve` searches each part, which turns its floor into its total.

At the width `EXACT`, the search tries every guess that the bound cannot rule out. At a positive
width it tries only that many, the most promising, and half as many at each level below. That gives
the total of a real strategy, but proves nothing.

A search may also be limited to so many *turns*. A part that cannot be done in them totals `NEVER`.
"""

from typing import NamedTuple

from codebreaker.solver.kernels.jit import kernel, pasted, step
from codebreaker.solver.kernels.keys import NO_BAR, guess_of, measure_of, new_key, rank_of
from codebreaker.solver.kernels.measures import ESTIMATE, FLOOR
from codebreaker.solver.kernels.memo import (
    BOUNDED,
    SCANNED,
    SOLVED,
    Hash,
    guess_in,
    hash_of,
    new_entry,
    recall,
    remember,
    status_in,
    total_in,
)
from codebreaker.solver.kernels.partition import (
    CLUES,
    clue_number,
    fewest_clashes,
    floor_for,
    split,
)
from codebreaker.solver.kernels.record import Ints
from codebreaker.solver.kernels.shortlist import ALL, shortlist
from codebreaker.solver.kernels.space import TURNS, Space
from codebreaker.solver.kernels.workspace import Workspace, is_spent
from codebreaker.solver.plan import FEW

EXACT = 0

NO_LIMIT = 1 << 20
"""In place of a number of turns."""

TIGHT = 6
"""A limit this low may be impossible, which the largest parts show far sooner than the small."""

NEVER = 1 << 30
"""More than any total."""

_TINY = 6
"""So few codes are sooner tried for an easy total than looked up in the memo."""

_ROW = CLUES + 2
"""The room for a number about each clue."""


class _Parts(NamedTuple):
    """The parts of the guess being tried. `split` fills in the first two fields."""

    codes: Ints
    edges: Ints
    hashes: Ints
    """Two halves for each clue, for the unsolved parts."""
    entries: Ints
    """By clue: what is known so far, as an entry of the memo."""
    unsolved: Ints
    """The clues whose parts need a search."""


@step
def _make_room(free: Ints, size: int) -> tuple[_Parts, Ints]:
    """Take room from the stack for the parts of `size` codes. Returns it, and what is left."""
    edges, hashes = free[:_ROW], free[_ROW : 3 * _ROW]
    entries, unsolved = free[3 * _ROW : 4 * _ROW], free[4 * _ROW : 5 * _ROW]
    rest = free[5 * _ROW :]
    return _Parts(rest[:size], edges, hashes, entries, unsolved), rest[size:]


@step
def _size(parts: _Parts, clue: int) -> int:
    return int(parts.edges[clue + 1] - parts.edges[clue])


@step
def _hash(parts: _Parts, clue: int) -> Hash:
    return parts.hashes[2 * clue], parts.hashes[2 * clue + 1]


@pasted
def _part(parts: _Parts, clue: int) -> Ints:
    return parts.codes[parts.edges[clue] : parts.edges[clue + 1]]


@step
def _width_for(size: int, width: int) -> int:
    return width if size > FEW else EXACT


@step
def _add_unsolved(workspace: Workspace, parts: _Parts, count: int, clue: int) -> None:
    """Insert `clue` among the `count` that are listed, in the order in which to search them.

    Small parts usually go first, which gives the large, costly ones the tightest bounds.
    """
    at, sign = count, -1 if workspace.largest_first else 1
    while at > 0 and sign * (_size(parts, parts.unsolved[at - 1]) - _size(parts, clue)) > 0:
        parts.unsolved[at] = parts.unsolved[at - 1]
        at -= 1
    parts.unsolved[at] = clue


@step
def _easy_total(space: Space, workspace: Workspace, part: Ints, turns: int) -> int:
    """The lowest total if one of the codes tells all the others apart, or nearly. Otherwise, 0.

    Without a separator the codes average at least two guesses, and a single pair costs just that.
    """
    workspace.work += len(part)
    clashes = fewest_clashes(space, part)
    return 2 * len(part) - 1 + clashes if clashes < min(2, turns - 1) else 0


@step
def _recall_parts(
    space: Space, workspace: Workspace, parts: _Parts, width: int, turns: int
) -> tuple[int, Ints]:
    """Stage 1. Returns the sum of the parts' floors, and the clues of the unsolved ones."""
    floors = count = 0
    for clue in range(CLUES):
        size = _size(parts, clue)
        if size > space.findable[min(turns, TURNS)]:
            return NEVER, parts.unsolved[:0]
        if size <= 2:  # Guessing one code and then the other meets the floor.
            floors += space.weights[FLOOR, size]
            continue
        part = _part(parts, clue)
        easy = _easy_total(space, workspace, part, turns) if size <= _TINY else 0
        if easy:
            floors += easy
            continue
        hashed = hash_of(part, _width_for(size, width), turns)
        entry = recall(space, workspace, hashed, part)
        floors += total_in(entry)
        if status_in(entry) != SOLVED:
            parts.hashes[2 * clue], parts.hashes[2 * clue + 1] = hashed
            parts.entries[clue] = entry
            _add_unsolved(workspace, parts, count, clue)
            count += 1
    # The part that wins was counted as one code still to be guessed.
    won = _size(parts, clue_number(space.positions, space.positions))
    return floors - won, parts.unsolved[:count]


@step
def _hopeless(part: Ints, turns: int) -> int:
    """More than any strategy totals if it keeps to the turns."""
    return turns * len(part) + 1


@pasted
def _glance(
    space: Space, workspace: Workspace, part: Ints, floor: int, bound: int, turns: int, free: Ints
) -> int:
    """Stage 2. The part's entry, with its floor raised to that of its best guess, or to `bound`."""
    size = len(part)
    easy = _easy_total(space, workspace, part, turns)
    if easy:
        return new_entry(easy, SOLVED, 0)
    bound = min(bound, _hopeless(part, turns))
    measure, bar = floor_for(space, part), new_key(bound - size, 0)
    if bound > 2 * size and shortlist(space, workspace, part, measure, bar, 1, free):
        return new_entry(max(floor, size + measure_of(free[0])), SCANNED, guess_of(free[0]))
    if bound == _hopeless(part, turns):
        return new_entry(NEVER, SOLVED, 0)
    return new_entry(max(bound, 2 * size), BOUNDED, 0)


@pasted
def _list_guesses(
    space: Space, workspace: Workspace, part: Ints, bound: int, width: int, keys: Ints
) -> int:
    """Fill `keys` with the guesses to try for a part, as `search` takes them, and count them."""
    if width == EXACT:
        bar = new_key(bound - len(part), 0)
        return shortlist(space, workspace, part, floor_for(space, part), bar, ALL, keys)
    count = shortlist(space, workspace, part, ESTIMATE, NO_BAR, width, keys)
    for index in range(count):
        keys[index] = new_key(0, rank_of(keys[index]))  # An estimate is no floor.
    return count


@pasted
def _solve(
    space: Space,
    workspace: Workspace,
    part: Ints,
    entry: int,
    bound: int,
    width: int,
    turns: int,
    free: Ints,
) -> int:
    """Stage 3. The part's entry, with its total if that is under `bound`, or else with `bound`."""
    total = min(bound, _hopeless(part, turns))
    if width == EXACT:
        # The guess that the glance found often meets the floor, and then no other is listed.
        free[0] = guess_in(entry)
        total = measure_of(search(space, workspace, part, free[:1], total, width, turns, free[1:]))
    if total > total_in(entry):
        count = _list_guesses(space, workspace, part, total, width, free)
        keys, narrower = free[:count], (width + 1) >> 1
        total = measure_of(
            search(space, workspace, part, keys, total, narrower, turns, free[count:])
        )
    if total == _hopeless(part, turns):
        return new_entry(NEVER, SOLVED, 0)
    return new_entry(total, SOLVED if total < bound else status_in(entry), guess_in(entry))


@pasted
def _total_of_parts(
    space: Space,
    workspace: Workspace,
    parts: _Parts,
    bound: int,
    width: int,
    turns: int,
    free: Ints,
) -> int:
    """The sum of the parts' totals, if it is under `bound`. Otherwise, `bound` or more."""
    total, unsolved = _recall_parts(space, workspace, parts, width, turns)
    if len(unsolved) > 0 and _size(parts, unsolved[0]) == len(parts.codes):
        return bound  # The guess tells nothing.

    # In both loops, a part's own bound is what the other parts leave of the whole.
    for clue in unsolved:
        if total >= bound:
            break
        part, entry = _part(parts, clue), parts.entries[clue]
        if status_in(entry) == BOUNDED and _width_for(len(part), width) == EXACT:
            others = total - total_in(entry)
            entry = _glance(space, workspace, part, total_in(entry), bound - others, turns, free)
            total = others + total_in(entry)
            parts.entries[clue] = entry
            remember(workspace, _hash(parts, clue), entry)

    for clue in unsolved:
        if total >= bound:
            break
        part, entry = _part(parts, clue), parts.entries[clue]
        if status_in(entry) != SOLVED:
            others, part_width = total - total_in(entry), _width_for(len(part), width)
            entry = _solve(space, workspace, part, entry, bound - others, part_width, turns, free)
            total = others + total_in(entry)
            remember(workspace, _hash(parts, clue), entry)
    return total


@kernel
def known_total(space: Space, workspace: Workspace, codes: Ints, turns: int) -> int:
    """The lowest total, if an exact search has left it in the memo. Otherwise, `NEVER`."""
    entry = recall(space, workspace, hash_of(codes, EXACT, turns), codes)
    return total_in(entry) if status_in(entry) == SOLVED else NEVER


@kernel
def search(
    space: Space,
    workspace: Workspace,
    codes: Ints,
    keys: Ints,
    bound: int,
    width: int,
    turns: int,
    free: Ints,
) -> int:
    """The first of the guesses in `keys` with the lowest total, as a key that measures that total.

    If no total is under `bound`, the key measures `bound`. Each of `keys` measures a floor for its
    parts, or 0. The parts are searched at `width`, and `turns` counts this guess too.
    """
    best, size = new_key(bound, 0), len(codes)
    if len(free) < 2 * space.code_count + 5 * _ROW:
        workspace.budget = -1  # Out of stack, which ends the search as running out of budget does.
        return best
    parts, free = _make_room(free, size)
    for key in keys:
        if size + measure_of(key) >= bound or is_spent(workspace):
            continue
        split(space, codes, guess_of(key), parts.codes, parts.edges)
        workspace.work += 16 + size
        total = size + _total_of_parts(
            space, workspace, parts, bound - size, width, turns - 1, free
        )
        if total < bound:
            best, bound = new_key(total, rank_of(key)), total
    return best
