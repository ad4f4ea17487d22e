"""Messages in the language that is being spoken, which is English unless a page has named another.

A message is a whole sentence with `{named}` placeholders. `scripts/words` finds each by the name of
its function, so it must be written out in the call. docs/languages.md has the rules.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

_ENGLISH = NullTranslations()
_messages: ContextVar[NullTranslations] = ContextVar("messages", default=_ENGLISH)
_marks_pegs = ContextVar("marks_pegs", default=False)
_PEG = re.compile("⟦[A-J]([^⟧]*)⟧")


@contextmanager
def speaking(messages: NullTranslations, marks_pegs: bool = False) -> Iterator[None]:
    """If it `marks_pegs`, each peg in a sentence is a placeholder for the page to draw."""
    earlier = _messages.set(messages), _marks_pegs.set(marks_pegs)
    try:
        yield
    finally:
        _messages.reset(earlier[0])
        _marks_pegs.reset(earlier[1])


def tr(message: str, /, **values: object) -> str:
    """`message`, translated and filled in."""
    return _fill(translation(message), values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """The form of a message that suits `count`, which it may use as `{count}`."""
    return _fill(plural_translation(one, many, count), {"count": count, **values})


def trp(context: str, message: str, /, **values: object) -> str:
    """As `tr`, for English that another language may say in two ways."""
    return _fill(_messages.get().pgettext(context, message), values)


def tr_later(message: str) -> str:
    """Marks a constant for the catalog. It goes through `tr` where it is shown."""
    return message


def translation(message: str) -> str:
    """With its placeholders still to fill."""
    return _messages.get().gettext(message)


def plural_translation(one: str, many: str, count: int) -> str:
    """With its placeholders still to fill."""
    return _messages.get().ngettext(one, many, count)


def _fill(message: str, values: dict[str, object]) -> str:
    return message.format_map({k: number(v) if type(v) is int else v for k, v in values.items()})


def number(value: float, places: int = 0) -> str:
    """`1,296`, or with two `places` `0.25`."""
    # Translators: Write this number as your language does. Its two separators are used everywhere.
    sample = translation("12,345.6")
    # Translators: Write this number as your language does, with a separator only if it has one.
    is_grouped = abs(value) >= 10_000 or len(translation("1,234")) > 4
    written = f"{value:{',' * is_grouped}.{places}f}"
    return written.translate({ord(","): sample[2:-5], ord("."): sample[-2]})


def listing(items: Iterable[object], conjunction: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`. The `conjunction` is "and" or "or"."""
    *others, last = map(str, items)
    if not others:
        return last
    # Translators: What stands between the items of a list, but for the last two.
    first = translation(", ").join(others)
    if conjunction == "or":
        return tr("{first} or {last}", first=first, last=last)
    return tr("{first} and {last}", first=first, last=last)


def together(*sentences: str) -> str:
    """Whole sentences side by side, leaving out the empty ones."""
    return gap().join(filter(None, sentences))


def gap() -> str:
    """What stands between two sentences."""
    # Translators: Two whole sentences. Leave the space out if your language has none there.
    return tr("{sentence} {next}", sentence="", next="")


def marked_peg(letter: str, name: str) -> str:
    """`name`, or for a page `⟦AAmber⟧`: the letter of the peg to draw, and what to call it."""
    return f"⟦{letter}{name}⟧" if _marks_pegs.get() else name


def without_marks(text: str) -> str:
    """For a sentence that a page shows as plain text."""
    return _PEG.sub(r"\1", text)


def count(number: int, noun: str) -> str:
    """`1 guess`, `1,296 codes`. It is for the commands and the Python API, which stay English."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"
