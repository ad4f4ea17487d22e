import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, LARGEST, MISSES, SHAPES, link
from tests.browser.test_duel import go_on, start
from tests.sweep import thorough

DIGIT_MISSES = ["0123", "0124", "0125", "0126", "0127", "0128", "0134"]
PLACES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"
WIDE = "color?seed=" + "w" * 64 + "&claim=5&rules=6x8r"


def in_view(locators):
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.98)


def overflows(player):
    """Anything that sticks out sideways: from the page, a dialog, or the history."""
    return player.page.evaluate(
        """[...document.querySelectorAll("html, dialog[open], .rows, .card")]
            .filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.id || e.className)"""
    )


@pytest.mark.parametrize(
    "path", [thorough(LARGEST), WIDE], ids=["usual", "challenge with the longest seed"]
)
def test_a_small_phone_shows_six_rows_and_controls_that_never_move(phone, path):
    phone.open(path)
    controls = phone.page.locator("#controls, #entry").locator("button, input")
    places = controls.evaluate_all(PLACES)
    for miss in MISSES[:7]:
        phone.guess(miss + "GH")
        in_view([phone.rows.all()[-6:][0], phone.rows.last])
        assert controls.evaluate_all(PLACES) == places
    in_view(controls.all())
    for pick in phone.page.locator("#palette button").all():
        box = pick.bounding_box()
        assert min(box["width"], box["height"]) >= 44


@pytest.mark.parametrize(("width", "height"), [(360, 640), thorough(1280, 720), (1366, 620)])
def test_every_row_of_code_breaker_stays_in_view(new_player, width, height):
    player = new_player(viewport={"width": width, "height": height})
    player.open(SHAPES + "&claim=3").guess(*MISSES[:7])
    in_view([*player.rows.all(), player.button("Check code")])
    player.guess(MISSES[7])
    in_view([*player.rows.all(), player.headline])


@pytest.mark.parametrize(("width", "height"), [thorough(844, 390), (568, 320), (320, 568)])
def test_a_short_screen_shows_the_latest_rows_with_the_controls(new_player, width, height):
    player = new_player(viewport={"width": width, "height": height})
    player.open(LARGEST).guess(*(miss + "GH" for miss in MISSES[:9]))
    in_view([*player.rows.all()[-5:], player.button("Amber"), player.button("Submit guess")])
    assert overflows(player) == []


@pytest.mark.parametrize(
    ("width", "height", "rows"), [(360, 640, 6), (568, 320, 5), thorough(320, 568, 5)]
)
def test_the_keypad_leaves_room_for_the_rows(new_player, width, height, rows):
    player = new_player(viewport={"width": width, "height": height})
    player.open("digits?seed=42&rules=5x10u").guess(*(miss + "9" for miss in DIGIT_MISSES))
    in_view([*player.rows.all()[-rows:], player.button("0"), player.button("Submit guess")])
    assert overflows(player) == []


def with_text(new_player, width, height, size):
    player = new_player(viewport={"width": width, "height": height})
    sizes = {"fontSizes": {"standard": size, "fixed": size}}
    player.page.context.new_cdp_session(player.page).send("Page.setFontSizes", sizes)
    return player


