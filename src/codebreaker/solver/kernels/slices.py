"""The sizes of a partition, 64 codes at a time.

The remaining codes are *sliced* into masks with one bit for each code. A clue's two counts, exact
and common, are then each a sum of six masks, which a few logical operations add for a whole word.
The common pegs depend only on a guess's palette, so they are counted once for a whole group of
guesses. Loops have fixed lengths, so that the compiler unrolls them.
"""

from codebreaker.solver.kernels.jit import lowest_bit, popcount, step, without_lowest
from codebreaker.solver.kernels.measures import MINIMAX
from codebreaker.solver.kernels.partition import CLUES, clue_number
from codebreaker.solver.kernels.record import Ints
from codebreaker.solver.kernels.space import COLORS, PLACES, Space, peg
from codebreaker.solver.kernels.workspace import Workspace

Six = tuple[int, int, int, int, int, int]


@step
def slice_codes(space: Space, workspace: Workspace, codes: Ints) -> None:
    """Note which codes have each peg in each place, and which have each color at least n times."""
    workspace.words = (len(codes) + 63) >> 6
    for word in range(workspace.words):
        workspace.present[word] = 0
        for feature in range(PLACES * COLORS):
            workspace.with_peg[word, feature] = 0
        for feature in range(64):
            workspace.with_color[word, feature] = 0
    for index in range(len(codes)):
        word, bit = index >> 6, 1 << (index & 63)
        pegs, palette = space.pegs[codes[index]], space.palette[codes[index]]
        workspace.present[word] |= bit
        for place in range(space.positions):
            workspace.with_peg[word, place * COLORS + peg(pegs, place)] |= bit
            workspace.with_color[word, lowest_bit(palette)] |= bit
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
def _matches(with_peg: Ints, pegs: int) -> Six:
    """For each place, the mask of the sliced codes that have the same peg there as `pegs`."""
    return (
        with_peg[peg(pegs, 0)],
        with_peg[peg(pegs, 1) + COLORS],
        with_peg[peg(pegs, 2) + 2 * COLORS],
        with_peg[peg(pegs, 3) + 3 * COLORS],
        with_peg[peg(pegs, 4) + 4 * COLORS],
        with_peg[peg(pegs, 5) + 5 * COLORS],
    )


@step
def _pairings(with_color: Ints, palette: int) -> Six:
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
def count_common(workspace: Workspace, palette: int) -> None:
    """Sort the sliced codes by how many pegs they have in common with this palette."""
    sums = _tally(_pairings(workspace.with_color[0], palette))
    for common in range(PLACES + 1):
        workspace.with_common[0, common] = sums[common] & workspace.present[0]
        workspace.common_sizes[common] = popcount(workspace.with_common[0, common])
    for word in range(1, workspace.words):
        sums = _tally(_pairings(workspace.with_color[word], palette))
        for common in range(PLACES + 1):
            workspace.with_common[word, common] = sums[common] & workspace.present[word]
            workspace.common_sizes[common] += popcount(workspace.with_common[word, common])


@step
def weigh(space: Space, workspace: Workspace, pegs: int, measure: int) -> int:
    """The measure of a guess of the palette last counted, its winning part included."""
    weights = space.weights[measure]
    total = largest = 0
    if workspace.words == 1:
        exacts = _tally(_matches(workspace.with_peg[0], pegs))
        for common in range(PLACES + 1):
            members = workspace.with_common[0, common]
            if members:
                for exact in range(PLACES + 1):
                    if exact <= common:
                        weight = weights[popcount(members & exacts[exact])]
                        total += weight
                        largest = max(largest, weight)
    else:
        for clue in range(CLUES):
            workspace.sizes[clue] = 0
        for word in range(workspace.words):
            exacts = _tally(_matches(workspace.with_peg[word], pegs))
            for common in range(PLACES + 1):
                if workspace.common_sizes[common]:
                    members = workspace.with_common[word, common]
                    for exact in range(PLACES + 1):
                        if exact <= common:
                            clue = clue_number(exact, common)
                            workspace.sizes[clue] += popcount(members & exacts[exact])
        for common in range(PLACES + 1):
            if workspace.common_sizes[common]:
                for exact in range(PLACES + 1):
                    if exact <= common:
                        weight = weights[workspace.sizes[clue_number(exact, common)]]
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
        return int(weights[size + (larger > 0)])
    return int(larger * weights[size + 1] + (parts - larger) * weights[size])


@step
def _clues_with(space: Space, common: int) -> int:
    """How many clues have so many common pegs, leaving out the win and the impossible near-win."""
    return common - 1 if common >= 3 and common == space.positions else common + 1


@step
def most_parts(space: Space, workspace: Workspace) -> int:
    """The most parts that a guess of the palette last counted can have, if it cannot win."""
    parts = 0
    for common in range(PLACES + 1):
        parts += min(workspace.common_sizes[common], _clues_with(space, common))
    return parts


@step
def least_measure(space: Space, workspace: Workspace, measure: int) -> int:
    """The least that a guess of the palette last counted can measure, if it cannot win."""
    least = 0
    for common in range(PLACES + 1):
        size, clues = workspace.common_sizes[common], _clues_with(space, common)
        weight = weigh_evenly(space, size, clues, measure)
        least = max(least, weight) if measure == MINIMAX else least + weight
    return least


@step
def sieve(space: Space, workspace: Workspace, codes: Ints, block: int, parts: int) -> int:
    """The guesses of a block that split at most 64 codes into at least so many parts.

    This slices the other way, one bit for each guess, so that a few codes still fill the word.
    Each guess has a five-bit count of its parts, started so that it overflows at `parts`.
    """
    start = 32 - parts
    ones, twos, fours = -(start & 1), -(start >> 1 & 1), -(start >> 2 & 1)
    eights, sixteens, enough = -(start >> 3 & 1), -(start >> 4 & 1), 0
    for common in range(PLACES + 1):
        members = workspace.with_common[0, common]
        if not members:
            continue
        a = b = c = d = e = f = 0
        while members:
            pegs = space.pegs[codes[lowest_bit(members)]]
            exacts = _tally(_matches(space.block_with_peg[block], pegs))
            a, b, c = a | exacts[0], b | exacts[1], c | exacts[2]
            d, e, f = d | exacts[3], e | exacts[4], f | exacts[5]
            members = without_lowest(members)
        more = _add_six((a, b, c, d, e, f))
        ones, carry = _add(ones, more[0], 0)
        twos, carry = _add(twos, more[1], carry)
        fours, carry = _add(fours, more[2], carry)
        eights, carry = _add(eights, 0, carry)
        sixteens, carry = _add(sixteens, 0, carry)
        enough |= carry
    return enough
