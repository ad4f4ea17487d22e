import datetime

import pytest

from codebreaker import InputError, Puzzle, Rules
from codebreaker.game.seed import _NUMBERS, ADJECTIVES, NOUNS, random_seed, read_seed
from tests.game.samples import CLASSIC, VECTORS


@pytest.mark.parametrize("case", VECTORS["secrets"])
def test_a_seed_always_gives_the_same_secret(case):
    puzzle = Puzzle(case["variant"], Rules.parse(case["rules"]), case["seed"])
    assert puzzle.secret == case["secret"]


def test_the_daily_is_named_for_its_date():
    assert Puzzle.daily(datetime.date(2026, 3, 29)) == Puzzle("color", CLASSIC, "daily-2026-03-29")


def test_case_width_and_spacing_do_not_change_a_seed():
    assert read_seed("  Two\t\n\u00a0 WORDS \uff14 ") == "two words 4"


@pytest.mark.parametrize(
    ("seed", "cause"),
    [
        (" ", "empty"),
        ("x" * 65, "at most 64"),
        ("x" * 10**6, "at most 64"),
        ("a\x00", "control"),
        ("a\x1fb", "control"),
        ("a\u202eb", "text-direction"),
        ("\ud800", "broken"),
        ("\u0378", "unassigned"),
        (42, "text"),
    ],
    ids=range(9),
)
def test_a_bad_seed_is_refused_with_its_cause(seed, cause):
    with pytest.raises(InputError, match=cause):
        Puzzle("color", CLASSIC, seed)


def test_random_seeds_are_plentiful_and_already_normal():
    seeds = {random_seed() for _ in range(20)}
    assert len(seeds) == 20
    assert all(read_seed(seed) == seed for seed in seeds)
    assert len(set(ADJECTIVES)) * len(set(NOUNS)) * len(_NUMBERS) >= 2**30


def test_code_breaker_has_one_rule_set():
    with pytest.raises(InputError, match="4x6u"):
        Puzzle("shapes", CLASSIC, "42")
