import json

from codebreaker import Rules
from codebreaker.coach import review
from tests.cli.terminal import codebreaker

GUESSES = ["AABB", "CDEF", "FEFC"]


def test_json_holds_the_review():
    status, out, _ = codebreaker("review 4x6r --secret fefc 1122 'c d e f' FEFC --json")
    answer, expected = json.loads(out), review(Rules.parse("4x6r"), "FEFC", GUESSES)
    assert status == 0
    assert answer["headline"] == expected.headline
    assert (answer["par"], answer["accuracy"]) == (5625 / 1296, expected.accuracy)
    assert answer["coach_rows"][-1] == {"guess": "FEFC", "clue": [4, 0]}
    assert [move["clue"] for move in answer["moves"]] == [[0, 0], [0, 3], [4, 0]]
    for printed, move in zip(answer["moves"], expected.moves, strict=True):
        for key in ("guess", "before", "after", "best", "cost", "proven", "grade", "luck"):
            assert printed[key] == getattr(move, key)


def test_the_terminal_shows_every_move_and_its_comment():
    out = " ".join(codebreaker(f"review 4x6r --secret FEFC {' '.join(GUESSES)}").out.split())
    expected = review(Rules.parse("4x6r"), "FEFC", GUESSES)
    assert out.startswith(expected.headline)
    assert "Accuracy 95%. Par 4.3, your choices +0.3, luck -1.6." in out
    assert f"guess 2. {expected.lesson.text} {expected.lesson.tip}" in out
    assert "1 AABB 0,0 1,296 256" in out
    for move in expected.moves:
        assert f"{move.best} {move.cost:.2f} {move.grade}" in out
        assert move.comment in out
    assert out.endswith("FEFC=4,0")


def test_the_widest_game_fits_80_columns_and_marks_its_estimates():
    out = codebreaker("review 6x8r --secret HGFEDC AAAAAB BBCCDD").out
    assert "These are estimates." in out
    table = out.split("\n\n")[2].splitlines()
    assert "262,144" in table[1]
    assert "~" in table[1]
    assert "…" not in out
    assert max(map(len, table)) <= 80


def test_a_game_with_no_guesses_can_be_reviewed():
    status, out, _ = codebreaker("review 4x6r --secret FEFC")
    assert status == 0
    assert out.startswith("No guesses were made.\n\nThe code: FEFC (Fuchsia, Emerald,")
    assert "The coach solves it in" in out
