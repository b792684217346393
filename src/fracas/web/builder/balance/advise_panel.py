"""Finds the orders that serve a side best, and puts them in the draft."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from nicegui import ui

from fracas import Advice
from fracas.files.io.plain_data import Table, get, put
from fracas.files.vary.keys import Keys
from fracas.files.vary.orders import given_orders
from fracas.web.builder.balance.panel import Panel
from fracas.web.builder.balance.questions import AdviseQuestion, Answer
from fracas.web.builder.draft import Draft
from fracas.web.builder.widgets import menu, offer
from fracas.web.frame import button
from fracas.web.home.widgets import notice


class AdvisePanel(Panel[Advice]):
    name = "Advise"
    purpose = "What should a side do?"

    def __init__(self, draft: Draft, replace: Callable[[Table], None]) -> None:
        self.replace = replace
        super().__init__(draft)

    def draw_form(self) -> None:
        ui.label("Whom to fell first, who holds, and who skirmishes.").classes("muted")
        with ui.element().classes("fields"):
            self.side = menu("Side", {})

    def offer(self, keys: Keys) -> None:
        offer(self.side, {side: side for side in keys.encounter.sides}, keys.encounter.party)

    def question(self) -> AdviseQuestion:
        return AdviseQuestion(self.side.value)

    def draw_actions(self, answer: Answer[Advice]) -> None:
        if answer.result.plans[0].orders:
            button("Give these orders", partial(self.use, answer, True), main=True)
            self.back = button("Put it back", partial(self.use, answer, False), icon="undo")
            self.back.set_visibility(False)
        super().draw_actions(answer)
        self.used = notice("muted whole")

    def use(self, answer: Answer[Advice], is_given: bool) -> None:
        if not self.check():
            return
        result, question = answer.result, answer.cases[0][1]
        with self.showing_errors():
            orders = result.plans[0].orders if is_given else {}
            draft = answer.draft.varied(given_orders(answer.draft.load(), result.side, orders))
            answer.cases.append((question.basis(draft), question))
            data = deepcopy(draft.data)
            put(data, "name", get(self.draft.data, "name"))  # The title stays as it is now.
            self.replace(data)
            self.back.set_visibility(is_given)
            self.used.set_text(f"The orders are {'given' if is_given else 'as they were'}.")
