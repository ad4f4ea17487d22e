import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, SHAPES


def test_an_incomplete_or_illegal_guess_spends_nothing(player):
    player.open("color?seed=42&rules=4x6u").type("ab\n")
    player.hears("Positions 3 and 4 are empty")
    player.type("ac\n")
    player.hears("Amber is used twice, and repeats are off")
    player.has_draft("ABAC")
    player.has_rows()


def test_a_held_enter_spends_one_guess(player):
    player.open(COLOR).type("aabb")
    for _ in range(6):
        player.page.keyboard.down("Enter")
        player.settle()
    player.page.keyboard.up("Enter")
    player.guess("CCDD").has_rows("AABB", "CCDD")


@pytest.mark.parametrize(("path", "variant"), [(COLOR, "color"), (SHAPES, "shapes")])
def test_a_doubled_enter_or_click_spends_one_guess(player, path, variant):
    player.open(path).type("abcd\n\nbcde")
    player.has_draft("BCDE", variant=variant)
    player.page.locator("#submit").dblclick(delay=60)
    player.settle().has_rows("ABCD", "BCDE", variant=variant)


def test_a_doubled_winning_enter_does_not_start_the_next_game(player):
    player.open(COLOR).guess("FEFC").type("\n")
    expect(player.headline).to_be_focused()
    player.settle().has_rows("FEFC")


def test_the_rest_of_a_winning_double_click_presses_nothing(player):
    player.open(COLOR).guess("FEFC")
    box = player.button("New code").bounding_box()
    player.page.mouse.move(box["x"] + 9, box["y"] + 9)
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    player.settle().has_rows("FEFC")
    expect(player.headline).to_be_focused()


def test_a_repeated_guess_names_its_row_and_waits_for_a_second_submit(player):
    player.open(COLOR).guess("AABB", "CCDD").type("aabb\n")
    player.hears("Row 1 already has this guess")
    player.has_rows("AABB", "CCDD")
    player.pause().type("\n")
    player.has_rows("AABB", "CCDD", "AABB")


def test_a_burst_of_typing_is_played_in_order_up_to_the_ending(player):
    player.open(COLOR).type("aabb\nccdd\nfefc\neeff\n")
    player.has_rows("AABB", "CCDD", "FEFC")


def test_enter_after_clicks_submits_but_presses_a_button_reached_by_tab(player):
    player.open(COLOR).press("Amber", "Blue", "Chili", "Daffodil")
    player.type("\n")
    player.has_rows("ABCD")
    for key in ("Tab", "Tab", "Enter"):
        player.page.keyboard.press(key)
    player.has_draft("BBCD", active=2)
    expect(player.button("Blue")).to_be_focused()
    player.has_rows("ABCD")


def test_shortcuts_and_other_fields_enter_no_pegs(player):
    player.open(COLOR)
    for shortcut in ("Control+a", "Control+c", "Alt+d", "Meta+b", "Control+1"):
        player.page.keyboard.press(shortcut)
    player.field("Puzzle seed").press_sequentially("abc123")
    player.button("Restart").focus()
    player.type("abc")
    player.has_draft("____")


@pytest.mark.parametrize(
    ("keys", "draft"),
    [
        ([("A", "KeyA"), ("2", "Numpad2"), ("ArrowLeft", "Numpad4"), ("h", "KeyH")], "ABD_"),
        ([("a", "KeyQ"), ("q", "KeyA"), ("é", "Digit2"), ("(", "Digit5")], "ABE_"),
        ([("e", "KeyD"), ("j", "KeyC"), ("ф", "KeyA"), ("ب", "KeyF")], "EAF_"),
        (
            [("Process", "KeyC"), ("Process", "Digit2"), ("\uff44", "KeyD"), ("Process", "KeyZ")],
            "CBD_",
        ),
    ],
    ids=["caps lock and number pad", "azerty", "dvorak, russian and arabic", "input method"],
)
def test_keys_work_on_any_keyboard(player, keys, draft):
    player.open(COLOR)
    for key, code in keys:
        player.page.locator(":focus").dispatch_event("keydown", {"key": key, "code": code})
    player.has_draft(draft)


def test_keys_that_an_input_method_is_using_neither_close_a_sheet_nor_open_a_link(phone):
    name = phone.open(COLOR).guess("FEFC").press("Share").page.get_by_label("Your name")
    name.dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    expect(name).to_be_visible()
    field = (
        phone.open("help").press("Paste a link").page.get_by_role("dialog").get_by_role("textbox")
    )
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(phone.page.get_by_role("alert")).to_be_hidden()


def test_a_reload_keeps_the_game_the_draft_and_the_first_attempt(player):
    player.open(COLOR).guess("AABB").type("cd")
    player.reload().has_rows("AABB")
    player.has_draft("CDBB")
    expect(player.standing).to_have_text("First attempt")
