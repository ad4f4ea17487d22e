"""What a review says in words. A comment uses only what was known before its guess."""

from collections.abc import Sequence

from codebreaker.coach.reviews.costs import Weighing
from codebreaker.coach.reviews.grades import WASTED
from codebreaker.coach.reviews.oversights import describe, find_oversight
from codebreaker.coach.suggestion import most_left
from codebreaker.game.variant import Variant
from codebreaker.game.words import count

_FRACTIONS = {
    1 / 5: "a fifth of a guess",
    1 / 4: "a quarter of a guess",
    1 / 3: "a third of a guess",
    1 / 2: "half a guess",
    2 / 3: "two thirds of a guess",
    3 / 4: "three quarters of a guess",
    1: "a whole guess",
}


def headline(left: Sequence[int], won: bool, out_of_guesses: bool) -> str:
    """The game in two sentences, from the number of codes `left` after each guess."""
    if not left:
        return "No guesses were made."
    misses = left[:-1] if won else left
    if won:
        opening = f"Solved in {len(left)}."
    elif out_of_guesses:
        opening = f"Not solved in {len(left)}."
    else:
        opening = f"Stopped after {count(len(left), 'guess')}."
    if not misses:
        return f"{opening} That was pure luck."
    if 1 in misses:
        return f"{opening} The code was certain after guess {misses.index(1) + 1}."
    if won:
        return f"{opening} The winning guess was one of {misses[-1]:,} possible codes."
    return f"{opening} There were still {misses[-1]:,} possible codes."


def comment(weighed: Weighing, variant: Variant) -> str:
    """Whether a guess could have been the code, and how it compares with the best."""
    evidence, guess = weighed.evidence, weighed.guess
    if weighed.grade not in ("best", "good"):
        return fault(weighed, variant)
    if evidence.remaining == 1:
        return "This was the only code that fitted."
    if oversight := find_oversight(list(evidence.rows.values()), guess):
        opening = f"Row {oversight.row} ruled this out as the code. "
        opening += "That is no mistake in itself: it was a good test. "
    else:
        opening = "This fitted every clue so far. " if evidence.rows else ""
    if weighed.last_guess:
        chance = f"a 1 in {evidence.remaining:,} chance"
        return f"{opening}As the last guess, it had {chance} to win, and none had more."
    if weighed.grade == "good":
        return f"{opening}{_rival(weighed)} was only a little better."
    if evidence.remaining == 2:
        return f"{opening}With 2 codes left, either was as good as the other."
    verdict = "No guess was better" if weighed.proven else "The coach found no better guess"
    most = most_left(evidence, guess)
    left = "only 1 code" if most == 1 else f"at most {most:,} codes"
    return f"{opening}{verdict}. A miss would leave {left}."


def fault(weighed: Weighing, variant: Variant) -> str:
    """What was wrong with a guess that was a mistake, and what it cost."""
    evidence, guess = weighed.evidence, weighed.guess
    rows = list(evidence.rows.values())
    oversight = find_oversight(rows, guess)
    if oversight is None:
        opening = "This fitted every clue, but tested too little. " if rows else ""
        return f"{opening}{_advantage(weighed)} {_price(weighed)}"
    known = describe(oversight, rows, guess, variant)
    if evidence.remaining == 1:
        return f"{known} Only one code fitted, and it would have won."
    if weighed.last_guess:
        chance = f"a 1 in {evidence.remaining:,} chance"
        return f"{known} On the last guess, any code that fitted had {chance} to win."
    if len(evidence.outcomes(guess)) == 1:
        return f"{known} That told you nothing new, so it cost a whole guess."
    return f"{known} {_price(weighed)}"


def compare_tries(new: Weighing, old: Weighing) -> str:
    """How a second try at a move compares with the guess that was played there."""
    if new.guess == old.guess:
        return "The same guess as before."
    gain = round(old.cost - new.cost, 9)
    if gain == 0:
        return "Just as good as before." if new.grade == "best" else "No better than before."
    size = "A little " if new.grade == old.grade else ""
    return f"{size}{'better' if gain > 0 else 'worse'} than before.".capitalize()


def _price(weighed: Weighing) -> str:
    words = _FRACTIONS[min(_FRACTIONS, key=lambda fraction: abs(fraction - weighed.cost))]
    amount = words if weighed.proven and weighed.cost == WASTED else f"about {words}"
    return f"{'That' if weighed.proven else 'The coach estimates that this'} cost {amount}."


def _rival(weighed: Weighing) -> str:
    return "The best guess" if weighed.proven else "The coach’s guess"


def _advantage(weighed: Weighing) -> str:
    """The plainest way in which the best guess beats one that fits: not always its worst case."""
    played, best = map(weighed.evidence.outcomes, (weighed.guess, weighed.best))
    rival = _rival(weighed)
    if (most := max(best.values())) < (worst := max(played.values())):
        left = "only 1" if most == 1 else f"at most {most:,}"
        return f"It could leave {worst:,} possible codes. {rival} leaves {left}."
    if len(best) > len(played):
        return f"It could get {len(played)} different clues. {rival} can get {len(best)}."
    return f"{rival} leaves codes that are easier to tell apart."
