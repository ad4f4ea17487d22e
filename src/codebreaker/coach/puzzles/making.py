"""Making a puzzle of a given level: draw rows of a likely kind, and grade them, until one fits."""

import datetime
import random

from codebreaker.coach.puzzles.levels import grade, hardest_level
from codebreaker.coach.puzzles.logic import LogicPuzzle
from codebreaker.coach.puzzles.solution import reasons
from codebreaker.deduce.reasoning.arguments import SHORT
from codebreaker.game.clue import Clue, compare
from codebreaker.game.codes import CodeSet, code_space
from codebreaker.game.errors import InputError
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR, Variant
from codebreaker.game.words import tr

ROWS = range(3, 8)
"""Fewer rows are hardly a puzzle, and more do not fit a phone."""
MOST_FIRST_STEPS = 9
"""In a newcomer's puzzle: level 1, with four positions."""
FEWEST_LAST_STEPS = 36
"""At level 5, which must not be over after one idea."""
WEEK = (
    ("4x6r", 1),
    ("4x6r", 2),
    ("4x6r", 3),
    ("4x6r", 4),
    ("5x6r", 4),
    ("5x6r", 5),
    ("5x8r", 5),
)
"""The rules and level of the puzzle of the day, from Monday."""
_DRAWS = 300


def make(variant: Variant, rules: Rules, level: int, seed: str) -> LogicPuzzle:
    """One code fits, no row is spare, and explained steps solve it.

    A seed gives the same puzzle on every machine, but may give another in a later release.
    """
    if level > (hardest := hardest_level(rules)):
        if not hardest:
            # Translators: {rules} is a rule set, such as 3x3u.
            raise InputError(tr("{rules} is too small for a logic puzzle.", rules=rules))
        raise InputError(
            tr(
                "{rules} is too small for level {level}: its hardest is {hardest}.",
                rules=rules,
                level=level,
                hardest=hardest,
            )
        )
    rng = random.Random(f"{rules}|{level}|{seed}")
    while True:
        secret = _any_code(rules, rng)
        rows = _draw_rows(rules, secret, level, rng)
        puzzle = LogicPuzzle(variant, rules, rows, secret)
        if len(rows) in ROWS and _is_of_level(puzzle, level):
            return puzzle


def make_daily(day: datetime.date) -> LogicPuzzle:
    rules, level = WEEK[day.weekday()]
    return make(COLOR, Rules.parse(rules), level, f"daily-{day}")


def _is_of_level(puzzle: LogicPuzzle, level: int) -> bool:
    is_first = level == 1 and puzzle.rules.positions == 4
    if is_first and not any(sum(row.clue) in (0, 4) for row in puzzle.rows):
        return False  # It has no plain place to start.
    if (level == 5 and len(puzzle.rows) < 4) or grade(puzzle, level) != level:
        return False
    if level < 4 and not is_first:
        return True
    links, is_solved = reasons(puzzle, level)
    lengths = [link.length for link in links]
    if is_first:
        return sum(lengths) <= MOST_FIRST_STEPS
    # A supposition's length depends on the order of those before it, so the answer must agree.
    if level == 4:
        return is_solved and max(lengths) <= SHORT
    return is_solved and max(lengths) > SHORT and sum(lengths) >= FEWEST_LAST_STEPS


def _any_code(rules: Rules, rng: random.Random) -> str:
    draw = rng.choices if rules.repeats else rng.sample
    return "".join(draw(rules.letters, k=rules.positions))


def _draw_rows(rules: Rules, secret: str, level: int, rng: random.Random) -> tuple[Row, ...]:
    """Rows that only `secret` fits, or none if it has too few of the level's kind."""
    space = code_space(rules)
    codes, allowed = space.everything, dict[Row, CodeSet]()
    for _ in range(_DRAWS):
        # Rows that are alike invite a comparison.
        is_near = level == 3 and allowed and rng.random() < 0.4
        guess = (
            _near(rules, rng.choice([*allowed]).guess, rng) if is_near else _any_code(rules, rng)
        )
        row = Row(guess, compare(secret, guess))
        if guess == secret or not (is_near or rng.random() < _appeal(rules, row.clue, level)):
            continue
        if codes & ~(fitting := space.giving(*row)):
            allowed[row] = fitting
            codes &= fitting
            if codes.bit_count() == 1:
                rows = _without_spares(allowed, codes)
                return tuple(rng.sample(rows, len(rows)))
    return ()


def _appeal(rules: Rules, clue: Clue, level: int) -> float:
    """The chance that such a row is kept. Nothing exact, or a full total, reads at once."""
    is_full = sum(clue) == rules.positions < rules.colors
    if level > 3:
        is_mixed = clue.exact and clue.misplaced and not is_full
        return 1 if is_mixed else 0.3 if level == 4 else 0
    if is_full or not sum(clue):
        return 1
    return 0.03 if clue.exact else 0.4


def _near(rules: Rules, guess: str, rng: random.Random) -> str:
    """`guess` with one peg changed. Without repeats, that may swap two."""
    pegs, place, letter = list(guess), rng.randrange(rules.positions), rng.choice(rules.letters)
    if not rules.repeats and letter in guess:
        pegs[guess.index(letter)] = guess[place]
    pegs[place] = letter
    return "".join(pegs)


def _without_spares(allowed: dict[Row, CodeSet], answer: CodeSet) -> list[Row]:
    rows = list(allowed)
    for row in allowed:
        codes = -1
        for other in rows:
            codes &= -1 if other == row else allowed[other]
        if codes == answer:
            rows.remove(row)
    return rows
