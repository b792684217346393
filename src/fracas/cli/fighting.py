"""The commands that play fights."""

from typing import Annotated, Any

import typer

import fracas
from fracas import analysis
from fracas.cli.common import INTERRUPTED, AsJson, File, Game, Party, open_encounter, show
from fracas.cli.options import (
    Cluster,
    Fights,
    Force,
    Jobs,
    Precision,
    Report,
    Seed,
    Tactics,
    command_line,
    read_precision,
    read_tactics,
)
from fracas.cli.progress import showing_progress


def simulate(
    file: File,
    fights: Fights = None,
    precision: Precision = None,
    seed: Seed = None,
    tactics: Tactics = None,
    party: Party = None,
    game: Game = None,
    report: Report = None,
    force: Force = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Play a fight thousands of times, and tell how it is likely to go."""
    encounter = open_encounter(file, party, game)
    chosen = read_tactics(tactics, encounter.sides)
    with showing_progress(None if precision else fights or analysis.USUAL_FIGHTS) as progress:
        result = fracas.simulate(
            encounter,
            fights,
            precision=read_precision(precision),
            seed=seed,
            tactics=chosen,
            jobs=jobs,
            cluster=cluster,
            progress=progress,
            report=report,
            force=force,
        )
    command = f"{command_line('fight', file, party, game, tactics)} --seed {result.seed}"
    show(analysis.simulation_page(result, command), as_json, report)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)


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
    show(
        analysis.replay_page(fracas.fight(encounter, seed=seed, index=index, tactics=chosen)),
        as_json,
    )


def odds(
    file: File,
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER")],
    target: Annotated[str, typer.Argument(metavar="TARGET")],
    weapon: Annotated[str | None, typer.Option(help="By default, the attacker's first.")] = None,
    party: Party = None,
    game: Game = None,
    as_json: AsJson = False,
    **situation: Any,
) -> None:
    """Give the exact odds of one attack."""
    given = {name: value for name, value in situation.items() if value is not None}
    result = fracas.odds(
        open_encounter(file, party, game), attacker, target, weapon=weapon, **given
    )
    show(analysis.odds_page(result), as_json)
