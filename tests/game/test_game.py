import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker import Game, InputError, Puzzle, score
from codebreaker.game.rules import CLASSIC_RULES
from tests.game.samples import COLOR, SHAPES, codes


@given(st.sampled_from(CLASSIC_RULES), st.integers(), st.data())
def test_any_game_ends_by_its_twelfth_guess_and_replays_to_itself(rules, seed, data):
    game = Game(Puzzle("color", rules, str(seed)))
    secret = game.puzzle.secret
    while game.status == "playing":
        before, guess = game, data.draw(st.just(secret) | codes(rules) | codes(rules))
        game = game.guess(guess)
        assert game.rows == (*before.rows, (guess, score(secret, guess)))
    assert (game.status, len(game.rows) <= 12) == ("won" if guess == secret else "lost", True)
    assert Game(game.puzzle, game.guesses) == game
    assert rules.read_code(secret) == secret


def test_the_twelfth_guess_wins_if_right_and_loses_if_wrong():
    game = Game(COLOR, ("AAAA",) * 11)
    assert game.status == "playing"
    assert (game.guess("fefc").status, game.guess("AAAA").status) == ("won", "lost")


@pytest.mark.parametrize(
    "ended", [Game(COLOR).guess("FEFC"), Game(COLOR, ("AAAA",) * 12), Game(COLOR).reveal()]
)
def test_an_ended_game_takes_no_move(ended):
    with pytest.raises(InputError, match="over"):
        ended.guess("AABB")
    with pytest.raises(InputError, match="over"):
        ended.reveal()


@pytest.mark.parametrize("misses", range(8))
def test_a_solve_earns_nine_less_the_guesses_used(misses):
    game = Game(SHAPES, ("ABCD",) * misses)
    assert game.points is None
    assert game.guess("DFEB").points == 8 - misses


def test_code_breaker_ends_after_eight_misses_and_has_no_reveal():
    lost = Game(SHAPES, ("ABCD",) * 8)
    assert (lost.status, lost.points) == ("lost", 0)
    with pytest.raises(InputError, match="no reveal"):
        Game(SHAPES).reveal()
    with pytest.raises(InputError, match="Circle is used twice"):
        Game(SHAPES).guess("AABC")
