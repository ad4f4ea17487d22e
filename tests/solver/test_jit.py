import ctypes

import numba
import pytest

from codebreaker.solver.kernels import classic, jit, partition, search, shortlist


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


def test_kernels_release_the_gil():
    kernels = (partition.split, shortlist.shortlist, classic.play_out, search.search)
    assert all(kernel.targetoptions["nogil"] for kernel in kernels)
