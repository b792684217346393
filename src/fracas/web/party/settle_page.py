"""What a fight did to each character, for the GM to amend and accept."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from nicegui import ui

from fracas.core.errors import InputError
from fracas.table.party import wording
from fracas.table.party.belongings import Thing, gaining
from fracas.table.party.changes import Change
from fracas.table.party.settlement import Part, Settlement
from fracas.table.table import Table
from fracas.web.builder.widgets import group, menu
from fracas.web.frame import button, showing_errors, text
from fracas.web.party.dialogs import ask_what_was_found, asking
from fracas.web.site import Site


class SettlePage:
    def __init__(self, site: Site, save: str | None) -> None:
        self.site, self.save = site, save
        self.page = ui.element().classes("sheet-of-cards builder party")
        self.typed: dict[str, ui.input] = {}  # By the key of each change.
        self.is_leaving = False

    @contextmanager
    def at_work(self) -> Iterator[Table]:
        """The save is open only meanwhile, since Windows can't rename a file that is."""
        if self.save is None:
            raise InputError("No fight is open. Choose one to settle on Home.")
        with self.site.folder.confined(), Table.open(self.site.folder.resolve(self.save)) as table:
            yield table

    def open(self, undo: bool = False) -> None:
        with (
            self.page,
            showing_errors(lambda words: ui.label(words).classes("error")),
            self.at_work() as table,
        ):
            self.settlement = Settlement(table.saved, undo)
            self.settlement.note_that_it_is_done()
            self.draw()

    def draw(self) -> None:
        settlement, self.typed = self.settlement, {}
        with self.page.clear():
            with ui.element("header").classes("stack"):
                text("h1", wording.title_of(settlement))
                for note in settlement.notes:
                    ui.label(note).classes("warning")
            with ui.element().classes("cards"):
                for part in settlement.parts:
                    result = part.result()
                    for name in part.names:
                        self.draw_member(part, name, wording.titled(result, name))
            self.refusal = ui.label().classes("error").props("role=alert")
            with ui.element().classes("row"):
                if settlement.parts:
                    words = "Take it back" if settlement.is_an_undo else "Accept"
                    button(words, partial(self.after_typing, self.accept), main=True)
                    button("Start again", partial(self.open, settlement.is_an_undo))
                if settlement.settled_in and not settlement.is_an_undo:
                    button("Take it back…", partial(self.open, undo=True))
                button("Home").props["href"] = self.site.link()

    def draw_member(self, part: Part, name: str, title: str) -> None:
        with group(name).classes("card stack item"):
            text("h2", title)
            changes = [each for each in part.changes if each.who == name]
            for change in changes:
                self.draw_change(part, change)
            if not changes:
                ui.label("Nothing changes.").classes("muted")
            with ui.element().classes("row buttons"):
                asks = {"Add a find": self.ask_find} if part.file.form.belongings else {}
                for words, ask in (asks | {"Change more": self.ask_more}).items():
                    act = partial(self.after_typing, partial(ask, part, name))
                    button(words, act, label=f"{words} for {name}")

    def draw_change(self, part: Part, change: Change) -> None:
        what = wording.what(change)
        was, new = (wording.shown(part.file, change, e) for e in (change.was, change.new))
        with ui.element().classes("change"):
            if change.is_a_clash:
                ui.label(what)
            else:
                box = ui.checkbox(what, value=bool(change.is_taken)).props("dense")
                box.on_value_change(lambda e: setattr(change, "is_taken", e.value))
            ui.label(f"{was} →").classes("muted")
            if type(wording.filled_in(part.file, change, change.new)) is int:
                field = self.typed[change.key] = ui.input(value=new).props("outlined dense")
                field.props["aria-label"], field.props["data-was"] = f"{change.who} {what}", new
            else:
                ui.label(new)
        if change.is_a_clash:
            ui.label(wording.clash_of(part.file, change)).classes("warning")
            options = {False: f"Keep {was}", True: f"Take {new}"}
            choice = ui.radio(options, value=change.is_taken).props("inline dense")
            choice.on_value_change(lambda e: setattr(change, "is_taken", e.value))

    def after_typing(self, act: Callable[[], None]) -> None:
        """Figures that the GM has typed over are taken in first."""
        self.refusal.set_text("")
        with showing_errors(self.refusal.set_text), self.site.folder.confined():
            for key, field in self.typed.items():
                is_left_out = self.settlement.find(key).is_taken is False
                if field.value != field.props["data-was"] and not is_left_out:
                    self.settlement.amend(key, field.value)
                    field.props["data-was"] = field.value
            act()

    def ask_find(self, part: Part, name: str) -> None:
        def add(thing: Thing) -> None:
            with self.site.folder.confined():
                sheet = part.result().sheet(name)
                self.settlement.set(name, *gaining(part.file, name, sheet, thing, thing.many))
                self.draw()

        ask_what_was_found(part.file, name, add)

    def ask_more(self, part: Part, name: str) -> None:
        def act() -> None:
            with self.site.folder.confined():
                self.settlement.amend(f"{name}.{key.value}", value.value or "")
                self.draw()

        keys = {each: wording.key_words(each) for each in part.file.figures()}
        with asking(f"A change to {name}", "Change it", act):
            key = menu("What", keys, "health")
            value = ui.input("Its new value").props("outlined dense autofocus")

    def accept(self) -> None:
        if self.is_leaving:
            return
        with self.at_work() as table:
            self.settlement.saved = table.saved
            self.settlement.accept()
        self.is_leaving = True
        fullest = max(self.settlement.parts, key=lambda part: len(part.names))
        self.site.choose_party(self.site.folder.name_of(fullest.file.path))
        if self.save == self.site.current and self.settlement.work.fight.over:
            self.site.clear_table()
        ui.navigate.to(self.site.link("party"))
