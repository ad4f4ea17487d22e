import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR
from tests.host import host
from tests.server import serve

HOST_PAGE = """<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
<iframe src="{}" width="900" height="800"></iframe>"""
DETAIL = {"tool": "color", "seed": "42"}


@pytest.fixture
def embedder(tmp_path):
    """Another site, at an origin of its own. It frames the address that it is given."""
    with host(tmp_path) as running:
        running.origin = f"http://127.0.0.1:{running.server_port}"

        def frame(player, url):
            (tmp_path / "index.html").write_text(HOST_PAGE.replace("{}", f"{url}{COLOR}&claim=3"))
            player.page.goto(running.origin)
            return player.page.frame_locator("iframe")

        running.frame = frame
        yield running


def wins_and_tells_the_host(player, game):
    expect(game.locator("#standing")).to_have_text("First attempt")
    for name in ("Fuchsia", "Emerald", "Fuchsia", "Chili", "Submit guess"):
        game.get_by_role("button", name=name, exact=True).click()
    player.page.wait_for_function("heard.length === 3")
    assert player.page.evaluate("heard") == [
        {"type": f"codebreaker:challenge-{name}", "detail": DETAIL} for name in ("open", "complete")
    ] + [{"type": "codebreaker:end", "detail": DETAIL | {"status": "won"}}]


def test_a_site_that_is_named_can_frame_the_served_game_and_hears_its_events(player, embedder):
    with serve("--embed-origin", f"https://a.example, {embedder.origin.upper()}/") as allowing:
        wins_and_tells_the_host(player, embedder.frame(player, allowing.url))


def test_a_site_that_is_not_named_cannot(player, embedder, server):
    with player.page.expect_event("requestfailed") as refused:
        embedder.frame(player, server.url)
    assert refused.value.failure == "net::ERR_BLOCKED_BY_RESPONSE"


def test_any_site_can_frame_an_export(player, embedder, static_host):
    wins_and_tells_the_host(player, embedder.frame(player, static_host.url))
