"""Nothing costly happens unasked or unseen."""

import datetime

import pytest
from playwright.sync_api import expect

from codebreaker import Puzzle
from tests.browser.player import COLOR, SHAPES, link
from tests.browser.stored import WON


def daily_win(day):
    puzzle = Puzzle.daily(datetime.date(2026, 3, day))
    when = {"date": f"2026-03-{day}", "started": f"2026-03-{day}T12:00:00Z"}
    return {**WON, **when, "id": str(day), "seed": puzzle.seed, "guesses": [puzzle.secret]}


def tap_twice(player, locator):
    """As iOS reports it: two clicks, each of which says that it is the first."""
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    player.page.evaluate(
        """async ([x, y]) => {
          for (const _ of [1, 2]) {
            const options = { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y };
            const event = new MouseEvent("click", options);
            Object.defineProperty(event, "timeStamp", { value: 150 * _ });
            document.elementFromPoint(x, y).dispatchEvent(event);
            do await new Promise((resolve) => setTimeout(resolve, 50));
            while (document.querySelector("[data-status=loading]"));
          }
        }""",
        [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2],
    )


def test_an_untouched_daily_is_not_spent_by_one_tap_and_each_question_names_its_price(player):
    player.at("2026-03-29T12:00:00").store(
        {f"result:{day}": daily_win(day) for day in range(17, 29)}
    )
    question = player.open("daily").page.get_by_role("alertdialog")
    player.press("Hint").hears("codes are possible")
    player.press("Hint").sees("It still counts for your streak")
    player.press("Cancel")
    for name in ("Restart", "Reveal answer"):
        player.press(name)
        expect(question).to_contain_text("Your 12-day streak will end.")
        player.press("Cancel").settle()
    expect(player.standing).to_have_text("First attempt")
    player.guess("ABCD").press("Reveal answer")
    expect(question).to_contain_text("That counts as a loss. Your 12-day streak will end.")


def test_a_doubled_enter_does_not_confirm_a_repeated_guess(player):
    player.open(COLOR).guess("AABB", "CCDD").type("aabb")
    player.page.evaluate(
        """async () => {
          for (const _ of [1, 2]) {
            const options = { key: "Enter", bubbles: true };
            document.activeElement.dispatchEvent(new KeyboardEvent("keydown", options));
            await new Promise((resolve) => setTimeout(resolve));
          }
        }"""
    )
    player.settle().hears("Row 1 already has this guess")
    player.has_rows("AABB", "CCDD")


def test_a_double_tap_that_is_not_counted_as_one_presses_once(phone):
    phone.open(COLOR).type("fefc")
    tap_twice(phone, phone.button("Submit guess"))
    expect(phone.headline).to_be_focused()
    tap_twice(phone, phone.button("New code"))
    phone.has_draft("____")
    tap_twice(phone, phone.button("Blue"))
    phone.has_draft("BB__")
    phone.go(-1).has_rows("FEFC")


def test_a_long_wait_shows_wherever_the_player_is(phone):
    release = phone.open(COLOR).hold_calls("hint/survey")
    phone.press("Hint")
    expect(phone.page.get_by_text("Working…")).to_be_in_viewport(ratio=0.98)
    release()
    expect(phone.page.get_by_text("Working…")).to_have_count(0)


def test_an_imports_confirmation_is_on_the_screen_that_it_made_longer(phone):
    phone.open("progress").button("Export results").scroll_into_view_if_needed()
    phone.upload(*map(daily_win, range(10, 30))).hears("Imported 20 new results")
    expect(phone.status).to_be_in_viewport(ratio=0.98)


def test_after_a_refused_guess_typing_starts_at_position_1(player):
    player.open("color?seed=42&rules=4x6u").type("abca\n")
    player.hears("Amber is used twice")
    player.guess("BCDE").has_rows("BCDE")


def test_typing_works_after_a_cancelled_dialog_and_a_click_on_the_margin(player):
    player.open(COLOR).press("Restart", "Cancel").type("a")
    player.button("Reveal answer").press("Enter")
    expect(player.button("Cancel")).to_be_focused()
    player.page.keyboard.press("Escape")
    player.type("b")
    player.page.mouse.click(5, 300)
    player.type("c")
    player.press("Save current game").type("d\n")
    player.has_rows("ABCD")


def test_the_puzzle_form_shows_the_settings_on_the_board(player):
    form = player.open("color?seed=42&rules=6x7u").page.locator("#choose")
    assert form.evaluate("form => [...new FormData(form)].join(' ')") == "positions,6 colors,7"


@pytest.mark.usefixtures("coach")
@pytest.mark.parametrize("path", [SHAPES, "progress"])
def test_back_closes_the_review_and_closing_it_leaves_no_step_behind(player, path):
    player.open(SHAPES).guess("DFEB").open("help").open(path).press("Review").sees(
        "Your best move:"
    )
    player.page.go_back()
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    assert player.page.url == player.url + path
    player.press("Review", "Close").pause().page.go_back()
    player.sees("Worked examples")


def test_storage_is_asked_to_persist_once_there_is_something_to_lose(player):
    player.page.add_init_script("window.asked = 0; navigator.storage.persist = () => asked++")
    assert player.open(COLOR).page.evaluate("asked") == 0
    player.guess("FEFC").press("Save current game").hears("Game saved")
    assert player.page.evaluate("asked") == 1
    player.open("progress").sees("Safari does after seven days")


def test_back_takes_a_question_with_it(player):
    player.open(COLOR).press("New code").settle().press("Restart").sees("Restart this code?")
    expect(player.go(-1).page.get_by_role("alertdialog")).to_be_hidden()
    expect(player.seed).to_have_text("42")


def test_a_streak_that_yesterdays_game_can_still_save_is_not_shown_as_gone(player):
    player.at("2026-03-29T12:00:00").store({f"result:{day}": daily_win(day) for day in (27, 28)})
    player.open("daily").guess("ABCD")
    player.at("2026-03-30T08:00:00").new_tab().open("daily").sees("Save your 2-day streak")
    player.open(link("daily-2026-03-29")).sees("Your streak is 2 days, if you solve")


def test_a_daily_that_was_begun_early_is_no_color_game_and_counts_even_with_a_hint(player):
    player.at("2026-03-29T12:00:00").open(link("daily-2026-03-30")).guess("ABCD")
    expect(player.open("color").seed).not_to_contain_text("daily")
    player.at("2026-03-30T08:00:00").open("daily").press("Hint", "Take a hint").hears("still fit")
    player.guess("FEEE").sees("Streak: 1 day")
