"""Reads the coach's sentences back, and checks each claim against the rows and the premises.

A phrase that nothing here understands fails the test, so a new wording cannot go unchecked.
"""

import itertools
import re
from collections import Counter

from codebreaker.deduce.facts import Fact, out

NUMBERS = r"\d+(?:(?:, | and | or )\d+)*"
TIMES = r"once|twice|\d times"
FILLER = {"since", "so", "and", "but", "then", "use", "what", "you", "know"}
ASIDE = (
    r"(?:There are two cases\. |Now take the other case\. |Keep that, and go further\. )?"
    r"Suppose that (.*)|(?:Both cases agree|That cannot be|That case fails)\. So (.*)"
)
BARE = r"(.*) Rows? ([\d, and]+) (?:together prove|alone proves) that\."
PHRASES = []


def phrase(pattern):
    def register(check):
        PHRASES.append((pattern, check))
        return check

    return register


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def times(text):
    return {"once": 1, "twice": 2}.get(text) or int(text[0])


def is_true(fact, places):
    """Of a color that is in just these positions."""
    return {
        "at": fact.number in places,
        "not_at": fact.number not in places,
        "at_least": len(places) >= fact.number,
        "at_most": len(places) <= fact.number,
    }[fact.kind]


class Reader:
    """Reads one line. Its reason must rest on its premises, and its ending must be its facts."""

    def __init__(self, rules, variant, rows, line):
        self.rules, self.variant, self.line = rules, variant, line
        self.rows = dict(enumerate(rows, 1))
        self.name = "|".join(variant.names)
        self.known, self.claimed = list(line.premises), []

    def check(self):
        text = self.line.text
        assert re.fullmatch(r"[A-Z].*[^. ]\.", text), text
        assert not re.search(r"\. [a-z]|  ", text), text
        text = re.sub(rf"^({self.name})(.*), so it ", r"\1\2, so \1 ", text)
        if not self.line.facts:
            self.read(text)
            return
        if aside := re.fullmatch(ASIDE, text):
            reason, ending = "", aside[1] or aside[2]
        elif bare := re.fullmatch(BARE, text):
            assert tuple(numbers(bare[2])) == self.line.rows, text
            reason, ending = "", bare[1]
        else:
            reason, ending = re.split(r", so |\. So ", text)
        self.read(reason)
        self.known, self.claimed = [*self.known, *self.line.facts], []
        self.read(ending)
        self.known = self.claimed
        assert self.knows(*self.line.facts), text

    def read(self, text):
        names = rf"(?:{self.name})(?:(?:, | and )(?:{self.name}))*"
        parts = {"NAMES": names, "NAME": self.name, "NUMBERS": NUMBERS, "TIMES": TIMES}
        unread = text
        for pattern, check in PHRASES:
            pattern = re.sub("|".join(parts), lambda part: f"({parts[part[0]]})", pattern)
            while match := re.search(pattern, unread, re.IGNORECASE):
                assert check(self, *match.groups()), f"{match[0]!r} is false in {self.line}"
                unread = f"{unread[: match.start()]} # {unread[match.end() :]}"
        assert set(re.findall(r"\w+", unread.lower())) <= FILLER, f"{unread!r} in {self.line}"

    def row(self, number):
        assert int(number) in self.line.rows
        return self.rows[int(number)]

    def total(self, number):
        return sum(self.row(number).clue)

    def letters(self, names):
        return [
            self.rules.letters[self.variant.names.index(n)] for n in re.findall(self.name, names)
        ]

    def ways(self, letter, kinds=("at", "not_at", "at_least", "at_most")):
        """Each set of positions that a color could have, by what is known of that color."""
        positions = self.rules.positions
        sizes = range(positions + 1) if self.rules.repeats else [positions == self.rules.colors, 1]
        facts = [fact for fact in self.known if fact.letter == letter and fact.kind in kinds]
        every = (itertools.combinations(range(1, positions + 1), size) for size in sizes)
        return [way for way in itertools.chain(*every) if all(is_true(f, way) for f in facts)]

    def knows(self, *facts):
        """Each side of a clash is read alone, since no way fits both."""
        self.claimed = [*self.claimed, *facts]
        for fact in facts:
            side = ("at", "at_least") if fact.kind in ("at", "at_least") else ("not_at", "at_most")
            ways = self.ways(fact.letter) or self.ways(fact.letter, side)
            if {is_true(fact, way) for way in ways} != {True}:
                return False
        return True

    def places(self, letter):
        """The positions from which a color is not barred."""
        return set().union(*self.ways(letter, ("not_at", "at_most")))

    def certain(self, letter):
        return min(map(len, self.ways(letter, ("at", "at_least"))))

    def most(self, letter):
        return max(map(len, self.ways(letter, ("not_at", "at_most"))))

    def reach(self, number, without=""):
        """How many of a row's pegs could score."""
        pegs = Counter(self.row(number).guess.replace(without, ""))
        return sum(min(n, self.most(peg)) for peg, n in pegs.items())

    def floor(self, number):
        """How many of a row's pegs must score."""
        return sum(min(n, self.certain(peg)) for peg, n in Counter(self.row(number).guess).items())

    def could_be_exact(self, number):
        """A placed peg keeps others out, and without repeats is nowhere else."""
        placed = [(fact.letter, fact.number) for fact in self.known if fact.kind == "at"]
        return sum(
            at in self.places(peg)
            and not any(at == place and peg != letter for letter, place in placed)
            and (
                self.rules.repeats or all(at == place for letter, place in placed if letter == peg)
            )
            for at, peg in enumerate(self.row(number).guess, 1)
        )

    def are_exact(self, number):
        pegs = enumerate(self.row(number).guess, 1)
        return sum(Fact(peg, "at", at) in self.known for at, peg in pegs)

    def lacked(self, number, count):
        """How many pegs of the code a row lacks, if `count` says how often each color appears."""
        guess = self.row(number).guess
        return sum(max(0, count(letter) - guess.count(letter)) for letter in self.rules.letters)

    def shared(self, first, second):
        return (Counter(self.row(first).guess) & Counter(self.row(second).guess)).total()

    def traded(self, first, second, lost, gained):
        old, new = Counter(self.row(first).guess), Counter(self.row(second).guess)
        return [Counter(self.letters(text)) for text in (lost, gained)] == [old - new, new - old]


