"""`tr`, `trn` and `trp` for templates. A message may hold tags, and what fills it in is escaped."""

from markupsafe import Markup, escape

from codebreaker.game import words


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
