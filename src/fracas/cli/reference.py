"""The commands that read and explain, and play no fight."""

import json
from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.common import AsJson, File, Force, Game, Party, open_encounter, show, with_warnings
from fracas.core.errors import InputError
from fracas.core.text.page import Page, TextTable
from fracas.core.text.words import counted


def check(file: File, party: Party = None, game: Game = None, as_json: AsJson = False) -> None:
    """Find every error and warning in a file at once."""
    try:
        encounter = open_encounter(file, party, game)
    except InputError as error:
        if as_json:
            found = {"combatants": [], "warnings": error.warnings, "errors": error.problems}
            show(Page("", [], found), as_json)
        raise
    names = [each.name for each in encounter.combatants]
    rows = [
        (side, ", ".join(each.name for each in encounter.combatants if each.side == side))
        for side in encounter.sides
    ]
    title = (
        f"{encounter.file}: {counted(len(names), 'combatant')}, no errors, "
        f"{counted(len(encounter.warnings), 'warning')}"
    )
    data: dict[str, object] = {"combatants": names, "warnings": encounter.warnings, "errors": []}
    grid, about = encounter.grid, ""
    data["grid"] = grid and {"size": [grid.width, grid.height], "doors": len(grid.doors)}
    if grid is not None:
        about = f"The map is {grid.width} × {grid.height}, with {counted(len(grid.doors), 'door')}."
    show(Page(title, [TextTable(("Side", "Combatants"), rows), about], data), as_json)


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
    from fracas.cli.drawing import draw
    from fracas.table.storage.save import looks_like_a_save

    source = file if looks_like_a_save(Path(file)) else open_encounter(file, game=game)
    pages = sheet_pages(source, name, report, force)
    if as_json:
        show(Page("", [], data_of(pages, name, source)), as_json)
    elif report:
        print(f"Wrote {report}, with {counted(len(pages), 'sheet')}. Open it, and print it.")
    else:
        draw(pages)


def rules(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    topic: Annotated[
        str | None, typer.Argument(metavar="[TOPIC]", help="Such as boons, or any word.")
    ] = None,
    file: Annotated[
        str | None, typer.Option(metavar="FILE", help="With this encounter's overrides.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show the rules in force: which are the book's, and how to override ours."""
    from fracas.core.game.description import find_game
    from fracas.core.game.rules_page import rules_page
    from fracas.files import house_rules_in

    found = find_game(game)
    if file is None:
        page = rules_page(found, house_rules_in(Path(), found.name, strict=True).overrides, topic)
    else:
        encounter = open_encounter(file, game=found.name)
        page = with_warnings(rules_page(found, encounter.house_rules, topic), encounter)
    show(page, as_json)


def examples(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="One to copy out.")] = None,
    destination: Annotated[
        Path, typer.Argument(metavar="[TO]", help="A folder, or a .toml file's name.")
    ] = Path(),
    as_json: AsJson = False,
) -> None:
    """List the bundled examples, or copy one out to edit."""
    from fracas.files.io.examples import copy_example, describe_example
    from fracas.files.io.finding import examples

    if name is None:
        found = [describe_example(path) for path in examples().values()]
        table = TextTable(("Name", "What it is"), [(each["name"], each["about"]) for each in found])
        advice = "Use a name wherever a FILE goes, or copy one out with `fracas examples NAME`."
        show(Page("Examples", [table, advice], {"examples": found}), as_json)
        return
    copies = [str(path) for path in copy_example(name, destination)]
    show(Page(f"Copied {', '.join(copies)}", [], {"copied": copies}), as_json)


def schema(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="By default, all.")] = None,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Print a JSON Schema of encounter files, for editors."""
    from fracas.files.schema.json_schema import schema

    print(json.dumps(schema(game), indent=2))
