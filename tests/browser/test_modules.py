"""The pages as the real server sends them, with each module a file of its own."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR
from tests.server import serve
from tests.web.page import PAGES, Page


@pytest.fixture(scope="module")
def server():
    with serve() as running:
        yield running


def test_a_page_names_all_its_modules_so_that_none_waits_for_another(player, server):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    for path in PAGES:
        asked.clear()
        player.open(path)
        named = Page(server.http.get(path)).files()
        scripts = [sorted(url for url in urls if url.endswith(".js")) for urls in (asked, named)]
        assert scripts[0] == scripts[1], path
    player.open(COLOR).guess("FEFC").sees("Solved in 1")


def test_the_chosen_theme_shows_before_any_module_has_run(player):
    player.open("help").press("Theme and sound").page.get_by_label("Dark", exact=True).check()
    player.page.route("**/main.js", lambda route: route.abort())
    player.page.reload()
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(14, 17, 24)")
    tint = player.page.locator("meta[name=theme-color][media=all]")
    expect(tint).to_have_attribute("content", "#0e1118")
