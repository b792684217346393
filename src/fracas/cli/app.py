"""The `fracas` command."""

import sys
from typing import Annotated

import typer

from fracas.cli import converting, live, many_fights, one_fight, reference, serve, settling
from fracas.cli.arguments import given_arguments
from fracas.cli.common import BAD_INPUT, INTERRUPTED
from fracas.cli.game_commands import group_of, with_options
from fracas.cli.streams import complain, tolerate_any_console, warn
from fracas.core.errors import FracasError, InputError, Stopped
from fracas.core.game.description import games


def show_version(asked: bool) -> None:
    if asked:
        from fracas.core.version import COMPILED, __version__

        print(f"fracas {__version__} ({'compiled' if COMPILED else 'interpreted'})")
        raise typer.Exit


def options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=show_version, is_eager=True, help="Which build this is."
        ),
    ] = False,
) -> None:
    """Will this kill my party? Start with `fracas examples`."""


def build_app() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(options)
    app.command()(serve.table)
    app.command()(many_fights.simulate)
    app.command()(one_fight.fight)
    app.command()(many_fights.balance)
    app.command()(many_fights.advise)
    app.command()(many_fights.study)
    app.command()(many_fights.gauntlet)
    situation = [option for game in games().values() for option in game.situation]
    app.command()(with_options(one_fight.odds, situation))
    app.command()(live.play)
    app.command("show")(live.show_save)
    app.command()(settling.settle)
    app.command()(settling.rest)
    app.command("import")(converting.import_roster)
    app.command()(converting.export)
    app.command()(reference.sheet)
    app.command()(reference.check)
    app.command()(reference.rules)
    app.command()(reference.examples)
    app.command()(reference.schema)
    for game in games().values():
        for group in game.commands:
            app.add_typer(group_of(game, group), name=group.name)
    return app


def main(arguments: list[str] | None = None) -> None:
    tolerate_any_console()
    try:
        build_app()(given_arguments() if arguments is None else arguments, prog_name="fracas")
    except InputError as error:
        warn(error.warnings)
        complain(str(error))
        sys.exit(BAD_INPUT)
    except FracasError as error:
        complain(str(error))
        sys.exit(INTERRUPTED if isinstance(error, Stopped) else 1)
    except OSError as error:  # Such as a full disk, under the output or a temporary file.
        complain(f"{error.filename or 'the output'} can't be used ({error.strerror or error}).")
        sys.exit(1)
