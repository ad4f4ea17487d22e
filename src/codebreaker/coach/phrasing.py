"""Facts in words: `Amber and Blue are out, and Chili is in position 2`."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from codebreaker.deduce.facts import Fact, Kind
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant
from codebreaker.game.words import listing, times


def numbered(noun: str, numbers: Collection[int]) -> str:
    """`row 2`, `rows 1 and 3`."""
    return f"{noun}{'s' * (len(numbers) > 1)} {listing(sorted(numbers))}"


def sentence(text: str) -> str:
    """`text` with a capital and a full stop."""
    return f"{text[0].upper()}{text[1:]}."


def phrase(rules: Rules, variant: Variant, facts: Iterable[Fact]) -> str:
    """One or more `facts` as a clause, in which colors share a verb where they can."""
    numbers: dict[Kind, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for letter, kind, number in sorted(facts):
        numbers[kind][variant.name(letter)].append(number)
    counts = _counts(rules, numbers["at_least"], numbers["at_most"])
    first, *rest = *counts, *_placed(numbers["at"]), *_barred(rules, numbers["not_at"])
    if len({name for names in numbers.values() for name in names}) == 1:
        rest = [part.split(" ", 1)[1] for part in rest]  # One color is named once.
    return _series([first, *rest])


def _counts(rules: Rules, least: dict[str, list[int]], most: dict[str, list[int]]) -> list[str]:
    names = defaultdict(list)
    for name in least | most:
        low, high = max(least.get(name, [0])), min(most.get(name, [rules.positions]))
        if high == 0:
            names["is out", "are out"].append(name)
            continue
        limits = [f"exactly {times(low)}"] if low == high else []
        if 0 < low < high:
            limits.append(f"at least {times(low)}")
        if low < high < rules.positions:
            limits.append(f"at most {times(high)}")
        if limits == ["at least once"]:
            names["is in the code", "are in the code"].append(name)
        else:
            names[f"appears {listing(limits)}", f"each appear {listing(limits)}"].append(name)
    return [f"{listing(group)} {verbs[len(group) > 1]}" for verbs, group in names.items()]


def _placed(places: dict[str, list[int]]) -> list[str]:
    """`Amber is in position 1 and Blue in 3`."""
    if not places:
        return []
    (first, its_places), *others = sorted(places.items(), key=lambda item: item[1])
    opening = f"{first} is in {numbered('position', its_places)}"
    return [_series([opening, *(f"{name} in {listing(at)}" for name, at in others)])]


def _barred(rules: Rules, places: dict[str, list[int]]) -> list[str]:
    """`Amber is not in position 1 or 2`, or where each color can go if that is one position."""
    if not places:
        return []
    left = {name: set(range(1, rules.positions + 1)) - set(at) for name, at in places.items()}
    homes = {min(at): name for name, at in left.items() if len(at) == 1}
    if len(homes) == len(places):
        (place, name), *others = sorted(homes.items())
        opening = f"{name} can go only in position {place}"
        return [listing([opening, *(f"{name} only in {place}" for place, name in others)])]
    names = defaultdict(list)
    for name, at in sorted(places.items(), key=lambda item: item[1]):
        names[listing(at, "or")].append(name)
    (where, first), *rest = names.items()
    opening = f"{listing(first)} {'are' if first[1:] else 'is'} not in position {where}"
    return [_series([opening, *(f"{listing(group)} not in {where}" for where, group in rest)])]


def _series(parts: list[str]) -> str:
    """A list whose items may be lists themselves."""
    *others, last = parts
    if others and any(" and " in part or " or " in part for part in parts):
        return f"{', '.join(others)}, and {last}"
    return listing(parts)
