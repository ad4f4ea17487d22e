"""Logic puzzles: opening or making one, and its answer. Its hints are a game's calls."""

import datetime
import re
from dataclasses import dataclass, replace
from typing import Annotated, cast
from urllib.parse import urlencode

from codebreaker.calls.coach import Clues
from codebreaker.calls.fields import Code, Limits, RulesText, VariantKey, Whole
from codebreaker.calls.snapshot import Clock, RowEntry
from codebreaker.coach.hints import Sentence
from codebreaker.coach.puzzles.difficulty import BOARDS, HARDEST, TYPICAL, Graded, graded, make_near
from codebreaker.coach.puzzles.levels import LEVELS, hardest_level, level_of, read_level
from codebreaker.coach.puzzles.logic import LogicPuzzle
from codebreaker.coach.puzzles.making import make, make_daily
from codebreaker.coach.puzzles.solution import reasoning, solve
from codebreaker.game.link import cut_off, read_fields, read_linked_rules
from codebreaker.game.rules import Rules
from codebreaker.game.seed import MAX_LENGTH, random_seed, read_seed
from codebreaker.game.variant import COLOR, VARIANTS, Variant, read_variant
from codebreaker.game.words import tr

MAX_CHECKED = 32
_NAMING = ("rows", "rules", "game", "seed")


@dataclass(frozen=True, kw_only=True)
class Wanted:
    """An address's query, and the kind of puzzle to make as far as it names none.

    With no `level`, the puzzle is near `rating`, on whichever board suits that.
    """

    query: Annotated[str, Limits("level=2", max_length=2000)]
    now: Clock
    variant: VariantKey
    rules: RulesText
    level: Annotated[Whole | None, Limits(1)]
    rating: Annotated[Whole, Limits(700, ge=0, le=HARDEST)] = TYPICAL[1]


@dataclass(frozen=True, kw_only=True)
class Written:
    """A logic puzzle, with its rows as its link has them."""

    variant: VariantKey
    rules: RulesText
    written: Annotated[str, Limits("CDAD02-CAFE01-AAEB00-FEAA01", max_length=2000)]

    def puzzle(self) -> LogicPuzzle:
        return LogicPuzzle.read(VARIANTS[self.variant], Rules.parse(self.rules), self.written)


@dataclass(frozen=True, kw_only=True)
class OpenedPuzzle(Written):
    """What a page shows of a logic puzzle. `day` is set if it was asked for as that day's.

    One that came from a seed has the query of the `next`, which is the same for everyone.
    """

    rows: list[RowEntry]
    level: int
    difficulty: int
    skill: str
    link: str
    day: str | None
    next: str | None = None


@dataclass(frozen=True, kw_only=True)
class Answer(Written):
    draft: Code


@dataclass(frozen=True, kw_only=True)
class Marked:
    """A wrong answer has the `rows` that `text` speaks of."""

    is_right: bool
    text: str
    rows: list[int]


@dataclass(frozen=True, kw_only=True)
class Solution:
    secret: str
    steps: list[Sentence]


@dataclass(frozen=True, kw_only=True)
class Reasoning:
    steps: list[Sentence]


@dataclass(frozen=True, kw_only=True)
class Several:
    puzzles: Annotated[list[Written], Limits(max_length=MAX_CHECKED)]


def open_puzzle(request: Wanted) -> OpenedPuzzle:
    """The puzzle whose `rows` the query has, the `daily`, or a new one.

    For a new one, the query may give the `level`, `game`, `rules` and `seed`. With a seed, what it
    leaves out is as in the command, and not as the player last chose. Beside `rows`, `daily` is the
    day whose puzzle they claim to be.
    """
    fields = {name: values[0] for name, values in read_fields(request.query, _NAMING).items()}
    seed = read_seed(fields["seed"]) if "seed" in fields else None
    if "rows" in fields:
        variant = read_variant(fields.get("game", "color"))
        if not fields.get("rules"):
            raise cut_off(tr("This link has no rules."))
        puzzle = LogicPuzzle.read(variant, read_linked_rules(fields["rules"]), fields["rows"])
        day = _day_of(puzzle, fields.get("daily", ""))
        return _in_series(_opened(graded(puzzle, level_of(puzzle)), day), seed)
    if "daily" in fields:
        day = request.now.day()
        puzzle = make_daily(day)
        return _opened(graded(puzzle, level_of(puzzle)), day)
    if seed:
        request = replace(request, variant="color", rules=COLOR.usual_rules, level=1)
    variant, rules = _kind(request, fields)
    if (wanted := fields.get("level", request.level)) is None:
        boards = [rules] if "rules" in fields else [*map(Rules.parse, BOARDS[variant.key])]
        return _opened(make_near(variant, boards, request.rating, random_seed()))
    level = min(read_level(wanted), hardest_level(rules))
    puzzle = make(variant, rules, level, seed or random_seed())
    return _in_series(_opened(graded(puzzle, level)), seed)


