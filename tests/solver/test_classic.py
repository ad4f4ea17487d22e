import json
from pathlib import Path
from random import Random

import numpy as np
import pytest

from codebreaker.game.rules import Rules
from codebreaker.solver.evaluation import evaluate
from codebreaker.solver.kernels.classic import play_out
from codebreaker.solver.kernels.drivers.player import MEASURE_OF
from codebreaker.solver.kernels.space import TURNS, spell
from codebreaker.solver.kernels.workspace import new_workspace
from codebreaker.solver.strategies import Strategy
from tests.solver import naive
from tests.solver.letters import VARIED, remaining_of
from tests.sweep import sweep

CASES = json.loads((Path(__file__).parents[1] / "data" / "strategy-totals.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rules']}-{case['strategy']}")
def test_totals_are_those_found_by_brute_force(case):
    evaluation = evaluate(Rules.parse(case["rules"]), Strategy(case["strategy"]))
    assert (evaluation.total, evaluation.histogram) == (case["total"], case["histogram"])


def test_knuths_strategy_is_the_one_that_he_published():
    evaluation = evaluate(Rules.parse("4x6r"), "knuth")
    assert (evaluation.total, len(evaluation.histogram)) == (5801, 5)
    assert evaluation.tree()["guess"] == "AABB"


def test_entropy_has_the_published_total():
    evaluation = evaluate(Rules.parse("4x6r"), Strategy.ENTROPY)
    assert (evaluation.total, len(evaluation.histogram)) == (5722, 6)


@pytest.mark.parametrize("rules", sweep(VARIED), ids=str)
def test_each_strategy_picks_what_brute_force_picks(rules):
    random, workspace = Random(5), new_workspace()
    games = np.empty((rules.size, TURNS), np.int32)
    for most in (15,) if rules.size > 30_000 else (6, 15, 40, 100, 300):
        codes = naive.fitting(rules, naive.random_rows(rules, random, most))
        remaining = remaining_of(rules, codes)
        for strategy, measure in MEASURE_OF.items():
            play_out(
                remaining.space, workspace, remaining.codes, measure, games, 0, workspace.stack
            )
            assert spell(remaining.space, games[remaining.codes[0], 0]) == naive.pick(
                rules, codes, strategy
            )


@pytest.mark.parametrize("strategy", naive.MEASURES)
@pytest.mark.parametrize("rules", sweep("4x6r 4x7u 5x6u 3x4r 3x10u", "4x6u 3x4r"), ids=str)
def test_every_guess_of_a_whole_strategy_is_the_one_brute_force_picks(rules, strategy):
    def check(tree, codes):
        assert tree["guess"] == naive.pick(rules, codes, strategy)
        for (exact, misplaced), part in naive.parts(codes, tree["guess"]).items():
            if len(part) > 1:
                check(tree["clues"][f"{exact},{misplaced}"], part)

    check(evaluate(rules, Strategy(strategy)).tree(), naive.legal(rules))
