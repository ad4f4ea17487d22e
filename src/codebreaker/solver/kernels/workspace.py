"""The working memory of one thread's kernels, with its budget of work."""

from typing import Annotated

from codebreaker.solver.kernels.jit import step
from codebreaker.solver.kernels.record import Bytes, Ints, Record
from codebreaker.solver.kernels.space import CODES, COLORS, ORDERS, PLACES

UNLIMITED = 1 << 62
MEMO_BITS = 22

_WORDS = CODES // 64


class Workspace(Record):
    work: int
    """A unit of work is about one pass over 64 codes."""
    budget: int

    # For `slices`. Each mask has one bit for each remaining code, and is `words` long.
    words: int
    present: Annotated[Ints, _WORDS]
    with_peg: Annotated[Ints, _WORDS, PLACES * COLORS]
    """For each place and color, the codes that have that peg."""
    with_color: Annotated[Ints, _WORDS, 65]
    """For each bit of a palette, the codes whose palettes have it. The last mask stays empty."""
    with_common: Annotated[Ints, _WORDS, 8]
    """For each n, the codes that have n pegs in common with the palette last counted."""
    common_sizes: Annotated[Ints, 8]
    """How many codes each of those masks holds."""
    sizes: Annotated[Ints, 32]
    """By clue: the sizes of the parts of the guess being weighed."""

    # For `symmetry`.
    member: Annotated[Bytes, 1 << 4 * PLACES]
    """By pegs: whether that code remains."""
    counts: Annotated[Ints, PLACES, COLORS]
    """How many remaining codes have each color in each place."""
    digests: Annotated[Ints, COLORS]
    """By color: its counts in one number. That is 0 if it is absent, and the same for twins."""
    twins: Annotated[Ints, COLORS]
    """By color: the mask of its twins, itself included."""
    needless: int
    """A guess with any of these bits in its `debuts` is the equal of an earlier one."""
    symmetries: int
    """How many slots of the next two fields are filled."""
    source: Annotated[Ints, ORDERS + 1, PLACES]
    """By slot and place: the place that its peg is taken from."""
    recolor: Annotated[Ints, ORDERS + 1, COLORS]
    """By slot and color: the color that it becomes."""

    # For `search`.
    largest_first: int
    """Whether to search the largest part of a guess first. It changes only the time."""

    # For `memo`.
    epoch: int
    memo_slots: int
    """The most that it may grow to."""
    memo_mask: int
    """One less than the slots in use."""
    memo_writes: int
    memo: Annotated[Ints, 1 << MEMO_BITS, 3]
    """By slot: the two halves of a hash, and its entry."""

    stack: Annotated[Ints, 16 * CODES]
    """Room for parts and lists of guesses. A kernel takes what it needs and passes on the rest."""


def new_workspace(memo_bits: int = MEMO_BITS) -> Workspace:
    """A workspace with no limit on work, and up to `2 ** memo_bits` slots in its memo."""
    workspace = Workspace.zeros()
    workspace.budget = UNLIMITED
    workspace.memo_slots = 1 << memo_bits
    return workspace


def allow(workspace: Workspace, work: int) -> None:
    """Let the kernels do this much more."""
    workspace.work, workspace.budget = 0, work


@step
def is_spent(workspace: Workspace) -> bool:
    """Whether the budget has run out. What a kernel returns from then on means nothing."""
    return workspace.work > workspace.budget


def forget(workspace: Workspace) -> None:
    """Empty the memo, so that how far a budget goes does not depend on earlier searches."""
    workspace.epoch += 1
    workspace.memo_mask = workspace.memo_writes = 0
