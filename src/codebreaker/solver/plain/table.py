"""The small games' hardest cases, which the compiled solver has searched beforehand.

A table is kept like a book, but it follows every guess, not just the best. An entry is
`[total, "AABC AACB ..."]`, with all the guesses that tie: which of them is first in the alphabet
depends on how the player spelled the rows. `python -m codebreaker.solver.write_books` writes it.
"""

from collections.abc import Iterator

from codebreaker.game.codes import code_space
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver import book
from codebreaker.solver.canonical import canonical_rows, respelling_for
from codebreaker.solver.plain.budget import Budget, OutOfBudgetError
from codebreaker.solver.plain.codes import fitting, fitting_set
from codebreaker.solver.plain.search import Search
from codebreaker.solver.plan import FEW, Plan

_ROWS, _HARD = 2, 80_000
"""A table has the cases of up to two rows whose search takes more work than this: a few ms."""


def name_of(rules: Rules) -> str:
    return f"{rules}-table"


def look_up(rules: Rules, rows: tuple[Row, ...]) -> Plan | None:
    """The optimal plan for rows in any spelling, if the table has it."""
    if fitting_set(rules, rows).bit_count() <= FEW:
        return None
    rows = _needed(rules, rows)
    entry = book.read_entry(name_of(rules), canonical_rows(rules, rows))
    if entry is None:
        return None
    total, guesses = entry
    respelling = respelling_for(rules, tuple(row.guess for row in rows))
    return Plan(min(map(respelling.from_canonical, guesses.split())), total, proven=True)


def cases(rules: Rules, rows: tuple[Row, ...] = ()) -> Iterator[tuple[Row, ...]]:
    """The canonical rows that a table is to have, from `rows` on."""
    try:
        Search(rules, Budget(_HARD)).best(fitting(rules, rows))
    except OutOfBudgetError:
        yield rows
    if len(rows) == _ROWS:
        return
    earlier, codes = tuple(row.guess for row in rows), fitting_set(rules, rows)
    # A row that is given may repeat a peg, even where the secret may not.
    for guess in Rules(rules.positions, rules.colors, repeats=True).codes():
        if respelling_for(rules, (*earlier, guess)).to_canonical(guess) == guess:
            for clue, size in code_space(rules).partition(codes, guess).items():
                later = (*rows, Row(guess, clue))
                if size > FEW and _needed(rules, later) == later:
                    yield from cases(rules, later)


def _needed(rules: Rules, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """`rows` without any that the others imply."""
    for index in reversed(range(len(rows))):
        others = rows[:index] + rows[index + 1 :]
        if fitting_set(rules, others) == fitting_set(rules, rows):
            rows = others
    return rows
