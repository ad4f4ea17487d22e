"""Reasons that need no row: what is left once the known facts are put together."""

from collections.abc import Iterator

from codebreaker.coach.reasons.reason import Board, Reason
from codebreaker.deduce.facts import Fact, out
from codebreaker.game.words import count


def last_color_for_a_position(board: Board) -> Iterator[Reason]:
    """Only one color is left for position 3, so Chili is in position 3."""
    for place in board.known.places:
        cells = [Fact(letter, "at", place) for letter in board.rules.letters]
        premises = [cell.opposite for cell in cells if cell.opposite in board.known]
        if len(premises) == len(cells) - 1:
            yield Reason(
                f"Only one {board.variant.noun} is left for position {place}",
                [cell for cell in cells if cell.opposite not in premises],
                premises=premises,
            )


def last_positions_for_a_color(board: Board) -> Iterator[Reason]:
    """Chili is in the code and has only 1 position left, so it is in position 3."""
    known = board.known
    for letter in board.rules.letters:
        places = known.open_places(letter)
        barred = [Fact(letter, "not_at", place) for place in known.places if place not in places]
        if not places:
            because = f"{board.variant.name(letter)} has no position left"
            yield Reason(because, [out(letter)], premises=barred, subject=letter)
        elif (present := Fact(letter, "at_least", len(places))) in known:
            yield Reason(
                f"{board.phrase([present])} and has only {count(len(places), 'position')} left",
                [Fact(letter, "at", place) for place in places],
                premises=[present, *barred],
                subject=letter,
            )


def code_is_full(board: Board) -> Iterator[Reason]:
    """Amber, Blue, Chili and Emerald are in the code. That fills all 4 positions, so …"""
    least, positions = board.known.least, board.rules.positions
    if sum(least.values()) == positions:
        premises = [Fact(letter, "at_least", number) for letter, number in least.items() if number]
        facts = [*premises, *(Fact(letter, "at_most", number) for letter, number in least.items())]
        for opening in (
            f"{board.phrase(premises)}. That fills",
            f"The {board.variant.noun}s known to be in the code fill",
        ):
            yield Reason(f"{opening} all {positions} positions", facts, premises=premises)


def too_few_other_colors(board: Board) -> Iterator[Reason]:
    """Since Moon and Star are out, only 4 shapes are left for 4 positions, so …"""
    most, positions, noun = board.known.most, board.rules.positions, board.variant.noun
    if not board.rules.repeats:
        premises = [out(letter) for letter in most if not most[letter]]
        if premises and sum(most.values()) == positions:
            yield Reason(
                f"{board.since(premises)}only {positions} {noun}s are left",
                [Fact(letter, "at_least", 1) for letter in most if most[letter]],
                premises=premises,
            )
        return
    for letter in most:
        premises = [Fact(other, "at_most", most[other]) for other in most if other != letter]
        if 0 < (room := sum(fact.number for fact in premises)) < positions:
            yield Reason(
                f"The {noun}s other than {board.variant.name(letter)} can fill at most "
                f"{room} of the {positions} positions",
                [Fact(letter, "at_least", positions - room)],
                premises=premises,
            )
