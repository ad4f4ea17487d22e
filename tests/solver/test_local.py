"""Which solver answers: in the small games, and on a machine that has no Numba."""

import json
import os
import subprocess
import sys

import pytest

from tests.server import COMMAND, hurried, serve
from tests.web.calls import answer, clues, snapshot

LARGER = "5x7u"


@pytest.fixture
def no_numba(tmp_path):
    """An environment in which Python finds neither Numba nor NumPy."""
    hide = "import sys; sys.modules.update(numba=None, numpy=None)"
    (tmp_path / "sitecustomize.py").write_text(hide)
    return {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}


def run(line, env):
    command = [*COMMAND, *line.split()]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | env)


@pytest.mark.parametrize(
    "line", ["solve 4x6r AABB=1,1", "solve 4x7u --json", "review 4x6r --secret FEFC AABB CDEF"]
)
def test_a_command_in_a_small_game_never_loads_numba(line):
    done = run(line, {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {entry.split()[-1] for entry in done.stderr.splitlines()}
    assert done.returncode == 0
    assert imported & {"codebreaker.solver.plain", "numpy", "numba"} == {"codebreaker.solver.plain"}


def test_without_numba_a_larger_game_is_solved_and_evaluate_says_what_it_lacks(no_numba):
    solved = json.loads(run(f"solve {LARGER} --json", no_numba).stdout)
    assert (solved["guess"], solved["proven"]) == ("ABCDE", True)
    refused = run("evaluate 4x6r", no_numba)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "needs Numba" in refused.stderr


def test_without_numba_the_server_gets_ready_and_coaches_every_game(no_numba):
    with serve(command=hurried(warm=True), env=no_numba, stderr=subprocess.PIPE) as server:
        server.wait_for_solver()
        assert answer(server, "suggest", clues(rules=LARGER))["guess"] == "ABCDE"
        review = answer(server, "review", snapshot("GFEDC", rules=LARGER, revealed=True))
        assert review["moves"][0]["grade"] == "best"
        server.process.terminate()
        assert "solver's process" not in server.process.stderr.read()
