"""What the tab's panels share: asking, waiting, stopping, and showing the answer."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from nicegui import ui

from fracas.core.errors import FracasError, InputError, Stopped
from fracas.core.text.words import counted
from fracas.files.vary.keys import Keys
from fracas.web.builder.balance.questions import OUTDATED, Answer, Question
from fracas.web.builder.draft import Draft
from fracas.web.builder.review import Finding
from fracas.web.builder.widgets import draw_page, group, heading, menu
from fracas.web.frame import button
from fracas.web.home.widgets import notice
from fracas.web.server.background import LongJob
from fracas.web.wording import for_browser

R = TypeVar("R")
T = TypeVar("T")

PRECISIONS = {
    0.05: "± 5%, a glance",
    0.02: "± 2%, quick",
    0.01: "± 1%",
    0.005: "± 0.5%, slow",
    0.002: "± 0.2%, very slow",
}
USUAL_PRECISION = 0.01


class Panel(ABC, Generic[R]):
    name: str
    purpose: str

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.answer: Answer[R] | None = None
        self.job: LongJob | None = None
        self.on_progress: Callable[[float], None] = lambda seconds: None
        self.on_findings: Callable[[dict[str, Finding]], None] = lambda findings: None
        with group(self.name).classes("stack panel") as self.box:
            with ui.element().classes("card stack"):
                heading(self.purpose, 2)
                self.draw_form()
                self.draw_controls()
            with group("Answer").classes("card stack answer") as self.card:
                self.outdated = notice("warning")
                self.page = ui.element().classes("stack").props("role=status")
                self.actions = ui.element().classes("line")
        self.card.set_visibility(False)
        self.show_progress("")
        self.box.client.on_disconnect(self.stop)
        self.box.client.on_delete(self.stop)

    @property
    def unit(self) -> str:
        """What it counts as it plays."""
        return "fight"

    @abstractmethod
    def draw_form(self) -> None: ...

    def offer(self, keys: Keys) -> None:
        """Bring any menus of the form up to date with the draft."""

    @abstractmethod
    def question(self) -> Question[R]:
        """Raises `InputError` if the form isn't filled in."""

    def draw_actions(self, answer: Answer[R]) -> None:
        button("Download the report", self.download_report, icon="download")

    def draw_controls(self) -> None:
        with ui.element().classes("line"):
            self.precision = menu("Precision", PRECISIONS, USUAL_PRECISION).classes("precision")
            self.go = button("Work it out", self.work_out, main=True)
            self.halt = button("Stop", self.stop, icon="stop")
            self.status = ui.label().classes("muted")
        self.bar = ui.linear_progress(show_value=False).props("indeterminate aria-label=Working")
        self.problem = notice("error")

    async def work_out(self) -> None:
        with self.showing_errors():
            question, draft = self.question(), self.draft.frozen()
            basis = question.basis(draft)
            result = await self.run("Playing", question.answer, draft, self.precision.value)
            self.answer = Answer(draft, result, [(basis, question)])
            with self.page.clear():
                draw_page(question.page(result), level=3)
            with self.actions.clear():
                self.draw_actions(self.answer)
            self.card.set_visibility(True)
            self.check()
            if question.basis(draft) == basis:  # No file changed meanwhile.
                self.on_findings(question.findings(draft, result))

    async def download_report(self) -> None:
        if answer := self.answer:
            with self.showing_errors():
                text = await self.run("Writing the report", answer.report, self.draft.frozen())
                self.download(text, "html")

    def download(self, text: str, kind: str) -> None:
        if not self.check():
            return
        name = f"{self.draft.path.stem}-{self.name.lower()}.{kind}"
        self.box.client.download(text.encode(), name, f"text/{kind}")

    async def run(self, doing: str, function: Callable[..., T], *args: Any) -> T:
        if self.job is not None:  # A second click came before the button was disabled.
            raise Stopped
        started = time.monotonic()

        def tell(played: int) -> None:
            self.show_progress(f"{doing}… {counted(played, self.unit)}")
            self.on_progress(time.monotonic() - started)

        self.job = LongJob(tell)
        self.show_progress(f"{doing}…")
        try:
            result = await self.job.run(function, *args)
        finally:
            self.job = None
            self.show_progress("")
        if self.box.is_deleted:
            raise Stopped
        return result

    def stop(self) -> None:
        if self.job is not None:
            self.job.stop()
            self.show_progress("Stopping…")

    def show_progress(self, words: str) -> None:
        if not self.box.is_deleted:
            self.status.set_text(words)
            self.go.set_enabled(not words)
            self.card.props["inert"] = bool(words)
            for each in (self.halt, self.bar):
                each.set_visibility(bool(words))

    def check(self) -> bool:
        """Whether the answer is for the draft as it stands. If it isn't, it says so."""
        if self.answer is None:
            return False
        try:
            self.answer.question_for(self.draft.frozen())
            holds = True
        except InputError:
            holds = False
        for each in self.actions:
            if isinstance(each, ui.button):
                each.set_enabled(holds)
        self.outdated.set_text("" if holds else OUTDATED)
        self.page.classes(replace="stack" if holds else "stack outdated")
        return holds

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        self.problem.set_text("")
        try:
            yield
        except FracasError as error:
            if self.box.is_deleted:
                return
            text = for_browser(error, self.draft.name)
            if not isinstance(error, Stopped):
                self.problem.set_text(text)
            elif text:
                self.status.set_text(text.capitalize())
