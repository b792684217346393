"""The GM's first page: the saved fights, the folder's encounters, and the examples."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf
from pathlib import Path
from time import monotonic

from nicegui import ui

from fracas.core.game.description import find_game, games
from fracas.files.io.examples import copy_example
from fracas.files.io.finding import is_roster
from fracas.table.storage.save import SUFFIX
from fracas.web.frame import REST_CHOICES, button, section, showing_errors, text
from fracas.web.home.evening import Evening
from fracas.web.home.file_tools import FileTools
from fracas.web.home.listing import Item, example_items, folder_items, party_among, save_item
from fracas.web.home.uploads import uploader
from fracas.web.server.folder import is_house_rules
from fracas.web.site import Site
from fracas.web.wording import for_browser

SAVES_SHOWN = 6
MAPS_SHOWN = 6
WARNINGS_SHOWN = 3
SECONDS_TO_LEAVE = 5


async def home_page(site: Site) -> None:
    async def draw() -> None:
        with page, showing_errors(lambda words: ui.label(words).classes("error")):
            # In a thread, so that no phone waits while a new workbook is read.
            home = Home(site, tools, *await asyncio.to_thread(folder_items, site.folder))
            page.clear()
            home.draw()

    page = ui.element("div").classes("sheet-of-cards")
    tools: FileTools = FileTools(site, draw)
    await draw()


class Home:
    def __init__(
        self, site: Site, tools: FileTools, encounters: list[Item], others: list[Item]
    ) -> None:
        self.site = site
        self.tools = tools
        self.encounters = encounters
        self.others = others
        self.left_at = -inf
        names = sorted(site.folder.saves(), key=lambda name: name != site.current)
        self.saves = [save_item(site, name) for name in names]
        self.party = party_among(encounters, site.settings_file.current.party)
        # A settled fight's party is in its file, which may have rested since.
        fights = [each for each in self.saves if not each.problems and not each.is_settled]
        files = sorted((e for e in encounters if e.is_a_party), key=lambda e: e is not self.party)
        is_unsettled = bool(fights) and fights[0] is self.saves[0]
        self.sound = {e.name: e for e in (fights + files if is_unsettled else files + fights)}
        self.party_from = next(iter(self.sound), None)
        self.rest = ""
        self.with_party: list[tuple[str, ui.button]] = []

    def draw(self) -> None:
        with ui.element("header").classes("stack"):
            text("h1", "Will this kill my party?")
            ui.label(f"Your files are kept in {self.site.folder.path}").classes("muted path")
        if self.site.changed and self.site.current:
            self.ask_which(*self.site.changed, self.site.current)
        if self.party:
            Evening(self.site, self.party, self.encounters, self.saves[:1], self.action).draw()
        if self.saves:
            self.draw_saves()
        self.draw_encounters()
        self.draw_examples()
        self.offer_party(self.party_from)

    def ask_which(self, name: str, game: str | None, save: str) -> None:
        def start() -> str:
            self.site.start(name, game=game)
            return self.site.link("fight")

        with ui.element("section").classes("card stack current").props("role=alert"):
            text("h2", f"{name} has changed")
            text("p", f"The fight in {save} began before that. It is kept either way.")
            with ui.element("div").classes("row buttons"):
                self.action("Start a new fight", f"from {name}", start, main=True)
                self.action("Go on with the old one", f"in {save}", partial(self.resume, save))

    def draw_saves(self) -> None:
        with section("Your fights"):
            self.save_cards(self.saves[:SAVES_SHOWN])
            if older := self.saves[SAVES_SHOWN:]:
                with ui.element("details"):
                    text("summary", f"Older fights ({len(older)})")
                    self.save_cards(older)

    def save_cards(self, saves: list[Item]) -> None:
        with ui.element("div").classes("cards"):
            for item in saves:
                current = item.name == self.site.current
                with card(item, item.name, self.tools, "On the table" * current):
                    if not item.problems:
                        self.action(
                            "Resume", item.name, partial(self.resume, item.name), main=current
                        )
                    if item.is_a_party:
                        words = "Settled" if item.is_settled else "Settle"
                        self.link(words, "settle", f"{words} {item.name}", save=item.name)

    def draw_party(self) -> None:
        with ui.element("div").classes("row carry"):
            ui.label("“Start with the party” below brings them as they stand.").classes("muted")
            fights = {name: f"{each.title} ({name})" for name, each in self.sound.items()}
            source = ui.select(fights, label="Party from", value=self.party_from)
            source.props("outlined dense").on_value_change(lambda e: self.offer_party(e.value))
            rest = ui.select(REST_CHOICES, label="Rest first", value="").props("outlined dense")
            rest.bind_visibility_from(source, "value", lambda name: name.lower().endswith(SUFFIX))
            rest.on_value_change(lambda e: setattr(self, "rest", e.value))

    def draw_encounters(self) -> None:
        with section("Your encounters"):
            with ui.element("div").classes("row"):
                for game in games().values():
                    self.link(f"New {game.title} encounter", "build", game=game.name)
                self.link("House rules", "rules")
                uploader(self.site.folder, self.uploaded, maps=True)
            if self.sound:
                self.draw_party()
            if self.encounters:
                with ui.element("div").classes("cards"):
                    for item in self.encounters:
                        with card(item, item.name, self.tools):
                            self.starters(item, item.name)
                            self.editors(item)
            else:
                advice = "None yet. Make one, upload a spreadsheet, or try an example below."
                ui.label(advice).classes("muted")
            self.draw_maps()
            if self.others:
                draw_others(self.others, self.tools)
            self.tools.draw_deleted()

    def draw_maps(self) -> None:
        if names := self.site.folder.maps():
            with ui.element("details").classes("others") as fold:
                fold.props["open"] = len(names) <= MAPS_SHOWN
                text("summary", f"Maps and pictures ({len(names)})")
                for name in names:
                    with ui.element().classes("other"):
                        text("p", name).classes("path map-name")
                        self.link("New encounter", "build", f"New encounter on {name}", file=name)
                        self.tools.draw(Item(name, name))

    def uploaded(self, name: str) -> None:
        if is_house_rules(name):
            ui.navigate.to(self.site.link("rules"))
        else:
            self.tools.done(f"{name} is uploaded.")

    def editors(self, item: Item) -> None:
        if not is_roster(item.name):
            if item.is_a_party:
                self.link("Party page", "party", f"Party page of {item.name}", file=item.name)
            self.link("Edit", "build", f"Edit {item.name}", file=item.name)
        elif item.game:
            self.link("Edit a copy", "build", f"Edit a copy of {item.name}", file=item.name)
        for game in item.games:
            words = f"Open as {find_game(game).title}"
            self.link(words, "build", f"{words}: {item.name}", file=item.name, game=game)

    def draw_examples(self) -> None:
        # The fights come first, and then the parties and bestiaries that they draw on.
        items = sorted(example_items(self.site.folder), key=lambda item: not item.is_a_fight)
        for game in games().values():
            if ours := [item for item in items if item.game == game.name]:
                with section(f"{game.title} examples"), ui.element("div").classes("cards"):
                    for item in ours:
                        name = Path(item.name).stem
                        with card(item, name):
                            self.starters(item, name)
                            self.action("Edit a copy", f"of {name}", partial(self.copy, name))

    def starters(self, item: Item, name: str) -> None:
        if item.is_a_fight:
            self.action("Start", name, partial(self.start, item), main=True)
        if item.is_a_fight or item.has_only_foes:
            act, main = partial(self.carry, item), item.has_only_foes
            carry = self.action("Start with the party", f"in {name}", act, main=main)
            self.with_party.append((item.game, carry))

    def offer_party(self, save: str | None) -> None:
        """A party can go only into a fight of its own game."""
        self.party_from = save
        for game, each in self.with_party:
            each.visible = save is not None and self.sound[save].game == game

    def link(self, words: str, page: str, label: str = "", **query: str) -> None:
        button(words, label=label).props["href"] = self.site.link(page, **query)

    def action(
        self, words: str, subject: str, act: Callable[[], str], *, main: bool = False
    ) -> ui.button:
        """`act` gives the page to go on to. A second click on the way there does nothing."""

        def once() -> None:
            if monotonic() - self.left_at > SECONDS_TO_LEAVE:
                with showing_errors():
                    ui.navigate.to(act())
                    self.left_at = monotonic()

        return button(words, once, label=f"{words} {subject}", main=main)

    def resume(self, save: str) -> str:
        self.site.resume(save)
        return self.site.link("fight")

    def start(self, item: Item) -> str:
        self.site.start(item.name)
        return self.site.link("fight")

    def carry(self, item: Item) -> str:
        assert self.party_from is not None
        self.site.start(item.name, self.site.party(self.party_from, self.rest or None))
        return self.site.link("fight")

    def copy(self, example: str) -> str:
        # Under its own name, a copy would take the example's place wherever that is included.
        name = self.site.folder.free_name(f"my-{example}", ".toml")
        copy_example(example, self.site.folder.resolve(name))
        return self.site.link("build", file=name)


@contextmanager
def card(item: Item, file: str, tools: FileTools | None = None, badge: str = "") -> Iterator[None]:
    """What is made within it goes in its row of buttons."""
    with ui.element("article").classes("card stack item" + " current" * bool(badge)):
        with ui.element("div"):
            if tools:
                tools.draw(item)
            with ui.element("div").classes("row"):
                text("h3", item.title)
                if badge:
                    ui.label(badge).classes("tag")
            if item.game:
                ui.label(f"{find_game(item.game).title} · {file}").classes("muted path")
        if item.problems:
            lines = ["This can't be opened.", *map(for_browser, item.problems)]
            ui.label("\n".join(lines)).classes("error").props("tabindex=0")  # It may scroll.
        else:
            text("p", item.about)
        for warning in item.warnings[:WARNINGS_SHOWN]:
            ui.label(f"Note: {for_browser(warning, file)}").classes("warning")
        if (more := len(item.warnings) - WARNINGS_SHOWN) > 0:
            ui.label(f"And {more:,} more, which the fight's log will list.").classes("warning")
        with ui.element("div").classes("row buttons"):
            yield


def draw_others(others: list[Item], tools: FileTools) -> None:
    """Folded away, for a GM who wonders why a roster isn't listed."""
    with ui.element("details").classes("others"):
        text("summary", f"Other files, not read as rosters ({len(others)})")
        for item in others:
            cause = for_browser(item.problems[0], item.name)
            with ui.element().classes("other"):
                text("p", f"{item.name}: {cause}").classes("muted path")
                tools.draw(item)
