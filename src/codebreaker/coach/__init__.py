"""What to tell a player: hints and reviews. Importing this loads neither NumPy nor Numba.

The modules of this folder are handed a solver. The two public functions pick it for them.
"""

from collections.abc import Iterable, Sequence

from codebreaker.coach.assessment import consistent
from codebreaker.coach.reviews import Move, Review, review_game
from codebreaker.coach.suggestion import Suggestion, best_guess
from codebreaker.game.naming import board_variant
from codebreaker.game.rows import read_rows
from codebreaker.game.rules import Rules, require_rules
from codebreaker.game.variant import read_variant
from codebreaker.solver.local import solver_for

__all__ = ["Move", "Review", "Suggestion", "review", "suggest"]


def suggest(rules: Rules, rows: Iterable[tuple[str, Sequence[int] | str]] = ()) -> Suggestion:
    """The guess that needs the fewest guesses on average after `rows` of `(guess, clue)`.

    A clue is `(exact, misplaced)`, or text such as "1B2W".
    Raises `InputError` if a row is illegal, or if no code fits them all.
    """
    require_rules(rules)
    return best_guess(solver_for(rules), consistent(rules, read_rows(rules, rows)))


def review(rules: Rules, secret: str, guesses: Iterable[str], variant: str = "color") -> Review:
    """Review a game, whether it was won, lost or left unfinished.

    Raises `InputError` for an illegal code, a guess after the winning one, or over 30 guesses.
    """
    require_rules(rules)
    named = board_variant(read_variant(variant), rules)
    return review_game(solver_for(rules), rules, secret, guesses, named)
