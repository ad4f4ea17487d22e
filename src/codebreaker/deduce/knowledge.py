"""What someone knows who has been told some facts: those, and what goes without saying."""

from collections.abc import Iterable

from codebreaker.deduce.facts import Fact, granted_facts, out
from codebreaker.game.notes import Notes
from codebreaker.game.rules import Rules


class Knowledge:
    """Facts, with the consequences that nobody needs pointed out.

    A color that is out is in no position, and a placed color is in the code and keeps the others
    out of its position. Anything harder is a deduction, and is left for a hint to make.
    """

    def __init__(self, rules: Rules, told: Iterable[Fact]) -> None:
        self.rules = rules
        self.places = range(1, rules.positions + 1)
        facts = {*told, *granted_facts(rules)}
        placed = [fact for fact in facts if fact.kind == "at"]
        complete = len({fact.number for fact in placed}) == rules.positions
        self.least: dict[str, int] = {}
        self.most: dict[str, int] = {}
        for letter in rules.letters:
            own = {fact.number for fact in placed if fact.letter == letter}
            taken = {fact.number for fact in placed if fact.letter != letter}
            least = max(
                [len(own), *(n for n in self.places if Fact(letter, "at_least", n) in facts)]
            )
            taken |= {place for place in self.places if Fact(letter, "not_at", place) in facts}
            nowhere_else = len(own | taken) == rules.positions and (own or complete)
            most = min(
                [
                    len(own) if nowhere_else else rules.positions,
                    *(n for n in range(rules.positions) if Fact(letter, "at_most", n) in facts),
                ]
            )
            if most <= len(own):
                taken |= set(self.places) - own
            facts.update(Fact(letter, "not_at", place) for place in taken)
            facts.update(Fact(letter, "at_least", n) for n in range(1, least + 1))
            facts.update(Fact(letter, "at_most", n) for n in range(most, rules.positions))
            self.least[letter], self.most[letter] = least, most
        self.facts = frozenset(facts)

    def __contains__(self, fact: Fact) -> bool:
        return fact in self.facts


def marked_facts(notes: Notes) -> set[Fact]:
    """What each mark says, right or wrong. Crossing out a color covers its other marks."""
    marks = {Fact(letter, "not_at", place) for letter, place in notes.no}
    marks |= {Fact(letter, "at", place) for letter, place in notes.yes}
    return {mark for mark in marks if mark.letter not in notes.out} | set(map(out, notes.out))


def noted_facts(rules: Rules, notes: Notes, proven: frozenset[Fact]) -> set[Fact]:
    """The marks that are `proven`. Any other adds nothing, even if it happens to be right.

    A color that is marked no in every position counts as crossed out.
    """
    marks, places = marked_facts(notes) & proven, range(1, rules.positions + 1)
    return marks | {
        out(letter)
        for letter in rules.letters
        if all(Fact(letter, "not_at", place) in marks for place in places)
    }


def essential_facts(rules: Rules, proven: frozenset[Fact]) -> list[frozenset[Fact]]:
    """`proven` without what goes without saying, as up to three statements for each color.

    They are where it is, how often it appears, and where it is not. An upper limit is kept only
    if it settles the count: "at most 3 times" is true of most colors, and helps nobody.
    """
    everything = Knowledge(rules, proven)
    placed = {fact for fact in proven if fact.kind == "at"}
    obvious = Knowledge(rules, placed)
    counts = set()
    for letter in rules.letters:
        least, most = everything.least[letter], everything.most[letter]
        if least == most and most < obvious.most[letter]:
            counts.add(Fact(letter, "at_most", most))
        if least > obvious.least[letter] or (least and Fact(letter, "at_most", least) in counts):
            counts.add(Fact(letter, "at_least", least))
    obvious = Knowledge(rules, placed | counts)
    barred = {fact for fact in proven if fact.kind == "not_at" and fact not in obvious}
    return [
        statement
        for facts in (placed, counts, barred)
        for letter in rules.letters
        if (statement := frozenset(fact for fact in facts if fact.letter == letter))
    ]
