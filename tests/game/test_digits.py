import hashlib
import itertools

import pytest

from codebreaker import Game, InputError, Puzzle, Rules, score

RULES = Rules.parse("4x10u")


def test_the_secret_follows_the_same_formula_and_digits_mean_themselves():
    codes = ["".join(code) for code in itertools.permutations("0123456789", 4)]
    digest = hashlib.sha256(b"codebreaker/1|digits|4x10u|42").digest()
    secret = codes[int.from_bytes(digest) % len(codes)]
    assert Game(Puzzle("digits", RULES, "42")).guess(secret).status == "won"
    assert RULES.read_code("0 1 8 9") == "ABIJ"
    assert Rules.parse("4x9u").read_code("1289") == "ABHI"


def test_codes_in_digits_are_scored_with_or_without_a_zero():
    assert (score("042", "682"), score("942", "614"), score("AEC", "206")) == (
        (1, 0),
        (0, 1),
        (0, 2),
    )


def test_a_mix_of_notations_that_could_be_read_in_two_ways_is_refused():
    with pytest.raises(InputError, match="same way"):
        score("CJHI", "2978")
    assert score(RULES.in_digits("CJHI"), "2978") == (4, 0)


@pytest.mark.parametrize(
    ("variant", "rules"),
    [("digits", "4x10r"), ("digits", "6x10u"), ("color", "4x9r"), ("color", "3x3r")],
)
def test_a_game_refuses_a_size_that_it_is_not_played_at(variant, rules):
    with pytest.raises(InputError, match=f"is played .*, not {rules}"):
        Puzzle(variant, Rules.parse(rules), "42")
