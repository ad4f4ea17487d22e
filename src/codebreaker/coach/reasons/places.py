"""Reasons from how a row's total splits into exact and misplaced, which tells where colors go."""

from collections.abc import Iterator

from codebreaker.coach.reasons.reason import Board, Reason, placing
from codebreaker.deduce.facts import Fact, out
from codebreaker.game.words import count, times


def nothing_exact(board: Board) -> Iterator[Reason]:
    """Row 2 scored nothing exact, so Amber is not in position 1 or 2, and Blue not in 3 or 4."""
    for number, (guess, clue) in board.rows.items():
        if clue.exact == 0:
            facts = [peg.opposite for peg in placing(guess)]
            yield Reason(f"Row {number} scored nothing exact", facts, [number])


def only_these_could_be_exact(board: Board) -> Iterator[Reason]:
    """Since Amber is out, only 2 pegs in row 3 could be exact. Both were, so …"""
    for number, (guess, clue) in board.rows.items():
        live = [peg for peg in placing(guess) if peg.opposite not in board.known]
        if not live or len(live) != clue.exact:
            continue
        premises = {board.refutation(peg) for peg in placing(guess) if peg not in live}
        if not premises:
            yield Reason(f"Every peg in row {number} is exact", live, [number])
            continue
        pegs = count(clue.exact, "peg")
        were = {1: "It was", 2: "Both were"}.get(clue.exact, f"All {clue.exact} were")
        because = f"only {pegs} in row {number} could be exact. {were}"
        yield Reason(board.since(premises) + because, live, [number], premises)
        # The same, for when the premises are too many to spell out.
        yield Reason(f"From what you know, {because}", live, [number], premises)


def exact_explained(board: Board) -> Iterator[Reason]:
    """Chili is in position 2, which explains row 3's 1 exact, so Amber is not in position 1."""
    for number, (guess, clue) in board.rows.items():
        premises = [peg for peg in placing(guess) if peg in board.known]
        if premises and len(premises) == clue.exact:
            yield Reason(
                f"{board.phrase(premises)}, which explains the {clue.exact} exact in row {number}",
                [peg.opposite for peg in placing(guess) if peg not in premises],
                [number],
                premises,
            )


def present_and_not_misplaced(board: Board) -> Iterator[Reason]:
    """Amber is in the code, and row 2 scored nothing misplaced, so Amber is in position 1."""
    for number, letter, pegs in _never_misplaced(board):
        if (premise := Fact(letter, "at_least", len(pegs))) in board.known:
            because = f"{board.phrase([premise])}, and row {number} scored nothing misplaced"
            yield Reason(because, pegs, [number], [premise])


def neither_exact_nor_misplaced(board: Board) -> Iterator[Reason]:
    """Since Amber is not in position 1, it could only be misplaced in row 2. Nothing was, so …"""
    for number, letter, pegs in _never_misplaced(board):
        premises = [peg.opposite for peg in pegs]
        if all(premise in board.known for premise in premises):
            because = f"it could only score as misplaced in row {number}. Nothing did"
            yield Reason(board.since(premises) + because, [out(letter)], [number], premises)


def nothing_misplaced(board: Board) -> Iterator[Reason]:
    """Row 2 scored nothing misplaced, so Circle can go only in position 1."""
    for number, (guess, clue) in board.rows.items():
        if clue.misplaced or not clue.exact:
            continue
        elsewhere = [
            Fact(letter, "not_at", place)
            for letter in set(guess)
            for place, peg in enumerate(guess, 1)
            if peg != letter
        ]
        if not board.rules.repeats:
            yield Reason(f"Row {number} scored nothing misplaced", elsewhere, [number])
            continue
        # With repeats, a color can be elsewhere too, unless the row has a spare peg to find it.
        for letter in dict.fromkeys(guess):
            if guess.count(letter) > clue.exact:
                yield Reason(
                    f"Row {number} has {board.variant.name(letter)} {times(guess.count(letter))} "
                    f"but scored only {clue.exact} exact and nothing misplaced",
                    [fact for fact in elsewhere if fact.letter == letter],
                    [number],
                )


def _never_misplaced(board: Board) -> Iterator[tuple[int, str, list[Fact]]]:
    """Each color of each row that scored nothing misplaced, with that color's pegs."""
    for number, (guess, clue) in board.rows.items():
        if clue.misplaced == 0:
            for letter in dict.fromkeys(guess):
                yield number, letter, [peg for peg in placing(guess) if peg.letter == letter]