@phrase(r"trading (.+?) for (.+?) took the total from (\d) in row (\d+) to (\d) in row (\d+)")
def _(r, lost, gained, before, first, after, second):
    totals = r.total(first), r.total(second)
    return r.traded(first, second, lost, gained) and totals == (int(before), int(after))


@phrase(r"trading (.+?) for (.+?) kept the total at (\d) from row (\d+) to row (\d+)")
def _(r, lost, gained, total, first, second):
    return r.traded(first, second, lost, gained) and r.total(first) == r.total(second) == int(total)


@phrase(r"rows NUMBERS differ only in positions? NUMBERS\. (both|row \d+) scored (\d) .*?exact")
def _(r, rows, places, which, exact):
    one, other = map(r.row, numbers(rows))
    differ = [at + 1 for at in range(r.rules.positions) if one.guess[at] != other.guess[at]]
    if which == "Both":
        scored = one.clue.exact == other.clue.exact == int(exact)
    else:
        lead = r.row(which[4:]).clue.exact - min(one.clue.exact, other.clue.exact)
        scored = lead == int(exact) > 0
    return scored and differ == numbers(places)


@phrase(
    r"rows NUMBERS scored (\d+) between them, on (\d) positions\. (.*) they share must .*?twice"
)
def _(r, rows, total, positions, pegs):
    shared = 1 if pegs == "The peg" else numbers(pegs)[0]
    return (
        sum(map(r.total, numbers(rows))) == int(total) == int(positions) + shared
        and r.shared(*numbers(rows)) == shared
        and int(positions) == r.rules.positions
    )


