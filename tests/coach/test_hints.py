import pickle
import random
import re
import subprocess
import sys

import pytest

from codebreaker import InputError, Rules, score
from codebreaker.coach.hints import Hint, check_draft, explain, recommend, survey
from codebreaker.coach.hints.notes import compare_notes
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.notes import Notes
from codebreaker.game.rules import CLASSIC_RULES
from codebreaker.game.variant import COLOR, SHAPES
from codebreaker.solver.compiled import CompiledSolver
from tests.deduce.brute import (
    all_codes,
    board,
    every_fact,
    holds,
    part_sizes,
    random_code,
    random_positions,
    spelled,
)

CLASSIC, UNIQUE = Rules.parse("4x6r"), Rules.parse("4x6u")
EVERY_A = ["A1", "A2", "A3", "A4"]


def every_hint(rules, rows, variant=COLOR):
    """What pressing for facts gives until there are none left, with the ids given before each."""
    given = []
    while (hint := explain(rules, rows, variant, given, Notes())).given:
        yield hint, list(given)
        given += hint.given


@pytest.mark.parametrize("rules", [CLASSIC, UNIQUE], ids=str)
def test_hints_run_out_only_when_they_have_settled_every_cell_that_can_be(rules):
    facts = {fact.id: fact for fact in every_fact(rules)}
    for brute in random_positions(rules, "all", effort=2):
        believed = all_codes(rules)
        for hint, _ in every_hint(rules, brute.rows):
            for told in hint.given:
                believed = believed[holds(believed, facts[told])]
        for fact in facts.values():
            if fact.kind != "at_most" and holds(brute.codes, fact).all():
                assert holds(believed, fact).all()


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        (["CDEF 1 1", "AABB 0 0"], "Row 2 scored nothing, so Amber and Blue are out."),
        (["AAAA 2 0"], "Row 1 is all Amber and scored 2 exact. So Amber appears exactly twice."),
        (
            ["AABB 0 1"],
            "Row 1 scored nothing exact, so Amber is not in position 1 or 2, "
            "and Blue not in 3 or 4.",
        ),
        (
            ["ABCD 1 1", "ABCE 1 2"],
            "Trading Daffodil for Emerald took the total from 2 in row 1 to 3 in row 2. "
            "So Emerald is in the code. Daffodil is out.",
        ),
        (["AABB 1 1"], "Nothing is proven yet: any peg could still be in any position."),
        ([], "Nothing is proven yet: any peg could still be in any position."),
    ],
)
def test_the_easiest_fact_comes_first_with_its_reason(rows, text):
    assert explain(CLASSIC, board(*rows), COLOR, (), Notes()).text == text


def test_a_hint_builds_on_the_notes_and_does_not_repeat_them():
    notes = Notes.read(CLASSIC, [], [], ["A", "B"])
    hint = explain(CLASSIC, board("AABB 0 0", "ABCD 1 1"), COLOR, (), notes)
    assert hint.text == (
        "Since Amber and Blue are out, only 2 pegs in row 2 could score. "
        "Both did. So Chili and Daffodil are in the code."
    )
    assert (hint.rows, hint.given) == ((1, 2), ("C+1", "D+1"))
    assert hint.fact == "Chili and Daffodil are in the code."


def test_a_hint_tells_only_the_part_that_is_not_in_the_notes():
    notes = Notes.read(CLASSIC, [], [], ["A"])
    hint = explain(CLASSIC, board("AABB 0 0"), COLOR, (), notes)
    assert hint.text == "Row 1 scored nothing, so Blue is out."


def test_a_hunch_in_the_notes_is_never_used_as_a_reason():
    notes = Notes.read(CLASSIC, [], [], ["A", "B"])
    assert explain(CLASSIC, board("ABCD 1 1"), COLOR, ["A-0", "nonsense"], notes).given == ()


