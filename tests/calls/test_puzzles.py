import pytest

from codebreaker import InputError, Rules
from codebreaker.calls.puzzles import Wanted, open_puzzle
from codebreaker.calls.snapshot import Clock
from codebreaker.coach.puzzles.making import make
from codebreaker.game.variant import COLOR
from tests.web.calls import NOW


def opened(query, variant="color", rules="5x7u", level=2, rating=700):
    now = Clock(**NOW)
    chosen = {"variant": variant, "rules": rules, "level": level, "rating": rating}
    return open_puzzle(Wanted(query=query, now=now, **chosen))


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
    found = opened(query, chosen)
    assert (found.variant, found.rules, found.level) == kind


def test_a_seed_gives_the_commands_puzzle_however_it_is_written_and_whatever_was_chosen():
    queries = ["level=1&rules=4x6r&seed=Monday", "seed=+MONDAY+", "seed=%EF%BD%8Donday"]
    made = make(COLOR, Rules.parse("4x6r"), 1, "monday")
    assert {opened(query, "shapes").written for query in queries} == {made.written}


@pytest.mark.parametrize("seed", ["monday", "x" * 64])
def test_the_puzzles_after_a_seeded_one_are_the_same_for_everyone(seed):
    def series(query, *chosen):
        found = [opened(query, *chosen)]
        for _ in range(3):
            found.append(opened(found[-1].next, *chosen))
        return found

    teachers = series(f"seed={seed}&level=2&rules=4x6u")
    assert series(teachers[0].link.removeprefix("puzzles?"), "digits", "3x10u", 4) == teachers
    assert len({found.written for found in teachers}) == 4
    assert {(found.level, found.rules) for found in teachers} == {(2, "4x6u")}
    assert opened("level=2").next is None


@pytest.mark.parametrize("query", ["", "game=shapes&level=3", "daily", "seed=a%26b"])
def test_a_puzzles_link_opens_the_same_rows_whatever_the_player_has_chosen(query):
    found = opened(query)
    link = found.link.removeprefix("puzzles?").replace("&", "&amp;") + ")."
    again = opened(link, rules="6x8r", level=1)
    assert again == found
    assert found.day == (NOW["date"] if query == "daily" else None)


@pytest.mark.parametrize("claimed", ["2020-01-01", "0001-01-01", "2026-02-30", "soon", ""])
def test_rows_that_are_not_the_claimed_days_open_as_any_others(claimed):
    daily = opened("daily")
    found = opened(daily.link.removeprefix("puzzles?").replace(daily.day, claimed))
    assert (found.written, found.day) == (daily.written, None)
    assert "daily" not in found.link


def test_with_no_level_a_puzzle_suits_the_rating_on_any_board_but_the_addresss():
    assert opened("", level=None).level == 1
    assert opened("", level=None, rating=2400).rules in ("5x8r", "6x8r")
    assert opened("", "digits", "3x10u", None, 2400).rules == "5x10u"
    named = opened("rules=3x4r", level=None, rating=2400)
    assert (named.rules, named.level) == ("3x4r", 4)
    assert opened("level=2", level=None, rating=2400).level == 2
    assert opened("seed=a", level=None, rating=2400) == opened("seed=a")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("rows=CDAD02-CAFE01-AA", "cut off"),
        ("rows=CDAD02&rules=4x6", "cut off"),
        ("rows=CDAD02&rows=AABB00&rules=4x6r", '"rows" twice'),
        ("game=shapes&rows=CDAD02&rules=4x6r", "played as 4x6u"),
        ("level=6", 'A level is 1 to 5, not "6"'),
        ("seed=%ED%A0%80", "a broken character"),
        ("seed=" + "x" * 500, "at most 64 characters"),
        ("seed=", "seed is empty"),
        ("seed=a&seed=b", '"seed" twice'),
        ("game=chess", "no game called"),
    ],
)
def test_a_broken_address_says_why(query, cause):
    with pytest.raises(InputError, match=cause):
        opened(query)
