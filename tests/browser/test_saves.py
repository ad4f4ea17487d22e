import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, link

pytestmark = pytest.mark.both_editions


def test_a_saved_game_comes_back_whole_as_practice_after_the_browser_was_closed(player, new_player):
    player.open(COLOR).guess("AABB", "ECFF").press("Cross out Amber", "Save current game")
    player.hears("Game saved")
    later = new_player(storage_state=player.page.context.storage_state()).open("color")
    later.show("options").sees(
        "Saved: 4 positions · 6 colors · repeats allowed · seed 42 · 2 guesses"
    )
    later.press("Resume saved game", "Resume as practice")
    later.settle().has_rows("AABB", "ECFF")
    expect(later.rows.last).to_contain_text("1 exact 3 misplaced")
    expect(later.button("Cross out Amber")).to_have_attribute("aria-pressed", "true")
    later.sees("Practice: it was resumed")


def test_only_saving_writes_the_slot_and_it_asks_before_replacing_another_game(player):
    player.open(COLOR).press("Save current game", "Amber", "Amber", "Blue", "Blue", "Submit guess")
    player.settle().press("Save current game")
    player.sees("seed 42 · 1 guess")
    saved = player.stored("save")
    player.open("color?seed=43&rules=4x6r").guess("CCDD").press("Save current game", "Cancel")
    assert player.stored("save") == saved
    player.press("Save current game", "Replace")
    player.sees("seed 43 · 1 guess")


def test_clearing_the_slot_leaves_the_board_alone(player):
    player.open(COLOR).guess("AABB").press("Save current game", "Clear saved game")
    player.sees("No saved game")
    assert player.stored("save") is None
    player.has_rows("AABB")
    expect(player.standing).to_have_text("First attempt")


def test_clearing_the_slot_can_be_undone(player):
    saved = player.open(COLOR).guess("AABB").press("Save current game").settle().stored("save")
    player.press("Clear saved game", "Undo").sees("seed 42 · 1 guess")
    assert player.stored("save") == saved
    expect(player.button("Undo")).to_be_hidden()


def test_a_resumed_round_has_a_result_of_its_own(player):
    player.open(COLOR).guess("AABB").press("Save current game", "Reveal answer", "Reveal the code")
    player.settle().press("Resume saved game").sees("Practice: it was resumed")
    player.guess("FEFC")
    endings = sorted((result["status"], result["practice"]) for result in player.results())
    assert endings == [("revealed", ["revealed"]), ("won", ["resumed"])]


def test_resuming_asks_over_its_own_puzzles_first_attempt_and_not_over_anothers(player):
    player.open(COLOR).guess("AABB").press("Save current game", "Resume saved game")
    player.sees("gives up your first attempt, after 1 guess")
    player.press("Cancel").open(link("other")).guess("CCDD").press("Save current game", "Cancel")
    player.open(COLOR).press("Resume saved game", "Resume as practice").sees("it was resumed")
    player.open(link("other")).press("Resume saved game").has_rows("AABB")
    expect(player.open(link("other")).standing).to_have_text("First attempt")
    player.has_rows("CCDD")
