"""Choosing the next thing to teach: the easiest proven fact that the player does not have."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple, Self

from codebreaker.coach.hints.grounds import Board
from codebreaker.coach.hints.telling import Line, tell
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
from codebreaker.game.words import listing, together, trn


class Explanation(NamedTuple):
    """Lines that lead to `facts`, and rows that are enough to prove them.

    It came to a player who had `noted` facts besides those given. `groundwork` proves the ones
    that its lines rest on.
    """

    lines: tuple[Line, ...]
    rows: tuple[int, ...]
    facts: tuple[Fact, ...]
    noted: frozenset[Fact] = frozenset()
    groundwork: tuple[Line, ...] = ()

    @classmethod
    def of(
        cls,
        evidence: Evidence,
        lines: tuple[Line, ...],
        known: frozenset[Fact],
        facts: tuple[Fact, ...],
    ) -> Self:
        premises = known.intersection(fact for line in lines for fact in line.premises)
        cited = {number for line in lines for number in line.rows}
        return cls(lines, prove(evidence, [*premises, *facts], using=cited), facts)


def next_explanation(
    evidence: Evidence, variant: Variant, given: Collection[str], notes: Notes
) -> Explanation | None:
    """The easiest explanation beyond the facts with the ids `given` and the `notes`, if any."""
    proven = proven_facts(evidence)
    told = {fact for fact in proven if fact.id in given}
    return explanation_beyond(evidence, variant, told, noted_facts(evidence.rules, notes, proven))


def explanation_beyond(
    evidence: Evidence, variant: Variant, told: set[Fact], noted: set[Fact]
) -> Explanation | None:
    """The same, from facts. Those that `evidence` does not prove count for nothing."""
    rules, proven = evidence.rules, proven_facts(evidence)
    board = Board(fact_space(rules), variant, evidence.rows)
    heard = Knowledge(rules, told & proven).facts
    known = Knowledge(rules, (told | noted) & proven).facts
    if not (found := _easiest(evidence, board, proven, known)):
        return None
    used = (known - heard).intersection(fact for line in found.lines for fact in line.premises)
    groundwork = (bare_line(board, used, prove(evidence, used)),) if used else ()
    return found._replace(noted=(proven & noted) - told, groundwork=groundwork)


def _easiest(
    evidence: Evidence, board: Board, proven: frozenset[Fact], known: frozenset[Fact]
) -> Explanation | None:
    space = board.space
    trail = Trail(space, limits_of(space, evidence.rows), space.of(known))
    reason = next_reason(trail, space.of(proven))
    if not reason and (bare := _without_a_reason(evidence, board, proven, known)):
        return bare
    if not (reason := reason or _row_limit(trail)):
        return None
    lines = tuple(tell(board, reason, trail.known))
    if isinstance(reason, Step):
        lines = lines[:1]  # What does not fit keeps for the next hint.
    return Explanation.of(evidence, lines, known, lines[-1].facts)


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
    line = bare_line(board, facts, rows)._replace(
        facts=tuple(sorted(facts - known)), premises=tuple(sorted(facts & known))
    )
    return Explanation((line,), rows, line.facts)


def bare_line(board: Board, facts: Collection[Fact], rows: tuple[int, ...]) -> Line:
    """`facts`, and the rows that prove them, with no word of how."""
    text = board.state(facts)
    if rows:  # Otherwise the rules alone prove them.
        # Translators: "That" is the fact in the sentence before. {rows} is such as "1 and 3".
        proof = trn(
            "Row {rows} alone proves that.",
            "Rows {rows} together prove that.",
            len(rows),
            rows=listing(rows),
        )
        text = together(text, proof)
    return Line(text, (), tuple(sorted(facts)), rows)
