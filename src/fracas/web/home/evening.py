"""The evening at a glance: the party's chance in each prepared fight, and in a day of them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from nicegui import background_tasks, ui

from fracas.core.errors import FracasError
from fracas.web.frame import REST_CHOICES, rounded, section, showing_errors, text
from fracas.web.home.listing import Item
from fracas.web.home.outlook import Outlook
from fracas.web.home.widgets import icon_button
from fracas.web.server.background import in_background
from fracas.web.server.folder import READABLE
from fracas.web.site import Site
from fracas.web.wording import for_browser

SECONDS_A_LOOK = 2  # At the folder, for files that have changed.
LONGEST_DAY = 12


class Verdict:
    def __init__(self, site: Site, outlook: Outlook, label: str) -> None:
        self.site, self.outlook, self.key = site, outlook, repr(outlook)
        with ui.element().classes("outlook").props("role=group") as self.box:
            self.box.props["aria-label"] = f"Chance in {label}"
            self.figure = ui.label().classes("big")
            self.words, self.mark = ui.label().classes("muted"), ui.label().classes("tag quiet")
        self.show(is_current=False)

    def show(self, is_current: bool, fault: str = "") -> None:
        if self.box.is_deleted:
            return
        _, found = self.site.verdicts.get(self.key, ("", {}))
        self.box.props["aria-busy"] = "false" if is_current else "true"
        self.mark.set_text("" if is_current else "Out of date" if found else "Working it out…")
        self.figure.set_text(rounded(found["wins"]) if found and not fault else "?")
        basis = (
            found and f"won, and a death in {rounded(found['death'])} ({found['fights']:,} played)"
        )
        self.words.set_text(fault or basis or "")

    def is_current(self) -> bool:
        with suppress(FracasError):
            return self.site.verdicts.get(self.key, ("",))[0] == self.outlook.load()[0]
        return False

    async def work_out(self) -> None:
        try:
            self.site.verdicts[self.key] = await in_background(self.outlook.work_out)
        except FracasError as error:
            self.show(is_current=True, fault=for_browser(error))
        else:
            self.show(is_current=True)


class Evening:
    def __init__(
        self,
        site: Site,
        party: Item,
        items: list[Item],
        latest: list[Item],
        action: Callable[[str, str, Callable[[], str]], object],
    ) -> None:
        """`latest` has the save that was played last, if any. `action` makes a button."""
        self.site, self.party, self.action = site, party, action
        self.parties = {each.name: each.title for each in items if each.is_a_party}
        ours = (e for e in items if e.game == party.game and e is not party)
        self.titles = {
            each.name: each.title for each in ours if each.is_a_fight or each.has_only_foes
        }
        self.unsettled = [e for e in latest if e.is_a_party and not e.is_settled]
        self.verdicts: dict[str, Verdict] = {}
        self.task: asyncio.Task[None] | None = None
        self.stamp: object = None

    def draw(self) -> None:
        if not self.titles:
            return
        with section(f"This evening, for {self.party.title}"), ui.element().classes("card stack"):
            if len(self.parties) > 1:
                choice = ui.select(self.parties, label="For the party", value=self.party.name)
                choice.props("outlined dense").on_value_change(lambda e: self.choose(e.value))
            for each in self.unsettled:
                link = ui.link(
                    f"{each.name} isn't settled yet.", self.site.link("settle", save=each.name)
                )
                link.classes("warning")
            for name, title in self.titles.items():
                with ui.element().classes("evening"):
                    text("h3", title)
                    self.verdicts[name] = Verdict(self.site, self.outlook((name,)), name)
                    self.action("Play", f"{name} with {self.party.name}", partial(self.start, name))
            self.day = ui.element().classes("stack day")
            self.draw_day()
        ui.timer(SECONDS_A_LOOK, self.look)

    def outlook(self, names: tuple[str, ...], rests: tuple[str, ...] = ()) -> Outlook:
        return Outlook(self.site.folder, self.party.name, names, rests)

    def choose(self, party: str) -> None:
        self.site.choose_party(party)
        ui.navigate.reload()

    def start(self, name: str) -> str:
        self.site.choose_party(self.party.name)
        self.site.start(name, self.site.party(self.party.name))
        return self.site.link("fight")

    def row(self) -> list[tuple[str, str]]:
        """Each encounter of the day, with the rest before it."""
        settings = self.site.settings_file.current
        return [e for e in zip(settings.day, settings.rests, strict=False) if e[0] in self.titles]

    def draw_day(self) -> None:
        row = self.row()
        self.verdicts.pop("", None)
        with self.day.clear():
            with ui.element().classes("evening"):
                text("h3", "The whole day")
                if len(row) > 1:
                    names, rests = zip(*row, strict=True)
                    self.verdicts[""] = Verdict(
                        self.site, self.outlook(names, rests[1:]), "the day"
                    )
                else:
                    ui.label(
                        "Put two or more in a row. The party tends itself between them."
                    ).classes("muted")
            with ui.element().classes("row"):
                for place, (name, rest) in enumerate(row):
                    if place:
                        choice = ui.select(
                            REST_CHOICES, label=f"Before fight {place + 1}", value=rest
                        )
                        choice.props("outlined dense").on_value_change(
                            lambda e, at=place, name=name: self.put(at, (name, e.value))
                        )
                    with ui.element().classes("stop"):
                        ui.label(self.titles[name])
                        icon_button(
                            "close", f"Take out fight {place + 1}", partial(self.put, place)
                        )
                if len(row) < LONGEST_DAY:
                    adding = ui.select(self.titles, label="Add to the day").props("outlined dense")
                    adding.on_value_change(lambda e: self.put(len(row), (e.value, "")))

    def put(self, place: int, *new: tuple[str, str]) -> None:
        row = self.row()
        row[place : place + 1] = new
        with showing_errors(), self.site.settings_file.changing() as settings:
            settings.day, settings.rests = [name for name, _ in row], [rest for _, rest in row]
        self.draw_day()
        self.stamp = None
        self.look()

    def look(self) -> None:
        with suppress(OSError, FracasError):
            folder = self.site.folder
            stamp = [(e, (folder.path / e).stat().st_mtime_ns) for e in folder.names(*READABLE)]
            if stamp != self.stamp:
                self.stamp = stamp
                if self.task is not None:
                    self.task.cancel()
                self.task = background_tasks.create(self.bring_up_to_date(), name="the evening")

    async def bring_up_to_date(self) -> None:
        stale = []
        for each in list(self.verdicts.values()):
            each.show(is_current := await asyncio.to_thread(each.is_current))
            stale += [each] * (not is_current)
        for each in stale:
            # A fight's chart shares the worker, so nothing is begun for a page that was left.
            if not each.box.is_deleted and each.box.client.has_socket_connection:
                await each.work_out()
            else:
                self.stamp = None
