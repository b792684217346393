"""The page for the group's house rules, which hold in every encounter of the folder."""

from nicegui import ui

from fracas.core.game.description import Game, find_game, games
from fracas.core.game.engine import engine_of
from fracas.core.game.rulebook import Rule
from fracas.core.game.rules_page import in_words
from fracas.files import figures_out_of_order, house_rules_in
from fracas.files.edit.editable_table import EditableTable
from fracas.files.io.finding import HOUSE_RULES_FILE
from fracas.files.schema.faults import faults_in
from fracas.files.schema.fields import fields_of, label_of
from fracas.files.schema.forms import forms_of
from fracas.web.builder.form import FormView
from fracas.web.builder.house_draft import HouseDraft
from fracas.web.builder.unsaved import Unsaved
from fracas.web.builder.widgets import group, heading
from fracas.web.frame import button, showing_errors
from fracas.web.home.uploads import uploader
from fracas.web.home.widgets import notice, with_consent
from fracas.web.server.folder import is_house_rules
from fracas.web.site import Site
from fracas.web.wording import for_browser

LEGEND = (
    "A book rule is the publisher's. A house rule is ours, where the text we had is silent, and "
    "your group can change its figures. They hold for each fight that starts from now on, unless "
    "its encounter sets its own."
)


def house_rules_page(site: Site, game: str | None) -> None:
    with ui.element().classes("builder stack house"):
        with ui.element("nav").classes("line games").props('aria-label="Games"'):
            links = {
                name: ui.link(each.title, site.link("rules", game=name))
                for name, each in games().items()
            }
            uploader(
                site.folder, lambda name: ui.navigate.to(site.link("rules" * is_house_rules(name)))
            )
        with showing_errors(notice("error").set_text):
            chosen = find_game(game or first_changed(site))
            links[chosen.name].props("aria-current=page")
            HouseRulesEditor(site, chosen)


def first_changed(site: Site) -> str:
    """So that a file that has just been uploaded is seen to have come."""
    with site.folder.confined():
        changed = [each for each in games() if house_rules_in(site.folder.path, each).changed]
    return min(changed or games(), default="")


class HouseRulesEditor:
    def __init__(self, site: Site, game: Game) -> None:
        self.game = game
        self.draft = HouseDraft(site.folder, game.name)
        self.book = engine_of(game.name).rulebook
        self.form = forms_of(game.name).rules
        ui.label(f"{game.credit} {LEGEND}").classes("muted")
        with ui.element().classes("card line sticks"):
            button("Save", self.save, icon="save", main=True)
            self.every = ui.checkbox("Show every rule", on_change=self.show_fixed).props("dense")
            self.status = notice("muted grow")
            self.unsaved = Unsaved(self.draft.keep, self.draft.store.remove)
            self.problem = notice("error")
        self.cards = ui.element().classes("stack")
        self.draw()

    def draw(self) -> None:
        filling = EditableTable(fields_of(self.form), self.draft.figures)
        self.view = FormView(filling, lambda _: self.review())
        self.wordings: list[tuple[Rule, ui.label]] = []
        self.fixed: list[ui.element] = []  # What has no figure to change.
        with self.cards.clear():
            self.draw_topics()
        self.show_fixed()
        self.review()

    def show_fixed(self) -> None:
        for each in self.fixed:
            each.set_visibility(bool(self.every.value))

    def draw_topics(self) -> None:
        for key in [key for key in self.view.filling.values if key not in self.book.figures]:
            self.view.stray((key,))
        for topic in self.book.topics:
            rules = [rule for rule in self.book.rules if rule.topic == topic]
            with group(label_of(topic)).classes("card stack") as card:
                heading(label_of(topic), 2)
                lines = [self.draw_rule(rule) for rule in rules]
            fixed = [line for line, rule in zip(lines, rules, strict=True) if not rule.figures]
            self.fixed += [card] if len(fixed) == len(rules) else fixed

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
        faults = faults_in(self.form, self.draft.figures)
        values = {k: v for k, v in self.view.filling.values.items() if (k,) not in faults}
        figures = self.book.defaults | values
        if not faults:
            read = dict(self.form.model_validate(values))
            misplaced = figures_out_of_order(engine_of(self.game.name), read)
            faults = {(key,): each for key, each in misplaced.items()}
        self.view.show_faults(faults)
        for rule, label in self.wordings:
            label.set_text(in_words(rule, figures).replace("`", ""))
        is_changed = bool(self.draft.changes)
        self.unsaved.update(is_changed)
        self.status.set_text("There are changes that aren't saved." * is_changed)
        self.problem.set_text("")
        return not faults

    def save(self) -> None:
        """Never with a fault, which would stop every encounter in the folder from loading."""
        if not self.review():
            keys = [label_of(str(route[0])) for route in self.view.faults if route]
            self.problem.set_text(f"Nothing was saved. First mend: {', '.join(keys)}.")
            return

        def save(anyway: bool) -> None:
            self.draft.save(anyway)
            self.draw()  # With any figures that were changed elsewhere.
            self.status.set_text(f"Saved as {HOUSE_RULES_FILE}.")

        with_consent(save, "Save mine", lambda error: self.problem.set_text(for_browser(error)))
