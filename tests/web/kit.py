"""A real `fracas table` in a process of its own, and real browser pages to open it in."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe

from fracas.web.fight.room import Room
from fracas.web.server.access import Access
from fracas.web.server.settings import SettingsFile
from tests.web.nursery import environment

SECONDS_TO_START = 90
MILLISECONDS_TO_WAIT = 20_000
DESK = {"width": 1280, "height": 800}
LAPTOP = {"width": 1366, "height": 768}
TV = {"width": 1920, "height": 1080}
PHONE = {"width": 390, "height": 844}
CONNECTED = """window.did_handshake && window.socket.connected
    || document.querySelector(".fight h1")?.innerText.match(/^(?!Connecting)/)"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Served:
    """`arguments` go to `fracas table`. The pages that it opens are closed with it."""

    program = ("-m", "fracas")
    options = ("--no-browser",)

    def __init__(self, folder, *arguments, browser=None, nursery=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.arguments = arguments
        self.browser = browser
        self.nursery = nursery
        self.port = free_port()
        self.log = self.folder.with_name(f"{self.folder.name}.log")
        self.pages = []
        self.process = None

    def start(self):
        command = ["table", *map(str, self.arguments), "--folder", str(self.folder), *self.options]
        command += ["--port", str(self.port)] if self.port else []
        before = len(self.output)
        self.process = self.launch(command)
        deadline = time.monotonic() + SECONDS_TO_START
        while "Ctrl-C stops" not in self.output[before:]:
            assert self.process.poll() is None, self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.05)
        self.port = self.port or urlsplit(self.output.split()[0]).port
        self.access = Access(SettingsFile(self.folder))
        return self

    def launch(self, command):
        if self.nursery and self.program == Served.program:
            return self.nursery.fork(command, self.log)
        with self.log.open("ab") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            program = [sys.executable, "-P", *self.program]
            return subprocess.Popen([*program, *command], env=environment(), **streams)

    def stop(self, kill=False):
        """As Ctrl-C does, or with `kill`, as a power cut does. Gives the exit code."""
        if kill or os.name == "nt":
            self.process.kill()
        else:
            self.process.send_signal(signal.SIGINT)
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()

    def restart(self, *arguments, kill=False):
        """On the same port, and with the same arguments unless others are given."""
        self.stop(kill)
        self.arguments = arguments or self.arguments
        self.start()

    def close(self):
        try:
            for page in self.pages:
                close(page.context)
        finally:
            if self.process is not None:
                self.stop()

    def check(self):
        """That there has been no error on either end, and no page has asked another host."""
        assert "Traceback" not in self.output, self.output
        for page in self.pages:
            assert page.errors == [], page.errors
            assert page.hosts <= {f"127.0.0.1:{self.port}"}, page.hosts

    def clear(self):
        """Closes its pages and takes away the seats, for the next test that shares it."""
        try:
            for page in self.pages:
                close(page.context)
            self.check()
        finally:
            self.pages = []
            for seat in self.access.seats:
                self.access.remove_seat(seat.token)

    @property
    def output(self):
        """All that the server has printed."""
        return self.log.read_text(errors="replace") if self.log.exists() else ""

    @property
    def root(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def gm(self):
        return f"{self.root}/gm/{self.access.gm}"

    @property
    def tv(self):
        return f"{self.root}/tv/{self.access.tv}"

    def seat(self, *combatants, label=""):
        """Makes a seat that may play even enemies in the present fight, and gives its link."""
        token = self.access.add_seat(combatants, label)
        if save := self.access.settings_file.current.fight:
            with closing(Room()) as room:
                room.open(self.folder / save)
                self.access.give_enemies(token, combatants, room.fight)
        return f"{self.root}/seat/{token}"

    def open(self, url=None, size=DESK, **options):
        """A page in a browser context of its own, with its `errors` and the `hosts` it asked.

        With no `url` it stays blank, for a test that must listen from the first byte.
        """
        context = self.browser.new_context(viewport=size, **options)
        context.set_default_timeout(MILLISECONDS_TO_WAIT)
        page = context.new_page()
        page.errors, page.hosts = [], set()

        def note(request):
            if not request.url.startswith(("data:", "blob:")):
                page.hosts.add(urlsplit(request.url).netloc)

        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on("websocket", note)
        context.on("request", note)
        self.pages.append(page)
        return page if url is None else visit(page, url)


def close(context):
    """Playwright's own way has no time limit, and can hang on a page that is navigating."""
    with suppress(TimeoutError):
        context._sync(asyncio.wait_for(context._impl_obj.close(reason=None), 10))


def visit(page, url):
    page.goto(url)
    return connected(page)


def connected(page):
    """Waits until clicks on the page will reach the server."""
    page.wait_for_function(CONNECTED)
    return page


def upload(page, path):
    with page.expect_file_chooser() as picker:
        page.get_by_role("button", name="Upload a file").click()
    picker.value.set_files(path)


def fits(page):
    """Whether it needs no scrolling sideways."""
    return page.evaluate("document.documentElement.scrollWidth <= window.innerWidth")


def serious_faults(page):
    """Those of accessibility that axe-core finds, each with where it is."""
    page.evaluate("document.getAnimations().forEach(each => each.cancel())")
    found = Axe().run(page).response["violations"]
    return [
        (each["id"], node["html"][:120], node["failureSummary"])
        for each in found
        for node in each["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
