"""The tab itself, which shows one kind of question at a time."""

from collections.abc import Callable
from typing import Any

from nicegui import ui

from fracas.analysis.questions.simulation import Simulation
from fracas.analysis.running.jobs import check_sides
from fracas.core.errors import InputError
from fracas.files.edit.filling import Table
from fracas.files.vary.keys import Keys
from fracas.web.builder.balance.balancing import Balancing
from fracas.web.builder.balance.day import Day
from fracas.web.builder.balance.inquiry import Inquiry
from fracas.web.builder.balance.questions import WhoWins
from fracas.web.builder.balance.studying import Studying
from fracas.web.builder.draft import Draft
from fracas.web.builder.widgets import notice

NOT_YET = "These can be worked out once the encounter has two sides and no errors."


class Simulating(Inquiry[Simulation]):
    name = "Simulate"
    purpose = "How does this fight go?"

    def draw_form(self) -> None:
        ui.label("Who wins, how long it takes, and who falls.").classes("muted")

    def offer(self, keys: Keys) -> None:
        """It has nothing to choose."""

    def question(self) -> WhoWins:
        return WhoWins()


class BalanceTab:
    """It does nothing while it is closed, so that typing in the other tabs stays quick."""

    def __init__(self, draft: Draft, replace: Callable[[Table], None]) -> None:
        self.draft = draft
        self.replace = replace
        self.is_open = False
        self.parts: list[Inquiry[Any]] = []
        self.box = ui.element().classes("stack")

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        if is_open and not self.parts:
            self.draw()
        self.refresh()

    def draw(self) -> None:
        draft = self.draft
        with self.box:
            self.not_yet = notice("card")
            self.parts = [
                Balancing(draft, self.replace),
                Studying(draft),
                Day(draft),
                Simulating(draft),
            ]
            names = [part.name for part in self.parts]
            self.chosen = ui.toggle(names, value=names[0], on_change=self.refresh)
            self.chosen.props("no-caps unelevated").classes("parts").move(target_index=0)

    def refresh(self) -> None:
        if not self.is_open:
            return
        try:
            keys = Keys(self.draft.load())
            check_sides(keys.encounter)
        except InputError:
            keys = None
        self.not_yet.set_text("" if keys else NOT_YET)
        for part in self.parts:
            # One that is at work stays in view, for the sake of its Stop.
            part.box.set_visibility(part.name == self.chosen.value and bool(keys or part.errand))
            if keys and part.box.visible:
                part.offer(keys)
                part.check()
