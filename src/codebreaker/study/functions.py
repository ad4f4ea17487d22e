"""Playing someone's function against every secret."""

import copy
import functools
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from codebreaker.game.codes import CodeSet, code_space
from codebreaker.game.errors import InputError
from codebreaker.game.naming import usual_variant
from codebreaker.game.rows import MAX_ROWS, Row
from codebreaker.game.rules import Rules
from codebreaker.game.words import count
from codebreaker.solver.evaluation import OverLimitError, check_limit, read_opening
from codebreaker.solver.strategies import Tree
from codebreaker.study.figures import histogram_of
from codebreaker.study.kinds import is_measure
from codebreaker.study.measures import Measure
from codebreaker.study.results import Result
from codebreaker.study.wording import after, label, name_of, show, written

Rows = tuple[Row, ...]


def play(
    rules: Rules, function: Callable[[Any], Any], opening: str | None, max_guesses: int | None
) -> Result:
    """The result of a measure, or of a function of the rows."""
    opening = read_opening(rules, opening)
    check_limit(max_guesses)
    began = time.perf_counter()
    name = name_of(function)
    player = _Player(rules, label(name), function, opening, max_guesses)
    tree = player.branch((), code_space(rules).everything)
    seconds = time.perf_counter() - began
    build = functools.partial(copy.deepcopy, tree)
    return Result(rules, name, histogram_of(player.lengths), seconds, build)


class _Player:
    def __init__(
        self,
        rules: Rules,
        name: str,
        function: Callable[[Any], Any],
        opening: str | None,
        max_guesses: int | None,
    ) -> None:
        self._rules, self._name, self._opening, self._limit = rules, name, opening, max_guesses
        self._after = functools.partial(after, functools.partial(written, rules))
        self._space = space = code_space(rules)
        self.lengths: Counter[int] = Counter()
        """How many secrets have been found in each number of guesses."""

        parts = space.partition(space.everything, opening or rules.code_at(0))
        first_rows = (Row(opening, min(parts)),) if opening else ()
        # A call that tells its kind is also its first move, and is not made twice.
        self._function = functools.lru_cache(maxsize=1)(function)
        sizes = tuple(sorted(parts.values(), reverse=True))
        measures = is_measure(name, self._function, first_rows, sizes)
        self._measure = Measure(space, name, function) if measures else None

    def branch(self, rows: Rows, codes: CodeSet) -> Tree:
        """Play on from `rows`, until each of `codes` is found."""
        self._check_length(rows, codes)
        tree = Tree(guess=self._guess(rows, codes))
        for clue, part in self._space.parts(codes, tree["guess"]).items():
            if clue.exact == self._rules.positions:
                self.lengths[len(rows) + 1] += 1
            elif self._measure and part == codes:
                guess = written(self._rules, tree["guess"])
                raise InputError(
                    f"{self._name} never ends: {self._after(rows)} it keeps guessing {guess}, "
                    "which rules out no code. The lowest score wins, so if a higher one is better, "
                    "return its negative."
                )
            else:
                following = self.branch((*rows, Row(tree["guess"], clue)), part)
                tree.setdefault("clues", {})[f"{clue.exact},{clue.misplaced}"] = following
        return tree

    def _check_length(self, rows: Rows, codes: CodeSet) -> None:
        if len(rows) not in (self._limit, MAX_ROWS):
            return
        secret = written(self._rules, next(self._space.members(codes)))
        lost = f"{self._after(rows)} it has not found {secret}"
        if len(rows) == self._limit:
            limit = count(len(rows), "guess")
            raise OverLimitError(f"{self._name} needs more than {limit}: {lost}.")
        raise InputError(
            f"{self._name} never ends, or needs more than the {MAX_ROWS} guesses allowed: {lost}."
        )

    def _guess(self, rows: Rows, codes: CodeSet) -> str:
        if self._opening and not rows:
            return self._opening
        return self._measure.lowest(codes) if self._measure else self._ask(rows)

    def _ask(self, rows: Rows) -> str:
        try:
            guess = self._function(rows)
        except Exception as error:
            error.add_note(f"{self._name} was asked for a guess {self._after(rows)}.")
            raise
        try:
            return self._rules.read_code(guess, usual_variant(self._rules))
        except InputError as error:
            raise InputError(
                f"{self._name} returned {show(guess)} {self._after(rows)}, "
                f"which is not a legal guess in {self._rules}. {error}"
            ) from None
