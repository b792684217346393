"""A game's own commands, such as its travel figures, each as a small form."""

from typing import Any

from nicegui import ui

from fracas.core.errors import InputError
from fracas.core.game.description import CommandGroup, GameCommand, Option
from fracas.core.text.words import quoted
from fracas.files.schema.fields import label_of
from fracas.web.builder.draft import Draft
from fracas.web.builder.review import house_of
from fracas.web.builder.widgets import draw_page, group, heading
from fracas.web.frame import button, showing_errors
from fracas.web.home.widgets import notice


def draw_commands(draft: Draft, commands: CommandGroup) -> None:
    with ui.element().classes("commands"):
        for command in commands.commands:
            draw_command(draft, command)


def draw_command(draft: Draft, command: GameCommand) -> None:
    def run() -> None:
        with showing_errors(problem.set_text, draft.name), answer.clear():
            options = {each.name: read(each, box.value) for each, box in boxes.items()}
            subject = draft.load() if command.takes_encounter else house_of(draft)
            page = command.run(subject, **options)
            problem.set_text("")
            draw_page(page, level=3)

    with group(command.help).classes("card stack" + " whole" * command.takes_encounter):
        heading(command.help.removesuffix("."), 2)
        with ui.element().classes("fields"):
            boxes = {option: box_for(option) for option in command.options}
        for box in boxes.values():
            box.on("keydown.enter", run)
        with ui.element().classes("line"):
            button("Work it out", run, main=True)
        problem: ui.label = notice("error")
        answer: ui.element = ui.element().classes("stack").props("role=status")


def box_for(option: Option) -> ui.input | ui.checkbox:
    if option.kind is bool:
        return ui.checkbox(option.help)
    box = ui.input(label_of(option.name)).props("outlined dense stack-label hide-bottom-space")
    box.props["hint"] = option.help + " Put commas between several." * option.many
    return box


def read(option: Option, value: Any) -> Any:
    if option.kind is bool:
        return value
    parts = [part.strip() for part in (value.split(",") if option.many else [value])]
    if not any(parts):
        if option.required:
            raise InputError(f"{label_of(option.name)} is blank. Fill it in.")
        return None
    try:
        values = [option.kind(part.strip('"')) for part in parts if part]
    except ValueError:
        raise InputError(f"{label_of(option.name)}: {quoted(value)} is not a number.") from None
    return values if option.many else values[0]
