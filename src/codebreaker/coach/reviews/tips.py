"""The habit that would have prevented one mistake. A tip points from that guess to the best one."""

from codebreaker.coach.reviews.costs import Weighing
from codebreaker.coach.reviews.mistakes import REMEDIES, Mistake
from codebreaker.deduce.evidence import FEW
from codebreaker.game.clue import Clue
from codebreaker.game.words import tr


def tip_for(weighed: Weighing, mistake: Mistake) -> str:
    """The most telling tip that is true of this guess, or else the one for its kind."""
    played, best = map(weighed.evidence.outcomes, (weighed.guess, weighed.best))
    is_safer = max(best.values()) < max(played.values())
    is_late = weighed.evidence.remaining <= FEW
    match mistake:
        case "opening" if len(set(weighed.best)) > len(set(weighed.guess)):
            return tr("Open with a wider mix of pegs. Too few kinds tell you less.")
        case "opening" if len(set(weighed.best)) < len(set(weighed.guess)):
            return tr("Open with fewer kinds of peg. In this game, repeating one tells you more.")
        case "clue" if Clue(len(weighed.best), 0) not in best and len(played) > 1:
            # The best guess could not be the code either, so that was not the fault.
            return tr(
                "A guess that cannot win must be a good test. Make it tell the codes left apart."
            )
        case "narrow" if is_late and (is_safer or len(best) > len(played)):
            return tr("With few codes left, list them. Then pick a guess that tells them apart.")
        case "narrow" if is_safer:
            return tr(
                "Picture the least helpful clue you could get. Pick a guess where even that helps."
            )
    return tr(REMEDIES[mistake].tip)
