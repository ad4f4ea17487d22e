import ctypes

import numba
import pytest

from codebreaker.game.rules import Rules
from codebreaker.solver.kernels import classic, jit, partition, search, shortlist
from codebreaker.solver.kernels.drivers.remaining import remaining_after


def test_the_bit_operations_hold_at_the_sign_bit():
    @numba.njit
    def operations(bits):
        return jit.popcount(bits), jit.lowest_bit(bits), jit.without_lowest(bits)

    assert operations(0b101100) == (3, 2, 0b101000)
    assert operations(-(2**63)) == (1, 63, 0)
    assert operations(0) == (0, 64, 0)


def test_ctrl_c_is_not_lost_in_a_callback_of_the_compiler():
    def interrupted():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), jit._interruptible():
        ctypes.CFUNCTYPE(None)(interrupted)()


def test_a_kernel_refuses_an_array_of_the_wrong_kind():
    start = remaining_after(Rules.parse("3x3u"), ())
    assert partition.separator(start.space, start.codes[:2]) == 0
    for codes in (start.codes[::2], start.codes.astype("int32")):
        with pytest.raises(TypeError, match="No matching definition"):
            partition.separator(start.space, codes)


def test_kernels_release_the_gil():
    kernels = (partition.split, shortlist.shortlist, classic.play_out, search.search)
    assert all(kernel.targetoptions["nogil"] for kernel in kernels)
