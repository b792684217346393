"""What most commands share.

Here and in the commands, heavy modules are imported where they are used, so that `--help` is quick.
"""

from pathlib import Path
from typing import Annotated

import typer

import fracas
from fracas.cli.streams import complain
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


def open_encounter(
    file: str, party: str | None = None, game: str | None = None
) -> "fracas.Encounter":
    encounter = fracas.load(file, party=party, game=game)
    for warning in encounter.warnings:
        complain(f"Warning: {warning}")
    return encounter


def show(page: Page, as_json: bool, *written: Path | None) -> None:
    from fracas.cli import drawing

    drawing.show(page, as_json)
    if (files := [str(path) for path in written if path]) and not as_json:
        print(f"\nWrote {listed(files)}.")
