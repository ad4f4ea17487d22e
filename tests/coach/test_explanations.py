import random
from functools import cache

import pytest

from codebreaker import Puzzle, Rules, score
from codebreaker.coach.hints import explain
from codebreaker.coach.hints.explanation import next_explanation
from codebreaker.coach.hints.telling import MAX_LENGTH
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.reasoning import arguments
from codebreaker.game.notes import Notes
from codebreaker.game.rows import Row
from codebreaker.game.rules import CLASSIC_RULES
from codebreaker.game.variant import COLOR, SHAPES
from tests.coach.proofs import check_lines
from tests.deduce.brute import (
    OTHER_SIZES,
    Brute,
    board,
    every_fact,
    holds,
    random_positions,
    sensible_rows,
)
from tests.sweep import sweep

CLASSIC, UNIQUE = Rules.parse("4x6r"), Rules.parse("4x6u")


def every_explanation(rules, rows, variant=COLOR):
    """Each explanation until none is left, with the facts told before it."""
    evidence, told = Evidence(rules, rows), []
    while found := next_explanation(evidence, variant, [fact.id for fact in told], Notes()):
        assert found.facts
        assert set(found.facts).isdisjoint(told), "facts must run out"
        yield found, list(told)
        told += found.facts


@cache
def after_three_sensible_guesses(rules, games):
    rng = random.Random(str(rules))
    return [sensible_rows(rules, rng, 3) for _ in range(games)]


def played(variant, rules, seed, guesses):
    secret = Puzzle(variant.key, rules, seed).secret
    return [Row(guess, score(secret, guess)) for guess in guesses.split()]


@pytest.mark.parametrize("rules", sweep([*CLASSIC_RULES, *OTHER_SIZES]), ids=str)
def test_every_step_of_every_explanation_is_short_and_follows_from_what_was_told(rules):
    variant, is_default = SHAPES if rules == UNIQUE else COLOR, rules in (CLASSIC, UNIQUE)
    sensible = after_three_sensible_guesses(rules, 8 if is_default else 1)
    others = random_positions(rules, "hints", effort=2 if is_default else 1)
    for brute in (*others, *(Brute(rules, rows) for rows in sensible)):
        for found, told in every_explanation(rules, brute.rows, variant):
            check_lines(brute, variant, found.lines, told)
            assert all(len(line.text) <= MAX_LENGTH for line in found.lines)
            assert all(holds(brute.fitting(found.rows), fact).all() for fact in found.facts)


@pytest.mark.parametrize("rules", sweep(CLASSIC_RULES, "4x6r 4x6u 5x7u"), ids=str)
def test_few_facts_come_bare_and_none_is_withheld(rules):
    are_bare = []
    for rows in after_three_sensible_guesses(rules, 20)[: 20 if rules.size < 50_000 else 8]:
        brute, believed = Brute(rules, rows), Brute(rules, []).codes
        for found, _ in every_explanation(rules, rows):
            are_bare.append(" prove" in found.lines[0].text)
            for fact in found.facts:
                believed = believed[holds(believed, fact)]
        for fact in every_fact(rules):
            if (fact.kind != "at_most" or not fact.number) and holds(brute.codes, fact).all():
                assert holds(believed, fact).all()
    assert sum(are_bare) / len(are_bare) <= (0.05 if rules in (CLASSIC, UNIQUE) else 0.15)


def test_a_player_who_is_stuck_is_shown_a_contradiction():
    hint = explain(UNIQUE, played(SHAPES, UNIQUE, "108", "CBFD CEDF DEFB"), SHAPES)
    assert hint.fact == "Circle is out."
    assert hint.steps[0].text == "Suppose that Circle is in the code."
    assert hint.steps[-2].text.endswith("row 1 could score at most 2 in total. It scored 3.")
    assert [step.rows for step in hint.steps] == [(), (2,), (3,), (1,), ()]
    assert [step.supposing for step in hint.steps] == [
        None,
        *["What if Circle is in the code?"] * 3,
        None,
    ]
    assert hint.text == " ".join(step.text for step in hint.steps)


def test_a_code_of_one_color_is_told_once():
    rows = played(COLOR, CLASSIC, "1119", "BFFD AEFE BCCC")
    *_, (last, _) = every_explanation(CLASSIC, rows)
    assert last.lines[0].text.endswith("So Daffodil is in position 4.")


def test_some_facts_come_by_cases_and_some_by_a_supposition_within_one():
    said = ""
    for rows in (
        board("FEEF 1 0", "BACF 1 2", "CCAF 1 2"),
        *after_three_sensible_guesses(CLASSIC, 60),
    ):
        for found, told in every_explanation(CLASSIC, rows):
            if (text := " ".join(line.text for line in found.lines)).count("uppose") > 1:
                check_lines(Brute(CLASSIC, rows), COLOR, found.lines, told)
                said += text
    assert "There are two cases" in said
    assert "Keep that, and go further" in said


def test_a_fact_whose_reason_is_too_long_is_still_told(monkeypatch):
    monkeypatch.setattr(arguments, "MAX_LENGTH", 2)
    hint = explain(UNIQUE, played(SHAPES, UNIQUE, "108", "CBFD CEDF DEFB"), SHAPES)
    assert "together prove that" in hint.text
