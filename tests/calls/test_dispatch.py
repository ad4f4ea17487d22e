import json

import pytest

from codebreaker.calls.dispatch import answer
from codebreaker.calls.examples import example
from codebreaker.calls.registry import CALLS
from tests.web.calls import NOW, SECRET, clues, post, snapshot

ROWS = clues(("AABB", (0, 0)), ("CDEF", (0, 3)))
PUZZLE = {"variant": "color", "rules": "4x6r", "written": "cdad02 CAFE01-AAEB00-FEAA01"}
TERMS = {"variant": "color", "rules": "4x6r", "names": [" Ana", ""], "coach": None, "length": 2}
BEGUN = {"code": "FEFC", "is_passed": True, "guesses": ["AABB"], "gave_up": False}
MATCH = {**TERMS, "first": 1, "rounds": [BEGUN]}
REQUESTS = [
    ("link", {"variant": "color", "query": "seed=42&claim=3&rules=4x6r."}),
    ("link", {"variant": "color", "query": "seed=42"}),
    ("seed", {"variant": "color", "rules": "4x6r", "seed": " Día", "unknown": "ignored"}),
    ("seed", {"variant": "color", "rules": "4x6r", "seed": ""}),
    ("check", {"results": [snapshot(SECRET, status="won")]}),
    ("qr", {"url": "https://example.org/color?seed=42&rules=4x6r"}),
    ("hint/survey", ROWS),
    ("hint/fact", {**ROWS, "notes": {"out": ["A"]}}),
    ("hint/list", {**ROWS, "given": ["B-0"], "asked": [{"after": 0, "rows": 1, "noted": ["A-0"]}]}),
    ("hint/notes", {**ROWS, "given": ["A-0"], "notes": {"yes": ["A1"]}}),
    ("hint/guess", ROWS),
    ("hint/draft", {**ROWS, "draft": "ACCC"}),
    ("position", clues(("AABB", (0, 0)), ("ABCD", (3, 0)))),
    ("puzzle/open", {**PUZZLE, "query": "level=4&seed=1", "now": NOW, "level": 1}),
    ("puzzle/open", {**PUZZLE, "query": "rows=AABB00&rules=4x6r", "now": NOW, "level": 1}),
    ("puzzle/answer", {**PUZZLE, "draft": "DFDD"}),
    ("puzzle/solution", PUZZLE),
    ("puzzle/reasoning", {**clues(("AAAA", (0, 0)), ("BCDE", (0, 0))), "pegs": [*"RGBYKW"]}),
    ("puzzle/check", {"puzzles": [PUZZLE]}),
    ("duel/hide", {"variant": "color", "rules": "4x6u", "code": "AABB"}),
    ("duel/start", TERMS),
    ("duel/play", {"match": MATCH, "action": "give up"}),
    ("duel/play", {"match": MATCH, "action": "next"}),
    ("duel/think", {**ROWS, "strength": "expert"}),
    ("suggest", ROWS),
    ("review", snapshot("AABB", "CDEF", SECRET)),
    ("review/skill", snapshot("AABB", SECRET)),
    ("review/skill", snapshot("AAAA", SECRET, costs=[{"cost": 0.5, "proven": True}] * 2)),
    ("review/retry", snapshot("AABB", "ACDE", SECRET, row=2, guess="ccde")),
]


@pytest.mark.parametrize(("name", "body"), REQUESTS, ids=[name for name, _ in REQUESTS])
def test_a_call_answers_without_the_server_as_it_does_with_it(server, name, body):
    served = post(server, name, body)
    expected = {"reply": served.json()} if served.is_success else served.json()
    assert json.loads(answer(name, json.dumps(body), print)) == expected


@pytest.mark.parametrize("name", CALLS)
def test_every_call_answers_its_own_example_in_both_editions(server, name):
    body = example(CALLS[name].request_type)
    served = post(server, name, body).raise_for_status().json()
    assert json.loads(answer(name, json.dumps(body), print))["reply"].keys() == served.keys()


def test_a_search_names_its_rules_by_which_an_export_picks_its_worker():
    searches = [call for call in CALLS.values() if call.lane == "search"]
    assert {example(call.request_type)["rules"] for call in searches} == {"4x6r"}


@pytest.mark.parametrize("reason", ["", "x" * 33], ids=len)
def test_a_result_that_the_server_would_refuse_for_its_lengths_is_refused(reason):
    body = {"results": [snapshot(SECRET, status="won", practice=[reason])]}
    assert " is too " in json.loads(answer("check", json.dumps(body), print))["error"]


def test_a_review_reports_each_guess_as_it_comes_to_it():
    heard = []
    answer("review", json.dumps(snapshot("AABB", SECRET)), heard.append)
    assert [line for line in dict.fromkeys(heard) if "your" in line] == [
        f"Weighing your guess {n}…" for n in (1, 2)
    ]
