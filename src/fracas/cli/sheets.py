"""The command that shows sheets, and prints them."""

from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.common import AsJson, Game, open_encounter, show
from fracas.cli.options import Force
from fracas.core.text.page import Page


def sheet(
    file: Annotated[
        str, typer.Argument(metavar="FILE|SAVE", help="A file, an example's name, or a save.")
    ],
    name: Annotated[
        str | None,
        typer.Argument(metavar="[NAME]", help="A combatant. By default, each player character."),
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write the sheets as pages to print.")
    ] = None,
    game: Game = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Show combatants' figures and how each one adds up, or make sheets to print."""
    from fracas.api.sheets import data_of, sheet_pages
    from fracas.core.text.words import counted
    from fracas.table.storage.save import looks_like_a_save

    source = file if looks_like_a_save(Path(file)) else open_encounter(file, game=game)
    pages = sheet_pages(source, name, report, force)
    if as_json:
        show(Page("", [], data_of(pages, name)), as_json)
    elif report:
        print(f"Wrote {report}, with {counted(len(pages), 'sheet')}. Open it, and print it.")
    else:
        for place, page in enumerate(pages):
            print(end="\n\n" * bool(place))
            show(page, as_json)
