"""A Numba that is installed but does not load is as good as absent."""

import os
import subprocess
import sys

import pytest

from tests.server import COMMAND, hurried, serve
from tests.sweep import thorough
from tests.web.calls import answer, clues


@pytest.fixture(params=["raise ImportError('needs an older NumPy')", thorough("raise OSError"), ""])
def broken(request, tmp_path):
    """The empty one loads, but lacks the names that the kernels use."""
    (tmp_path / "numba.py").write_text(request.param)
    return {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}


def test_solve_answers_and_evaluate_says_what_it_lacks(broken):
    solved, refused = (
        subprocess.run([*COMMAND, *line], capture_output=True, text=True, env=os.environ | broken)
        for line in (["solve", "5x8r", "AABBC=1,1"], ["evaluate", "4x6r"])
    )
    assert (solved.returncode, solved.stderr, "Next guess" in solved.stdout) == (0, "", True)
    assert (refused.returncode, "needs Numba" in refused.stderr) == (2, True)


@pytest.mark.parametrize("broken", [thorough("raise ImportError")], indirect=True)
def test_the_servers_coach_gets_ready_and_answers(broken):
    with serve(command=hurried(warm=True), env=broken) as server:
        server.wait_for_solver()
        assert answer(server, "suggest", clues(rules="5x7u"))["guess"] == "ABCDE"
