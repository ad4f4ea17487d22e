"""The dodger: a code-maker that has not chosen its code, and gives clues that keep many alive."""

from collections.abc import Sequence
from functools import lru_cache

from codebreaker.game.codes import CodeSet, code_space
from codebreaker.game.hashing import short_hash
from codebreaker.game.rules import Rules


def dodge(rules: Rules, seed: str, guesses: Sequence[str]) -> str:
    """The first code that fits all of its clues, which are therefore that code's clues."""
    codes = _codes_left(rules, seed, tuple(guesses))
    return rules.code_at((codes & -codes).bit_length() - 1)


@lru_cache(maxsize=64)
def _codes_left(rules: Rules, seed: str, guesses: tuple[str, ...]) -> CodeSet:
    """A guess splits the other codes by clue, so it wins only if there is no other.

    The seed picks one of the parts that are at least three quarters of the largest. Links depend
    on all of this, so it can never change.
    """
    space = code_space(rules)
    if not guesses:
        return space.everything
    codes = _codes_left(rules, seed, guesses[:-1])
    split = sorted(space.parts(codes, guesses[-1]).items())
    parts = [part for clue, part in split if clue.exact < rules.positions] or [codes]
    largest = max(part.bit_count() for part in parts)
    large = [part for part in parts if 4 * part.bit_count() >= 3 * largest]
    draw = short_hash(f"{''.join(guesses)}|{seed}") >> 16  # Its lowest bits hardly mix.
    return large[draw % len(large)]
