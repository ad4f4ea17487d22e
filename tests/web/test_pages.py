from urllib.parse import quote

import pytest

from codebreaker.web.languages import LANGUAGES
from tests.web.calls import SECRET
from tests.web.page import PAGES, Page


@pytest.mark.parametrize("path", PAGES)
def test_every_page_is_served_and_sets_no_cookie(server, path):
    reply = server.http.get(path)
    assert (reply.status_code, len(Page(reply).all("h1"))) == (200, 1)
    assert reply.headers["content-type"] == "text/html; charset=utf-8"
    assert "set-cookie" not in reply.headers
    assert server.http.head(path).status_code == 200


def test_every_link_between_pages_leads_somewhere(server):
    pages = {path: Page(server.http.get(path)) for path in PAGES}
    for page in pages.values():
        for target in (page.url.join(link["href"]) for link in page.all("a")):
            assert str(target).startswith(server.url)
            ids = {attributes.get("id") for _, attributes in pages[target.path[1:]].tags}
            assert target.fragment in ids | {""}


def test_a_challenge_previews_its_claim_and_never_its_secret(server):
    reply = server.http.get("color?seed=42&claim=5&rules=4x6r")
    page = Page(reply)
    assert "5 guesses" in page.meta("og:title")
    assert "seed 42" in page.meta("og:description")
    assert server.http.get(page.meta("og:image")).headers["content-type"] == "image/png"
    assert SECRET not in reply.text


def test_a_preview_names_the_links_own_address(server):
    page = Page(server.http.get("color?utm=x&rules=5X8U&claim=4&seed=Hello+World"))
    assert page.meta("og:url") == f"{server.url}color?seed=hello%20world&claim=4&rules=5x8u"
    assert Page(server.http.get("help?s=09")).meta("og:url") == f"{server.url}help"


@pytest.mark.parametrize(
    "seed", ["<b>x</b>", "a&b=c#d+e%", '"><img src=x>', "</script></title><b>", "{{ 7*7 }}", "&lt;"]
)
def test_a_seed_is_only_ever_text(server, seed):
    reply = server.http.get(f"color?seed={quote(seed, safe='')}&rules=4x6r")
    page, plain = Page(reply), Page(server.http.get("color?seed=42&rules=4x6r"))
    assert [tag for tag, _ in page.tags] == [tag for tag, _ in plain.tags]
    assert f"seed {seed}." in page.meta("og:description")
    assert f"seed {seed}" in page.text


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("color?seed=42", "no rules"),
        ("color?seed=42&claim=5&rules=4x6", "cut off"),
        ("color?rules=4x6r", "no seed"),
        ("color?seed=42&rules=4x6r&v=2", "version"),
        ("color?seed=1&seed=2&rules=4x6r", "twice"),
        ("color?seed=42&rules=<b>x", '"<b>x"'),
        (f"color?seed={'x' * 65}&rules=4x6r", "64"),
        ("color?seed=%00&rules=4x6r", "seed"),
        ("color?seed=%ff&rules=4x6r", "seed"),
        ("color?seed=42&rules=%ff", "rules"),
        ("shapes?seed=42&rules=5x8r", "4x6u"),
    ],
)
def test_a_bad_link_says_why_and_offers_a_game(server, address, cause):
    reply = server.http.get(address)
    page = Page(reply)
    assert reply.status_code == 400
    assert cause in page.text.partition("This link does not open a puzzle\n")[2]
    assert "Play a new game" in page.text
    assert not page.all("b")


def test_each_language_has_its_own_title_description_and_app_name(server):
    found = set()
    for language in LANGUAGES:
        page = Page(server.http.get("", params={"lang": language}))
        (href,) = [tag["href"] for tag in page.all("link") if tag["rel"] == "manifest"]
        name = server.http.get(href).json()["name"]
        assert name in page.meta("og:title")
        found |= {name, page.meta("og:title"), page.meta("og:description")}
    assert len(found) == 3 * len(LANGUAGES)
