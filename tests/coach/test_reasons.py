import random
from collections import Counter

from codebreaker.coach.reasons import EASIEST_FIRST
from codebreaker.coach.reasons.reason import Board
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import proven_facts
from codebreaker.deduce.knowledge import Knowledge
from codebreaker.game.rules import ALL_RULES
from codebreaker.game.variant import COLOR
from tests.deduce.brute import holds, random_positions


def test_every_kind_of_reason_follows_from_just_the_rows_and_facts_that_it_cites():
    rng, made = random.Random(1), Counter()
    for rules in (rules for rules in ALL_RULES if rules.size < 10_000):
        for brute in random_positions(rules, "reasons", effort=3):
            evidence = Evidence(rules, brute.rows)
            share = rng.random()
            told = [fact for fact in sorted(proven_facts(evidence)) if rng.random() < share]
            board = Board(rules, COLOR, evidence.rows, Knowledge(rules, told))
            for kind in EASIEST_FIRST:
                for reason in kind(board):
                    codes = brute.fitting(reason.rows)
                    for premise in reason.premises:
                        assert premise in board.known, reason
                        codes = codes[holds(codes, premise)]
                    assert all(holds(codes, fact).all() for fact in reason.facts), reason
                    made[kind] += 1
    assert all(made[kind] >= 5 for kind in EASIEST_FIRST)
