"""The languages that pages can be in: English, and one for each file in locales/."""

import copy
import io
import os
from collections.abc import Callable, Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from codebreaker.game.hashing import short_hash
from codebreaker.game.words import speaking

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

TEMPLATE = Path(__file__).parents[1] / "locales/messages.pot"
FOLDER_VARIABLE = "CODEBREAKER_LOCALES"
_FOLDER = Path(os.environ.get(FOLDER_VARIABLE) or TEMPLATE.parent)
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.stem for path in _FOLDER.glob("*.po")))

P = ParamSpec("P")
T = TypeVar("T")


def choose(tags: Iterable[str]) -> str:
    """The first that there is, such as `es` for `es-MX`, or else English."""
    codes = (tag.partition(";")[0].partition("-")[0].strip().lower() for tag in tags)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


@cache
def own_name(language: str) -> str:
    """`Español`."""
    from babel import Locale

    name = Locale(language).get_display_name() or language
    return name[0].upper() + name[1:]


@cache
def _read(path: Path) -> "Catalog":
    from babel.messages.pofile import read_po  # A site that is read in English never needs it.

    with path.open("rb") as file:
        return read_po(file)


@cache
def compiled(language: str, is_wanted: Callable[[str], bool] | None = None) -> bytes:
    """A language's messages as gettext reads them: all, or those of the source files wanted."""
    from babel.messages.mofile import write_mo

    file, catalog = io.BytesIO(), _read(_FOLDER / f"{language}.po")
    if is_wanted:
        catalog = copy.deepcopy(catalog)
        for source in _read(TEMPLATE):
            if source.id and not any(is_wanted(path) for path, _ in source.locations):
                catalog.delete(source.id, source.context)
    write_mo(file, catalog)
    return file.getvalue()


@cache
def messages_of(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    return GNUTranslations(io.BytesIO(compiled(language)))


def for_a_page(language: str, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The result of a call, on any thread or in any process, in words for a page."""
    with speaking(messages_of(language), marks_pegs=True):
        return job(*args, **kwargs)


def script_key(text: str) -> str:
    """What static/lib/words.js files a message under: its hash, which is far shorter to send."""
    return f"{short_hash(text):x}"


@cache
def for_scripts(language: str, modules: tuple[str, ...]) -> dict[str, object]:
    """What static/lib/words.js needs for these modules, which are paths from static/.

    A page may not evaluate a plural rule, so `plurals` has the form for each count under 200.
    """
    if language == ENGLISH:
        return {}
    catalog, paths = _read(_FOLDER / f"{language}.po"), {f"web/static/{it}" for it in modules}
    messages = {}
    for source in _read(TEMPLATE):
        found = catalog.get(source.id, source.context)
        if found and found.string and not found.fuzzy and paths & dict(source.locations).keys():
            text = source.id if isinstance(source.id, str) else source.id[0]
            key = script_key(f"{source.context}\x04{text}" if source.context else text)
            messages[key] = found.string
    form_of = messages_of(language).plural  # type: ignore[attr-defined]
    plurals = "".join(str(form_of(count)) for count in range(200))
    return {"locale": language, "plurals": plurals, "messages": messages}
