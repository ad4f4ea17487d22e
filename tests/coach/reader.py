"""Reads the coach's sentences back, and checks each claim in them against brute force.

A phrase that nothing here understands fails the test, so a new wording cannot go unchecked.
"""

import re
from collections import Counter

from tests.deduce.brute import occurrences

NUMBERS = r"\d+(?:(?:, | and | or )\d+)*"
TIMES = r"once|twice|\d times"
FILLER = {"since", "so", "and", "check", "your", "notes", "from", "what", "you", "know"}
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


class Reader:
    """Checks sentences against the codes that fit the highlighted rows alone."""

    def __init__(self, brute, variant, highlighted):
        self.rules, self.variant, self.highlighted = brute.rules, variant, set(highlighted)
        self.rows = dict(enumerate(brute.rows, 1))
        self.codes = brute.fitting(highlighted)
        self.name = "|".join(variant.names)

    def check(self, text):
        assert re.fullmatch(r"[A-Z].*[^. ]\.", text), text
        assert not re.search(r"\. [a-z]|  ", text), text
        unread = re.sub(rf"^({self.name})(.*), so it ", r"\1\2, so \1 ", text)
        names = rf"(?:{self.name})(?:(?:, | and )(?:{self.name}))*"
        parts = {"NAMES": names, "NAME": self.name, "NUMBERS": NUMBERS, "TIMES": TIMES}
        for pattern, check in PHRASES:
            pattern = re.sub("|".join(parts), lambda part: f"({parts[part[0]]})", pattern)
            pattern = pattern.replace("NOUN", self.variant.noun)
            while match := re.search(pattern, unread, re.IGNORECASE):
                assert check(self, *match.groups()), f"{match[0]!r} is false in {text!r}"
                unread = f"{unread[: match.start()]} # {unread[match.end() :]}"
        assert set(re.findall(r"\w+", unread.lower())) <= FILLER, f"{unread!r} in {text!r}"

    def row(self, number):
        assert int(number) in self.highlighted
        return self.rows[int(number)]

    def total(self, number):
        return sum(self.row(number).clue)

    def letters(self, names):
        return [
            self.rules.letters[self.variant.names.index(n)] for n in re.findall(self.name, names)
        ]

    def counts(self, names):
        return [occurrences(self.codes, letter) for letter in self.letters(names)]

    def places(self, letter):
        """The positions that `letter` has in some code."""
        return {at + 1 for at in range(self.rules.positions) if ord(letter) in self.codes[:, at]}

    def reach(self, number, without=""):
        """How many of a row's pegs score against some code."""
        pegs = Counter(self.row(number).guess.replace(without, ""))
        return sum(min(n, occurrences(self.codes, peg).max()) for peg, n in pegs.items())

    def certain(self, letter):
        return occurrences(self.codes, letter).min()

    def shared(self, first, second):
        return (Counter(self.row(first).guess) & Counter(self.row(second).guess)).total()

    def traded(self, first, second, lost, gained):
        old, new = Counter(self.row(first).guess), Counter(self.row(second).guess)
        said = [
            Counter({self.letters(name)[0]: int(n or 1) for n, name in re.findall(pegs, text)})
            for pegs in [rf"(?:(\d) )?({self.name})"]
            for text in (lost, gained)
        ]
        return said == [old - new, new - old]


@phrase(r"trading (.+?) for (.+?) took the total from (\d) in row (\d+) to (\d) in row (\d+)")
def _(r, lost, gained, before, first, after, second):
    totals = r.total(first), r.total(second)
    return r.traded(first, second, lost, gained) and totals == (int(before), int(after))


@phrase(r"trading (.+?) for (.+?) kept the total at (\d) from row (\d+) to row (\d+)")
def _(r, lost, gained, total, first, second):
    return r.traded(first, second, lost, gained) and r.total(first) == r.total(second) == int(total)


@phrase(r"rows NUMBERS differ only in positions? NUMBERS, and (both|row \d+) scored (\d) .*?exact")
def _(r, rows, places, which, exact):
    one, other = map(r.row, numbers(rows))
    differ = [at + 1 for at in range(r.rules.positions) if one.guess[at] != other.guess[at]]
    if which == "both":
        scored = one.clue.exact == other.clue.exact == int(exact)
    else:
        lead = r.row(which[4:]).clue.exact - min(one.clue.exact, other.clue.exact)
        scored = lead == int(exact) > 0
    return scored and differ == numbers(places)


@phrase(
    r"rows NUMBERS scored (\d+) between them, on (\d) positions\. (.*) they share must .*?twice"
)
def _(r, rows, total, positions, pegs):
    shared = {"The peg": 1, "Both pegs": 2}.get(pegs) or numbers(pegs)[0]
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


@phrase(
    r"rows? NUMBERS (?:share no NOUN and )?scored (\d) \w+ \w+, "
    r"leaving (\d) positions? for the \3 (other )?NOUNs? (?:it|they) did not try"
)
def _(r, rows, total, room, other):
    tried = "".join(r.row(number).guess for number in numbers(rows))
    untried = [peg for peg in r.rules.letters if peg not in tried and (r.places(peg) or not other)]
    return _apart(r, rows, total) and r.rules.positions - int(total) == int(room) == len(untried)


