"""Which reason comes next, and how hard each is."""

from codebreaker.deduce.reasoning.arguments import by_cases, by_contradiction
from codebreaker.deduce.reasoning.limits import Kind, Limit
from codebreaker.deduce.reasoning.sets import FactSet, FactSpace
from codebreaker.deduce.reasoning.steps import Link, Step, Trail


def difficulty(step: Step) -> int:
    """1 for reading a row or filling a gap, 2 for counting pegs, and 3 for comparing rows."""
    if step.limit.kind >= Kind.TRADE:
        return 3
    return 1 if step.limit.kind < Kind.EXACT_AT_MOST and step.is_tight else 2


def no_harder_than(most: int, limits: list[Limit]) -> list[Limit]:
    """The limits whose steps have at `most` this `difficulty`."""
    if most == 1:
        return [each._replace(heavy=()) for each in limits if each.kind < Kind.EXACT_AT_MOST]
    return [each for each in limits if most > 2 or each.kind < Kind.TRADE]


def useful(space: FactSpace, facts: FactSet, known: FactSet) -> FactSet:
    """`facts` without the upper limits that settle no count: "at most 3 times" helps nobody."""
    for limit, least in space.upper_limits:
        if facts & limit and not known & least:
            facts ^= limit
    return facts


def easiest_step(trail: Trail) -> Step | None:
    """The easiest step with something useful to say, cut down to that."""
    steps = sorted(
        trail.steps(), key=lambda step: (difficulty(step), step.limit.kind, step.limit.most)
    )
    for step in steps:
        if facts := useful(trail.space, step.facts, trail.known | step.facts):
            return step.narrowed(trail.space, facts)
    return None


def next_reason(trail: Trail, proven: FactSet) -> Link | None:
    """The easiest way on from `trail` to one of the `proven` facts, unless all are too long.

    If that way needs an upper limit first, this is the step to that limit.
    """
    if step := easiest_step(trail):
        return step
    space = trail.space
    ahead = Trail(space, trail.limits, trail.known).follow()
    if reached := useful(space, ahead.known ^ trail.known, ahead.known):
        return ahead.trace(reached)[0][0]
    wanted = useful(space, proven & ~ahead.known, proven)
    start = ahead.simplified()
    argument = (by_contradiction(start, wanted) or by_cases(start, wanted)) if wanted else None
    return argument and next(iter(ahead.trace(argument.premises)[0]), argument)
