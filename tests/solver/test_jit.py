import ctypes
import os
import subprocess
import sys

import pytest

from codebreaker.solver.kernels import classic, jit, partition, search, shortlist

PROGRAM = """
from codebreaker.solver.kernels.jit import kernel, lowest_bit, popcount, without_lowest

@kernel
def digits(bits: int) -> int:
    return 100 * popcount(bits) + lowest_bit(without_lowest(bits))

print(digits(0b101100), digits(-2**63))
"""


@pytest.fixture
def run(tmp_path):
    """Runs a kernel from a folder where no cache can be made, and returns what it said."""
    (tmp_path / "__pycache__").touch()
    (tmp_path / "program.py").write_text(PROGRAM)

    def run(home):
        environment = {name: value for name, value in os.environ.items() if "CACHE" not in name}
        command = [sys.executable, tmp_path / "program.py"]
        done = subprocess.run(
            command, env=environment | {"HOME": str(home)}, capture_output=True, text=True
        )
        assert done.stdout == "303 164\n", done.stderr
        return done.stderr

    return run


def test_a_read_only_package_compiles_once_and_says_so(run, tmp_path):
    assert run(tmp_path / "home").startswith("Compiling the solver.")
    assert run(tmp_path / "home") == ""


def test_kernels_work_where_nothing_can_be_written(run, tmp_path):
    assert run(tmp_path / "program.py").startswith("Compiling the solver.")


def test_ctrl_c_is_not_lost_in_a_callback_of_the_compiler():
    def interrupted():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), jit._interruptible():
        ctypes.CFUNCTYPE(None)(interrupted)()


def test_kernels_release_the_gil():
    kernels = (partition.split, shortlist.shortlist, classic.play_out, search.search)
    assert all(kernel.targetoptions["nogil"] for kernel in kernels)
