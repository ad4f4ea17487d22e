from tests.browser.player import COLOR, SHAPES


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def slot(player, position):
    return player.board.get_by_role("radio").nth(position - 1)


def slide(phone, start, end):
    """A finger, which the browser would use to scroll if the page let it."""
    devtools = phone.page.context.new_cdp_session(phone.page)
    halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
    for kind, points in (("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])):
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_a_mouse_drags_a_peg_to_any_position_and_swaps_two(player):
    player.open(COLOR).button("Emerald").drag_to(slot(player, 3))
    player.button("Amber").drag_to(slot(player, 1))
    player.has_draft("A_E_")
    slot(player, 3).drag_to(slot(player, 1))
    player.has_draft("E_A_")
    player.button("Blue").drag_to(player.page.locator("#secret"))
    player.has_draft("E_A_")


def test_a_finger_drags_a_shape_and_a_shaky_tap_places_one(phone):
    phone.open(SHAPES)
    slide(phone, middle(phone.button("Star")), middle(slot(phone, 4)))
    phone.has_draft("___F", variant="shapes")
    start = middle(phone.button("Moon"))
    slide(phone, start, start | {"y": start["y"] - 18})
    phone.has_draft("E__F", variant="shapes")
    slide(phone, middle(slot(phone, 1)), middle(slot(phone, 4)))
    phone.has_draft("F__E", variant="shapes")


def test_a_keyboard_moves_a_peg_along_the_row(player):
    player.open(COLOR).type("abcd")
    for _ in range(2):
        player.page.keyboard.press("Shift+ArrowLeft")
    player.has_draft("ADBC", active=2)
