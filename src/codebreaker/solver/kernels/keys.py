"""A guess and its measure in one integer, so that one comparison says which guess is better.

    | measure | 1 if the guess cannot be the secret | guess |
              |<------------------- rank ------------------>|

Between equal measures the rank decides: a possible guess wins, and then the first in the alphabet.
"""

from codebreaker.solver.kernels.jit import step
from codebreaker.solver.kernels.measures import MEASURE_BITS
from codebreaker.solver.kernels.space import CODE_BITS

IMPOSSIBLE = 1 << CODE_BITS
"""A possible guess is its own rank. Any other has this bit set too."""

_RANK_BITS = CODE_BITS + 1

NO_BAR = 1 << (MEASURE_BITS + _RANK_BITS)
"""Higher than any key."""


@step
def new_key(measure: int, rank: int) -> int:
    """With a rank of 0, this is the bar that only a lower measure clears."""
    return measure << _RANK_BITS | rank


@step
def measure_of(key: int) -> int:
    return key >> _RANK_BITS


@step
def rank_of(key: int) -> int:
    return key & (1 << _RANK_BITS) - 1


@step
def guess_of(key: int) -> int:
    return key & IMPOSSIBLE - 1
