from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts import chromium
from tests.web.kit import MILLISECONDS_TO_WAIT, Served

expect.set_options(timeout=MILLISECONDS_TO_WAIT)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.one_build)


@pytest.fixture(scope="session")
def browser():
    """It keeps an event loop running in this thread, so `asyncio.run` needs another."""
    path = chromium.find() or pytest.fail(chromium.advice(), pytrace=False)
    with sync_playwright() as playwright:
        quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        launched = playwright.chromium.launch(executable_path=path, args=quiet)
        yield launched
        launched.close()


@pytest.fixture
def folder(tmp_path):
    """The one that is served, for files that must be there from the start."""
    (tmp_path / "served").mkdir(exist_ok=True)
    return tmp_path / "served"


@pytest.fixture
def serve(browser, folder):
    """Starts `fracas table` with the arguments given. An error on either end fails the test."""
    started = []
    with ExitStack() as servers:

        def serve(*arguments):
            started.append(Served(folder, *arguments, browser=browser))
            servers.callback(started[-1].close)
            return started[-1].start()

        yield serve
    for each in started:
        assert "Traceback" not in each.output, each.output
        for page in each.pages:
            assert page.errors == []
            assert page.hosts <= {f"127.0.0.1:{each.port}"}


@pytest.fixture
def served(serve):
    return serve()
