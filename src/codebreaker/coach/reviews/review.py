"""A game looked at again, guess by guess."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from codebreaker.coach.dodging import rows_against
from codebreaker.coach.reviews.commentary import headline
from codebreaker.coach.reviews.costs import weigh
from codebreaker.coach.reviews.lesson import Lesson, lesson_of
from codebreaker.coach.reviews.moves import Move, move_of
from codebreaker.coach.reviews.skill import Par, accuracy_of, choices_of, par_of
from codebreaker.coach.suggestion import best_guess
from codebreaker.deduce.evidence import Evidence
from codebreaker.game import notebook
from codebreaker.game.clue import compare
from codebreaker.game.errors import InputError
from codebreaker.game.puzzle import Puzzle, variant_of
from codebreaker.game.rows import Row, read_guesses
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR, Variant
from codebreaker.game.words import count
from codebreaker.solver.questions import Solver

Benchmark = tuple[Par, tuple[Row, ...]]
"""What a game is held against: par, and the coach's own game."""


@dataclass(frozen=True, repr=False)
class Review:
    """The player's `moves`, and the rows in which the coach finds the same secret.

    `codes_left` are the codes that still fitted when an unsolved game ended, if they were few.

    `par` is the guesses that best play needs on average, `choices` is the sum of the moves' costs,
    and `accuracy` is par / (par + choices). In a won game, par + choices + `luck` is the number of
    guesses; any other has no luck. These are exact if `proven`, and otherwise estimates.
    """

    headline: str
    moves: tuple[Move, ...]
    coach_rows: tuple[Row, ...]
    codes_left: tuple[str, ...]
    par: float
    choices: float
    luck: float | None
    accuracy: float
    proven: bool
    lesson: Lesson | None

    # What its pegs are drawn as. With no annotation it is no field, and so stays out of the JSON.
    _variant = COLOR

    def __repr__(self) -> str:
        return f"<Review of {count(len(self.moves), 'guess')}: {self.headline}>"

    def _repr_html_(self) -> str:
        """Each move with its grade and comment, for a notebook."""
        lines = [
            [
                *notebook.row_cells(self._variant, number, Row(move.guess, move.clue)),
                f"{move.after:,} left",
                move.grade,
                escape(move.comment),
            ]
            for number, move in enumerate(self.moves, 1)
        ]
        return notebook.table(self.headline, lines)


def review_game(
    solver: Solver,
    rules: Rules,
    secret: str,
    guesses: Iterable[str],
    variant: Variant,
    benchmark: Benchmark | None = None,
) -> Review:
    """The review of codes as they were typed. Raises `InputError` for an illegal game."""
    secret = _read_code(rules, variant, "The secret", secret)
    rows = _read_game(rules, variant, secret, guesses)
    par, coach = benchmark or (par_of(solver, rules), coach_rows(solver, rules, secret))
    weighed = [
        weigh(solver, variant, Evidence(rules, rows[:index]), row.guess, index + 1 == len(rows))
        for index, row in enumerate(rows)
    ]
    moves = tuple(move_of(each, row.clue, variant) for each, row in zip(weighed, rows, strict=True))
    costs = [move.cost for move in moves]
    won = bool(rows) and rows[-1].guess == secret
    luck = len(rows) - par.guesses - choices_of(costs) if won else None
    review = Review(
        headline=headline([move.after for move in moves], won, len(rows) >= variant.max_guesses),
        moves=moves,
        coach_rows=coach,
        codes_left=() if won else Evidence(rules, rows).few_codes(),
        par=par.guesses,
        choices=choices_of(costs),
        luck=luck,
        accuracy=accuracy_of(par.guesses, costs),
        proven=par.proven and all(move.proven for move in moves),
        lesson=lesson_of(weighed, moves, luck, variant) if moves else None,
    )
    object.__setattr__(review, "_variant", variant)
    return review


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


def benchmark_of(solver: Solver, puzzle: Puzzle) -> Benchmark:
    """The dodger leaves nothing to luck, so there par is the coach's own count."""
    if variant_of(puzzle).dodges:
        rows = rows_against(solver, puzzle)
        return Par(len(rows), proven=True), rows
    return par_of(solver, puzzle.rules), coach_rows(solver, puzzle.rules, puzzle.secret)


def coach_rows(solver: Solver, rules: Rules, secret: str) -> tuple[Row, ...]:
    """The game that the coach plays against `secret`."""
    rows: list[Row] = []
    while not rows or rows[-1].guess != secret:
        guess = best_guess(solver, Evidence(rules, rows)).guess
        rows.append(Row(guess, compare(secret, guess)))
    return tuple(rows)
