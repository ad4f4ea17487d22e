"""The coach as an opponent: its next guess, and what it has learned. It sees only the clues."""

import random
from collections.abc import Sequence

from codebreaker.coach.assessment import consistent, describe_remaining
from codebreaker.coach.hints import recommend
from codebreaker.coach.phrasing import state
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import Fact, counterexamples, proven_facts
from codebreaker.deduce.knowledge import Knowledge, essential_facts
from codebreaker.game.clue import Clue
from codebreaker.game.matches.match import Strength
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant
from codebreaker.game.words import listing, together, tr, trn, without_marks
from codebreaker.solver.questions import Solver

MAX_LENGTH = 90
"""Of the facts that are told after one row, unless the first alone is longer."""


def _facts(rules: Rules, rows: Sequence[Row], strength: Strength) -> frozenset[Fact]:
    """What the rows prove. A beginner reads each by itself, and never puts two together."""
    readings = [[row] for row in rows] if strength == "beginner" else [list(rows)]
    return frozenset().union(*(proven_facts(Evidence(rules, each)) for each in readings))


def _remembered(rules: Rules, rows: Sequence[Row]) -> range:
    """The latest rows, which a beginner's guess fits. It remembers more in the harder games."""
    memory = (rules.positions + 1) // 2 - (0 if rules.repeats else 1)
    return range(1, len(rows) + 1)[-memory:]


def next_guess(
    solver: Solver,
    rules: Rules,
    rows: Sequence[Row],
    variant: Variant,
    strength: Strength,
    rng: random.Random,
) -> str:
    """The expert plays as the solver does. The others draw a code that fits their facts."""
    if strength == "expert":
        is_last = len(rows) + 1 == variant.max_guesses
        return str(recommend(solver, rules, rows, variant, is_last).guess)
    evidence = consistent(rules, rows)
    space = evidence.space
    remembered = _remembered(rules, rows) if strength == "beginner" else []
    codes = evidence.fitting(remembered) & ~counterexamples(space, _facts(rules, rows, strength))
    for row in rows:
        if row.clue.exact < rules.positions:
            codes &= ~space.giving(row.guess, Clue(rules.positions, 0))
    return space.any_member(codes, rng)


def learned(rules: Rules, rows: Sequence[Row], variant: Variant, strength: Strength) -> str:
    """What the latest of `rows` has added to what the others prove. Empty if there is none."""
    if not rows:
        return ""
    evidence = consistent(rules, rows)
    if evidence.remaining == 1 and strength != "beginner":
        return tr("Now I know the code.")
    known = Knowledge(rules, _facts(rules, rows[:-1], strength))
    told: set[Fact] = set()
    for statement in essential_facts(rules, _facts(rules, rows, strength)):
        news = {fact for fact in statement if fact not in known}
        # "Exactly twice" is two facts, and is said whole even if only one of them is new.
        more = told | (statement if any(fact.kind.startswith("at_") for fact in news) else news)
        if not told or len(without_marks(state(rules, variant, more))) <= MAX_LENGTH:
            told = more
    # Translators: The coach speaks, as it breaks the player's code. The new facts follow.
    lesson = together(tr("Now I know more."), state(rules, variant, told)) if told else ""
    if strength != "beginner":
        return together(lesson or _ruled_out(evidence), describe_remaining(evidence))
    latest = _remembered(rules, rows)
    # Translators: "Those pegs" are the coach's last guess.
    total = tr("So the code has {total} of those pegs.", total=sum(rows[-1].clue))
    plan = trn(
        "I will try a code that fits row {rows}.",
        "I will try a code that fits rows {rows}.",
        len(latest),
        rows=listing(latest),
    )
    return lesson or together(total, plan)


def _ruled_out(evidence: Evidence) -> str:
    """What the latest row did, where it settled nothing about any one color."""
    fallen = evidence.fitting(range(1, len(evidence.rows))).bit_count() - evidence.remaining
    if not fallen:
        return tr("That proves nothing new.")
    return trn("That rules out {count} code.", "That rules out {count} codes.", fallen)
