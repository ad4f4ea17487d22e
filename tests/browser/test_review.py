import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, LARGEST, SHAPES

pytestmark = [pytest.mark.both_editions, pytest.mark.usefixtures("coach")]


def moves(player):
    return player.page.locator(".moves-made > li")


def test_a_review_grades_each_guess_and_reopens_a_move_as_practice(player):
    player.open(COLOR).guess("AABB", "AABC", "ECFF", "FEFC").press("Review")
    expect(player.page.locator("#review-headline")).to_contain_text("Solved in 4.")
    expect(player.page.locator("#review-headline")).to_be_focused()
    expect(moves(player).first).to_contain_text("Cost +0.06 1,296 → 256 codes")
    expect(moves(player).nth(1)).to_contain_text("row 1 would have")
    expect(player.page.get_by_role("list", name="Codes left")).to_contain_text("After guess 1: 256")
    expect(player.page.get_by_role("list", name="The coach’s guesses")).to_contain_text("FEFC")
    player.button("Try this move again").nth(2).click()
    player.has_rows("AABB", "AABC")
    player.sees("Practice: it replays a reviewed move")
    player.guess("FEFC")


def test_a_recent_round_is_reviewed_from_progress_in_shapes(player):
    player.open(SHAPES).guess("ABCD", "BDEF", "DFEB").open("progress").press("Review")
    expect(moves(player).first.get_by_role("img").first).to_have_accessible_name(
        "Circle, Triangle, Square, Diamond"
    )
    expect(moves(player).last).to_contain_text("codes that fitted")
    player.button("Try this move again").nth(1).click()
    player.has_rows("ABCD", variant="shapes")
    expect(player.standing).to_have_text("Practice")


def test_an_estimate_is_marked_and_closing_returns_to_the_ending(player):
    player.open(LARGEST).guess("AAAAAB").press("Reveal answer", "Reveal the code", "Review")
    expect(moves(player)).to_contain_text(["(estimate)"])
    player.page.keyboard.press("Escape")
    expect(player.button("Review")).to_be_focused()
