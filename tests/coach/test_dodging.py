"""The coach against the dodger."""

import pytest

from codebreaker import Game, Puzzle, Rules
from codebreaker.calls.examples import example
from codebreaker.calls.review import Ended, review_round
from codebreaker.coach.dodging import rows_against, safest_guess
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.rows import Row
from codebreaker.solver.plain import PlainSolver

CLASSIC = Rules.parse("4x6r")


def guesses_to_win(rows):
    """The totals over every secret of Knuth's strategy, whichever true clues it is given."""
    evidence = Evidence(CLASSIC, rows)
    guess = safest_guess(PlainSolver(), evidence).guess
    for clue in evidence.outcomes(guess):
        later = [*rows, Row(guess, clue)]
        yield from [len(later)] if clue.exact == 4 else guesses_to_win(later)


def test_knuths_strategy_never_needs_more_than_five_whatever_the_dodger_answers():
    lengths = list(guesses_to_win([]))
    assert (len(lengths), sum(lengths), max(lengths)) == (1296, 5801, 5)


@pytest.mark.parametrize("key", ["3x4u", "4x6r", "5x6u", "4x8r"])
def test_the_coachs_own_game_is_a_win_against_that_dodger(key):
    dodger = Puzzle("dodger", Rules.parse(key), "42")
    rows = rows_against(PlainSolver(), dodger)
    assert Game(dodger, [row.guess for row in rows]).status == "won"


def review(*guesses, revealed=False):
    fields = {"variant": "dodger", "guesses": list(guesses), "revealed": revealed}
    return review_round(Ended(**example(Ended) | fields), PlainSolver())


def test_knuths_game_is_reviewed_as_flawless_and_with_no_luck():
    found = review("AABB", "BCDD", "CEAF", "ADFA", "FFAC")
    assert {(move.grade, move.luck) for move in found.moves} == {("best", "neutral")}
    assert (found.accuracy, found.par, len(found.coach_rows)) == (1, 5, 5)


def test_a_weak_guess_is_judged_by_the_codes_that_it_could_leave():
    first, again = review("AAAA", "AAAA", revealed=True).moves
    assert (first.grade, first.best, again.grade) == ("weak", "AABB", "wasted")
    assert first.comment == "It could leave 625 possible codes. The best guess leaves at most 256."
