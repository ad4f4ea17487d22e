import pytest

from codebreaker import Game, InputError, Puzzle, Rules
from codebreaker.coach import Suggestion, suggest

CLASSIC = Rules.parse("4x6r")


def test_a_suggestion_counts_the_codes_however_the_rows_are_written():
    suggestion = suggest(CLASSIC, [("AABB", (1, 1))])
    assert (suggestion.remaining, suggestion.proven) == (208, True)
    assert suggest(CLASSIC, iter([["1 1 2 2", [1, 1]]])) == suggestion


def test_the_only_code_left_is_suggested():
    assert suggest(CLASSIC, [("AABB", (0, 4))]) == Suggestion("BBAA", 1, proven=True)


def test_following_the_suggestions_wins_a_game():
    game = Game(Puzzle("color", CLASSIC, "42"))
    while game.status == "playing":
        game = game.guess(suggest(CLASSIC, game.rows).guess)
    assert game.status == "won"
    assert len(game.rows) <= 6


@pytest.mark.parametrize(
    ("rules", "rows", "cause"),
    [
        ("4x6", [], "lack their last letter"),
        (CLASSIC, {("AABB", (1, 1))}, "Rows are a list"),
        (CLASSIC, [("AABB", (3, 1))], "Row 1: No secret can give 3 exact, 1 misplaced"),
        (CLASSIC, [("AABB", (0, 0)), ("ABCD", (3, 0))], "No code fits these clues. Check row 1 or"),
    ],
)
def test_a_bad_position_names_its_cause(rules, rows, cause):
    with pytest.raises(InputError, match=cause):
        suggest(rules, rows)
