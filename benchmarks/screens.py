"""Samples for run.py: from the GM's Enter until the last of nine screens shows the result.

Each screen is a browser context of its own in real Chromium. A screen shows the result once its
page has changed and been laid out. Painting waits for the display's next frame, so it is left out.
"""

import socket
import subprocess
import sys
import time
import tomllib
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import maps
import psutil
import sample
from playwright.sync_api import Browser, Page, sync_playwright

import fracas
from fracas.files.io.finding import examples
from fracas.table.table import Table

HERE = Path(__file__).resolve().parent
sys.path += [str(HERE.parent), str(HERE.parent / "scripts")]

from scripts import chromium  # noqa: E402
from tests.web import kit  # noqa: E402

PLAYERS = 8
QUIET_SECONDS = 0.8  # Longer than the table waits before it starts another simulation.
OPENING = ("dice all program", "questions all all computer", "start")
OPEN = ExitStack()

WATCH = """selector => {
  const now = () => performance.timeOrigin + performance.now();
  const root = document.querySelector(selector);
  const revision = () => root.dataset.revision ?? root.textContent;
  const before = revision();
  addEventListener("keydown", () => (window.acted = now()), { capture: true, once: true });
  window.shown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The action never showed.")), 30000);
    new MutationObserver((_, observer) => {
      if (revision() === before) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      resolve(now());
    }).observe(root, { attributes: true, childList: true, characterData: true, subtree: true });
  });
}"""


def skirmish(ground: str) -> fracas.Encounter:
    """Twenty a side from the crypt, a move apart on a grid, since a map is the most to draw."""
    battle = sample.as_a_battle(tomllib.loads(examples()["toad-crypt"].read_text("utf-8")))
    party, undead = battle["combatants"][:20], battle["combatants"][40:60]
    combatants = [
        each | {"at": [x, y]}
        for x, side in ((12, party), (17, undead))
        for y, each in enumerate(side)
    ]
    grid = {"size": [30, 20]}
    if ground:  # A picture, and pillars between the sides for the fog to hang behind.
        pillars = [[(15, y), (16, y), (16, y + 2), (15, y + 2), (15, y)] for y in range(1, 20, 4)]
        grid = maps.exported((30, 20), pillars) | {"fog": ground == "fog"}
    return fracas.load(battle | {"grid": grid, "combatants": combatants})


@cache
def browser() -> Browser:
    playwright = OPEN.enter_context(sync_playwright())
    launched = playwright.chromium.launch(
        executable_path=chromium.require(), args=["--disable-gpu"]
    )
    OPEN.callback(launched.close)
    return launched


def opened(urls: list[str], selector: str) -> list[Page]:
    """The first at a desk, and the rest on phones."""
    pages = []
    for url in urls:
        pages.append(browser().new_page(viewport=kit.PHONE if pages else kit.DESK))
        kit.visit(pages[-1], url).wait_for_selector(selector)
    return pages


def save(ground: str) -> Path:
    return Path(sample.folder().name) / f"served{ground}" / "skirmish.fracas"


@cache
def table(ground: str) -> tuple[psutil.Process, list[Page]]:
    served, encounter = kit.Served(save(ground).parent, save(ground)), skirmish(ground)
    with Table.create(encounter, save(ground), seed=1) as fight:
        for line in OPENING:
            fight.do(line)
    OPEN.callback(served.close)
    served.start()
    seats = [served.seat(each.name) for each in encounter.combatants[:PLAYERS]]
    pages = opened([f"{served.gm}/fight", *seats], ".fight[data-revision]")
    return psutil.Process(served.process.pid), pages


@cache
def bare_pages() -> list[Page]:
    port = kit.free_port()
    command = [sys.executable, str(HERE / "bare_page.py"), str(port)]
    server = OPEN.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
    OPEN.callback(server.terminate)
    wait_until(lambda: is_listening(port), "the bare page to be served")
    return opened([f"http://127.0.0.1:{port}"] * (1 + PLAYERS), ".revision")


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(is_so: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + 120
    while not is_so():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.02)


def simulates_within(seconds: float, ground: str = "") -> bool:
    """Whether the table's worker is found running, or waiting for a processor, in that time."""
    children, deadline = table(ground)[0].children(), time.monotonic() + seconds
    while time.monotonic() < deadline:
        if any(each.status() == psutil.STATUS_RUNNING for each in children):
            time.sleep(0.02)  # Even an idle worker wakes for a moment now and then.
            if any(each.status() == psutil.STATUS_RUNNING for each in children):
                return True
        time.sleep(0.02)
    return False


def let_it_settle(ground: str = "") -> None:
    wait_until(lambda: not simulates_within(QUIET_SECONDS, ground), "the chart to be finished")


def keep_it_going(ground: str) -> None:
    """The first round is played over and over, so that the fight never ends."""
    with Table.open(save(ground)) as fight:
        if fight.view(log=False)["round"] > 1:
            for _ in range(fight.saved.cursor.head - len(OPENING)):
                fight.do("undo")


def action_ms(
    pages: list[Page], selector: str, is_time: Callable[[], bool] = lambda: True
) -> float:
    """The computer plays a turn and ends it, so that the log, the rows and the map all change."""
    pages[0].get_by_label("Command").fill("auto")
    for page in pages:
        page.evaluate(WATCH, selector)
    time.sleep(0.05)  # For the typing to be painted.
    counts = is_time()
    pages[0].keyboard.press("Enter")
    time.sleep(0.3)  # Asking sooner would take a processor from what is being timed.
    taken = max(page.evaluate("shown") for page in pages) - pages[0].evaluate("acted")
    return taken if counts else action_ms(pages, selector, is_time)


def bare_ms() -> float:
    pages = bare_pages()
    let_it_settle()
    return action_ms(pages, ".revision")


def idle_ms(ground: str = "") -> float:
    """On a bare grid, or on an imported map that is `clear` or has `fog`."""
    _, pages = table(ground)
    keep_it_going(ground)
    let_it_settle(ground)
    try:
        return action_ms(pages, ".fight")
    finally:
        if ground:  # Or its chart would be simulated during the other's turn.
            let_it_settle(ground)


def busy_ms() -> float:
    """An action has the chart's next point simulated for a second, and this one comes meanwhile."""
    idle_ms()
    return action_ms(table("")[1], ".fight", lambda: simulates_within(QUIET_SECONDS))
