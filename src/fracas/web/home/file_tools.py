"""The buttons that rename, copy and delete a file on Home, and those that bring one back."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial

from nicegui import background_tasks, ui

from fracas.web.frame import button, notify, showing_errors, text
from fracas.web.home import bin, filing
from fracas.web.home.listing import Item
from fracas.web.home.widgets import icon_button, notice, with_consent
from fracas.web.server.folder import split_name
from fracas.web.site import Site
from fracas.web.wording import for_browser

DELETED_SHOWN = 50
# By the second half of a double click, another file's button may be in the same place.
FIRST_CLICK = "(event) => event.detail > 1 || emit()"


class FileTools:
    """It outlasts the cards, which `redraw` makes afresh after each change."""

    def __init__(self, site: Site, redraw: Callable[[], Awaitable[None]]) -> None:
        self.site = site
        self.redraw = redraw
        self.is_busy = False  # The cards are out of date, so a second click must do nothing.
        self.dialogs = ui.element()
        self.news = ui.element().classes("news").props("role=status")

    def draw(self, item: Item) -> None:
        with ui.element().classes("file-tools"):
            for icon, word, act in (
                ("drive_file_rename_outline", "Rename", self.ask_name),
                ("content_copy", "Copy", self.copy),
                ("delete_outline", "Delete", self.delete),
            ):
                tool = icon_button(icon, f"{word} {item.name}", None)
                tool.on("click", partial(self.run, partial(act, item)), js_handler=FIRST_CLICK)

    def draw_deleted(self) -> None:
        if not (deleted := bin.deleted_in(self.site.folder)):
            return
        with ui.element("details").classes("others"):
            text("summary", f"Deleted files ({len(deleted)})")
            for each in deleted[:DELETED_SHOWN]:
                name, when = each.path.name, datetime.fromtimestamp(each.seconds)
                with ui.element().classes("other"):
                    text("p", f"{name}, {when.day} {when:%b %Y, %H:%M}").classes("path")
                    restore = partial(self.run, partial(self.restore, each))
                    back = button("Put it back", label=f"Put it back: {name}")
                    back.on("click", restore, js_handler=FIRST_CLICK)
            text("p", f"They stay in the hidden folder {bin.NAME}.").classes("muted path")

    def run(self, act: Callable[[], None]) -> None:
        if not self.is_busy:
            with self.dialogs, showing_errors():
                act()

    def done(self, words: str, deleted: bin.Deleted | None = None) -> None:
        async def tell() -> None:
            try:
                await self.redraw()
            finally:
                self.is_busy = False
            with self.news.clear(), ui.element().classes("card row"):
                text("p", words)
                if deleted:
                    button("Undo", lambda: self.run(partial(self.restore, deleted)), main=True)
                icon_button("close", "Close this message", self.news.clear)

        self.is_busy = True
        background_tasks.create(tell(), name="redraw Home")

    def copy(self, item: Item) -> None:
        self.done(f"The copy is {filing.copy(self.site.folder, item.name)}.")

    def delete(self, item: Item) -> None:
        def delete(anyway: bool) -> None:
            self.done(f"{item.name} is deleted.", filing.delete(self.site, item.name, anyway))

        with_consent(delete, "Delete it", lambda error: notify(for_browser(error)))

    def restore(self, deleted: bin.Deleted) -> None:
        def restore(anyway: bool) -> None:
            filing.restore(self.site, deleted, anyway)
            self.done(f"{deleted.path.name} is back.")

        with_consent(restore, "Swap them", lambda error: notify(for_browser(error)))

    def ask_name(self, item: Item) -> None:
        def rename() -> None:
            if dialog.value:  # Once, for a double click.
                with showing_errors(problem.set_text):
                    new_title = title.value if title.value != item.title else None
                    new = filing.rename(self.site, item.name, name.value, new_title)
                    dialog.close()
                    self.done(f"It is renamed, and its file is {new}.")

        stem, suffix = split_name(item.name)
        dialog: ui.dialog = ui.dialog(value=True)
        dialog.props["aria-label"] = f"Rename {item.name}"
        with dialog, ui.element().classes("card stack builder asking"):
            text("h2", f"Rename {item.name}")
            title: ui.input = ui.input("Title", value=item.title)
            title.set_visibility(filing.has_a_title(item.name) and not item.problems)
            name: ui.input = ui.input("File name", value=stem, suffix=suffix)
            for box in title, name:
                box.props("outlined dense stack-label autocomplete=off").on("keydown.enter", rename)
            (title if title.visible else name).props("autofocus")
            ui.label("Whatever uses this file will follow it.").classes("muted small")
            problem: ui.label = notice("error")
            with ui.element().classes("line"):
                button("Rename it", rename, main=True)
                button("Cancel", dialog.close)
