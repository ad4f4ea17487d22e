"""The settings that the site itself needs: where friends reach it, and who may embed it."""

import re
from urllib.parse import urlsplit

from codebreaker.game.errors import InputError, quote

PUBLIC_URL_VARIABLE = "CODEBREAKER_PUBLIC_URL"
EMBED_VARIABLE = "CODEBREAKER_EMBED_ORIGIN"

_ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")


def read_public_url(text: str) -> str:
    """The address with one closing slash, or an empty string if none is given."""
    text = text.strip()
    if not text:
        return ""
    try:
        parts = urlsplit(text)
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        whole = False
    if not whole or re.search(r'[\s?#<>"\\]', text) or "@" in parts.netloc:
        raise InputError(
            f"--public-url {quote(text)} must be an http or https address with no query "
            "or password, such as https://example.org/play."
        )
    if parts.path.strip("/").partition("/")[0] in ("api", "static"):
        raise InputError(
            "--public-url cannot have a path under /api or /static: the site uses them."
        )
    return parts.geturl().rstrip("/") + "/"


def read_origins(text: str) -> list[str]:
    """The origins in a list with spaces or commas between them. `*` stands for any."""
    origins = [word.lower().removesuffix("/") for word in text.replace(",", " ").split()]
    for origin in origins:
        if origin != "*" and not _ORIGIN.fullmatch(origin):
            raise InputError(
                f"--embed-origin {quote(origin)} must be a site's address with no path, "
                "such as https://school.example."
            )
    return origins
