"""The reasons for facts that were given earlier, of which only the ids were kept."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from codebreaker.coach.hints.explanation import Explanation, bare_line, explanation_beyond
from codebreaker.coach.hints.grounds import Board
from codebreaker.coach.hints.telling import tell_all
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import Fact, proven_facts
from codebreaker.deduce.knowledge import Knowledge
from codebreaker.deduce.proof import prove
from codebreaker.deduce.reasoning.arguments import by_cases, by_contradiction
from codebreaker.deduce.reasoning.limits import limits_of
from codebreaker.deduce.reasoning.sets import fact_space
from codebreaker.deduce.reasoning.steps import Link, Trail
from codebreaker.game.variant import Variant


class Occasion(NamedTuple):
    """A hint came after so many `rows`, to a player who had `noted` the facts with these ids."""

    rows: int
    noted: Sequence[str] = ()


def recall(
    evidence: Evidence, variant: Variant, given: Sequence[str], occasions: dict[int, Occasion]
) -> Iterator[Explanation]:
    """Each hint again. `occasions` are by how many of the ids had been `given` before.

    A hint whose occasion is lost may get another reason. An id that is not proven gets none.
    """
    proven, rows = {fact.id: fact for fact in proven_facts(evidence)}, [*evidence.rows.values()]
    told: set[Fact] = set()
    for index, name in enumerate(given):
        if name not in proven or proven[name] in told:
            continue
        waiting = [proven[each] for each in given[index:] if each in proven]
        number, noted = occasions.get(index, Occasion(len(rows)))
        then = Evidence(evidence.rules, rows[:number])
        marked = {proven[each] for each in noted if each in proven}
        found = explanation_beyond(then, variant, told, marked)
        if not found or set(found.facts) != set(waiting[: len(found.facts)]):
            found = _afresh(evidence, variant, told, waiting)
        told.update(found.facts)
        yield found


def _afresh(
    evidence: Evidence, variant: Variant, told: set[Fact], waiting: list[Fact]
) -> Explanation:
    """A reason for the first of the facts that are `waiting`, and any that share its step."""
    space, known = fact_space(evidence.rules), Knowledge(evidence.rules, told).facts
    board = Board(space, variant, evidence.rows)
    trail = Trail(space, limits_of(space, evidence.rows), space.of(known))
    facts, links = _way_to(trail, waiting)
    lines = tuple(tell_all(board, links, trail.known))
    lines = lines or (bare_line(board, facts, prove(evidence, facts)),)
    return Explanation.of(evidence, lines, known, facts)


def _way_to(trail: Trail, waiting: list[Fact]) -> tuple[tuple[Fact, ...], tuple[Link, ...]]:
    space, wanted = trail.space, trail.space.of(waiting[:1])
    if step := next((step for step in trail.steps() if step.facts & wanted), None):
        facts = tuple(takewhile(space.members(step.facts).__contains__, waiting))
        return facts, (step.narrowed(space, space.of(facts)),)
    ahead = Trail(space, trail.limits, trail.known).follow()
    if wanted & ~ahead.known:
        start = ahead.simplified()
        if not (argument := by_contradiction(start, wanted) or by_cases(start, wanted)):
            return (waiting[0],), ()
        ahead.add(argument)
    return (waiting[0],), ahead.trace(wanted)[0]
