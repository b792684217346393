"""The files that sheets can be taken from, and the dialog that takes them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from nicegui import events, ui

from fracas.core.errors import InputError
from fracas.core.names import fold
from fracas.files.documents import LARGEST_FILE, read_document
from fracas.files.entries import Gatherer
from fracas.files.examples import examples, locate
from fracas.files.faults import Faults
from fracas.files.filling import get
from fracas.files.forms import forms_of
from fracas.files.loader import game_of
from fracas.web.builder.cast import Cast, Member
from fracas.web.builder.chances import Chances
from fracas.web.builder.draft import Draft
from fracas.web.builder.widgets import heading, notice
from fracas.web.folder import Folder
from fracas.web.frame import button


@dataclass(frozen=True)
class Creature:
    name: str
    is_player: bool


def sources(draft: Draft) -> dict[str, str]:
    """What `from` would call each file of this game, and its title. Bestiaries lead."""
    own = draft.folder.encounters()
    shadowed = {Path(name).stem for name in own}
    found = {}
    for name in (*own, *(each for each in examples() if each not in shadowed)):
        with suppress(InputError), draft.folder.confined():
            path = locate(name, draft.path.parent)
            data = read_document(path, name)
            if game_of(data, name) == draft.game.name and path != draft.path:
                where = name if name in own else "example"
                found[name] = f"{get(data, 'name', path.stem)} ({where})"
    return dict(sorted(found.items(), key=lambda each: "bestiary" not in fold(each[1])))


def creatures(draft: Draft, source: str) -> list[Creature]:
    faults = Faults()
    gatherer = Gatherer(draft.game.name, forms_of(draft.game.name), faults)
    with draft.folder.confined():
        document = gatherer.open(source, draft.path.parent)
        entries = gatherer.entries(document, ())
    faults.raise_any()
    named = {entry.group or entry.name: entry for entry in entries if entry.name}
    return [Creature(name, entry.values.get("player") is True) for name, entry in named.items()]


def uploader(folder: Folder, done: Callable[[str], object]) -> None:
    async def receive(event: events.UploadEventArguments) -> None:
        upload.reset()
        try:
            name = folder.upload(event.file.name, await event.file.read())
            problem.set_text("")
            done(name)
        except InputError as error:
            problem.set_text(str(error))

    upload: ui.upload = ui.upload(
        auto_upload=True,
        max_file_size=LARGEST_FILE,
        on_upload=receive,
        on_rejected=lambda: problem.set_text("Only a TOML or JSON file of up to 5 MB can be read."),
    )
    upload.props("accept=.toml,.json,.txt").classes("unseen")
    # The browser opens its file picker only within the click itself.
    pick = f"() => getElement({upload.id}).$refs.qRef.pickFiles()"
    button("Upload a file", None, icon="upload").on("click", js_handler=pick)
    problem: ui.label = notice("error")


class Bestiary:
    def __init__(
        self, cast: Cast, chances: Chances, on_add: Callable[[Member | None], None]
    ) -> None:
        self.cast = cast
        self.on_add = on_add
        with ui.dialog() as self.dialog, ui.element().classes("card stack builder bestiary"):
            with ui.element().classes("line"):
                heading("Add from a bestiary", 2).classes("grow")
                button("Done", self.dialog.close, main=True)
            with ui.element().classes("line"):
                self.source = ui.select({}, label="Bestiary or file", on_change=self.list_creatures)
                self.source.props("outlined dense").classes("grow")
                uploader(cast.draft.folder, self.offer)
            self.said = notice("muted")
            self.list = ui.element().classes("creatures")
            chances.draw()
        self.dialog.props["aria-label"] = "Add from a bestiary"

    def open(self) -> None:
        self.offer(self.source.value)
        self.dialog.open()

    def offer(self, source: str | None) -> None:
        found = sources(self.cast.draft)
        if source is not None and source not in found:
            found[source] = source  # Listing it will say what is wrong with it.
        self.source.set_options(found, value=source or next(iter(found), None))
        self.list_creatures()

    def list_creatures(self) -> None:
        self.list.clear()
        self.said.set_text("The file itself is never changed. Click again for one more.")
        if (source := self.source.value) is None:
            return
        with self.list:
            try:
                found = creatures(self.cast.draft, source)
            except InputError as error:
                notice("error").set_text(self.cast.draft.plainly(str(error)))
                return
            if found and all(each.is_player for each in found):
                button("Add the whole party", lambda: self.include(source), main=True)
            for each in found:
                add = button(each.name, lambda each=each: self.pull(source, each), icon="add")
                add.props["aria-label"] = f"Add {each.name}"

    def pull(self, source: str, creature: Creature) -> None:
        member = self.cast.pull(source, creature.name, creature.is_player)
        self.said.set_text(f"In the encounter: {member.count} × {member.name}.")
        self.on_add(member)

    def include(self, source: str) -> None:
        self.cast.include(source)
        self.said.set_text("They are in the encounter, and follow any change to their own file.")
        self.on_add(None)
