"""The page for the group's house rules, which hold in every encounter of the folder."""

from copy import deepcopy

from nicegui import ui

from fracas.core.errors import InputError
from fracas.core.game.description import Game, find_game, games
from fracas.core.game.engine import engine_of
from fracas.core.game.rulebook import Rule
from fracas.core.game.rules_page import in_words
from fracas.files.edit.editable_file import ChangedOnDisk, EditableFile
from fracas.files.edit.editable_table import EditableTable
from fracas.files.io.finding import HOUSE_RULES_FILE
from fracas.files.io.plain_data import Table, get, put
from fracas.files.schema.faults import faults_in
from fracas.files.schema.fields import fields_of, label_of
from fracas.files.schema.forms import forms_of
from fracas.web.builder.form import FormView
from fracas.web.builder.widgets import LeavingGuard, group, heading, notice
from fracas.web.frame import button, showing_errors
from fracas.web.site import Site
from fracas.web.wording import for_browser

LEGEND = (
    "A book rule is the publisher's. A house rule is ours, where the public text is silent, and "
    "your group can change its figures. They hold for each fight that starts from now on, unless "
    "its encounter sets its own."
)
STALE = f"{HOUSE_RULES_FILE} has been changed elsewhere. Reload, and make the change again."


def house_rules_page(site: Site, game: str | None) -> None:
    with ui.element().classes("builder stack house"):
        with ui.element("nav").classes("line games").props('aria-label="Games"'):
            links = {
                name: ui.link(each.title, site.link("rules", game=name))
                for name, each in games().items()
            }
        with showing_errors(notice("error").set_text):
            chosen = find_game(game or min(games(), default=""))
            links[chosen.name].props("aria-current=page")
            HouseRulesEditor(site, chosen)


class HouseRulesEditor:
    def __init__(self, site: Site, game: Game) -> None:
        self.game = game
        self.folder = site.folder
        path = site.folder.resolve(HOUSE_RULES_FILE)
        self.file, self.data = EditableFile.open(path) if path.exists() else (EditableFile(), {})
        figures = get(self.data, game.name)
        self.figures: Table = figures if isinstance(figures, dict) else {}
        self.saved = deepcopy(self.figures)
        self.book = engine_of(game.name).rulebook
        self.form = forms_of(game.name).rules
        self.view = FormView(
            EditableTable(fields_of(self.form), self.figures), lambda _: self.review()
        )
        self.wordings: list[tuple[Rule, ui.label]] = []
        self.guard = LeavingGuard()
        self.draw()
        self.review()

    def draw(self) -> None:
        ui.label(f"{self.game.credit} {LEGEND}").classes("muted")
        with ui.element().classes("card line sticks"):
            button("Save", self.save, icon="save", main=True)
            every = ui.checkbox("Show every rule").props("dense")
            self.status = notice("muted grow")
            self.problem = notice("error")
        for key in [key for key in self.view.filling.values if key not in self.book.figures]:
            self.view.stray((key,))
        for topic in self.book.topics:
            rules = [rule for rule in self.book.rules if rule.topic == topic]
            with group(label_of(topic)).classes("card stack") as card:
                heading(label_of(topic), 2)
                lines = [self.draw_rule(rule) for rule in rules]
            fixed = [line for line, rule in zip(lines, rules, strict=True) if not rule.figures]
            for each in [card] if len(fixed) == len(rules) else fixed:
                each.set_visibility(False)
                every.on_value_change(lambda event, each=each: each.set_visibility(event.value))

    def draw_rule(self, rule: Rule) -> ui.element:
        with ui.element().classes("rule") as line:
            ui.label(f"{rule.mark.capitalize()} rule").classes(f"mark {rule.mark}")
            self.wordings.append((rule, ui.label().classes("prose")))
            with ui.element().classes("fields"):
                for figure in rule.figures:
                    field = self.view.filling.form[figure.key]
                    self.view.field(field, (field.key,), field.label)
        return line

    def review(self) -> bool:
        faults = faults_in(self.form, self.figures)
        self.view.show_faults(faults)
        values = self.view.filling.values
        figures = self.book.defaults | {k: v for k, v in values.items() if (k,) not in faults}
        for rule, label in self.wordings:
            label.set_text(in_words(rule, figures).replace("`", ""))
        is_changed = self.figures != self.saved
        self.guard.set(is_changed)
        self.status.set_text("There are changes that aren't saved." * is_changed)
        self.problem.set_text("")
        return not faults

    def save(self) -> None:
        """Never with a fault, which would stop every encounter in the folder from loading."""
        if not self.review():
            keys = [label_of(str(route[0])) for route in self.view.faults if route]
            self.problem.set_text(f"Nothing was saved. First mend: {', '.join(keys)}.")
            return
        if self.figures or get(self.data, self.game.name) is not None:
            put(self.data, self.game.name, self.figures)
        try:
            self.file.save(self.data, self.folder.resolve(HOUSE_RULES_FILE))
        except InputError as error:
            is_stale = isinstance(error, ChangedOnDisk) or self.file.path is None
            exists = (self.folder.path / HOUSE_RULES_FILE).exists()
            self.problem.set_text(STALE if is_stale and exists else for_browser(error))
            return
        self.saved = deepcopy(self.figures)
        self.review()
        self.status.set_text(f"Saved as {HOUSE_RULES_FILE}.")
