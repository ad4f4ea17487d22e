"""A logic puzzle, and the link that carries its rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from codebreaker.coach.assessment import consistent
from codebreaker.coach.objection import Objection, find_objection
from codebreaker.game.errors import InputError, quote
from codebreaker.game.rows import Row, read_rows
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR, Variant
from codebreaker.game.words import tr, trn

_ROW = re.compile(r"([A-Z]+|[0-9]{3,})([0-9])([0-9])")


@dataclass(frozen=True)
class LogicPuzzle:
    """`secret` is the one code that fits `rows`."""

    variant: Variant
    rules: Rules
    rows: tuple[Row, ...]
    secret: str

    @classmethod
    def of(cls, variant: Variant, rules: Rules, rows: Sequence[Row]) -> Self:
        """Raises `InputError` if the rows have no answer, or several."""
        variant.check_rules(str(rules))
        try:
            evidence = consistent(rules, rows)
        except InputError:
            raise InputError(tr("These rows have no answer: no code fits them all.")) from None
        if evidence.remaining > 1:
            raise InputError(
                trn(
                    "These rows have several answers: {count} code fits them. "
                    "A row may be missing.",
                    "These rows have several answers: {count} codes fit them. "
                    "A row may be missing.",
                    evidence.remaining,
                )
            )
        return cls(variant, rules, tuple(rows), evidence.first_code())

    @classmethod
    def read(cls, variant: Variant, rules: Rules, written: str) -> Self:
        """From rows as `written` gives them, in any letter case and with any separators."""
        rows = []
        for number, text in enumerate(re.findall("[A-Z0-9]+", written.upper()), 1):
            if not (parts := _ROW.fullmatch(text)):
                raise InputError(
                    # Translators: {text} is a part of a link, in quotes. Leave AABB10 as it is.
                    tr(
                        "Row {row} is {text}, and should be a guess and its two counts, "
                        "such as AABB10.",
                        row=number,
                        text=quote(text),
                    )
                )
            rows.append((parts[1], (int(parts[2]), int(parts[3]))))
        return cls.of(variant, rules, read_rows(rules, rows, variant))

    @property
    def written(self) -> str:
        """`AABB10-CDEF02`: each guess, with its exact and its misplaced."""
        return "-".join(f"{guess}{exact}{misplaced}" for guess, (exact, misplaced) in self.rows)

    @property
    def link(self) -> str:
        """Relative to the site. The rules come last, so that it is refused if it is cut short."""
        game = "" if self.variant.key == COLOR.key else f"game={self.variant.key}&"
        return f"puzzles?{game}rows={self.written}&rules={self.rules}"

    def object_to(self, answer: str) -> Objection | None:
        """A row that rules `answer` out, if any does. Raises `InputError` if it is no code."""
        return find_objection(self.rows, self.rules.read_code(answer, self.variant))
