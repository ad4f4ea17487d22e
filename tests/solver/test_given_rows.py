"""Both solvers, after rows that repeat a peg though the secret may not."""

import pytest

from codebreaker.game.rules import Rules
from codebreaker.solver.compiled import CompiledSolver
from codebreaker.solver.kernels.drivers.remaining import remaining_after
from codebreaker.solver.plain import PlainSolver
from tests.deduce.brute import RIDDLE_SIZES, board, riddles, spelled
from tests.solver import letters, naive
from tests.sweep import sweep


@pytest.mark.parametrize("rules", sweep(RIDDLE_SIZES, "3x10u 4x4u 4x6u"), ids=str)
def test_the_solvers_keep_the_codes_that_fit_and_suggest_a_legal_guess(rules):
    for brute in riddles(rules, "remaining", 5):
        rows = tuple(brute.rows)
        assert letters.spelled(rules, remaining_after(rules, rows).codes) == spelled(brute.codes)
        compiled, plain = CompiledSolver().choose(rules, rows), PlainSolver().choose(rules, rows)
        assert {compiled.guess, plain.guess} <= set(naive.legal(rules))


@pytest.mark.parametrize("solver", [CompiledSolver(), PlainSolver()], ids=["compiled", "plain"])
@pytest.mark.parametrize("rules", letters.some_rules("3x4u 3x10u 4x4u 4x6u 5x6u"), ids=str)
def test_the_choice_is_that_of_an_exhaustive_search(solver, rules):
    few = [brute for brute in riddles(rules, "best", 40) if 2 < len(brute.codes) <= 10]
    assert few
    for brute in few[:5]:
        totals = naive.totals(rules, spelled(brute.codes))
        guess, proven = solver.choose(rules, tuple(brute.rows))
        assert (totals[guess], proven) == (min(totals.values()), True)


@pytest.mark.parametrize("rows", [["AAAA 0 0"], ["CCFA 1 1"], ["BDDB 0 2"], ["AABC 0 3"]], ids=str)
def test_the_table_has_these_rows_too_so_the_solvers_agree(rows):
    rules = Rules.parse("4x6u")
    compiled, plain = (
        solver.appraise(rules, board(*rows), "ABCD") for solver in (CompiledSolver(), PlainSolver())
    )
    assert compiled == plain
    assert plain.proven


def test_a_hard_case_beyond_the_table_gets_a_budget():
    rows = board("BBBB 1 0", "EEEE 1 0", "DDDD 0 0")
    guess, proven = PlainSolver().choose(Rules.parse("4x6u"), rows)
    assert not proven
    assert CompiledSolver().appraise(Rules.parse("4x6u"), rows, guess).cost < 0.1
