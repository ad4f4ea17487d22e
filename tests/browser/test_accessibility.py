import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.player import COLOR, DIGITS, LARGEST, SHAPES
from tests.browser.stored import WON
from tests.browser.test_duel import hand_over, start
from tests.browser.test_moving import paste
from tests.sweep import thorough

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

NOTE_ANIMATIONS = """() => {
  window.seen = new Set();
  const note = () => document.getAnimations().map((each) => seen.add(each.animationName));
  new MutationObserver(note).observe(board, { subtree: true, childList: true, attributes: true });
}"""


VIOLATIONS = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap((rule) => rule.nodes.map((node) => node.html + node.failureSummary));
}"""
LOOKS = {"light phone": ("light", 360, 640), "dark desktop": ("dark", 1280, 800)}


def audit(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(f"() => {{ {AXE_SCRIPT} }}")
    assert player.page.evaluate(VIOLATIONS, RULES) == []


def usually(*looks):
    """The other looks are left to the thorough run."""
    cases = [look if look in looks else thorough(look) for look in LOOKS]
    return pytest.mark.parametrize("themed", cases, indirect=True)


@pytest.fixture
def themed(request, new_player, coach):
    scheme, width, height = LOOKS[request.param]
    return new_player(color_scheme=scheme, viewport={"width": width, "height": height})


@usually(*LOOKS)
def test_axe_finds_nothing_in_a_game_or_its_review(themed):
    audit(themed.open(LARGEST + "&claim=4").guess("AABBCC", "DDEEFF"))
    audit(themed.show("options"))
    themed.page.keyboard.press("Escape")
    if themed.button("Notes").count():
        themed.press("Notes")
    audit(themed.press("Cross out Amber", "Blue at position 1: unmarked"))
    themed.page.keyboard.press("Escape")
    audit(themed.press("Hint"))
    themed.press("Take a hint")
    themed.hears("still fit")
    audit(themed)
    themed.open(SHAPES).guess("ABCD").type("11")
    audit(themed)
    themed.press("Erase last")
    audit(themed.guess("ABCE", "DFEB"))
    themed.press("Review")
    themed.page.locator(".moves-made summary").nth(1).click()
    audit(themed)
    themed.press("Find a better guess").sees("Can you beat")
    themed.guess("BACD").sees("before.")
    audit(themed)
    audit(themed.open("progress"))


@usually("light phone")
def test_axe_finds_nothing_in_digits_or_a_boards_own_colors(themed):
    themed.open(DIGITS).guess("0123").type("45")
    audit(themed)
    if themed.button("Notes").count():
        audit(themed.press("Notes"))
    themed.open("solver").page.locator("main summary").click()
    themed.page.get_by_role("group", name="Colors").get_by_label("10").check()
    audit(themed)
    themed.page.get_by_label("My board has other colors").check()
    audit(themed)


@usually("dark desktop")
def test_axe_finds_nothing_in_two_games_side_by_side_or_a_qr_code(themed):
    moves = themed.open(COLOR).guess("AABB", "FEFC").page.get_by_label("Add my moves")
    if not moves.is_visible():
        themed.show("share")
    moves.check()
    expect(themed.press("QR code").page.locator("#qr")).to_be_visible()
    audit(themed)
    link = themed.link.input_value()
    themed.store({}).page.evaluate("localStorage.clear()")
    themed.open(link).guess("FEFC").press("Compare with A friend").sees("% accuracy")
    audit(themed)


@usually("light phone")
def test_axe_finds_nothing_in_a_logic_puzzle_or_its_sheet(themed):
    themed.open("puzzles?level=5&seed=1").press("Hint").sees("Add to notes")
    audit(themed)
    themed.press("Show the answer").press("Show it").sees("So the code is")
    audit(themed.show("options"))
    themed.press("Make a sheet").sees("Your answer")
    audit(themed)


@usually("dark desktop")
def test_axe_finds_nothing_for_two_players(themed):
    audit(themed.open("duel"))
    audit(hand_over(start(themed), "FEFC", "Player 2").guess("AABB"))
    audit(themed.guess("FEFC"))
    themed.open("duel?set").type("fefc\n")
    themed.sees("Your code is hidden")
    audit(themed)


@usually("light phone")
def test_axe_finds_nothing_on_the_other_pages(themed):
    themed.store({"save": "{"})
    for path in ("", "help", "daily", "color", "color?seed=42", "solver"):
        audit(themed.open(path))
    themed.type("aabb\n00\nabcd\n30\n")
    themed.sees("It would fit as")
    audit(themed)


@usually("dark desktop")
def test_axe_finds_nothing_in_moving_progress_or_pasting_a_link(themed):
    themed.store({"result:won": WON}).open("progress").press("Move to another device")
    expect(themed.page.get_by_label("Link with")).not_to_have_value("")
    audit(themed)
    if themed.button("Menu").is_visible():
        themed.open("help").press("Menu")
    paste(themed, "beat this!").sees("There is no Codebreaker link")
    audit(themed)


@usually("light phone")
def test_axe_finds_nothing_in_the_lessons(themed):
    audit(themed.open("learn"))
    audit(themed.open("learn?lesson=clue").open_more())
    themed.open("learn?lesson=clue").type("0\n")
    audit(themed)
    audit(themed.open("learn?lesson=what-if").press("Hint", "Hint"))
    themed.open("learn?lesson=splitting").page.locator("#pick-answer button").first.click()
    audit(themed)
    audit(themed.open("learn?lesson=game").press("Hint"))


@usually("light phone")
def test_axe_finds_nothing_on_friends(themed):
    friend = {"version": 1, "name": "Ana", "named": 1, "months": {"2026-06": [3, 13, 14, 20] * 3}}
    audit(themed.store({"friend:aaaaaa": friend}).open(f"{COLOR}&claim=3").open("friends"))
    audit(themed.press("Edit Ana"))
    audit(themed.press("Remove"))


def test_focus_is_never_lost(player):
    player.open(COLOR).guess("AABB").show("options")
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
    for motion, moves in (("no-preference", {"land", "drop", "lift", "cheer"}), ("reduce", set())):
        player = new_player(reduced_motion=motion).open(COLOR)
        player.page.evaluate(NOTE_ANIMATIONS)
        player.guess("ECFF", "FEFC")
        assert moves == set(player.page.evaluate("[...seen]")) - {"appear", "wait", None}
        assert bool(player.page.locator(".confetti").count()) == bool(moves)


def test_pins_drop_in_an_order_that_says_nothing_of_their_pegs(new_player):
    player = new_player(reduced_motion="no-preference").open(COLOR).guess("FCAA", "ABEC")
    pins = "pins => pins.map((pin) => [pin.className, getComputedStyle(pin).animationDelay])"
    first, second = (row.locator(".pin").evaluate_all(pins) for row in player.rows.all())
    assert first == second
    assert first[:2] == [["pin exact", "0s"], ["pin misplaced", "0.11s"]]
    expect(player.rows.locator(".peg").last).to_have_css("animation-name", "none")


def test_forced_colors_keep_pegs_pins_and_the_active_position_apart(new_player):
    page = new_player(forced_colors="active").open(COLOR).guess("ECFF").page
    expect(page.locator("#history .peg").first).to_have_css("background-color", "rgb(0, 158, 115)")
    expect(page.locator("#history .exact")).to_have_css("background-color", "rgb(17, 17, 17)")
    misplaced = page.locator("#history .misplaced").first
    expect(misplaced).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("#submit")).to_have_css("forced-color-adjust", "none")
    expect(page.locator(".slot").first).to_have_css("outline-style", "solid")


def test_exact_pins_are_solid_on_paper_and_letters_and_seeds_are_not_translated(player):
    page = player.open(COLOR).guess("ECFF").page
    kept = page.locator(".peg[data-peg], #seed, #seed-field, #share-link")
    assert set(kept.evaluate_all("all => all.map((each) => each.translate)")) == {False}
    page.emulate_media(media="print")
    inside = "pin => pin.clientWidth"  # What a printer, which leaves backgrounds out, keeps white.
    assert page.locator("#history .exact").evaluate(inside) <= 1
    assert page.locator("#history .misplaced").first.evaluate(inside) >= 8


def test_a_game_asks_nothing_of_another_host_and_breaks_no_policy(player):
    asked, complaints = [], []
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.on("console", lambda message: complaints.append(message.text))
    player.open(COLOR).guess("FEFC").download("Download result card")
    assert [url for url in asked if player.url not in url] == complaints == []
