"""A WebKit window, used as a person uses it."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Remote, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.kit import CONNECTED, Served

SECONDS_TO_WAIT = 20
# With no graphics card, and no message bus, which would start a daemon that outlives the tests.
BARE = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0 }"  # Or it is wider than a phone.


class Listened(Served):
    program = (str(Path(__file__).with_name("listening.py")),)


@contextmanager
def webkit(folder, size, left):
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    variables = os.environ | BARE | {"XDG_CONFIG_HOME": str(folder)}
    service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
    service.start()
    try:
        config = ClientConfig(service.service_url, timeout=2 * SECONDS_TO_WAIT)
        with Remote(
            service.service_url, options=WebKitGTKOptions(), client_config=config
        ) as browser:
            browser.file_detector = UselessFileDetector()  # The files are here already.
            window = Window(browser)
            bars = window.run("outerHeight - innerHeight")
            browser.set_window_rect(left, 0, size["width"], size["height"] + bars)
            window.until(lambda: window.run("innerWidth") == size["width"], "the window's width")
            yield window
    finally:
        service.stop()


class Window:
    def __init__(self, browser):
        self.browser = browser

    def run(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def until(self, condition, what):
        wait = WebDriverWait(self.browser, SECONDS_TO_WAIT, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), f"Waited for {what}.")

    def visit(self, url):
        self.browser.get(url)
        self.connected()

    def connected(self):
        self.until(lambda: self.run(f"Boolean({CONNECTED})"), "a connection")

    def find(self, selector, words=""):
        """The first in view that has those words, as its text or its label."""

        def found():
            for each in self.browser.find_elements(By.CSS_SELECTOR, selector):
                said = f"{each.get_dom_attribute('aria-label')} {each.get_property('innerText')}"
                # The driver's own test takes a line that may be cut short for a hidden one.
                if words in said and self.width_of(each):
                    return each
            return None

        return self.until(found, f"{selector} with {words!r}")

    def width_of(self, element):
        script = "return arguments[0].getBoundingClientRect().width"
        return self.browser.execute_script(script, element)

    def press(self, words, selector="button"):
        """WebKit's driver misses what it has to scroll to, so that is done first."""
        found = self.find(selector, words)
        script = (
            "arguments[0].scrollIntoView({block: 'center'});"
            "requestAnimationFrame(() => setTimeout(arguments[1], 200))"
        )
        self.browser.execute_async_script(script, found)
        self.pointer_at(self.find(selector, words)).click().perform()

    def pointer_at(self, element):
        """By its place in the window, since the driver can't find a part of a drawing."""
        script = """const box = arguments[0].getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2]"""
        chain = ActionChains(self.browser, duration=0)
        chain.w3c_actions.pointer_action.move_to_location(
            *self.browser.execute_script(script, element)
        )
        return chain

    def type(self, selector, line):
        self.find(selector).send_keys(line, Keys.ENTER)

    @contextmanager
    def step(self):
        """What is done in the block must change the fight."""
        fight = self.find(".fight[data-revision]")
        before = fight.get_dom_attribute("data-revision")
        yield
        self.until(lambda: fight.get_dom_attribute("data-revision") != before, "a change")

    def fits(self):
        """Whether it needs no scrolling sideways."""
        return self.run("document.documentElement.scrollWidth <= innerWidth")

    def photograph(self, path):
        """WebKit waits for the next repaint, so the page is given an unseen reason for one."""
        self.run("document.body.animate({opacity: [1, 0.99]}, {duration: 99, iterations: 999}).id")
        self.browser.save_screenshot(path)

    def errors(self):
        """Those of every page that it has shown since it was last asked."""
        return self.run("window.takeErrors?.() ?? []")
