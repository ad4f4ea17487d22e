"""The working memory of one thread's kernels, with its budget of work."""

from typing import Any

import numba
import numpy as np

from codebreaker.solver.jit import new_record
from codebreaker.solver.space import CODES, COLORS, ORDERS, PLACES

UNLIMITED = 1 << 62
MEMO_BITS = 22
STACK = 16 * CODES

_WORDS = CODES // 64
_LAYOUT = np.dtype(
    [
        # A unit of work is about one pass over 64 codes. Past the budget, kernels give up.
        ("work", np.int64),
        ("budget", np.int64),
        # The position, one bit for each code: see `slices`.
        ("words", np.int64),
        ("present", np.int64, _WORDS),
        ("with_peg", np.int64, (_WORDS, PLACES * COLORS)),
        ("with_color", np.int64, (_WORDS, 65)),
        ("sharing", np.int64, (_WORDS, 8)),
        ("sharers", np.int64, 8),
        ("sizes", np.int64, 32),
        # The position's symmetries: see `symmetry`.
        ("member", np.uint8, CODES),
        ("counts", np.int64, (PLACES, COLORS)),
        ("twins", np.int64, COLORS),
        ("needless", np.int64),
        ("symmetries", np.int64),
        ("source", np.int64, (ORDERS + 1, PLACES)),
        ("recolor", np.int64, (ORDERS + 1, COLORS)),
        # What is known of the positions met so far: see `memo`.
        ("epoch", np.int64),
        ("memo_mask", np.int64),
        ("memo", np.int64, (1 << MEMO_BITS, 2)),
        # Room for parts and lists of guesses. A kernel takes what it needs and passes on the rest.
        ("stack", np.int64, STACK),
    ],
    align=True,
)

Desk = Any
DESK = numba.from_dtype(_LAYOUT)


def new_desk(memo_bits: int = MEMO_BITS) -> Desk:
    """A desk with no limit on work, that remembers up to `2 ** memo_bits` positions."""
    desk = new_record(_LAYOUT)
    desk["budget"] = UNLIMITED
    desk["memo_mask"] = (1 << memo_bits) - 1
    return desk


def allow(desk: Desk, work: int) -> None:
    """Let the kernels do this much more."""
    desk["work"], desk["budget"] = 0, work


def forget(desk: Desk) -> None:
    """Empty the memo, so that how far a budget goes does not depend on earlier searches."""
    desk["epoch"] += 1
