from gettext import NullTranslations

import pytest

from codebreaker import InputError, Rules
from codebreaker.calls.duel import Terms, start_match
from codebreaker.game.matches import commentary
from codebreaker.game.matches.match import Match, MatchRound
from codebreaker.game.matches.names import read_names
from codebreaker.game.variant import COLOR, SHAPES
from codebreaker.game.words import speaking

CLASSIC = Rules.parse("4x6r")
NEW = Match(COLOR, CLASSIC, ("Ana", "Ben"), 2)


def play(match, code, *guesses):
    match = match.set_code(code).take_device()
    for guess in guesses:
        match = match.guess(guess)
    return match


def test_a_code_earns_its_setter_a_point_for_each_guess_and_most_points_wins():
    match = play(NEW, "FEFC", "AABB", "CDEF")
    assert (match.stage, match.scores) == ("breaking", (2, 0))
    match = match.guess("fefc")
    assert commentary.verdict(match) == "Ana earned 3 points. That leaves Ana ahead, 3 to 0."
    match = play(match.next_round(), "AAAA", "BBBB", "CCCC", "DDDD", "AAAA")
    assert (match.stage, match.scores, commentary.headline(match)) == ("over", (3, 4), "Ben won")
    assert NEW.replay(list(match.rounds)) == match


def test_a_player_called_you_fits_every_sentence():
    match = play(Match(COLOR, CLASSIC, ("You", "Ben"), 2), "AAAA", "BBBB", "AAAA")
    assert commentary.verdict(match) == "You earned 2 points. That leaves You ahead, 2 to 0."
    assert commentary.headline(play(match.next_round(), "AAAA", "AAAA")) == "You won"


def test_a_code_that_holds_beats_one_cracked_on_the_last_guess():
    misses = ["BBBB"] * 11
    assert play(NEW, "AAAA", *misses, "AAAA").scores == (12, 0)
    assert play(NEW, "AAAA", *misses, "BBBB").scores == (13, 0)
    assert play(NEW, "AAAA").give_up().scores == (13, 0)


def test_after_a_tie_the_other_player_sets_first_in_the_rematch():
    match = play(play(NEW, "AAAA", "AAAA").next_round(), "BBBB", "BBBB")
    assert commentary.headline(match) == "A tie"
    again = match.rematch()
    assert (again.stage, again.setter, again.scores) == ("setting", 1, (0, 0))


def test_the_coach_needs_no_passing_and_sets_random_codes():
    match = Match(COLOR, CLASSIC, ("", ""), 2, "expert").set_code("AAAA")
    assert match.is_coach_breaking
    assert not match.can_give_up
    rounds = [match.guess("AAAA").next_round() for _ in range(10)]
    assert {each.stage for each in rounds} == {"breaking"}
    assert len({each.latest.code for each in rounds}) > 5


@pytest.mark.parametrize(
    ("rounds", "cause"),
    [
        ([MatchRound("AAAA", False, ("BBBB",))], "no code to guess"),
        ([MatchRound("AAAA", True, ("AAAA", "BBBB"))], "no code to guess"),
        ([MatchRound("AAAA", True, ("AAAA",), True)], "cannot be given up"),
        ([MatchRound(None, True)], "no code to pass"),
        ([MatchRound("AAAA", True), MatchRound()], "not over yet"),
        ([MatchRound("AAAA", True, ("AAAA",))] * 3, "match is over"),
        ([MatchRound("AAAH")], "not a color"),
    ],
)
def test_an_illegal_match_cannot_be_replayed(rounds, cause):
    with pytest.raises(InputError, match=cause):
        NEW.replay(rounds)


def test_a_match_has_an_even_length_and_its_games_own_rules():
    with pytest.raises(InputError, match="2, 4, 6 or 8 rounds"):
        Match(COLOR, CLASSIC, ("Ana", "Ben"), 3)
    shapes = Match(SHAPES, Rules.parse("4x6u"), ("Ana", "Ben"), 2)
    assert play(shapes, "ABCD", *["ABCE"] * 8).scores == (9, 0)
    assert not play(shapes, "ABCD").can_give_up


def test_names_are_tidied_and_blank_ones_are_filled_in_only_when_shown():
    match = Match(COLOR, CLASSIC, ("  Ana \n Mari\u0301a ", "\u200b"), 2)
    assert (match.names, match.shown_names) == (("Ana María", ""), ("Ana María", "Player 2"))
    match = Match(COLOR, CLASSIC, ("", "ignored"), 2, "expert")
    assert (match.names, match.shown_names) == (("", ""), ("Player", "Coach"))


def test_the_english_names_that_older_matches_stored_count_as_blank():
    assert read_names(["Player 1", "Player 2"], False) == ("", "")
    assert read_names(["Player", "Coach"], True) == ("", "")


def test_a_match_opens_in_a_language_that_calls_the_coach_by_the_players_name():
    class Spanish(NullTranslations):
        def gettext(self, message):
            return {"Coach": "Profe"}.get(message, message)

    with speaking(Spanish()):
        assert Match(COLOR, CLASSIC, ("Profe", ""), 2, "expert").shown_names == ("Profe", "Profe")


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["x" * 17, ""], "at most 16"),
        (["Ana", "ANA"], "Both"),
        (["player 2", ""], "Both"),
        (["a\u202eb", ""], "hidden character"),
    ],
)
def test_a_name_that_would_confuse_is_refused(names, cause):
    with pytest.raises(InputError, match=cause):
        start_match(Terms(variant="color", rules="4x6r", names=names, coach=None, length=2))
