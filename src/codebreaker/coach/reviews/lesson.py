"""The one thing to take from a game: its turning point, and a habit for the next."""

from collections.abc import Sequence
from dataclasses import dataclass

from codebreaker.coach.reviews.commentary import fault
from codebreaker.coach.reviews.costs import Weighing
from codebreaker.coach.reviews.moves import Move
from codebreaker.coach.reviews.oversights import find_oversight
from codebreaker.coach.reviews.skill import costliest_first
from codebreaker.coach.reviews.tips import tip_for
from codebreaker.game.variant import Variant
from codebreaker.game.words import together, tr, trn


@dataclass(frozen=True)
class Lesson:
    """The turning point is guess number `row`. `rows` are all those that `text` is about."""

    row: int
    rows: tuple[int, ...]
    text: str
    tip: str


def lesson_of(
    weighed: Sequence[Weighing], moves: Sequence[Move], luck: float | None, variant: Variant
) -> Lesson:
    """From the costliest mistake, or else from the guess that did the most. There must be one."""
    for row in costliest_first([move.cost for move in moves]):
        turn, mistake = weighed[row - 1], moves[row - 1].mistake
        assert mistake is not None
        oversight = find_oversight(list(turn.evidence.rows.values()), turn.guess)
        rows = (oversight.row, row) if oversight else (row,)
        return Lesson(row, rows, fault(turn, variant), tip_for(turn, mistake))
    return _praise(moves, luck, variant)


def _praise(moves: Sequence[Move], luck: float | None, variant: Variant) -> Lesson:
    misses = moves if luck is None else moves[:-1]
    if not misses:
        text = tr("Your first guess was the code, a 1 in {codes} chance.", codes=moves[0].before)
        return Lesson(1, (1,), text, tr("Accuracy judges your choices, so luck never changes it."))
    row, move = max(enumerate(misses, 1), key=lambda each: each[1].before / each[1].after)
    # Translators: {after} is how many of those codes were left.
    cut = trn(
        "Guess {row} did the most: it cut {count} possible code to {after}.",
        "Guess {row} did the most: it cut {count} possible codes to {after}.",
        move.before,
        row=row,
        after=move.after,
    )
    text = together(tr("You made no mistakes."), cut)
    if luck is None and len(moves) < variant.max_guesses:
        tip = tr("You were on the right track, so play on next time.")
    elif luck is not None and luck >= 0.5:
        tip = tr("Good guesses can get unhelpful clues. Play the same way next time.")
    else:
        tip = tr("Keep choosing guesses that teach you something, whatever clue they get.")
    return Lesson(row, (row,), text, tip)
