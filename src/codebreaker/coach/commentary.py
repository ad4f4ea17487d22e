"""What a review says in words. A comment uses only what was known before its guess."""

from collections.abc import Sequence

from codebreaker.coach.grades import Grade
from codebreaker.coach.objection import find_objection
from codebreaker.coach.suggestion import most_left
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.words import count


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


def comment(
    evidence: Evidence, guess: str, best: str, grade: Grade, proven: bool, last_guess: bool
) -> str:
    """Whether `guess` could have been the code, and how it compares with `best`."""
    objection = find_objection(list(evidence.rows.values()), guess)
    if objection is None:
        if evidence.remaining == 1:
            return "This was the only code that fitted."
        opening = "This fitted every clue so far. " if evidence.rows else ""
    else:
        opening = f"This could not be the code: {objection.text}. "
    if evidence.remaining == 1:
        return f"{opening}Only one code fitted, and it would have won."
    if last_guess:
        chance = f"a 1 in {evidence.remaining:,} chance"
        if objection:
            return f"{opening}On the last guess, any code that fitted had {chance} to win."
        return f"{opening}As the last guess, it had {chance} to win, and none had more."
    if len(evidence.outcomes(guess)) == 1:
        return f"{opening}Its clue was certain in advance, so it told you nothing new."
    if objection:
        opening += "That is no mistake in itself. "
    if grade == "best":
        verdict = "No guess was better" if proven else "The coach found no better guess"
        if evidence.remaining == 2:
            return f"{opening}With 2 codes left, either was as good as the other."
        return f"{opening}{verdict}. A miss would leave {_at_most(most_left(evidence, guess))}."
    rival = "The best guess" if proven else "The coach’s guess"
    return f"{opening}{rival} {_advantage(evidence, guess, best)}."


def _advantage(evidence: Evidence, guess: str, best: str) -> str:
    """The plainest way in which `best` beats `guess`. It need not have the better worst case."""
    played, rival = evidence.outcomes(guess), evidence.outcomes(best)
    if (most := max(rival.values())) < (worst := max(played.values())):
        return f"would have left {_at_most(most)}; this one risked {worst:,}"
    win = (evidence.rules.positions, 0)
    if win in rival and win not in played:
        return "could have won at once"
    if len(rival) > len(played):
        split = f"split the codes into {len(rival)} groups, one per clue"
        return f"would have {split}; this made {len(played)}"
    return "would have left codes that are quicker to tell apart"


def _at_most(number: int) -> str:
    return "only 1 code" if number == 1 else f"at most {number:,} codes"
