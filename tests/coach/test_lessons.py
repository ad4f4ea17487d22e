"""Every exercise by brute force: each accepted answer is right, and each right one is accepted."""

import itertools
import re
from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from codebreaker.coach.lessons.course import LESSONS
from codebreaker.coach.lessons.exercise import Answer
from codebreaker.coach.reviews.mistakes import Mistake
from codebreaker.solver.plain import PlainSolver
from tests.solver.naive import score

SEEDS = ["1", "2", "3"]


def exercises(kind, seeds=SEEDS):
    return [
        pytest.param(lesson, step, seed, id=f"{key}-{step}-{seed}")
        for key, lesson in LESSONS.items()
        for step, recipe in enumerate(lesson.steps.values())
        for seed in seeds
        if type(recipe).__name__ in kind
    ]


def each(*kinds):
    more = [
        pytest.param(*it.values, id=it.id, marks=pytest.mark.thorough)
        for it in exercises(kinds, "abcdefghij")
    ]
    return pytest.mark.parametrize(("lesson", "step", "seed"), exercises(kinds) + more)


def fitting(rules, rows):
    return [c for c in rules.codes() if all(score(c, guess) == clue for guess, clue in rows)]


def accepted(exercise):
    return {it for it in exercise.options if exercise.mark(Answer([it])).verdict == "right"}


def assert_pins_add_up(scoring, guess):
    pins = Counter(scoring.pins)
    assert (pins["exact"], pins["misplaced"]) == score(scoring.code, guess)
    assert [pin == "exact" for pin in scoring.pins] == [*map(str.__eq__, scoring.code, guess)]


@each("GiveClue")
def test_only_the_true_clue_is_accepted_and_a_wrong_count_is_shown_on_the_pegs(lesson, step, seed):
    exercise = lesson.exercise(seed, step)
    exact, misplaced = score(exercise.code, exercise.guess)
    assert accepted(exercise) == {f"{exact}{misplaced}"}
    for option in exercise.options:
        reply = exercise.mark(Answer([option]))
        assert reply.scoring.pins.count("exact") == exact
        assert len(reply.text) > len("Not quite. ")
        if int(option[0]) == exact:
            assert_pins_add_up(reply.scoring, exercise.guess)


@each("PickCode")
def test_only_the_code_that_fits_is_accepted_and_another_is_shown_its_row(lesson, step, seed):
    exercise = lesson.exercise(seed, step)
    (right,) = set(exercise.options) & set(fitting(exercise.rules, exercise.rows))
    assert accepted(exercise) == {right}
    for code in set(exercise.options) - {right}:
        reply = exercise.mark(Answer([code]))
        broken = [n for n, row in enumerate(exercise.rows, 1) if score(code, row.guess) != row.clue]
        assert [*reply.rows] == broken == [reply.scoring.row]
        assert_pins_add_up(reply.scoring, exercise.rows[broken[0] - 1].guess)


@each("FindCode")
def test_a_guess_is_taken_just_if_it_fits_and_only_the_code_ends_the_game(lesson, step, seed):
    exercise = lesson.exercise(seed, step)
    rows, guesses = list(exercise.rows), []
    while True:
        codes = fitting(exercise.rules, rows)
        replies = {code: exercise.mark(Answer([*guesses, code])) for code in exercise.rules.codes()}
        assert [code for code in replies if replies[code].verdict != "wrong"] == codes
        (secret,) = [code for code in replies if replies[code].verdict == "right"]
        assert all(replies[code].row.clue == score(secret, code) for code in codes)
        if codes == [secret]:
            break
        guesses.append(next(code for code in codes if code != secret))
        rows.append(replies[guesses[-1]].row)


