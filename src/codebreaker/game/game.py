"""One game: a puzzle and the moves made at it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from codebreaker.game import notebook
from codebreaker.game.clue import compare
from codebreaker.game.dodger import dodge
from codebreaker.game.errors import InputError, quote
from codebreaker.game.puzzle import Puzzle, variant_of
from codebreaker.game.rows import Row, read_guesses
from codebreaker.game.words import count, tr

Status = Literal["playing", "won", "lost", "revealed"]


@dataclass(frozen=True, repr=False)
class Game:
    """A frozen value: a move returns a new game.

    Every game is built by replaying its guesses, so an illegal one cannot exist.
    """

    puzzle: Puzzle
    guesses: tuple[str, ...] = ()
    revealed: bool = False
    rows: tuple[Row, ...] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.puzzle, Puzzle):
            raise InputError(f"A game starts from a Puzzle, not {quote(self.puzzle)}.")
        if not isinstance(self.revealed, int) or self.revealed not in (True, False):
            raise InputError(f"Revealed is True or False, not {quote(self.revealed)}.")
        puzzle, variant = self.puzzle, variant_of(self.puzzle)
        rows: list[Row] = []
        for text in read_guesses(self.guesses):
            self._require_playing(rows)
            guess = puzzle.rules.read_code(text, variant)
            secret = self._secret_after([*(row.guess for row in rows), guess])
            rows.append(Row(guess, compare(secret, guess)))
        if self.revealed:
            if not variant.can_give_up:
                raise InputError(
                    # Translators: {game} is the title of a game in which one cannot give up.
                    tr("{game} has no reveal: play the round to its end.", game=tr(variant.title))
                )
            self._require_playing(rows)
        object.__setattr__(self, "rows", tuple(rows))
        object.__setattr__(self, "guesses", tuple(row.guess for row in rows))

    def _secret_after(self, guesses: Sequence[str]) -> str:
        puzzle = self.puzzle
        return (
            dodge(puzzle.rules, puzzle.seed, guesses)
            if variant_of(puzzle).dodges
            else puzzle.secret
        )

    @property
    def secret(self) -> str:
        """The puzzle's code. Against the dodger, it is one that fits every clue so far."""
        return self._secret_after(self.guesses)

    def _status_after(self, rows: Sequence[Row]) -> Status:
        if rows and rows[-1].clue.exact == self.puzzle.rules.positions:
            return "won"
        return "lost" if len(rows) == variant_of(self.puzzle).max_guesses else "playing"

    def _require_playing(self, rows: list[Row]) -> None:
        status, row = self._status_after(rows), len(rows)
        if status == "won":
            raise InputError(tr("This game is over: it was won on guess {row}.", row=row))
        if status == "lost":
            raise InputError(tr("This game is over: it was lost on guess {row}.", row=row))

    @property
    def status(self) -> Status:
        """`playing`, `won`, `lost` or `revealed`."""
        return "revealed" if self.revealed else self._status_after(self.rows)

    @property
    def guesses_left(self) -> int:
        """How many of the variant's guesses are unspent."""
        return variant_of(self.puzzle).max_guesses - len(self.rows)

    @property
    def points(self) -> int | None:
        """In Code Breaker, 9 less the guesses used for a win and 0 for a loss; otherwise None."""
        if not variant_of(self.puzzle).has_points or self.status == "playing":
            return None
        return self.guesses_left + 1 if self.status == "won" else 0

    def guess(self, code: str) -> Self:
        """The game after `code`. Raises `InputError` if it is illegal or the game is over."""
        if self.revealed:
            raise InputError("This game is over: its answer was revealed.")
        return replace(self, guesses=(*self.guesses, code))

    def reveal(self) -> Self:
        """The game given up. Raises `InputError` in Code Breaker, or if the game is over."""
        if self.revealed:
            raise InputError("This game is over: its answer was revealed.")
        return replace(self, revealed=True)

    def _summary(self) -> str:
        puzzle, played = self.puzzle, count(len(self.rows), "guess")
        return f"{puzzle.variant} {puzzle.rules}, seed {puzzle.seed!r}: {played}, {self.status}"

    def __repr__(self) -> str:
        return f"<Game {self._summary()}>"

    def _repr_html_(self) -> str:
        """The board, for a notebook. The secret is shown only once the game is over."""
        variant = variant_of(self.puzzle)
        lines = [notebook.row_cells(variant, *row) for row in enumerate(self.rows, 1)]
        if self.status in ("lost", "revealed"):
            lines.append(["", notebook.pegs(variant, self.secret), "The code"])
        return notebook.table(self._summary(), lines)
