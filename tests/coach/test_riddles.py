"""Rows that are given may repeat a peg, even where the secret may not."""

import itertools

import pytest

from codebreaker import Game, InputError, Puzzle, Rules
from codebreaker.coach import suggest
from codebreaker.coach.assessment import assess
from codebreaker.coach.hints import explain
from codebreaker.coach.hints.telling import MAX_LENGTH, Line
from codebreaker.coach.puzzles.logic import LogicPuzzle
from codebreaker.coach.puzzles.solution import reasoning
from codebreaker.game.rows import read_rows
from codebreaker.game.variant import COLOR, DIGITS
from tests.coach.proofs import check_lines
from tests.coach.reader import Reader
from tests.coach.test_explanations import every_explanation
from tests.deduce.brute import (
    RIDDLE_SIZES,
    Brute,
    all_codes,
    board,
    every_fact,
    holds,
    part_sizes,
    riddles,
    spelled,
)
from tests.sweep import sweep

LOCK, UNIQUE = Rules.parse("3x10u"), Rules.parse("4x6u")


def test_a_lock_riddle_may_repeat_a_digit_in_a_row():
    rows = [("614", (0, 0)), ("825", (0, 1)), ("407", (0, 1)), ("898", (1, 1))]
    found = suggest(LOCK, rows)
    assert (LOCK.in_digits(found.guess), found.remaining) == ("978", 1)
    assert LogicPuzzle.read(DIGITS, LOCK, "61400-82501-40701-89811").secret == found.guess


def test_play_still_refuses_a_repeat():
    with pytest.raises(InputError, match="is used twice, and repeats are off"):
        Game(Puzzle("digits", LOCK, "1")).guess("898")


@pytest.mark.parametrize("name", ["3x3u", "3x4u", "4x4u", "4x5u"])
def test_a_row_is_taken_exactly_when_some_secret_gives_its_clue(name):
    rules = Rules.parse(name)
    for guess in map("".join, itertools.combinations_with_replacement("ABC", rules.positions)):
        sizes = part_sizes(all_codes(rules), guess)
        for clue in itertools.product(range(rules.positions + 1), repeat=2):
            if clue in sizes:
                assert assess(rules, read_rows(rules, [(guess, clue)])).remaining == sizes[clue]
            else:
                with pytest.raises(InputError, match="No secret can give"):
                    suggest(rules, [(guess, clue)])


@pytest.mark.parametrize("rules", sweep(RIDDLE_SIZES, "3x10u 4x4u 4x6u"), ids=str)
def test_the_count_and_the_findings_equal_brute_force(rules):
    for brute in riddles(rules, "findings", 10):
        position = assess(rules, read_rows(rules, brute.rows))
        assert position.remaining == len(brute.codes)
        assert list(position.codes) == (spelled(brute.codes) if position.remaining <= 12 else [])
        for finding in position.facts:
            codes = brute.fitting(finding.rows)
            proven = [fact for fact in every_fact(rules) if holds(codes, fact).all()]
            Reader(rules, COLOR, brute.rows, Line(finding.text, premises=proven)).check()


@pytest.mark.parametrize("rules", sweep(RIDDLE_SIZES, "3x10u 4x4u 4x6u"), ids=str)
def test_every_hint_and_worked_answer_is_true(rules):
    for brute in riddles(rules, "reasons", 25):
        for found, told in every_explanation(rules, brute.rows):
            check_lines(brute, COLOR, found.lines, told)
            assert all(len(line.text) <= MAX_LENGTH for line in found.lines)
        check_lines(brute, COLOR, reasoning(rules, brute.rows, COLOR)[:-1])


def test_a_peg_that_keeps_its_own_repeats_out_is_no_reason_for_itself():
    rows = board("CCBCCB 1 1", "BEBBDC 2 2", "AFEBDF 3 2")
    brute = Brute(Rules.parse("6x6u"), rows)
    for found, told in every_explanation(brute.rules, rows):
        check_lines(brute, COLOR, found.lines, told)


def test_a_reason_says_why_a_second_peg_cannot_score():
    assert explain(UNIQUE, board("AABB 1 1"), COLOR).text == (
        "Repeats are off. That leaves only 2 pegs in row 1 that could score. "
        "Both did. So Amber and Blue are in the code."
    )


def test_a_row_with_a_repeat_can_be_the_suspect():
    suspects = dict(assess(UNIQUE, board("AAAA 0 0", "ABCD 0 4")).suspects)
    assert suspects[1] == ((1, 0),)
