"""The tab itself, which shows one kind of question at a time."""

from collections.abc import Callable
from typing import Any

from nicegui import ui

from fracas import Simulation
from fracas.analysis import LONG_RUN, check_sides, speed_advice
from fracas.core.errors import InputError
from fracas.files.io.plain_data import Table
from fracas.files.vary.keys import Keys
from fracas.web.builder.balance.advise_panel import AdvisePanel
from fracas.web.builder.balance.balance_panel import BalancePanel
from fracas.web.builder.balance.day_panel import GauntletPanel
from fracas.web.builder.balance.day_picker import DayPicker
from fracas.web.builder.balance.panel import Panel
from fracas.web.builder.balance.questions import SimulateQuestion
from fracas.web.builder.balance.study_panel import StudyPanel
from fracas.web.builder.draft import Draft
from fracas.web.builder.review import Finding
from fracas.web.home.widgets import notice

NOT_YET = "These can be worked out once the encounter has two sides and no errors."


class SimulatePanel(Panel[Simulation]):
    name = "Simulate"
    purpose = "How does this fight go?"

    def draw_form(self) -> None:
        ui.label("Who wins, how long it takes, and who falls.").classes("muted")

    def question(self) -> SimulateQuestion:
        return SimulateQuestion()


class BalanceTab:
    """It does nothing while it is closed, so that typing in the other tabs stays quick."""

    def __init__(
        self,
        draft: Draft,
        replace: Callable[[Table], None],
        on_findings: Callable[[dict[str, Finding]], None],
    ) -> None:
        self.on_findings = on_findings
        self.draft = draft
        self.replace = replace
        self.is_open = False
        self.panels: list[Panel[Any]] = []
        self.box = ui.element().classes("stack")

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        if is_open and not self.panels:
            self.draw()
        self.refresh()

    def draw(self) -> None:
        draft = self.draft
        with self.box:
            self.not_yet = notice("card")
            self.advice = notice("card")
            day = DayPicker(draft, self.refresh)
            self.panels = [
                BalancePanel(draft, day, self.replace),
                AdvisePanel(draft, self.replace),
                StudyPanel(draft, day),
                GauntletPanel(draft, day),
                SimulatePanel(draft),
            ]
            day.box.move(self.panels[0].box)  # It shows only in a panel, once one can be used.
            for panel in self.panels:
                panel.on_progress, panel.on_findings = self.advise, self.on_findings
            names = [panel.name for panel in self.panels]
            self.chosen = ui.toggle(names, value=names[0], on_change=self.refresh)
            self.chosen.props("no-caps unelevated").classes("parts").move(target_index=0)

    def advise(self, seconds: float) -> None:
        """After the first long run the advice stays, for as long as it is true."""
        if not self.box.is_deleted and (seconds >= LONG_RUN or self.advice.text):
            self.advice.set_text(speed_advice())

    def refresh(self) -> None:
        if not self.is_open:
            return
        try:
            keys = Keys(self.draft.load())
            check_sides(keys.encounter)
        except InputError:
            keys = None
        self.not_yet.set_text("" if keys else NOT_YET)
        for panel in self.panels:
            # One that is at work stays in view, for the sake of its Stop.
            panel.box.set_visibility(panel.name == self.chosen.value and bool(keys or panel.job))
            if keys and panel.box.visible:
                panel.offer(keys)
                panel.check()
