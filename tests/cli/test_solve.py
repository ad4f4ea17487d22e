import io
import json

import pytest

from codebreaker import Rules
from codebreaker.coach import suggest
from tests.cli.terminal import codebreaker

CLASSIC = Rules.parse("4x6r")


def test_with_no_rows_it_suggests_an_opening():
    status, out, _ = codebreaker("solve 4x6r")
    assert status == 0
    assert "All 1,296 codes are possible." in out
    assert f"Next guess: {suggest(CLASSIC).guess} (" in out


def test_it_prints_the_count_the_facts_the_codes_and_the_guess():
    out = codebreaker("solve 4x6r AABB=0,0 ABCD=2,0 EEEE=1,0").out
    assert "6 codes still fit.\n" in out
    assert "  Amber and Blue are out. (row 1)\n" in out
    assert "Codes: CECD DECD ECCD EDCD EFCD FECD\n" in out
    assert "Proven best." in out


def test_shapes_are_named_on_request():
    assert "Moon and Star are in" in codebreaker("solve 4x6u ABCD=1,1 --variant Shapes").out


@pytest.mark.parametrize(
    "row",
    [
        "aabb=1,0",
        "1122=1,0",
        "A A B B: 1 0",
        " AABB = (1, 0) ",
        "AABB 1 0",
        "1 1 2 2 1 0",
        "a,a,b,b,1,0",
        "AABB\t1\t0\r\n\r\n",
        "AABB=10",
        "AABB -> +",
        "AABB \N{EM DASH} +",
        "AABB=1B0W",
        "1 1 2 2 1A0B",
        "a a b b 0 white, 1 black",
        "AABB black: 1 white: 0",
        "amber amber blue blue +",
        "A A B B: B",
        "AABB=1-0",
        "AABB=1/0,",
        "AABB: 1 Exact, 0 Misplaced",
        "\uff21\uff21\uff22\uff22\uff1d\uff11\uff0c\uff10",
    ],
)
def test_rows_are_read_as_people_type_them(row):
    answer = json.loads(codebreaker(f"solve 4X6R '{row}' '' --json").out)
    expected = suggest(CLASSIC, [("AABB", (1, 0))])
    assert (answer["remaining"], answer["guess"], answer["proven"]) == (256, expected.guess, True)
    assert answer["facts"][0]["text"] == "Blue is not in position 1 or 2, and Amber not in 3 or 4."


def test_when_nothing_fits_it_names_the_suspects_and_fails():
    status, out, _ = codebreaker("solve 4x6r AABB=0,0 AAAA=1,0")
    assert status == 1
    assert "Row 2: AAAA=1,0 could be (0,0)\n" in out
    status, out, _ = codebreaker("solve 4x6r AABB=0,0 AAAA=1,0 --json")
    answer = json.loads(out)
    assert (status, answer["remaining"], answer["guess"]) == (1, 0, None)
    assert answer["suspects"] == [1, 2]
    assert answer["corrections"][1] == {"row": 2, "clues": [[0, 0]]}


def remaining(arguments, piped=b""):
    return json.loads(codebreaker(f"solve {arguments} --json", piped).out)["remaining"]


def test_each_row_is_said_back_as_it_was_read():
    out = codebreaker("solve 4x6r 'aabb -+' CCDD=0").out
    assert out.startswith("Row 1: AABB, 1 exact, 1 misplaced.\nRow 2: CCDD, 0 exact, 0 misplaced.")


@pytest.mark.parametrize(
    "row", ["AABB - ++", "AABB \N{EN DASH} + +", "AABB -- +", "A - A - B - B - +", "1122 - -"]
)
def test_a_dash_that_could_be_a_peg_or_a_separator_is_refused(row):
    status, out, err = codebreaker(f"solve 4x6r '{row}'")
    assert (status, out, "The dash could be a misplaced peg" in err) == (2, "", True)


@pytest.mark.parametrize(
    ("row", "codes"),
    [("AABB=++", 114), ("AABB - 2 0", 114), ("AABB=- ++", 32), ("AABB -++", 32), ("1234=RRW", 48)],
)
def test_marks_that_can_mean_only_one_thing_are_read(row, codes):
    assert remaining(f"4x6r '{row}'") == codes


@pytest.mark.parametrize(
    "piped",
    [b"AABB 1 1\n", b"\xef\xbb\xbf\r\naabb\t1\t1\r\n\r\n", b'"AABB","1,1"\r,,\r', b"1122;1;1;"],
)
def test_a_dash_reads_rows_from_standard_input(piped):
    assert remaining("4x6r -", piped) == 208
    assert remaining("4x6r CCCC=0,0 -", piped) == remaining("4x6r CCCC=0,0 AABB=1,1")


@pytest.mark.parametrize(
    ("arguments", "piped", "cause"),
    [
        ("-", b"AABB 1 1\nAAB 1 1", 'Row 2, "AAB 1 1"'),
        ("-", "AABB 1 1".encode("utf-16"), "Save it as UTF-8"),
        ("-", b"AABB 1 1\n" * 10**5, "the limit is 30 rows"),
        ("- -i", b"", "leave out -"),
    ],
    ids=range(4),
)
def test_bad_standard_input_is_refused_by_name(arguments, piped, cause):
    status, out, err = codebreaker(f"solve 4x6r {arguments}", piped)
    assert (status, out, cause in err) == (2, "", True)


def test_with_no_rows_it_says_so_and_does_not_wait_for_any():
    class Unasked(io.BytesIO):
        read = read1 = readline = None

    note = "No rows were given. Add them to the command, or add - to read them from standard input."
    assert note in codebreaker("solve 4x6r", Unasked()).out
    assert note in codebreaker("solve 4x6r --json", Unasked()).err
    assert "which - stands for, was empty" in codebreaker("solve 4x6r -", b"\n").out


def test_a_riddles_row_may_repeat_a_digit_though_its_code_does_not():
    out = codebreaker("solve 3x10u 614=0,0 825=0,1 407=0,1 898=1,1").out
    assert out.endswith("Next guess: 978\n")
