from random import Random

import pytest

from codebreaker.game.rules import Rules
from codebreaker.solver.desk import UNLIMITED, allow, new_desk
from codebreaker.solver.evaluation import evaluate
from codebreaker.solver.position import OutOfBudgetError, position_after
from codebreaker.solver.search import EXACT
from codebreaker.solver.space import pack, spell
from codebreaker.solver.strategies import Strategy
from tests.solver import naive
from tests.solver.positions import position_of, some_rules

RULES = Rules.parse("4x6r")


@pytest.mark.parametrize(
    ("name", "total"),
    [
        ("4x6r", 5625),
        ("4x6u", 1446),
        ("4x7r", 11228),
        ("4x7u", 3639),
        ("4x8u", 7817),
        ("5x6u", 3434),
    ],
)
def test_the_search_finds_the_published_optimum(name, total):
    rules = Rules.parse(name)
    evaluation = evaluate(rules, Strategy.OPTIMAL)
    assert evaluation.total == total
    assert naive.replay(rules, evaluation.tree()) == evaluation.histogram


@pytest.mark.parametrize("rules", some_rules("4x6r 4x6u 4x8r 5x6u 5x6r 5x7u 6x6u"), ids=str)
def test_the_search_equals_an_exhaustive_one_on_small_positions(rules):
    random, desk = Random(6), new_desk()
    for most in range(4, 12) if rules.size < 1500 else (5, 8):
        codes = naive.fitting(rules, naive.random_rows(rules, random, most, least=most - 1))
        position, totals = position_of(rules, codes), naive.totals(rules, codes)
        lowest = min(totals.values())
        tied = [guess for guess, total in totals.items() if total == lowest]
        plan = position.solve(desk)
        assert (spell(rules, plan.guess), plan.total) == (naive.break_tie(tied, codes), lowest)
        for guess in random.sample(naive.legal(rules), 20):
            if len(naive.parts(codes, guess)) > 1:
                assert position.total_after(desk, pack(guess), EXACT) == totals[guess]


@pytest.mark.parametrize("rules", some_rules("4x6r 4x6u 5x6u"), ids=str)
def test_no_guess_beats_the_optimal_one_on_larger_positions(rules):
    random = Random(7)
    for most in (30, 60, 100):
        codes = naive.fitting(rules, naive.random_rows(rules, random, most, least=most // 2))
        position, desk = position_of(rules, codes), new_desk()
        plan = position.solve(new_desk())
        totals = {guess: position.total_after(desk, pack(guess), EXACT) for guess in rules.codes()}
        tied = [guess for guess, total in totals.items() if total <= plan.total]
        assert {totals[guess] for guess in tied} == {plan.total}
        assert spell(rules, plan.guess) == naive.break_tie(tied, codes)


def test_a_wider_search_is_never_worse_and_never_beats_the_optimum():
    start, desk = position_after(RULES, ()), new_desk()
    totals = [start.total_after(desk, pack("AABC"), width) for width in (1, 2, 4, 16, EXACT)]
    assert totals == sorted(totals, reverse=True)
    assert totals[0] > totals[-1] == 5625


def test_a_memo_that_is_too_small_changes_nothing():
    start = position_after(RULES, ())
    assert start.solve(new_desk(memo_bits=2)) == start.solve(new_desk())


def test_a_search_that_runs_out_of_budget_leaves_nothing_false_behind():
    start, desk = position_after(RULES, ()), new_desk()
    for budget in range(0, 100_000, 1_999):
        allow(desk, budget)
        with pytest.raises(OutOfBudgetError):
            start.solve(desk)
    allow(desk, UNLIMITED)
    assert start.solve(desk) == (pack("AABC"), 5625, True)
