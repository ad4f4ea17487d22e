"""Why a step holds, in words that go before ", so …". Each docstring is an example."""

from collections.abc import Callable

from codebreaker.coach.hints.grounds import Grounds
from codebreaker.deduce.facts import Fact, out
from codebreaker.deduce.reasoning.limits import Kind
from codebreaker.game.words import count, times


def because(grounds: Grounds, facts: list[Fact]) -> str:
    """The reason for `facts`, which are of one color if the step `is_by_color`."""
    return _WORDINGS[grounds.step.limit.kind](grounds, facts)


def is_by_color(grounds: Grounds) -> bool:
    """Whether the step's reason is a different one for each color."""
    kind = grounds.step.limit.kind
    if kind == Kind.CODE_AT_LEAST:
        return grounds.board.space.rules.repeats
    return kind == Kind.TOTAL_AT_LEAST and not grounds.step.is_tight


def _one_color(grounds: Grounds, facts: list[Fact]) -> str:
    """Row 1 is all Amber and scored 2 exact."""
    name = grounds.board.variant.name(facts[0].letter)
    return f"{grounds.row} is all {name} and scored {grounds.total} exact"


def _position_filled(grounds: Grounds, facts: list[Fact]) -> str:
    """Only one color is left for position 3."""
    return f"Only one {grounds.board.variant.noun} is left for position {facts[0].number}"


def places_left(grounds: Grounds, _facts: list[Fact]) -> str:
    """Chili is in the code and has only 1 position left."""
    board, held = grounds.board, grounds.held
    left = board.space.rules.positions - sum(fact.kind == "not_at" for fact in held)
    has = f"has only {count(left, 'position')} left" if left else "has no position left"
    if present := [fact for fact in held if fact.kind == "at_least" and fact.number >= left]:
        return f"{board.phrase(present)} and {has}"
    return f"{board.variant.name(held[0].letter)} {has}"


def _total_at_most(grounds: Grounds, _facts: list[Fact]) -> str:
    """Chili is in the code, which explains all that row 2 scored."""
    if not grounds.total:
        return f"{grounds.row} scored nothing"
    if grounds.step.is_tight:
        explains = grounds.lead("{}, which explains", "What you know explains")
        return f"{explains} all that {grounds.row} scored"
    return grounds.after(f"{grounds.row} scored only {grounds.total} in total")


def _total_at_least(grounds: Grounds, facts: list[Fact]) -> str:
    """Since Amber is out, only 3 pegs in row 2 could score. All 3 did."""
    row, total, since = grounds.row, grounds.total, grounds.since
    if grounds.step.is_tight:
        if not since:
            return f"Every peg in {row} scored"
        did = {1: "It did", 2: "Both did"}.get(total, f"All {total} did")
        return f"{since}only {count(total, 'peg')} in {row} could score. {did}"
    letter, (guess, _) = facts[0].letter, grounds.rows[0]
    name = grounds.board.variant.name(letter)
    reach = len(guess) - guess.count(letter) - sum(fact.letter != letter for fact in grounds.held)
    if not reach:
        return f"{since}only {name} could score in {row}. That row scored {total} in total"
    return f"{since}{row} could score at most {reach} without {name}. It scored {total} in total"


def _exact_at_most(grounds: Grounds, _facts: list[Fact]) -> str:
    """Chili is in position 2, which explains the 1 exact in row 3."""
    if not (exact := grounds.rows[0].clue.exact):
        return f"{grounds.row} scored nothing exact"
    explains = grounds.lead("{}, which explains", "What you know explains")
    return f"{explains} the {exact} exact in {grounds.row}"


def _exact_at_least(grounds: Grounds, _facts: list[Fact]) -> str:
    """Since Amber is out, only 2 pegs in row 3 could be exact. Both were."""
    if not grounds.premises:
        return f"Every peg in {grounds.row} is exact"
    exact = grounds.rows[0].clue.exact
    were = {1: "It was", 2: "Both were"}.get(exact, f"All {exact} were")
    return f"{grounds.since}only {count(exact, 'peg')} in {grounds.row} could be exact. {were}"


