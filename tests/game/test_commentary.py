import pytest

from codebreaker import Game, Puzzle, Rules
from codebreaker.game.commentary import first_clue

NEW = Game(Puzzle("color", Rules.parse("4x6r"), "42"))  # FEFC
WHICH = " The pins don’t say which."


@pytest.mark.parametrize(
    ("guess", "meaning"),
    [
        ("AABD", "No pins, so the code has no Amber, Blue or Daffodil."),
        ("FFFF", "So the code has Fuchsia in 2 spots. The pins don’t say where."),
        ("FEAA", "So 2 pegs are in the right spot (black pin)." + WHICH),
        ("CAAA", "So 1 peg belongs elsewhere (white pin)." + WHICH),
        ("EFCF", "So 4 pegs belong elsewhere (white pin)."),
        (
            "FCEA",
            "So 1 peg is in the right spot (black pin), and 2 pegs belong elsewhere (white pin)."
            + WHICH,
        ),
    ],
)
def test_the_first_clue_is_explained_for_its_own_guess(guess, meaning):
    assert first_clue(NEW.guess(guess)) == meaning


def test_no_other_clue_is_explained():
    for game in (NEW, NEW.guess("FEFC"), NEW.guess("AABB").guess("CCDD")):
        assert first_clue(game) is None
