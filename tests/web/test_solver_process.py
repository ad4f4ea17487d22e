"""A solver is held still with SIGSTOP, so that no test depends on how fast it is."""

import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import psutil
import pytest

from codebreaker.web.workers import solver_process
from codebreaker.web.workers.queues import LIMIT, BusyError
from codebreaker.web.workers.solver_process import SolverProcess
from tests.server import BUFFERED, PATIENCE, has_ended, hurried, outcome, serve, wait_for
from tests.web.calls import PUZZLE, SECRET, answer, clues, post, snapshot

POSITION = clues(("AABB", (0, 0)))
LARGER = clues(("AABB", (0, 0)), rules="4x7r")
SOLVER_CALLS = [("hint/guess", POSITION), ("suggest", POSITION), ("review", snapshot(SECRET))]


@pytest.fixture(scope="module")
def own_server():
    with serve(command=hurried(warm=True)) as running:
        yield running


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr(solver_process, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(solver_process, "PING_EVERY", 0.01)


@pytest.fixture
def no_warm_up(monkeypatch, no_pauses):
    monkeypatch.setattr(solver_process, "warm_up", os.getpid)


def has_numpy(process):
    return any("numpy" in library.path for library in process.memory_maps())


def assert_try_later(reply, cause):
    assert reply.status_code == 503
    assert cause in reply.json()["error"]
    assert int(reply.headers["retry-after"]) > 0


def assert_play_goes_on(server):
    assert answer(server, "seed", PUZZLE)["secret"] == SECRET
    assert "256 codes" in answer(server, "hint/survey", POSITION)["text"]
    assert "are out" in answer(server, "hint/fact", POSITION)["text"]


@contextmanager
def full_queue(server, body=POSITION):
    """The stopped solver, and the replies of the calls that wait for it. Two more were refused."""
    server.wait_for_solver()
    [solver] = server.solvers()
    solver.suspend()
    with ThreadPoolExecutor(LIMIT + 2) as pool:
        calls = [pool.submit(post, server, "suggest", body) for _ in range(LIMIT + 2)]
        replies = (call.result() for call in as_completed(calls))
        for reply in itertools.islice(replies, 2):
            assert_try_later(reply, "busy")
        yield solver, replies


def test_only_a_larger_games_guess_or_review_waits_for_a_cold_solver(own_server, tmp_path):
    own_server.wait_for_solver()
    with serve(command=hurried(warm=True), env={"NUMBA_CACHE_DIR": str(tmp_path)}) as server:
        wait_for(server.solvers, "the solver to start")[0].suspend()
        assert server.health() == {"status": "ok", "solver": "starting"}
        assert_play_goes_on(server)
        for name, body in SOLVER_CALLS:
            assert answer(server, name, body) == answer(own_server, name, body)
            larger = body | {"rules": "4x7r", "revealed": True}
            assert_try_later(post(server, name, larger), "getting ready")
        assert answer(server, "duel/hide", PUZZLE | {"code": SECRET})["seed"]
        assert answer(server, "duel/think", LARGER | {"strength": "skilled"})["guess"]
        assert_try_later(post(server, "duel/think", LARGER | {"strength": "expert"}), "ready")


def test_a_full_queue_refuses_more_and_holds_up_no_game(own_server):
    with full_queue(own_server) as (solver, waiting):
        try:
            assert_play_goes_on(own_server)
            assert post(own_server, "suggest", clues(("AAZZ", (0, 0)))).status_code == 422
        finally:
            solver.resume()
        assert [reply.status_code for reply in waiting] == [200] * LIMIT
    assert answer(own_server, "suggest", POSITION)["remaining"] == 256


@pytest.mark.linux
def test_a_full_queue_refuses_no_other_address(own_server):
    elsewhere = httpx.HTTPTransport(local_address="127.0.0.2")
    with (
        httpx.Client(base_url=own_server.url, transport=elsewhere, timeout=PATIENCE) as other,
        ThreadPoolExecutor(1) as pool,
        full_queue(own_server) as (solver, _),
    ):
        call = pool.submit(other.post, "api/v1/suggest", json=POSITION)
        try:
            assert_play_goes_on(own_server)
        finally:
            solver.resume()
        assert call.result().status_code == 200


def test_a_default_game_is_answered_though_the_solver_is_killed_in_mid_job(own_server):
    with full_queue(own_server) as (solver, waiting):
        solver.kill()
        assert [reply.json()["remaining"] for reply in waiting] == [256] * LIMIT
    wait_for(lambda: post(own_server, "suggest", LARGER).is_success, "the new solver")


def test_a_solver_killed_in_mid_job_is_replaced(own_server):
    with full_queue(own_server, LARGER) as (solver, waiting):
        solver.kill()
        for reply in waiting:
            assert_try_later(reply, "getting ready")
    wait_for(lambda: post(own_server, "suggest", LARGER).is_success, "the new solver")
    [replacement] = own_server.solvers()
    assert replacement != solver


@pytest.mark.linux
def test_the_server_itself_never_loads_numba(own_server):
    own_server.wait_for_solver()
    assert_play_goes_on(own_server)
    for name, body in [*SOLVER_CALLS, ("position", POSITION)]:
        answer(own_server, name, body)
    [solver] = own_server.solvers()
    assert has_numpy(solver)
    assert not has_numpy(psutil.Process(own_server.process.pid))


@pytest.mark.usefixtures("no_warm_up")
def test_a_job_that_fails_spares_the_solver_and_logs_no_guess(capfd):
    with closing(SolverProcess()) as solver:
        wait_for(lambda: solver.ready, "the solver to warm up")
        with pytest.raises(RuntimeError, match=r"^ValueError$"):
            outcome(solver.run("here", int, SECRET))
        assert outcome(solver.run("here", int, "42")) == 42
    log = capfd.readouterr().err
    assert "solver_worker.py" in log
    assert SECRET not in log


def own_solver():
    """The process of a `SolverProcess` that this test made."""
    children = multiprocessing.active_children
    return psutil.Process(wait_for(children, "the solver to start")[0].pid)


@pytest.mark.parametrize("fault", ["stopped while idle", "stopped in a job", "an endless job"])
@pytest.mark.usefixtures("no_warm_up")
def test_a_hung_solver_is_not_called_ready_and_is_replaced(monkeypatch, fault):
    warnings = []

    def warn(text, *values):
        warnings.append((text % values, solver.ready))
        monkeypatch.setattr(solver_process, "JOB_LIMIT", PATIENCE)

    monkeypatch.setattr(solver_process._log, "warning", warn)
    monkeypatch.setattr(solver_process, "JOB_LIMIT", 1.0)
    with closing(SolverProcess()) as solver:
        wait_for(lambda: solver.ready, "the solver to warm up")
        hung = own_solver()
        if fault.startswith("stopped"):
            hung.suspend()
        if fault.endswith("job"):
            with pytest.raises(BusyError):
                outcome(solver.run("here", time.sleep, PATIENCE))
        wait_for(lambda: warnings, "the hang to be noticed")
        wait_for(lambda: solver.ready, "the new solver")
        assert outcome(solver.run("here", os.getpid)) != hung.pid
        assert has_ended(hung)
    [(text, was_ready)] = warnings
    assert ("no answer in 1 s" in text, was_ready) == (True, False)


@pytest.mark.usefixtures("no_pauses")
def test_a_solver_that_hangs_as_it_starts_is_replaced(monkeypatch):
    monkeypatch.setattr(solver_process, "START_LIMIT", 1.0)
    with closing(SolverProcess()):
        hung = own_solver()
        hung.suspend()
        wait_for(lambda: has_ended(hung), "the hung solver to be killed")
        assert own_solver() != hung


def test_a_solver_that_cannot_start_is_tried_less_and_less_often_until_it_can(
    monkeypatch, caplog, tmp_path
):
    monkeypatch.setattr(solver_process, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(solver_process, "LONGEST_PAUSE", 0.04)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "numba.py").write_text("import os; os._exit(9)")
    with closing(SolverProcess()) as solver:
        wait_for(lambda: len(caplog.records) >= 3, "three failures")
        assert [record.args[-1] for record in caplog.records[:3]] == [0.02, 0.04, 0.04]
        (tmp_path / "numba.py").unlink()
        wait_for(lambda: solver.ready, "the solver to warm up")


@pytest.mark.linux
def test_a_solver_is_replaced_even_if_the_log_cannot_be_written():
    with (
        Path("/dev/full").open("w") as full,
        serve(command=hurried(), stderr=full, env=BUFFERED) as server,
    ):
        [first] = wait_for(server.solvers, "the solver to start")
        first.kill()
        wait_for(lambda: set(server.solvers()) - {first}, "the new solver")


def test_ctrl_c_reaches_the_server_alone_even_as_the_solver_starts():
    with serve(command=hurried(), stderr=subprocess.PIPE, process_group=0) as server:
        [solver] = wait_for(server.solvers, "the solver to start")

        def ready_after_ctrl_c():
            solver.send_signal(signal.SIGINT)
            return server.health()["solver"] == "ready"

        wait_for(ready_after_ctrl_c, "the solver to warm up")
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert "Traceback" not in server.process.stderr.read()


def test_the_solver_imports_nothing_from_the_current_folder(tmp_path):
    script, folder = tmp_path / "command.py", tmp_path / "homework"
    script.write_text("from codebreaker.cli.main import main\nif __name__ == '__main__': main()")
    folder.mkdir()
    (folder / "signal.py").write_text("open('imported', 'w').close()")
    with serve(command=[sys.executable, script], cwd=folder) as server:
        wait_for(
            lambda: server.health()["solver"] == "ready" or (folder / "imported").exists(),
            "a start",
        )
    assert not (folder / "imported").exists()
