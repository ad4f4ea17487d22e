"""Someone at the page in Firefox or WebKit, through Selenium."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

SCREENSHOTS = Path(__file__).parents[2] / "screenshots"
HAS_ARRIVED = "return document.readyState === 'complete' && !window.faults"
WATCH_ERRORS = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""
CATCH_DOWNLOAD = """
HTMLAnchorElement.prototype.click = () => {};
URL.createObjectURL = (blob) => {
  blob.arrayBuffer().then((bytes) => (window.offered = [...new Uint8Array(bytes)]));
};
"""


def program(name):
    """Given the path, Selenium does not go looking for a download."""
    path = shutil.which(name)
    assert path, f"{name} is not on PATH"
    return path


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self.run = driver.execute_script

    def until(self, check, what):
        ignored = [StaleElementReferenceException]
        return WebDriverWait(self.driver, 30, 0.1, ignored).until(lambda _: check(), what)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def faults(self):
        return self.run("return window.faults ?? []")

    def open(self, path):
        assert self.faults() == []
        self.driver.get(path if "://" in path else self.url + path)
        # WebKit's driver may come back before the page has arrived.
        self.until(lambda: self.run(HAS_ARRIVED), "the page to arrive")
        self.run(WATCH_ERRORS)
        self.until(lambda: not self.all("[data-status=loading], .waiting"), "the page to load")
        return self

    def sees(self, text):
        self.until(lambda: text in self.run("return document.body.innerText"), f"the text {text!r}")

    def press(self, *names):
        for name in names:
            path = f"//button[normalize-space() = '{name}' or text() = '{name}']"

            def shown(path=path):
                return [b for b in self.driver.find_elements(By.XPATH, path) if b.is_displayed()]

            self.click(self.until(shown, f"the button {name!r}")[0])

    def click(self, button):
        button.click()

    def type(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys.replace("\n", Keys.ENTER)).perform()

    def has_rows(self, count):
        self.until(lambda: len(self.all("#history > li")) == count, f"{count} rows")

    def guess(self, *codes):
        """Typed in one burst."""
        before = len(self.all("#history > li"))
        self.type("".join(f"{code.lower()}\n" for code in codes))
        self.has_rows(before + len(codes))

    def resize(self, width, height):
        self.set_viewport(width, height)
        size = "return [innerWidth, innerHeight]"
        self.until(lambda: self.run(size) == [width, height], f"a page of {width} × {height}")

    def photograph(self, label):
        moving = "return document.getAnimations().some((each) => each.playState === 'running')"
        self.until(lambda: not self.run(moving), "animations to end")
        SCREENSHOTS.mkdir(exist_ok=True)
        self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{label}.png")


class Firefox(Visitor):
    name = "firefox"

    def __init__(self, url, folder):
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr")
        options.enable_bidi = True
        options.add_argument("--headless")
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(folder))
        options.set_preference("browser.download.alwaysOpenPanel", False)
        service = webdriver.FirefoxService(program("geckodriver"))
        super().__init__(webdriver.Firefox(options, service), url)
        self.folder = folder

    def set_viewport(self, width, height):
        viewport = {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(self.driver.current_window_handle, viewport)

    def download(self, button):
        self.press(button)
        return self.until(
            lambda: b"".join(map(Path.read_bytes, self.folder.glob("*.png"))), "a PNG"
        )


class WebKit(Visitor):
    name = "webkit"

    def __init__(self, url, _folder, zoom=1):
        env = {**os.environ, "GDK_DPI_SCALE": str(zoom)}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        super().__init__(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service), url)
        page_height = zoom * self.run("return innerHeight")
        self.zoom, self.toolbar = zoom, self.driver.get_window_size()["height"] - page_height

    def set_viewport(self, width, height):
        self.driver.set_window_size(self.zoom * width, self.zoom * height + self.toolbar)

    def download(self, button):
        """The file that the page offers. Saving it would open a dialog that no driver reaches."""
        self.run(CATCH_DOWNLOAD)
        self.press(button)
        return bytes(self.until(lambda: self.run("return window.offered"), "a file"))


class WebKitPhone(WebKit):
    """A window cannot be as narrow as a phone, so it is zoomed. Then the driver's clicks miss."""

    def __init__(self, url, folder):
        super().__init__(url, folder, zoom=2)

    def click(self, button):
        button.send_keys(Keys.ENTER)
