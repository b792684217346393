"""Finds the value of a figure that gives the wanted chance, and puts it in the draft."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import cast

from nicegui import ui

from fracas import Balance
from fracas.core.errors import InputError
from fracas.files.io.plain_data import Table, get, put
from fracas.files.vary.day_keys import DayKeys
from fracas.web.builder.balance.day_panel import DayPanel
from fracas.web.builder.balance.day_picker import DayPicker
from fracas.web.builder.balance.menus import KeyPicker, aims
from fracas.web.builder.balance.questions import Answer, BalanceQuestion, use
from fracas.web.builder.draft import Draft
from fracas.web.builder.widgets import menu, offer
from fracas.web.frame import button
from fracas.web.home.widgets import notice

DEATH = ""  # Among the sides.
USUAL_TARGET = 80
LEAST, MOST = 0.1, 99.9


class BalancePanel(DayPanel[Balance]):
    name = "Balance"
    purpose = "What gives the chance that you want?"

    def __init__(self, draft: Draft, day: DayPicker, replace: Callable[[Table], None]) -> None:
        self.replace = replace
        self.uses: list[ui.button] = []
        super().__init__(draft, day)

    def draw_form(self) -> None:
        super().draw_form()
        with ui.element().classes("fields"):
            self.picker = KeyPicker(to_balance=True)
            self.aim = menu("Chance that", {})
            self.target = ui.number("Should be", value=USUAL_TARGET, suffix="%")
            self.target.props("outlined dense stack-label").on("keydown.enter", self.work_out)

    def offer_day(self, day: DayKeys) -> None:
        self.picker.show(day, self.day.labels)
        first, choices = day.fights[0], aims(day)
        if any(each.player for each in first.combatants):
            choices[DEATH] = "A player character dies"
        offer(self.aim, choices, first.party)

    def question(self) -> BalanceQuestion:
        if (figure := self.picker.figure) is None:
            raise InputError("Nothing is chosen to vary. Choose something.")
        if not LEAST <= (self.target.value or 0) <= MOST:
            raise InputError(f"The chance has to be from {LEAST}% to {MOST}%. Give one such as 80.")
        key, target = self.picker.key_of(figure), round(self.target.value / 100, 6)
        if self.aim.value == DEATH:
            return BalanceQuestion(key, target, aim="death", day=self.day.chosen)
        return BalanceQuestion(key, target, self.aim.value, day=self.day.chosen)

    def draw_actions(self, answer: Answer[Balance]) -> None:
        result = answer.result
        if why_not := cast(BalanceQuestion, answer.cases[0][1]).why_not_use(answer.draft):
            self.uses = []
            super().draw_actions(answer)
            ui.label(why_not).classes("muted whole")
            return
        self.uses = [
            button(
                f"Use {each.value}",
                partial(self.use, answer, each.value),
                main=result.reached and each.value == result.value,
            )
            for each in result.neighbors
        ]
        self.uses.append(button("Put it back", partial(self.use, answer, None), icon="undo"))
        self.uses[-1].set_visibility(False)
        super().draw_actions(answer)
        self.used = notice("muted whole")

    def use(self, answer: Answer[Balance], value: float | str | None) -> None:
        """Each starts from the draft that was asked about, which None brings back."""
        if not self.check():
            return
        key = answer.result.key
        with self.showing_errors():
            data = deepcopy(use(answer, value).data)
            put(data, "name", get(self.draft.data, "name"))  # The title stays as it is now.
            self.replace(data)
            self.uses[-1].set_visibility(value is not None)
            self.used.set_text(f"{key} is {'as it was' if value is None else f'now {value}'}.")

    def check(self) -> bool:
        holds = super().check()
        if self.uses and not holds:
            self.used.set_text("")
        return holds
