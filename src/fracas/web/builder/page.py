"""The builder's page: the encounter's title and file, its chances, and a tab for each part."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from math import inf
from time import monotonic

from nicegui import ui

from fracas.core.errors import InputError, Problem, Remedy
from fracas.core.game.description import find_game, games
from fracas.core.sheets.forms import Form
from fracas.files import fingerprint, house_rules_in, recipe_of
from fracas.files.edit.editable_file import ChangedOnDisk
from fracas.files.edit.editable_table import EditableTable
from fracas.files.io.plain_data import Route, Table
from fracas.files.schema.faults import faults_in
from fracas.files.schema.fields import Field, fields_of, label_of
from fracas.files.schema.forms import forms_of
from fracas.web.builder.balance.tab import BalanceTab
from fracas.web.builder.combatants_tab import CombatantsTab
from fracas.web.builder.draft import Draft
from fracas.web.builder.draft_map import DraftMap
from fracas.web.builder.form import FormView
from fracas.web.builder.game_commands import draw_commands
from fracas.web.builder.history import History
from fracas.web.builder.lineup import Lineup
from fracas.web.builder.map_tab import MapTab
from fracas.web.builder.review import Finding, rule_faults
from fracas.web.builder.unsaved import Unsaved
from fracas.web.builder.widgets import heading, some_of
from fracas.web.builder.win_chance import WinChance
from fracas.web.frame import button, showing_errors
from fracas.web.home.page import SECONDS_TO_LEAVE
from fracas.web.home.uploads import uploader
from fracas.web.home.widgets import notice, with_consent
from fracas.web.server.folder import is_a_map, is_house_rules
from fracas.web.site import Site
from fracas.web.wording import for_browser

PAUSE = 0.15  # Seconds after a keystroke before the draft is looked over.
SECONDS_BETWEEN_LOOKS = 1.0  # At the files that it rests on.
KEEP_BOTH = " Give another name to keep both, or discard your changes to take that one."
TITLE = Field("name", "text")
SETTINGS = ("tactics", "max_rounds", "distance", "ground", "goals")
SET_ELSEWHERE = ("$schema", "game", "name", "include", "grid", "combatants", "history")


async def builder_page(site: Site, file: str | None, game: str | None, on: str | None) -> None:
    """`on` names a map for the encounter to be on."""
    with ui.element().classes("builder stack"), showing_errors(partial(draw_beginning, site)):
        if file and is_house_rules(file):
            ui.navigate.to(site.link("rules"))
        elif file and is_a_map(file):
            draw_choice(site, f"Which game is to be played on {file}?", games(), map=file)
        elif file and not game and len(choice := site.folder.games_of(file)) > 1:
            draw_choice(site, f"Which game is {file} for?", choice, file=file)
        elif file or game:
            draft = Draft.resume(site.folder, file, game)
            await asyncio.to_thread(draft.own_map)
            builder = Builder(site, draft)
            if on:
                await builder.begin_on(on)
                kept = {key: value for key, value in (("file", file), ("game", game)) if value}
                ui.navigate.history.replace(site.link("build", **kept))
        else:
            draw_beginning(site, "")


def draw_beginning(site: Site, problem: str) -> None:
    with ui.element().classes("card stack"):
        notice("error").set_text(problem)
        heading("Begin an encounter", 2)
        with ui.element().classes("line"):
            for game in games().values():
                ui.link(f"New {game.title} encounter", site.link("build", game=game.name))
            uploader(
                site.folder, lambda name: ui.navigate.to(site.link("build", file=name)), maps=True
            )


def draw_choice(site: Site, question: str, choice: Iterable[str], **query: str) -> None:
    with ui.element().classes("card stack"):
        heading(question, 2)
        with ui.element().classes("line"):
            for game in choice:
                ui.link(find_game(game).title, site.link("build", **query, game=game))


class Builder:
    def __init__(self, site: Site, draft: Draft) -> None:
        self.site = site
        self.draft = draft
        self.lineup = Lineup(draft)
        self.history = History(draft.data)
        self.is_resumed = draft.is_changed
        self.pending: asyncio.TimerHandle | None = None
        self.is_faulty = False
        self.left_at = -inf
        self.stamps = draft.stamps()
        self.basis = ""  # Its fingerprint or its errors, when it was last looked over.
        self.file_form = forms_of(draft.game.name).file
        with ui.element().classes("card stack"):
            self.draw_top()
            self.win_chance = WinChance(draft)
            self.win_chance.draw()
            self.problems = notice("error")
            notice("warning").set_text(some_of(draft.left_out, prefix="Note: "))
            self.warnings = notice("warning")
        self.draw_tabs()
        self.review()
        ui.timer(SECONDS_BETWEEN_LOOKS, self.follow_files, immediate=False)

    async def begin_on(self, map_name: str) -> None:
        self.tabs.value = "Map"
        await self.map.own.use(map_name)

    async def follow_files(self) -> None:
        """The house rules or a bestiary may be changed in another tab, or in another program."""
        if self.pending or (stamps := self.draft.stamps()) == self.stamps:
            return
        self.stamps = stamps
        await asyncio.to_thread(self.draft.own_map)
        if self.status.is_deleted:
            return
        self.map.own.refresh()
        try:
            basis = fingerprint(self.draft.load())
        except InputError as error:
            basis = str(error)
        if basis != self.basis:
            self.combatants.follow_files()
            if self.standing() != self.settings.filling.written_elsewhere:
                self.draw_settings()
            self.review()

    def take_findings(self, findings: dict[str, Finding]) -> None:
        self.win_chance.findings |= findings
        self.review()

    def standing(self) -> Table:
        """The group's house rules, which the fight's own start from."""
        with self.draft.folder.confined():
            overrides = house_rules_in(self.draft.path.parent, self.draft.game.name).overrides
        return {"rules": overrides} if overrides else {}

    def settings_form(self) -> FormView:
        filling = EditableTable(settings_of(self.file_form), self.draft.data, self.standing())
        return FormView(filling, self.changed)

    def draw_top(self) -> None:
        with ui.element().classes("top"):
            self.title_box = ui.element()
            self.draw_title()
            self.file = ui.input("File name")
            self.file.on_value_change(lambda: setattr(self.file, "error", None))
            self.file.props("outlined dense stack-label hide-bottom-space no-error-icon")
            self.file.value = self.draft.path.name if self.draft.file.path else ""
            with ui.element().classes("line"):
                button("Save", lambda: self.save(), icon="save")
                button("Start the fight", self.start, icon="play_arrow", main=True)
        with ui.element().classes("line"):
            self.undo = button("Undo", lambda: self.step(self.history.undo), icon="undo")
            self.redo = button("Redo", lambda: self.step(self.history.redo), icon="redo")
            self.status = notice("muted small grow")
            self.unsaved = Unsaved(self.draft.keep, lambda: self.draft.store.remove())

    def draw_title(self) -> None:
        self.title = self.settings_form()
        with self.title_box.clear():
            self.title.field(TITLE, ("name",), f"Title of this {self.draft.game.title} encounter")

    def draw_tabs(self) -> None:
        groups = {label_of(each.name): each for each in self.draft.game.commands}
        with ui.tabs().props("no-caps dense align=left") as tabs:
            for name in ("Combatants", "Map", "Settings", "Balance", *groups):
                ui.tab(name)
        with ui.tab_panels(tabs, value="Combatants", animated=False):
            with ui.tab_panel("Combatants"):
                self.combatants = CombatantsTab(self.lineup, self.win_chance, self.changed)
            with ui.tab_panel("Map"):
                self.map = MapTab(self.site, DraftMap(self.lineup), self.changed)
            with ui.tab_panel("Settings"):
                self.settings_card = ui.element().classes("card stack settings")
                self.draw_settings()
            with ui.tab_panel("Balance"):
                self.balance = BalanceTab(self.draft, self.replace, self.take_findings)
            for name, commands in groups.items():
                with ui.tab_panel(name):
                    draw_commands(self.draft, commands)
        self.tabs = tabs.on_value_change(lambda event: self.open_tab(event.value))

    def open_tab(self, name: str) -> None:
        self.balance.set_open(name == "Balance")
        if name == "Settings":  # The other tabs change goals too.
            self.draw_settings()
            self.show_faults()

    def draw_settings(self) -> None:
        self.settings = self.settings_form()
        with self.settings_card.clear():
            first = [key for key in SETTINGS if key in self.file_form.model_fields]
            self.settings.draw(first, SET_ELSEWHERE)

    def replace(self, data: Table) -> None:
        self.draft.data.clear()
        self.draft.data.update(data)
        self.step(self.history.record)

    def step(self, through_history: Callable[[], None]) -> None:
        through_history()
        self.is_resumed = False
        # The forms keep copies of their values, so they are drawn again.
        self.lineup.gather()
        self.combatants.choose_again()
        self.draw_title()
        self.draw_settings()
        self.review()

    def changed(self, field: object = None) -> None:
        self.history.record(field)
        self.is_resumed = False
        self.win_chance.drop()
        self.show_status()
        if self.pending:
            self.pending.cancel()
        self.pending = asyncio.get_running_loop().call_later(PAUSE, self.review)

    def review(self) -> bool:
        """Whether it can be fought."""
        if self.pending:
            self.pending.cancel()
            self.pending = None
        if self.status.is_deleted:
            return False
        self.combatants.refresh()
        self.map.refresh()
        self.balance.refresh()
        self.show_status()
        self.show_faults()
        try:
            encounter = self.draft.load()
            problems, warnings = tuple[Problem, ...](), recipe_of(encounter).warnings
            self.basis = fingerprint(encounter)
        except InputError as error:
            encounter, problems, warnings = None, error.details, error.warning_details
            self.basis = str(error)
        # That it has no combatants yet is no error of the GM's.
        self.is_faulty = any(each.fix is not Remedy.ADD_COMBATANT for each in problems)
        elsewhere = [each for each in problems if not self.combatants.shows(each)]
        self.problems.set_text(some_of(elsewhere, self.draft.name) if self.is_faulty else "")
        self.warnings.set_text(some_of(warnings, self.draft.name, "Note: "))
        if self.is_faulty:
            self.win_chance.withhold("The chance of winning appears once the errors are mended.")
        elif encounter is None or len(encounter.sides) < 2:
            self.win_chance.withhold("The chance of winning appears once there are two sides.")
        else:
            self.win_chance.update(self.basis)
            return True
        return False

    def show_faults(self) -> None:
        faults: dict[Route, Problem] = {
            ("rules", key): each for key, each in rule_faults(self.draft).items()
        }
        faults |= faults_in(self.file_form, self.draft.data)
        self.title.show_faults(faults)
        self.map.show_faults({r[1:]: f for r, f in faults.items() if r[:1] == ("grid",)})
        elsewhere = ("name",), ("grid",)
        self.settings.show_faults({r: f for r, f in faults.items() if r[:1] not in elsewhere})

    def show_status(self) -> None:
        draft = self.draft
        self.unsaved.update(draft.is_changed)
        self.undo.set_enabled(bool(self.history.past))
        self.redo.set_enabled(bool(self.history.future))
        self.file.props["placeholder"] = draft.path.name
        if self.is_resumed and draft.is_changed:
            self.status.set_text("This is as you left it, with changes that aren't saved.")
        elif draft.file.path is None:
            copy = f" Saving makes a new file in your folder, and leaves {draft.copy_of} as it is."
            self.status.set_text("Not saved yet." + copy * bool(draft.copy_of))
        elif draft.is_changed:
            self.status.set_text("There are changes that aren't saved.")
        else:
            self.status.set_text(f"Saved as {draft.path.name}.")

    def save(self, then: Callable[[str], None] = lambda _: None) -> None:
        """Even with errors, so that work in hand is never lost. `then` is given the file's name."""

        def save(anyway: bool) -> None:
            name = self.draft.save(self.file.value, anyway)
            self.file.value, self.file.error = self.draft.path.name, None
            self.show_status()
            ui.navigate.history.replace(self.site.link("build", file=name))
            then(name)

        def fail(error: InputError) -> None:
            self.file.error = for_browser(error) + KEEP_BOTH * isinstance(error, ChangedOnDisk)

        with_consent(save, "Save it", fail)

    def start(self) -> None:
        if self.review():
            self.save(self.start_file)
        else:
            need = "its errors are mended" if self.is_faulty else "it has two sides"
            self.status.set_text(f"The fight can't start until {need}.")

    def start_file(self, name: str) -> None:
        """A second click on the way to the fight does nothing."""
        if monotonic() - self.left_at < SECONDS_TO_LEAVE:
            return
        with showing_errors(self.problems.set_text, self.draft.name):
            self.site.start(name)
            self.left_at = monotonic()
            ui.navigate.to(self.site.link("fight"))


def settings_of(form: type[Form]) -> Field:
    table = fields_of(form)
    label = "House rules for this fight alone"
    rules = replace(table["rules"], label=label, help="The House rules page says what each means.")
    goal = table["goals"].each
    if "reach" in (each.key for each in goal.fields):
        words = "The squares to get away by. Pick them on the map."
        goal = with_fields(goal, replace(goal["reach"], kind="squares", item=None, help=words))
    return with_fields(table, rules, replace(table["goals"], item=goal))


def with_fields(table: Field, *others: Field) -> Field:
    by_key = {each.key: each for each in (*table.fields, *others)}
    return replace(table, fields=tuple(by_key.values()))
