"""What a page does about changes that aren't saved: it says so, and offers to discard them."""

from collections.abc import Callable

from nicegui import ui

from fracas.web.frame import button, confirm, showing_errors
from fracas.web.home.widgets import notice

# A page that has lost the server must be free to reload, which brings its draft back.
ASK_BEFORE_LEAVING = "(event) => { if (window.socket.connected) event.preventDefault(); }"
# What was typed meanwhile might never arrive.
FREEZE_WHILE_OFFLINE = """for (const event of ["connect", "disconnect"])
  window.socket.on(event, () => { document.body.inert = !window.socket.connected; }); null"""


class Unsaved:
    """`keep` puts the changes on the disk, and `discard` takes them off it."""

    def __init__(self, keep: Callable[[], None], discard: Callable[[], None]) -> None:
        self.keep = keep
        self.discard = discard
        self.client = ui.context.client
        self.client.run_javascript(FREEZE_WHILE_OFFLINE)
        self.is_guarded = False
        question = "Discard the changes that aren't saved? That can't be undone."
        self.button = button(
            "Discard changes", lambda: confirm(question, "Discard them", self.start_again)
        )
        self.problem = notice("error")

    def update(self, is_changed: bool) -> None:
        self.guard(is_changed)
        self.button.set_visibility(is_changed)
        with showing_errors(self.problem.set_text):
            self.keep()
            self.problem.set_text("")

    def guard(self, wanted: bool) -> None:
        if wanted != self.is_guarded:
            self.is_guarded = wanted
            handler = ASK_BEFORE_LEAVING if wanted else "null"
            self.client.run_javascript(f"window.onbeforeunload = {handler}; null")

    def start_again(self) -> None:
        with showing_errors(self.problem.set_text):
            self.discard()
            self.keep = lambda: None  # Nothing more of this page's is wanted.
            self.guard(False)
            ui.navigate.reload()
