"""Commands and options that are made from each game's description."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from fracas.cli.common import AsJson, File, open_encounter, show, with_parameters, with_warnings
from fracas.core.game.description import CommandGroup, Game, GameCommand, Option


def parameter(option: Option) -> inspect.Parameter:
    kind: Any = list[option.kind] if option.many else option.kind  # type: ignore[name-defined]
    if option.positional:
        info = typer.Argument(metavar=option.name.upper(), help=option.help)
    else:
        info = typer.Option(f"--{option.name.replace('_', '-')}", help=option.help)
    return inspect.Parameter(
        option.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=inspect.Parameter.empty if option.required else None,
        annotation=Annotated[kind if option.required else kind | None, info],
    )


def merged(options: Iterable[Option]) -> list[Option]:
    """Where two games have an option of one name, it is taken as text if they differ on it."""
    named: dict[str, Option] = {}
    for option in options:
        if other := named.get(option.name):
            kind = option.kind if option.kind is other.kind else str
            option = replace(option, help=f"{other.help} {option.help}", kind=kind)
        named[option.name] = option
    return list(named.values())


def with_options(function: Callable[..., None], options: Iterable[Option]) -> Callable[..., None]:
    return with_parameters(function, map(parameter, merged(options)))


def group_of(game: Game, group: CommandGroup) -> typer.Typer:
    app = typer.Typer(help=group.help, no_args_is_help=True)
    for command in group.commands:
        function = with_options(function_for(game, command), command.options)
        app.command(command.name, help=command.help)(function)
    return app


def function_for(game: Game, command: GameCommand) -> Callable[..., None]:
    def on_an_encounter(file: File, as_json: AsJson = False, **options: Any) -> None:
        encounter = open_encounter(file, game=game.name)
        show(with_warnings(command.run(encounter, **options), encounter), as_json)

    def on_its_own(as_json: AsJson = False, **options: Any) -> None:
        from fracas.files import house_rules_in

        show(command.run(house_rules_in(Path(), game.name, strict=True).house, **options), as_json)

    return on_an_encounter if command.takes_encounter else on_its_own
