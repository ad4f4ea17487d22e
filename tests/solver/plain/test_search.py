"""The plain search and what it stands on, each against its naive twin."""

from random import Random

import pytest

from codebreaker.game.rules import Rules
from codebreaker.solver.plain.budget import Budget, OutOfBudgetError
from codebreaker.solver.plain.codes import fitting, split
from codebreaker.solver.plain.floors import Floors, Option
from codebreaker.solver.plain.search import Search
from tests.solver import naive
from tests.solver.letters import some_rules

CLASSIC = Rules.parse("4x6r")


def some_codes(rules, random, most):
    return fitting(rules, naive.random_rows(rules, random, most, least=most - 2))


@pytest.mark.parametrize("rules", some_rules("4x6r 5x7u 6x8r 3x10u 5x10r"), ids=str)
def test_a_guess_splits_the_codes_by_their_clues(rules):
    random = Random(20)
    guesses = [*random.sample(naive.legal(rules), 20), rules.code_at(rules.size - 1)]
    codes = tuple(sorted({*naive.sample(rules, random, 300), *guesses}))
    for guess in guesses:
        assert sorted(split(codes, guess)) == sorted(map(tuple, naive.parts(codes, guess).values()))


@pytest.mark.parametrize("rules", some_rules("4x6r 4x7u"), ids=str)
def test_every_guess_that_tells_something_is_listed_in_order_of_its_floor(rules):
    codes = some_codes(rules, Random(21), 20)
    parts = {guess: len(naive.parts(codes, guess)) for guess in naive.legal(rules)}
    assert list(Floors(rules, Budget()).options(codes)) == sorted(
        (3 * len(codes) - count - (guess in codes), guess not in codes, guess)
        for guess, count in parts.items()
        if count > 1
    )


@pytest.mark.parametrize("rules", some_rules("4x6r 4x6u 5x6u 3x10u"), ids=str)
def test_totals_and_ties_are_those_of_an_exhaustive_search(rules):
    random, search = Random(22), Search(rules, Budget())
    for most in (3, 4, 6, 8, 10):
        codes = some_codes(rules, random, most)
        totals = naive.totals(rules, list(codes))
        best = min((total, guess not in codes, guess) for guess, total in totals.items())
        assert search.best(codes, bound=best[0]) == Option(best[0])
        assert search.best(codes) == search.best(codes, bound=best[0] + 1) == best
        for guess in random.sample(naive.legal(rules), 20):
            assert search.total_after(codes, guess) == totals[guess]


def test_codes_that_differ_in_one_position_are_searched_on_a_small_budget():
    rules, codes = Rules.parse("5x8r"), tuple(f"AAAA{peg}" for peg in "CDEFGH")
    totals = naive.totals(rules, list(codes))
    best = min((total, guess not in codes, guess) for guess, total in totals.items())
    assert Search(rules, Budget(500_000)).best(codes) == best


def test_the_search_alone_finds_the_published_optimum_of_a_whole_game():
    rules = Rules.parse("4x6u")
    assert Search(rules, Budget()).total_after(fitting(rules, ()), "ABCD") == 1446


def test_a_search_stops_when_its_budget_is_spent():
    codes = some_codes(CLASSIC, Random(23), 40)
    with pytest.raises(OutOfBudgetError):
        Search(CLASSIC, Budget(10_000)).best(codes)
