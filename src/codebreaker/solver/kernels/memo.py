"""What a search has learned about the sets of codes that it met.

A set is known by a 128-bit hash of its codes, and of the width and turns of its search. Its *entry*
packs a total, a status and a guess into one integer. A new entry replaces whatever is in its slot.

The memo starts small and doubles as it fills. Scattering a short search's few entries over all of
it would cost more in page faults than the search itself.
"""

from codebreaker.solver.kernels.jit import step
from codebreaker.solver.kernels.partition import floor_for
from codebreaker.solver.kernels.record import Ints
from codebreaker.solver.kernels.space import CODE_BITS, Space
from codebreaker.solver.kernels.workspace import Workspace, is_spent

BOUNDED = 0
"""The total is a floor."""
SCANNED = 1
"""The total is a floor, and the guess is the one whose parts have the lowest floors."""
SOLVED = 2
"""The total is the answer."""

_TOTAL_SHIFT = CODE_BITS + 2

Hash = tuple[int, int]
"""Two halves of 64 bits. The first also chooses the slot."""

_FIRST, _SECOND = 0x2545F4914F6CDD1D, 0x5851F42D4C957F2D


@step
def new_entry(total: int, status: int, guess: int) -> int:
    return total << _TOTAL_SHIFT | status << CODE_BITS | guess


@step
def total_in(entry: int) -> int:
    return entry >> _TOTAL_SHIFT


@step
def status_in(entry: int) -> int:
    return entry >> CODE_BITS & 3


@step
def guess_in(entry: int) -> int:
    return entry & (1 << CODE_BITS) - 1


@step
def hash_of(codes: Ints, width: int, turns: int) -> Hash:
    """Each half waits on its own multiplications, so the processor does both in the time of one."""
    # No best strategy needs more turns than there are codes, so all higher limits are alike.
    settings = width << 32 | min(turns, len(codes))
    first, second = settings * _FIRST, settings * _SECOND
    for code in codes:
        first = (first ^ first >> 29) * _FIRST + code
        second = (second ^ second >> 32 & 0xFFFFFFFF) * _SECOND ^ code
    first = (first ^ first >> 29) * _FIRST
    return first ^ first >> 32 & 0xFFFFFFFF, second


@step
def recall(space: Space, workspace: Workspace, hashed: Hash, codes: Ints) -> int:
    """The entry for a hash, or else a floor by size. An earlier epoch's never matches."""
    first, second = hashed
    slot = first & workspace.memo_mask
    if workspace.memo[slot, 0] == first + workspace.epoch and workspace.memo[slot, 1] == second:
        return int(workspace.memo[slot, 2])
    return new_entry(space.weights[floor_for(space, codes), len(codes)], BOUNDED, 0)


@step
def _double(workspace: Workspace) -> None:
    """With one more bit, a hash leads to its old slot or to that slot's copy in the new half."""
    slots = workspace.memo_mask + 1
    for slot in range(slots):
        for column in range(3):
            workspace.memo[slots + slot, column] = workspace.memo[slot, column]
    workspace.memo_mask += slots


@step
def remember(workspace: Workspace, hashed: Hash, entry: int) -> None:
    """Keep an entry, unless it comes from a search that was cut short."""
    if not is_spent(workspace):
        first, second = hashed
        slot = first & workspace.memo_mask
        workspace.memo[slot, 0], workspace.memo[slot, 1] = first + workspace.epoch, second
        workspace.memo[slot, 2] = entry
        workspace.memo_writes += 1
        if workspace.memo_mask < min(2 * workspace.memo_writes, workspace.memo_slots - 1):
            _double(workspace)
