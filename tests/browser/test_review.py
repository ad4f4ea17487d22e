import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, LARGEST, SHAPES

pytestmark = [pytest.mark.both_editions, pytest.mark.usefixtures("coach")]

GAME = ("AABB", "CCDD", "ACEF", "EFCF", "FEFC")


def moves(player):
    return player.page.get_by_role("list", name="Reviewed guesses").locator("> li")


def verdict(player):
    return player.board.locator("#retry [aria-live]")


def test_an_ending_leads_to_the_turning_point_where_each_new_try_is_graded(player):
    player.open(COLOR).guess(*GAME)
    expect(player.page.get_by_role("group", name="Your skill")).to_have_text(
        "accuracy of your guesses84% average guesses with best play4.3 guesses the coach takes3 "
        "Guess 4 was your turning point. Take the lesson"
    )
    player.press("Review")
    expect(player.page.locator("#review-headline")).to_contain_text("Solved in 5.")
    expect(player.page.locator("#review-headline")).to_be_focused()
    expect(player.page.locator(".sum dd")).to_have_text(["4.3", "+0.8", "\u22120.1", "= 5"])
    lesson = player.page.get_by_role("region", name="Turning point: guess 4")
    expect(lesson).to_contain_text(
        "Row 3 had nothing exact, so Fuchsia could not be in position 4."
    )
    player.press("Find a better guess").has_rows(*GAME[:3])
    player.sees("Practice: it replays a reviewed move")
    expect(verdict(player).get_by_role("img")).to_have_accessible_name(
        "Emerald, Fuchsia, Chili, Fuchsia"
    )
    expect(verdict(player.guess("CEEA"))).to_contain_text("Weak No better than before. Row 1")
    player.press("Try again").has_rows(*GAME[:3])
    expect(verdict(player.guess("EFCE"))).to_contain_text("Best Better than before.")
    player.press("Back to review", "Find a better guess").has_rows(*GAME[:3])
    player.guess("EFCE")
    expect(verdict(player.guess("FEFC"))).to_be_empty()


def test_each_move_is_a_line_that_opens_and_the_best_guess_waits_to_be_asked_for(player):
    player.open(COLOR).guess(*GAME).press("Review")
    expect(moves(player).nth(2).locator("summary")).to_contain_text("6 codes left Fair")
    detail = player.page.get_by_text("That cost about a fifth of a guess")
    expect(detail).to_be_hidden()
    moves(player).nth(2).locator("summary").press("Enter")
    expect(detail).to_be_visible()
    lesson = player.page.get_by_role("region", name="Turning point")
    expect(lesson).not_to_contain_text("Best guess")
    player.press("Show me")
    expect(lesson.get_by_text("Best guess")).to_be_focused()
    player.page.get_by_text("How the coach would have played: 3 guesses").click()
    expect(player.page.get_by_role("list", name="The coach’s guesses")).to_contain_text("FEFC")


def test_a_move_chosen_on_progress_is_graded_in_shapes_even_if_it_wins(player):
    player.open(SHAPES).guess("ABCD", "BDEF", "DFEB").open("progress").press("Review")
    expect(moves(player).first.get_by_role("img").first).to_have_accessible_name(
        "Circle, Triangle, Square, Diamond"
    )
    moves(player).nth(1).locator("summary").click()
    player.press("Try this move again").has_rows("ABCD", variant="shapes")
    expect(player.reload().standing).to_have_text("Practice")
    expect(verdict(player.guess("DFEB"))).to_contain_text("before.")
    expect(verdict(player)).to_be_visible()


def test_an_estimate_is_marked_and_closing_returns_to_the_ending(player):
    player.open(LARGEST).guess("AAAAAB").press("Reveal answer", "Reveal the code")
    player.sees("Guess 1 was your turning point.")
    player.press("Review").sees("Estimates: this game is too big")
    player.sees("This is the coach’s estimate.")
    player.page.keyboard.press("Escape")
    expect(player.button("Review")).to_be_focused()


@pytest.mark.served_only
def test_a_phone_on_its_side_shows_the_grade_beside_the_controls(new_player):
    player = new_player(viewport={"width": 568, "height": 320})
    player.open(COLOR).guess(*GAME).press("Review", "Find a better guess").has_rows(*GAME[:3])
    player.guess("CEEA")
    for part in (player.button("Try again"), verdict(player), player.button("Submit guess")):
        expect(part).to_be_in_viewport(ratio=0.98)


@pytest.mark.served_only
@pytest.mark.parametrize("path", [SHAPES, "progress"])
def test_a_reload_with_the_review_open_leaves_no_step_behind(player, path):
    player.open(SHAPES).guess("DFEB").open("help").open(path).press("Review").sees(
        "Your best move:"
    )
    player.reload().pause()
    expect(player.button("Review")).to_be_visible()
    player.go(-1).sees("Worked examples")
