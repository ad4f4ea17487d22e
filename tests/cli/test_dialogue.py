import pytest

from codebreaker import Rules, score
from codebreaker.coach import review
from tests.cli.terminal import Keyboard, codebreaker


def play(*lines, start=""):
    return codebreaker(f"solve 4x6r {start} --interactive", Keyboard("\n".join(lines).encode()))


def test_typing_each_clue_leads_to_the_secret():
    rows = review(Rules.parse("4x6r"), "FEFC", []).coach_rows
    status, out, _ = play(*("{} {}".format(*score("FEFC", row.guess)) for row in rows), "unread")
    assert status == 0
    assert f"Row {len(rows)}, clue for FEFC" in out
    assert out.endswith(f"Solved in {len(rows)}.\n")


@pytest.mark.parametrize(
    "lines", [("aabb", "1 1"), ("1 1 2 2", "11"), ("AABB=1,1",), ("", " aabb 1 1 \r", "")]
)
def test_the_player_can_use_another_guess(lines):
    assert "208 codes still fit." in play(*lines).out


@pytest.mark.parametrize("clue", ["1B2W", "+--", "- - +", "bww", "2 white 1 black", "12"])
def test_a_clue_is_read_as_people_write_it_and_said_back(clue):
    assert "Row 1: AABB, 1 exact, 2 misplaced.\n" in play("AABB", clue).out


@pytest.mark.parametrize(
    ("lines", "row"),
    [
        (("1A2B", "clue"), "CCDE, 1 exact, 2 misplaced"),
        (("1 a 2 b", "C"), "CCDE, 1 exact, 2 misplaced"),
        (("1A2B", "guess", "0 1"), "AABB, 0 exact, 1 misplaced"),
        (("1A2B", "0 1", "", "g", "0 2"), "AABB, 0 exact, 2 misplaced"),
        (("BBBB", "clue"), "CCDE, 4 exact, 0 misplaced"),
    ],
)
def test_text_that_could_be_a_clue_or_a_guess_is_asked_about_until_answered(lines, row):
    out = play("CCDE", *lines).out
    question, _, afterwards = out.partition("Type clue or guess:")
    assert "could be the clue" in question
    assert "Row 1: " not in question
    assert f"Row 1: {row}." in afterwards


def test_text_that_is_no_legal_guess_is_a_clue_without_a_question():
    out = codebreaker("solve 4x6u -i", b"ABCD\n1A2B").out
    assert "Row 1: ABCD, 1 exact, 2 misplaced." in out
    assert "clue or guess" not in out


def test_undo_takes_back_a_row():
    out = play("AABB=1,1", "Undo", "AABB=2,0").out
    assert "Removed row 1: AABB, 1 exact, 1 misplaced." in out
    assert "114 codes still fit." in out


def test_a_conflict_is_mended_by_removing_the_wrong_row():
    status, out, err = play("AABB=1,1", "CCDD=1,1", "undo 1", start="ABAB=0,0")
    assert status == 0
    assert "remove a row first" in err
    assert out.index("No code fits") < out.index("208 codes still fit.")


@pytest.mark.parametrize(
    ("line", "left"), [("0 0", "256"), ("abab 1 1", "72"), ("0A0B", "256"), ("abab +-", "72")]
)
def test_a_conflict_is_mended_in_place_by_the_right_clue(line, left):
    out = play("AABB=1,1", line, start="ABAB=0,0").out
    assert f"{left} codes still fit." in out.partition("is now")[2]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3 1", "No secret can give"),
        ("AABZ", '"Z" is not a color'),
        ("7", "neither a clue"),
        ("undo", "no row to undo"),
        ("[bold]\x1b[2J", "[bold]\\x1b[2J"),
    ],
)
def test_a_slip_is_explained_and_the_game_goes_on(line, cause):
    status, out, err = play(line, "AABB=1,1")
    assert status == 0
    assert cause in err
    assert "208 codes still fit." in out


def test_quit_stops_reading():
    status, out, _ = play("QUIT", "AABB=1,1")
    assert status == 0
    assert "208" not in out


def test_a_byte_order_mark_is_skipped_and_broken_text_is_no_crash():
    status, out, err = codebreaker("solve 4x6r -i", b"\xef\xbb\xbfAABB=1,1\r\n\xff\xfe\n")
    assert status == 2
    assert "208 codes still fit." in out
    assert "neither a clue" in err


@pytest.mark.parametrize(
    ("piped", "cause"),
    [
        (b"AABZ\n1 1\n", 'Line 1: "Z" is not a color'),
        (b"\nAABB\n3 1\n1 1\n", "Line 3: No secret can give"),
        (b"1A2B\n1 1\n", "Line 2: First say whether"),
        (b"1A2B\n", "was a clue or a guess"),
    ],
)
def test_on_a_pipe_a_bad_line_stops_before_the_next_clue_is_taken(piped, cause):
    status, out, err = codebreaker("solve 4x6r -i", piped)
    assert (status, "Row 1: " in out, cause in err) == (2, False, True)


def test_a_guess_from_a_board_may_repeat_a_peg_where_the_code_may_not():
    assert "Row 1: 898, 1 exact, 1 misplaced." in codebreaker("solve 3x10u -i", b"898\n1 1\n").out
