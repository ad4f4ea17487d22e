import datetime

import pytest

from codebreaker import InputError, Puzzle
from codebreaker.calls.catalog import catalog
from codebreaker.calls.links import Address, Seeded, read_link, read_seed

COLOR = {"variant": "color", "rules": "4x6r"}


def test_a_mangled_link_is_read_in_normal_form():
    link = read_link(Address(variant="color", query="utm=x&amp;rules=4X6R&claim=4.&seed=+D%C3%8Da"))
    assert (link.puzzle.rules, link.puzzle.seed, link.claim) == ("4x6r", "día", 4)
    assert read_link(Address(variant="color", query="s=09")).puzzle is None


@pytest.mark.parametrize(
    "seed", ["\u200b", "\u3164", "\u2800", "\u200d \ufe0f", "ma\xadple"], ids=ascii
)
def test_an_invisible_seed_cannot_be_typed_but_still_opens(seed):
    with pytest.raises(InputError, match="invisible"):
        read_seed(Seeded(**COLOR, seed=seed, typed=True))
    link = read_link(Address(variant="color", query=f"seed={seed}&rules=4x6r"))
    assert link.puzzle.seed == read_seed(Seeded(**COLOR, seed=seed)).seed


@pytest.mark.parametrize(
    "seed", ["👩\u200d🚀", "❤\ufe0f", "می\u200cروم", "e\u0301", "."], ids=ascii
)
def test_joiners_and_accents_in_a_visible_seed_are_welcome(seed):
    assert read_seed(Seeded(**COLOR, seed=seed, typed=True)).seed


def test_the_catalog_names_each_days_puzzle():
    daily, puzzle = catalog().daily, Puzzle.daily(datetime.date(2031, 1, 1))
    named = (daily.variant, daily.rules, daily.seed.format(date="2031-01-01"))
    assert named == (puzzle.variant, str(puzzle.rules), puzzle.seed)
