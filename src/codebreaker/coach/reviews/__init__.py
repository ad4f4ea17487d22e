"""A finished game looked at again: how good each guess was, and what to learn from it."""

from codebreaker.coach.reviews.moves import Move
from codebreaker.coach.reviews.review import Review, review_game

__all__ = ["Move", "Review", "review_game"]
