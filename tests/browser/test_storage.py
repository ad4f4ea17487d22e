import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, SHAPES
from tests.browser.stored import LOCAL, SESSION, WON
from tests.sweep import thorough

BLOCKED = """for (const area of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError") } });"""
FULL = 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };'
UNREADABLE = pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 1, "id"', "damaged"),
        thorough("null", "damaged"),
        thorough('{"version": 1, "rules": "constructor", "guesses": 7}', "damaged"),
        ('{"version": 99}', "newer version"),
    ],
    ids=["cut short", "null", "wrong shape", "newer"],
)


def test_everything_that_version_1_stored_still_opens(player):
    player.at("2026-03-29T12:00")
    player.store(LOCAL)
    player.store(SESSION, "sessionStorage")
    player.open("color").has_rows("AABB")
    player.has_draft("CD__")
    expect(player.page.get_by_label("Warn me")).to_be_checked()
    player.press("Resume saved game")
    player.has_rows("AABB", "ECFF")
    expect(player.button("Fuchsia at position 1: yes")).to_be_visible()
    player.open("color?new").sees("5 positions · 7 colors · no repeats")
    player.open("color?seed=seen&rules=4x6r").sees("you started this puzzle before")
    player.open("shapes").has_rows("ABCD", variant="shapes")
    player.open("daily").has_rows("CCDD")
    player.open("solver").sees("208 codes still fit")
    player.open("progress").sees("2 of 3")
    expect(player.notices).to_be_empty()


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_both_games_play_and_nothing_is_called_saved(player, script):
    player.page.add_init_script(script)
    player.open(COLOR).guess("AABB").press("Save current game")
    player.hears("Nothing was saved")
    player.sees("No saved game")
    player.press("Dismiss", "Clear row")
    player.guess("FEFC").sees("Completed games: 0 of 3")
    player.sees("This round is not in your progress")
    player.open(SHAPES).guess("DFEB").sees("Solved in 1 guess")
    expect(player.notices).to_contain_text("Nothing was saved")
    player.open("daily").guess("ABCD")


@UNREADABLE
def test_unreadable_values_are_reported_and_left_in_place(player, text, cause):
    local = ["save", "preferences", "round:color|4x6r|42", "daily:2026-03-29"]
    session = ["active:color", "started", "hints:color"]
    player.store(dict.fromkeys(local, text))
    player.store(dict.fromkeys(session, text), "sessionStorage")
    player.open(COLOR).guess("AABB").field("Allow repeats").uncheck()
    player.press("Save current game", "Cancel")
    expect(player.notices).to_contain_text(cause)
    assert [player.stored(name) for name in local] == [text] * 4
    assert [player.stored(name, "sessionStorage") for name in session] == [text] * 3


@UNREADABLE
def test_one_bad_result_does_not_hide_the_others(player, text, cause):
    player.store({"result:bad": text, "result:won": WON})
    player.open("progress").sees("Solved in 2 guesses")
    expect(player.notices).to_contain_text(cause)
    assert player.stored("result:bad") == text


def test_a_stored_game_that_breaks_the_rules_is_damaged_until_it_is_discarded(player):
    illegal = json.dumps({**LOCAL["save"], "guesses": ["FEFC", "AABB"]})
    player.store({"round:color|4x6r|42": illegal})
    player.open(COLOR).guess("ABCD").sees("stored game cannot be read. The data is damaged")
    assert player.stored("round:color|4x6r|42") == illegal
    player.press("Discard it")
    player.reload().has_rows("ABCD")
    player.store({"save": illegal})
    player.open("color").press("Resume saved game")
    player.hears("damaged")
    assert player.stored("save") == illegal


def test_two_tabs_that_each_finish_a_round_record_two(player):
    other = player.open(COLOR).new_tab().open(SHAPES)
    player.guess("FEFC")
    other.guess("DFEB").reload()
    player.sees("Completed games: 2 of 3")
    assert len(player.reload().results()) == 2