@each("PickOpening", "PickGuess")
def test_the_one_accepted_guess_leaves_fewest_at_worst_and_the_solver_agrees(lesson, step, seed):
    exercise = lesson.exercise(seed, step)
    codes = fitting(exercise.rules, exercise.rows)
    parts = {it: Counter(score(code, it) for code in codes) for it in exercise.options}
    risks = {it: (max(parts[it].values()), it not in codes) for it in parts}
    (right,) = [it for it in risks if risks[it] == min(risks.values())]
    assert accepted(exercise) == {right}
    assert [*exercise.codes] == (codes if exercise.rows else [])
    costs = {it: PlainSolver().appraise(exercise.rules, exercise.rows, it).cost for it in parts}
    assert all(costs[right] < costs[other] for other in costs.keys() - {right})
    for guess in exercise.options:
        shown = exercise.mark(Answer([guess])).parts
        assert all(parts[guess][part.clue] == part.size for part in shown)
        assert shown[0].size == risks[guess][0]


def holds(code, mark, cell):
    if mark == "out":
        return cell not in code
    return (code[cell[1] - 1] == cell[0]) == (mark == "yes")


def answers_the_question(exercise, mark, cell):
    """From the question's words alone. Crossing out, or placing another, also says "not there"."""
    notes, question = exercise.notes, exercise.question
    places = range(1, exercise.rules.positions + 1)
    if "Cross out" in question and mark == "no":  # No in its last free cell is as good.
        return all((cell[0], n) in notes.no | {cell} for n in places)
    if "Cross out" in question:
        return mark == "out" and cell not in notes.out
    if "✓" in question:
        return mark == "yes" and f"position {cell[1]}." in question
    letter = re.search(r"where (\w)", question)[1]
    free = {n for n in places if (letter, n) not in notes.no | notes.yes}
    if mark == "out":
        return cell == letter
    if mark == "no":
        return cell[0] == letter and cell[1] in free
    if cell[0] != letter:
        return cell[1] in free
    return not exercise.rules.repeats and bool(free - {cell[1]})


@each("MarkNotes")
def test_a_mark_is_accepted_just_if_it_is_proven_and_is_what_was_asked(lesson, step, seed):
    exercise = lesson.exercise(seed, step)
    rules, notes = exercise.rules, exercise.notes
    codes = fitting(rules, exercise.rows)
    cells = [*itertools.product(rules.letters, range(1, rules.positions + 1))]
    marks = [("out", letter) for letter in rules.letters]
    marks += [(mark, cell) for mark in ("no", "yes") for cell in cells if cell[0] not in notes.out]
    verdicts = Counter()
    for mark, cell in marks:
        is_proven = all(holds(code, mark, cell) for code in codes)
        assert is_proven or cell not in getattr(notes, mark)
        reply = exercise.mark(Answer(notes=replace(notes, **{mark: getattr(notes, mark) | {cell}})))
        is_new = cell not in getattr(notes, mark)
        is_right = is_proven and is_new and answers_the_question(exercise, mark, cell)
        assert (reply.verdict == "right") == is_right, (mark, cell)
        is_half_ticked = mark == "no" and "Press that cell again" in reply.text
        assert (
            is_proven
            or is_half_ticked
            or (reply.code in codes and not holds(reply.code, mark, cell))
        )
        verdicts[reply.verdict] += 1
    assert verdicts.keys() == {"right", "wrong"}


@pytest.mark.parametrize("key", LESSONS)
def test_a_lesson_has_a_few_exercises_each_within_two_sentences_and_new_for_a_new_seed(key):
    lesson = LESSONS[key]
    assert 4 <= len(lesson.steps) <= 6
    first, again, other = ([lesson.exercise(s, n) for n in range(len(lesson.steps))] for s in "112")
    assert first == again != other
    for lead, exercise in zip(lesson.steps, first, strict=True):
        assert len(re.findall("[.?!]", lead + exercise.question)) == 2


def test_every_kind_of_mistake_has_one_lesson():
    assert sorted(it.cures for it in LESSONS.values() if it.cures) == sorted(get_args(Mistake))
