"""The web app manifest, with which either edition can be installed or put on a Home Screen."""

import json

from codebreaker.web.site import assets


def web_manifest() -> bytes:
    icons = [
        {"src": assets.address(f"images/icon-{size}.png"), "sizes": f"{size}x{size}"}
        | {"type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    fields = {
        "name": "Codebreaker",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f5f2ea",
        "theme_color": "#f5f2ea",
        "icons": icons,
    }
    return json.dumps(fields).encode()
