"""The chance of winning, worked out in the background as the encounter changes."""

import asyncio

from nicegui import background_tasks, ui

from fracas import Simulation
from fracas.web.builder.draft import Draft
from fracas.web.builder.review import Chance, Finding, forecast, spread_line, told
from fracas.web.builder.widgets import group
from fracas.web.frame import rounded, showing_errors
from fracas.web.server.background import in_background

PAUSE = 0.4  # Seconds with no change before a simulation is worth starting.


class WinChance:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        # The Balance tab's, by each encounter's fingerprint, so that the two never disagree.
        self.findings: dict[str, Finding] = {}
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

    def update(self, fingerprint: str) -> None:
        self.drop()
        self.task = background_tasks.create(
            self.work_out(self.findings.get(fingerprint)), name="chance of winning"
        )

    async def work_out(self, found: Finding | None) -> None:
        await asyncio.sleep(0 if found else PAUSE)
        with showing_errors(lambda words: self.show("?", words, "", ""), self.draft.name):
            draft = self.draft.frozen()
            result = (
                found if isinstance(found, Simulation) else await in_background(forecast, draft)
            )
            chance, verdict, basis = told(result, found if isinstance(found, Chance) else None)
            self.show(rounded(chance), verdict, result.spread_told, basis)
            if result is not found:
                spread = await in_background(spread_line, draft, max(1, result.fights // 2))
                self.show(rounded(chance), verdict, spread, basis)

    def show(self, *texts: str) -> None:
        for box, *labels in self.displays:
            if not box.is_deleted:
                box.props["aria-busy"] = "false"
                for label, text in zip(labels, texts, strict=True):
                    label.set_text(text)
