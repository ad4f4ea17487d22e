import itertools

import pytest

from codebreaker import InputError, Rules
from codebreaker.coach import suggest
from codebreaker.game.notation import parse_clue

SPELLINGS = [
    *("{e} {m}", "{e}{m}", "({e}, {m})", "[{e},{m}]", "{e}-{m}", "{e}/{m}."),
    *("{e}B{m}W", "{m}w{e}b", "B{e}W{m}", "{e} b, {m} w", "{e}B-{m}W", "{e}R{m}W", "B={e} W={m}"),
    *("{e}A{m}B", "{e} a {m} b", "{m}B{e}A", "A{e}B{m}", "{e}\uff21{m}\uff22"),
    *("{e}B{m}C", "{e} bulls and {m} cows", "+{e} -{m}", "{e}+{m}-", "+{e}\u2212{m}"),
    *("{e} black {m} white", "{m} Whites, {e} BLACKS", "{e}black{m}white", "{e} red, {m} white"),
    *(
        "black: {e}; white: {m}",
        " {e}  black pegs\tand {m} white pegs. ",
        "{m} misplaced {e} exact",
    ),
]


@pytest.mark.parametrize("spelling", SPELLINGS, ids=ascii)
def test_each_spelling_puts_each_count_in_its_place(spelling):
    for exact, misplaced in itertools.product(range(7), repeat=2):
        assert parse_clue(spelling.format(e=exact, m=misplaced)) == (exact, misplaced)


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        *(
            (text, (1, 2))
            for text in ("+--", "- + -", "+\u2013\u2013", "bww", "RWW", "W,B,W", "●○○·")
        ),
        *((text, (2, 0)) for text in ("++", "BB", "2A", "2 black", "two exact", "2 bulls")),
        *((text, (0, 1)) for text in ("-", "w", "1W", "no black, one white")),
        *((text, (0, 0)) for text in ("0", "None", "nothing", "0B", "····")),
    ],
    ids=ascii,
)
def test_marks_words_and_a_count_left_out_are_read(text, clue):
    assert parse_clue(text) == clue


@pytest.mark.parametrize(
    "text",
    [
        *("", "()", "2", "-1", "1,-1", "1 -1", "1,1,1", "1122", "AABB", "B222", "10B1W", "1B2"),
        *("1A2A", "2R1B", "1 black 2 red", "1 black 2 green", "black white", "+w", "+" * 201),
        "+\N{EM DASH}",
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_other_text_is_no_clue(text):
    assert parse_clue(text) is None


def test_a_lone_b_is_refused_with_both_readings():
    with pytest.raises(InputError, match="Write 2B0W or 0A2B"):
        parse_clue("2b")


def test_the_api_takes_a_written_clue_and_checks_it():
    rules = Rules.parse("4x6r")
    assert suggest(rules, [("AABB", "2 white 1 black")]) == suggest(rules, [("AABB", (1, 2))])
    with pytest.raises(InputError, match="Row 1: No secret can give 3 exact, 1 misplaced"):
        suggest(rules, [("AABB", "+++-")])
