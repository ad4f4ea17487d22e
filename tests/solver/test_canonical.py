import itertools
from random import Random

import pytest

from codebreaker.game.rules import Rules
from codebreaker.solver.canonical import respelling_for
from tests.solver import naive
from tests.solver.letters import some_rules


def test_the_canonical_spelling_is_the_first_of_all_respellings():
    rules, random = Rules.parse("4x6r"), Random(8)
    for _ in range(3):
        guesses = tuple(random.sample(naive.legal(rules), 3))
        first = min(
            ["".join(names["ABCDEF".index(guess[at])] for at in order) for guess in guesses]
            for order in itertools.permutations(range(4))
            for names in itertools.permutations("ABCDEF")
        )
        assert list(map(respelling_for(rules, guesses).to_canonical, guesses)) == first


@pytest.mark.parametrize("rules", some_rules("4x6u 5x7r 6x8r"), ids=str)
def test_a_respelling_keeps_clues_and_can_be_undone(rules):
    random = Random(9)
    for count in range(4):
        secret, guess, *played = random.sample(naive.legal(rules), count + 2)
        respelling = respelling_for(rules, tuple(played))
        assert respelling.from_canonical(respelling.to_canonical(guess)) == guess
        assert naive.score(*map(respelling.to_canonical, (secret, guess))) == naive.score(
            secret, guess
        )
