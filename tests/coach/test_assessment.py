import pytest

from codebreaker import Rules
from codebreaker.coach.assessment import Finding, assess
from codebreaker.coach.hints.telling import Line
from codebreaker.game.rules import CLASSIC_RULES
from codebreaker.game.variant import COLOR, SHAPES
from tests.coach.reader import Reader
from tests.deduce.brute import board, every_fact, holds, random_positions, spelled
from tests.sweep import sweep

CLASSIC = Rules.parse("4x6r")


@pytest.mark.parametrize("rules", sweep(CLASSIC_RULES), ids=str)
def test_every_finding_is_proven_by_its_rows(rules):
    for brute in random_positions(rules, "position"):
        position = assess(rules, brute.rows, COLOR)
        assert position.remaining == len(brute.codes)
        assert f"{position.remaining:,} code" in position.summary
        assert list(position.codes) == (spelled(brute.codes) if position.remaining <= 12 else [])
        assert position.suspects == position.conflict == ()
        for finding in position.facts:
            codes = brute.fitting(finding.rows)
            proven = [fact for fact in every_fact(rules) if holds(codes, fact).all()]
            Reader(rules, COLOR, brute.rows, Line(finding.text, premises=proven)).check()


def test_the_list_does_not_repeat_itself():
    assert assess(CLASSIC, board("AABB 0 0", "ABCD 2 0"), COLOR).facts == (
        Finding("Chili is in position 3 and Daffodil in 4.", (1, 2)),
        Finding("Amber and Blue are out.", (1,)),
    )


def test_what_the_rules_alone_prove_is_not_listed():
    assert assess(Rules.parse("6x6u"), (), COLOR).facts == ()


def test_shapes_are_named_as_shapes():
    facts = assess(Rules.parse("4x6u"), board("ABCD 1 1"), SHAPES).facts
    assert facts == (Finding("Moon and Star are in the code.", (1,)),)


def test_a_winning_row_ends_the_game():
    position = assess(CLASSIC, board("AABB 0 0", "CDEF 4 0"), COLOR)
    assert (position.solved, position.summary, position.codes) == (True, "Solved in 2.", ("CDEF",))


def test_one_wrong_clue_gives_suspects():
    position = assess(CLASSIC, board("AABB 0 0", "CCDD 1 0", "AAAA 1 0", "BBBB 0 0"), COLOR)
    assert [suspect.row for suspect in position.suspects] == [1, 3]
    assert "Check row 1 or 3" in position.summary


def test_a_clue_that_its_guess_cannot_get_is_named():
    position = assess(CLASSIC, board("CDEF 1 0", "AAAA 0 2"), COLOR)
    assert position.conflict == (2,)
    assert "No secret can give row 2 its clue" in position.summary


def test_two_wrong_clues_are_no_dead_end():
    rows = list(board("AAAA 1 0", "AAAA 2 0", "BBBB 1 0", "BBBB 0 0"))
    position = assess(CLASSIC, rows, COLOR)
    assert position.suspects == ()
    assert "More than one row is wrong" in position.summary
    del rows[position.conflict[0] - 1]
    assert assess(CLASSIC, rows, COLOR).suspects
