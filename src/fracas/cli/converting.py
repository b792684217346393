"""The commands that turn one kind of file into another."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.common import AsJson, Force, Game, open_encounter, show
from fracas.cli.live import Viewer
from fracas.cli.streams import complain, warn
from fracas.core.errors import InputError

PASTED = "-"


def import_roster(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A spreadsheet, or stat blocks. With -, paste them."),
    ],
    out: Annotated[
        Path | None, typer.Argument(metavar="[OUT]", help="By default, a .toml beside FILE.")
    ] = None,
    game: Game = None,
    name: Annotated[str | None, typer.Option(help="For a stat block that has none.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Turn a spreadsheet or pasted stat blocks into an encounter file."""
    from fracas.files import LARGEST_FILE, read_file, read_pasted
    from fracas.files.convert.importing import import_document
    from fracas.files.io.confinement import EXAMPLES
    from fracas.files.io.finding import locate

    if file != PASTED:
        path = locate(file)
        document = read_file(path, game, name)
        beside = Path(path.name) if path.parent == EXAMPLES else path
    else:
        if sys.stdin.isatty():
            complain("Paste it, and then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
        document = read_pasted(sys.stdin.buffer.read(LARGEST_FILE + 1), name or "Pasted", game)
        beside = document.path
    out = out or beside.with_suffix(".toml")
    page = import_document(document, out, force)
    warn(page.data["warnings"])
    show(page, as_json, out)


def export(
    file: Annotated[str, typer.Argument(metavar="SAVE|FILE")],
    out: Annotated[
        Path,
        typer.Argument(metavar="OUT", help="The log as .md, the party as .toml, or all as .csv."),
    ],
    rest: Annotated[
        str | None, typer.Option(metavar="hour|night", help="Rest the party first.")
    ] = None,
    viewer: Viewer = None,
    game: Game = None,
    force: Force = False,
) -> None:
    """Write out a fight's log, its party as it stands, or a roster of everyone."""
    from fracas.files.convert.exporting import as_roster, standalone_data
    from fracas.files.io.writing import Output
    from fracas.table.storage.save import looks_like_a_save
    from fracas.table.table import Table
    from fracas.table.views import export

    kind = out.suffix.lower()
    if (
        kind not in (".md", ".toml", ".csv")
        or (rest and kind != ".toml")
        or (viewer and kind != ".md")
    ):
        raise InputError(
            f"{out}: name a .md for the log (with --as), a .toml for the party (with --rest), "
            "or a .csv for a roster."
        )
    # A roster is for editing, so an earlier one may well be someone's work by now.
    output = Output(out, None if kind == ".csv" else "export", force)
    if kind != ".md" and not looks_like_a_save(Path(file)):
        encounter = open_encounter(file, game=game)
        if kind == ".csv":
            output.write(as_roster(standalone_data(encounter, out)))
        else:
            output.write(export.as_toml(export.party_in(encounter, rest)))
        return
    with Table.open(Path(file)) as table:
        table.check_all()
        if kind == ".md":
            output.write(export.as_markdown(table.view(viewer)))
        elif kind == ".csv":
            output.write(as_roster(export.everyone_of(table.working_copy())))
        else:
            output.write(export.as_toml(table.party(rest)))
