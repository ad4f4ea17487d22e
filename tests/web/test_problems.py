import json

import pytest

from codebreaker.calls import dispatch
from tests.web.calls import NOW, clues, snapshot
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
    page, call = server.http.post("color"), server.http.get("api/v1/review")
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
            pytest.param(json.dumps(body | {"revealed": True}), 422, id=name)
            for name, body in {
                "NaN": snapshot(claim=float("nan")),
                "a surrogate in the seed": snapshot(seed="\ud800"),
                "a surrogate in the id": snapshot(id="\ud800"),
                "a surrogate in a reason": snapshot(practice=["\ud800"]),
                "a surrogate in a guess": snapshot("\ud800AAA"),
                "a surrogate for a variant": snapshot(variant="\ud800"),
            }.items()
        ),
    ],
)
def test_an_unreadable_body_is_refused_in_json(server, body, status):
    headers = {"Content-Type": "application/json"}
    reply = server.http.post("api/v1/review", content=body, headers=headers)
    assert (reply.status_code, list(reply.json())) == (status, ["error"])


PUZZLE = {"variant": "color", "rules": "4x6r", "now": NOW, "level": 1}
LONG_LINK = "This link is too long: the limit is 2,000 characters."


def reviewing(**changes):
    return "review", snapshot(**changes)


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("puzzle/open", PUZZLE | {"query": "a" * 2001}, LONG_LINK),
        ("puzzle/solution", PUZZLE | {"written": "a" * 2001}, LONG_LINK),
        ("position", clues(*[("AABB", (1, 1))] * 31), "That is too many rows: the limit is 30."),
        ("position", [], "The request must have named fields."),
        ("position", {}, "“variant” is missing."),
        ("position", clues(variant="x"), "“variant” must be “color”, “shapes” or “digits”."),
        ("position", clues(rules=None), "“rules” must be text."),
        ("position", clues(pegs="RGB"), "“pegs” must be a list."),
        ("position", clues(("AABB", (1,))), "“rows.0.clue” is too short."),
        ("position", clues(("AABB", (1, True))), "“rows.0.clue.1” must be a whole number."),
        (*reviewing(claim=1.5), "“claim” must be a whole number."),
        (*reviewing(revealed=1), "“revealed” must be true or false."),
        (*reviewing(version=0), "“version” must be 1 or more."),
        (*reviewing(version=2), "“version” must be 1 or less."),
        (*reviewing(date="today"), "“date” must be written like 2026-03-29."),
        (*reviewing(id="\ud800"), '"\\ud800" has a broken character in it.'),
        (*reviewing(id="x" * 65), f'"{"x" * 24}…" is too long: the limit is 64 characters.'),
        (*reviewing(practice=["a"] * 17), "“practice” is too long: the limit is 16 entries."),
        ("check", {"results": [{}]}, "“results.0.variant” is missing."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_call_is_refused_in_plain_words_in_both_editions(server, name, body, cause):
    text, headers = json.dumps(body), {"Content-Type": "application/json"}
    reply = server.http.post(f"api/v1/{name}", content=text, headers=headers)
    assert (reply.status_code, reply.json()) == (422, {"error": cause})
    assert json.loads(dispatch.answer(name, text, print)) == {"error": cause}


@pytest.mark.parametrize("text", ["{", "[" * 16_000, "9" * 16_000], ids=["cut", "deep", "huge"])
def test_the_json_parser_is_never_quoted_in_either_edition(server, text):
    cause = {"error": "The request could not be read: it is not JSON, or it was cut short."}
    headers = {"Content-Type": "application/json"}
    assert server.http.post("api/v1/review", content=text, headers=headers).json() == cause
    assert json.loads(dispatch.answer("review", text, print)) == cause


def test_json_sent_as_another_type_is_told_which_header_it_lacks(server):
    reply = server.http.post("api/v1/suggest", content="{}", headers={"Content-Type": "text/plain"})
    assert (reply.status_code, "Content-Type" in reply.json()["error"]) == (422, True)


@pytest.mark.parametrize("tail", [".", "!", ").", "/.", "%E2%80%A6"])
def test_the_end_of_a_sentence_after_a_pages_address_leads_to_the_page(server, tail):
    reply = server.http.get(f"daily{tail}", follow_redirects=True)
    assert (reply.status_code, reply.url) == (200, server.url + "daily")
