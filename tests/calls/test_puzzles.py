import pytest

from codebreaker import InputError
from codebreaker.calls.puzzles import Wanted, open_puzzle
from codebreaker.calls.snapshot import Clock
from tests.web.calls import NOW


def opened(query, variant="color", rules="5x7u", level=2):
    now = Clock(**NOW)
    return open_puzzle(Wanted(query=query, now=now, variant=variant, rules=rules, level=level))


@pytest.mark.parametrize(
    ("query", "chosen", "kind"),
    [
        ("", "color", ("color", "5x7u", 2)),
        ("new", "shapes", ("shapes", "4x6u", 2)),
        ("level=4&utm_source=x", "color", ("color", "5x7u", 4)),
        ("rules=4X6R", "shapes", ("color", "4x6r", 2)),
        ("game=Shapes&level=5.", "color", ("shapes", "4x6u", 5)),
    ],
)
def test_a_new_puzzle_is_of_the_kind_in_the_address_or_else_of_the_chosen_kind(query, chosen, kind):
    posed = opened(query, chosen)
    assert (posed.variant, posed.rules, posed.level) == kind


@pytest.mark.parametrize("query", ["", "game=shapes&level=3", "daily"])
def test_a_puzzles_link_opens_the_same_rows_whatever_the_player_has_chosen(query):
    posed = opened(query)
    link = posed.link.removeprefix("puzzles?").replace("&", "&amp;") + ")."
    again = opened(link, rules="6x8r", level=1)
    assert vars(again) == vars(posed) | {"day": None}
    assert posed.day == (NOW["date"] if query == "daily" else None)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("rows=CDAD02-CAFE01-AA", "cut off"),
        ("rows=CDAD02&rules=4x6", "cut off"),
        ("rows=CDAD02&rows=AABB00&rules=4x6r", '"rows" twice'),
        ("game=shapes&rows=CDAD02&rules=4x6r", "played as 4x6u"),
        ("level=6", 'A level is 1 to 5, not "6"'),
        ("game=chess", "no game called"),
    ],
)
def test_a_broken_address_says_why(query, cause):
    with pytest.raises(InputError, match=cause):
        opened(query)