@pytest.mark.parametrize(
    ("rows", "given", "notes", "wrong"),
    [
        (["AABB 0 0"], "A-0", ([], ["A2", "C1"], []), ([], ["A2"], [])),
        (["AABB 0 0"], "A-0", ([], ["A2"], ["A"]), ([], [], [])),
        (["ABCD 0 4"], "A+1", ([], [], ["A", "F"]), ([], [], ["A"])),
        (["ABCD 0 4"], "A+1", ([*EVERY_A, "B1"], [], []), (EVERY_A, [], [])),
        (["AABB 1 0"], "A-1", ([], ["A1", "A2", "C3"], []), ([], ["A1", "A2"], [])),
        (["ABCD 4 0"], "A@1", (["A1"], ["B1"], []), (["A1"], ["B1"], [])),
        (["AABB 0 0"], "C-0", ([], ["C1"], []), ([], [], [])),
    ],
)
def test_a_note_that_goes_against_a_given_fact_is_found_and_mended(rows, given, notes, wrong):
    evidence = Evidence(CLASSIC, board(*rows))
    found = compare_notes(evidence, [given], Notes.read(CLASSIC, *notes))
    assert found.wrong == Notes.read(CLASSIC, *wrong)
    assert compare_notes(evidence, [given], found.mended).wrong == Notes()


def test_a_wrong_mark_is_flagged_from_the_fact_that_disproves_it_to_the_end():
    rng, facts = random.Random(2), {fact.id: fact for fact in every_fact(CLASSIC)}
    for brute in random_positions(CLASSIC, "flags", effort=5):
        letter, place = rng.choice(CLASSIC.letters), rng.randint(1, 4)
        notes = Notes.read(CLASSIC, [], [f"{letter}{place}"], [])
        believed, given, hint = all_codes(CLASSIC), [], None
        while hint is None or hint.given:
            hint = explain(CLASSIC, brute.rows, COLOR, given, notes)
            given += hint.given
            for told in hint.given:
                believed = believed[holds(believed, facts[told])]
            is_wrong = ord(letter) not in believed[:, place - 1]
            wrong = compare_notes(Evidence(CLASSIC, brute.rows), given, notes).wrong
            assert wrong == (notes if is_wrong else Notes())
            assert "notes" not in hint.text


def test_facts_become_marks_and_leave_the_players_own_alone():
    evidence = Evidence(CLASSIC, board("AABB 0 0", "ABCD 2 0"))
    found = compare_notes(evidence, ["A-0", "C@3"], Notes.read(CLASSIC, ["F1"], [], []))
    assert found.mended == Notes.read(CLASSIC, ["F1", "B3", "D3", "E3", "F3"], ["C3"], ["A"])
    assert found.present == "C"


def test_when_every_fact_is_given_the_hint_says_so():
    hint = explain(CLASSIC, board("AABB 0 0"), COLOR, ["A-0", "B-0"], Notes())
    assert hint == Hint("You already have all that is proven about each peg so far.")
    notes = Notes.read(CLASSIC, [], ["A1", "A2", "B3", "B4"], [])
    assert "every position" in explain(CLASSIC, board("BBAA 0 4"), COLOR, (), notes).text


def test_the_first_step_counts_the_codes_and_points_to_the_rows_of_the_second():
    for brute in random_positions(CLASSIC, "survey"):
        for hint, given in every_hint(CLASSIC, brute.rows):
            first = survey(CLASSIC, brute.rows, COLOR, given)
            assert first.rows == hint.rows
            assert [int(n) for n in re.findall(r"\d+", first.text)] == [
                len(brute.codes),
                *hint.rows,
            ]


def test_with_nothing_proven_the_first_step_points_to_the_most_telling_row():
    assert survey(CLASSIC, (), COLOR).text.startswith("All 1,296 codes are possible.")
    assert survey(CLASSIC, board("AABB 1 1"), COLOR).text.startswith("208 codes still fit.")
    assert survey(CLASSIC, board("ABCD 1 1", "CCEF 1 1"), COLOR).rows == (2,)


