"""One of the page's modules, for a benchmark to call. A page's own script keeps them private."""

from playwright.sync_api import JSHandle, Page

from codebreaker.web.site.assets import SOURCES
from codebreaker.web.site.joining import join


def exports_of(name: str, page: Page) -> JSHandle:
    return page.evaluate_handle(join(name, SOURCES).code.decode())
