"""The few kinds of mistake, and what to do about each."""

from typing import Literal, NamedTuple

from codebreaker.coach.reviews.grades import grade_of
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.clue import Clue
from codebreaker.game.words import tr_later

Mistake = Literal["opening", "clue", "certain", "narrow"]


class Remedy(NamedTuple):
    """A mistake's name for players, and a habit against it. `tips` has more exact ones.

    Both go through `tr` where they are shown.
    """

    name: str
    tip: str


REMEDIES: dict[Mistake, Remedy] = {
    "opening": Remedy(
        # Translators: The opening is the first guess of a game.
        tr_later("A weak opening"),
        tr_later("Borrow the coach’s opening. It is just as good in every game with those rules."),
    ),
    "clue": Remedy(
        tr_later("Ignoring a clue"),
        tr_later(
            "Before you submit, pretend your guess is the code. Would every row get its clue?"
        ),
    ),
    "certain": Remedy(
        tr_later("Missing a sure win"),
        tr_later("Before you guess, check the clues again. They may already give the code away."),
    ),
    "narrow": Remedy(
        tr_later("Testing too little"),
        tr_later("Think about the codes that each clue would leave. Make them easy to tell apart."),
    ),
}


def mistake_of(evidence: Evidence, guess: str, cost: float) -> Mistake | None:
    """The kind of mistake that `guess` was, or None if its grade is good or best."""
    if grade_of(cost) in ("best", "good"):
        return None
    if not evidence.rows:
        return "opening"
    if evidence.remaining == 1:
        return "certain"
    return "narrow" if Clue(len(guess), 0) in evidence.outcomes(guess) else "clue"
