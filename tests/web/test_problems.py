import json

import pytest

from tests.web.calls import move, snapshot
from tests.web.page import Page


@pytest.mark.parametrize("path", ["nowhere", "deep/in/the/site", "nowhere/", "docs", "static/x/y"])
def test_a_wrong_address_gets_a_styled_page_that_leads_home(server, path):
    reply = server.http.get(path, follow_redirects=True)
    page = Page(reply)
    assert (reply.status_code, "Page not found" in page.text) == (404, True)
    assert all(server.http.get(address).is_success for address in page.files())
    assert server.url in {str(page.url.join(link["href"])) for link in page.all("a")}


def test_a_trailing_slash_leads_to_the_page(server):
    reply = server.http.get("color/?seed=a%26b&rules=4x6r", follow_redirects=True)
    assert (reply.status_code, reply.url) == (200, server.url + "color?seed=a%26b&rules=4x6r")


def test_a_page_is_served_whatever_the_host_header_says(server):
    for host in ("[", "a:b", '"><b>'):
        reply = server.http.get("help", headers={"Host": host})
        assert reply.status_code == 200
        assert Page(reply).meta("og:image").endswith("/preview.png")


def test_a_wrong_method_is_a_page_for_people_and_json_for_calls(server):
    page, call = server.http.post("color"), server.http.get("api/v1/play")
    assert (page.status_code, call.status_code, call.headers["allow"]) == (405, 405, "POST")
    assert call.json()["error"] in Page(page).text


def test_an_unknown_call_is_refused_in_json(server):
    reply = server.http.post("api/v1/nothing", json={})
    assert (reply.status_code, list(reply.json())) == (404, ["error"])


@pytest.mark.parametrize(
    ("body", "status"),
    [
        pytest.param(b"", 422, id="empty"),
        pytest.param(b"[]", 422, id="a list"),
        pytest.param(b"{", 400, id="cut off"),
        pytest.param(b'"\xff"', 400, id="not UTF-8"),
        pytest.param(b"[" * 16_000, 400, id="deep"),
        pytest.param(b"9" * 16_000, 400, id="a huge number"),
        *(
            pytest.param(json.dumps(body), 422, id=name)
            for name, body in {
                "NaN": move(snapshot(claim=float("nan")), "look"),
                "a surrogate in the seed": move(snapshot(seed="\ud800"), "look"),
                "a surrogate in the id": move(snapshot(id="\ud800"), "look"),
                "a surrogate in a reason": move(snapshot(practice=["\ud800"]), "look"),
                "a surrogate in a guess": move(snapshot(), "guess", code="\ud800AAA"),
                "a surrogate for a move": move(snapshot(), "\ud800"),
            }.items()
        ),
    ],
)
def test_an_unreadable_body_is_refused_in_json(server, body, status):
    headers = {"Content-Type": "application/json"}
    reply = server.http.post("api/v1/play", content=body, headers=headers)
    assert (reply.status_code, list(reply.json())) == (status, ["error"])


def test_json_sent_as_another_type_is_told_which_header_it_lacks(server):
    reply = server.http.post("api/v1/suggest", content="{}", headers={"Content-Type": "text/plain"})
    assert (reply.status_code, "Content-Type" in reply.json()["error"]) == (422, True)


@pytest.mark.parametrize("tail", [".", "!", ").", "/.", "%E2%80%A6"])
def test_the_end_of_a_sentence_after_a_pages_address_leads_to_the_page(server, tail):
    reply = server.http.get(f"daily{tail}", follow_redirects=True)
    assert (reply.status_code, reply.url) == (200, server.url + "daily")
