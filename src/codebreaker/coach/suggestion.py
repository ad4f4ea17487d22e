"""The next guess. The solver is imported on first use, since loading Numba takes a while."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from codebreaker.coach.position import consistent
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.rows import read_rows
from codebreaker.game.rules import Rules, require_rules


@dataclass(frozen=True)
class Suggestion:
    """A guess, how many codes fit before it, and whether it is proven that none is better."""

    guess: str
    remaining: int
    proven: bool


def suggest(rules: Rules, rows: Iterable[tuple[str, Sequence[int]]] = ()) -> Suggestion:
    """The guess that needs the fewest guesses on average after `rows` of `(guess, clue)`.

    Raises `InputError` if a row is illegal, or if no code fits them all.
    """
    require_rules(rules)
    return best_guess(consistent(rules, read_rows(rules, rows)))


def best_guess(evidence: Evidence) -> Suggestion:
    """The suggestion for rows that some code fits."""
    if evidence.remaining == 1:
        return Suggestion(evidence.few_codes()[0], 1, proven=True)
    from codebreaker.solver.advice import choose

    choice = choose(evidence.rules, tuple(evidence.rows.values()))
    return Suggestion(choice.guess, evidence.remaining, choice.proven)


def most_left(evidence: Evidence, guess: str) -> int:
    """How many codes can still fit after `guess`, at worst."""
    return max(evidence.outcomes(guess).values())


def warm_up() -> None:
    """Load the solver and compile its kernels now, so that the first suggestion is quick."""
    from codebreaker.solver import advice

    advice.warm_up()
