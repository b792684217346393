"""The builder's first tab: who is in the fight, the form for one of them, and its sheet."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from fracas.core.errors import Problem
from fracas.core.text.names import fold
from fracas.core.text.page import Page
from fracas.files.edit.editable_table import EditableTable
from fracas.files.io.plain_data import Route, get
from fracas.files.schema.faults import faults_in
from fracas.files.schema.fields import fields_of
from fracas.files.schema.forms import PART_KEYS, forms_of
from fracas.web.builder.bestiary_dialog import BestiaryDialog
from fracas.web.builder.draft_map import DraftMap
from fracas.web.builder.form import FormView
from fracas.web.builder.lineup import Lineup
from fracas.web.builder.member import Member
from fracas.web.builder.paste_dialog import PasteDialog
from fracas.web.builder.review import tally
from fracas.web.builder.widgets import draw_page, group, heading
from fracas.web.builder.win_chance import WinChance
from fracas.web.frame import button, confirm_removal, notify
from fracas.web.home.widgets import icon_button, with_consent
from fracas.web.wording import for_browser

FIRST = ("name", "side", "count", "player")
NOT_TYPED = ("at", "from", "kind")  # The map and the bestiary set these.


class CombatantsTab:
    def __init__(
        self, lineup: Lineup, win_chance: WinChance, on_change: Callable[[object], None]
    ) -> None:
        """`on_change` is given the field that was typed in, if it was one."""
        self.lineup = lineup
        self.on_change = on_change
        self.form = forms_of(lineup.draft.game.name).combatant
        self.chosen: Member | None = None
        self.view: FormView | None = None
        self.listed: object = None  # What the roster shows, so that it is redrawn only at need.
        self.tallied: tuple[Page | None, list[Problem]] | None = None
        self.bestiary = BestiaryDialog(lineup, win_chance, self.lineup_changed)
        pasting = PasteDialog(lineup, self.lineup_changed)
        with ui.element().classes("desk"):
            with group("In the fight").classes("card stack roster"):
                self.roster = ui.element().classes("members")
                button("Add a character", partial(self.add, True), icon="person_add")
                button("Add a monster", partial(self.add, False), icon="add")
                button("Add from a bestiary", self.bestiary.open, icon="menu_book")
                button("Paste a stat block", pasting.dialog.open, icon="content_paste")
            self.editor = group("Form").classes("card stack editor")
            self.sheet = group("Tallied sheet").classes("card stack sheet")
        self.choose(None)

    def add(self, is_player: bool) -> None:
        table = {"name": "New character", "player": True} if is_player else {"name": "New monster"}
        self.lineup_changed(self.lineup.add(table))

    def lineup_changed(self, member: Member | None) -> None:
        """Place any newcomer on the map, and open that member's form."""
        DraftMap(self.lineup).settle()
        self.choose(member)
        self.on_change(None)

    def remove(self, member: Member) -> None:
        question = f"Remove {member.name or 'this one'} from the encounter?"
        confirm_removal(question, lambda: self.take_out(partial(self.lineup.remove, member)))

    def exclude(self, source: str) -> None:
        self.take_out(partial(self.lineup.exclude, source))

    def take_out(self, change: Callable[[bool], None]) -> None:
        def act(anyway: bool) -> None:
            change(anyway)
            self.lineup_changed(None)

        with_consent(act, "Go ahead", lambda error: notify(for_browser(error)))

    def write_out(self, member: Member) -> None:
        self.lineup.write_out(member)
        self.lineup_changed(member)

    def choose(self, member: Member | None) -> None:
        self.chosen = member = member or next(iter(self.lineup.members), None)
        with self.editor.clear():
            if member is None:
                self.view = None
                ui.label("No one is here yet. Add the characters, and then what they face.")
            else:
                self.draw_form(member)
        self.refresh()

    def choose_again(self) -> None:
        """After the lineup has been gathered afresh."""
        self.choose(self.namesake())

    def follow_files(self) -> None:
        """A form that is drawn again loses what is being typed, so that is done only at need."""
        old = self.chosen
        self.lineup.gather()
        new = self.namesake()
        if old and new and (new.inherited, new.included_from) == (old.inherited, old.included_from):
            new.own, self.chosen = old.own, new
        else:
            self.choose(new)

    def namesake(self) -> Member | None:
        if (old := self.chosen) is None:
            return None
        alike = [each for each in self.lineup.members if each.name == old.name]
        return min(alike, key=lambda each: each.own is not old.own, default=None)

    @property
    def shown(self) -> Member:
        """Whose form is open. It outlives a gathering, so the form holds no member of its own."""
        assert self.chosen is not None
        return self.chosen

    def draw_form(self, member: Member) -> None:
        def changed(route: Route) -> None:
            member = self.shown
            if route[0] == "name":
                self.lineup.renamed(member)
                view.catch_up()  # It may summon its own kind.
            self.lineup.keep(member)
            if route[0] in ("count", "absent", "arrives", "squares"):
                DraftMap(self.lineup).settle()
            self.on_change((member, route))

        self.lineup.refresh(member)
        self.draw_origin(member)
        filling = EditableTable(fields_of(self.form), member.own, member.inherited)
        self.view = view = FormView(filling, changed)
        folds = {"Abilities": self.form.ability_keys, "Its part in the fight": PART_KEYS}
        if member.included_from:  # An entry amends an included one by having its name.
            view.draw((*FIRST, "absent"), (*NOT_TYPED, "name"), folds)
        else:
            view.draw(FIRST, NOT_TYPED, folds)
            with ui.element().classes("line"):
                button(
                    "Duplicate",
                    lambda: self.lineup_changed(self.lineup.copy(self.shown)),
                    icon="content_copy",
                )
                button("Remove", lambda: self.remove(self.shown), icon="delete")

    def draw_origin(self, member: Member) -> None:
        if member.included_from:
            heading(member.name, 2)
            ui.label(
                f"Included from {member.included_from}. Changes here are for this encounter alone."
            ).classes("muted")
        elif get(member.own, "from", get(member.own, "kind")):  # With from = "", `kind` is a label.
            kind, source = member.value("kind", member.name), get(member.own, "from", "this file")
            with ui.element().classes("line"):
                ui.label(
                    f"It has the sheet of {kind} in {source}. Changes here are for it alone."
                ).classes("muted grow")
                if member.inherited:
                    button("Copy the sheet here", lambda: self.write_out(self.shown))

    def refresh(self) -> None:
        self.draw_roster()
        self.sheet.set_visibility(self.chosen is not None)
        if self.chosen is None or self.view is None:
            return
        found = tally(self.lineup.draft, self.chosen)
        self.view.show_faults(found.faults)
        if self.tallied != (found.sheet, found.warnings):
            self.tallied = found.sheet, found.warnings
            with self.sheet.clear():
                for warning in found.warnings:
                    ui.label(f"Note: {for_browser(warning)}").classes("warning")
                if found.sheet:
                    draw_page(found.sheet)
                else:
                    ui.label("The tallied sheet appears here once the form has no errors.")

    def shows(self, problem: Problem) -> bool:
        """Whether one of the loader's problems is in the open form, and so at its field."""
        if self.chosen is None or self.view is None or not self.view.faults:
            return False
        names = (each.combatant for each in problem.places if isinstance(each.combatant, str))
        return fold(self.chosen.name) in map(fold, names)

    def draw_roster(self) -> None:
        lines = [
            (each, each.name or "(no name)", about(each), bool(faults_in(self.form, each.values)))
            for each in self.lineup.members
        ]
        includes = list(self.lineup.listed("include"))
        if self.listed == (lines, self.chosen, includes):
            return
        self.listed = lines, self.chosen, includes
        sides = sides_of(self.lineup)
        with self.roster.clear():
            for member, name, details, is_faulty in lines:
                line = ui.element("button").classes(f"member side-{sides[fold(member.side)] % 4}")
                line.props["aria-pressed"] = "true" if member is self.chosen else "false"
                with line.on("click", partial(self.choose, member), []):
                    ui.label(name).classes("name")
                    ui.label(details).classes("muted small")
                    if is_faulty:
                        ui.label("Needs mending").classes("error small")
            for source in includes:
                with ui.element().classes("line"):
                    ui.label(f"Includes {source}").classes("muted small grow")
                    icon_button("close", f"Stop including {source}", partial(self.exclude, source))


def about(member: Member) -> str:
    parts = [f"× {member.count}" * (member.count > 1), member.side, "player" * member.is_player]
    return " · ".join(
        filter(None, [*parts, "comes later" * member.comes_later, "absent" * member.is_absent])
    )


def sides_of(lineup: Lineup) -> dict[str, int]:
    """Numbered as the fight will number them."""
    members = sorted(lineup.members, key=lambda each: each.is_absent)
    return {side: n for n, side in enumerate(dict.fromkeys(fold(e.side) for e in members))}
