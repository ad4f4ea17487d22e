import datetime
import re

import pytest
from playwright.sync_api import expect

from codebreaker import Puzzle
from tests.sweep import thorough

pytestmark = pytest.mark.both_editions

MARCH_29, MARCH_30 = "AAEF", "FEEE"
LINK = "color?seed=daily-2026-03-29&rules=4x6r"


@pytest.fixture
def berliner(new_player):
    """On the day that clocks go forward."""
    return new_player().at("2026-03-29T12:00:00+02:00")


def has_figures(player, *figures):
    """Played, won, the streak, and the longest."""
    expect(player.page.locator("#daily dd")).to_have_text(list(figures))


def day(player, name):
    return player.page.get_by_role("grid").get_by_role("link", name=name)


@pytest.mark.always_both_editions
def test_the_one_attempt_outlives_its_tab_and_is_the_same_by_any_address(berliner):
    berliner.open("daily").guess("AABB")
    expect(berliner.seed).to_have_text("daily-2026-03-29")
    later = berliner.new_tab()
    berliner.page.close()
    later.open(LINK + "&claim=4").has_rows("AABB")
    expect(later.standing).to_have_text("First attempt")
    later.guess(MARCH_29).sees("1 You got it in 2")
    later.sees("Streak: 1 day · Next code in 12 hrs")
    later.has_link(LINK.replace("&", "&claim=2&"))


def test_open_tabs_follow_the_one_attempt(berliner):
    other = berliner.open("daily").new_tab().open("daily").guess("AABB")
    berliner.has_rows("AABB")
    berliner.guess(MARCH_29)
    other.has_rows("AABB", MARCH_29)
    assert len(other.results()) == 1


def test_practice_afterwards_does_not_replace_the_days_result(berliner):
    berliner.open("daily").guess(MARCH_29).press("Restart")
    berliner.sees("Practice: it was restarted")
    berliner.guess("AABB").reload().has_rows("AABB")
    berliner.press("Show first attempt")
    berliner.has_rows(MARCH_29)


def test_a_day_from_the_archive_has_the_same_code_and_adds_nothing_to_the_streak(phone):
    phone.at("2026-03-31T12:00:00").open("daily").press("Options")
    day(phone, "Sunday 29 March: Not played").tap()
    phone.sees("It does not count for your streak")
    expect(phone.page.get_by_role("grid")).to_be_hidden()
    phone.guess(MARCH_29).sees("Not part of your streak")
    phone.press("Calendar")
    expect(day(phone, "29 March: Solved in 1, played later")).to_be_visible()
    has_figures(phone, "0", "–", "0", "0")
    phone.press("Close").page.get_by_role("link", name="Play today’s code").tap()
    expect(phone.seed).to_have_text("daily-2026-03-31")
    expect(phone.go(-1).headline).to_have_text("Solved in 1 guess")


def test_keys_move_through_the_calendar_as_far_as_today_and_open_a_day(berliner):
    day(berliner.open("daily"), "Today").focus()
    for key, name in [
        ("ArrowRight", "Today, Sunday 29 March"),
        ("PageUp", "Saturday 28 February"),
        ("ArrowDown", "Saturday 7 March"),
        ("Home", "Monday 2 March"),
        ("ArrowLeft", "Sunday 1 March"),
    ]:
        berliner.page.keyboard.press(key)
        expect(day(berliner, name)).to_be_focused()
    expect(berliner.page.locator("#weeks [tabindex='0']")).to_have_count(1)
    berliner.type("\n")
    expect(berliner.page).to_have_title("Daily · 1 Mar")
    berliner.guess("AABB").press("Previous month")
    expect(berliner.page.get_by_role("grid", name="February 2026")).to_be_visible()
    expect(day(berliner.press("Next month"), "Sunday 1 March: 1 guess so far")).to_be_visible()


def test_tomorrows_daily_from_a_friend_further_east_counts_for_the_streak(berliner):
    berliner.open(LINK.replace("29", "30")).sees("This is tomorrow’s daily")
    berliner.guess(MARCH_30).open("daily").guess(MARCH_29).sees("Streak: 2 days")


def test_a_game_in_progress_at_midnight_is_finished_for_its_own_day(berliner):
    berliner.open("daily").guess("AABB")
    berliner.at("2026-03-30T00:01:00+02:00")
    berliner.new_tab().open("daily").sees("Finish yesterday’s puzzle")
    expect(berliner.new_tab().open(LINK).standing).to_have_text("First attempt")
    expect(berliner.page).to_have_url(re.compile("seed=daily-2026-03-29"))
    berliner.reload().has_rows("AABB")
    berliner.guess(MARCH_29).press("Open it")
    expect(berliner.seed).to_have_text("daily-2026-03-30")
    berliner.guess(MARCH_30).sees("Streak: 2 days")


@pytest.mark.parametrize(
    "times",
    [
        ["2026-03-28T23:30:00+01:00", "2026-03-29T23:30:00+02:00", "2026-03-30T00:30:00+02:00"],
        thorough(
            ["2026-10-24T23:30:00+02:00", "2026-10-25T00:30:00+02:00", "2026-10-26T00:30:00+01:00"]
        ),
    ],
    ids=["forward", "back"],
)
def test_a_streak_runs_through_a_clock_change_and_ends_with_a_missed_day(berliner, times):
    for time in times:
        secret = Puzzle.daily(datetime.date.fromisoformat(time[:10])).secret
        berliner.at(time).open("daily").guess(secret)
    berliner.sees("Streak: 3 days")
    last = datetime.datetime.fromisoformat(times[-1])
    for later, streak in [(2, "3"), (3, "0")]:
        berliner.at(last + datetime.timedelta(days=later)).open("daily")
        has_figures(berliner, "3", "100%", streak, "3")


def test_the_bare_path_is_todays_and_progress_follows_midnight(berliner):
    progress = berliner.open("daily").new_tab().open("progress")
    berliner.at("2026-03-30T08:00:00+02:00").guess("AABB")
    expect(berliner.open("daily").seed).to_have_text("daily-2026-03-30")
    berliner.press("Restart", "Restart as practice").open("").sees("Restarted")
    berliner.open(LINK).guess(MARCH_29).at("2026-03-31T08:00:00+02:00")
    berliner.open("daily").guess(Puzzle.daily(datetime.date(2026, 3, 31)).secret)
    expect(progress.page.locator("#streak")).to_have_text("1 day")
    expect(progress.at("2026-04-03T08:00:00+02:00").page.locator("#streak")).to_have_text("0 days")


def test_giving_up_ends_the_streak(berliner):
    berliner.open("daily").guess(MARCH_29)
    berliner.at("2026-03-30T12:00:00+02:00").open("daily").guess("AABB")
    berliner.press("Reveal answer", "Reveal the code")
    berliner.sees("Streak: 0 days")
