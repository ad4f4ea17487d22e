"""A long proof, on games that are small enough to check by other means."""

import math
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from codebreaker.game.rules import Rules
from codebreaker.solver.evaluation import OverLimitError, evaluate
from codebreaker.solver.kernels.drivers import proof
from codebreaker.solver.kernels.drivers.journal import Journal, journal_path
from codebreaker.solver.kernels.drivers.prover import Prover, StoppedError
from codebreaker.solver.kernels.drivers.remaining import OutOfBudgetError, OutOfTurnsError
from codebreaker.solver.kernels.search import NO_LIMIT
from codebreaker.solver.kernels.workspace import new_workspace
from tests.solver import naive
from tests.solver.letters import remaining_of
from tests.solver.long_proofs import make_long
from tests.sweep import sweep, thorough

RULES, TOTAL = Rules.parse("4x5r"), 2463


@pytest.fixture
def plan(monkeypatch, tmp_path):
    """Plans any codes with no help from the kernel's search, on two threads and one journal."""
    make_long(monkeypatch, tmp_path, RULES, small=2)
    team = [new_workspace(), new_workspace()]
    with ThreadPoolExecutor(1) as pool:
        prover = Prover(Journal(tmp_path / "journal"), pool)
        yield lambda rules, codes, turns=NO_LIMIT: prover.plan(
            team, prover.part(team[0], remaining_of(rules, codes), turns)
        )


def prove(rules=RULES, **options):
    """The evaluation, and every standing that it reported."""
    standings = []
    return evaluate(rules, "optimal", report=standings.append, **options), standings


@pytest.mark.parametrize("rules", sweep("4x6r 4x6u 3x5r 4x5u 5x6u", "3x5r 4x5u"), ids=str)
def test_a_proof_equals_an_exhaustive_search(plan, rules):
    random = Random(26)
    for most in range(4, 12):
        codes = naive.fitting(rules, naive.random_rows(rules, random, most, least=most - 2))
        totals = naive.totals(rules, codes)
        lowest = min(totals.values())
        tied = [guess for guess, total in totals.items() if total == lowest]
        assert plan(rules, codes) == (naive.break_tie(tied, codes), lowest, True)


@pytest.mark.parametrize("rules", sweep("3x3r 3x4r 4x4u", "3x3r 4x4u"), ids=str)
def test_a_proof_within_a_limit_equals_an_exhaustive_search(plan, rules):
    random = Random(27)
    for size in (3, 4, 6, 9, 14):
        codes = naive.sample(rules, random, size)
        for turns in (4, 1, 3, 2, 5):
            try:
                total = plan(rules, codes, turns).total
            except OutOfTurnsError:
                total = math.inf
            assert total == naive.lowest_total(rules, codes, turns)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("4x5r", {}),
        ("4x6u", {"threads": 3}),
        ("4x5r", {"opening": "DDCC", "threads": 2}),
        ("4x5u", {"max_guesses": 5}),
        thorough("4x6r", {"max_guesses": 5, "threads": 2}),
        thorough("5x6u", {"threads": 2}),
    ],
)
def test_a_proof_plays_the_same_games_as_the_kernel_alone(monkeypatch, tmp_path, name, options):
    rules = Rules.parse(name)
    alone = evaluate(rules, "optimal", **options)
    make_long(monkeypatch, tmp_path, rules, small=40)
    evaluation, standings = prove(rules, **options)
    assert evaluation.tree() == alone.tree()
    assert all(each.floor <= alone.total <= (each.best or math.inf) for each in standings)


def test_the_last_standing_has_ruled_out_every_other_opening(monkeypatch, tmp_path):
    make_long(monkeypatch, tmp_path, RULES, small=40)
    evaluation, (*_, last) = prove()
    assert last.floor == last.best == TOTAL
    openings = sorted([*last.ruled_out, evaluation.tree()["guess"]])
    assert openings == ["AAAA", "AAAB", "AABB", "AABC", "ABCD"]


def test_the_work_under_one_limit_misleads_no_other(monkeypatch, tmp_path):
    make_long(monkeypatch, tmp_path, RULES, small=40)
    with pytest.raises(OverLimitError):
        prove(max_guesses=4)
    assert prove(opening="AAAA")[0].total > prove()[0].total == TOTAL


def test_ctrl_c_stops_every_thread(monkeypatch, tmp_path):
    make_long(monkeypatch, tmp_path, "4x7r")
    running = []

    def press_ctrl_c(futures, timeout):
        running.extend(futures)
        raise KeyboardInterrupt

    monkeypatch.setattr(proof, "wait", press_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        prove(Rules.parse("4x7r"), threads=2)
    assert isinstance(running[0].exception(timeout=0), StoppedError | OutOfBudgetError)


KILLED_PART_WAY = """
import os, signal, sys, pytest
from codebreaker import Rules
from codebreaker.solver.evaluation import evaluate
from codebreaker.solver.kernels.drivers.journal import Journal
from tests.solver.long_proofs import make_long

def record_until_killed(journal, *fact, record=Journal.record):
    record(journal, *fact)
    if journal.searches == int(sys.argv[2]):
        os.kill(os.getpid(), signal.SIGKILL)

Journal.record = record_until_killed
make_long(pytest.MonkeyPatch(), sys.argv[1], "4x5r", small=40)
evaluate(Rules.parse("4x5r"), "optimal")
"""


def test_a_proof_that_is_killed_goes_on_from_where_it_was(monkeypatch, tmp_path):
    make_long(monkeypatch, tmp_path / "unbroken", RULES, small=40)
    unbroken, (*_, whole) = prove()
    half = whole.searches // 2
    killed = subprocess.run([sys.executable, "-c", KILLED_PART_WAY, tmp_path, str(half)])
    assert killed.returncode == -signal.SIGKILL

    make_long(monkeypatch, tmp_path, RULES, small=40)
    assert Journal(journal_path(RULES)).searches == half > 10
    resumed, (*_, last) = prove()
    assert resumed.tree() == unbroken.tree()
    assert last.searches - half < 0.75 * whole.searches
    assert prove()[1][-1].searches - last.searches < 0.1 * whole.searches
