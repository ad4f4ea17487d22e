"""The few kinds of mistake, and what to do about each."""

from typing import Literal, NamedTuple

from codebreaker.coach.reviews.grades import grade_of
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.clue import Clue

Mistake = Literal["opening", "clue", "certain", "narrow"]


class Remedy(NamedTuple):
    """A mistake's name for players, and the habit that prevents it."""

    name: str
    tip: str


REMEDIES: dict[Mistake, Remedy] = {
    "opening": Remedy(
        "A weak opening",
        "Open with a wider mix of pegs. Too few kinds tell you less.",
    ),
    "clue": Remedy(
        "Ignoring a clue",
        "Before you submit, pretend your guess is the code. Would every row get its clue?",
    ),
    "certain": Remedy(
        "Missing a sure win",
        "Late in a game, check each row again. Together they may give the code away.",
    ),
    "narrow": Remedy(
        "Testing too little",
        "Picture the least helpful clue you could get. Pick a guess where even that helps.",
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