@phrase(r"rows NUMBERS share no NOUN and scored (\d) between them")
def _apart(r, rows, total):
    tried = [peg for number in numbers(rows) for peg in set(r.row(number).guess)]
    return len(tried) == len(set(tried)) and sum(map(r.total, numbers(rows))) == int(total)


@phrase(r"row (\d+) could score at most (\d) without NAME\. It scored (\d) in total")
def _(r, row, most, name, total):
    return r.reach(row, without=r.letters(name)[0]) <= int(most) < r.total(row) == int(total)


@phrase(r"only NAME could score in row (\d+)\. That row scored (\d) in total")
def _(r, name, row, total):
    return r.reach(row, without=r.letters(name)[0]) == 0 and r.total(row) == int(total)


@phrase(r"only (\d) pegs? in row (\d+) could score\. (?:It|Both|All \1) did")
def _(r, pegs, row):
    return r.reach(row) == r.total(row) == int(pegs)


@phrase(r"only (\d) pegs? in row (\d+) could be exact\. (?:It was|Both were|All \1 were)")
def _(r, pegs, row):
    guess, clue = r.row(row)
    return sum(at in r.places(peg) for at, peg in enumerate(guess, 1)) == clue.exact == int(pegs)


@phrase(r"NAMES (is|are|appears|each appear)(.*), which explains all that row (\d+) scored")
def _(r, names, verb, rest, row):
    r.check(f"{names} {verb}{rest}.")
    guess, said = r.row(row).guess, r.letters(names + rest)
    return sum(min(r.certain(peg), guess.count(peg)) for peg in said) == r.total(row)


@phrase(r"which explains the (\d) exact in row (\d+)")
def _(r, exact, row):
    guess, clue = r.row(row)
    certain = sum((r.codes[:, at] == ord(peg)).all() for at, peg in enumerate(guess))
    return certain == clue.exact == int(exact)


@phrase(r"it could only score as misplaced in row (\d+)\. Nothing did")
@phrase(r"row (\d+) scored nothing misplaced")
def _(r, row):
    return r.row(row).clue.misplaced == 0


@phrase(r"row (\d+) has NAME TIMES but scored only (\d) (in total|exact and nothing misplaced)")
def _(r, row, name, used, scored, how):
    guess, clue = r.row(row)
    return guess.count(r.letters(name)[0]) == times(used) and (
        sum(clue) == int(scored) if how == "in total" else clue == (int(scored), 0)
    )


@phrase(r"row (\d+) is all NAME and scored (\d) exact")
def _(r, row, name, exact):
    return r.row(row) == (r.letters(name)[0] * r.rules.positions, (int(exact), 0))


@phrase(r"row (\d+) scored nothing( exact)?")
def _(r, row, exact):
    return (r.row(row).clue.exact if exact else r.total(row)) == 0


@phrase(r"row (\d+) scored (\d) in total")
def _(r, row, total):
    return r.total(row) == int(total)


@phrase(r"every peg in row (\d+) (is exact|scored)(?:, leaving no room for other NOUNs)?")
def _(r, row, how):
    return (r.total(row) if how == "scored" else r.row(row).clue.exact) == r.rules.positions


@phrase(r"rows? NUMBERS (?:together prove|alone proves) that")
def _(r, rows):
    return set(numbers(rows)) == r.highlighted


@phrase(r"that fills all (\d) positions")
def _(r, positions):
    return int(positions) == r.rules.positions


@phrase(r"the NOUNs known to be in the code fill all (\d) positions")
def _(r, positions):
    return sum(map(r.certain, r.rules.letters)) == int(positions) == r.rules.positions


@phrase(r"the NOUNs other than NAME can fill at most (\d) of the (\d) positions")
def _(r, name, most, positions):
    return int(positions) == r.rules.positions <= r.counts(name)[0].min() + int(most)


@phrase(r"only (\d) NOUNs are left")
def _(r, left):
    return sum(bool(r.places(letter)) for letter in r.rules.letters) == int(left)


@phrase(r"only one NOUN is left for position (\d)")
def _(r, place):
    return len(set(r.codes[:, int(place) - 1])) == 1


@phrase(r"NAME has no position left")
def _(r, name):
    return not r.places(r.letters(name)[0])


@phrase(r"NAME (is in the code|appears [\w ]+) and has only (\d) positions? left")
def _(r, name, claim, left):
    r.check(f"{name} {claim}.")
    return len(r.places(r.letters(name)[0])) == int(left)


@phrase(r"NAMES (?:is|are) (out|in the code)")
def _(r, names, where):
    return all(((counts == 0) == (where == "out")).all() for counts in r.counts(names))


@phrase(r"NAMES (?:appears|each appear) (exactly|at least|at most) TIMES")
def _(r, names, how, number):
    least = 0 if how == "at most" else times(number)
    most = r.rules.positions if how == "at least" else times(number)
    return all(least <= counts.min() and counts.max() <= most for counts in r.counts(names))


@phrase(r"NAMES (?:is |are )?not in (?:position )?NUMBERS")
def _(r, names, places):
    return all(r.places(letter).isdisjoint(numbers(places)) for letter in r.letters(names))


@phrase(r"NAME (?:can go )?only in (?:position )?(\d)")
def _(r, name, place):
    return r.places(r.letters(name)[0]) <= {int(place)}


@phrase(r"NAME (?:is )?in (?:positions? )?NUMBERS")
def _(r, name, places):
    return all((r.codes[:, at - 1] == ord(r.letters(name)[0])).all() for at in numbers(places))
