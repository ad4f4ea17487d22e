"""A game looked at again, guess by guess."""

from collections.abc import Iterable
from dataclasses import dataclass

from codebreaker.coach.commentary import comment, headline
from codebreaker.coach.grades import WASTED, Grade, Luck, grade_of, luck_of
from codebreaker.coach.suggestion import best_guess
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.clue import Clue, compare
from codebreaker.game.errors import InputError
from codebreaker.game.rows import Row, read_guesses
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant
from codebreaker.solver.questions import Solver


@dataclass(frozen=True)
class Move:
    """One guess, with how many codes fitted `before` and `after` it, and those before if few.

    `cost` is how many more guesses it takes on average than `best`, from 0 to 1. It is exact if
    `proven`, and otherwise an estimate. Only `clue`, `after` and `luck` depend on the secret.
    """

    guess: str
    clue: Clue
    before: int
    after: int
    best: str
    cost: float
    proven: bool
    grade: Grade
    luck: Luck
    comment: str
    codes: tuple[str, ...]


@dataclass(frozen=True)
class Review:
    """The player's `moves`, and the rows in which the coach finds the same secret.

    `codes_left` are the codes that still fitted when an unsolved game ended, if they were few.
    """

    headline: str
    moves: tuple[Move, ...]
    coach_rows: tuple[Row, ...]
    codes_left: tuple[str, ...]


def review_game(
    solver: Solver, rules: Rules, secret: str, guesses: Iterable[str], variant: Variant
) -> Review:
    """The review of codes as they were typed. Raises `InputError` for an illegal game."""
    variant.check_rules(str(rules))
    secret = _read_code(rules, variant, "The secret", secret)
    rows = _read_game(rules, variant, secret, guesses)
    moves = tuple(
        _judge(
            solver,
            Evidence(rules, rows[:index]),
            row,
            last_guess=index + 1 == len(rows) == variant.max_guesses,
        )
        for index, row in enumerate(rows)
    )
    won = bool(rows) and rows[-1].guess == secret
    title = headline([move.after for move in moves], won, len(rows) >= variant.max_guesses)
    codes_left = () if won else Evidence(rules, rows).few_codes()
    return Review(title, moves, _coach_rows(solver, rules, secret), codes_left)


def _read_code(rules: Rules, variant: Variant, label: str, text: str) -> str:
    try:
        return rules.read_code(text, variant)
    except InputError as error:
        raise InputError(f"{label}: {error}") from None


def _read_game(rules: Rules, variant: Variant, secret: str, guesses: Iterable[str]) -> list[Row]:
    rows: list[Row] = []
    for number, text in enumerate(read_guesses(guesses), 1):
        if rows and rows[-1].guess == secret:
            raise InputError(f"Guess {number}: the game was already won on guess {len(rows)}.")
        guess = _read_code(rules, variant, f"Guess {number}", text)
        rows.append(Row(guess, compare(secret, guess)))
    return rows


def _judge(solver: Solver, evidence: Evidence, row: Row, last_guess: bool) -> Move:
    guess, clue = row
    outcomes = evidence.outcomes(guess)
    if last_guess:
        # No play follows, so every code that fits is as good as another, and the rest are lost.
        could_win = Clue(evidence.rules.positions, 0) in outcomes
        best, cost, proven = evidence.first_code(), 0.0 if could_win else WASTED, True
    elif len(outcomes) == 1:
        # The clue was certain, so the guess either wins or changes nothing but the count.
        won = clue.exact == evidence.rules.positions
        best, cost, proven = best_guess(solver, evidence).guess, 0.0 if won else WASTED, True
    else:
        appraisal = solver.appraise(evidence.rules, tuple(evidence.rows.values()), guess)
        best, cost, proven = appraisal.best, min(appraisal.cost, WASTED), appraisal.proven
    grade = grade_of(cost)
    return Move(
        guess=guess,
        clue=clue,
        before=evidence.remaining,
        after=outcomes[clue],
        best=guess if grade == "best" else best,
        cost=cost,
        proven=proven,
        grade=grade,
        luck=luck_of(outcomes, clue, evidence.rules.positions),
        comment=comment(evidence, guess, best, grade, proven, last_guess),
        codes=evidence.few_codes(),
    )


def _coach_rows(solver: Solver, rules: Rules, secret: str) -> tuple[Row, ...]:
    rows: list[Row] = []
    while not rows or rows[-1].guess != secret:
        guess = best_guess(solver, Evidence(rules, rows)).guess
        rows.append(Row(guess, compare(secret, guess)))
    return tuple(rows)
