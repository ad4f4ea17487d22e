"""Games of twelve random guesses, as the bodies of the coach's calls."""

import random

from codebreaker import Game, Puzzle, Rules
from tests.web.calls import clues, snapshot


def random_game(rules: Rules, rng: random.Random) -> Game:
    game = Game(Puzzle("color", rules, str(rng.getrandbits(48))))
    while game.status == "playing":
        game = game.guess(rules.code_at(rng.randrange(rules.size)))
    return game


def ended_round(game: Game) -> dict:
    return snapshot(*game.guesses, rules=str(game.puzzle.rules), seed=game.puzzle.seed)


def rows_after(game: Game, rows: int) -> dict:
    return clues(*game.rows[:rows], rules=str(game.puzzle.rules))
