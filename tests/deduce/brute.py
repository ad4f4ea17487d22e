"""The naive twin of deduction: every code in an array, and every question asked of each one."""

import itertools
import random
from functools import cache

import numpy as np

from codebreaker import Clue, Rules, score
from codebreaker.deduce.facts import Fact
from codebreaker.game.rows import Row

OTHER_SIZES = [*map(Rules.parse, ("3x3r", "3x4u", "3x10u", "4x4u", "4x10u", "5x9r", "6x3r"))]
"""A sample of the rule sets that are not classic."""


@cache
def all_codes(rules: Rules) -> np.ndarray:
    """One line of character codes for each legal code, alphabetically."""
    pegs = np.frombuffer("".join(rules.codes()).encode(), np.uint8)
    return np.asfortranarray(pegs.reshape(-1, rules.positions))


def spelled(codes: np.ndarray) -> list[str]:
    return [code.tobytes().decode() for code in codes]


def occurrences(codes: np.ndarray, letter: str) -> np.ndarray:
    return (codes == ord(letter)).sum(axis=1, dtype=np.int8)


def clues(codes: np.ndarray, guess: str) -> tuple[np.ndarray, np.ndarray]:
    exact = sum((codes[:, at] == ord(peg)).astype(np.int8) for at, peg in enumerate(guess))
    total = sum(np.minimum(occurrences(codes, peg), guess.count(peg)) for peg in set(guess))
    return exact, total - exact


def part_sizes(codes: np.ndarray, guess: str) -> dict[Clue, int]:
    exact, misplaced = clues(codes, guess)
    keys, sizes = np.unique(exact * 10 + misplaced, return_counts=True)
    return {Clue(*divmod(int(key), 10)): int(size) for key, size in zip(keys, sizes, strict=True)}


def holds(codes: np.ndarray, fact: Fact) -> np.ndarray:
    letter, kind, number = fact
    if kind in ("at", "not_at"):
        return (codes[:, number - 1] == ord(letter)) == (kind == "at")
    times = occurrences(codes, letter)
    return times >= number if kind == "at_least" else times <= number


def every_fact(rules: Rules) -> list[Fact]:
    return [
        Fact(letter, kind, number - (kind == "at_most"))
        for letter in rules.letters
        for kind in ("at", "not_at", "at_least", "at_most")
        for number in range(1, rules.positions + 1)
    ]


class Brute:
    """Rows, and the codes that fit any choice of them."""

    def __init__(self, rules: Rules, rows: list[Row]) -> None:
        self.rules, self.rows = rules, rows
        self.numbers = range(1, len(rows) + 1)
        self._fits = []
        for guess, clue in rows:
            exact, misplaced = clues(all_codes(rules), guess)
            self._fits.append((exact == clue[0]) & (misplaced == clue[1]))
        self.codes = self.fitting(self.numbers)

    def fitting(self, numbers) -> np.ndarray:
        fits = np.ones(self.rules.size, bool)
        for number in numbers:
            fits &= self._fits[number - 1]
        return all_codes(self.rules)[fits]

    def choices(self, size: int):
        """The codes that fit, for each choice of `size` rows."""
        return map(self.fitting, itertools.combinations(self.numbers, size))


def random_code(rules: Rules, rng: random.Random) -> str:
    return rules.code_at(rng.randrange(rules.size))


def random_rows(rules: Rules, rng: random.Random, length: int) -> tuple[str, list[Row]]:
    """A secret and rows as people play them: anything, few colors, or a small change."""
    secret, guesses = random_code(rules, rng), []
    while len(guesses) < length:
        style = rng.random()
        if style < 0.45:
            pegs = list(rng.choice([*guesses[-1:] * 4, secret]))
            one, other = rng.sample(range(rules.positions), 2)
            if rng.random() < 0.5:
                pegs[one], pegs[other] = pegs[other], pegs[one]
            else:
                pegs[one] = rng.choice(rules.letters)
        elif style < 0.65 and rules.repeats:
            pegs = rng.choices(rng.sample(rules.letters, rng.randint(1, 2)), k=rules.positions)
        else:
            pegs = list(random_code(rules, rng))
        if "".join(pegs) != secret and (rules.repeats or len(set(pegs)) == len(pegs)):
            guesses.append("".join(pegs))
    return secret, [Row(guess, score(secret, guess)) for guess in guesses]


def random_positions(rules: Rules, seed: str, effort: int = 1):
    """Seeded positions of 1 to 6 rows: many for small rule sets, and a few for large ones."""
    rng = random.Random(f"{seed} {rules}")
    for _ in range(effort * (8 if rules.size < 3000 else 3 if rules.size < 50_000 else 2)):
        yield Brute(rules, random_rows(rules, rng, rng.randint(1, 6))[1])


RIDDLE_SIZES = [*map(Rules.parse, ("3x4u", "3x10u", "4x4u", "4x6u", "4x10u", "5x7u", "6x6u"))]


def riddles(rules: Rules, seed: str, number: int):
    """Seeded positions under rules with no repeats, whose rows may repeat a peg all the same."""
    rng = random.Random(f"{seed} {rules}")
    for _ in range(number):
        secret = random_code(rules, rng)
        anything = Rules(rules.positions, rules.colors, repeats=True)
        guesses = [row.guess for row in random_rows(anything, rng, rng.randint(1, 6))[1]]
        yield Brute(rules, [Row(guess, score(secret, guess)) for guess in guesses])


def board(*rows: str) -> tuple[Row, ...]:
    """Rows from `"AABB 1 0"`."""
    return tuple(Row(guess, Clue(int(e), int(m))) for guess, e, m in map(str.split, rows))


def sensible_rows(rules: Rules, rng: random.Random, length: int) -> list[Row]:
    """Rows of a game that is not yet won, in which every guess fitted the clues before it."""
    secret, codes, rows = random_code(rules, rng), all_codes(rules), []
    while len(rows) < length:
        guess = codes[rng.randrange(len(codes))].tobytes().decode()
        if guess == secret:
            return sensible_rows(rules, rng, length)
        rows.append(Row(guess, score(secret, guess)))
        exact, misplaced = clues(codes, guess)
        codes = codes[(exact == rows[-1].clue.exact) & (misplaced == rows[-1].clue.misplaced)]
    return rows
