"""The commands of live play."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import fracas
from fracas.cli.common import AsJson, Game, Party, open_encounter, show
from fracas.core.errors import InputError
from fracas.core.text.shell import as_argument, for_shell

Viewer = Annotated[
    str | None, typer.Option("--as", metavar="NAME", help="Only what that one's player may see.")
]


def play(
    file: Annotated[
        str, typer.Argument(metavar="FILE|SAVE", help="A new fight, or one to resume.")
    ],
    save: Annotated[
        Path | None, typer.Option(metavar="SAVE", help="By default, beside the encounter.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="For the program's dice.")] = None,
    party: Party = None,
    game: Game = None,
    setup: Annotated[
        bool, typer.Option("--setup", help="Let a script do the setting up, and `start`.")
    ] = False,
    brief: Annotated[bool, typer.Option("--brief", help="In a script, skip the tables.")] = False,
) -> None:
    """Run a real fight. Every step is saved, and can be taken back."""
    from fracas.api.playing import free_name
    from fracas.cli import terminal
    from fracas.cli.drawing import say
    from fracas.table.storage.save import looks_like_a_save
    from fracas.table.views.pages import status_page

    by_hand = sys.stdin.isatty()
    if not looks_like_a_save(Path(file)):
        encounter = open_encounter(file, party, game)
        path = save or free_name(file, encounter)
        table = fracas.Table.create(encounter, path, seed, not by_hand and not setup)
        resume = for_shell("fracas", "play", as_argument(table.path))
        print(f"Saving to {table.path}. Resume with `{resume}`.")  # `say` would wrap it.
        say("\n".join(table.view()["log"]))
    elif party is not None or (save is not None and save.resolve() != Path(file).resolve()):
        raise InputError(f"{file} is a save, so it has its party and its place. Drop the option.")
    else:
        table = fracas.Table.open(Path(file))
    with table:
        say("\n".join([*table.resume().lines, *table.said_so_far()]))
        if by_hand or not brief:
            show(status_page(table.view(log=False)), as_json=False)
        if by_hand:
            terminal.converse(table)
        else:
            terminal.follow_script(table, terminal.script_lines(), status=not brief)


def show_save(
    save: Annotated[Path, typer.Argument(metavar="SAVE")],
    viewer: Viewer = None,
    as_json: AsJson = False,
) -> None:
    """Show a saved fight and its log, for the GM or as a player sees it."""
    from fracas.table.views.pages import full_page

    with fracas.Table.open(save) as table:
        table.check_all()
        show(full_page(table.view(viewer)), as_json)
        if viewer and not as_json:
            print()
            show(table.sheet(viewer), as_json)
