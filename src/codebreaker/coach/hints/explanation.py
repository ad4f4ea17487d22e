"""Choosing the next thing to teach: the easiest proven fact that the player does not have."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from codebreaker.coach.hints.grounds import Board
from codebreaker.coach.hints.telling import Line, tell
from codebreaker.coach.phrasing import numbered, sentence
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import Fact, proven_facts
from codebreaker.deduce.knowledge import Knowledge, essential_facts, noted_facts
from codebreaker.deduce.proof import prove
from codebreaker.deduce.reasoning.choice import next_reason
from codebreaker.deduce.reasoning.limits import Kind, limits_of
from codebreaker.deduce.reasoning.sets import fact_space
from codebreaker.deduce.reasoning.steps import Step, Trail
from codebreaker.game.notes import Notes
from codebreaker.game.variant import Variant


class Explanation(NamedTuple):
    """Sentences, of which the last gives the news, and rows that are enough to prove it."""

    lines: tuple[Line, ...]
    rows: tuple[int, ...]

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.lines[-1].facts


def next_explanation(
    evidence: Evidence, variant: Variant, given: Collection[str], notes: Notes
) -> Explanation | None:
    """The easiest explanation beyond the facts with the ids `given` and the `notes`, if any."""
    proven, space = proven_facts(evidence), fact_space(evidence.rules)
    told = {fact for fact in proven if fact.id in given}
    told |= noted_facts(evidence.rules, notes, proven)
    known = Knowledge(evidence.rules, told).facts
    board = Board(space, variant, evidence.rows)
    trail = Trail(space, limits_of(space, evidence.rows), space.of(known))
    reason = next_reason(trail, space.of(proven))
    if not reason and (bare := _without_a_reason(evidence, board, proven, known)):
        return bare
    if not (reason := reason or _row_limit(trail)):
        return None
    lines = tuple(tell(board, reason, trail.known))
    if isinstance(reason, Step):
        lines = lines[:1]  # What does not fit keeps for the next hint.
    premises = known.intersection(fact for line in lines for fact in line.premises)
    cited = {number for line in lines for number in line.rows}
    return Explanation(lines, prove(evidence, [*premises, *lines[-1].facts], using=cited))


def _row_limit(trail: Trail) -> Step | None:
    """When nothing else is left: a row with two Ambers and a total of 1 allows one at most."""
    return next((step for step in trail.steps() if step.limit.kind == Kind.TOTAL_AT_MOST), None)


def _without_a_reason(
    evidence: Evidence, board: Board, proven: frozenset[Fact], known: frozenset[Fact]
) -> Explanation | None:
    """The fact that the fewest rows prove, which is the one that a player can best check."""
    groups: dict[tuple[tuple[int, ...], frozenset[Fact]], set[Fact]] = defaultdict(set)
    for statement in essential_facts(evidence.rules, proven):
        news = statement - known
        if any(fact.kind in ("at_least", "at_most") for fact in news):
            groups[prove(evidence, statement), statement] |= statement
            continue
        # One color's positions are told together when the same rows settle them.
        for fact in sorted(news):
            groups[prove(evidence, [fact]), statement].add(fact)
    if not groups:
        return None
    (rows, _), facts = min(groups.items(), key=lambda group: len(group[0][0]))
    proves = "together prove" if len(rows) > 1 else "alone proves"
    text = sentence(f"{numbered('row', rows)} {proves} that {board.phrase(facts)}")
    line = Line(text, (), tuple(sorted(facts - known)), rows, tuple(sorted(facts & known)))
    return Explanation((line,), rows)
