"""The fewest rows that rule out a set of codes.

This is set cover, solved by counterexample. A code that survives some rows names the other rows
that would rule it out, and any proof must use one of them. The smallest choice of rows that meets
all such demands is tried next, until one leaves no survivor. The choosing is done on small
integers, with bit n for row n, so the large sets of codes are touched only once per demand.
"""

from collections.abc import Iterable

from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import Fact, counterexamples
from codebreaker.game.codes import CodeSet

# Set cover is exponential, and rows come from the network. The search spends a step on each choice
# of rows at each size it tries, and the 12 rows of a game have too few choices to use this up.
MAX_STEPS = 25_000


def prove(evidence: Evidence, facts: Iterable[Fact], using: Iterable[int] = ()) -> tuple[int, ...]:
    """The rows `using`, and the fewest others with which they prove `facts`."""
    used = set(using)
    doubts = counterexamples(evidence.space, facts) & evidence.fitting(used)
    return tuple(sorted(used.union(rule_out(evidence, doubts))))


def rule_out(evidence: Evidence, doubts: CodeSet) -> tuple[int, ...]:
    """A smallest set of rows that none of `doubts` fits. None of them may fit all the rows.

    Past `MAX_STEPS`, the answer is a set from which no row can be dropped.
    """
    search = _Search(evidence, doubts)
    known = search.without_spare_rows()
    for size in range(len(known)):
        if (chosen := search.extend(0, 0, size)) is not None:
            return search.numbers(chosen)
    return known


class _Search:
    def __init__(self, evidence: Evidence, doubts: CodeSet) -> None:
        self.evidence = evidence
        self.doubts = doubts
        self.demands: list[int] = []
        self.steps = 0

    def numbers(self, chosen: int) -> tuple[int, ...]:
        return tuple(number for number in self.evidence.rows if chosen >> number & 1)

    def without_spare_rows(self) -> tuple[int, ...]:
        """A proof that drops every row it can, the latest first."""
        survivors = [self.doubts]
        for allowed in self.evidence.allowed.values():
            survivors.append(survivors[-1] & allowed)
        kept, fitting = [], self.doubts
        for number in reversed(self.evidence.rows):
            if survivors[number - 1] & fitting:
                kept.append(number)
                fitting &= self.evidence.allowed[number]
        return tuple(reversed(kept))

    def demand(self, chosen: int) -> int | None:
        """Rows of which a proof needs one and `chosen` has none; None if `chosen` is a proof."""
        for rows in self.demands:
            if not rows & chosen:
                return rows
        survivors = self.doubts & self.evidence.fitting(self.numbers(chosen))
        if not survivors:
            return None
        # The more rows a survivor fits, the fewer can rule it out, and the less the search forks.
        rows = 0
        for number, allowed in self.evidence.allowed.items():
            if narrowed := survivors & allowed:
                survivors = narrowed
            else:
                rows |= 1 << number
        self.demands.append(rows)
        self.demands.sort(key=int.bit_count)
        return rows

    def extend(self, chosen: int, barred: int, spare: int) -> int | None:
        """A proof made of `chosen` and up to `spare` more rows, none of them `barred`."""
        self.steps += 1
        if (rows := self.demand(chosen)) is None:
            return chosen
        rows &= ~barred
        while spare and rows and self.steps < MAX_STEPS:
            row = rows & -rows
            if (proof := self.extend(chosen | row, barred, spare - 1)) is not None:
                return proof
            rows ^= row
            barred |= row
        return None
