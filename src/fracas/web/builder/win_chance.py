"""The chance of winning, worked out in the background as the encounter changes."""

import asyncio

from nicegui import background_tasks, ui

from fracas.web.builder.draft import Draft
from fracas.web.builder.review import forecast, spread_line
from fracas.web.builder.widgets import group
from fracas.web.frame import showing_errors
from fracas.web.server.background import in_background

PAUSE = 0.4  # Seconds with no change before a simulation is worth starting.


class WinChance:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.task: asyncio.Task[None] | None = None
        self.displays: list[tuple[ui.element, ui.label, ui.label, ui.label, ui.label]] = []

    def draw(self) -> None:
        """Once for each place that it is wanted in."""
        with group("Chance of winning").classes("chances") as box:
            figure = ui.label().classes("big").props("aria-hidden=true")
            verdict = ui.label().classes("verdict").props("role=status")
            spread, basis = ui.label().classes("spread small"), ui.label().classes("muted small")
            self.displays.append((box, figure, verdict, spread, basis))

    def drop(self) -> None:
        """Whatever is being worked out is for an encounter that has since changed."""
        if self.task is not None:
            self.task.cancel()
        for box, *_, basis in self.displays:
            box.props["aria-busy"] = "true"
            basis.set_text("Working it out…")

    def withhold(self, reason: str) -> None:
        self.drop()
        self.show("?", reason, "", "")

    def update(self) -> None:
        self.drop()
        self.task = background_tasks.create(self.work_out(), name="chance of winning")

    async def work_out(self) -> None:
        await asyncio.sleep(PAUSE)
        with showing_errors(lambda words: self.show("?", words, "", ""), self.draft.name):
            draft = self.draft.frozen()
            chance, verdict, basis, fights = await in_background(forecast, draft)
            self.show(rounded(chance), verdict, "", basis)
            spread = await in_background(spread_line, draft, max(1, fights // 2))
            self.show(rounded(chance), verdict, spread, basis)

    def show(self, *texts: str) -> None:
        for box, *labels in self.displays:
            if not box.is_deleted:
                box.props["aria-busy"] = "false"
                for label, text in zip(labels, texts, strict=True):
                    label.set_text(text)


def rounded(chance: float) -> str:
    """A simulation can't show that anything is certain."""
    return ">99%" if chance > 0.99 else "<1%" if chance < 0.01 else f"{chance:.0%}"
