"""What most commands share.

Here and in the commands, heavy modules are imported where they are used, so that `--help` is quick.
"""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

import fracas
from fracas.cli.streams import warn
from fracas.core.errors import InputError
from fracas.core.text.page import Page
from fracas.core.text.words import listed

BAD_INPUT = 2
INTERRUPTED = 130

File = Annotated[
    str, typer.Argument(metavar="FILE", help="An encounter file, a roster, or an example's name.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object, for programs.")]
Party = Annotated[
    str | None,
    typer.Option(metavar="FILE|SAVE", help="Replace the player characters with these."),
]
Game = Annotated[
    str | None, typer.Option(metavar="NAME", help="For a roster whose columns don't tell.")
]
Seed = Annotated[
    int | None, typer.Option(help="The same seed gives the same fights. By default, a new one.")
]
Tactics = Annotated[
    list[str] | None,
    typer.Option(
        metavar="[WHO=]NAME",
        help="smart, expert, brute or plain, for all or a side or combatant. Can be repeated.",
    ),
]
Force = Annotated[bool, typer.Option("--force", help="Write over a file that is there.")]


def with_parameters(
    function: Callable[..., None], added: Iterable[inspect.Parameter]
) -> Callable[..., None]:
    """The function, with its `**keywords` spelt out as those parameters for Typer to see."""

    def command(**arguments: Any) -> None:
        function(**arguments)

    *own, _keywords = inspect.signature(function).parameters.values()
    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*own, *added)]
    vars(command)["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    command.__name__, command.__doc__ = function.__name__, function.__doc__
    return command


def open_encounter(
    file: str, party: str | None = None, game: str | None = None
) -> "fracas.Encounter":
    encounter = fracas.load(file, party=party, game=game)
    warn(encounter.warnings)
    return encounter


def with_warnings(page: Page, encounter: "fracas.Encounter") -> Page:
    return replace(page, data=page.data | {"warnings": encounter.warnings})


def read_tactics(options: list[str] | None, sides: list[str]) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for option in options or ():
        who, equals, name = option.rpartition("=")
        if equals and not who:
            raise InputError(f"--tactics {option} names no one. Write it as SIDE={name}.")
        chosen = chosen | {who: name} if who else dict.fromkeys(sides, name) | chosen
    return chosen


def show(page: Page, as_json: bool, *written: Path | None) -> None:
    from fracas.cli import drawing

    drawing.show(page, as_json)
    if (files := [str(path) for path in written if path]) and not as_json:
        print(f"\nWrote {listed(files)}.")
