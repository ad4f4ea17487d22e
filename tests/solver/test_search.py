import math
from random import Random

import pytest

from codebreaker.game.rules import Rules
from codebreaker.solver.evaluation import evaluate
from codebreaker.solver.kernels.drivers.remaining import (
    OutOfBudgetError,
    OutOfTurnsError,
    remaining_after,
)
from codebreaker.solver.kernels.measures import FLOOR, PALETTE_FLOOR, weights
from codebreaker.solver.kernels.memo import SOLVED, new_entry
from codebreaker.solver.kernels.search import EXACT
from codebreaker.solver.kernels.workspace import UNLIMITED, allow, new_workspace
from codebreaker.solver.strategies import Strategy
from tests.solver import naive
from tests.solver.letters import remaining_of, some_rules
from tests.sweep import sweep, thorough

RULES = Rules.parse("4x6r")


@pytest.mark.parametrize(
    ("name", "total"),
    [
        ("4x6r", 5625),
        ("4x6u", 1446),
        thorough("4x7r", 11228),
        ("4x7u", 3639),
        thorough("4x8u", 7817),
        ("5x6u", 3434),
        thorough("3x10u", 3575),
    ],
)
def test_the_search_finds_the_published_optimum(name, total):
    rules = Rules.parse(name)
    evaluation = evaluate(rules, Strategy.OPTIMAL)
    assert evaluation.total == total
    assert naive.replay(rules, evaluation.tree()) == evaluation.histogram


@pytest.mark.parametrize(
    "rules",
    sweep("4x6r 4x6u 4x8r 5x6u 5x6r 5x7u 6x6u 3x5r 3x10u 4x10u", "4x6r 4x6u 3x5r 3x10u"),
    ids=str,
)
def test_the_search_equals_an_exhaustive_one_on_small_sets_of_codes(rules):
    random, workspace = Random(6), new_workspace()
    for most in range(4, 12) if rules.size < 1500 else (5, 8):
        codes = naive.fitting(rules, naive.random_rows(rules, random, most, least=most - 1))
        remaining, totals = remaining_of(rules, codes), naive.totals(rules, codes)
        lowest = min(totals.values())
        tied = [guess for guess, total in totals.items() if total == lowest]
        plan = remaining.solve(workspace)
        assert (plan.guess, plan.total) == (naive.break_tie(tied, codes), lowest)
        for guess in random.sample(naive.legal(rules), 20):
            if len(naive.parts(codes, guess)) > 1:
                assert remaining.total_after(workspace, guess) == totals[guess]


@pytest.mark.parametrize("rules", some_rules("4x6r 4x6u 5x6u 3x10u"), ids=str)
def test_no_guess_beats_the_optimal_one_on_larger_sets_of_codes(rules):
    random = Random(7)
    for most in (30, 60, 100):
        codes = naive.fitting(rules, naive.random_rows(rules, random, most, least=most // 2))
        remaining, workspace = remaining_of(rules, codes), new_workspace()
        plan = remaining.solve(new_workspace())
        totals = {guess: remaining.total_after(workspace, guess) for guess in rules.codes()}
        tied = [guess for guess, total in totals.items() if total <= plan.total]
        assert {totals[guess] for guess in tied} == {plan.total}
        assert plan.guess == naive.break_tie(tied, codes)


@pytest.mark.parametrize("rules", sweep("3x3u 3x3r 3x4r 3x5u 4x4u", "3x3u 3x3r 4x4u"), ids=str)
def test_a_search_within_a_limit_equals_an_exhaustive_one(rules):
    random, workspace = Random(16), new_workspace()
    for size in (1, 2, 3, 3, 4, 6, 9, 14):
        codes, workspace.largest_first = naive.sample(rules, random, size), size % 2
        for turns in (4, 1, 3, 2, 5):
            try:
                total = remaining_of(rules, codes).solve(workspace, turns).total
            except OutOfTurnsError:
                total = math.inf
            assert total == naive.lowest_total(rules, codes, turns)


def test_a_wider_search_is_never_worse_and_never_beats_the_optimum():
    start, workspace = remaining_after(RULES, ()), new_workspace()
    totals = [start.total_after(workspace, "AABC", width) for width in (1, 2, 4, 16, EXACT)]
    assert totals == sorted(totals, reverse=True)
    assert totals[0] > totals[-1] == 5625


def test_a_memo_that_is_too_small_changes_nothing():
    start = remaining_after(RULES, ())
    assert start.solve(new_workspace(memo_bits=2)) == start.solve(new_workspace())


def test_a_search_that_runs_out_of_budget_leaves_nothing_false_behind():
    start, workspace = remaining_after(RULES, ()), new_workspace()
    for budget in range(0, 80_000, 1_999):
        allow(workspace, budget)
        with pytest.raises(OutOfBudgetError):
            start.solve(workspace)
    allow(workspace, UNLIMITED)
    assert start.solve(workspace) == ("AABC", 5625, True)


@pytest.mark.parametrize("rules", sweep("3x5r 4x5u 4x4r 4x6u 5x6u", "4x5u 4x4r"), ids=str)
def test_codes_of_one_palette_have_higher_floors_that_still_hold(rules):
    random, workspace = Random(9), new_workspace()
    colors = list(rules.letters[: rules.positions])
    palette = [code for code in naive.legal(rules) if sorted(code) == colors]
    floors = weights(rules)
    assert floors[PALETTE_FLOOR, 20] > floors[FLOOR, 20]
    for size in range(3, min(len(palette), 11) + 1):
        codes = sorted(random.sample(palette, size))
        remaining, totals = remaining_of(rules, codes), naive.totals(rules, codes)
        lowest = min(totals.values())
        assert floors[PALETTE_FLOOR, size] <= remaining.floor(workspace) <= lowest
        assert remaining.solve(workspace).total == lowest
        assert max(len(naive.parts(codes, guess)) for guess in totals) <= rules.positions


def test_the_memo_tells_apart_sets_that_share_half_a_hash():
    start, workspace = remaining_after(RULES, ()), new_workspace()
    start.solve(workspace)
    # Every entry becomes a lie about some other set, which has the same first half.
    in_use = workspace.memo[: workspace.memo_mask + 1]
    in_use[:, 1] += 1
    in_use[:, 2] = new_entry(1, SOLVED, 0)
    assert start.solve(workspace) == ("AABC", 5625, True)
