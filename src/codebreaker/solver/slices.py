"""The sizes of a partition, 64 codes at a time.

The position is *sliced* into masks with one bit for each code. A clue's two counts, exact and
shared, are then each a sum of six masks, which a few logical operations add for a whole word.
Shared depends only on a guess's palette, so it is summed once for a whole group of guesses. Loops
have fixed lengths, so that the compiler unrolls them.
"""

from codebreaker.solver.desk import Desk
from codebreaker.solver.jit import Ints, lowest_bit, popcount, step, without_lowest
from codebreaker.solver.measures import MINIMAX
from codebreaker.solver.partition import CLUES
from codebreaker.solver.space import COLORS, PLACES, Space, peg

Six = tuple[int, int, int, int, int, int]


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
            palette = without_lowest(palette)


@step
def _add(a: int, b: int, c: int) -> tuple[int, int]:
    """Add three masks, in 64 columns at once: the ones, and the carries."""
    return a ^ b ^ c, a & b | (a ^ b) & c


@step
def _add_six(masks: Six) -> tuple[int, int, int]:
    """The ones, twos and fours of each column's sum."""
    left, left_carry = _add(masks[0], masks[1], masks[2])
    right, right_carry = _add(masks[3], masks[4], masks[5])
    twos, fours = _add(left_carry, right_carry, left & right)
    return left ^ right, twos, fours


@step
def _tally(masks: Six) -> tuple[int, ...]:
    """Item n has the columns that add up to n."""
    ones, twos, fours = _add_six(masks)
    low, middle, high = ~(twos | fours), twos & ~fours, fours & ~twos
    even, six = ~ones, twos & fours
    return low & even, low & ones, middle & even, middle & ones, high & even, high & ones, six


@step
def _matches(with_peg: Ints, code: int) -> Six:
    """For each place, the mask of the sliced codes that have the same peg there as `code`."""
    return (
        with_peg[peg(code, 0)],
        with_peg[peg(code, 1) + COLORS],
        with_peg[peg(code, 2) + 2 * COLORS],
        with_peg[peg(code, 3) + 3 * COLORS],
        with_peg[peg(code, 4) + 4 * COLORS],
        with_peg[peg(code, 5) + 5 * COLORS],
    )


@step
def _shares(with_color: Ints, palette: int) -> Six:
    """For each peg of a palette, the mask of the sliced codes that can pair it off.

    A palette of fewer than six pegs runs out of bits, and reads the empty mask at index 64.
    """
    b = without_lowest(palette)
    c = without_lowest(b)
    d = without_lowest(c)
    e = without_lowest(d)
    f = without_lowest(e)
    return (
        with_color[lowest_bit(palette)],
        with_color[lowest_bit(b)],
        with_color[lowest_bit(c)],
        with_color[lowest_bit(d)],
        with_color[lowest_bit(e)],
        with_color[lowest_bit(f)],
    )


@step
def share(desk: Desk, palette: int) -> None:
    """Sort the sliced codes by how many pegs they share with any guess of this palette."""
    sums = _tally(_shares(desk.with_color[0], palette))
    for shared in range(PLACES + 1):
        desk.sharing[0, shared] = sums[shared] & desk.present[0]
        desk.sharers[shared] = popcount(desk.sharing[0, shared])
    for word in range(1, desk.words):
        sums = _tally(_shares(desk.with_color[word], palette))
        for shared in range(PLACES + 1):
            desk.sharing[word, shared] = sums[shared] & desk.present[word]
            desk.sharers[shared] += popcount(desk.sharing[word, shared])


@step
def weigh(space: Space, desk: Desk, guess: int, measure: int) -> int:
    """The measure of a guess whose palette was the last one shared, its winning part included."""
    weights = space.weights[measure]
    total = largest = 0
    if desk.words == 1:
        exacts = _tally(_matches(desk.with_peg[0], guess))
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
            exacts = _tally(_matches(desk.with_peg[word], guess))
            for shared in range(PLACES + 1):
                if desk.sharers[shared]:
                    sharing = desk.sharing[word, shared]
                    for exact in range(PLACES + 1):
                        if exact <= shared:
                            clue = (shared * (shared + 1) >> 1) + exact
                            desk.sizes[clue] += popcount(sharing & exacts[exact])
        for clue in range(CLUES):
            weight = weights[desk.sizes[clue]]
            total += weight
            largest = max(largest, weight)
    return largest if measure == MINIMAX else total


@step
def weigh_evenly(space: Space, codes: int, parts: int, measure: int) -> int:
    """The least that so many codes can measure in so many parts."""
    weights = space.weights[measure]
    size = codes // parts
    larger = codes - size * parts
    if measure == MINIMAX:
        return weights[size + (larger > 0)]  # type: ignore[no-any-return]
    return larger * weights[size + 1] + (parts - larger) * weights[size]  # type: ignore[no-any-return]


@step
def _clues_sharing(space: Space, shared: int) -> int:
    """How many clues share so many pegs, other than the win and the impossible one beside it."""
    return shared - 1 if shared >= 4 and shared == space.positions else shared + 1


@step
def most_parts(space: Space, desk: Desk) -> int:
    """The most parts that a guess of the last palette shared can have, if it cannot win."""
    parts = 0
    for shared in range(PLACES + 1):
        parts += min(desk.sharers[shared], _clues_sharing(space, shared))
    return parts


@step
def least_measure(space: Space, desk: Desk, measure: int) -> int:
    """The least that a guess of the last palette shared can measure, if it cannot win."""
    least = 0
    for shared in range(PLACES + 1):
        weight = weigh_evenly(space, desk.sharers[shared], _clues_sharing(space, shared), measure)
        least = max(least, weight) if measure == MINIMAX else least + weight
    return least


@step
def sieve(space: Space, desk: Desk, codes: Ints, block: int, parts: int) -> int:
    """The guesses of a block that split at most 64 codes into at least so many parts.

    This slices the other way, one bit for each guess, so a small position still fills the word.
    Each guess has a five-bit count of its parts, started so that it overflows at `parts`.
    """
    start = 32 - parts
    ones, twos, fours = -(start & 1), -(start >> 1 & 1), -(start >> 2 & 1)
    eights, sixteens, enough = -(start >> 3 & 1), -(start >> 4 & 1), 0
    for shared in range(PLACES + 1):
        sharing = desk.sharing[0, shared]
        if not sharing:
            continue
        a = b = c = d = e = f = 0
        while sharing:
            exacts = _tally(_matches(space.block_with_peg[block], codes[lowest_bit(sharing)]))
            a, b, c = a | exacts[0], b | exacts[1], c | exacts[2]
            d, e, f = d | exacts[3], e | exacts[4], f | exacts[5]
            sharing = without_lowest(sharing)
        more = _add_six((a, b, c, d, e, f))
        ones, carry = _add(ones, more[0], 0)
        twos, carry = _add(twos, more[1], carry)
        fours, carry = _add(fours, more[2], carry)
        eights, carry = _add(eights, 0, carry)
        sixteens, carry = _add(sixteens, 0, carry)
        enough |= carry
    return enough
