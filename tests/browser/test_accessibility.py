import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.player import COLOR, LARGEST, SHAPES

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def audit(player):
    found = Axe().run(player.page, options={"runOnly": RULES, "resultTypes": ["violations"]})
    assert found.violations_count == 0, found.generate_report()


@pytest.fixture(
    params=[("light", 360, 640), ("dark", 1280, 800)], ids=["light phone", "dark desktop"]
)
def themed(request, new_player, coach):
    scheme, width, height = request.param
    return new_player(color_scheme=scheme, viewport={"width": width, "height": height})


def test_axe_finds_nothing_in_a_game_or_its_review(themed):
    audit(themed.open(LARGEST + "&claim=4").guess("AABBCC", "DDEEFF"))
    themed.press("Cross out Amber", "Blue at position 1: unmarked", "Hint")
    audit(themed)
    themed.press("Take a hint")
    themed.hears("still fit")
    audit(themed)
    themed.open(SHAPES).guess("ABCD").type("11")
    audit(themed)
    themed.press("Erase last")
    audit(themed.guess("ABCE", "DFEB"))
    themed.press("Review")
    themed.sees("Codes left")
    audit(themed)
    audit(themed.open("progress"))


def test_axe_finds_nothing_on_the_other_pages(themed):
    themed.store({"save": "{"})
    for path in ("", "help", "daily", "color", "color?seed=42", "solver"):
        audit(themed.open(path))
    themed.type("aabb\n00\nabcd\n30\n")
    themed.sees("It would fit as")
    audit(themed)


def test_focus_is_never_lost(player):
    player.open(COLOR).guess("AABB")
    for name in ("Save current game", "Clear saved game", "Clear row"):
        player.button(name).press("Enter")
        expect(player.settle().button(name)).to_be_focused()
    player.button("Reveal answer").press("Enter")
    expect(player.button("Cancel")).to_be_focused()
    player.type("\n")
    expect(player.button("Reveal answer")).to_be_focused()
    player.type("\n")
    player.button("Reveal the code").press("Enter")
    expect(player.headline).to_be_focused()
    player.button("New code").press("Enter")
    expect(player.board.get_by_role("radio").first).to_be_focused()


def test_pegs_move_unless_motion_is_reduced(new_player):
    for motion, animation in (("no-preference", "place"), ("reduce", "none")):
        player = new_player(reduced_motion=motion).open(COLOR).guess("AABB")
        expect(player.page.locator("#entry .peg").first).to_have_css("animation-name", animation)
        expect(player.rows.locator(".pins")).to_have_css("animation-name", animation)


def test_forced_colors_keep_pegs_pins_and_the_active_position_apart(new_player):
    page = new_player(forced_colors="active").open(COLOR).guess("ECFF").page
    expect(page.locator("#history .peg").first).to_have_css("background-color", "rgb(0, 158, 115)")
    expect(page.locator("#history .exact")).to_have_css("background-color", "rgb(0, 0, 0)")
    misplaced = page.locator("#history .misplaced").first
    expect(misplaced).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(page.locator("#submit")).to_have_css("forced-color-adjust", "none")
    expect(page.locator(".slot").first).to_have_css("outline-style", "solid")


def test_a_game_asks_nothing_of_another_host_and_breaks_no_policy(player):
    asked, complaints = [], []
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.on("console", lambda message: complaints.append(message.text))
    player.open(COLOR).guess("FEFC").download("Download result card")
    assert [url for url in asked if player.url not in url] == complaints == []
