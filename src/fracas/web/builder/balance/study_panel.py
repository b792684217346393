"""Compares every combination of some values."""

from collections.abc import Callable
from typing import Any

from nicegui import ui

from fracas import Study
from fracas.analysis import value_text
from fracas.core.errors import InputError
from fracas.files.io.writing import as_csv
from fracas.files.vary.day_keys import DayKeys
from fracas.files.vary.values import read_value
from fracas.web.builder.balance.day_panel import DayPanel
from fracas.web.builder.balance.menus import KeyPicker, aims
from fracas.web.builder.balance.questions import Answer, StudyQuestion
from fracas.web.builder.widgets import group, menu, offer
from fracas.web.frame import button
from fracas.web.home.widgets import icon_button

HOW_TO_LIST = "Put commas between them."
HOW_TO_COUNT = "Such as 2, 3, 5 or 1..4, or 20..60:10 for steps of 10."
HOW_TO_PICK = "Pick them in order. The rest are held against the first."
HOW_TO_COMBINE = " For several at once, type [one, another] and Enter."


class KeyRow:
    """One key, and its values. They are picked if it has choices, and otherwise typed."""

    def __init__(self, remove: Callable[["KeyRow"], None]) -> None:
        self.key: str | None = None
        with group("Key to vary").classes("item varied") as self.box:
            with ui.element().classes("fields"):
                self.picker = KeyPicker(to_balance=False, on_pick=self.begin)
                self.typed = ui.input("Values").props("outlined dense stack-label autocomplete=off")
                self.picked = menu("Choices", [], multiple=True, new_value_mode="add-unique")
                self.picked.props("use-chips")
            self.remover = icon_button("close", "Remove this key", lambda: remove(self))

    def begin(self) -> None:
        """A newly chosen key starts with its present value, for the others to be held against."""
        figure = self.picker.figure
        if figure is None or figure.key == self.key:
            return
        self.key, labels, kind = figure.key, list(figure.choices), figure.place.field.kind
        self.typed.set_visibility(not labels)
        self.typed.value = "" if figure.now is None else f"{value_text(figure.now)}, "
        self.typed.props["hint"] = HOW_TO_COUNT if kind in ("int", "number") else HOW_TO_LIST
        self.picked.set_visibility(bool(labels))
        self.picked.set_options(labels, value=labels if kind == "bool" else labels[:1])
        self.picked.props["hint"] = HOW_TO_PICK + HOW_TO_COMBINE * (kind == "list")

    def values(self) -> tuple[str, Any]:
        if (figure := self.picker.figure) is None:
            raise InputError("Nothing is chosen to vary. Choose something.")
        if not (choices := figure.choices):
            return self.picker.key_of(figure), self.typed.value or ""
        return self.picker.key_of(figure), [
            choices[label] if label in choices else read_value(figure.place.field, label)
            for label in self.picked.value
        ]


class StudyPanel(DayPanel[Study]):
    name = "Study"
    purpose = "What difference would it make?"

    def draw_form(self) -> None:
        super().draw_form()
        self.keys: DayKeys | None = None
        self.rows: list[KeyRow] = []
        self.list = ui.element().classes("stack")
        with ui.element().classes("line"):
            button("Vary another", self.add, icon="add")
            self.side = menu("Chance that", {}).classes("precision")
        self.add()

    def add(self) -> None:
        with self.list:
            self.rows.append(KeyRow(self.remove))
        if self.keys is not None:
            self.rows[-1].picker.show(self.keys, self.day.labels)
        self.allow_removal()

    def remove(self, row: KeyRow) -> None:
        self.rows.remove(row)
        row.box.delete()
        self.allow_removal()

    def allow_removal(self) -> None:
        for row in self.rows:
            row.remover.set_visibility(len(self.rows) > 1)

    def offer_day(self, day: DayKeys) -> None:
        self.keys = day
        for row in self.rows:
            row.picker.show(day, self.day.labels)
        offer(self.side, aims(day), day.fights[0].party)

    def question(self) -> StudyQuestion:
        vary: dict[str, Any] = {}
        for key, values in (row.values() for row in self.rows):
            if key in vary:
                raise InputError(f"{key} is varied twice. Remove one, or vary something else.")
            vary[key] = values
        return StudyQuestion(vary, self.side.value, day=self.day.chosen)

    def draw_actions(self, answer: Answer[Study]) -> None:
        cells = answer.result.cells
        button("Download the CSV", lambda: self.download(as_csv(cells()), "csv"), icon="download")
        super().draw_actions(answer)
