"""Every file of an export, by its path."""

import base64
import hashlib
import json
import re
from pathlib import Path

from codebreaker.web.export.esbuild import Bundle
from codebreaker.web.export.runtime import Runtime
from codebreaker.web.site import assets
from codebreaker.web.site.manifest import web_manifest
from codebreaker.web.site.rendering import NOT_FOUND, PAGES, Site, render_page, render_problem

_SERVICE_WORKER = Path(__file__).with_name("service-worker.js")
_WORKER = "engine/worker/main.min.js"
_NOT_KEPT = "You are offline, and this device has nothing at this address. It may be mistyped."


def site_files(runtime: Runtime, bundle: Bundle, public_url: str) -> dict[str, bytes]:
    """In the order for publishing: each file comes before those that name it."""
    site = Site(
        public_url, public_url, runtime=runtime.description | {"worker": assets.address(_WORKER)}
    )
    pages = {
        f"{page}/index.html".lstrip("/"): render_page(site, "../" if page else "./", page).encode()
        for page in PAGES
    }
    pages["manifest.json"] = web_manifest()
    extras = {"preview.png": assets.content("images/preview.png"), ".nojekyll": b""}
    if public_url:
        # Hosts show this at any depth, so it can only find its way by the whole address.
        extras["404.html"] = render_problem(site, public_url, *NOT_FOUND).encode()
    offline_page = render_problem(site, "{scope}", NOT_FOUND[0], _NOT_KEPT)
    parts = _assets_for([*pages.values(), offline_page.encode()], bundle)
    # The runtime comes last, so that a page that opens meanwhile need not share the line with it.
    worker = _service_worker(parts | pages | runtime.files, offline_page)
    return parts | runtime.files | pages | extras | bundle({"service-worker.js": worker})


def _assets_for(pages: list[bytes], bundle: Bundle) -> dict[str, bytes]:
    """What these pages name, and the images, which the manifest names. The preview is elsewhere.

    A bundle is `main.min.js`, so that no browser takes a server's cached `main.js` for it.
    """
    named = re.findall(assets.address(r"([\w./-]+)"), b"".join(pages).decode())
    names = sorted({*named, *assets.IMAGES} - {"images/preview.png"})
    files = {name: assets.content(name.replace(".min.js", ".js")) for name in names}
    files |= bundle({name: files[name] for name in names if name.endswith((".min.js", ".css"))})
    return {assets.address(name): content for name, content in files.items()}


def _service_worker(files: dict[str, bytes], not_found: str) -> bytes:
    """Any change to any file changes this one, which is how a browser learns of a new version."""
    hashes = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in files.items()
    }
    version = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]
    release = json.dumps({"version": version, "hashes": hashes, "notFound": not_found})
    return _SERVICE_WORKER.read_bytes() + f"serve({release});\n".encode()
