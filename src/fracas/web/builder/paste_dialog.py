"""The dialog that takes stat blocks, or cells copied from a spreadsheet."""

from collections.abc import Callable

from nicegui import ui

from fracas.core.errors import InputError, Problem
from fracas.core.text.words import counted
from fracas.files import PASTED, read_pasted, unread_lines
from fracas.files.io.plain_data import Table
from fracas.web.builder.draft import tables_of
from fracas.web.builder.lineup import Lineup
from fracas.web.builder.member import Member
from fracas.web.builder.widgets import heading, some_of
from fracas.web.frame import button
from fracas.web.home.widgets import notice

TITLE = "Paste a stat block"
UNNAMED = "New monster"
LONGEST = 200_000  # Characters. Much more would close the page's socket.
MOST_NAMED = 10
MOST_LINES = 1_000


def read(text: str, game: str) -> tuple[list[Table], tuple[Problem, ...]]:
    """The combatants, and the warnings, with one for each line that wasn't all read."""
    if len(text) >= LONGEST:
        raise InputError("That is too long to paste. Save it as a .txt file, and upload that.")
    document = read_pasted(text, UNNAMED, game)
    unread = [Problem(f"Line {n} isn't read: {words}") for n, words in unread_lines(text, document)]
    return tables_of(document), (*document.warnings, *unread)


class PasteDialog:
    def __init__(self, lineup: Lineup, on_add: Callable[[Member], None]) -> None:
        self.lineup = lineup
        self.on_add = on_add
        with ui.dialog() as self.dialog, ui.element().classes("card stack builder bestiary"):
            heading(TITLE, 2)
            ui.label(
                "One or several, as a book prints them, or a spreadsheet's rows with their headers."
            ).classes("muted")
            self.text = ui.textarea("Stat block", on_change=self.preview)
            self.text.props(f"outlined stack-label autofocus rows=8 maxlength={LONGEST}")
            self.found, self.warnings = notice("muted"), notice("warning")
            self.problems = notice("error")
            for each in self.warnings, self.problems:
                each.classes("lengthy").props("tabindex=0")
            with ui.element().classes("line"):
                button("Add to the encounter", self.add, main=True)
                button("Cancel", self.dialog.close)
        self.dialog.props["aria-label"] = TITLE

    def preview(self) -> list[Table]:
        tables: list[Table] = []
        warnings = problems = tuple[Problem, ...]()
        try:
            if self.text.value.strip():
                tables, warnings = read(self.text.value, self.lineup.draft.game.name)
        except InputError as error:
            warnings, problems = error.warning_details, error.details
        names = [each["name"] for each in tables[:MOST_NAMED]] + ["…"] * (len(tables) > MOST_NAMED)
        self.found.set_text(f"{counted(len(tables), 'combatant')}: {', '.join(names)}" * any(names))
        self.warnings.set_text(some_of(warnings, PASTED, most=MOST_LINES))
        self.problems.set_text(some_of(problems, PASTED, most=MOST_LINES))
        return tables

    def add(self) -> None:
        if tables := self.preview():
            self.dialog.close()
            self.text.value = ""
            self.on_add(self.lineup.add_all(tables)[0])
