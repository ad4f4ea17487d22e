"""Every call that is sent a round replays it, and refuses one that no page could have stored."""

import pytest

from tests.web.calls import SECRET, refusal, snapshot

SHAPES = {"variant": "shapes", "rules": "4x6u"}
BODIES = {
    "review": lambda played: played,
    "review/retry": lambda played: played | {"row": 1, "guess": "ABCD"},
    "check": lambda played: {"results": [played | {"status": "won"}]},
}


@pytest.mark.parametrize("name", BODIES)
@pytest.mark.parametrize(
    ("played", "cause"),
    [
        (snapshot("AABC", rules="4x6u"), "Amber is used twice"),
        (snapshot(SECRET, "AABB"), "This game is over"),
        (snapshot(**SHAPES, revealed=True), "has no reveal"),
        (snapshot(SECRET, claim=13), "A claim is 1 to 12"),
        (snapshot(SECRET, date="2026-02-30"), "not on the calendar"),
        (snapshot(SECRET, version=2), "version” must be 1 or less"),
        (snapshot(SECRET, revealed=1), "revealed” must be true or false"),
        (snapshot(SECRET, practice=["hinted"] * 17), "the limit is 16"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_illegal_round_is_refused_with_its_cause(server, name, played, cause):
    assert cause in refusal(server, name, BODIES[name](played))


@pytest.mark.parametrize("name", BODIES)
def test_a_game_in_play_is_refused_without_its_secret(server, name):
    cause = refusal(server, name, BODIES[name](snapshot("AABB")))
    assert SECRET not in cause
    assert "Fuchsia, Emerald" not in cause


def test_a_result_with_no_room_to_say_that_it_was_revealed_is_refused(server):
    reasons = [f"reason {number}" for number in range(16)]
    crowded = snapshot(practice=reasons, revealed=True, status="revealed")
    assert "at most 16 reasons" in refusal(server, "check", {"results": [crowded]})
