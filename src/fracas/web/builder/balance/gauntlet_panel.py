"""Takes the draft's party through a day of fights."""

import asyncio
from contextlib import suppress
from functools import partial

from nicegui import background_tasks, ui

from fracas import Gauntlet
from fracas.core.errors import InputError
from fracas.files.vary.keys import Keys
from fracas.web.builder.balance.menus import other_fights
from fracas.web.builder.balance.panel import Panel
from fracas.web.builder.balance.questions import THIS_FIGHT, GauntletQuestion
from fracas.web.builder.widgets import group, menu
from fracas.web.frame import REST_CHOICES
from fracas.web.home.widgets import icon_button


class GauntletPanel(Panel[Gauntlet]):
    name = "Gauntlet"
    purpose = "Can this party last the day?"
    unit = "day"

    def draw_form(self) -> None:
        self.fights = [THIS_FIGHT]
        self.titles = {THIS_FIGHT: "This fight"}
        self.list = group("The day's fights").classes("day")
        with ui.element().classes("fields"):
            self.adder = menu("Add a fight", {}).on_value_change(self.add)
            self.rest = menu("Between fights", REST_CHOICES, "")
        self.draw_fights()

    def offer(self, keys: Keys) -> None:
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
            self.adder.value = None
            self.draw_fights()

    def raise_one(self, place: int) -> None:
        self.fights.insert(place - 1, self.fights.pop(place))
        self.draw_fights()

    def remove(self, place: int) -> None:
        del self.fights[place]
        self.draw_fights()

    def draw_fights(self) -> None:
        with self.list.clear():
            for place, name in enumerate(self.fights):
                which = f"fight {place + 1}"
                with ui.element().classes("line"):
                    ui.label(f"{place + 1}. {self.titles[name]}").classes("grow prose")
                    if place:
                        raise_it = partial(self.raise_one, place)
                        icon_button("arrow_upward", f"Move {which} up", raise_it)
                    if len(self.fights) > 1:
                        icon_button("close", f"Remove {which}", partial(self.remove, place))

    def question(self) -> GauntletQuestion:
        return GauntletQuestion(tuple(self.fights), self.rest.value or None)
