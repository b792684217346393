"""Takes a file from the browser into the folder, and keeps it only if it can be read."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from nicegui import events, ui

from fracas.core.errors import InputError, Place, Problem, Remedy, os_errors_as
from fracas.core.game.description import games
from fracas.files import LARGEST_FILE, game_of, house_rules_in
from fracas.files.io.finding import HOUSE_RULES_FILE, is_roster
from fracas.web.frame import button, showing_errors
from fracas.web.home.listing import encounter_item
from fracas.web.home.replacing import earlier_version, question_about, replace_file
from fracas.web.server.folder import Folder, is_house_rules, plain_name
from fracas.web.server.rosters import guess_at

NOT_KEPT = "The file wasn't kept. Mend it, and upload it again."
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


def uploader(folder: Folder, done: Callable[[str], object], game: str | None = None) -> None:
    """`done` is given the name of the file."""

    async def receive(event: events.UploadEventArguments) -> None:
        upload.reset()
        name, content = event.file.name, await event.file.read()
        problem.set_text("")
        with showing_errors(problem.set_text):
            if (earlier := earlier_version(folder, name)) is not None:
                asking = folder, earlier, name, content, game
                question = await asyncio.to_thread(replacing_question, *asking)
                answer = await ask(
                    question, [REPLACE, *[KEEP_BOTH] * (not is_house_rules(earlier))]
                )
                if answer == REPLACE:
                    done(await asyncio.to_thread(replace_file, folder, earlier, name, content))
                if answer != KEEP_BOTH:
                    return
            done(await asyncio.to_thread(keep_if_readable, folder, name, content, game))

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
