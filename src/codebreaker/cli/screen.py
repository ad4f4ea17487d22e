"""Assessments and reviews, drawn for a terminal. Nothing printed here is read as markup."""

import math
from collections.abc import Iterable, Sequence

from rich.console import Console, RenderableType
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from codebreaker.cli.pegs import Pegs
from codebreaker.coach.assessment import Assessment
from codebreaker.coach.hints.telling import Line
from codebreaker.coach.reviews import Move, Review
from codebreaker.coach.reviews.grades import Grade
from codebreaker.game.colors import PEG_COLORS
from codebreaker.game.rows import Row
from codebreaker.game.variant import COLOR
from codebreaker.game.words import listing

_PEG_STYLES = {peg: f"{sign} on {fill}" for peg, (sign, fill) in PEG_COLORS.items()}
_GRADE_STYLES: dict[Grade, str] = {
    "best": "bold green",
    "good": "green",
    "fair": "",
    "weak": "yellow",
    "wasted": "red",
}


class Screen:
    """Standard output, with codes written as the `board` writes them."""

    def __init__(self, board: Pegs) -> None:
        self.board = board
        self.console = Console(markup=False, emoji=False, highlight=False)

    def say(self, *parts: str | Text | tuple[str, str], end: str = "\n") -> None:
        """One line, which the terminal may wrap but a pipe gets whole."""
        self.console.print(Text.assemble(*parts), end=end, soft_wrap=not self.console.is_terminal)

    def pegs(self, code: str) -> Text:
        """A code's signs, each on its color if they are the game's own colors."""
        if self.board.variant != COLOR:
            return Text.assemble((self.board.write(code), "bold"))
        return Text.assemble(*((self.board.sign(peg), _PEG_STYLES[peg]) for peg in code))

    def guess(self, label: str, code: str) -> None:
        """`Next guess: AABC (Amber, Amber, Blue, Chili)`."""
        variant = self.board.variant
        names = "" if self.board.signs == variant.names else f" ({variant.spell(code)})"
        self.say((f"{label}: ", "bold"), self.pegs(code), names)

    def row(self, number: int, row: Row) -> None:
        """A row as it was read, since a clue has so many spellings."""
        self.say(f"Row {number}: ", self.pegs(row.guess), f", {row.clue.describe()}.")

    def steps(self, lines: Iterable[Line]) -> None:
        """A worked answer. What is only supposed is set in."""
        for line in lines:
            self.say("  " * line.depth, line.text)

    def assessment(self, assessment: Assessment, rows: Sequence[Row]) -> None:
        """The count, the facts and a few codes; or the rows to check."""
        self.say((assessment.summary, "bold"))
        if assessment.solved:
            return
        for fact in assessment.facts:
            proof = f"{'rows' if fact.rows[1:] else 'row'} {listing(fact.rows)}"
            self.say(f"  {fact.text} ", (f"({proof})", "dim"))
        if assessment.remaining > 1 and assessment.codes:
            self.say("Codes: ", self._codes(assessment.codes))
        corrections = {suspect.row: suspect.clues for suspect in assessment.suspects}
        for number in corrections or assessment.conflict:
            guess, clue = rows[number - 1]
            clues = [f"({each.exact},{each.misplaced})" for each in corrections.get(number, ())]
            instead = f" could be {listing(clues, 'or')}" if clues else ""
            self.say(f"  Row {number}: ", self.pegs(guess), f"={_pair(clue)}{instead}")

    def review(self, review: Review) -> None:
        """The figures and the lesson, a line and a comment for each move, and the coach's game."""
        self.say((review.headline, "bold"))
        if lesson := review.lesson:
            self.say(_figures(review), "\n")
            self.say((f"Turning point: guess {lesson.row}. ", "bold"), lesson.text)
            self.say(lesson.tip)
        self.say()
        if review.codes_left:
            self.say("Codes that still fitted: ", self._codes(review.codes_left), "\n")
        if review.moves:
            self.console.print(self._moves(review.moves))
            self.say(("Cost is the extra guesses that a guess takes on average.", "dim"), end="")
            estimated = not all(move.proven for move in review.moves)
            self.say((" ~ marks an estimate." if estimated else "", "dim"), "\n")
            self.console.print(self._comments(review.moves))
            self.say()
        played = (Text.assemble(self.pegs(g), f"={_pair(clue)}") for g, clue in review.coach_rows)
        self.guess("The code", review.coach_rows[-1].guess)
        self.say((f"The coach solves it in {len(review.coach_rows)}: ", "bold"), end="")
        self.say(self._gap.join(played))

    @property
    def _gap(self) -> Text:
        return Text(" | " if self.board.are_words else " ")

    def _codes(self, codes: Iterable[str]) -> Text:
        return self._gap.join(map(self.pegs, codes))

    def _moves(self, moves: Sequence[Move]) -> Table:
        lines = [self._cells(number, move, moves[0].before) for number, move in enumerate(moves, 1)]
        # Names take the room of the chart, and the best guess goes with the comment.
        left_out = ("", "Best") if self.board.are_words else ()
        titles = [title for title in lines[0] if title not in left_out]
        table = Table(box=None, pad_edge=False)
        for title in titles:
            numeric = title in ("#", "Before", "After", "Cost")
            wraps = title == ("Guess" if self.board.are_words else "")
            table.add_column(title, justify="right" if numeric else "left", no_wrap=not wraps)
        for cells in lines:
            table.add_row(*(cells[title] for title in titles))
        return table

    def _cells(self, number: int, move: Move, codes: int) -> dict[str, RenderableType]:
        # Each guess divides the codes, so progress is even on a logarithmic scale.
        chart = ProgressBar(math.log(codes), math.log(move.after), width=10)
        chart.complete_style = chart.finished_style = "cyan"
        return {
            "#": str(number),
            "Guess": self.pegs(move.guess),
            "Clue": _pair(move.clue),
            "Before": f"{move.before:,}",
            "After": f"{move.after:,}",
            "": chart,
            "Best": self.pegs(move.best),
            "Cost": f"{'' if move.proven else '~'}{move.cost:.2f}",
            "Grade": Text(move.grade, _GRADE_STYLES[move.grade]),
            "Luck": move.luck,
        }

    def _comments(self, moves: Sequence[Move]) -> Table:
        table = Table.grid(padding=(0, 1))
        table.add_column(justify="right")
        for number, move in enumerate(moves, 1):
            table.add_row(f"{number}.", move.comment)
            if self.board.are_words and move.cost:
                table.add_row("", Text.assemble("Best guess: ", self.pegs(move.best)))
            if move.codes and move.codes != (move.guess,):
                table.add_row("", Text.assemble("Codes that fitted: ", self._codes(move.codes)))
        return table


def _figures(review: Review) -> str:
    """Luck is what the other two leave once they are rounded, so that the figures shown add up."""
    par, choices = round(10 * review.par), round(10 * review.choices)
    # Only a game of best guesses shows as 100%.
    percent = min(round(100 * review.accuracy), 99 if review.accuracy < 1 else 100)
    parts = f"Par {par / 10}, your choices {choices / 10:+}"
    if review.luck is not None:
        parts += f", luck {(10 * len(review.moves) - par - choices) / 10:+}"
    return f"Accuracy {percent}%. {parts}.{'' if review.proven else ' These are estimates.'}"


def _pair(clue: tuple[int, int]) -> str:
    return f"{clue[0]},{clue[1]}"
