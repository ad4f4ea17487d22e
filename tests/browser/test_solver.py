import pytest
from playwright.sync_api import expect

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
    fixes = player.page.get_by_role("group", name="Row 2 has 3 exact, 0 misplaced")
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


def test_changing_the_rules_loses_no_rows(player):
    player.open("solver").type("aabb\n11\n")
    player.page.get_by_text("4 positions").click()
    player.page.get_by_label("Use the shapes").check()
    player.sees("All 360 codes are possible")
    expect(player.button("Star")).to_be_visible()
    player.page.get_by_label("Use colors").check()
    player.has_rows("AABB")


def test_a_chosen_correction_can_be_undone_on_the_screen_where_it_was_chosen(phone):
    phone.open("solver").type("aabb\n00\n" + "ccdd\n02\n" * 8 + "abcd\n30\n")
    phone.page.get_by_role("group", name="Row 10 has").get_by_role("button").first.click()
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