def _code_at_most(grounds: Grounds, _facts: list[Fact]) -> str:
    """Amber, Blue, Chili and Emerald are in the code. That fills all 4 positions."""
    positions, noun = grounds.board.space.rules.positions, grounds.board.variant.noun
    if not grounds.step.is_tight:
        return grounds.after(f"The code has only {positions} positions")
    fills = grounds.lead("{}. That fills", f"The {noun}s known to be in the code fill")
    return f"{fills} all {positions} positions"


def _code_at_least(grounds: Grounds, facts: list[Fact]) -> str:
    """Since Moon and Star are out, only 4 shapes are left."""
    rules, variant = grounds.board.space.rules, grounds.board.variant
    if not rules.repeats:
        return f"{grounds.since}only {rules.positions} {variant.noun}s are left"
    letter = facts[0].letter
    others = f"{variant.noun}s other than {variant.name(letter)}"
    room = (rules.colors - 1) * rules.positions - sum(f.letter != letter for f in grounds.held)
    if not room:
        return f"All {others} are out"
    return f"The {others} can fill at most {room} of the {rules.positions} positions"


def _not_misplaced(grounds: Grounds, facts: list[Fact]) -> str:
    """Row 2 scored nothing misplaced. Amber is in the code."""
    if facts == [out(facts[0].letter)]:
        return f"{grounds.since}it could only score as misplaced in {grounds.row}. Nothing did"
    return grounds.after(f"{grounds.row} scored nothing misplaced")


def _missed(grounds: Grounds, _facts: list[Fact]) -> str:
    """Row 1 found 3 of the code’s 4 shapes and missed 1. Moon is out."""
    return grounds.after(grounds.room())


def _not_elsewhere(grounds: Grounds, facts: list[Fact]) -> str:
    """Row 2 has Amber twice but scored only 1 exact and nothing misplaced."""
    if not grounds.board.space.rules.repeats:
        return f"{grounds.row} scored nothing misplaced"
    letter, (guess, clue) = facts[0].letter, grounds.rows[0]
    has = f"has {grounds.board.variant.name(letter)} {times(guess.count(letter))}"
    return f"{grounds.row} {has} but scored only {clue.exact} exact and nothing misplaced"


def _compared(grounds: Grounds, _facts: list[Fact]) -> str:
    """Trading Amber for Chili took the total from 2 in row 1 to 3 in row 2."""
    return grounds.after(grounds.comparison())


def _shared(grounds: Grounds, _facts: list[Fact]) -> str:
    """Rows 2 and 3 scored 6 between them, on 4 positions. Both pegs they share must count twice."""
    positions, shared = grounds.board.space.rules.positions, grounds.shared()
    pegs = {1: "The peg", 2: "Both pegs"}.get(shared, f"All {shared} pegs")
    scored = f"{grounds.row} scored {grounds.total} between them, on {positions} positions"
    return f"{scored}. {pegs} they share must count twice"


def _no_room(grounds: Grounds, _facts: list[Fact]) -> str:
    """Rows 2 and 3 scored 6 between them and share only 2 pegs. That fills all 4 positions."""
    scored = f"{grounds.row} scored {grounds.total} between them"
    fills = f"That fills all {grounds.board.space.rules.positions} positions"
    return f"{scored} and share only {count(grounds.shared(), 'peg')}. {fills}"


_WORDINGS: dict[Kind, Callable[[Grounds, list[Fact]], str]] = {
    Kind.ONE_COLOR: _one_color,
    Kind.POSITION_FILLED: _position_filled,
    Kind.PLACES_LEFT: places_left,
    Kind.TOTAL_AT_MOST: _total_at_most,
    Kind.TOTAL_AT_LEAST: _total_at_least,
    Kind.NONE_EXACT: _exact_at_most,
    Kind.EXACT_AT_MOST: _exact_at_most,
    Kind.EXACT_AT_LEAST: _exact_at_least,
    Kind.CODE_AT_MOST: _code_at_most,
    Kind.CODE_AT_LEAST: _code_at_least,
    Kind.NOT_MISPLACED: _not_misplaced,
    Kind.MISSED_AT_MOST: _missed,
    Kind.MISSED_AT_LEAST: _missed,
    Kind.NOT_ELSEWHERE: _not_elsewhere,
    Kind.TRADE: _compared,
    Kind.CHANGE: _compared,
    Kind.APART_AT_MOST: _missed,
    Kind.APART_AT_LEAST: _missed,
    Kind.SHARED: _shared,
    Kind.NO_ROOM: _no_room,
}
