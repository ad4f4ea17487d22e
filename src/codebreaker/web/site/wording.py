"""Messages for templates. One may hold tags, and what fills it in is escaped."""

from markupsafe import Markup, escape

from codebreaker.game import words
from codebreaker.web.languages import for_scripts
from codebreaker.web.site.imports import modules_under


def _fill(english: str, translated: str, values: dict[str, object]) -> Markup:
    # One with no tags may stand in an attribute, where a translator's quotes must not end it.
    message = Markup(translated) if "<" in english else escape(translated)
    return message.format_map(
        {k: words.number(v) if type(v) is int else v for k, v in values.items()}
    )


def tr(message: str, /, **values: object) -> Markup:
    return _fill(message, words.translation(message), values)


def trn(one: str, many: str, count: int, /, **values: object) -> Markup:
    return _fill(one, words.plural_translation(one, many, count), {"count": count, **values})


def trp(context: str, message: str) -> str:
    return words.trp(context, message)


def for_entries(language: str, *entries: str) -> dict[str, object]:
    """The messages of a page's scripts, and of all that they import."""
    return for_scripts(language, entries + modules_under(*entries))
