"""The one setting that the site itself needs: the address at which friends reach it."""

import re
from urllib.parse import urlsplit

from codebreaker.game.errors import InputError, quote

PUBLIC_URL_VARIABLE = "CODEBREAKER_PUBLIC_URL"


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
