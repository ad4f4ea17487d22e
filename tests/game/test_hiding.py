import re

import pytest

from codebreaker import InputError, Puzzle, Rules
from codebreaker.game.puzzle import try_hiding
from codebreaker.game.rules import CLASSIC_RULES

CLASSIC = Rules.parse("4x6r")


@pytest.mark.parametrize(
    "rules", [rules for rules in CLASSIC_RULES if rules.size < 50_000], ids=str
)
def test_the_secret_is_the_code_even_at_either_end_of_the_alphabet(rules):
    for code in map(rules.code_at, (0, rules.size // 3, rules.size - 1)):
        assert Puzzle.hiding("color", rules, code).secret == code


def test_each_seed_is_fresh_and_readable():
    seeds = {Puzzle.hiding("color", CLASSIC, "fefc").seed for _ in range(20)}
    assert len(seeds) >= 19
    assert all(re.fullmatch("[a-z]+-[a-z]+-[0-9]{5}", seed) for seed in seeds)


def test_a_code_of_shapes_may_be_given_by_name():
    puzzle = Puzzle.hiding("Shapes", Rules.parse("4x6u"), "moon star circle square")
    assert (puzzle.variant, puzzle.secret) == ("shapes", "EFAC")


def test_a_short_search_gives_up():
    rules = Rules.parse("6x8r")
    assert None in [try_hiding("color", rules, "ABCHHG", 1000) for _ in range(5)]


@pytest.mark.parametrize(
    ("variant", "rules", "code", "cause"),
    [
        ("color", CLASSIC, "AB_D", "Fill every position"),
        ("color", CLASSIC, "ABCH", "not a color in this game"),
        ("color", CLASSIC, None, "A code is text"),
        ("color", Rules.parse("4x6u"), "AABC", "repeats are off"),
        ("shapes", CLASSIC, "ABCD", "played as 4x6u"),
        ("color", "4x6r", "ABCD", "Rules.parse"),
    ],
)
def test_a_code_that_no_seed_could_give_is_refused(variant, rules, code, cause):
    with pytest.raises(InputError, match=cause):
        Puzzle.hiding(variant, rules, code)
