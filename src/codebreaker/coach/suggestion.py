"""The next guess."""

from dataclasses import dataclass

from codebreaker.deduce.evidence import Evidence
from codebreaker.solver.questions import Solver


@dataclass(frozen=True)
class Suggestion:
    """A guess, how many codes fit before it, and whether it is proven that none is better."""

    guess: str
    remaining: int
    proven: bool


def best_guess(solver: Solver, evidence: Evidence) -> Suggestion:
    """The suggestion for rows that some code fits."""
    if evidence.remaining == 1:
        return Suggestion(evidence.few_codes()[0], 1, proven=True)
    choice = solver.choose(evidence.rules, tuple(evidence.rows.values()))
    return Suggestion(choice.guess, evidence.remaining, choice.proven)


def most_left(evidence: Evidence, guess: str) -> int:
    """How many codes can still fit after `guess`, at worst."""
    return max(evidence.outcomes(guess).values())
