"""What older browsers need: no `Intl.Segmenter`, no `popover`, and a notice if they are too old."""

import pytest
from playwright.sync_api import expect

from codebreaker.game.puzzle import Puzzle
from codebreaker.game.rules import Rules
from tests.browser.player import COLOR, Player, link
from tests.web.page import PAGES

SCRIPT = "text/javascript"

# Whatever the fonts, a line holds "seed " and 17 UTF-16 units, which is inside a character.
WATCH_SEED = """window.lines = [];
CanvasRenderingContext2D.prototype.measureText = (text) => ({ width: 25 * text.length });
CanvasRenderingContext2D.prototype.fillText = (text, x, y) => {
  if (text.startsWith("seed ")) lines.length = 0;
  if (x < 700 && y > 480) lines.push(text);
};"""
CHARACTERS = {
    "surrogate pair": "\U00020bb7",
    "accents": "q\u0323\u0302",
    "flag": "\U0001f1f3\U0001f1ff",
    "skin tone": "\U0001f44d\U0001f3fd",
    "joined emoji": "\U0001f469\u200d\U0001f680",
}


def test_a_long_seed_wraps_on_the_card_between_whole_characters(player):
    player.page.add_init_script(f"delete Intl.Segmenter; {WATCH_SEED}")
    for name, character in CHARACTERS.items():
        seed = character * 12
        player.open(link(seed)).guess(Puzzle("color", Rules.parse("4x6r"), seed).secret)
        lines = player.page.evaluate("lines")
        assert "".join(lines) == f"seed {seed}", name
        assert {line.replace(character, "") for line in lines} == {"seed ", ""}, name


def menu_link(player, name):
    return player.page.get_by_role("navigation").get_by_role("link", name=name)


def has_menu(player, *, is_open):
    expect(player.button("Menu")).to_have_attribute("aria-expanded", str(is_open).lower())
    expect(menu_link(player, "Learn")).to_be_visible(visible=is_open)


def test_every_page_has_a_menu_that_its_button_opens_and_closes(phone):
    for path in (*PAGES, "no/such/page"):
        has_menu(phone.open(path), is_open=False)
        for is_open in (True, False):
            phone.button("Menu").tap()
            has_menu(phone, is_open=is_open)


def test_a_tap_outside_closes_the_menu(phone):
    phone.open("help").button("Menu").tap()
    has_menu(phone, is_open=True)
    phone.page.touchscreen.tap(20, 400)
    has_menu(phone, is_open=False)


def test_the_menu_works_by_keyboard_beside_a_game(phone):
    keyboard = phone.open(COLOR).page.keyboard
    phone.button("Menu").press("Enter")
    keyboard.press("Tab")
    expect(menu_link(phone, "Today")).to_be_focused()
    keyboard.press("Escape")
    has_menu(phone, is_open=False)
    expect(phone.button("Menu")).to_be_focused()
    keyboard.press("Space")
    has_menu(phone, is_open=True)
    phone.page.get_by_text("More", exact=True).press("Tab")
    has_menu(phone, is_open=False)


def test_the_menu_leads_somewhere_with_scripts_turned_off(new_player):
    phone = new_player(viewport={"width": 360, "height": 640}, java_script_enabled=False).open("")
    expect(menu_link(phone, "Help")).to_be_hidden()
    phone.press("Menu").page.get_by_text("More", exact=True).click()
    menu_link(phone, "Help").click()
    phone.sees("Worked examples")


@pytest.mark.parametrize("can_parse", [True, False], ids=["scripts parse", "scripts do not"])
def test_a_browser_that_is_too_old_is_told_which_ones_work(launch, server, can_parse):
    # Not `new_player`, which fails on a script's error: here, errors are expected.
    with launch(False).new_context() as context:
        context.add_init_script("delete Array.prototype.toSorted")
        if not can_parse:
            context.route("**/main.js", lambda route: route.fulfill(body="@", content_type=SCRIPT))
        player = Player(context.new_page(), server.url)
        for path in ("color", "daily", "puzzles", "solver", "progress"):
            page = player.open(path).page
            expect(page.get_by_role("heading")).to_have_text("This browser is too old")
            expect(page.get_by_role("main")).to_contain_text("Safari 16, Chrome 110 or Firefox 115")
            expect(page.get_by_text("Loading")).to_have_count(0)
            assert page.evaluate("localStorage.length") == 0
