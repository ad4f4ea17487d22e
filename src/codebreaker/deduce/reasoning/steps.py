"""Steps from what is known to what follows, and the few of them that a conclusion needs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from codebreaker.deduce.reasoning.limits import Kind, Limit
from codebreaker.deduce.reasoning.sets import FactSet, FactSpace, singles

_COUNTED_OUT = Kind.TOTAL_AT_LEAST, Kind.EXACT_AT_LEAST, Kind.MISSED_AT_LEAST, Kind.APART_AT_LEAST
"""Where a step names all the pegs that are left: "Both did, so Chili…" would read as a slip."""


class Step(NamedTuple):
    """`premises` leave `limit` no room for the opposites of `facts`.

    With no `facts` it is a clash: the premises break the limit.
    """

    limit: Limit
    premises: FactSet
    facts: FactSet

    @property
    def is_tight(self) -> bool:
        """Whether the premises use up the limit. Otherwise it is `heavy` facts that do not fit."""
        return self.premises.bit_count() == self.limit.most

    @property
    def length(self) -> int:
        """How many sentences it takes: none if it goes without saying."""
        return int(self.limit.kind != Kind.PLACED or not self.facts)

    def narrowed(self, space: FactSpace, facts: FactSet) -> "Step":
        """The step to just these `facts`. It needs no premise that their opposites would imply."""
        spare = 0 if self.is_tight else self.premises
        for bit in singles(space.opposites(facts)):
            spare &= space.implied[bit]
        return Step(self.limit, self.premises ^ spare, facts)


class Supposition(NamedTuple):
    """Suppose that the one fact in `facts` is false: `body` leads from there to a clash."""

    body: "tuple[Link, ...]"
    premises: FactSet
    facts: FactSet

    @property
    def length(self) -> int:
        """How many sentences it takes."""
        return 2 + sum(link.length for link in self.body)


class Cases(NamedTuple):
    """`fact` is true or false, and each of the two `bodies` leads from its case to `facts`."""

    fact: FactSet
    bodies: "tuple[tuple[Link, ...], tuple[Link, ...]]"
    premises: FactSet
    facts: FactSet

    @property
    def length(self) -> int:
        """How many sentences it takes."""
        return 3 + sum(link.length for body in self.bodies for link in body)


Argument: TypeAlias = Supposition | Cases
Link: TypeAlias = Step | Argument


class Trail:
    """What follows from `known`, with the links by which each fact came."""

    def __init__(self, space: FactSpace, limits: Sequence[Limit], known: FactSet) -> None:
        self.space, self.limits, self.known = space, limits, known
        self.clash: Step | None = None
        self._links: list[tuple[Link, FactSet]] = []

    def steps(self, fresh: FactSet = -1) -> Iterator[Step]:
        """Each step that can be taken now, the easiest first, if its limit has a `fresh` fact."""
        known, unsettled = self.known, self.space.unsettled(self.known)
        for limit in self.limits:
            if not limit.facts & fresh:
                continue
            held, open_ = limit.facts & known, limit.facts & unsettled
            room = limit.most - held.bit_count()
            if room < 0:
                yield Step(limit, held, 0)
            elif room < open_.bit_count():
                refuted = 0 if room else open_
                for bit, brought in limit.heavy if room else ():
                    if bit & open_ and (brought & open_).bit_count() > room:
                        refuted |= bit
                if refuted:
                    yield Step(limit, held, self.space.opposites(refuted))

    def follow(self, fresh: FactSet = -1) -> "Trail":
        """Take steps until none is left, or one clashes. They go in waves, to keep chains short."""
        while fresh:
            before = self.known
            for step in self.steps(fresh):
                if not step.facts:
                    self.clash = step
                    return self
                self.add(step)
            fresh = self.known ^ before
        return self

    def add(self, link: Link) -> FactSet:
        """What `link` adds. A fact that this wave has denied is left to clash in the next."""
        before = self.known
        for bit in singles(link.facts & ~before):
            if not self.space.opposites(bit) & self.known:
                self.known |= self.space.implied[bit]
        if gained := self.known ^ before:
            self._links.append((link, gained))
        return gained

    def simplified(self) -> "Trail":
        """A new trail from here that compares no rows, which is too much inside a supposition."""
        unsettled = self.space.unsettled(self.known)
        limits = [each for each in self.limits if each.kind < Kind.TRADE and each.facts & unsettled]
        return Trail(self.space, limits, self.known)

    def supposing(self, fact: FactSet) -> "Trail":
        """A new trail, of what would follow from one more fact."""
        implied = self.space.implied[fact]
        return Trail(self.space, self.limits, self.known | implied).follow(implied & ~self.known)

    def trace(self, needed: FactSet) -> tuple[tuple[Link, ...], FactSet]:
        """The links that lead to `needed`, each cut down to its use, and what they start from."""
        links, needed = [], self.space.strongest(needed)
        for link, gained in reversed(self._links):
            if used := gained & needed:
                links.append(self._cut(link, gained, used) if isinstance(link, Step) else link)
                needed = needed ^ used | self.space.strongest(links[-1].premises)
        return tuple(reversed(links)), needed

    def _cut(self, step: Step, gained: FactSet, used: FactSet) -> Step:
        """`step` with enough of its facts to imply `used`."""
        if step.is_tight and step.limit.kind in _COUNTED_OUT:
            return step._replace(facts=step.facts & self.known)
        facts, sources = step.facts & gained, 0
        for bit in (*singles(self.space.strongest(facts)), *singles(facts)):
            if self.space.implied[bit] & used:
                sources |= bit
                used &= ~self.space.implied[bit]
        return step.narrowed(self.space, sources)
