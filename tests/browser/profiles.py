"""Browser profiles that are wiped and used again.

A tab's first page costs three times what a later one does, and a profile's first start of an
export's Python takes seconds. So tabs stay open between tests, and keep what the browser compiled
and cached. All else is undone. A profile with a change that cannot be undone is closed.
"""

from collections import defaultdict
from contextlib import ExitStack

from tests.browser.player import BLANK, TODAY, UNHURRIED, Player

USUAL = {
    "locale": "en-GB",
    "timezone_id": "Europe/Berlin",
    "reduced_motion": "reduce",
    # Each profile would download the whole export a second time, to keep it.
    "service_workers": "block",
}
SCREEN = {"viewport": {"width": 1280, "height": 720}, "color_scheme": "light"}
TOUCH = {"has_touch": True, "is_mobile": True}
# The methods of a page or a context that outlast a navigation, by how their names begin.
LASTING = ("add_", "expose_", "grant_", "new_cdp_session", "once", "route_", "set_")
IDLE = defaultdict(list)


def after(target, name, then):
    """Has each call of this method followed by `then(result, *arguments)`."""
    method = getattr(target, name)

    def followed(*arguments, **options):
        result = method(*arguments, **options)
        then(result, *arguments)
        return result

    setattr(target, name, followed)


class Profile:
    def __init__(self, browser, url, options, idle=None):
        """`idle` is the list where it waits for its next test, if it may have one."""
        self.url, self.idle = url, idle
        self.errors, self.tabs, self.spare_tabs, self.undo = [], [], [], ExitStack()
        self.context = browser.new_context(**USUAL | options)
        self.context.add_init_script(UNHURRIED + TODAY)
        self.context.on("weberror", lambda failure: self.errors.append(failure.error))
        self.screen = {name: options.get(name, usual) for name, usual in SCREEN.items()}
        self._watch(self.context)
        for name in ("install", "pause_at", "set_fixed_time", "set_system_time"):
            after(self.context.clock, name, self._spoil)

    @classmethod
    def wiped(cls, browser, url, options):
        """One that has been used before, if these options allow."""
        fixed = {name: value for name, value in options.items() if name not in SCREEN}
        if fixed not in ({}, TOUCH):
            return cls(browser, url, options)
        idle = IDLE[browser, url, bool(fixed)]
        profile = idle.pop() if idle else cls(browser, url, options, idle)
        profile.screen = {name: options.get(name, usual) for name, usual in SCREEN.items()}
        return profile

    def player(self):
        page = self.spare_tabs.pop() if self.spare_tabs else self._new_tab()
        page.set_viewport_size(self.screen["viewport"])
        page.emulate_media(color_scheme=self.screen["color_scheme"])
        self.tabs.append(page)
        return Player(page, self.url, self.player)

    def leave(self):
        """Returns the script errors that its pages had."""
        tabs = [page for page in self.tabs if not page.is_closed()]
        if self.idle is None or not tabs or set(self.context.pages) - {*tabs, *self.spare_tabs}:
            self.context.close()
            return self.errors
        self.undo.close()
        self.context.unroute_all(behavior="ignoreErrors")
        # Every tab leaves the game before any is wiped, so that none can store anything after.
        for page in tabs:
            page.unroute_all(behavior="ignoreErrors")
            page.goto(self.url + BLANK)
        for page in reversed(tabs):
            page.evaluate("localStorage.clear(), sessionStorage.clear()")
            page.devtools.send("Page.resetNavigationHistory")
            page.emulate_media(media="null", forced_colors="null", reduced_motion="reduce")
            page.mouse.move(0, 0)
            self.spare_tabs.append(page)
        errors, self.errors, self.tabs = self.errors, [], []
        self.idle.append(self)
        return errors

    def _new_tab(self):
        page = self.context.new_page()
        # Past the watchers, by way of the class: a session that only wipes the history is harmless.
        page.devtools = type(self.context).new_cdp_session(self.context, page)
        page.on("framenavigated", lambda frame: frame.url.startswith(self.url) or self._spoil())
        self._watch(page)
        return page

    def _spoil(self, *_):
        self.idle = None

    def _watch(self, target):
        def forget(script):
            if target is self.context or not target.is_closed():
                script.close()

        after(target, "add_init_script", lambda script, *_: self.undo.callback(forget, script))
        after(target, "on", lambda _, *given: self.undo.callback(target.remove_listener, *given))
        for name in dir(target):
            if name.startswith(LASTING) and name not in ("add_init_script", "set_viewport_size"):
                after(target, name, self._spoil)
