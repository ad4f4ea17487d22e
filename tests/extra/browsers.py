"""The main flows in Firefox and WebKit, with pictures of each left in screenshots/.

Needs Debian's firefox-esr, webkit2gtk-driver and xvfb, and geckodriver on PATH:

    xvfb-run -a -s "-screen 0 2600x2000x24" scripts/test-extra browsers
"""

import struct

import pytest

from tests.browser.player import COLOR, LARGEST, MISSES, SHAPES
from tests.extra.visitor import SCREENSHOTS, Firefox, WebKit, WebKitPhone
from tests.web.page import PAGES

ON_SCREEN = """
const [part] = arguments;
const { x, width, top, bottom } = part.getBoundingClientRect();
const isUncovered = (y) => part.contains(document.elementFromPoint(x + width / 2, y));
return isUncovered(top + 2) && isUncovered(bottom - 2);
"""

# Selenium's WebKit driver calls a deprecated part of Selenium.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


def browser_fixture(*kinds, site="server"):
    @pytest.fixture(scope="module", params=kinds)
    def opened(request, tmp_path_factory):
        url = request.getfixturevalue(site).url
        visitor = request.param(url, tmp_path_factory.mktemp("downloads"))
        with visitor.driver:
            yield visitor

    return opened


wide_browser = browser_fixture(Firefox, WebKit)
exported_browser = browser_fixture(Firefox, WebKit, site="static_host")
narrow_browser = browser_fixture(Firefox, WebKitPhone)


def forget(visitor):
    visitor.open("help").run("localStorage.clear(); sessionStorage.clear()")


def fresh(visitor, width, height):
    forget(visitor)
    visitor.resize(width, height)
    yield visitor
    assert visitor.faults() == []


@pytest.fixture
def visitor(wide_browser):
    yield from fresh(wide_browser, 1200, 860)


@pytest.fixture
def phone(narrow_browser):
    yield from fresh(narrow_browser, 360, 640)


def test_colors_by_pointer_and_keys_and_through_a_reload(visitor):
    visitor.open(COLOR).press("Amber", "Amber", "Blue", "Blue")
    visitor.type("\n")
    visitor.has_rows(1)
    visitor.guess("CCDD", "CEFF")
    visitor.sees("2 exact, 2 misplaced")
    visitor.photograph("color")
    visitor.open("color").has_rows(3)
    visitor.guess("FEFC")
    visitor.sees("Solved in 4")
    assert visitor.run("return document.activeElement.id") == "headline"
    visitor.open("progress").sees("1 of 1 first attempt won")
    visitor.photograph("progress")


def test_shapes_to_a_win_with_points(visitor):
    visitor.open(SHAPES).press("Circle", "Triangle", "Square", "Star", "Erase last", "Diamond")
    visitor.press("Check code")
    visitor.has_rows(1)
    visitor.guess("4652")
    visitor.sees("7 points")
    visitor.photograph("shapes")


def test_a_saved_game_is_resumed(visitor):
    visitor.open(COLOR).guess("AABB", "CEFF")
    visitor.press("Options", "Save current game", "New code")
    visitor.has_rows(0)
    visitor.open("color").press("Options", "Resume saved game", "Resume as practice")
    visitor.has_rows(2)
    visitor.sees("it was resumed from a save")


def test_a_challenge_and_its_card(visitor):
    visitor.open(COLOR).guess("AABB", "CEFF", "FEFC")
    card = visitor.download("Download result card")
    assert (card[:4], struct.unpack(">II", card[16:24])) == (b"\x89PNG", (1200, 630))
    visitor.photograph("won")
    (SCREENSHOTS / f"{visitor.name}-card.png").write_bytes(card)
    link = visitor.all("#share-link")[0].get_property("value")
    assert link == f"{visitor.url}color?seed=42&claim=3&rules=4x6r"
    forget(visitor)
    visitor.open(link).sees("Your friend took 3")
    visitor.guess("FEFC")
    visitor.sees("Solved in 1")


def test_hints_a_review_and_trying_a_move_again(visitor, server):
    server.wait_for_solver()
    visitor.open(COLOR).guess("AABB")
    visitor.press("Hint", "Take a hint")
    visitor.sees("256 codes still fit")
    visitor.guess("ACDE", "FEFC")
    visitor.press("Review")
    visitor.sees("How the coach would have played")
    visitor.photograph("review")
    visitor.press("Find a better guess")
    visitor.sees("Can you beat your guess?")
    visitor.sees("it replays a reviewed move")


@pytest.mark.parametrize(
    ("path", "guesses", "shown"),
    [(LARGEST, [code + "GH" for code in MISSES[:11]], 6), (SHAPES, MISSES[:7], 7)],
    ids=["6x8", "shapes"],
)
def test_a_phone_shows_the_controls_and_the_latest_rows_together(phone, path, guesses, shown):
    phone.open(path).guess(*guesses)
    phone.photograph(f"phone-{path.partition('?')[0]}")
    wanted = phone.all("#history > li")[-shown:] + phone.all("#entry, #palette, #submit")
    assert [each.text for each in wanted if not phone.run(ON_SCREEN, each)] == []


@pytest.mark.parametrize("page", PAGES)
def test_no_page_scrolls_sideways_at_320_px(phone, page):
    phone.resize(320, 640)
    phone.open(LARGEST if page == "color" else page).photograph(f"narrow-{page or 'home'}")
    widths = "const page = document.documentElement; return page.scrollWidth - page.clientWidth"
    assert phone.run(widths) == 0


def test_the_menu_of_a_phone_opens_over_the_board(phone):
    phone.open(COLOR).press("Menu")
    phone.photograph("phone-menu")
    assert [phone.run(ON_SCREEN, link) for link in phone.all("#menu > a")] == [True] * 5


def test_a_review_fits_a_phone(phone, server):
    server.wait_for_solver()
    phone.open(COLOR).guess("AABB", "CEFF", "FEFC")
    phone.photograph("phone-won")
    phone.press("Review")
    phone.sees("How the coach would have played")
    phone.photograph("phone-review")
    [review] = phone.all("#review")
    assert review.get_property("scrollWidth") == review.get_property("clientWidth")


def test_an_export_plays_hints_reviews_and_starts_again_from_what_it_kept(exported_browser):
    visitor = exported_browser
    visitor.open(COLOR).guess("AABB")
    visitor.press("Hint", "Take a hint")
    visitor.sees("256 codes still fit")
    visitor.open(COLOR).has_rows(1)
    visitor.guess("CEFF", "FEFC")
    visitor.press("Review")
    visitor.sees("How the coach would have played")
    visitor.photograph("exported-review")
    assert visitor.faults() == []
