"""Why a step holds, in sentences that go before "So …". Each docstring is an example."""

from collections.abc import Callable

from codebreaker.coach.hints import comparing
from codebreaker.coach.hints.grounds import Grounds
from codebreaker.deduce.facts import Fact, out
from codebreaker.deduce.reasoning.limits import Kind
from codebreaker.game.words import together, tr, trn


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
    peg = grounds.board.variant.name(facts[0].letter)
    # Translators: Every position of the row has the same peg.
    return trn(
        "Row {row} is all {peg} and scored {count} exact.",
        "Row {row} is all {peg} and scored {count} exact.",
        grounds.total,
        row=grounds.row,
        peg=peg,
    )


def _position_filled(_grounds: Grounds, facts: list[Fact]) -> str:
    """Only one choice is left for position 3."""
    return tr("Only one choice is left for position {position}.", position=facts[0].number)


def _places_left(grounds: Grounds, _facts: list[Fact]) -> str:
    """Chili appears at least twice. Chili has only 2 positions left."""
    peg, left, present = grounds.places_left()
    if not left:
        return tr("{peg} has no position left.", peg=peg)
    has = trn(
        "{peg} has only {count} position left.",
        "{peg} has only {count} positions left.",
        left,
        peg=peg,
    )
    return together(grounds.board.state(present), has)


def _total_at_most(grounds: Grounds, _facts: list[Fact]) -> str:
    """Chili is in the code. That explains all that row 2 scored."""
    row, total = grounds.row, grounds.total
    if not total:
        # Translators: It has no exact and no misplaced.
        return tr("Row {row} scored nothing.", row=row)
    if not grounds.step.is_tight:
        # Translators: A total is exact plus misplaced.
        return grounds.after(tr("Row {row} scored only {total} in total.", row=row, total=total))
    if grounds.is_brief:
        return tr("What you know explains all that row {row} scored.", row=row)
    return together(grounds.said, tr("That explains all that row {row} scored.", row=row))


def _total_at_least(grounds: Grounds, facts: list[Fact]) -> str:
    """Row 3 could score at most 2 without Blue. It scored 3 in total."""
    if grounds.step.is_tight:
        return _all_that_could_score(grounds)
    lead, letter = together(grounds.spare_peg, grounds.recalled), facts[0].letter
    guess, peg = grounds.rows[0].guess, grounds.board.variant.name(letter)
    most = len(guess) - guess.count(letter) - sum(fact.letter != letter for fact in grounds.held)
    values = {"row": grounds.row, "peg": peg, "most": most, "total": grounds.total}
    if not most:
        text = tr(
            "Only {peg} could score in row {row}. That row scored {total} in total.", **values
        )
    elif lead:
        # Translators: It follows some facts. {most} and {total} count exact plus misplaced.
        text = tr(
            "Then row {row} could score at most {most} without {peg}. It scored {total} in total.",
            **values,
        )
    else:
        # Translators: {most} and {total} count exact plus misplaced.
        text = tr(
            "Row {row} could score at most {most} without {peg}. It scored {total} in total.",
            **values,
        )
    return together(lead, text)


def _all_that_could_score(grounds: Grounds) -> str:
    """Since Amber is out, only 3 pegs in row 2 could score. All 3 did."""
    row, total = grounds.row, grounds.total
    if not (lead := together(grounds.spare_peg, grounds.recalled)):
        # Translators: A peg scores if it is exact or misplaced.
        return tr("Every peg in row {row} scored.", row=row)
    # Translators: So many pegs could score, and they all did.
    did = tr("Both did.") if total == 2 else trn("It did.", "All {count} did.", total)
    claims = grounds.board.claims(grounds.premises)
    if [claim.kind for claim in claims] != ["out"] or grounds.is_brief or grounds.spare_peg:
        left = trn(
            "That leaves only {count} peg in row {row} that could score.",
            "That leaves only {count} pegs in row {row} that could score.",
            total,
            row=row,
        )
        return together(lead, left, did)
    (claim,) = claims
    if claim.size == 1:
        since = trn(
            "Since {peg} is out, only {count} peg in row {row} could score.",
            "Since {peg} is out, only {count} pegs in row {row} could score.",
            total,
            row=row,
            **claim.values,
        )
    else:
        # Translators: {pegs} is a list of two or more.
        since = trn(
            "Since {pegs} are out, only {count} peg in row {row} could score.",
            "Since {pegs} are out, only {count} pegs in row {row} could score.",
            total,
            row=row,
            **claim.values,
        )
    return together(since, did)


def _exact_at_most(grounds: Grounds, _facts: list[Fact]) -> str:
    """Chili is in position 2. That explains the 1 exact in row 3."""
    row, exact = grounds.row, grounds.rows[0].clue.exact
    if not exact:
        return tr("Row {row} scored nothing exact.", row=row)
    if grounds.is_brief:
        return trn(
            "What you know explains the {count} exact in row {row}.",
            "What you know explains the {count} exact in row {row}.",
            exact,
            row=row,
        )
    explains = trn(
        "That explains the {count} exact in row {row}.",
        "That explains the {count} exact in row {row}.",
        exact,
        row=row,
    )
    return together(grounds.said, explains)


