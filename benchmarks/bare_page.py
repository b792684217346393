"""The yardstick for screens.py: a command box that changes one label on every open page."""

import itertools
import sys

from nicegui import ui

labels: list[ui.label] = []
revisions = itertools.count(1)


def act() -> None:
    revision = next(revisions)
    for label in labels:
        label.text = str(revision)


@ui.page("/")
def page() -> None:
    labels.append(ui.label("0").classes("revision"))
    ui.element("input").props("aria-label=Command").on("keydown.enter", act, args=[])


ui.run(host="127.0.0.1", port=int(sys.argv[1]), show=False, reload=False, tailwind=False)
