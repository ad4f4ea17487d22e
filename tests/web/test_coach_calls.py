import pytest

from tests.web.calls import SECRET, answer, clues, refusal, snapshot

NOTHING = clues(("AABB", (0, 0)))
CONFLICT = clues(("AAAA", (1, 0)), ("AAAA", (2, 0)))


@pytest.fixture(scope="module")
def warm(server):
    server.wait_for_solver()
    return server


def test_the_first_hint_counts_the_codes(server):
    hint = answer(server, "hint/survey", NOTHING)
    assert ("256 codes" in hint["text"], hint["rows"]) == (True, [1])


def test_the_second_hint_is_not_one_given_or_noted(server):
    hint = answer(server, "hint/fact", NOTHING)
    assert "Amber and Blue are out" in hint["text"]
    for known in ({"given": hint["given"]}, {"notes": {"out": ["A", "B"]}}):
        assert answer(server, "hint/fact", NOTHING | known)["given"] == []


def test_a_note_off_the_board_is_refused(server):
    assert "A9" in refusal(server, "hint/fact", NOTHING | {"notes": {"no": ["A9"]}})


def test_hints_at_shapes_speak_of_shapes(server):
    position = clues(("ABCD", (0, 4)), variant="shapes", rules="4x6u")
    assert "Triangle" in answer(server, "hint/fact", position)["text"]


def test_the_third_hint_is_the_solvers_suggestion(warm):
    suggestion = answer(warm, "suggest", NOTHING)
    assert (suggestion["remaining"], suggestion["proven"]) == (256, True)
    assert answer(warm, "hint/guess", NOTHING)["guess"] == suggestion["guess"]


def test_the_hint_for_the_last_guess_could_win(warm):
    hint = answer(warm, "hint/guess", clues(*[("AABB", (0, 0))] * 11))
    assert "1 in 256" in hint["text"]
    assert not {"A", "B"} & set(hint["guess"])


def test_a_draft_is_checked_against_the_rows(server):
    assert answer(server, "hint/draft", NOTHING | {"draft": "ACDE"})["rows"] == [1]
    assert answer(server, "hint/draft", NOTHING | {"draft": "CDEF"})["rows"] == []


def test_clues_that_conflict_name_their_suspects(warm):
    position = answer(warm, "position", CONFLICT)
    assert (position["remaining"], position["suspects"]) == (0, [[1, [[2, 0]]], [2, [[1, 0]]]])
    assert refusal(warm, "suggest", CONFLICT) == position["summary"]


def test_an_ended_round_is_reviewed(warm):
    review = answer(warm, "review", snapshot("AABB", SECRET))
    assert [(move["before"], move["after"]) for move in review["moves"]] == [(1296, 256), (256, 1)]
    assert review["coach_rows"][-1] == [SECRET, [4, 0]]


def test_a_round_in_play_is_not_reviewed(server):
    assert "once it is over" in refusal(server, "review", snapshot("AABB"))


def test_rows_are_checked_one_by_one_and_thirty_are_the_limit(server):
    row = ("aabb", (1, 1))
    assert answer(server, "position", clues(*[row] * 30))["remaining"] == 208
    assert "30" in refusal(server, "position", clues(*[row] * 31))
    assert "Row 2" in refusal(server, "position", clues(row, ("ABCD", (3, 1))))
