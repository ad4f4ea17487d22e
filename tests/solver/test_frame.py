import itertools
from random import Random

import pytest

from codebreaker.game.rules import Rules
from codebreaker.solver.frame import frame_of
from tests.solver import naive
from tests.solver.positions import some_rules


def test_the_standard_spelling_is_the_first_of_all_respellings():
    rules, random = Rules.parse("4x6r"), Random(8)
    for _ in range(3):
        guesses = tuple(random.sample(naive.legal(rules), 3))
        first = min(
            ["".join(names["ABCDEF".index(guess[at])] for at in order) for guess in guesses]
            for order in itertools.permutations(range(4))
            for names in itertools.permutations("ABCDEF")
        )
        assert list(map(frame_of(rules, guesses).to_standard, guesses)) == first


@pytest.mark.parametrize("rules", some_rules("4x6u 5x7r 6x8r"), ids=str)
def test_a_frame_keeps_clues_and_can_be_undone(rules):
    random = Random(9)
    for count in range(4):
        secret, guess, *played = random.sample(naive.legal(rules), count + 2)
        frame = frame_of(rules, tuple(played))
        assert frame.from_standard(frame.to_standard(guess)) == guess
        assert naive.score(*map(frame.to_standard, (secret, guess))) == naive.score(secret, guess)
