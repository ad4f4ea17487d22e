import httpx
import pytest

from codebreaker.web.app import create_app
from tests.server import outcome, serve
from tests.web.calls import PUZZLE
from tests.web.page import PAGES, Page

# The prefix is also the name of a page, which must not be mistaken for it.
PUBLIC = "https://games.example/daily"


@pytest.fixture(scope="module")
def hosted():
    with serve("--public-url", PUBLIC) as running:
        yield running


@pytest.mark.parametrize("prefix", ["", "daily/"], ids=["removed", "passed on"])
def test_the_site_works_whether_or_not_the_proxy_removes_the_prefix(hosted, prefix):
    for path in [*PAGES, "deep/in/the/site"]:
        reply = hosted.http.get(prefix + path)
        assert reply.status_code == (200 if path in PAGES else 404)
        page = Page(reply)
        links = {str(page.url.join(link["href"])) for link in page.all("a")}
        assert all(address.startswith(hosted.url + prefix) for address in links | page.files())
        assert hosted.http.get(min(page.files())).is_success
    for body, status in ((PUZZLE, 200), ({}, 422)):
        reply = hosted.http.post(f"{prefix}api/v1/seed", json=body)
        assert (reply.status_code, reply.headers["content-type"]) == (status, "application/json")


def test_previews_links_and_the_schema_use_the_public_address(hosted):
    page = Page(hosted.http.get("color"))
    assert page.meta("og:image") == f"{PUBLIC}/preview.png"
    assert f'"public_url":"{PUBLIC}/"' in page.text
    assert hosted.http.get("openapi.json").json()["servers"] == [{"url": PUBLIC}]


def test_the_prefix_without_its_slash_leads_to_the_site(monkeypatch):
    monkeypatch.setenv("CODEBREAKER_PUBLIC_URL", "https://games.example/play")
    client = httpx.AsyncClient(transport=httpx.ASGITransport(create_app()))
    reply = outcome(client.get("http://localhost/play"))
    assert (reply.status_code, reply.headers["location"]) == (307, "https://games.example/play/")


@pytest.mark.parametrize(
    ("named", "site"),
    [("/play", "/play/"), ("/a/b-c/", "/a/b-c/"), ("", "/"), ("//x", "/"), ('/"><b>', "/")],
)
def test_without_a_public_address_previews_use_what_the_proxy_says(server, named, site):
    headers = {"Host": "games.example:8443", "X-Forwarded-Proto": "https"}
    page = Page(server.http.get("color", headers=headers | {"X-Forwarded-Prefix": named}))
    assert page.meta("og:image") == f"https://games.example:8443{site}preview.png"
