"""What to tell a player: hints and reviews. Importing this loads neither NumPy nor Numba."""

from codebreaker.coach.reviews import Move, Review, review
from codebreaker.coach.suggestion import Suggestion, suggest

__all__ = ["Move", "Review", "Suggestion", "review", "suggest"]
