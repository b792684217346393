"""The Party page: how everyone stands, what they have, and what they have been through."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from nicegui import ui

from fracas.core.combat.combatant import UP, Combatant
from fracas.core.errors import os_errors_as
from fracas.core.game.sheet_page import live_sheet_page
from fracas.core.live.play import Audience
from fracas.core.text.words import number
from fracas.files.edit.editable_file import ChangedOnDisk
from fracas.files.io.finding import is_roster
from fracas.files.io.plain_data import get
from fracas.table.party.belongings import Thing, handed, things_of
from fracas.table.party.party_file import PartyFile
from fracas.table.party.recovery import RECOVERIES, TENDING, offer
from fracas.table.party.wording import offer_page
from fracas.web.builder.widgets import draw_page, group, menu
from fracas.web.frame import button, section, showing_errors, text
from fracas.web.home.listing import folder_items, party_among
from fracas.web.party.dialogs import ask_what_was_found, asking, number_field, whole
from fracas.web.site import Site

NO_PARTY = (
    "Settle a fight, and its party will be here. Or build a file that has only player characters."
)


async def party_page(site: Site, name: str | None) -> None:
    page = ui.element().classes("sheet-of-cards builder party")
    with page, showing_errors(lambda words: ui.label(words).classes("error")):
        items, _ = await asyncio.to_thread(folder_items, site.folder)
        parties = [each for each in items if each.is_a_party and not is_roster(each.name)]
        name = name or site.settings_file.current.party
        if not (name and site.folder.resolve(name).is_file()):
            name = first.name if (first := party_among(parties, None)) else None
        if name is None:
            text("h1", "No party yet")
            text("p", NO_PARTY)
            return
        PartyPage(site, page, name, {each.name: each.title for each in parties}).draw()


class PartyPage:
    def __init__(self, site: Site, page: ui.element, name: str, parties: dict[str, str]) -> None:
        self.site, self.page, self.name, self.parties = site, page, name, parties

    def draw(self) -> None:
        with self.page.clear(), self.site.folder.confined():
            self.draw_choice()
            self.file = file = PartyFile.open(self.site.folder.resolve(self.name))
            self.site.choose_party(self.name)
            self.draw_header()
            if file.party and file.history and get(file.history[-1], "id"):
                self.draw_tending()
            with ui.element().classes("cards"):
                for each in file.party:
                    self.draw_member(each)
            with section("What they have been through"), ui.element("ol").classes("history"):
                for entry in reversed(file.history):
                    with ui.element("li"):
                        text("span", str(get(entry, "on", ""))).classes("muted")
                        text("span", get(entry, "what"))
                if not file.history:
                    text("li", "Nothing yet. Each fight is listed once it is settled.")

    def draw_choice(self) -> None:
        if self.parties.keys() - {self.name}:
            named = {name: f"{title} ({name})" for name, title in self.parties.items()}
            choice = menu("Party", {self.name: self.name} | named, self.name)
            choice.on_value_change(lambda e: ui.navigate.to(self.site.link("party", file=e.value)))

    def draw_header(self) -> None:
        with ui.element("header").classes("stack"):
            text("h1", self.file.encounter.name)
            ui.label(f"Kept in {self.name}").classes("muted path")
            with ui.element().classes("row"):
                for recovery, (words, _) in RECOVERIES.items():
                    button(words, partial(self.ask_recovery, recovery))
                before, after = self.site.party_before  # Another tab may yet change these.
                if self.file.file.original == after:
                    take_back = partial(self.take_back, before)
                    button("Take back the last change", partial(self.trying, take_back))
                button("Edit").props["href"] = self.site.link("build", file=self.name)

    def draw_tending(self) -> None:
        if (tending := offer(self.file, TENDING)).changes:
            with group("Tending").classes("card stack item current"):
                draw_page(offer_page(self.file, tending))
                accept = partial(self.trying, partial(self.keep, lambda: tending.result))
                with ui.element().classes("row"):
                    button("Accept the tending", accept, main=True)

    def draw_member(self, one: Combatant) -> None:
        full, work = one.entrant.full_health, self.file.work
        with group(one.name).classes("card stack item"):
            with ui.element().classes("row"):
                text("h2", one.name)
                if (state := one.entrant.state) != UP:
                    ui.label(state).classes("tag")
            with ui.element().classes("health"):
                bar = ui.element("meter").props(f"max={full} low={full / 4} high={full / 2}")
                bar.props(f"optimum={full} value={max(0, one.health)} aria-label=Health")
                ui.label(f"{number(one.health)} of {number(full)}")
            with ui.element().classes("row things"):
                for thing in things_of(self.file, one.name):
                    label = f"Hand over {thing.words()} from {one.name}"
                    button(thing.words(), partial(self.ask_taker, one.name, thing), label=label)
                if self.file.form.belongings:  # A game from another package may have none.
                    add = partial(self.add_find, one.name)
                    ask = partial(ask_what_was_found, self.file, one.name, add)
                    button("Add", ask, label=f"Add a find for {one.name}", icon="add")
            with ui.element("details"):
                text("summary", "Sheet")
                with ui.element().classes("stack"):
                    draw_page(live_sheet_page(work.setup.engine, work.fight, one, Audience.GM), 3)

    def ask_recovery(self, recovery: str) -> None:
        with showing_errors(), self.site.folder.confined():
            offered = offer(self.file, recovery)
            with asking(offered.title, "Accept", partial(self.keep, lambda: offered.result)):
                draw_page(replace(offer_page(self.file, offered), title=""))

    def ask_taker(self, giver: str, thing: Thing) -> None:
        def hand() -> PartyFile:
            return handed(file, thing, whole(many) if many else 1, giver, taker.value)

        file = self.file
        takers = {each.name: each.name for each in file.party if each.name != giver}
        takers[""] = "No one: it is spent or left"
        with asking(
            f"{giver} hands over {thing.words()}", "Hand it over", partial(self.keep, hand)
        ):
            taker = menu("To", takers, next(iter(takers)))
            many = number_field("How many", thing.many) if thing.many > 1 else None

    def add_find(self, name: str, thing: Thing) -> None:
        self.keep(lambda: handed(self.file, thing, thing.many, "", name))

    def trying(self, act: Callable[[], None]) -> None:
        with ui.context.client.content, showing_errors():
            act()

    def keep(self, change: Callable[[], PartyFile]) -> None:
        try:
            with self.site.folder.confined():
                changed = change()
                before = changed.file.original
                changed.save()
                self.site.party_before = before, changed.file.original
        except ChangedOnDisk:
            raise ChangedOnDisk(
                f"{self.name} has changed since this was offered. Try again."
            ) from None
        finally:
            self.draw()
            self.site.room.refresh()

    def take_back(self, before: bytes) -> None:
        with os_errors_as(f"{self.name} can't be written", "Check the folder, and try again."):
            self.file.file.overwrite(self.file.path, before)
        self.draw()
        self.site.room.refresh()
