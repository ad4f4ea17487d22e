import pytest

from codebreaker import Puzzle, Rules
from tests.web.calls import NOW, SECRET, answer, move, post, refusal, snapshot

LATER = {"started": "2026-03-30T08:00:00Z", "date": "2026-03-30"}
START = {"variant": "color", "rules": "4x6r", "now": NOW}


def test_a_game_is_played_by_posting_back_each_snapshot(server):
    view = answer(server, "start", {**START, "seed": "42"})
    for code in ("AABB", "CEFF", SECRET):
        assert view["status"] == "playing"
        view = answer(server, "play", move(view["round"], "guess", code=code))
    assert [row["clue"] for row in view["rows"]] == [[0, 0], [2, 2], [4, 0]]
    assert (view["status"], view["left"], view["secret"]) == ("won", 9, SECRET)
    assert view["share"]["link"] == "color?seed=42&claim=3&rules=4x6r"


def test_a_start_without_a_seed_draws_a_new_one(server):
    assert len({answer(server, "start", START)["round"]["seed"] for _ in range(3)}) == 3


def test_the_daily_follows_the_players_date(server):
    view = answer(server, "daily", {**NOW, "date": "2026-03-30"})
    assert (view["round"]["seed"], view["daily"]) == ("daily-2026-03-30", True)


def test_a_win_at_shapes_earns_points(server):
    secret = Puzzle("shapes", Rules.parse("4x6u"), "42").secret
    played = snapshot(secret[::-1], variant="shapes", rules="4x6u")
    assert answer(server, "play", move(played, "guess", code=secret))["points"] == 7


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("start", {**START, "seed": "42"}),
        ("play", move(snapshot(*["AABB"] * 10), "guess", code="CEFF")),
        ("play", move(snapshot("AABB"), "look")),
        ("play", move(snapshot("AABB"), "hinted")),
        ("play", move(snapshot("AABB"), "challenge", claim=3)),
        ("play", move(snapshot("AABB"), "guess", code="AAB_")),
        ("play", move(snapshot("AABB", SECRET), "restart", now=LATER)),
        ("play", move(snapshot("AABB", SECRET), "retry", row=2, now=LATER)),
        ("review", snapshot("AABB")),
    ],
)
def test_no_reply_holds_the_secret_of_a_game_in_play(server, name, body):
    reply = post(server, name, body)
    assert reply.status_code in (200, 422)
    assert SECRET not in reply.text
    assert "Fuchsia, Emerald" not in reply.text


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (move(snapshot(*["AABB"] * 11), "guess", code="CEFF"), "lost"),
        (move(snapshot(), "reveal"), "revealed"),
    ],
)
def test_an_ending_shows_the_secret(server, body, status):
    view = answer(server, "play", body)
    assert (view["status"], view["secret"]) == (status, SECRET)


@pytest.mark.parametrize("reason", ["resumed", "repeated", "hinted"])
def test_the_page_can_mark_a_round_as_practice(server, reason):
    view = answer(server, "play", move(snapshot("AABB"), reason))
    assert view["round"] == snapshot("AABB", practice=[reason], claim=None)
    assert view["why_practice"]


def test_trying_a_move_again_is_a_new_practice_round(server):
    ended = snapshot("AABB", "CEFF", SECRET)
    again = answer(server, "play", move(ended, "retry", row=2, now=LATER))["round"]
    assert (again["guesses"], again["practice"]) == (["AABB"], ["retried"])
    assert (again["id"] != ended["id"], again["date"]) == (True, LATER["date"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (move(snapshot(rules="4x6u"), "guess", code="AABC"), "Amber is used twice"),
        (move(snapshot(SECRET), "guess", code="AABB"), "This game is over"),
        (move(snapshot(SECRET, "AABB"), "look"), "This game is over"),
        (move(snapshot(variant="shapes", rules="4x6u"), "reveal"), "has no reveal"),
        (move(snapshot(), "challenge", claim=13), "A claim is 1 to 12"),
        (move(snapshot(SECRET), "retry", row=2, now=NOW), "There is no row 2"),
        (move(snapshot(date="2026-02-30"), "look"), "not on the calendar"),
        (move(snapshot(version=2), "look"), "round.version"),
        (move(snapshot(revealed=1), "look"), "round.revealed"),
        (move(snapshot(), "cheat"), "move"),
    ],
)
def test_an_illegal_round_or_move_is_refused_with_its_cause(server, body, cause):
    assert cause in refusal(server, "play", body)


def test_a_move_that_would_overfill_the_snapshot_is_refused(server):
    crowded = snapshot(practice=[f"reason {number}" for number in range(16)])
    assert "16" in refusal(server, "play", move(crowded, "reveal"))
