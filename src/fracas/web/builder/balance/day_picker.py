"""The day's fights and the rests between them, which Balance, Study and Gauntlet share."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from nicegui import background_tasks, ui
from nicegui.events import ValueChangeEventArguments

from fracas.core.errors import InputError
from fracas.web.builder.balance.menus import other_fights
from fracas.web.builder.balance.questions import THIS_FIGHT, ChosenDay
from fracas.web.builder.draft import Draft
from fracas.web.builder.widgets import group, menu
from fracas.web.frame import REST_CHOICES
from fracas.web.home.widgets import icon_button

NARROW = "max-width: 340px"


class DayPicker:
    """There is one for the tab, and it moves to the panel that is showing."""

    def __init__(self, draft: Draft, on_change: Callable[[], None]) -> None:
        self.draft, self.on_change = draft, on_change
        self.fights = [THIS_FIGHT]
        self.rests: list[str | None] = []
        self.titles = {THIS_FIGHT: "This fight"}
        with ui.element().classes("stack") as self.box:
            self.list = group("The day's fights").classes("day")
            self.adder = menu("Add a fight", {}).on_value_change(self.add).style(NARROW)
        self.draw()

    @property
    def chosen(self) -> ChosenDay:
        return ChosenDay(tuple(self.fights), tuple(self.rests))

    @property
    def labels(self) -> list[str]:
        return [f"{place}. {self.titles[name]}" for place, name in enumerate(self.fights, start=1)]

    def show_in(self, holder: ui.element) -> None:
        if self.box not in holder.default_slot.children:
            self.box.move(holder)
        background_tasks.create_lazy(self.list_others(), name=f"other fights {id(self)}")

    async def list_others(self) -> None:
        """In a thread, since it loads every file in the folder."""
        with suppress(InputError):  # The folder is gone, which saving will tell of.
            others = await asyncio.to_thread(other_fights, self.draft.frozen())
            self.titles |= others
            if not self.box.is_deleted:
                self.adder.set_options({THIS_FIGHT: "This fight again"} | others)

    def add(self) -> None:
        if self.adder.value is not None:
            self.fights.append(self.adder.value)
            self.rests.append(None)
            self.adder.value = None
            self.changed()

    def raise_one(self, place: int) -> None:
        self.fights.insert(place - 1, self.fights.pop(place))
        self.changed()

    def remove(self, place: int) -> None:
        del self.fights[place], self.rests[max(0, place - 1)]
        self.changed()

    def set_rest(self, gap: int, event: ValueChangeEventArguments[str]) -> None:
        self.rests[gap] = event.value or None

    def changed(self) -> None:
        self.on_change()
        self.draw()

    def draw(self) -> None:
        self.list.set_visibility(self.chosen != ChosenDay())
        with self.list.clear():
            for place, label in enumerate(self.labels):
                which = f"fight {place + 1}"
                if place:
                    rest = menu(f"Before {which}", REST_CHOICES, self.rests[place - 1] or "")
                    rest.classes("q-mt-sm").style(NARROW)
                    rest.on_value_change(partial(self.set_rest, place - 1))
                with ui.element().classes("line"):
                    ui.label(label).classes("grow prose")
                    if place:
                        raise_it = partial(self.raise_one, place)
                        icon_button("arrow_upward", f"Move {which} up", raise_it)
                    if len(self.fights) > 1:
                        icon_button("close", f"Remove {which}", partial(self.remove, place))
