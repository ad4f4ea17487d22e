"""A link as a QR code. This is the one call that needs a package, which an export carries."""

from dataclasses import dataclass
from typing import Annotated

from codebreaker.calls.fields import Limits
from codebreaker.game.errors import InputError

MAX_LENGTH = 1500


@dataclass(frozen=True, kw_only=True)
class Encodable:
    url: Annotated[str, Limits("https://example.org/color?new", max_length=MAX_LENGTH)]


@dataclass(frozen=True, kw_only=True)
class QrCode:
    """`path` is the dark squares, for SVG, on a grid with `size` of them to a side."""

    size: int
    path: str


def encode_url(request: Encodable) -> QrCode:
    """An address as a QR code."""
    import qrcodegen

    if not request.url.isascii():
        raise InputError("An address is ASCII, with anything else percent-encoded.")
    code = qrcodegen.QrCode.encode_text(request.url, qrcodegen.QrCode.Ecc.LOW)
    side = range(code.get_size())
    path = "".join(f"M{x} {y}h1v1h-1z" for y in side for x in side if code.get_module(x, y))
    return QrCode(size=len(side), path=path)
