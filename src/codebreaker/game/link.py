"""Links that pass a puzzle on, with or without the sender's guess count."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote, urlencode
from urllib.parse import quote as percent_encode

from codebreaker.game.errors import InputError, quote
from codebreaker.game.puzzle import Puzzle, variant_of
from codebreaker.game.rules import Rules
from codebreaker.game.words import together, tr, trn


@dataclass(frozen=True, slots=True)
class Link:
    """What a link opens. `notice` says why its claim was dropped, if it was.

    A reply has the claim that it was played `against`, and a claim of its own only if it won.
    A link that `is_lost` is from someone who had no claim to answer, and did not solve it.
    """

    puzzle: Puzzle
    claim: int | None = None
    notice: str | None = None
    against: int | None = None
    is_lost: bool = False


def check_claim(puzzle: Puzzle, claim: int) -> int:
    """`claim`, if `puzzle` can be won in that many guesses."""
    most = variant_of(puzzle).max_guesses
    if not 1 <= claim <= most:
        raise InputError(
            # Translators: A claim is the number of guesses in which a friend says that they won.
            trn(
                "A claim is 1 to {count} guess, not {given}.",
                "A claim is 1 to {count} guesses, not {given}.",
                most,
                given=quote(claim),
            )
        )
    return claim


def write_link(puzzle: Puzzle, claim: int | None = None, page: str | None = None) -> str:
    """The link, relative to the site, on `page` or else on its variant's.

    The rules come last, so that it ends in a letter, and is refused if it is cut short.
    """
    fields = {"seed": puzzle.seed, "claim": claim, "rules": puzzle.rules}
    present = {name: value for name, value in fields.items() if value is not None}
    return f"{page or puzzle.variant}?{urlencode(present, quote_via=percent_encode)}"


def read_link(variant: str, query: str) -> Link | None:
    """What a query string opens, or None if it names no puzzle. Raises `InputError` if broken."""
    fields = read_fields(query, ("v", "seed", "rules"))
    if (version := fields.get("v", ["1"])[0]) != "1":
        raise InputError(
            tr(
                "This link is of version {version}, which this site cannot read.",
                version=quote(version),
            )
        )
    if not fields.keys() & {"seed", "claim", "rules"}:
        if _trim(unquote(query.rpartition("&")[2])) in ("s", "se", "see"):
            raise cut_off(tr("This link has no seed."))
        return None
    if not fields.get("seed", [""])[0]:
        raise cut_off(tr("This link has no seed."))
    if not fields.get("rules", [""])[0]:
        raise cut_off(tr("This link has no rules."))
    puzzle = Puzzle(variant, read_linked_rules(fields["rules"][0]), fields["seed"][0])
    try:
        claim, against = (_read_claim(puzzle, fields.get(name)) for name in ("claim", "against"))
        is_lost = fields.get("lost") == ["1"] and not (claim or against)
        return Link(puzzle, claim, against=against, is_lost=is_lost)
    except InputError:
        # Translators: The claim is the number of guesses in which a friend says that they won.
        notice = tr("The claim in this link is unreadable, but the puzzle is whole.")
        return Link(puzzle, notice=notice)


def read_linked_rules(text: str) -> Rules:
    """The rules that end a link."""
    try:
        return Rules.parse(text)
    except InputError as error:
        raise cut_off(tr("This link's rules cannot be read."), str(error)) from None


def cut_off(*causes: str) -> InputError:
    """The refusal of a link that may have lost its end. Each cause is a whole sentence."""
    # Translators: "It" is a link.
    return InputError(together(*causes, tr("It may have been cut off: ask for the whole link.")))


def read_fields(query: str, naming: tuple[str, ...]) -> dict[str, list[str]]:
    """Each name's values, less what the link picked up on its way through mail and chats.

    The fields that are `naming` the puzzle must each have one value at most.
    """
    fields: dict[str, list[str]] = {}
    for name, value in parse_qsl(query, keep_blank_values=True, errors="surrogateescape"):
        unescaped = re.sub("^(amp;)+", "", name, flags=re.IGNORECASE)
        # A seed may end in anything, which is why a link never ends in its seed.
        fields.setdefault(unescaped, []).append(value if unescaped == "seed" else _trim(value))
    for name in naming:
        if len(set(fields.get(name, ()))) > 1:
            raise InputError(
                tr('This link gives "{field}" twice, so it names no one puzzle.', field=name)
            )
    return fields


def _trim(value: str) -> str:
    """`4x6r` for `4x6r).` at the end of a sentence, and before an escaped `?` or `#`."""
    text = re.split("[?#]", value)[0]
    end = len(text)
    while end and not text[end - 1].isalnum():
        end -= 1
    return text[:end] or value


def _read_claim(puzzle: Puzzle, values: list[str] | None) -> int | None:
    if values is None:
        return None
    if len(set(values)) > 1 or not re.fullmatch(r"\s*[0-9]{1,3}\s*", values[0]):
        raise InputError("A claim is one whole number.")
    return check_claim(puzzle, int(values[0]))
