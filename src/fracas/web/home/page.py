"""The GM's first page: the saved fights, the folder's encounters, and the examples."""

import asyncio
from collections.abc import Callable
from math import inf
from pathlib import Path
from time import monotonic

from nicegui import ui

from fracas.core.errors import InputError
from fracas.core.game.description import find_game, games
from fracas.files.io.examples import copy_example
from fracas.web.frame import REST_CHOICES, button, showing_errors, text
from fracas.web.home.cards import card, draw_others, section
from fracas.web.home.listing import Item, example_items, folder_items, save_item
from fracas.web.home.uploads import uploader
from fracas.web.server.rosters import is_roster
from fracas.web.site import Site
from fracas.web.wording import for_browser

SAVES_SHOWN = 6
SECONDS_TO_LEAVE = 5


async def home_page(site: Site) -> None:
    with ui.element("div").classes("sheet-of-cards"):
        try:
            # In a thread, so that no phone waits while a new workbook is read.
            Home(site, *await asyncio.to_thread(folder_items, site.folder)).draw()
        except InputError as error:
            ui.label(for_browser(error)).classes("error")


class Home:
    def __init__(self, site: Site, encounters: list[Item], others: list[Item]) -> None:
        self.site = site
        self.encounters = encounters
        self.others = others
        self.left_at = -inf
        names = sorted(site.folder.saves(), key=lambda name: name != site.current)
        self.saves = [save_item(site, name) for name in names]
        self.sound = {each.name: each for each in self.saves if not each.problems}
        self.party_from = next(iter(self.sound), None)
        self.rest = ""
        self.with_party: list[tuple[str, ui.button]] = []

    def draw(self) -> None:
        with ui.element("header").classes("stack"):
            text("h1", "Will this kill my party?")
            ui.label(f"Your files are kept in {self.site.folder.path}").classes("muted path")
        if self.saves:
            self.draw_saves()
        self.draw_encounters()
        self.draw_examples()
        self.offer_party()

    def draw_saves(self) -> None:
        with section("Your fights"):
            self.save_cards(self.saves[:SAVES_SHOWN])
            if older := self.saves[SAVES_SHOWN:]:
                with ui.element("details"):
                    text("summary", f"Older fights ({len(older)})")
                    self.save_cards(older)
            if self.sound:
                self.draw_party()

    def save_cards(self, saves: list[Item]) -> None:
        with ui.element("div").classes("cards"):
            for item in saves:
                current = item.name == self.site.current
                with card(item, item.name, "On the table" * current):
                    if not item.problems:
                        self.action("Resume", item.name, self.resume, item, main=current)

    def draw_party(self) -> None:
        with ui.element("div").classes("row carry"):
            ui.label("“Start with the party” below brings them as they stand.").classes("muted")
            fights = {name: f"{each.title} ({name})" for name, each in self.sound.items()}
            source = ui.select(fights, label="Party from", value=self.party_from)
            source.props("outlined dense").on_value_change(lambda e: self.take_party(e.value))
            rest = ui.select(REST_CHOICES, label="Rest first", value="").props("outlined dense")
            rest.on_value_change(lambda e: setattr(self, "rest", e.value))

    def draw_encounters(self) -> None:
        with section("Your encounters"):
            with ui.element("div").classes("row"):
                for game in games().values():
                    self.link(f"New {game.title} encounter", "build", game=game.name)
                self.link("House rules", "rules")
                uploader(self.site.folder, lambda _: ui.navigate.reload())
            if self.encounters:
                with ui.element("div").classes("cards"):
                    for item in self.encounters:
                        with card(item, item.name):
                            self.starters(item, item.name)
                            self.editors(item)
            else:
                advice = "None yet. Make one, upload a spreadsheet, or try an example below."
                ui.label(advice).classes("muted")
            if self.others:
                draw_others(self.others)

    def editors(self, item: Item) -> None:
        if not is_roster(item.name):
            self.link("Edit", "build", f"Edit {item.name}", file=item.name)
        elif item.game:
            self.link("Edit a copy", "build", f"Edit a copy of {item.name}", file=item.name)
        for game in item.games:
            words = f"Open as {find_game(game).title}"
            self.link(words, "build", f"{words}: {item.name}", file=item.name, game=game)

    def draw_examples(self) -> None:
        # The fights come first, and then the parties and bestiaries that they draw on.
        items = sorted(example_items(self.site), key=lambda item: not item.is_a_fight)
        for game in games().values():
            if ours := [item for item in items if item.game == game.name]:
                with section(f"{game.title} examples"), ui.element("div").classes("cards"):
                    for item in ours:
                        name = Path(item.name).stem
                        with card(item, name):
                            self.starters(item, name)
                            self.action("Edit a copy", name, self.copy, item, joined_by="of")

    def starters(self, item: Item, name: str) -> None:
        if item.is_a_fight:
            self.action("Start", name, self.start, item, main=True)
            carry = self.action("Start with the party", name, self.carry, item, joined_by="in")
            self.with_party.append((item.game, carry))

    def take_party(self, save: str) -> None:
        self.party_from = save
        self.offer_party()

    def offer_party(self) -> None:
        """A party can go only into a fight of its own game."""
        for game, each in self.with_party:
            each.visible = self.party_from is not None and self.sound[self.party_from].game == game

    def link(self, words: str, page: str, label: str = "", **query: str) -> None:
        button(words, label=label).props["href"] = self.site.link(page, **query)

    def action(
        self,
        words: str,
        name: str,
        act: Callable[[Item], str],
        item: Item,
        *,
        main: bool = False,
        joined_by: str = "",
    ) -> ui.button:
        """`act` gives the page to go on to. A second click on the way there does nothing."""

        def once() -> None:
            if monotonic() - self.left_at > SECONDS_TO_LEAVE:
                with showing_errors():
                    ui.navigate.to(act(item))
                    self.left_at = monotonic()

        label = " ".join(filter(None, [words, joined_by, name]))
        return button(words, once, label=label, main=main)

    def resume(self, item: Item) -> str:
        self.site.resume(item.name)
        return self.site.link("fight")

    def start(self, item: Item) -> str:
        self.site.start(item.name)
        return self.site.link("fight")

    def carry(self, item: Item) -> str:
        assert self.party_from is not None
        self.site.start(item.name, self.site.party(self.party_from, self.rest or None))
        return self.site.link("fight")

    def copy(self, item: Item) -> str:
        example = Path(item.name).stem
        # Under its own name, a copy would take the example's place wherever that is included.
        name = self.site.folder.free_name(f"my-{example}", ".toml")
        copy_example(example, self.site.folder.resolve(name))
        return self.site.link("build", file=name)
