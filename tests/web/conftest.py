import re
import sys
from contextlib import ExitStack, closing, nullcontext
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts import chromium
from tests.systems import IS_WINE
from tests.web.kit import MILLISECONDS_TO_WAIT, Served
from tests.web.nursery import Nursery

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
# Each new context would load these, which costs as much as our page does.
UNUSED_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"]

expect.set_options(timeout=MILLISECONDS_TO_WAIT)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.one_build)


def disabled_features(browser):
    command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    return re.findall(r"--disable-features=([\w,]+)", command)


@pytest.fixture(scope="session")
def browser():
    """It keeps an event loop running in this thread, so `asyncio.run` needs another."""
    if IS_WINE:
        pytest.skip("No Chromium for Windows is installed under Wine.")
    path = chromium.find() or pytest.fail(chromium.advice(), pytrace=False)
    with sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch, executable_path=path)
        # Chromium heeds only the last such list, so ours has to repeat Playwright's.
        with launch(args=QUIET) as plain:
            features = ",".join([*disabled_features(plain), *UNUSED_FEATURES])
        with launch(args=[*QUIET, f"--disable-features={features}"]) as launched:
            yield launched


@pytest.fixture
def folder(tmp_path):
    """The one that is served, for files that must be there from the start."""
    (tmp_path / "served").mkdir(exist_ok=True)
    return tmp_path / "served"


@pytest.fixture(scope="session")
def nursery():
    """None where forking isn't safe."""
    with closing(Nursery()) if sys.platform == "linux" else nullcontext() as made:
        yield made


@pytest.fixture
def serve(browser, folder, nursery):
    """Starts `fracas table` with the arguments given. An error on either end fails the test."""
    started = []
    with ExitStack() as servers:

        def serve(*arguments):
            started.append(Served(folder, *arguments, browser=browser, nursery=nursery))
            servers.callback(started[-1].close)
            return started[-1].start()

        yield serve
    for each in started:
        each.check()


@pytest.fixture(scope="module")
def serve_once(browser, tmp_path_factory, nursery):
    """For a file's tests to share, with the pages that they leave open."""
    with ExitStack() as servers:

        def serve_once(*arguments):
            folder = tmp_path_factory.mktemp("once") / "served"
            server = Served(folder, *arguments, browser=browser, nursery=nursery)
            servers.callback(server.close)
            return server.start()

        yield serve_once


@pytest.fixture
def served(serve):
    return serve()
