"""A mark that the rows do not prove adds nothing to a hint."""

import random

import pytest

from codebreaker import Puzzle, Rules, score
from codebreaker.coach.hints import explain, survey
from codebreaker.coach.hints.explanation import next_explanation
from codebreaker.coach.puzzles.logic import LogicPuzzle
from codebreaker.coach.puzzles.making import make
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import Fact, out
from codebreaker.game.notes import Notes
from codebreaker.game.rows import Row
from codebreaker.game.variant import COLOR, SHAPES
from tests.coach.proofs import check_lines
from tests.deduce.brute import Brute, holds, random_positions
from tests.sweep import sweep

CLASSIC, UNIQUE = Rules.parse("4x6r"), Rules.parse("4x6u")


def every_hint(rules, rows, variant, notes):
    given, hints = [], []
    while not hints or hints[-1].given:
        hints += (step(rules, rows, variant, given, notes) for step in (survey, explain))
        given += hints[-1].given
    return hints


def test_a_color_that_is_wrongly_crossed_out_changes_no_hint_of_a_game():
    secret = Puzzle("color", CLASSIC, "42").secret
    rows = [Row(guess, score(secret, guess)) for guess in ("ABCD", "CDEF", "BEEA")]
    hints = every_hint(CLASSIC, rows, COLOR, Notes.read(CLASSIC, [], [], ["E"]))
    assert hints == every_hint(CLASSIC, rows, COLOR, Notes())


def test_a_wrong_tick_changes_no_hint_of_a_logic_puzzle():
    rows = LogicPuzzle.read(SHAPES, UNIQUE, "FCEA12-ECDF11-FDBA12").rows
    star = UNIQUE.letters[SHAPES.names.index("Star")]
    hints = every_hint(UNIQUE, rows, SHAPES, Notes.read(UNIQUE, [], [f"{star}1"], []))
    assert hints == every_hint(UNIQUE, rows, SHAPES, Notes())


def random_notes(rules, rng):
    cells = [f"{letter}{at + 1}" for letter in rules.letters for at in range(rules.positions)]
    marked, ticks = rng.sample(cells, rng.randint(2, 16)), rng.randint(0, 2)
    crossed = rng.sample(rules.letters, rng.randint(0, 2))
    return Notes.read(rules, marked[ticks:], marked[:ticks], crossed)


def proven_marks(brute, notes):
    """A row of crosses says that its color is out."""
    marks = [Fact(letter, "not_at", at) for letter, at in notes.no]
    marks += [Fact(letter, "at", at) for letter, at in notes.yes]
    crosses = [letter for letter, _ in notes.no]
    marks += [out(c) for c in crosses if crosses.count(c) == brute.rules.positions]
    return [mark for mark in (*marks, *map(out, notes.out)) if holds(brute.codes, mark).all()]


@pytest.mark.parametrize("rules", sweep("5x6r", "4x6r 4x6u"), ids=str)
def test_under_random_notes_every_premise_was_given_or_is_a_proven_mark(rules):
    rng = random.Random(str(rules))
    puzzles = [Brute(rules, make(COLOR, rules, level, "notes").rows) for level in (1, 2, 3, 4)]
    for brute in (*random_positions(rules, "notes", effort=3), *puzzles * 3):
        evidence, notes, given = Evidence(rules, brute.rows), random_notes(rules, rng), []
        marks = proven_marks(brute, notes)
        while found := next_explanation(evidence, COLOR, [fact.id for fact in given], notes):
            check_lines(brute, COLOR, found.lines, [*given, *marks])
            # A mark is told again only if crossing out its color has covered it.
            assert all(fact.letter in notes.out for fact in found.facts if fact in marks)
            given += found.facts
