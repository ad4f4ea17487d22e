"""The web app manifest, with which either edition can be installed or put on a Home Screen."""

import json

from codebreaker.game.words import speaking, tr
from codebreaker.web.languages import ENGLISH, messages_of
from codebreaker.web.site import assets


def manifest_name(language: str) -> str:
    return "manifest.json" if language == ENGLISH else f"manifest.{language}.json"


def web_manifest(language: str) -> bytes:
    """Every language's has the same `start_url`, by which a browser knows them for one app."""
    with speaking(messages_of(language)):
        # Translators: The app's own name, of at most 16 characters.
        name = tr("Codebreaker")
        about = tr(
            "Deduce a hidden code from counts of exact and misplaced pegs. Free, with no account."
        )
    icons = [
        {"src": assets.address(f"images/icon-{size}.png"), "sizes": f"{size}x{size}"}
        | {"type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    fields = {
        "name": name,
        "description": about,
        "lang": language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f5f2ea",
        "theme_color": "#f5f2ea",
        "icons": icons,
    }
    return json.dumps(fields).encode()
