"""Every file of an export, by its path."""

import base64
import hashlib
import json
import re
from pathlib import Path

from codebreaker.web.export.runtime import Runtime
from codebreaker.web.site import assets
from codebreaker.web.site.rendering import NOT_FOUND, PAGES, Site, render_page, render_problem
from codebreaker.web.site.scripts import read_script

_SERVICE_WORKER = Path(__file__).with_name("service-worker.js")
_WORKER = "engine/worker/main.js"


def site_files(runtime: Runtime, public_url: str) -> dict[str, bytes]:
    """In the order for publishing: each file comes before those that name it."""
    site = Site(public_url, public_url, runtime.description | {"worker": assets.address(_WORKER)})
    pages = {
        f"{page}/index.html".lstrip("/"): render_page(site, "../" if page else "./", page).encode()
        for page in PAGES
    }
    pages["manifest.json"] = _manifest()
    extras = {"preview.png": assets.content("images/preview.png"), ".nojekyll": b""}
    if public_url:
        # Hosts show this at any depth, so it can only find its way by the whole address.
        extras["404.html"] = render_problem(site, public_url, *NOT_FOUND).encode()
    parts = _assets_for([*pages.values(), extras.get("404.html", b"")]) | runtime.files
    return parts | pages | extras | {"service-worker.js": _service_worker(parts, pages)}


def _assets_for(pages: list[bytes]) -> dict[str, bytes]:
    """What these pages name, and the images, which a sheet may name. The preview is elsewhere."""
    named = re.findall(assets.address(r"([\w./-]+)"), b"".join(pages).decode())
    names = {*named, *assets.IMAGES} - {"images/preview.png"}
    return {assets.address(name): assets.content(name) for name in sorted(names)}


def _manifest() -> bytes:
    icons = [
        {"src": assets.address(f"images/icon-{size}.png"), "sizes": f"{size}x{size}"}
        | {"type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Codebreaker",
        "description": "Deduce a hidden code from counts of exact and misplaced pegs.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f5f2ea",
        "theme_color": "#f5f2ea",
        "icons": icons,
    }
    return json.dumps(manifest).encode()


def _service_worker(parts: dict[str, bytes], pages: dict[str, bytes]) -> bytes:
    """Any change to any file changes this one, which is how a browser learns of a new version."""
    hashes = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in (parts | pages).items()
    }
    version = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]
    release = json.dumps({"version": version, "hashes": hashes})
    code = read_script(_SERVICE_WORKER.name, _SERVICE_WORKER.read_bytes()).code
    return code + f"serve({release});\n".encode()