@phrase(r"rows NUMBERS scored (\d+) between them and share only (\d) pegs?")
def _(r, rows, total, shared):
    return sum(map(r.total, numbers(rows))) == int(total) and r.shared(*numbers(rows)) == int(
        shared
    )


@phrase(r"repeats are off")
def _(r):
    return not r.rules.repeats


@phrase(r"too few pegs are left(?=\. Row (\d+) )")
def _(r, row):
    return r.lacked(row, r.most) < r.rules.positions - r.total(row)


@phrase(
    r"rows? NUMBERS (?:have no peg in common\. Together they )?found (\d|all) of the code’s (\d) "
    r"pegs(?: and missed (\d))?"
)
def _(r, rows, found, positions, missed):
    tried = [peg for number in numbers(rows) for peg in set(r.row(number).guess)]
    total = int(positions if found == "all" else found)
    return (
        len(tried) == len(set(tried))
        and sum(map(r.total, numbers(rows))) == total
        and total + int(missed or 0) == int(positions) == r.rules.positions
    )


@phrase(r"row (\d+) would miss at least (\d) of the code’s pegs\. It missed (\d)")
def _(r, row, least, missed):
    return r.lacked(row, r.certain) >= int(least) > int(missed) == r.rules.positions - r.total(row)


@phrase(r"row (\d+) would score at least (\d) (in total|exact)\. It scored (\d)")
def _(r, row, least, what, scored):
    if what == "exact":
        return r.are_exact(row) >= int(least) > int(scored) == r.row(row).clue.exact
    return r.floor(row) >= int(least) > int(scored) == r.total(row)


@phrase(r"row (\d+) (?:could|would) score (nothing|at most \d)( in total| exact)?\. It scored (\d)")
def _(r, row, most, what, scored):
    if what == " exact":
        return r.could_be_exact(row) <= sum(numbers(most)) < int(scored) == r.row(row).clue.exact
    return r.reach(row) <= sum(numbers(most)) < int(scored) == r.total(row)


@phrase(r"row (\d+) could score at most (\d) without NAME\. It scored (\d) in total")
def _(r, row, most, name, total):
    return r.reach(row, without=r.letters(name)[0]) <= int(most) < r.total(row) == int(total)


@phrase(r"only NAME could score in row (\d+)\. That row scored (\d) in total")
def _(r, name, row, total):
    return r.reach(row, without=r.letters(name)[0]) == 0 and r.total(row) == int(total)


@phrase(r"that leaves only (\d) pegs? in row (\d+) that could score\. (?:It|Both|All \1) did")
@phrase(r"only (\d) pegs? in row (\d+) could score\. (?:It|Both|All \1) did")
def _(r, pegs, row):
    return r.reach(row) == r.total(row) == int(pegs)


@phrase(r"only (\d) pegs? in row (\d+) could be exact\. (?:It was|Both were|All \1 were)")
def _(r, pegs, row):
    return r.could_be_exact(row) == r.row(row).clue.exact == int(pegs)


@phrase(r"(?:that|what you know) explains all that row (\d+) scored")
def _(r, row):
    return r.floor(row) == r.total(row)


@phrase(r"(?:that|what you know) explains the (\d) exact in row (\d+)")
def _(r, exact, row):
    return r.are_exact(row) == r.row(row).clue.exact == int(exact)


@phrase(r"row (\d+) would score something misplaced\. It did not")
@phrase(r"row (\d+) scored nothing misplaced")
def _(r, row):
    return r.row(row).clue.misplaced == 0


@phrase(r"NAME could only score as misplaced in row (\d+)\. Nothing did")
def _(r, name, row):
    (letter,), (guess, clue) = r.letters(name), r.row(row)
    own = {at for at, peg in enumerate(guess, 1) if peg == letter}
    return clue.misplaced == 0 and own and own.isdisjoint(r.places(letter))


