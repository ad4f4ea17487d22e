"""The partition of the remaining codes by the clue that a guess would earn.

A clue is numbered `shared * (shared + 1) / 2 + exact`, where shared is exact + misplaced.

`clue_of` and `split` take one code at a time. The rest are fast because they take 64: the position
is *sliced* into masks with one bit for each code, and a clue's two counts are each a sum of six
masks. Shared depends only on a guess's palette, so it is summed once for a whole group of guesses.
"""

from codebreaker.game.clue import Clue
from codebreaker.solver.desk import Desk
from codebreaker.solver.jit import INT, INTS, VOID, Ints, kernel, lowest_bit, popcount, step
from codebreaker.solver.measures import MINIMAX
from codebreaker.solver.space import COLORS, PLACES, SPACE, Space, peg

CLUES = 28
NUMBERED_CLUES = tuple(
    Clue(exact, shared - exact) for shared in range(PLACES + 1) for exact in range(shared + 1)
)


@step
def clue_of(space: Space, code: int, guess: int) -> int:
    unlike = code ^ guess
    exact: int = space.positions - popcount((unlike | unlike >> 1 | unlike >> 2) & 0o111111)
    shared = popcount(space.palette[code] & space.palette[guess])
    return (shared * (shared + 1) >> 1) + exact


@kernel(VOID, SPACE, INTS, INT, INTS, INTS)
def split(space: Space, codes: Ints, guess: int, parts: Ints, edges: Ints) -> None:
    """Sort `codes` by clue, stably: `parts[edges[clue] : edges[clue + 1]]` earn that clue."""
    for clue in range(CLUES + 2):
        edges[clue] = 0
    for code in codes:
        edges[clue_of(space, code, guess) + 2] += 1
    for clue in range(2, CLUES + 1):
        edges[clue] += edges[clue - 1]
    for code in codes:
        after = clue_of(space, code, guess) + 1
        parts[edges[after]] = code
        edges[after] += 1


@kernel(INT, SPACE, INTS)
def separator(space: Space, codes: Ints) -> int:
    """The first of `codes` that gives each of them a different clue, or -1. Nothing beats one."""
    if len(codes) < CLUES:
        for guess in codes:
            seen = 0
            for code in codes:
                clue = 1 << clue_of(space, code, guess)
                if seen & clue:
                    break
                seen |= clue
            else:
                return guess  # type: ignore[no-any-return]
    return -1


@step
def slice_codes(space: Space, desk: Desk, codes: Ints) -> None:
    """Note which codes have each peg in each place, and which have each color at least n times."""
    desk.words = (len(codes) + 63) >> 6
    for word in range(desk.words):
        desk.present[word] = 0
        for feature in range(PLACES * COLORS):
            desk.with_peg[word, feature] = 0
        for feature in range(64):
            desk.with_color[word, feature] = 0
    for index in range(len(codes)):
        word, bit = index >> 6, 1 << (index & 63)
        palette = space.palette[codes[index]]
        desk.present[word] |= bit
        for place in range(space.positions):
            desk.with_peg[word, place * COLORS + peg(codes[index], place)] |= bit
            desk.with_color[word, lowest_bit(palette)] |= bit
            palette &= palette - 1


@step
def _tally(a: int, b: int, c: int, d: int, e: int, f: int) -> tuple[int, ...]:
    """Add six masks in 64 columns at once. Item n has the columns that add up to n."""
    left, left_carry = a ^ b ^ c, a & b | (a ^ b) & c
    right, right_carry = d ^ e ^ f, d & e | (d ^ e) & f
    ones, carry = left ^ right, left & right
    twos = left_carry ^ right_carry ^ carry
    fours = left_carry & right_carry | (left_carry ^ right_carry) & carry
    low, middle, high = ~(twos | fours), twos & ~fours, fours & ~twos
    even = ~ones
    return (
        low & even,
        low & ones,
        middle & even,
        middle & ones,
        high & even,
        high & ones,
        twos & fours,
    )


@step
def share(desk: Desk, palette: int) -> None:
    """Sort the sliced codes by how many pegs they share with any guess of this palette."""
    b = palette & palette - 1
    c = b & b - 1
    d = c & c - 1
    e = d & d - 1
    f = e & e - 1
    for shared in range(PLACES + 1):
        desk.sharers[shared] = 0
    for word in range(desk.words):
        has = desk.with_color[word]
        sums = _tally(
            has[lowest_bit(palette)],
            has[lowest_bit(b)],
            has[lowest_bit(c)],
            has[lowest_bit(d)],
            has[lowest_bit(e)],
            has[lowest_bit(f)],
        )
        for shared in range(PLACES + 1):
            desk.sharing[word, shared] = sums[shared] & desk.present[word]
            desk.sharers[shared] += popcount(desk.sharing[word, shared])


@step
def _exacts(desk: Desk, word: int, guess: int) -> tuple[int, ...]:
    has = desk.with_peg[word]
    return _tally(
        has[peg(guess, 0)],
        has[peg(guess, 1) + COLORS],
        has[peg(guess, 2) + 2 * COLORS],
        has[peg(guess, 3) + 3 * COLORS],
        has[peg(guess, 4) + 4 * COLORS],
        has[peg(guess, 5) + 5 * COLORS],
    )


@step
def weigh(space: Space, desk: Desk, guess: int, measure: int) -> int:
    """The measure of a guess whose palette was the last one shared, its winning part included."""
    weights = space.weights[measure]
    total = largest = 0
    if desk.words == 1:
        exacts = _exacts(desk, 0, guess)
        for shared in range(PLACES + 1):
            sharing = desk.sharing[0, shared]
            if sharing:
                for exact in range(PLACES + 1):
                    if exact <= shared:
                        weight = weights[popcount(sharing & exacts[exact])]
                        total += weight
                        largest = max(largest, weight)
    else:
        for clue in range(CLUES):
            desk.sizes[clue] = 0
        for word in range(desk.words):
            exacts = _exacts(desk, word, guess)
            for shared in range(PLACES + 1):
                if desk.sharers[shared]:
                    sharing = desk.sharing[word, shared]
                    for exact in range(PLACES + 1):
                        if exact <= shared:
                            clue = (shared * (shared + 1) >> 1) + exact
                            desk.sizes[clue] += popcount(sharing & exacts[exact])
        for clue in range(CLUES):
            weight = weights[desk.sizes[clue] & 0xFFFFF]
            total += weight
            largest = max(largest, weight)
    return largest if measure == MINIMAX else total


@step
def weigh_evenly(space: Space, desk: Desk, measure: int) -> int:
    """The least that a guess of the last palette shared can measure, if it cannot win.

    Codes that share n pegs with it earn one of n + 1 clues, and do best to spread evenly. When
    they share every peg, two of those clues are out: the win, and one misplaced peg.
    """
    weights = space.weights[measure]
    total = largest = 0
    for shared in range(PLACES + 1):
        sharers = desk.sharers[shared] & 0xFFFFF
        if shared >= 4 and shared == space.positions:
            clues, size = shared - 1, sharers // (shared - 1)
        else:
            clues, size = shared + 1, sharers // (shared + 1)
        larger = sharers - size * clues
        total += larger * weights[size + 1] + (clues - larger) * weights[size]
        largest = max(largest, weights[size + (larger > 0)])
    return largest if measure == MINIMAX else total
