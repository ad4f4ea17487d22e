"""One spelling for the sets of codes that differ only by renamed colors and reordered places.

Such sets have the same lowest total, so a long proof searches just one of them. They are common:
the same three rows, played in any of six orders, leave six sets of one *shape*.

Places and colors are put in order by *marks*, which depend on how often each color stands in each
place, and not on any name. Whatever the marks, the result is a true respelling of the codes. So if
they tie by chance, one shape gets two spellings, which costs only time.
"""

from codebreaker.solver.kernels.jit import kernel, step
from codebreaker.solver.kernels.record import Ints
from codebreaker.solver.kernels.space import COLORS, PLACES, Space, peg
from codebreaker.solver.kernels.workspace import Workspace


@step
def _scrambled(value: int) -> int:
    value = (value ^ value >> 29) * 0x2545F4914F6CDD1D
    return (value ^ value >> 31) * 0x5851F42D4C957F2D >> 8


@step
def _refine(space: Space, workspace: Workspace, places: Ints, colors: Ints) -> None:
    """Mark each color by the places that it stands in, and then each place by its colors."""
    for color in range(space.colors):
        colors[color] = 0
        for place in range(space.positions):
            colors[color] += _scrambled(places[place] + workspace.counts[place, color])
    for place in range(space.positions):
        for color in range(space.colors):
            places[place] += _scrambled(colors[color] + workspace.counts[place, color])


@step
def _ranks(marks: Ints, count: int) -> int:
    """One hexadecimal digit for each mark: where it would be if they were sorted, stably."""
    ranks = 0
    for one in range(count):
        for other in range(count):
            if marks[other] < marks[one] or (marks[other] == marks[one] and other < one):
                ranks += 1 << 4 * one
    return ranks


@kernel
def respell(space: Space, workspace: Workspace, codes: Ints, spelled: Ints) -> None:
    """Fill `spelled` with the pegs of `codes` as their shape has them, in no order."""
    places, colors = workspace.stack[:PLACES], workspace.stack[PLACES : PLACES + COLORS]
    for place in range(space.positions):
        places[place] = 0
        for color in range(space.colors):
            workspace.counts[place, color] = 0
        for code in codes:
            workspace.counts[place, peg(space.pegs[code], place)] += 1
    for _ in range(space.positions):
        _refine(space, workspace, places, colors)
        _refine(space, workspace, places, colors)
        # Places that still tie are most likely alike, so any one of them may be singled out.
        tied = -1
        for place in range(space.positions):
            for other in range(place):
                if places[place] == places[other] and (tied < 0 or places[place] < places[tied]):
                    tied = place
        if tied < 0:
            break
        places[tied] = _scrambled(places[tied] + 1)
    moved, renamed = _ranks(places, space.positions), _ranks(colors, space.colors)
    for index in range(len(codes)):
        spelled[index] = 0
        for place in range(space.positions):
            color = peg(space.pegs[codes[index]], place)
            spelled[index] |= peg(renamed, color) << 4 * peg(moved, place)
