"""What opens over the board on a phone: notes, options, and the theme and sound."""

from playwright.sync_api import expect

from tests.browser.player import COLOR, LARGEST, MISSES

DARK_PAGE, LIGHT_PAGE = "rgb(14, 17, 24)", "rgb(245, 242, 234)"
EARS = """window.heard = [];
navigator.vibrate = () => heard.push("buzz");
OscillatorNode.prototype.stop = function () { heard.push(this.frequency.value) };"""


def test_notes_open_with_the_rows_in_view_and_typing_returns_to_the_board(phone):
    phone.open(LARGEST).guess(*(miss + "GH" for miss in MISSES[:6])).press("Notes")
    for part in (*phone.rows.all(), phone.page.get_by_role("table", name="Notes")):
        expect(part).to_be_in_viewport(ratio=0.98)
    phone.press("Cross out Amber").type("h")
    phone.has_draft("HBDFGH", active=2)
    expect(phone.button("Submit guess")).to_be_in_viewport()


def test_options_are_one_tap_away_and_give_focus_back(phone):
    phone.open(COLOR).press("Options")
    for name in ("Easy", "Classic", "Hard", "Restart"):
        expect(phone.button(name)).to_be_in_viewport()
    assert (
        phone.button("Save current game").bounding_box()["y"]
        > phone.button("Hard").bounding_box()["y"]
    )
    phone.press("Challenge a friend")
    expect(phone.link).to_be_in_viewport()
    phone.page.keyboard.press("Escape")
    expect(phone.button("Options")).to_be_focused()
    phone.press("Options", "Easy").sees("no repeats")
    expect(phone.button("Easy")).to_be_hidden()


def test_on_a_desktop_a_guess_can_be_typed_after_a_click_on_options(player):
    player.open(COLOR).guess("ABCD").press("Options").guess("EEFF").has_rows("ABCD", "EEFF")


def test_notes_close_when_another_tab_ends_the_game(phone):
    phone.open(COLOR).guess("AABB").press("Notes").new_tab().open(COLOR).guess("FEFC")
    expect(phone.button("Options")).to_be_visible()


def test_a_link_can_open_the_calendar(phone):
    expect(phone.open("daily#calendar").page.get_by_role("grid")).to_be_in_viewport()


def test_a_chosen_theme_holds_in_every_tab_and_pins_keep_their_colors(player):
    other = player.open(COLOR).guess("ECFF").new_tab().open("help")
    for theme, color in (("Dark", DARK_PAGE), ("Auto", LIGHT_PAGE)):
        other.press("Theme and sound").page.get_by_label(theme, exact=True).check()
        other.press("Done")
        for tab in (player, other.reload()):
            expect(tab.page.locator("body")).to_have_css("background-color", color)
        for pin, fill in ((".exact", "rgb(17, 17, 17)"), (".misplaced", "rgb(255, 255, 255)")):
            expect(player.rows.locator(pin).first).to_have_css("background-color", fill)


def test_sound_and_vibration_are_off_until_they_are_chosen(player):
    player.page.add_init_script(EARS)
    assert player.open(COLOR).guess("AABB").page.evaluate("heard") == []
    player.press("Theme and sound")
    for name in ("Sound", "Vibration"):
        player.page.get_by_label(name, exact=True).check()
    player.press("Done").reload().guess("ECFF")
    assert player.page.evaluate("heard") == ["buzz", 330] * 4 + ["buzz", 880, 587, 587, 587]
