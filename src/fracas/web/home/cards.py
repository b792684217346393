"""The cards of the home page: one for each encounter and saved fight."""

from collections.abc import Iterator
from contextlib import contextmanager

from nicegui import ui

from fracas.web.frame import text
from fracas.web.home.listing import Item
from fracas.web.wording import for_browser

WARNINGS_SHOWN = 3


@contextmanager
def section(heading: str) -> Iterator[None]:
    with ui.element("section").classes("stack"):
        text("h2", heading).classes("ruled")
        yield


@contextmanager
def card(item: Item, file: str, badge: str = "") -> Iterator[None]:
    """What is made within it goes in its row of buttons."""
    with ui.element("article").classes("card stack item" + " current" * bool(badge)):
        with ui.element("div"):
            with ui.element("div").classes("row"):
                text("h3", item.title)
                if badge:
                    ui.label(badge).classes("tag")
            if item.game:
                ui.label(f"{item.game_title} · {file}").classes("muted path")
        if item.problems:
            ui.label(
                "\n".join(["This can't be opened.", *map(for_browser, item.problems)])
            ).classes("error")
        else:
            text("p", item.about)
        for warning in item.warnings[:WARNINGS_SHOWN]:
            ui.label(f"Note: {for_browser(warning, file)}").classes("warning")
        with ui.element("div").classes("row buttons"):
            yield


def draw_others(others: list[Item]) -> None:
    """Folded away, for a GM who wonders why a roster isn't listed."""
    with ui.element("details").classes("others"):
        text("summary", f"Other files, not read as rosters ({len(others)})")
        for item in others:
            cause = for_browser(item.problems[0], item.name)
            text("p", f"{item.name}: {cause}").classes("muted path")
