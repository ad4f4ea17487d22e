import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, MISSES, SHAPES

pytestmark = pytest.mark.both_editions


def test_shapes_append_in_order_once_each_and_erase_for_free(player):
    player.open(SHAPES).press("Star", "Circle")
    expect(player.button("Star")).to_be_disabled()
    player.type("6")
    player.hears("Star is already in this guess")
    player.press("Erase last", "Moon")
    player.has_draft("FE__", variant="shapes")
    player.press("Check code")
    player.hears("Positions 3 and 4 are empty")
    player.type("12")
    player.page.keyboard.press("Backspace")
    player.type("3\n")
    player.has_rows("FEAC", variant="shapes")
    player.has_draft("____", variant="shapes")


def test_any_position_can_be_filled_first_and_the_latest_shape_is_erased(player):
    player.open(SHAPES).board.get_by_role("radio").nth(3).click()
    player.press("Star", "Circle", "Moon")
    player.has_draft("AE_F", variant="shapes")
    player.press("Erase last", "Erase last")
    player.has_draft("___F", variant="shapes")


@pytest.mark.always_both_editions
def test_a_solve_earns_nine_less_the_guesses_used(player):
    player.open(SHAPES).guess("1234", "4652")
    expect(player.headline).to_have_text("Solved in 2 guesses · 7 points")
    expect(player.button("Restart").or_(player.button("Reveal answer"))).to_have_count(0)
    player.press("New code")
    player.has_rows()


def test_eight_misses_earn_nothing_and_reveal_the_code(player):
    player.open(SHAPES).guess(*MISSES[:8])
    expect(player.headline).to_have_text("Out of guesses · 0 points")
    secret = player.page.locator("#secret").get_by_role("img")
    expect(secret).to_have_accessible_name("Diamond, Star, Moon, Triangle")
    assert [(result["status"], result["points"]) for result in player.results()] == [("lost", 0)]


def test_each_game_keeps_its_own_round(player):
    player.open(SHAPES).guess("ABCD").open(COLOR).guess("AABB")
    player.open("shapes").has_rows("ABCD", variant="shapes")
    player.open("color").has_rows("AABB")
