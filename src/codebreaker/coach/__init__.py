"""What to tell a player: hints, reviews and puzzles. Importing this loads no NumPy or Numba.

The modules of this folder are handed a solver. The public functions pick it for them.
Their rules are a `Rules`, or text such as "4x6r".
"""

from collections.abc import Iterable, Sequence

from codebreaker.coach.assessment import consistent
from codebreaker.coach.puzzles.levels import read_level
from codebreaker.coach.puzzles.making import make
from codebreaker.coach.puzzles.worked import WorkedPuzzle
from codebreaker.coach.reviews import Move, Review, review_game
from codebreaker.coach.suggestion import Suggestion, best_guess
from codebreaker.game.errors import as_text
from codebreaker.game.naming import board_variant, usual_variant
from codebreaker.game.rows import read_rows
from codebreaker.game.rules import Rules
from codebreaker.game.seed import random_seed, read_seed
from codebreaker.game.variant import read_variant
from codebreaker.solver.local import solver_for

__all__ = ["Move", "Review", "Suggestion", "WorkedPuzzle", "puzzle", "review", "suggest"]


def suggest(rules: Rules | str, rows: Iterable[tuple[str, Sequence[int] | str]] = ()) -> Suggestion:
    """The guess that needs the fewest guesses on average after `rows` of `(guess, clue)`.

    A clue is `(exact, misplaced)`, or text such as "1B2W".
    Raises `InputError` if a row is illegal, or if no code fits them all.
    """
    rules = Rules.parse(rules)
    return best_guess(solver_for(rules), consistent(rules, read_rows(rules, rows)))


def review(
    rules: Rules | str, secret: str, guesses: Iterable[str], variant: str | None = None
) -> Review:
    """Review a game, whether it was won, lost or left unfinished.

    With no `variant`, ten symbols are digits and any fewer are colors.
    Raises `InputError` for an illegal code, a guess after the winning one, or over 30 guesses.
    """
    rules = Rules.parse(rules)
    named = usual_variant(rules) if variant is None else board_variant(read_variant(variant), rules)
    return review_game(solver_for(rules), rules, secret, guesses, named)


def puzzle(rules: Rules | str, level: int, seed: str | None = None) -> WorkedPuzzle:
    """A logic puzzle: rows that exactly one code fits. With no `seed`, a random one.

    Raises `InputError` unless `level` is from 1 to 5, and the board is large enough for it.
    """
    rules, level = Rules.parse(rules), read_level(as_text(level))
    seed = random_seed() if seed is None else read_seed(seed)
    made = make(usual_variant(rules), rules, level, seed)
    return WorkedPuzzle(made.variant, rules, made.rows, made.secret, level, seed)
