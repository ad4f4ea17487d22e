import threading

import pytest

from codebreaker.game.clue import Clue
from codebreaker.game.errors import InputError
from codebreaker.game.rows import Row
from codebreaker.game.rules import LEGAL_RULES, Rules
from codebreaker.solver.compiled import CompiledSolver
from codebreaker.solver.evaluation import OverLimitError, evaluate
from codebreaker.solver.kernels.drivers import player
from codebreaker.solver.kernels.drivers.remaining import OutOfBudgetError, Remaining
from codebreaker.solver.kernels.space import TURNS
from codebreaker.solver.kernels.workspace import forget
from codebreaker.solver.strategies import Strategy
from tests.solver import naive
from tests.sweep import sweep, thorough


@pytest.mark.parametrize("strategy", Strategy)
def test_threads_play_the_same_games_as_one(strategy):
    rules = Rules.parse("4x7u")
    alone, together = evaluate(rules, strategy), evaluate(rules, strategy, threads=3)
    assert together.tree() == alone.tree()
    assert naive.replay(rules, together.tree()) == together.histogram


@pytest.mark.parametrize("name", ["4x6u", "4x7r", thorough("5x8u"), "3x10u"])
def test_best_is_what_the_coach_plays_at_every_turn(name):
    rules = Rules.parse(name)

    def check(tree, rows):
        assert tree["guess"] == CompiledSolver().choose(rules, rows).guess
        for clue, subtree in tree.get("clues", {}).items():
            check(subtree, (*rows, Row(tree["guess"], Clue(*map(int, clue.split(","))))))

    check(evaluate(rules, Strategy.BEST).tree(), ())


@pytest.mark.parametrize("strategy", Strategy)
def test_every_strategy_plays_on_from_a_fixed_opening(strategy):
    rules = Rules.parse("3x9r")
    evaluation = evaluate(rules, strategy, opening="iib")
    assert evaluation.tree()["guess"] == "IIB"
    assert naive.replay(rules, evaluation.tree()) == evaluation.histogram


@pytest.mark.parametrize("strategy", ["best", "optimal"])
def test_the_best_play_after_knuths_opening_has_its_known_total(strategy):
    assert evaluate(Rules.parse("4x6r"), strategy, opening="AABB").total == 5702


@pytest.mark.parametrize(
    ("limit", "total", "worst"), [(5, 5626, 5), (6, 5625, 6), (10**30, 5625, 6)]
)
def test_optimal_has_the_lowest_total_within_a_limit(limit, total, worst):
    rules = Rules.parse("4x6r")
    evaluation = evaluate(rules, "optimal", threads=2, max_guesses=limit)
    assert (evaluation.total, len(evaluation.histogram)) == (total, worst)
    assert naive.replay(rules, evaluation.tree()) == evaluation.histogram


@pytest.mark.parametrize(
    ("strategy", "opening", "limit", "message"),
    [
        ("optimal", None, 4, "No strategy finds every secret of 4x6r within 4 guesses."),
        ("optimal", None, 1, "No strategy finds every secret of 4x6r within 1 guess."),
        ("optimal", "AAAA", 5, "No strategy that opens with AAAA finds every secret"),
        ("knuth", None, 4, "knuth needs more than 4 guesses for 694 secrets, and 5 at worst."),
    ],
)
def test_a_limit_that_cannot_be_kept_is_an_error(strategy, opening, limit, message):
    with pytest.raises(OverLimitError, match=message):
        evaluate(Rules.parse("4x6r"), strategy, opening=opening, max_guesses=limit)


def test_a_limit_that_a_strategy_keeps_anyway_changes_nothing():
    assert evaluate(Rules.parse("4x6r"), "knuth", max_guesses=5).total == 5801


@pytest.mark.parametrize("name", ["4x6r", "3x7u"])
def test_optimal_breaks_every_tie_as_the_coach_does(name):
    rules = Rules.parse(name)
    assert evaluate(rules, Strategy.OPTIMAL).tree() == evaluate(rules, Strategy.BEST).tree()


def test_progress_counts_every_secret_once():
    steps = []
    evaluate(Rules.parse("5x6r"), Strategy.MINIMAX, advance=steps.append)
    assert sum(steps) == 7776
    assert min(steps) >= 0
    assert max(steps) < 7776 / 4


def test_an_interruption_makes_a_running_search_give_up(monkeypatch):
    solve, searching, endings = Remaining.solve, threading.Event(), []

    def solve_until_told_to_stop(remaining, workspace, turns):
        """Stands in for a long search, by repeating a short one."""
        searching.set()
        try:
            for _ in range(200):
                plan = solve(remaining, workspace, turns)
                forget(workspace)
        except OutOfBudgetError:
            endings.append("gave up")
            raise
        endings.append("ran to its end")
        return plan

    def press_ctrl_c(*_, **__):
        searching.wait()
        raise KeyboardInterrupt

    monkeypatch.setattr(Remaining, "solve", solve_until_told_to_stop)
    monkeypatch.setattr(player, "wait", press_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        evaluate(Rules.parse("4x6r"), Strategy.OPTIMAL)
    assert endings == ["gave up"]


@pytest.mark.parametrize(
    ("argument", "values", "complaint"),
    [
        ("rules", ["4x6r", None, (4, 6, True)], "Rules come from"),
        ("strategy", ["maximin", None, 3, ["minimax"]], "no strategy called"),
        ("threads", ["2", None, 1.0, True, 0, -1, 65], "Threads is a whole number"),
        ("opening", [1234, b"ABCD", list("ABCD")], "The opening is a code"),
        ("opening", ["", "ABC", "AABC", "ABCG"], "The opening .* is not legal"),
        ("max_guesses", ["5", 5.0, True, 0, -1], "The limit on guesses is a whole number"),
        ("advance", [None, 1], "Advance is a function"),
    ],
)
def test_a_wrong_argument_is_refused_by_name(argument, values, complaint):
    sound = {"rules": Rules.parse("4x6u"), "strategy": Strategy.MINIMAX}
    for value in values:
        with pytest.raises(InputError, match=complaint):
            evaluate(**sound | {argument: value})


def test_a_strategy_can_be_given_by_name():
    assert evaluate(Rules.parse("4x6r"), "optimal").total == 5625


def test_an_exact_search_that_is_out_of_reach_is_refused():
    with pytest.raises(InputError, match="6x8r is out of reach"):
        evaluate(Rules.parse("6x8r"), Strategy.OPTIMAL)


@pytest.mark.parametrize("rules", sweep(LEGAL_RULES, "4x6r 3x10r 4x10r 6x3r"), ids=str)
def test_the_weakest_strategy_has_turns_to_spare(rules):
    histogram = evaluate(rules, Strategy.FIRST_POSSIBLE).histogram
    assert sum(histogram) == rules.size
    assert len(histogram) < TURNS
