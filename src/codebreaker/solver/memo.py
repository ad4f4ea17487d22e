"""What a search has learned of the positions that it met.

A position is known by a 64-bit hash of its codes and the width of its search. A *fact* about it
packs a total, a state and a guess into one number. A new entry replaces whatever is in its slot.
"""

from codebreaker.solver.desk import Desk
from codebreaker.solver.jit import Ints, step
from codebreaker.solver.measures import FLOOR
from codebreaker.solver.space import CODE_BITS, Space

BOUNDED = 0
"""The total is a lower bound."""
SCANNED = 1
"""The total is a lower bound, and the guess is the one with the lowest floor."""
SOLVED = 2
"""The total is the answer."""

_TOTAL_SHIFT = CODE_BITS + 2


@step
def new_fact(total: int, state: int, guess: int) -> int:
    return total << _TOTAL_SHIFT | state << CODE_BITS | guess


@step
def total_of(fact: int) -> int:
    return fact >> _TOTAL_SHIFT


@step
def state_of(fact: int) -> int:
    return fact >> CODE_BITS & 3


@step
def name_of(codes: Ints, width: int) -> int:
    value = width + 1
    for code in codes:
        value = (value ^ value >> 29) * 0x2545F4914F6CDD1D + code
    value = (value ^ value >> 29) * 0x2545F4914F6CDD1D
    return value ^ value >> 32 & 0xFFFFFFFF


@step
def recall(space: Space, desk: Desk, name: int, size: int) -> int:
    """What is known of the position with this hash. Entries of an earlier epoch never match."""
    slot = name & desk.memo_mask
    if desk.memo[slot, 0] == name + desk.epoch:
        return desk.memo[slot, 1]  # type: ignore[no-any-return]
    return new_fact(space.weights[FLOOR, size], BOUNDED, 0)


@step
def remember(desk: Desk, name: int, fact: int) -> None:
    """Keep a fact, unless it comes from a search that was cut short."""
    if desk.work <= desk.budget:
        slot = name & desk.memo_mask
        desk.memo[slot, 0], desk.memo[slot, 1] = name + desk.epoch, fact
