"""The next guess."""

from dataclasses import dataclass
from typing import NamedTuple

from codebreaker.deduce.evidence import Evidence
from codebreaker.game.clue import Clue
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


class Risk(NamedTuple):
    """Of two guesses, the one with the lesser risk is the safer."""

    most_left: int
    cannot_win: bool


def risk_of(evidence: Evidence, guess: str) -> Risk:
    outcomes = evidence.outcomes(guess)
    return Risk(max(outcomes.values()), Clue(len(guess), 0) not in outcomes)


def most_left(evidence: Evidence, guess: str) -> int:
    """How many codes can still fit after `guess`, at worst."""
    return risk_of(evidence, guess).most_left
