import pytest
from playwright.sync_api import expect

from tests.sweep import thorough

pytestmark = pytest.mark.usefixtures("coach")


def test_rows_give_the_count_the_facts_and_a_guess_and_survive_a_reload(player):
    player.open("solver").type("aabb\n00\ncdef\n03\n")
    player.reload().has_rows("AABB", "CDEF")
    player.sees("48 codes still fit")
    expect(player.page.locator("#facts")).to_contain_text("Amber and Blue are out")
    player.press("Use this guess")
    player.type("40\n")
    player.sees("Solved in 3")


def test_on_a_phone_the_guess_and_what_it_achieves_are_beside_the_controls(phone):
    phone.open("solver").type("aabb\n11\nacde\n02\nbfbc\n11\n")
    phone.sees("Proven best. It cannot win, but only 1 code will be left.")
    for name in ("Use this guess", "Add row"):
        expect(phone.button(name)).to_be_in_viewport(ratio=0.98)


def test_any_row_can_be_edited_or_removed(player):
    player.open("solver").type("aabb\n00\ncdef\n03\n")
    player.press("Remove row 1", "Undo", "Remove row 2", "Edit row 1")
    player.page.get_by_role("group", name="Exact").get_by_label("2").check()
    player.press("Update row 1")
    player.sees("114 codes still fit")
    player.has_rows("AABB")


def test_conflicting_clues_mark_their_rows_and_offer_corrections(player):
    player.open("solver").type("aabb\n00\nabcd\n30\n")
    player.hears("No code fits")
    expect(player.page.locator("#history .marked")).to_have_count(2)
    fixes = player.page.get_by_role("group", name="Row 2 says “3 exact, 0 misplaced”")
    fixes.get_by_role("button", name="2 exact, 0 misplaced").click()
    player.sees("16 codes still fit")


def test_two_mistakes_are_no_dead_end(player):
    player.open("solver").type("aaaa\n00\naaaa\n10\nbbbb\n00\nbbbb\n10\n")
    player.hears("More than one row is wrong")
    player.page.get_by_role("button", name="Remove it").first.click()
    player.sees("It would fit as")


def test_an_impossible_clue_is_handed_back_with_its_cause(player):
    player.open("solver").type("abcd\n31\n")
    player.hears("No secret can give 3 exact, 1 misplaced")
    player.has_rows()
    player.has_draft("ABCD")


def choose(player, group, value):
    player.page.get_by_role("group", name=group).get_by_label(value, exact=True).check()
    player.board.focus()


def open_riddle(player):
    player.open("solver").page.locator("main summary").click()
    choose(player, "Pegs", "Use digits")
    choose(player, "Positions", "3")
    return player


def test_rows_that_are_still_legal_follow_a_change_of_rules(player):
    player.open("solver").type("aabb\n00\ncd")
    player.hears("256 codes still fit")
    player.page.locator("main summary").click()
    choose(player, "Colors", "7")
    player.hears("625 codes still fit")
    player.reload().has_rows("AABB")
    player.has_draft("CD__")
    player.page.locator("main summary").click()
    choose(player, "Colors", "6")
    player.hears("256 codes still fit")
    expect(player.button("Go back")).to_have_count(0)


@pytest.mark.parametrize(
    ("group", "value"),
    [("Positions", "5"), thorough("Colors", "5"), ("Pegs", "Use the shapes of Code Breaker")],
)
def test_rows_that_cannot_follow_are_said_to_be_kept_and_their_count_goes(player, group, value):
    player.open("solver").type("aaaa\n00\nbbbb\n00\ncccc\n00\nddff\n00\n")
    player.hears("Only 1 code still fits.")
    player.page.locator("main summary").click()
    choose(player, group, value)
    player.sees("codes are possible")
    player.has_rows()
    expect(player.status).not_to_contain_text("fit")
    player.sees("Your 4 rows are kept under these rules: 4 positions · 6 colors · repeats allowed")
    player.press("Go back").has_rows("AAAA", "BBBB", "CCCC", "DDFF")


