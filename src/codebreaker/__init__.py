"""Code-breaking games: deduce a hidden code from counts of exact and misplaced pegs."""

from codebreaker.game.clue import Clue, score
from codebreaker.game.errors import InputError
from codebreaker.game.game import Game
from codebreaker.game.puzzle import Puzzle
from codebreaker.game.rules import Rules

__all__ = ["Clue", "Game", "InputError", "Puzzle", "Rules", "score"]