def _exact_at_least(grounds: Grounds, _facts: list[Fact]) -> str:
    """Amber is out. Then only 2 pegs in row 3 could be exact. Both were."""
    row, exact = grounds.row, grounds.rows[0].clue.exact
    if not grounds.premises:
        return tr("Every peg in row {row} is exact.", row=row)
    left = trn(
        "Then only {count} peg in row {row} could be exact.",
        "Then only {count} pegs in row {row} could be exact.",
        exact,
        row=row,
    )
    if exact == 2:
        # Translators: Two pegs could be exact, and both were.
        return together(grounds.recalled, left, tr("Both were."))
    # Translators: So many pegs could be exact, and they all were.
    return together(grounds.recalled, left, trn("It was.", "All {count} were.", exact))


def _code_at_most(grounds: Grounds, _facts: list[Fact]) -> str:
    """Amber, Blue, Chili and Emerald are in the code. That fills all 4 positions."""
    size = grounds.positions
    if not grounds.step.is_tight:
        return grounds.after(
            trn("The code has only {count} position.", "The code has only {count} positions.", size)
        )
    if grounds.is_brief:
        return trn(
            "The pegs known to be in the code fill {count} position.",
            "The pegs known to be in the code fill all {count} positions.",
            size,
        )
    return together(
        grounds.said, trn("That fills {count} position.", "That fills all {count} positions.", size)
    )


def _code_at_least(grounds: Grounds, facts: list[Fact]) -> str:
    """Moon and Star are out. That leaves only 4 pegs to choose from."""
    rules, size, letter = grounds.board.space.rules, grounds.positions, facts[0].letter
    if not rules.repeats:
        left = trn(
            "That leaves only {count} peg to choose from.",
            "That leaves only {count} pegs to choose from.",
            size,
        )
        return together(grounds.recalled, left)
    peg = grounds.board.variant.name(letter)
    most = (rules.colors - 1) * size - sum(fact.letter != letter for fact in grounds.held)
    if not most:
        return tr("Everything but {peg} is out.", peg=peg)
    return trn(
        "Pegs other than {peg} can fill at most {most} of the {count} position.",
        "Pegs other than {peg} can fill at most {most} of the {count} positions.",
        size,
        peg=peg,
        most=most,
    )


def _not_misplaced(grounds: Grounds, facts: list[Fact]) -> str:
    """Row 2 scored nothing misplaced. Amber is in the code."""
    if facts != [out(facts[0].letter)]:
        return grounds.after(tr("Row {row} scored nothing misplaced.", row=grounds.row))
    peg = grounds.board.variant.name(facts[0].letter)
    # Translators: It follows some facts. "Nothing did": that row has no misplaced.
    only = tr(
        "Then {peg} could only score as misplaced in row {row}. Nothing did.",
        peg=peg,
        row=grounds.row,
    )
    return together(grounds.recalled, only)


def _missed(grounds: Grounds, _facts: list[Fact]) -> str:
    """Row 1 found 3 of the code’s 4 pegs and missed 1. Moon is out."""
    return grounds.after(grounds.room())


def _not_elsewhere(grounds: Grounds, facts: list[Fact]) -> str:
    """Row 2 has Amber twice. It scored only 1 exact and nothing misplaced."""
    row, letter, (guess, clue) = grounds.row, facts[0].letter, grounds.rows[0]
    if not grounds.board.space.rules.repeats:
        return tr("Row {row} scored nothing misplaced.", row=row)
    peg, times = grounds.board.variant.name(letter), guess.count(letter)
    if times == 2:
        has = tr("Row {row} has {peg} twice.", row=row, peg=peg)
    else:
        has = trn(
            "Row {row} has {peg} once.",
            "Row {row} has {peg} {count} times.",
            times,
            row=row,
            peg=peg,
        )
    # Translators: "It" is a row.
    scored = trn(
        "It scored only {count} exact and nothing misplaced.",
        "It scored only {count} exact and nothing misplaced.",
        clue.exact,
    )
    return together(has, scored)


_WORDINGS: dict[Kind, Callable[[Grounds, list[Fact]], str]] = {
    Kind.ONE_COLOR: _one_color,
    Kind.POSITION_FILLED: _position_filled,
    Kind.PLACES_LEFT: _places_left,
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
    Kind.TRADE: comparing.trade,
    Kind.CHANGE: comparing.change,
    Kind.APART_AT_MOST: _missed,
    Kind.APART_AT_LEAST: _missed,
    Kind.SHARED: comparing.shared,
    Kind.NO_ROOM: comparing.no_room,
}