def test_rows_follow_to_legal_rules_by_way_of_illegal_ones(player):
    player.open("solver").type("ddff\n00\n")
    player.page.locator("main summary").click()
    choose(player, "Colors", "5")
    player.has_rows()
    choose(player, "Colors", "7")
    player.has_rows("DDFF")


def test_rules_that_have_rows_of_their_own_keep_them(player):
    rows = {"4x6r": "AABB", "4x7r": "CCGG"}
    boards = {rules: [{"guess": guess, "clue": [0, 0]}] for rules, guess in rows.items()}
    player.store({"solver": {"version": 1, "variant": "color", "rules": "4x6r", "boards": boards}})
    player.open("solver").page.locator("main summary").click()
    choose(player, "Colors", "7")
    player.has_rows("CCGG")
    player.sees("Your row is kept under these rules: 4 positions · 6 colors")
    player.press("Go back").has_rows("AABB")


def test_digits_stay_the_same_digits_when_zero_is_left_out(player):
    open_riddle(player).type("129\n10\n")
    choose(player, "Digits", "9")
    player.sees("3 positions · 9 digits")
    expect(player.reload().rows.get_by_role("img")).to_have_accessible_name("1, 2, 9")


def test_a_riddles_row_may_repeat_a_digit_though_its_code_does_not(player):
    open_riddle(player).type("614\n00\n825\n01\n407\n01\n898\n11\n")
    player.sees("no repeats")
    player.hears("Only 1 code still fits. The code: 9, 7, 8.")


def test_with_digits_a_clue_is_offered_and_said_back_as_a_riddle_puts_it(player):
    words = open_riddle(player).page.get_by_label("Clue in words")
    expect(words.get_by_role("option", disabled=False)).to_have_text(
        [
            "Nothing is right",
            "One is right, and in the right place",
            "One is right, but in the wrong place",
            "Two are right, and in the right places",
            "Two are right, but only one is in the right place",
            "Two are right, but in the wrong places",
            "Three are right, and in the right places",
            "Three are right, but only one is in the right place",
            "Three are right, but in the wrong places",
        ]
    )
    player.type("614")
    words.select_option(label="One is right, but in the wrong place")
    expect(player.page.get_by_role("group", name="Misplaced").get_by_label("1")).to_be_checked()
    player.press("Add row").type("614\n20")
    expect(words.locator(":checked")).to_have_text("Two are right, and in the right places")
    player.type("\n")
    expect(player.rows.first).to_contain_text("One is right, but in the wrong place")
    fixes = player.page.get_by_role("group", name="Row 2 says “Two are right, and in the right")
    fixes.get_by_role("button", name="One is right, but in the wrong place").click()
    player.sees("Row 2 now says “One is right, but in the wrong place”.")


def test_a_chosen_correction_can_be_undone_on_the_screen_where_it_was_chosen(phone):
    phone.open("solver").type("aabb\n00\n" + "ccdd\n02\n" * 8 + "abcd\n30\n")
    phone.page.get_by_role("group", name="Row 10 says").get_by_role("button").first.click()
    expect(phone.rows.last).not_to_contain_text("3 exact")
    expect(phone.button("Undo")).to_be_in_viewport(ratio=0.98)
    phone.press("Undo")
    expect(phone.rows.last).to_contain_text("3 exact")
    phone.press("Edit row 1")
    expect(phone.button("Update row 1")).to_be_in_viewport(ratio=0.98)
    expect(phone.page.locator("#entry")).to_be_in_viewport(ratio=0.98)


def test_an_edit_is_not_dropped_unasked_and_neither_is_the_row_that_it_interrupted(player):
    player.open("solver").type("aabb\n00\ncdef\n03\ndd")
    player.press("Edit row 1").type("b")
    for name in ("Edit row 2", "Remove row 2", "Use this guess"):
        player.press(name).sees("Drop your change to row 1?")
        player.page.get_by_role("alertdialog").get_by_role("button", name="Cancel").click()
    player.reload().has_draft("BABB")
    player.press("Update row 1").has_rows("BABB", "CDEF")
    player.has_draft("DD__")


def test_a_solved_board_takes_no_more_rows(player):
    player.open("solver").type("aabb\n40\nccdd\n00\n")
    player.hears("This board is solved")
    player.has_rows("AABB")
