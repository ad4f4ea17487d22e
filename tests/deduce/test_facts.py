import random

import pytest

from codebreaker import Rules
from codebreaker.deduce import proof
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import Fact, out, proven_facts
from codebreaker.deduce.knowledge import Knowledge, essential_facts, noted_facts
from codebreaker.game.notes import Notes
from codebreaker.game.rules import CLASSIC_RULES
from tests.deduce.brute import (
    Brute,
    all_codes,
    board,
    every_fact,
    holds,
    random_positions,
    random_rows,
)
from tests.sweep import sweep

SMALL = Rules.parse("4x6r")


@pytest.mark.parametrize("rules", sweep(CLASSIC_RULES), ids=str)
def test_the_proven_facts_are_those_true_of_every_code_that_fits(rules):
    for brute in random_positions(rules, "facts"):
        expected = {fact for fact in every_fact(rules) if holds(brute.codes, fact).all()}
        assert proven_facts(Evidence(rules, brute.rows)) == expected


@pytest.mark.parametrize("rules", sweep(CLASSIC_RULES), ids=str)
def test_the_essential_facts_leave_out_only_what_goes_without_saying(rules):
    for brute in random_positions(rules, "essential"):
        proven = proven_facts(Evidence(rules, brute.rows))
        known = Knowledge(rules, frozenset().union(*essential_facts(rules, proven)))
        assert known.facts <= proven
        for fact in proven - known.facts:
            assert fact.kind == "at_most"
            assert Fact(fact.letter, "at_least", fact.number) not in proven
            assert fact.number > 0


@pytest.mark.parametrize("rules", sweep(CLASSIC_RULES), ids=str)
def test_no_fewer_rows_prove_a_fact(rules):
    rng = random.Random(2)
    for brute in random_positions(rules, "proof"):
        evidence = Evidence(rules, brute.rows)
        proven = sorted(proven_facts(evidence))
        for fact in rng.sample(proven, min(5, len(proven))):
            rows = proof.prove(evidence, [fact])
            assert holds(brute.fitting(rows), fact).all()
            assert not rows or not any(holds(c, fact).all() for c in brute.choices(len(rows) - 1))


@pytest.mark.parametrize("seed", range(4))
def test_proofs_are_smallest_on_a_full_board_too(seed):
    brute = Brute(SMALL, random_rows(SMALL, random.Random(seed), 12)[1])
    evidence = Evidence(SMALL, brute.rows)
    for statement in essential_facts(SMALL, proven_facts(evidence)):
        for fact in statement:
            size = len(proof.prove(evidence, [fact]))
            assert not any(holds(codes, fact).all() for codes in brute.choices(size - 1))


def test_out_of_steps_a_proof_still_has_no_spare_row(monkeypatch):
    monkeypatch.setattr(proof, "MAX_STEPS", 0)
    secret, rows = random_rows(SMALL, random.Random(5), 30)
    brute, fact = Brute(SMALL, rows), Fact(secret[0], "at", 1)
    found = set(proof.prove(Evidence(SMALL, rows), [fact]))
    assert holds(brute.fitting(found), fact).all()
    assert not any(holds(brute.fitting(found - {row}), fact).all() for row in found)


@pytest.mark.parametrize("rules", [SMALL, Rules.parse("4x6u")], ids=str)
def test_what_goes_without_saying_does_follow(rules):
    rng, codes = random.Random(3), all_codes(rules)
    for _ in range(60):
        secret = codes[[rng.randrange(rules.size)]]
        true = [fact for fact in every_fact(rules) if holds(secret, fact).all()]
        told, left = rng.sample(true, rng.randint(1, 25)), codes
        for fact in told:
            left = left[holds(left, fact)]
        assert all(holds(left, fact).all() for fact in Knowledge(rules, told).facts)


def test_a_fact_and_its_opposite_split_the_codes():
    facts = every_fact(SMALL)
    assert len({fact.id for fact in facts}) == len(facts)
    for fact in facts:
        assert (holds(all_codes(SMALL), fact) != holds(all_codes(SMALL), fact.opposite)).all()


def test_a_color_marked_no_everywhere_counts_as_crossed_out():
    proven, marks = proven_facts(Evidence(SMALL, board("AABB 0 0"))), ["A1", "A2", "A3", "A4"]
    assert out("A") in noted_facts(SMALL, Notes.read(SMALL, marks, [], []), proven)
    assert out("A") not in noted_facts(SMALL, Notes.read(SMALL, marks[:3], [], []), proven)
