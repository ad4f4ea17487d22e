"""Bulls and Cows, small boards, and the solver page's other pegs."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DIGITS

pytestmark = pytest.mark.both_editions

RIDDLE = "puzzles?game=digits&rows=68210-61401-20602&rules=3x10u"


@pytest.mark.always_both_editions
def test_digits_are_played_reviewed_and_counted_as_a_third_game(player, coach):
    player.open(DIGITS).type("01a1")
    player.hears("1 is already in this guess")
    player.press("9", "3", "Erase last", "2", "Submit guess").has_rows("ABJC", variant="digits")
    expect(player.rows).to_contain_text(["0 bulls 2 cows"])
    player.guess("2978").hears("The code was 2, 9, 7, 8.")
    player.press("Review").sees("Solved in 2.")
    player.open("progress").sees("1 of 3")
    record = player.page.get_by_role("region", name="Bulls and Cows")
    expect(record).to_contain_text("4 positions · 10 digits · no repeats 2 guesses")


def test_digits_have_a_save_and_a_size_of_their_own(player):
    player.open("color?seed=1&rules=4x8r").guess("AABB").press("Save current game")
    player.open(DIGITS).guess("0123").press("Save current game").press("Easy")
    player.sees("3 positions")
    player.open("digits?new").sees("3 positions")
    player.press("Resume saved game")
    expect(player.page.locator("#saved")).to_contain_text("10 digits")
    expect(player.open("color?new").page.locator("#settings")).to_contain_text("4 positions")
    expect(player.page.locator("#saved")).to_contain_text("8 colors")


def test_the_notes_for_digits_go_across_and_leave_the_rows_in_view(phone):
    phone.open(DIGITS).guess("0123", "4567", "8901", "2345", "6789").press("Notes")
    phone.button("3 at position 1: unmarked").press("ArrowRight")
    phone.page.keyboard.press("ArrowDown")
    phone.page.keyboard.press("Space")
    expect(phone.button("4 at position 2: no")).to_be_in_viewport(ratio=1)
    expect(phone.rows.first).to_be_in_viewport(ratio=0.9)


def test_a_setting_that_leaves_no_codes_moves_another_and_says_so(player):
    player.open("color").show("options").press("Easy").sees("3 positions · 4 colors · no repeats")
    player.choose("Positions", "6")
    player.sees("New rules: 6 positions · 6 colors.")
    player.press("New code")
    expect(player.page.locator("#settings")).to_have_text("6 positions · 6 colors · no repeats")


def test_a_logic_puzzle_of_three_digits_stops_at_the_hardest_level_that_it_has(player):
    player.open("puzzles?game=digits&rules=3x10u&level=5").sees("Level 4: Try a what-if")
    player.press("Hint")
    expect(player.status.locator(".digit").first).to_be_visible()


def test_a_riddle_can_be_linked_in_digits_and_answered_again_after_a_slip(player):
    player.open(RIDDLE).type("062\n")
    player.hears("Not this one. Row 1")
    player.type("042\n")
    expect(player.headline).to_have_text("Solved")


@pytest.mark.served_only
def test_check_code_is_busy_and_takes_no_answer_while_one_is_on_its_way(player):
    release = player.open(RIDDLE).hold_calls("puzzle/answer")
    player.type("062\n042\n")
    expect(player.button("Check code")).to_be_disabled()
    release()
    player.hears("Not this one")
    player.settle().type("\n")
    expect(player.headline).to_have_text("Solved")


def test_typing_goes_on_after_a_sheet_has_closed(phone):
    phone.open(DIGITS).press("Options").press("Close").guess("0123")
    phone.press("Options").page.keyboard.press("Escape")
    phone.guess("4567").has_rows("ABCD", "EFGH", variant="digits")


@pytest.mark.always_both_editions
def test_the_solver_answers_a_lock_riddle_step_by_step(player, coach):
    player.open("solver").page.locator("main summary").click()
    player.page.get_by_label("Use digits").check()
    player.page.get_by_role("group", name="Positions").get_by_label("3").check()
    player.board.focus()
    player.type("682\n10\n614\n01\n206\n02\n738\n00\n780\n01\n")
    steps = player.page.get_by_role("region", name="Step by step")
    expect(steps).to_contain_text("Row 4 scored nothing, so 7 and 8 are out.")
    expect(steps).to_contain_text("So the code is 0, 4, 2.")


def test_the_solver_speaks_in_a_boards_own_colors_and_keeps_them(player, coach):
    player.open("solver").type("aabb\n00\n")
    player.page.locator("main summary").click()
    player.page.get_by_label("My board has other colors").check()
    player.page.get_by_label("Color 1", exact=True).select_option("Yellow")
    expect(player.page.get_by_label("Color 4")).to_have_value("Red")
    expect(player.rows.get_by_role("img")).to_have_accessible_name("Yellow, Yellow, Green, Green")
    expect(player.reload().page.locator("#facts")).to_contain_text("Yellow and Green are out")
    player.type("b3")
    expect(player.page.get_by_role("radio", name="Position 1: Blue")).to_be_attached()
