"""One of the page's modules, for a benchmark to call. An export's scripts keep them private."""

from functools import cache

from playwright.sync_api import JSHandle, Page

from codebreaker.web.export.esbuild import bundler


@cache
def _script(name: str) -> str:
    entry = f'import * as all from "./{name}"; window.imported = all;'
    with bundler() as bundle:
        return bundle({"entry.js": entry.encode()})["entry.js"].decode()


def exports_of(name: str, page: Page) -> JSHandle:
    page.evaluate(_script(name))
    return page.evaluate_handle("imported")
