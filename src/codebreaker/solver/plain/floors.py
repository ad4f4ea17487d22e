"""Every guess, in order of its *floor*: a total that it cannot be under.

After a guess, at best one code in each part is found by the next guess, and the others by the one
after. So a code takes three guesses, less one if it is first in its part, and one more if it wins:

    floor = 3 * codes - parts - (1 if the guess is possible else 0)

No guess is tried to count its parts. Scoring is symmetric, so the guesses that earn a clue from one
code are a `CodeSet`, and one `|` for each code gives the guesses that have a part for that clue.
"""

import functools
import itertools
import operator
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from codebreaker.game.clue import Clue
from codebreaker.game.codes import CodeSet, code_space, counting, tally
from codebreaker.game.rules import Rules
from codebreaker.solver.plain.budget import Budget
from codebreaker.solver.plain.codes import Codes, pegs_of, split
from codebreaker.solver.plan import FEW


class Option(NamedTuple):
    """A guess with its total, or with a floor. The lowest is the best: the fields break ties."""

    total: int
    impossible: bool = False
    guess: str = ""


class Floors:
    def __init__(self, rules: Rules, budget: Budget) -> None:
        self._rules, self._space, self._budget = rules, code_space(rules), budget
        self._win = Clue(rules.positions, 0)
        self._earning: dict[str, dict[Clue, CodeSet]] = {}
        self._confusing: dict[tuple[str, str], CodeSet] = {}

    def options(self, codes: Codes) -> Iterator[Option]:
        """The guesses that could be best, with their floors, lowest first."""
        if len(codes) <= FEW and (option := self._unbeatable(codes)):
            yield option
            return
        by_clue = self._guesses_by_clue(codes)
        possible, everything = by_clue[self._win], self._space.everything
        savings = tally([*by_clue.values(), possible])
        # A guess that saves only 1 has one part and cannot win: it tells nothing.
        for saving in range(min(len(by_clue), len(codes)) + 1, 1, -1):
            guesses = counting(everything, savings, saving)
            for impossible, some in ((False, guesses & possible), (True, guesses & ~possible)):
                for guess in self._spell_out(codes, some):
                    yield Option(3 * len(codes) - saving, impossible, guess)

    def _unbeatable(self, codes: Codes) -> Option | None:
        """A possible guess that tells the codes apart, or all but one pair, if there is one."""
        self._budget.spend_on_codes(len(codes) ** 2)
        every, one_pair = list(map(pegs_of, codes)), None
        for guess, pegs in zip(codes, every, strict=True):
            parts = len({(pegs & code).bit_count() for code in every})
            if parts == len(codes):
                return Option(2 * len(codes) - 1, False, guess)
            if parts == len(codes) - 1:
                one_pair = one_pair or Option(2 * len(codes), False, guess)
        return one_pair

    def _guesses_by_clue(self, codes: Codes) -> dict[Clue, CodeSet]:
        """For each clue, the guesses that earn it from any of `codes`."""
        by_clue: dict[Clue, CodeSet] = defaultdict(int)
        for code in codes:
            if code not in self._earning:
                self._budget.spend_on_sets(self._rules, 200)
                self._earning[code] = self._space.parts(self._space.everything, code)
            for clue, guesses in self._earning[code].items():
                by_clue[clue] |= guesses
        self._budget.spend_on_sets(self._rules, 200 + len(codes) * len(by_clue))
        return by_clue

    def _spell_out(self, codes: Codes, guesses: CodeSet) -> Iterator[str]:
        """`guesses`, which all have as many parts, in alphabetical order.

        Thousands of guesses can split a few codes in the same way. Then only the first is given.
        """
        if guesses and len(codes) > FEW:
            yield from self._space.members(guesses)
            return
        while guesses:
            guess = self._rules.code_at((guesses & -guesses).bit_length() - 1)
            yield guess
            self._budget.spend_on_sets(self._rules, 10 + len(codes))
            alike = guesses
            for part in split(codes, guess):
                for pair in itertools.pairwise(part):
                    alike &= self._guesses_confusing(*pair)
            guesses ^= alike

    def _guesses_confusing(self, one: str, other: str) -> CodeSet:
        """The guesses that earn the same clue from both codes."""
        if (one, other) not in self._confusing:
            self._budget.spend_on_sets(self._rules, 50)
            ours, theirs = self._earning[one], self._earning[other]
            both = (ours[clue] & theirs[clue] for clue in ours.keys() & theirs.keys())
            self._confusing[one, other] = functools.reduce(operator.or_, both, 0)
        return self._confusing[one, other]
