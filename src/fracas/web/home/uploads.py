"""Takes a file from the browser into the folder, and keeps it only if it can be read."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from nicegui import events, ui
from nicegui.elements.upload_files import FileUpload

from fracas.core.errors import InputError, Place, Problem, Remedy, errors_at, os_errors_as
from fracas.core.game.description import games
from fracas.core.text.words import listed, quoted
from fracas.files import LARGEST_FILE, game_of, house_rules_in
from fracas.files.io.finding import HOUSE_RULES_FILE, is_roster
from fracas.files.maps.map_file import LARGEST_MAP, map_in
from fracas.web.frame import button, showing_errors
from fracas.web.home.listing import encounter_item
from fracas.web.home.replacing import earlier_version, is_here, question_about, replace_file
from fracas.web.server.folder import (
    MAPS,
    Folder,
    is_a_map,
    is_an_export,
    is_house_rules,
    plain_name,
)
from fracas.web.server.rosters import guess_at

NOT_KEPT = "The file wasn't kept. Mend it, and upload it again."
TOO_BIG = "Only a file of up to 5 MB can be read{}."
REPLACE, KEEP_BOTH = "Replace it", "Keep both"


def keep_if_readable(folder: Folder, name: str, content: bytes, game: str | None) -> str:
    """Gives the name that it is kept under."""
    if is_house_rules(plain_name(name)):
        check_house_rules(content)
        return folder.upload(HOUSE_RULES_FILE, content)
    kept = folder.upload(name, content)
    try:
        check(folder, kept, game)
    except InputError as error:
        folder.resolve(kept).unlink(missing_ok=True)
        problems = (said_of(each, kept, plain_name(name)) for each in error.details)
        raise InputError(*problems, NOT_KEPT) from None
    return kept


def check_map(name: str, content: bytes) -> None:
    """Before anything is written."""
    if not is_a_map(name):
        raise InputError(f"{quoted(name)} isn't a {listed(list(MAPS), 'or')} file. Upload a map.")
    try:
        with errors_at(Place(plain_name(name))):
            map_in(content, Path(name), is_an_export(name))
    except InputError as error:
        raise InputError(*error.details, "The file wasn't kept.") from None


def said_of(problem: Problem, kept: str, given: str) -> Problem:
    """The GM never saw the number that it was given."""
    places = (replace(each, file=given) if each.file == kept else each for each in problem.places)
    return replace(problem, places=tuple(places))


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


def check_house_rules(content: bytes) -> None:
    """Apart from the folder, where a fault would stop every encounter from loading."""
    problems: dict[Problem, None] = {}
    with os_errors_as("it can't be checked", Remedy.FREE_SPACE), TemporaryDirectory() as apart:
        Path(apart, HOUSE_RULES_FILE).write_bytes(content)
        for game in games():
            try:
                with Folder(Path(apart)).confined():
                    house_rules_in(Path(), game, strict=True)
            except InputError as error:
                problems |= dict.fromkeys(error.details)
    if problems:
        raise InputError(*problems, NOT_KEPT)


def replacing_question(
    folder: Folder, earlier: str, name: str, content: bytes, game: str | None
) -> str:
    """One with an error is refused before it is asked about. The folder is left as it was."""
    trial = keep_if_readable(folder, name, content, game)
    try:
        return question_about(folder, earlier, trial)
    finally:
        folder.resolve(trial).unlink(missing_ok=True)


async def ask(question: str, answers: list[str]) -> str | None:
    with ui.dialog() as dialog, ui.element().classes("card stack builder asking"):
        ui.label(question)
        ui.label("A file that is replaced waits under “Deleted files” on Home.").classes("muted")
        with ui.element().classes("line"):
            for each in answers:
                button(each, lambda each=each: dialog.submit(each), main=each == REPLACE)
            button("Cancel", dialog.close)
    dialog.props["aria-label"] = question
    answer: str | None = await dialog
    return answer


async def take_file(folder: Folder, name: str, content: bytes, game: str | None) -> str | None:
    """Gives the name that it is kept under, unless the GM cancels."""
    if (earlier := earlier_version(folder, name)) is not None:
        question = await asyncio.to_thread(replacing_question, folder, earlier, name, content, game)
        answer = await ask(question, [REPLACE, *[KEEP_BOTH] * (not is_house_rules(earlier))])
        if answer == REPLACE:
            return await asyncio.to_thread(replace_file, folder, earlier, name, content)
        if answer != KEEP_BOTH:
            return None
    return await asyncio.to_thread(keep_if_readable, folder, name, content, game)


async def take_map(folder: Folder, name: str, content: bytes) -> str | None:
    await asyncio.to_thread(check_map, name, content)
    if (earlier := earlier_version(folder, name)) is not None:
        if await asyncio.to_thread(holds, folder.resolve(earlier), content):
            return earlier
        answer = await ask(await asyncio.to_thread(is_here, folder, earlier), [REPLACE, KEEP_BOTH])
        if answer == REPLACE:
            return await asyncio.to_thread(replace_file, folder, earlier, name, content)
        if answer != KEEP_BOTH:
            return None
    return await asyncio.to_thread(folder.keep, name, content)


def holds(path: Path, content: bytes) -> bool:
    with os_errors_as(f"{path.name} can't be read", "Check the file."):
        return path.stat().st_size == len(content) and path.read_bytes() == content


def uploader(
    folder: Folder, done: Callable[[str], object], game: str | None = None, maps: bool = False
) -> None:
    """`done` is given the name of the file."""
    too_big = TOO_BIG.format(", or a map of up to 100 MB" * maps)

    async def take(file: FileUpload) -> None:
        if maps and is_a_map(file.name):
            kept = await take_map(folder, file.name, await file.read())
        elif file.size() > LARGEST_FILE:
            raise InputError(too_big)
        else:
            kept = await take_file(folder, file.name, await file.read(), game)
        if kept:
            done(kept)

    upload_button("Upload a file", take, LARGEST_MAP if maps else LARGEST_FILE, too_big)


def map_uploader(folder: Folder, done: Callable[[str], Awaitable[None]]) -> None:
    async def take(file: FileUpload) -> None:
        if kept := await take_map(folder, file.name, await file.read()):
            await done(kept)

    too_big = "That is past the limit of 100 MB for a map. Export it with fewer pixels to a square."
    upload_button("Upload a map", take, LARGEST_MAP, too_big)


def upload_button(
    words: str, take: Callable[[FileUpload], Awaitable[None]], largest: int, too_big: str
) -> None:
    """The browser refuses a file past the `largest` size, and never sends it."""

    async def receive(event: events.UploadEventArguments) -> None:
        upload.reset()
        problem.set_text("")
        with showing_errors(problem.set_text):
            if event.file.size() > largest:
                raise InputError(too_big)
            await take(event.file)

    upload: ui.upload = ui.upload(
        auto_upload=True,
        max_file_size=largest,
        on_upload=receive,
        on_rejected=lambda: problem.set_text(too_big),
    )
    # It has no `accept` list, since iOS greys out any kind that it doesn't know, such as .toml.
    upload.classes("unseen")
    # The browser opens its file picker only within the click itself.
    pick = f"() => getHtmlElement({upload.id}).querySelector('input').click()"
    button(words, None, icon="upload").on("click", js_handler=pick)
    problem: ui.label = ui.label().props("role=alert").classes("error refusal")
