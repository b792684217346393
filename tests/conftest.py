import gc
import io
import math
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import settings

import fracas
from fracas.cli.app import main
from fracas.files.rosters import workbooks
from fracas.table.table import Table
from tests.systems import IS_WINE
from tests.table.kit import Play, sit_down

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

if IS_WINE:  # Asked for another process's time on the processor, Wine gives the asker's.
    workbooks.MOST_SECONDS = math.inf

# The slowest first, of those that need no browser and then of those that do.
SLOWEST = [
    "test_install.py",
    "test_adding_a_game.py",
    "conformance/test_live_play.py",
    "test_properties.py",
    "test_run_script.py",
    "web/builder/test_page.py",
    "web/party/test_pages.py",
    "web/builder/balance/test_tab.py",
    "web/fight/test_secrets.py",
    "web/home/test_page.py",
    "web/fight/test_layout.py",
    "web/test_whole_fights.py",
    "web/home/test_phones.py",
    "web/fight/test_room.py",
    "web/fight/test_gm_screen.py",
    "web/fight/test_phone_screen.py",
]

# With the default of 700, a tenth of the time goes on looking for garbage.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """Slow files go early, so that the workers end together.

    Those that use the browser follow all the rest, since its event loop runs until the end.
    """
    in_a_browser = {item.path for item in items if "browser" in getattr(item, "fixturenames", ())}
    places = {Path(__file__).parent / name: place for place, name in enumerate(SLOWEST)}
    items.sort(key=lambda item: (item.path in in_a_browser, places.get(item.path, math.inf)))


def pytest_collection_finish():
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"fracas was {'compiled' if fracas.COMPILED else 'interpreted'}")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    """So that no test writes to the checkout, or meets a house-rules.toml there."""
    monkeypatch.chdir(tmp_path)
    for cache in "XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA":
        monkeypatch.setenv(cache, str(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture(autouse=True)
def with_no_advice_on_speed(monkeypatch):
    """Or what a test finds on stderr would depend on how long it took."""
    monkeypatch.setenv("FRACAS_INTERPRETED", "1")


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    return write


@pytest.fixture
def command(capsys):
    """Runs a command in this process, and gives its exit code, stdout and stderr."""

    def command(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(each) for each in arguments])
        return (stop.value.code, *capsys.readouterr())

    return command


@pytest.fixture
def script(command, monkeypatch):
    """Runs `fracas play` in this process, with that text or those bytes as its stdin."""

    def script(text, *arguments):
        data = text if isinstance(text, bytes) else text.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return command("play", *arguments)

    return script


@pytest.fixture
def sit_at(tmp_path):
    """Starts a live fight of an example."""
    with ExitStack() as tables:

        def sit_at(name):
            table = Table.create(fracas.load(name), tmp_path / f"{name}.fracas", 1, started=True)
            return Play(tables.enter_context(table))

        yield sit_at


@pytest.fixture
def live(tmp_path):
    """Starts a live fight: by default Hero, a player's, and then Foe."""
    opened = []

    def live(*combatants, **keys):
        opened.append(sit_down(tmp_path / f"{len(opened)}.fracas", *combatants, **keys))
        return opened[-1]

    yield live
    for play in opened:
        play.table.close()
