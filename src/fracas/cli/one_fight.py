"""The commands about one fight or one attack: fight and odds."""

from typing import Annotated, Any

import typer

import fracas
from fracas import analysis
from fracas.cli.common import (
    AsJson,
    File,
    Game,
    Party,
    Seed,
    Tactics,
    open_encounter,
    read_tactics,
    show,
)


def fight(
    file: File,
    seed: Seed = None,
    index: Annotated[int, typer.Option(help="Which fight of that seed's simulation.")] = 0,
    tactics: Tactics = None,
    party: Party = None,
    game: Game = None,
    as_json: AsJson = False,
) -> None:
    """Tell one fight, blow by blow."""
    encounter = open_encounter(file, party, game)
    chosen = read_tactics(tactics, encounter.sides)
    result = fracas.fight(encounter, seed=seed, index=index, tactics=chosen)
    show(analysis.replay_page(result), as_json)


def odds(
    file: File,
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER")],
    target: Annotated[str, typer.Argument(metavar="TARGET")],
    weapon: Annotated[
        str | None,
        typer.Option(help="An attack or a power. By default, its routine or first attack."),
    ] = None,
    party: Party = None,
    game: Game = None,
    as_json: AsJson = False,
    **situation: Any,
) -> None:
    """Give the exact odds of one attack, or of a whole routine."""
    given = {name: value for name, value in situation.items() if value is not None}
    encounter = open_encounter(file, party, game)
    result = fracas.odds(encounter, attacker, target, weapon=weapon, **given)
    show(analysis.odds_page(result), as_json)