@pytest.mark.parametrize("name", ["4x6r", "4x6u", "5x7u", "5x8r"])
def test_the_third_step_says_truly_what_its_guess_achieves(name):
    rules = Rules.parse(name)
    for brute in random_positions(rules, "recommend"):
        hint = recommend(CompiledSolver(), rules, brute.rows, COLOR, last_guess=False)
        assert COLOR.spell(hint.guess) in hint.text
        assert ("cannot win" in hint.text) == (hint.guess not in spelled(brute.codes))
        left = re.search(r"(?:most|only) ([\d,]*) ?code", hint.text)[1].replace(",", "")
        assert int(left or 1) == max(part_sizes(brute.codes, hint.guess).values())


@pytest.mark.parametrize("rules", CLASSIC_RULES, ids=str)
def test_the_last_guess_is_a_code_that_could_win(rules):
    brute = next(random_positions(rules, "last"))
    hint = recommend(CompiledSolver(), rules, brute.rows, COLOR, last_guess=True)
    assert all(score(hint.guess, guess) == clue for guess, clue in brute.rows)


@pytest.mark.parametrize("name", ["4x6r", "4x6u", "5x6r", "6x7u"])
def test_a_draft_is_checked_against_every_row(name):
    rules, rng = Rules.parse(name), random.Random(name)
    for brute in random_positions(rules, "draft", effort=2):
        fitting = spelled(brute.codes)
        for draft in (random_code(rules, rng), rng.choice(fitting)):
            hint = check_draft(rules, brute.rows, COLOR, draft)
            assert ("cannot" in hint.text) == bool(hint.rows) == (draft not in fitting)
            if said := re.search(r"Row (\d) would have scored (\d) (\w+), not (\d)", hint.text):
                guess, clue = brute.rows[int(said[1]) - 1]
                assert getattr(score(draft, guess), said[3]) == int(said[2]) != int(said[4])
                assert getattr(clue, said[3]) == int(said[4])
            hint = check_draft(rules, brute.rows, COLOR, f"{draft[:-2]}__")
            judged = spelled(brute.fitting(hint.rows)) if hint.rows else fitting
            assert ("cannot" in hint.text) != any(code[:-2] == draft[:-2] for code in judged)


def test_a_draft_check_names_the_cause():
    rows = board("AABB 1 0", "CDEF 0 2")
    assert check_draft(CLASSIC, rows, COLOR, "a d c c") == Hint(
        "This cannot be the code. Row 2 would have scored 1 exact, not 0.", (2,)
    )
    assert "already tried in row 2" in check_draft(CLASSIC, rows, COLOR, "CDEF").text
    assert "repeats are off" in check_draft(UNIQUE, (), SHAPES, "AA__").text
    for draft, cause in [("____", "empty"), ("AZ__", "not a color"), ("A_", "has 2")]:
        with pytest.raises(InputError, match=cause):
            check_draft(CLASSIC, rows, COLOR, draft)


def test_hints_refuse_rows_that_no_code_fits():
    with pytest.raises(InputError, match="Check row 1 or 2"):
        survey(CLASSIC, board("AABB 0 0", "ABCD 3 0"), COLOR)


def test_a_hint_can_cross_to_another_process():
    hint = explain(CLASSIC, board("AABB 0 0"), COLOR, (), Notes())
    assert pickle.loads(pickle.dumps(hint)) == hint


def test_the_first_two_hints_and_the_command_line_do_not_load_the_solver():
    script = """
import sys
import codebreaker.cli.main
import codebreaker.coach
from codebreaker import Rules
from codebreaker.coach import assessment, hints
from codebreaker.game.rows import read_rows
from codebreaker.game.variant import COLOR

rules = Rules.parse("4x6r")
rows = read_rows(rules, [("AABB", (0, 1))])
for step in (hints.survey, hints.explain, assessment.assess):
    step(rules, rows, COLOR)
hints.check_draft(rules, rows, COLOR, "ABCD")
print(sorted({"numpy", "numba"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
