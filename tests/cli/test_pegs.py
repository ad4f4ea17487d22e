import json

import pytest

from tests.cli.terminal import codebreaker

RIDDLE = "solve 3x10u 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"
OWN = "--pegs 'red, green,BLUE,yellow,black,light grey'"


def test_the_lock_riddle_is_answered_with_its_reasoning():
    status, out, _ = codebreaker(RIDDLE)
    assert status == 0
    assert "Row 4 scored nothing, so “7” and “8” are out.\n" in out
    assert out.endswith("So the code is 0, 4, 2.\nNext guess: 042\n")
    printed = json.loads(codebreaker(f"{RIDDLE} --json").out)
    assert (printed["guess"], printed["steps"][0]["rows"]) == ("AEC", [4])


def test_digits_are_answered_in_digits_and_json_keeps_its_letters():
    assert (
        "Codes: 3534 4534 5334 5434 5634 6534\n"
        in codebreaker("solve 4x6r 1122=0,0 1234=2,0 5555=1,0").out
    )
    in_digits, in_letters = (codebreaker(f"solve 4x6r {row}=0,0 --json") for row in (1122, "AABB"))
    assert in_digits == in_letters
    assert "Next guess: C" in codebreaker("solve 4x6r 1122=0,0 ABCD=2,0 EEEE=1,0").out


def test_a_dialogue_turns_to_digits_with_the_player():
    out = codebreaker("solve 4x6r -i", b"1122\n0 0\n").out
    assert "Row 1: 1122, 0 exact, 0 misplaced." in out
    assert "“1” and “2” are out." in out


@pytest.mark.parametrize(
    "guess",
    [
        "Yellow, Red, Red, Light Grey",
        "yellow red red light-grey",
        "YELLOW;RED;RED;LIGHT  GREY",
        "y r r l",
        "yrrl",
    ],
)
def test_a_boards_own_names_are_read_as_people_type_them(guess):
    printed = json.loads(codebreaker(f"solve 4x6r {OWN} '{guess} 4 black' --json").out)
    assert printed["codes"] == ["DAAF"]


def test_a_boards_own_names_are_in_every_answer():
    out = codebreaker(f"solve 4x6r {OWN} rrgg=0,0").out
    assert "Red and Green are out." in out
    assert "Next guess: Blue, Blue, Yellow, Black\n" in out
    out = codebreaker(f"review 4x6r {OWN} --secret yrrl rrgg yrrl").out
    assert "The code: Yellow, Red, Red, Light grey\n" in out
    assert not any(word in out for word in ("Amber", "AAB", "…"))


@pytest.mark.parametrize(("names", "guess"), [("012345", "0015"), ("BAFEDC", "bbac")])
def test_single_signs_mean_the_boards_pegs_even_if_they_are_letters_or_digits(names, guess):
    line = f"review 4x6r --pegs {names} --secret {guess} {guess}"
    assert json.loads(codebreaker(f"{line} --json").out)["moves"][0]["guess"] == "AABF"
    assert f"The code: {guess.upper()}\n" in codebreaker(line).out


def test_an_empty_hole_is_one_more_peg_if_the_board_names_it():
    out = codebreaker("solve 4x7r --pegs RGBYKW_ 'r _ _ w=4,0'").out
    assert out == "Row 1: R__W, 4 exact, 0 misplaced.\nSolved in 1.\n"
    assert "Positions 2 and 3 are empty" in codebreaker("solve 4x7r A__F=4,0").err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("4x6r 'Yellow, Red, Red, Pink=1,0'", '"Yellow" is not a color in this game'),
        ("4x6r 'Yellow, Red, Red, Pink=1,0'", "name them with --pegs"),
        ("4x6r 1127=1,0", '"7" is not a digit in this game. Use 1-6.'),
        (f"4x6r {OWN} 'red red red pink=1,0'", '"pink" is not a color in this game. Use Red, '),
        (f"4x6r {OWN} rrgb=1,0", '"b" could be Blue or Black.'),
        ("4x6r --pegs red,green", "--pegs: 4x6r has 6 colors, and this gives 2 names."),
        ("3x3r --pegs red,green,RED", '"Red" is given twice'),
        ("3x3r --pegs 'red,green,\x1b[2J'", "letters and digits"),
        ("4x6u --pegs 012345 --variant shapes", "leave out --variant"),
        ("6x9r", "6x9r has 531,441 codes, and the limit is 262,144."),
    ],
)
def test_a_refusal_names_its_cause(arguments, cause):
    status, out, err = codebreaker(f"solve {arguments}")
    assert (status, out) == (2, "")
    assert cause in err
