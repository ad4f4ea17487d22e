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
