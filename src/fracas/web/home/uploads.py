"""Takes a file from the browser into the folder, and keeps it only if it can be read."""

import asyncio
from collections.abc import Callable

from nicegui import events, ui

from fracas.core.errors import InputError, Place
from fracas.files import LARGEST_FILE, game_of
from fracas.files.io.finding import is_roster
from fracas.web.frame import button, showing_errors
from fracas.web.home.listing import encounter_item
from fracas.web.server.folder import Folder
from fracas.web.server.rosters import guess_at


def keep_if_readable(folder: Folder, name: str, content: bytes, game: str | None) -> str:
    """Gives the name that it is kept under."""
    kept = folder.upload(name, content)
    try:
        check(folder, kept, game)
    except InputError as error:
        folder.resolve(kept).unlink(missing_ok=True)
        raise InputError(
            *error.details, "The file wasn't kept. Mend it, and upload it again."
        ) from None
    return kept


def check(folder: Folder, name: str, game: str | None) -> None:
    """An encounter file's errors can be mended in the builder, but a roster is never changed."""
    if not is_roster(name):
        game_of(folder.read(name, game).data, name)
    elif game is None and (problems := guess_at(folder.resolve(name)).problems):
        raise InputError(*problems).at(Place(name))
    elif game is not None or len(folder.games_of(name)) < 2:
        folder.load(name, game=game)
    elif problems := encounter_item(folder, name).problems:
        raise InputError(*problems)


def uploader(folder: Folder, done: Callable[[str], object], game: str | None = None) -> None:
    """`done` is given the name of the file."""

    async def receive(event: events.UploadEventArguments) -> None:
        upload.reset()
        content = await event.file.read()
        with showing_errors(problem.set_text):
            name = await asyncio.to_thread(keep_if_readable, folder, event.file.name, content, game)
            problem.set_text("")
            done(name)

    upload: ui.upload = ui.upload(
        auto_upload=True,
        max_file_size=LARGEST_FILE,
        on_upload=receive,
        on_rejected=lambda: problem.set_text("Only a file of up to 5 MB can be read."),
    )
    # It has no `accept` list, since iOS greys out any kind that it doesn't know, such as .toml.
    upload.classes("unseen")
    # The browser opens its file picker only within the click itself.
    pick = f"() => getHtmlElement({upload.id}).querySelector('input').click()"
    button("Upload a file", None, icon="upload").on("click", js_handler=pick)
    problem: ui.label = ui.label().props("role=alert").classes("error refusal")