@phrase(r"row (\d+) has NAME TIMES\. It scored only (\d) exact and nothing misplaced")
def _(r, row, name, used, scored):
    guess, clue = r.row(row)
    return guess.count(r.letters(name)[0]) == times(used) and clue == (int(scored), 0)


@phrase(r"row (\d+) is all NAME and scored (\d) exact")
def _(r, row, name, exact):
    return r.row(row) == (r.letters(name)[0] * r.rules.positions, (int(exact), 0))


@phrase(r"row (\d+) scored nothing( exact)?")
def _(r, row, exact):
    return (r.row(row).clue.exact if exact else r.total(row)) == 0


@phrase(r"row (\d+) scored only (\d) in total")
def _(r, row, total):
    return r.total(row) == int(total)


@phrase(r"every peg in row (\d+) (is exact|scored)")
def _(r, row, how):
    return (r.total(row) if how == "scored" else r.row(row).clue.exact) == r.rules.positions


@phrase(r"(?:that fills all|the code has only) (\d) positions")
def _(r, positions):
    return int(positions) == r.rules.positions


@phrase(r"the pegs known to be in the code fill all (\d) positions")
def _(r, positions):
    return sum(map(r.certain, r.rules.letters)) == int(positions) == r.rules.positions


@phrase(r"the code would need more than (\d) positions")
def _(r, positions):
    return sum(map(r.certain, r.rules.letters)) > int(positions) == r.rules.positions


@phrase(r"too few pegs are left to fill (\d) positions")
def _(r, positions):
    return sum(map(r.most, r.rules.letters)) < int(positions) == r.rules.positions


@phrase(r"everything but NAME is out()")
@phrase(r"pegs other than NAME can fill at most (\d) of the \d positions")
def _(r, name, most):
    return sum(map(r.most, r.rules.letters.replace(r.letters(name)[0], ""))) == int(most or 0)


@phrase(r"that leaves only (\d) pegs to choose from")
def _(r, left):
    return sum(bool(r.places(letter)) for letter in r.rules.letters) == int(left)


@phrase(r"(nothing|only one choice) is left for position (\d)")
def _(r, left, place):
    return sum(int(place) in r.places(letter) for letter in r.rules.letters) == (left != "nothing")


@phrase(r"NAME (?:(is in the code) and )?has (no|only \d) positions? left")
def _(r, name, claim, left):
    r.read(f"{name} {claim}." if claim else "")
    return len(r.places(r.letters(name)[0])) == sum(numbers(left))


@phrase(r"NAME would be in positions? NUMBERS")
def _(r, name, places):
    r.read(f"{name} is in positions {places}.")
    return len(numbers(places)) > r.most(r.letters(name)[0])


@phrase(r"NAMES (?:is|are) (out|in the code)")
def _(r, names, where):
    return r.knows(*(out(c) if where == "out" else out(c).opposite for c in r.letters(names)))


@phrase(r"NAMES (?:appears|each appear) (exactly|at least|at most) TIMES")
def _(r, names, how, number):
    kinds = ["at_least", "at_most"] if how == "exactly" else [how.replace(" ", "_")]
    limits = [(kind, times(number)) for kind in kinds]
    return r.knows(*(Fact(letter, *limit) for letter in r.letters(names) for limit in limits))


@phrase(r"NAMES (?:is |are )?not in (?:position )?NUMBERS")
def _(r, names, places):
    return r.knows(*(Fact(c, "not_at", at) for c in r.letters(names) for at in numbers(places)))


@phrase(r"NAME can go only in position (\d)")
def _(r, name, place):
    others = set(range(1, r.rules.positions + 1)) - {int(place)}
    return r.knows(*(Fact(r.letters(name)[0], "not_at", at) for at in others))


@phrase(r"NAME (?:is )?in (?:positions? )?NUMBERS")
def _(r, name, places):
    return r.knows(*(Fact(r.letters(name)[0], "at", at) for at in numbers(places)))
