"""Advice at a real board: once, or turn by turn as the player types each clue."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import typer

from codebreaker.cli.pegs import Pegs
from codebreaker.cli.screen import Screen
from codebreaker.cli.typed import (
    MAX_PIPED,
    looks_like_row,
    parts_of,
    read_typed_row,
    split_row,
    tidy,
)
from codebreaker.coach.assessment import Assessment, assess
from codebreaker.coach.hints import advise
from codebreaker.coach.puzzles.solution import reasoning
from codebreaker.game.errors import InputError, quote
from codebreaker.game.notation import parse_clue
from codebreaker.game.pegs import words_of
from codebreaker.game.rows import Row, read_clue, read_rows
from codebreaker.solver.local import solver_for

HELP = """\
After each guess, type its clue (exact, misplaced), such as 1 2, 1B2W or +--. Or type
  a code    to play that instead of the suggestion
  undo      to take back the last row (undo 2 removes row 2)
  quit      to stop"""

_UNDO = re.compile(r"u(?:ndo)? ?(?:row )?([0-9]*)")


class Doubt(NamedTuple):
    """A line such as `1A2B`, and the two things that it could mean."""

    text: str
    as_clue: Row
    as_guess: str


class Dialogue:
    """The rows so far, and the guess whose clue comes next."""

    def __init__(self, pegs: Pegs, rows: Sequence[Row]) -> None:
        self.rules = pegs.rules
        self.rows = tuple(rows)
        self.guess: str | None = None
        self.doubt: Doubt | None = None
        self.screen = Screen(pegs)

    @property
    def pegs(self) -> Pegs:
        return self.screen.board

    def advise(self, with_steps: bool = False) -> Assessment:
        """Show the assessment and, if the game can go on, the next guess."""
        assessment = assess(self.rules, self.rows, self.pegs.variant)
        self.screen.assessment(assessment, self.rows)
        if with_steps and (steps := reasoning(self.rules, self.rows, self.pegs.variant)):
            self.screen.say(("Step by step:", "bold"))
            self.screen.steps(steps)
        self.guess = None
        if assessment.remaining and not assessment.solved:
            advice = advise(solver_for(self.rules), self.rules, self.rows)
            self.guess = advice.guess
            self.screen.guess("Next guess", self.guess)
            if assessment.remaining > 1:
                self.screen.say(f"  {advice.text}")
        return assessment

    def play(self) -> Assessment:
        """Advise after every change to the rows, until a win, `quit` or the end of input.

        A person can type a bad line again. A pipe goes on to its next, which would be taken for
        the same turn, so there a bad line raises `InputError`.
        """
        lines = typer.get_text_stream("stdin", encoding="utf-8-sig", errors="replace")
        self.screen.say(HELP, "\n")
        assessment, number = self.advise(), 0
        while not assessment.solved:
            number += 1
            self._prompt()
            line = ""
            try:
                line = lines.readline(MAX_PIPED)
            finally:
                # Only Enter at a terminal ends the prompt's line; Ctrl-C, Ctrl-D and pipes do not.
                if not (line and lines.isatty()):
                    self.screen.say()
            if not line or line.strip().lower() in ("q", "quit", "exit"):
                break
            before = self.rows
            try:
                self._take(tidy(line))
            except InputError as error:
                if not lines.isatty():
                    raise InputError(f"Line {number}: {error}") from None
                typer.echo(str(error), err=True)
            if self.rows != before:
                self.screen.say()
                assessment = self.advise()
        if self.doubt is not None and not lines.isatty():
            raise InputError(f"Say whether {quote(self.doubt.text)} was a clue or a guess.")
        return assessment

    def _prompt(self) -> None:
        if self.doubt is not None:
            self.screen.say("Type clue or guess: ", end="")
        elif self.guess is None:
            self.screen.say(
                "Type a row again with its right clue, or undo and its number: ", end=""
            )
        else:
            row = f"Row {len(self.rows) + 1}, clue for "
            self.screen.say(row, self.screen.pegs(self.guess), ": ", end="")

    def _take(self, text: str) -> None:
        if not text:
            return
        if text.lower() in ("?", "help"):
            self.screen.say(HELP)
        elif self.doubt is not None:
            self._settle(self.doubt, text.lower())
        elif undo := _UNDO.fullmatch(text.lower()):
            self._remove(int(undo[1] or len(self.rows)))
        elif self.guess is None:
            self._correct(text)
        elif split_row(self.pegs, text):
            self._add(self._read_row(text))
        elif (clue := parse_clue(text)) and (code := self._legal_code(text)):
            self.doubt = Doubt(text, Row(self.guess, clue), code)
            either = f"{quote(text)} could be the clue {clue.describe()}, or the guess "
            self.screen.say(either, self.screen.pegs(code), ".")
        elif clue:
            self._add(Row(self.guess, read_clue(self.rules, clue)))
        elif self._looks_like_code(text):
            self.guess = self.pegs.as_typed([text]).read_given(text)
            self.screen.board = self.pegs.as_typed([text])
        elif looks_like_row(self.pegs, text):
            self._add(self._read_row(text))
        else:
            raise InputError(
                f"{quote(text)} is neither a clue such as 1 2 nor a code of "
                f"{self.rules.positions} {self.pegs.variant.noun}s. Type help to see the choices."
            )

    def _looks_like_code(self, text: str) -> bool:
        words = words_of(text)
        is_names = len(words) == self.rules.positions and all(map(str.isalpha, words))
        is_signs = self.pegs.count(text) == self.rules.positions and "".join(words).isalnum()
        return is_names or is_signs

    def _read_row(self, text: str) -> Row:
        """From here on, answers are written as its guess was."""
        pegs = self.pegs.as_typed(parts_of(self.pegs, text)[:1])
        row, self.screen.board = read_typed_row(pegs, text), pegs
        return row

    def _legal_code(self, text: str) -> str | None:
        try:
            return self.pegs.read(text)
        except InputError:
            return None

    def _settle(self, doubt: Doubt, answer: str) -> None:
        if answer not in ("c", "clue", "g", "guess"):
            raise InputError(f"First say whether {quote(doubt.text)} was a clue or a guess.")
        self.doubt = None
        if answer.startswith("c"):
            self._add(doubt.as_clue)
        else:
            self.guess = doubt.as_guess

    def _add(self, row: Row) -> None:
        self.rows = read_rows(self.rules, [*self.rows, row])
        self.screen.row(len(self.rows), row)

    def _correct(self, text: str) -> None:
        """Give a new clue to the latest row with the same guess. A bare clue is the last row's."""
        if not split_row(self.pegs, text) and parse_clue(text):
            row = Row(self.rows[-1].guess, read_clue(self.rules, text))
        else:
            row = self._read_row(text)
        places = [index for index, old in enumerate(self.rows) if old.guess == row.guess]
        if not places:
            raise InputError(
                f"No row has {self.pegs.write(row.guess)}. Correct or remove a row first."
            )
        rows = [*self.rows[: places[-1]], row, *self.rows[places[-1] + 1 :]]
        self.rows = read_rows(self.rules, rows)
        self.screen.say(f"Row {places[-1] + 1} is now {row.clue.describe()}.")

    def _remove(self, number: int) -> None:
        if not self.rows:
            raise InputError("There is no row to undo.")
        if not 1 <= number <= len(self.rows):
            raise InputError(f"There is no row {number}: the last is row {len(self.rows)}.")
        guess, clue = self.rows[number - 1]
        self.screen.say(f"Removed row {number}: ", self.screen.pegs(guess), f", {clue.describe()}.")
        self.rows = self.rows[: number - 1] + self.rows[number:]
