"""Reasons from a row's total, exact plus misplaced, which tells which colors are in the code."""

import itertools
from collections.abc import Iterator

from codebreaker.coach.phrasing import numbered
from codebreaker.coach.reasons.reason import Board, Reason, scoring
from codebreaker.deduce.facts import Fact, out
from codebreaker.game.words import count, times


def scored_nothing(board: Board) -> Iterator[Reason]:
    """Row 1 scored nothing, so Amber and Blue are out."""
    for number, (guess, clue) in board.rows.items():
        if sum(clue) == 0:
            yield Reason(f"Row {number} scored nothing", set(map(out, guess)), [number])


def all_one_color(board: Board) -> Iterator[Reason]:
    """Row 1 is all Amber and scored 2 exact, so Amber appears exactly twice."""
    for number, (guess, clue) in board.rows.items():
        if len(set(guess)) == 1 and 0 < clue.exact < len(guess):
            yield Reason(
                f"Row {number} is all {board.variant.name(guess[0])} and scored {clue.exact} exact",
                _exactly(guess[0], clue.exact),
                [number],
            )


def every_peg_scored(board: Board) -> Iterator[Reason]:
    """Every peg in row 3 scored, so Amber, Blue, Chili and Emerald are in the code."""
    for number, (guess, clue) in board.rows.items():
        if sum(clue) == len(guess):
            facts = scoring(guess)
            if board.rules.repeats:
                spare = [peg for peg in set(guess) if guess.count(peg) < len(guess)]
                facts += [Fact(peg, "at_most", guess.count(peg)) for peg in spare]
            yield Reason(f"Every peg in row {number} scored", facts, [number])
            yield Reason(
                f"Every peg in row {number} scored, leaving no room for other "
                f"{board.variant.noun}s",
                [out(letter) for letter in board.rules.letters if letter not in guess],
                [number],
            )


def only_these_could_score(board: Board) -> Iterator[Reason]:
    """Since Amber is out, only 3 pegs in row 2 could score. All 3 did, so …"""
    for number, (guess, clue) in board.rows.items():
        total = sum(clue)
        live = [peg for peg in scoring(guess) if peg.opposite not in board.known]
        premises = {board.refutation(peg) for peg in scoring(guess) if peg not in live}
        if not (premises and total):
            continue
        letter = live[0].letter
        if len(live) == total:
            did = {1: "It did", 2: "Both did"}.get(total, f"All {total} did")
            because = f"only {count(total, 'peg')} in row {number} could score. {did}"
            yield Reason(board.since(premises) + because, live, [number], premises)
        elif all(peg.letter == letter for peg in live):
            because = (
                f"only {board.variant.name(letter)} could score in row {number}. "
                f"That row scored {total} in total"
            )
            facts = _exactly(letter, total)
            yield Reason(board.since(premises) + because, facts, [number], premises)


def total_explained(board: Board) -> Iterator[Reason]:
    """Chili is in the code, which explains all that row 2 scored, so Amber and Blue are out."""
    for number, (guess, clue) in board.rows.items():
        premises = [peg for peg in scoring(guess) if peg in board.known]
        if premises and len(premises) == sum(clue):
            idle = [peg.opposite for peg in scoring(guess) if peg not in premises]
            because = f"{board.phrase(premises)}, which explains all that row {number} scored"
            yield Reason(because, [*idle, *premises], [number], premises)


def needed_for_the_total(board: Board) -> Iterator[Reason]:
    """Row 1 could score at most 2 without Amber. It scored 3 in total, so Amber is in the code."""
    for number, (guess, clue) in board.rows.items():
        for letter in dict.fromkeys(guess):
            others = [peg for peg in scoring(guess) if peg.letter != letter]
            dead = [peg for peg in others if peg.opposite in board.known]
            for ignored in ([], dead):
                if 0 < (reach := len(others) - len(ignored)) < sum(clue):
                    premises = set(map(board.refutation, ignored))
                    yield Reason(
                        f"{board.since(premises)}row {number} could score at most {reach} without "
                        f"{board.variant.name(letter)}. It scored {sum(clue)} in total",
                        [Fact(letter, "at_least", sum(clue) - reach)],
                        [number],
                        premises,
                    )


def more_pegs_than_scored(board: Board) -> Iterator[Reason]:
    """Row 1 has Amber twice but scored only 1 in total, so Amber appears at most once."""
    for number, (guess, clue) in board.rows.items():
        for letter in dict.fromkeys(guess):
            if 0 < sum(clue) < guess.count(letter):
                yield Reason(
                    f"Row {number} has {board.variant.name(letter)} {times(guess.count(letter))} "
                    f"but scored only {sum(clue)} in total",
                    [Fact(letter, "at_most", sum(clue))],
                    [number],
                )


def room_for_untried(board: Board) -> Iterator[Reason]:
    """Rows 1 and 2 share no color and scored 4 between them. That fills all 4 positions, so …"""
    rules, known, noun = board.rules, board.known, board.variant.noun
    for size in (1, 2, 3):
        for numbers in itertools.combinations(board.rows, size):
            rows = [board.rows[number] for number in numbers]
            tried = [letter for row in rows for letter in set(row.guess)]
            if len(tried) > len(set(tried)):
                continue
            untried = [letter for letter in rules.letters if letter not in tried]
            total = sum(sum(row.clue) for row in rows)
            room = rules.positions - total
            scored = numbered("row", numbers) + (
                f" share no {noun} and scored {total} between them"
                if size > 1
                else f" scored {total} in total"
            )
            present = [Fact(c, "at_least", known.least[c]) for c in untried if known.least[c]]
            if total and sum(fact.number for fact in present) == room:
                also = f", and {board.phrase(present)}" if present else ""
                yield Reason(
                    f"{scored}{also}. That fills all {rules.positions} positions",
                    [out(letter) for letter in untried if not known.least[letter]],
                    numbers,
                    present,
                )
            absent = [out(letter) for letter in untried if out(letter) in known]
            if not rules.repeats and len(untried) - len(absent) == room:
                kind = f"other {noun}" if absent else noun
                yield Reason(
                    f"{board.recall(absent)}{scored}, leaving {count(room, 'position')} for "
                    f"the {count(room, kind)} {'they' if size > 1 else 'it'} did not try",
                    [Fact(letter, "at_least", 1) for letter in untried if out(letter) not in known],
                    numbers,
                    absent,
                )


def _exactly(letter: str, number: int) -> list[Fact]:
    return [Fact(letter, "at_least", number), Fact(letter, "at_most", number)]
