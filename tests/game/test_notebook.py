"""Games, reviews and logic puzzles, as a notebook shows them."""

import pickle
from dataclasses import asdict
from xml.etree import ElementTree

import pytest

from codebreaker import Game, InputError, Puzzle, Rules, coach, study

RULES = Rules.parse("4x6r")


def drawn(shown):
    """The signs of each code that is drawn."""
    table = ElementTree.fromstring(shown._repr_html_())
    return ["".join(code.itertext()) for code in table.iterfind(".//*[@role='img']")]


def test_a_game_shows_its_rows_and_keeps_its_secret_until_the_end():
    game = Game(Puzzle("color", RULES, "42")).guess("AABB").guess("CDEF")
    assert repr(game) == "<Game color 4x6r, seed '42': 2 guesses, playing>"
    assert drawn(game) == ["AABB", "CDEF"]
    assert "0 exact, 3 misplaced" in game._repr_html_()
    assert drawn(game.reveal()) == ["AABB", "CDEF", "FEFC"]


@pytest.mark.parametrize(
    ("variant", "rules", "guess", "signs"),
    [("digits", "3x10u", "042", "042"), ("shapes", "4x6u", "ABCF", "●▲■★")],
)
def test_each_game_is_drawn_in_its_own_pegs(variant, rules, guess, signs):
    game = Game(Puzzle(variant, Rules.parse(rules), "42")).guess(guess)
    review = coach.review(rules, game.puzzle.secret, game.guesses, variant)
    assert drawn(game) == drawn(review) == drawn(pickle.loads(pickle.dumps(review))) == [signs]
    assert "_variant" not in asdict(review)


def test_a_seed_stays_text():
    for shown in (Game(Puzzle("color", RULES, "<b>&")), coach.puzzle(RULES, 1, "<b>&")):
        assert "<b>&" in ElementTree.fromstring(shown._repr_html_()).findtext("caption")


def test_a_review_is_its_headline():
    review = coach.review("4x6r", "FEFC", ["AABB", "CDEF", "EFFC", "FEFC"])
    assert repr(review) == "<Review of 4 guesses: Solved in 4. The code was certain after guess 3.>"


@pytest.mark.parametrize("rules", ["4x6r", "3x10u"])
def test_a_logic_puzzle_has_one_answer_and_shows_only_its_rows(rules):
    puzzle = coach.puzzle(rules, 2, " Monday")
    assert puzzle == coach.puzzle(Rules.parse(rules), 2, "monday")
    assert (study.fitting(rules, puzzle.rows), puzzle.level) == ([puzzle.secret], 2)
    assert puzzle.steps[-1].text.startswith("So the code is")
    assert list(map(puzzle.rules.read_code, drawn(puzzle))) == [row.guess for row in puzzle.rows]
    assert repr(puzzle).startswith(f"<Logic puzzle {rules}, level 2, seed 'monday': ")


def test_a_random_logic_puzzle_is_made_again_from_its_seed():
    puzzle = coach.puzzle(RULES, 1)
    assert puzzle == coach.puzzle(RULES, 1, puzzle.seed)


@pytest.mark.parametrize(
    "arguments", [("4x6", 1), (RULES, 6), (RULES, None), (RULES, 1, ""), ("3x3u", 1)]
)
def test_a_logic_puzzle_that_cannot_be_made_is_refused(arguments):
    with pytest.raises(InputError):
        coach.puzzle(*arguments)
