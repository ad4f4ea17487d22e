"""The coach as an opponent: its next guess, and what it has learned. It sees only the clues."""

import random
from collections.abc import Sequence

from codebreaker.coach.assessment import consistent, describe_remaining
from codebreaker.coach.hints import recommend
from codebreaker.coach.phrasing import phrase
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import Fact, counterexamples, proven_facts
from codebreaker.deduce.knowledge import Knowledge, essential_facts
from codebreaker.game.clue import Clue
from codebreaker.game.matches.match import Strength
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant
from codebreaker.solver.questions import Solver

ROWS_CHECKED: dict[Strength, int] = {"beginner": 0, "skilled": 2}
"""Below the expert, a guess fits the proven facts, but only so many of the latest rows."""
MAX_LENGTH = 90
"""Of the facts that are told after one row, unless the first alone is longer."""


def next_guess(
    solver: Solver,
    rules: Rules,
    rows: Sequence[Row],
    variant: Variant,
    strength: Strength,
    rng: random.Random,
) -> str:
    """The expert plays as the solver does. The others draw from the codes that they think fit."""
    if strength == "expert":
        is_last = len(rows) + 1 == variant.max_guesses
        return str(recommend(solver, rules, rows, variant, is_last).guess)
    evidence = consistent(rules, rows)
    space = evidence.space
    codes = evidence.fitting([*reversed(evidence.rows)][: ROWS_CHECKED[strength]])
    codes &= ~counterexamples(space, proven_facts(evidence))
    for row in rows:
        if row.clue.exact < rules.positions:
            codes &= ~space.giving(row.guess, Clue(rules.positions, 0))
    return space.member_at(codes, rng.randrange(codes.bit_count()))


def learned(rules: Rules, rows: Sequence[Row], variant: Variant) -> str:
    """What the latest of `rows` has added to what the others prove. Empty if there is none."""
    if not rows:
        return ""
    evidence = consistent(rules, rows)
    if evidence.remaining == 1:
        return "Now I know the code."
    known = Knowledge(rules, proven_facts(Evidence(rules, rows[:-1])))
    told: set[Fact] = set()
    for statement in essential_facts(rules, proven_facts(evidence)):
        news = {fact for fact in statement if fact not in known}
        # "Exactly twice" is two facts, and is said whole even if only one of them is new.
        more = told | (statement if any(fact.kind.startswith("at_") for fact in news) else news)
        if not told or len(phrase(rules, variant, more)) <= MAX_LENGTH:
            told = more
    lesson = f"Now I know that {phrase(rules, variant, told)}" if told else "Nothing new is certain"
    return f"{lesson}. {describe_remaining(evidence)}"
