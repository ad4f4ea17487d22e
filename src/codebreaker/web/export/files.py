"""Every file of an export, by its path."""

import base64
import gzip
import hashlib
import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from codebreaker.game.words import speaking, tr
from codebreaker.web.export.esbuild import Bundle
from codebreaker.web.export.runtime import Runtime
from codebreaker.web.languages import ENGLISH, LANGUAGES, compiled, messages_of
from codebreaker.web.site import assets
from codebreaker.web.site.manifest import manifest_name, web_manifest
from codebreaker.web.site.rendering import (
    LOST,
    NOT_FOUND,
    PAGES,
    Site,
    render_page,
    render_problem,
)

_SERVICE_WORKER = Path(__file__).with_name("service-worker.js")
_MENU = "pages/menu/main.js"
_WORDS = re.compile('(<script type="application/json" id="(catalog|words)">)(.*?)</script>')
_WORKER = "engine/worker/main.min.js"
# The service worker's last resort. A device that has kept another language goes on to `LOST` in it.
_NOT_KEPT = "You are offline, and this device has nothing at this address. It may be mistyped."


def site_files(runtime: Runtime, bundle: Bundle, public_url: str) -> dict[str, bytes]:
    """In the order for publishing: each file comes before those that name it."""
    description = runtime.description | {"worker": assets.address(_WORKER)}
    site = Site(public_url, public_url, runtime=description)
    pages: dict[str, bytes] = {}
    for language in LANGUAGES:
        pages |= _language_files(replace(site, language=language))
    extras = {"preview.png": assets.content("images/preview.png"), ".nojekyll": b""}
    if public_url:
        # Hosts show this at any depth, so it can only find its way by the whole address.
        extras["404.html"] = render_problem(site, public_url, *NOT_FOUND).encode()
    parts = _assets_for([page for name, page in pages.items() if ".bin" not in name], bundle)
    # The runtime comes last, so that a page that opens meanwhile need not share the line with it.
    lost = render_problem(site, "{scope}", NOT_FOUND[0], _NOT_KEPT)
    worker = _service_worker(parts | pages | runtime.files, lost)
    return parts | runtime.files | pages | extras | bundle({"service-worker.js": worker})


def _language_files(site: Site) -> dict[str, bytes]:
    """Its pages, and Python's messages. The service worker knows them by their names."""
    files, name = {manifest_name(site.language): web_manifest(site.language)}, "index.html"
    if site.language != ENGLISH:
        messages = gzip.compress(compiled(site.language, _for_calls), mtime=0)
        path, name = _versioned(messages, f"{site.language}.bin"), f"{site.language}.html"
        files[path] = messages
        site = replace(site, runtime={**(site.runtime or {}), "messages": path})
    with speaking(messages_of(site.language)):
        pages = {page: render_page(site, "../" if page else "./", page) for page in PAGES}
        pages[LOST] = render_problem(site, "../", *map(tr, NOT_FOUND))
    if site.language != ENGLISH:
        files |= _take_out_shared(pages, site.language)
    return files | {f"{page}/{name}".lstrip("/"): html.encode() for page, html in pages.items()}


def _for_calls(source: str) -> bool:
    return not source.startswith("web/")


def _versioned(content: bytes, ending: str) -> str:
    return f"runtime/{hashlib.sha256(content).hexdigest()[:12]}.{ending}"


def _take_out_shared(pages: dict[str, str], language: str) -> dict[str, bytes]:
    """Moves the JSON that several `pages` have into scripts, which put it back before theirs run.

    That keeps the whole export small. English pages keep theirs, and so need no further request.
    """
    files = {}
    blocks = Counter(block for html in pages.values() for block in _WORDS.findall(html))
    for (tag, name, text), uses in blocks.items():
        if uses > 1:
            script = f'document.getElementById("{name}").textContent=JSON.stringify({text})'
            files[path := _versioned(script.encode(), f"{language}.js")] = script.encode()
            for page, html in pages.items():
                loader = f'<script defer src="{"../" if page else "./"}{path}">'
                pages[page] = html.replace(tag + text, f"{tag}</script>{loader}")
    return files


def _assets_for(pages: list[bytes], bundle: Bundle) -> dict[str, bytes]:
    """What these pages name, and the images, which the manifest names. The preview is elsewhere.

    A bundle is `main.min.js`, so that no browser takes a server's cached `main.js` for it.
    """
    named = re.findall(assets.address(r"([\w./-]+)"), b"".join(pages).decode())
    names = sorted({*named, *assets.IMAGES} - {"images/preview.png"})
    files = {name: assets.content(name.replace(".min.js", ".js")) for name in names}
    for name in names:
        # The menu has many modules in common with a page's script, so it is bundled with each.
        if name.startswith("pages/") and name != _MENU.replace(".js", ".min.js"):
            menu = "../" * name.count("/") + _MENU
            files[name] = f'import "{menu}";\n'.encode() + files[name]
    # too-old.js stays in ES5, which esbuild cannot write.
    built = [name for name in names if name.endswith((".js", ".css")) and name != "too-old.js"]
    files |= bundle({name: files[name] for name in built})
    return {assets.address(name): content for name, content in files.items()}


def _service_worker(files: dict[str, bytes], not_found: str) -> bytes:
    """Any change to any file changes this one, which is how a browser learns of a new version."""
    hashes = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in files.items()
    }
    version = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]
    release = {"version": version, "hashes": hashes, "notFound": not_found, "languages": LANGUAGES}
    return _SERVICE_WORKER.read_bytes() + f"serve({json.dumps(release)});\n".encode()
