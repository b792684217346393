"""The chance of winning, worked out in the background as the encounter changes."""

import asyncio
from copy import deepcopy

from nicegui import background_tasks, ui

from fracas.core.errors import FracasError
from fracas.web.background import in_background
from fracas.web.builder.draft import Draft
from fracas.web.builder.review import forecast
from fracas.web.builder.widgets import group, notice

PAUSE = 0.4  # Seconds with no change before a simulation is worth starting.


class Chances:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.task: asyncio.Task[None] | None = None
        with group("Chance of winning").classes("chances") as self.box:
            self.figure = ui.label("–").classes("big").props("aria-hidden=true")
            with ui.element().classes("grow"):
                self.verdict = notice("verdict")
                self.basis = ui.label().classes("muted small")

    def drop(self) -> None:
        """Whatever is being worked out is for an encounter that has since changed."""
        if self.task is not None:
            self.task.cancel()
        self.box.props["aria-busy"] = "true"
        self.basis.set_text("Working it out…")

    def withhold(self, reason: str) -> None:
        self.drop()
        self.show("–", reason, "")

    def update(self) -> None:
        self.drop()
        self.task = background_tasks.create(self.work_out(), name="chance of winning")

    async def work_out(self) -> None:
        await asyncio.sleep(PAUSE)
        draft = self.draft
        try:
            chance, verdict, basis = await in_background(
                forecast, draft.folder, draft.path, deepcopy(draft.data)
            )
        except FracasError as error:
            self.show("–", draft.plainly(str(error)), "")
        else:
            # A simulation can't show that anything is certain.
            self.show(
                ">99%" if chance > 0.99 else "<1%" if chance < 0.01 else f"{chance:.0%}",
                verdict,
                basis,
            )

    def show(self, figure: str, verdict: str, basis: str) -> None:
        if not self.box.is_deleted:
            self.figure.set_text(figure)
            self.verdict.set_text(verdict)
            self.basis.set_text(basis)
            self.box.props["aria-busy"] = "false"
