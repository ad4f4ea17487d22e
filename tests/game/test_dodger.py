"""The dodger, against brute force."""

import random
from collections import Counter

import pytest

from codebreaker import Game, InputError, Puzzle, Rules
from codebreaker.game.clue import compare

CLASSIC = Rules.parse("4x6r")


@pytest.mark.parametrize("key", ["3x4u", "3x4r", "4x6r", "4x8u", "5x6r"])
def test_each_clue_leaves_a_large_part_and_only_the_last_code_wins(key):
    rules, rng = Rules.parse(key), random.Random(key)
    everything, wins = list(rules.codes()), 0
    for seed in range(12):
        game, codes = Game(Puzzle("dodger", rules, str(seed))), everything
        while game.status == "playing":
            guess = rng.choice(rng.choice([codes, codes, everything]))
            parts = Counter(compare(code, guess) for code in codes)
            game, before = game.guess(guess), codes
            codes = [code for code in codes if compare(code, guess) == game.rows[-1].clue]
            assert len(codes) >= max(1, 0.75 * max(parts.values()))
            assert (game.status == "won") == (before == [guess])
            assert game.secret in codes
        wins += game.status == "won"
    assert wins > 6


def test_the_seed_picks_among_the_largest_parts_so_no_line_can_be_learned():
    games = [Game(Puzzle("dodger", CLASSIC, str(seed)), ["AABB"]) for seed in range(200)]
    clues = Counter(game.rows[0].clue for game in games)
    assert clues.keys() == {(0, 0), (0, 1), (1, 0), (1, 1)}
    assert min(clues.values()) > 30


def test_a_link_meets_the_same_dodger_for_good():
    game = Game(Puzzle(" Dodger", CLASSIC, "42"), ["AABB", "BCDD", "CEAF", "ADFA", "FFAC"])
    assert [row.clue for row in game.rows] == [(0, 1), (0, 1), (1, 2), (0, 2), (4, 0)]


def test_it_has_no_secret_to_read_or_to_set():
    with pytest.raises(InputError, match="has not chosen"):
        _ = Puzzle("dodger", CLASSIC, "42").secret
    with pytest.raises(InputError, match="no game called"):
        Puzzle.hiding("dodger", CLASSIC, "AABB")
