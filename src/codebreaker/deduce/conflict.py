"""Where the mistake may be, when no code fits the rows."""

from typing import NamedTuple

from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.proof import rule_out
from codebreaker.game.clue import Clue


class Suspect(NamedTuple):
    """A row without which some code fits, and the clues that it could have had."""

    row: int
    clues: tuple[Clue, ...]


def find_suspects(evidence: Evidence) -> tuple[Suspect, ...]:
    """Every suspect, with the clues nearest to the reported one first: slips are mostly small."""
    suspects = []
    for number, (guess, reported) in evidence.rows.items():
        if codes := evidence.fitting(other for other in evidence.rows if other != number):
            clues = evidence.space.partition(codes, guess)
            ranked = sorted((_slip(clue, reported), -size, clue) for clue, size in clues.items())
            suspects.append(Suspect(number, tuple(clue for *_, clue in ranked)))
    return tuple(suspects)


def _slip(clue: Clue, reported: Clue) -> int:
    """How many markers were missed, added or misread, or 1 if the two counts were swapped."""
    if clue == reported[::-1]:
        return 1
    exact, misplaced = clue.exact - reported.exact, clue.misplaced - reported.misplaced
    return max(abs(exact), abs(misplaced), abs(exact + misplaced))


def find_conflict(evidence: Evidence) -> tuple[int, ...]:
    """A smallest set of rows that cannot all be right."""
    return rule_out(evidence, evidence.space.everything)
