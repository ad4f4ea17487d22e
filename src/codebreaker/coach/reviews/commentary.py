"""What a review says in words. A comment uses only what was known before its guess."""

from collections.abc import Sequence

from codebreaker.coach.reviews.costs import Weighing
from codebreaker.coach.reviews.oversights import describe, find_oversight
from codebreaker.coach.reviews.prices import price_of
from codebreaker.coach.suggestion import most_left
from codebreaker.game.variant import Variant
from codebreaker.game.words import together, tr, trn


def headline(left: Sequence[int], won: bool, out_of_guesses: bool) -> str:
    """The game in two sentences, from the number of codes `left` after each guess."""
    if not left:
        return tr("No guesses were made.")
    if won:
        # Translators: {count} is a number of guesses.
        ending = trn("Solved in {count}.", "Solved in {count}.", len(left))
    elif out_of_guesses:
        # Translators: {count} is a number of guesses.
        ending = trn("Not solved in {count}.", "Not solved in {count}.", len(left))
    else:
        ending = trn("Stopped after {count} guess.", "Stopped after {count} guesses.", len(left))
    return together(ending, _certainty(left[:-1] if won else left, won))


def _certainty(misses: Sequence[int], won: bool) -> str:
    if not misses:
        return tr("That was pure luck.")
    if 1 in misses:
        return tr("The code was certain after guess {row}.", row=misses.index(1) + 1)
    if won:
        return trn(
            "The winning guess was one of {count} possible code.",
            "The winning guess was one of {count} possible codes.",
            misses[-1],
        )
    return trn(
        "There was still {count} possible code.",
        "There were still {count} possible codes.",
        misses[-1],
    )


def comment(weighed: Weighing, variant: Variant) -> str:
    """Whether a guess could have been the code, and how it compares with the best."""
    evidence = weighed.evidence
    if weighed.grade not in ("best", "good"):
        return fault(weighed, variant)
    if evidence.remaining == 1:
        return tr("This was the only code that fitted.")
    said = []
    if oversight := find_oversight(list(evidence.rows.values()), weighed.guess):
        # Translators: In a review, "this" and "it" are the guess that is being judged.
        said.append(tr("Row {row} ruled this out as the code.", row=oversight.row))
        said.append(tr("That is no mistake in itself: it was a good test."))
    elif evidence.rows:
        said.append(tr("This fitted every clue so far."))
    return together(*said, _merit(weighed))


def _merit(weighed: Weighing) -> str:
    codes = weighed.evidence.remaining
    if weighed.last_guess:
        return tr(
            "As the last guess, it had a 1 in {codes} chance to win, and none had more.",
            codes=codes,
        )
    if weighed.grade == "good":
        if weighed.proven:
            return tr("The best guess was only a little better.")
        return tr("The coach’s guess was only a little better.")
    if codes == 2:
        return tr("With 2 codes left, either was as good as the other.")
    verdict = (
        tr("No guess was better.") if weighed.proven else tr("The coach found no better guess.")
    )
    most = most_left(weighed.evidence, weighed.guess)
    # Translators: A miss is any clue but a win. Say "only" in a form that is for 1 alone.
    left = trn(
        "A miss would leave only {count} code.", "A miss would leave at most {count} codes.", most
    )
    return together(verdict, left)


def fault(weighed: Weighing, variant: Variant) -> str:
    """What was wrong with a guess that was a mistake, and what it cost."""
    evidence, guess = weighed.evidence, weighed.guess
    rows = list(evidence.rows.values())
    oversight = find_oversight(rows, guess)
    # The dodger's costs are no averages, so there the codes that are left speak for themselves.
    price = [] if variant.dodges else [price_of(weighed)]
    if oversight is None:
        said = [tr("This fitted every clue, but tested too little.")] if rows else []
        return together(*said, *_advantage(weighed), *price)
    if evidence.remaining == 1:
        loss = tr("Only one code fitted, and it would have won.")
    elif weighed.last_guess:
        loss = tr(
            "On the last guess, any code that fitted had a 1 in {codes} chance to win.",
            codes=evidence.remaining,
        )
    elif len(evidence.outcomes(guess)) == 1:
        loss = tr("That told you nothing new, so it cost a whole guess.")
    else:
        loss = together(*(price or _advantage(weighed)))
    return together(*describe(oversight, rows, guess, variant), loss)


def compare_tries(new: Weighing, old: Weighing) -> str:
    """How a second try at a move compares with the guess that was played there."""
    if new.guess == old.guess:
        return tr("The same guess as before.")
    gain = round(old.cost - new.cost, 9)
    if gain == 0:
        return (
            tr("Just as good as before.") if new.grade == "best" else tr("No better than before.")
        )
    if new.grade != old.grade:
        return tr("Better than before.") if gain > 0 else tr("Worse than before.")
    return tr("A little better than before.") if gain > 0 else tr("A little worse than before.")


def _advantage(weighed: Weighing) -> list[str]:
    """The plainest way in which the best guess beats one that fits: not always its worst case."""
    played, best = map(weighed.evidence.outcomes, (weighed.guess, weighed.best))
    if (most := max(best.values())) < (worst := max(played.values())):
        own = trn(
            "It could leave {count} possible code.", "It could leave {count} possible codes.", worst
        )
        if weighed.proven:
            # Translators: It counts codes. Say "only" in a form that is for 1 alone.
            rival = trn(
                "The best guess leaves only {count}.",
                "The best guess leaves at most {count}.",
                most,
            )
        else:
            # Translators: It counts codes. Say "only" in a form that is for 1 alone.
            rival = trn(
                "The coach’s guess leaves only {count}.",
                "The coach’s guess leaves at most {count}.",
                most,
            )
        return [own, rival]
    if (more := len(best)) > (fewer := len(played)):
        own = trn("It could get {count} clue.", "It could get {count} different clues.", fewer)
        if weighed.proven:
            # Translators: It follows "It could get 9 different clues."
            rival = tr("The best guess can get {clues}.", clues=more)
        else:
            # Translators: It follows "It could get 9 different clues."
            rival = tr("The coach’s guess can get {clues}.", clues=more)
        return [own, rival]
    if weighed.proven:
        return [tr("The best guess leaves codes that are easier to tell apart.")]
    return [tr("The coach’s guess leaves codes that are easier to tell apart.")]
