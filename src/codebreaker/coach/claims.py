"""Facts gathered into claims, each of which one sentence can make."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from codebreaker.deduce.facts import Fact
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant
from codebreaker.game.words import listing, translation, trp

Kind = Literal["out", "in", "exactly", "at_least", "at_most", "at", "only_at", "not_at"]


class Claim(NamedTuple):
    """What is true of each peg in `names`. `numbers` are positions, or else one count.

    Its sentence may go on to a `second` claim of the same kind: "… and Blue in 4".
    """

    kind: Kind
    names: tuple[str, ...]
    numbers: tuple[int, ...]
    second: "Claim | None" = None

    @property
    def size(self) -> int:
        """What its verb agrees with."""
        return len(self.numbers if self.kind == "at" else self.names)

    @property
    def values(self) -> dict[str, str]:
        """For the placeholders of its sentence."""
        pegs = listing(self.names)
        positions = _neither(self.numbers) if self.kind == "not_at" else listing(self.numbers)
        second = self.second.values if self.second else {}
        others = {f"other_{name}": value for name, value in second.items()}
        return {"peg": pegs, "pegs": pegs, "position": positions, "positions": positions, **others}


def _neither(places: tuple[int, ...]) -> str:
    *others, last = map(str, places)
    first = translation(", ").join(others)
    # Translators: Ends a list of positions in "Amber is not in position 1, 2 or 4".
    return trp("after not", "{first} or {last}", first=first, last=last) if others else last


def claims(rules: Rules, variant: Variant, facts: Iterable[Fact]) -> list[Claim]:
    """How often pegs appear, where they are, and where they are not. They share what they can."""
    numbers: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for letter, kind, number in sorted(facts):
        numbers[kind][variant.name(letter)].append(number)
    return [
        *_counted(rules, numbers["at_least"], numbers["at_most"]),
        *_paired(Claim("at", (name,), at) for at, name in _by_position(numbers["at"])),
        *_barred(rules, numbers["not_at"]),
    ]


def _counted(rules: Rules, least: dict[str, list[int]], most: dict[str, list[int]]) -> list[Claim]:
    groups: dict[tuple[Kind, int, str], list[str]] = defaultdict(list)
    for name in least | most:
        low, high = max(least.get(name, [0])), min(most.get(name, [rules.positions]))
        for kind, times in _limits(low, high, rules.positions):
            # "3 times" has a plural form of its own, so its sentence can have only one peg.
            groups[kind, times, name if times > 2 else ""].append(name)
    return [Claim(kind, tuple(names), (times,)) for (kind, times, _), names in groups.items()]


def _limits(low: int, high: int, positions: int) -> Iterator[tuple[Kind, int]]:
    if low == high:
        yield "exactly" if low else "out", low
    if 0 < low < high:
        yield "at_least" if low > 1 else "in", low
    if low < high < positions:
        yield "at_most", high


def _barred(rules: Rules, places: dict[str, list[int]]) -> list[Claim]:
    """Where pegs are not, or where each can go if that is one position."""
    left = {name: set(range(1, rules.positions + 1)) - set(at) for name, at in places.items()}
    homes = {min(at): name for name, at in left.items() if len(at) == 1}
    if len(homes) == len(places):
        return [Claim("only_at", (name,), (place,)) for place, name in sorted(homes.items())]
    groups = defaultdict(list)
    for at, name in _by_position(places):
        groups[at].append(name)
    return _paired(Claim("not_at", tuple(names), at) for at, names in groups.items())


def _by_position(places: dict[str, list[int]]) -> list[tuple[tuple[int, ...], str]]:
    return sorted(((tuple(at), name) for name, at in places.items()), key=lambda pair: pair[0])


def _paired(singles: Iterable[Claim]) -> list[Claim]:
    """Two to a sentence, where neither needs a plural."""
    found: list[Claim] = []
    for claim in singles:
        if found and not found[-1].second and found[-1].size == claim.size == 1:
            found[-1] = found[-1]._replace(second=claim)
        else:
            found.append(claim)
    return found
