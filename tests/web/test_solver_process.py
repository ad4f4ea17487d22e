"""A solver is held still with SIGSTOP, so that no test depends on how fast it is."""

import asyncio
import itertools
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager

import pytest

from codebreaker.web.workers.queues import LIMIT
from codebreaker.web.workers.solver_process import SolverProcess
from tests.server import COMMAND, serve, wait_for
from tests.web.calls import SECRET, answer, clues, move, post, snapshot

POSITION = clues(("AABB", (0, 0)))
SOLVER_CALLS = [("hint/guess", POSITION), ("suggest", POSITION), ("review", snapshot(SECRET))]


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    """A server that lists each module that it imports in the file `imports`."""
    path = tmp_path_factory.mktemp("server") / "imports"
    command = [sys.executable, "-X", "importtime", *COMMAND[1:]]
    with path.open("w") as log, serve(command=command, stderr=log) as running:
        running.imports = path
        yield running


def assert_try_later(reply, cause):
    assert reply.status_code == 503
    assert cause in reply.json()["error"]
    assert int(reply.headers["retry-after"]) > 0


def assert_play_goes_on(server):
    assert answer(server, "play", move(snapshot(), "guess", code=SECRET))["status"] == "won"
    assert "256 codes" in answer(server, "hint/survey", POSITION)["text"]
    assert "are out" in answer(server, "hint/fact", POSITION)["text"]


@contextmanager
def full_queue(server):
    """The stopped solver, and the replies of the calls that wait for it. Two more were refused."""
    server.wait_for_solver()
    [solver] = server.solvers()
    solver.suspend()
    with ThreadPoolExecutor(LIMIT + 2) as pool:
        calls = [pool.submit(post, server, "suggest", POSITION) for _ in range(LIMIT + 2)]
        replies = (call.result() for call in as_completed(calls))
        for reply in itertools.islice(replies, 2):
            assert_try_later(reply, "busy")
        yield solver, replies


def test_play_and_two_hints_work_while_the_solver_is_cold(tmp_path):
    with serve(env={"NUMBA_CACHE_DIR": str(tmp_path)}) as server:
        wait_for(server.solvers, "the solver to start")[0].suspend()
        assert server.health() == {"status": "ok", "solver": "starting"}
        assert_play_goes_on(server)
        for name, body in SOLVER_CALLS:
            assert_try_later(post(server, name, body), "getting ready")


def test_a_full_queue_refuses_more_and_holds_up_no_game(own_server):
    with full_queue(own_server) as (solver, waiting):
        try:
            assert_play_goes_on(own_server)
        finally:
            solver.resume()
        assert [reply.status_code for reply in waiting] == [200] * LIMIT
    assert answer(own_server, "suggest", POSITION)["remaining"] == 256


def test_a_solver_killed_in_mid_job_is_replaced(own_server):
    with full_queue(own_server) as (solver, waiting):
        solver.kill()
        for reply in waiting:
            assert_try_later(reply, "getting ready")
    wait_for(lambda: post(own_server, "suggest", POSITION).is_success, "the new solver")
    [replacement] = own_server.solvers()
    assert replacement != solver


def test_the_server_itself_never_loads_numba(own_server):
    own_server.wait_for_solver()
    assert_play_goes_on(own_server)
    for name, body in [*SOLVER_CALLS, ("position", POSITION)]:
        answer(own_server, name, body)
    modules = {line.split("|")[-1].strip() for line in own_server.imports.read_text().splitlines()}
    assert "fastapi" in modules
    assert not modules & {"numba", "numpy"}


def test_a_job_that_fails_spares_the_solver_and_logs_no_guess(capfd):
    with closing(SolverProcess()) as solver:
        wait_for(lambda: solver.ready, "the solver to warm up")
        with pytest.raises(RuntimeError, match=r"^ValueError$"):
            asyncio.run(solver.run(int, SECRET))
        assert asyncio.run(solver.run(int, "42")) == 42
    log = capfd.readouterr().err
    assert "solver_worker.py" in log
    assert SECRET not in log
