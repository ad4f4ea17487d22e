import json

import pytest

from codebreaker import Rules
from codebreaker.calls.dispatch import answer
from codebreaker.coach import review
from tests.web.calls import SECRET, refusal, snapshot

WON = snapshot("AABB", "CCDD", "ACEF", "EFCF", SECRET)


def call(name, body):
    """The reply, and each guess that the solver was asked to weigh for it."""
    heard = []
    reply = json.loads(answer(name, json.dumps(body), heard.append))["reply"]
    return reply, [line for line in heard if "your" in line]


@pytest.mark.parametrize(
    "ended",
    [
        WON,
        snapshot(*["AAAA", "BBCC", "DDEE"] * 4),
        snapshot("AAAAB", "ABCDE", rules="5x6r", revealed=True),
        snapshot("ABCD", "ABCE", "DFEB", variant="shapes", rules="4x6u"),
    ],
    ids=["won", "lost", "estimated", "shapes"],
)
def test_the_steps_come_to_the_reviews_own_figures(ended):
    step = {"costs": [], "skill": None}
    while not step["skill"]:
        step, _ = call("review/skill", ended | {"costs": step["costs"]})
    skill, (whole, _) = step["skill"], call("review", ended)
    assert all(skill[name] == whole[name] for name in ("accuracy", "par", "proven"))
    assert skill["coach"] == len(whole["coach_rows"])
    kinds = {row: move["mistake"] for row, move in enumerate(whole["moves"], 1) if move["mistake"]}
    assert {slip["row"]: slip["kind"] for slip in skill["mistakes"]} == kinds
    assert skill["mistakes"][0]["row"] == whole["lesson"]["row"]


def test_a_step_makes_one_long_search_and_repeats_none():
    first, weighed = call("review/skill", WON)
    assert (len(first["costs"]), first["skill"], weighed) == (1, None, ["Weighing your guess 1…"])
    assert call("review/skill", WON | {"costs": first["costs"]})[1] == ["Weighing your guess 2…"]


@pytest.mark.parametrize(
    ("row", "guess", "grade", "headline"),
    [
        (4, "EFCE", "best", "Better than before."),
        (4, "CEEA", "weak", "No better than before."),
        (4, "aabb", "wasted", "Worse than before."),
        (4, "EFCF", "weak", "The same guess as before."),
        (1, "ABCD", "good", "A little better than before."),
        (5, "EFFC", "wasted", "Worse than before."),
    ],
)
def test_a_second_try_is_graded_as_a_review_would_grade_it(row, guess, grade, headline):
    verdict, _ = call("review/retry", WON | {"row": row, "guess": guess})
    move = review(Rules.parse("4x6r"), SECRET, [*WON["guesses"][: row - 1], guess]).moves[-1]
    assert verdict == {"grade": grade, "headline": headline, "comment": move.comment}


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("review/skill", snapshot("AABB"), "once it is over"),
        ("review/skill", WON | {"costs": [{"cost": 0, "proven": True}] * 6}, "more costs"),
        ("review/skill", WON | {"costs": [{"cost": -4, "proven": True}]}, "cost"),
        ("review/retry", snapshot("AABB", row=1, guess="AABC"), "once it is over"),
        ("review/retry", WON | {"row": 6, "guess": "AABC"}, "no row 6"),
        ("review/retry", WON | {"row": 1, "guess": "AAZZ"}, '"Z"'),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(server, name, body, cause):
    assert cause in refusal(server, name, body)
