import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, MISSES, link

pytestmark = pytest.mark.both_editions


@pytest.mark.always_both_editions
def test_a_first_visit_draws_a_seed_and_says_what_to_do(player):
    player.open("").page.get_by_role("link", name="Play colors").click()
    expect(player.seed).to_have_text(re.compile(r"[a-z]+-[a-z]+-\d{5}"))
    first_step = player.page.locator(".first-step")
    expect(first_step).to_contain_text("Pick a color for each position", use_inner_text=True)
    expect(player.standing).to_have_text("First attempt")
    address = player.page.url.replace("/?", "?")
    assert address == f"{player.url}color?seed={player.seed.inner_text()}&rules=4x6r"
    player.open("color?seed=1&rules=4x6u")
    expect(first_step).to_contain_text("Pick a different color for each", use_inner_text=True)


def test_a_win_shows_the_secret_under_the_lid_and_offers_the_next_game(player):
    player.open(COLOR).guess("ECFF")
    expect(player.rows).to_contain_text(["1 exact 3 misplaced"])
    player.hears("Guess 1: 1 exact, 3 misplaced. 11 left.")
    expect(player.page.locator(".counters")).to_have_text("1 used 11 left 1/4 best exact")
    player.guess("FEFC").has_rows("ECFF", "FEFC")
    expect(player.headline).to_have_text("Solved in 2 guesses")
    expect(player.page.locator("#secret")).to_have_text("FEFC")
    player.press("New code")
    player.has_rows()
    expect(player.seed).not_to_have_text("42")
    expect(player.board.get_by_role("radio").first).to_be_focused()


def test_the_twelfth_miss_loses(player):
    player.open(COLOR).guess(*MISSES)
    expect(player.headline).to_have_text("Out of guesses")
    expect(player.page.locator("#secret")).to_have_text("FEFC")


def test_revealing_asks_first_and_ends_the_game_as_practice(player):
    player.open(COLOR).guess("AABB").press("Reveal answer", "Cancel")
    expect(player.headline).to_be_hidden()
    player.press("Reveal answer", "Reveal the code")
    expect(player.headline).to_be_focused()
    player.has_rows("AABB")
    player.sees("Practice: the answer was revealed")


def test_a_restart_is_the_same_code_as_practice(player):
    player.open(COLOR).guess("AABB").press("Restart", "Restart as practice")
    player.has_rows()
    player.sees("Practice: it was restarted")
    player.guess("FEFC")
    expect(player.headline).to_have_text("Solved in 1 guess")


def test_a_typed_seed_is_a_first_attempt_if_only_looked_at_and_practice_in_any_tab_once_ended(
    player,
):
    def start(tab):
        tab.open("color?new").field("Puzzle seed").fill("  \uff142 ")
        expect(tab.press("Start this code").seed).to_have_text("42")
        tab.has_rows()
        return tab

    expect(start(player.open(COLOR)).standing).to_have_text("First attempt")
    for tab in (player.guess("FEFC"), player.new_tab()):
        start(tab).sees("Practice: you started this puzzle before")
        tab.guess("FEFC")


def test_new_code_and_its_address_agree_on_the_rules_after_a_reload(player):
    def both_give(size):
        player.reload().new_tab().open("color?new").sees(size)
        seed = player.seed.inner_text()
        expect(player.press("New code").seed).not_to_have_text(seed)
        expect(player.page.locator("#settings")).to_contain_text(size)

    player.open(COLOR).choose("Positions", "5")
    both_give("5 positions · 6 colors")
    player.open("color?seed=1&rules=6x7u")
    both_give("6 positions · 7 colors")


def test_settings_wait_for_the_next_code_and_are_remembered(player):
    player.open(COLOR).guess("AABB")
    player.choose("Positions", "6")
    player.choose("Colors", "8")
    player.field("Allow repeats").uncheck()
    expect(player.board.get_by_role("radio")).to_have_count(4)
    player.press("Start this code")
    expect(player.board.get_by_role("radio")).to_have_count(6)
    player.new_tab().open("color?new").sees("6 positions · 8 colors · no repeats")


def test_a_preset_starts_a_code_of_its_size_at_once_and_is_remembered(player):
    player.open(COLOR).guess("AABB").show("options").press("Hard")
    expect(player.board.get_by_role("radio")).to_have_count(5)
    expect(player.button("Hard")).to_have_attribute("aria-current", "true")
    player.new_tab().open("color?new").sees("5 positions · 8 colors · repeats allowed")
    player.open(COLOR).has_rows("AABB")


def test_only_a_players_very_first_clue_is_explained(player):
    player.open(COLOR).guess("AABB").hears("the code has no Amber or Blue")
    expect(player.guess("CCDD").status).to_have_text("Guess 2: 0 exact, 1 misplaced. 10 left.")
    player.open(link("43")).guess("AABB")
    expect(player.status).to_have_text(re.compile(r"^Guess 1: .* 11 left\.$"))


def test_a_bad_seed_is_named_and_costs_nothing(player):
    player.open(COLOR).guess("AABB")
    player.field("Puzzle seed").fill("x" * 65)
    player.press("Start this code")
    player.hears("at most 64 characters")
    player.has_rows("AABB")


def test_the_entry_row_is_edited_in_place(player):
    player.open(COLOR).press("Amber", "Blue", "Chili", "Daffodil", "Emerald")
    player.has_draft("ABCE", active=4)
    player.press("Submit guess")
    player.has_rows("ABCE")
    player.has_draft("ABCE", active=1)
    player.board.get_by_role("radio").nth(2).click()
    for key in ("Backspace", "Backspace", "ArrowLeft", "6", "ArrowRight"):
        player.page.keyboard.press(key)
    player.has_draft("F__E", active=3)
    player.press("Clear row")
    player.has_draft("____", active=1)
    player.type("ff")
    player.rows.first.get_by_role("img").click()
    player.has_draft("FF__")
    player.press("Reuse guess 1").has_draft("ABCE")
    player.press("Reuse guess 1").has_draft("FF__")
