import datetime

import pytest
from playwright.sync_api import expect

from codebreaker.coach.puzzles.making import make_daily
from tests.browser.player import LARGEST, SHAPES
from tests.browser.stored import WON

pytestmark = pytest.mark.both_editions

NOON = "2026-03-29T12:00:00"
STREAK = {
    f"result:{day}": {**WON, "id": day, "seed": f"daily-{day}", "date": day}
    for day in ("2026-03-27", "2026-03-28")
}


def link(player, name):
    return player.page.get_by_role("main").get_by_role("link", name=name)


@pytest.mark.always_both_editions
def test_home_shows_the_streak_and_makes_no_call_and_starts_no_python(phone):
    phone.at(NOON).store(STREAK)
    asked = []
    phone.page.context.on("request", lambda request: asked.append(request.resource_type))
    phone.open("").sees("2-day streak")
    expect(link(phone, "Saturday 28 March: Solved in 2")).to_be_visible()
    expect(link(phone, "Play the daily")).to_be_in_viewport(ratio=1)
    assert set(asked) <= {"document", "stylesheet", "script", "image"}
    assert phone.page.workers == []


def test_home_follows_the_daily_in_another_tab_and_turns_over_at_midnight(player):
    player.at(NOON).store(STREAK)
    game = player.open("").new_tab().open("daily").guess("AABB")
    expect(link(player, "Continue the daily")).to_be_visible()
    game.guess("AAEF")
    expect(link(player, "See your result")).to_be_visible()
    expect(player.page.locator(".today [data-peg]")).to_have_count(0)
    player.sees("3-day streak")
    player.at("2026-03-30T00:00:30").sees("Monday 30 March")
    expect(link(player, "Play the daily")).to_be_visible()
    player.sees("3-day streak")


def test_a_tile_on_the_first_screen_continues_its_game_or_else_starts_one(phone):
    phone.open(SHAPES).guess("DFEB").open(LARGEST).guess("AABBCC").open("color?new").open("")
    fresh, begun = link(phone, "Play shapes"), link(phone, "1 guess so far Continue")
    expect(begun).to_be_in_viewport(ratio=1)
    begun.click()
    phone.has_rows("AABBCC")
    phone.open("")
    fresh.click()
    expect(phone.settle().standing).to_have_text("First attempt")
    phone.has_rows()


@pytest.mark.served_only
def test_home_progress_and_help_never_scroll_sideways_even_with_text_at_200_percent(player):
    player.at(NOON).store(STREAK | {"result:won": {**WON, "seed": "w" * 64}})
    for path in ("", "progress", "help"):
        page = player.open(path).page
        if path == "progress":
            player.sees("w" * 64)
        for width, height, text in [(320, 568, 100), (568, 320, 100), (320, 568, 200)]:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
            assert page.evaluate("document.documentElement.scrollWidth") == width, (path, text)


def test_a_long_streak_is_the_headline_and_each_of_the_days_tasks_has_its_tick(player):
    days = [f"2026-03-{day}" for day in range(21, 30)]
    wins = {f"result:{it}": {**WON, "id": it, "seed": f"daily-{it}", "date": it} for it in days}
    player.at(NOON).store(wins).open("")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("9-day streak")
    expect(link(player, "Learn in two minutes")).to_be_hidden()
    expect(player.page.locator(".task.done")).to_have_count(1)
    link(player, "Puzzle of the day").click()
    player.settle().type(make_daily(datetime.date(2026, 3, 29)).secret.lower() + "\n")
    expect(player.headline).to_have_text("Solved")
    expect(player.open("").page.locator(".task.done")).to_have_count(2)