@pytest.mark.parametrize("path", [thorough(COLOR), LARGEST])
def test_at_twice_the_text_size_no_peg_of_the_palette_is_behind_a_button(new_player, path):
    picks = with_text(new_player, 390, 664, 32).open(path).page.locator("#palette button")
    is_on_top = """(pick) => {
      const { x, y, width, height } = pick.getBoundingClientRect();
      return pick.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    assert {pick.evaluate(is_on_top) for pick in picks.all()} == {True}


@pytest.mark.parametrize("size", [*map(thorough, (18, 20, 22)), 24])
def test_with_large_text_a_phone_held_sideways_shows_the_whole_status_line(new_player, size):
    player = with_text(new_player, 667, 330, size).open(COLOR).guess("AABB", "CCDD")
    in_view(
        [player.rows.last, player.status, player.button("Fuchsia"), player.button("Submit guess")]
    )


def test_text_at_twice_its_size_scrolls_only_down_and_leaves_submit_in_reach(phone):
    sizes = {"fontSizes": {"standard": 32, "fixed": 26}}
    phone.page.context.new_cdp_session(phone.page).send("Page.setFontSizes", sizes)
    phone.open(LARGEST)
    expect(phone.page.locator("html")).to_have_css("font-size", "32px")
    in_view([phone.button("Submit guess")])
    phone.guess("AABBCC", "DDEEFF")
    in_view([phone.rows.last, phone.page.locator("#entry"), phone.button("Submit guess")])
    assert overflows(phone) == overflows(phone.show("options")) == []
    for path in ("", "shapes", "daily", "help", "progress", "puzzles?rules=6x8r&seed=1", "solver"):
        assert overflows(phone.open(path)) == [], path


@pytest.mark.parametrize(("width", "height"), [(360, 640), (568, 320), thorough(740, 360)])
def test_a_match_fits_with_the_longest_names(new_player, width, height):
    player = new_player(viewport={"width": width, "height": height})
    score = player.page.get_by_role("list", name="Score")
    start(player, "W" * 16, "M" * 16).type("fefc\n")
    in_view([score, player.button("I am " + "M" * 16)])
    go_on(player, "Pass to " + "M" * 16).guess(*MISSES[:5])
    in_view(
        [*score.get_by_role("listitem").all(), *player.rows.all(), player.button("Submit guess")]
    )
    player.guess("FEFC")
    in_view([score, player.rows.last, player.headline, player.button("Next round")])
    assert overflows(player) == []


@pytest.mark.parametrize(("width", "height"), [(360, 640), (568, 320), thorough(1280, 720)])
def test_an_ending_needs_no_scrolling(new_player, width, height):
    player = new_player(viewport={"width": width, "height": height})
    player.open(COLOR + "&claim=3").guess(*MISSES[:7], "FEFC")
    buttons = map(player.button, ("Reply", "New code", "Review"))
    in_view([player.page.locator("#secret"), player.rows.last, player.headline, *buttons])
    assert player.page.evaluate("scrollY") == 0


def test_a_lesson_and_a_hint_can_be_read_whole_on_a_phone_held_sideways(new_player):
    player = new_player(viewport={"width": 568, "height": 320})
    player.open(LARGEST).guess("HHBCAA").hears("The pins")
    in_view([player.status, player.rows.first])
    player.guess("ABCDEF", "BCDEFA").press("Hint", "Take a hint", "Hint").hears("Row")
    in_view([player.status, player.page.locator(".cue"), player.button("Submit guess")])


def test_a_notice_leaves_six_rows_in_view(phone):
    phone.page.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    phone.open(LARGEST + "&claim=4").guess(*(miss + "GH" for miss in MISSES[:7]))
    in_view([phone.notices, *phone.rows.all()[-6:], phone.button("Submit guess")])


@pytest.mark.usefixtures("coach")
def test_nothing_scrolls_sideways_at_320_pixels(new_player):
    player = new_player(viewport={"width": 320, "height": 640})
    player.open(WIDE).guess("ABCDEF", "GGHHAB").press("Save current game")
    assert overflows(player) == []
    player.pause()
    player.press("Reveal answer", "Reveal the code", "Review")
    player.sees("How the coach would")
    assert overflows(player) == []
    player.open(link("例" * 64)).guess(*MISSES)
    assert overflows(player) == []
    for path in (
        "",
        "shapes",
        "daily",
        "duel",
        "duel?set&rules=6x8r",
        "help",
        "progress",
        "puzzles?rules=6x8r&seed=1",
        "color?seed=" + "w" * 64,
        "solver",
    ):
        assert overflows(player.open(path)) == [], path
    player.page.locator("main summary").click()
    player.page.get_by_role("group", name="Positions").get_by_label("6").check()
    player.press(*["Amber"] * 6)
    player.type("\n10\n")
    player.has_rows("AAAAAA")
    player.press("Edit row 1")
    assert overflows(player) == []


def test_quick_taps_do_not_zoom_and_pinching_still_does(phone):
    phone.open(COLOR)
    for _ in range(3):
        phone.button("Blue").tap()
    phone.has_draft("BBB_")
    expect(phone.button("Blue")).to_have_css("touch-action", "pinch-zoom")
    devtools = phone.page.context.new_cdp_session(phone.page)
    devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    assert phone.page.evaluate("visualViewport.scale") == 2


@pytest.mark.parametrize(("width", "height"), [thorough(360, 640), (568, 320)])
def test_the_menu_of_a_phone_leads_to_every_page(phone, width, height):
    phone.page.set_viewport_size({"width": width, "height": height})
    phone.open(COLOR).open_more()
    phone.page.get_by_role("link", name="Help", exact=True).click()
    phone.sees("Worked examples")