def _day_of(puzzle: LogicPuzzle, claimed: str) -> datetime.date | None:
    """The `claimed` day, if this is its puzzle."""
    try:
        day = datetime.date.fromisoformat(claimed)
    except ValueError:
        return None
    return day if make_daily(day) == puzzle else None


def _in_series(opened: OpenedPuzzle, seed: str | None) -> OpenedPuzzle:
    """After `monday` come `monday #2`, `monday #3` and so on. The link keeps the seed for that."""
    if seed is None:
        return opened
    numbered = re.fullmatch("(.*) #([0-9]{1,6})", seed)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (seed, 1)
    ending = f" #{number + 1}"
    following = {"game": opened.variant, "level": opened.level, "rules": opened.rules}
    return replace(
        opened,
        link=opened.link.replace("&rules=", f"&{urlencode({'seed': seed})}&rules="),
        next=urlencode({"seed": stem[: MAX_LENGTH - len(ending)] + ending, **following}),
    )


def _kind(request: Wanted, fields: dict[str, str]) -> tuple[Variant, Rules]:
    """Rules in a link mean colors unless it says otherwise, whatever the player last chose."""
    variant = read_variant(fields.get("game", "color" if "rules" in fields else request.variant))
    chosen = request.rules if variant.key == request.variant else variant.usual_rules
    rules = Rules.parse(fields.get("rules", variant.only_rules or chosen))
    variant.check_rules(str(rules))
    return variant, rules


def _opened(found: Graded, day: datetime.date | None = None) -> OpenedPuzzle:
    puzzle, level, difficulty = found
    return OpenedPuzzle(
        **vars(_written(puzzle)),
        rows=[RowEntry(guess=guess, clue=list(clue)) for guess, clue in puzzle.rows],
        level=level,
        difficulty=difficulty,
        skill=tr(LEVELS[level]),
        link=puzzle.link.replace("?", f"?daily={day}&") if day else puzzle.link,
        day=day.isoformat() if day else None,
    )


def _written(puzzle: LogicPuzzle) -> Written:
    variant = cast(VariantKey, puzzle.variant.key)
    return Written(variant=variant, rules=str(puzzle.rules), written=puzzle.written)


def mark_answer(request: Answer) -> Marked:
    """Whether a code is the answer, and if not, a row that rules it out."""
    if objection := request.puzzle().object_to(request.draft):
        return Marked(is_right=False, text=objection.text, rows=[objection.row])
    return Marked(is_right=True, text=tr("That is the code."), rows=[])


def show_solution(request: Written) -> Solution:
    """The answer, and every step to it."""
    puzzle = request.puzzle()
    lines = solve(puzzle, level_of(puzzle))
    steps = [Sentence.of(line, puzzle.rules, puzzle.variant) for line in lines]
    return Solution(secret=puzzle.secret, steps=steps)


def explain_rows(request: Clues) -> Reasoning:
    """Every step to the one code that fits another board's rows. None if more codes fit."""
    rules, rows, variant = request.read()
    return Reasoning(
        steps=[Sentence.of(line, rules, variant) for line in reasoning(rules, rows, variant)]
    )


def check_puzzles(request: Several) -> Several:
    """Puzzles from a file, in normal form. All are refused if one has no single answer."""
    return Several(puzzles=[_written(each.puzzle()) for each in request.puzzles])
