"""The error for anything that a player or a caller got wrong."""

from codebreaker.game.words import without_marks


class InputError(ValueError):
    """Input that is malformed or against the rules. The message says what to change."""

    def __init__(self, message: str = "") -> None:
        super().__init__(without_marks(message))


def as_text(value: object) -> str:
    """`str(value)`, or its type where Python refuses, as it does a number of 5,000 digits."""
    try:
        return str(value)
    except ValueError:
        return f"<{type(value).__name__}>"


def quote(value: object) -> str:
    """Show someone's input in a message: short, and with control characters escaped."""
    text = as_text(value)
    shown = text if len(text) <= 24 else text[:24] + "…"
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in shown) + '"'
