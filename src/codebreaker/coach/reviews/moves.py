"""One guess of a review."""

from dataclasses import dataclass

from codebreaker.coach.reviews.commentary import comment
from codebreaker.coach.reviews.costs import Weighing
from codebreaker.coach.reviews.grades import Grade, Luck, luck_of
from codebreaker.coach.reviews.mistakes import Mistake, mistake_of
from codebreaker.game.clue import Clue
from codebreaker.game.variant import Variant


@dataclass(frozen=True)
class Move:
    """One guess, with how many codes fitted `before` and `after` it, and those before if few.

    `cost` is how many more guesses it takes on average than `best`, from 0 to 1. It is exact if
    `proven`, and otherwise an estimate. Only `clue`, `after` and `luck` depend on the secret.
    """

    guess: str
    clue: Clue
    before: int
    after: int
    best: str
    cost: float
    proven: bool
    grade: Grade
    luck: Luck
    comment: str
    codes: tuple[str, ...]
    mistake: Mistake | None


def move_of(weighed: Weighing, clue: Clue, variant: Variant) -> Move:
    """The move of a guess that has been weighed, and that got `clue`."""
    evidence, guess = weighed.evidence, weighed.guess
    outcomes = evidence.outcomes(guess)
    return Move(
        guess=guess,
        clue=clue,
        before=evidence.remaining,
        after=outcomes[clue],
        best=guess if weighed.grade == "best" else weighed.best,
        cost=weighed.cost,
        proven=weighed.proven,
        grade=weighed.grade,
        luck="neutral" if variant.dodges else luck_of(outcomes, clue, evidence.rules.positions),
        comment=comment(weighed, variant),
        codes=evidence.few_codes(),
        mistake=mistake_of(evidence, guess, weighed.cost),
    )
