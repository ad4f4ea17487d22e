"""The solver's twins: the same answers by brute force, on codes written as letters."""

import functools
import math
from collections import Counter, defaultdict

import numpy as np

from codebreaker.game.clue import Clue
from codebreaker.game.rows import Row


def score(secret, guess):
    exact, spare, wanted = 0, [], []
    for hidden, tried in zip(secret, guess, strict=True):
        if hidden == tried:
            exact += 1
        else:
            spare.append(hidden)
            wanted.append(tried)
    for peg in wanted:
        if peg in spare:
            spare.remove(peg)
    return Clue(exact, len(wanted) - len(spare))


def parts(codes, guess):
    found = defaultdict(list)
    for code in codes:
        found[score(code, guess)].append(code)
    return dict(found)


@functools.cache
def legal(rules):
    return list(rules.codes())


@functools.cache
def _pegs(rules):
    pegs = np.frombuffer("".join(legal(rules)).encode(), np.uint8).reshape(rules.size, -1).T.copy()
    counts = {color: (pegs == ord(color)).sum(axis=0, dtype=np.uint8) for color in rules.letters}
    return pegs, counts


def clues(rules, code):
    """The clue between `code` and every legal code, as ten times exact plus misplaced."""
    pegs, counts = _pegs(rules)
    exact = sum((pegs[at] == ord(peg)).astype(np.uint8) for at, peg in enumerate(code))
    common = sum(np.minimum(counts[color], code.count(color)) for color in set(code))
    return 9 * exact + common


def fitting(rules, rows):
    fits = np.ones(rules.size, bool)
    for guess, (exact, misplaced) in rows:
        fits &= clues(rules, guess) == 10 * exact + misplaced
    return [legal(rules)[index] for index in np.flatnonzero(fits)]


def part_sizes(rules, codes):
    """For every legal guess, how many of `codes` earn each clue."""
    sizes = np.zeros((rules.size, 10 * rules.positions + 1), np.int32)
    for code in codes:
        sizes[np.arange(rules.size), clues(rules, code)] += 1
    return sizes[:, sizes.any(axis=0)]


MEASURES = {
    "minimax": lambda sizes: sizes.max(axis=1),
    "entropy": lambda sizes: (sizes * np.log(np.maximum(sizes, 1))).sum(axis=1).round(8),
    "expected-size": lambda sizes: (sizes * sizes).sum(axis=1),
    "most-parts": lambda sizes: -np.count_nonzero(sizes, axis=1),
}


def break_tie(guesses, codes):
    possible = set(codes)
    return min(guesses, key=lambda guess: (guess not in possible, guess))


def pick(rules, codes, strategy):
    if strategy == "first-possible":
        return codes[0]
    measures = MEASURES["minimax" if strategy == "knuth" else strategy](part_sizes(rules, codes))
    tied = np.flatnonzero(measures == measures.min())
    return break_tie([legal(rules)[index] for index in tied], codes)


def totals(rules, codes):
    """For every legal guess, the lowest total that starts with it. Nothing is pruned."""
    table = np.array([clues(rules, code) for code in codes]).T
    patterns, pattern_of = np.unique(table, axis=0, return_inverse=True)
    win = 10 * rules.positions
    splits = []
    for pattern in patterns.tolist():
        masks = defaultdict(int)
        for index, clue in enumerate(pattern):
            masks[clue] |= 1 << index
        splits.append(frozenset(mask for clue, mask in masks.items() if clue != win))
    distinct = set(splits)

    def after(left, split):
        return left.bit_count() + sum(lowest(left & mask) for mask in split)

    @functools.cache
    def lowest(left):
        if left.bit_count() <= 2:
            return max(0, 2 * left.bit_count() - 1)
        telling = (split for split in distinct if all(left & mask != left for mask in split))
        return min((after(left, split) for split in telling), default=math.inf)

    by_pattern = [after((1 << len(codes)) - 1, split) for split in splits]
    return {guess: by_pattern[at] for guess, at in zip(legal(rules), pattern_of, strict=True)}


def lowest_total(rules, codes, turns):
    """The lowest total of the strategies that take at most `turns` guesses, or infinity."""

    @functools.cache
    def lowest(left, turns):
        if not turns:
            return math.inf
        splits = {
            tuple(tuple(part) for part in parts(left, guess).values() if part != [guess])
            for guess in legal(rules)
        }
        return len(left) + min(sum(lowest(part, turns - 1) for part in split) for split in splits)

    return lowest(tuple(codes), turns)


def replay(rules, tree):
    """The histogram of a strategy tree, played against every secret."""
    lengths, allowed = Counter(), set(legal(rules))

    def play(node, secrets, turn):
        assert node["guess"] in allowed
        for (exact, misplaced), part in parts(secrets, node["guess"]).items():
            if exact == rules.positions:
                lengths[turn] += len(part)
            else:
                play(node["clues"][f"{exact},{misplaced}"], part, turn + 1)

    play(tree, legal(rules), 1)
    return [lengths[turn] for turn in range(1, max(lengths) + 1)]


def sample(rules, random, size):
    return sorted(random.sample(legal(rules), min(size, rules.size)))


def random_rows(rules, random, most, least=3):
    """Rows of random guesses that leave `least` to `most` codes. Half the games use few colors."""
    while True:
        secret, rows = random.choice(legal(rules)), ()
        plain = rules.repeats and random.random() < 0.5
        while (left := len(fitting(rules, rows))) > most:
            guess = random.choice(legal(rules))
            if plain:
                guess = "".join(random.choices(guess[:2], k=rules.positions))
            rows += (Row(guess, score(secret, guess)),)
        if left >= least:
            return rows
