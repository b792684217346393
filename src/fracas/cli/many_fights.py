"""The commands that play many fights: simulate, balance, study and gauntlet."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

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
    Side,
    Tactics,
    command_line,
    read_precision,
    read_share,
    read_tactics,
)
from fracas.cli.progress import showing_progress
from fracas.cli.streams import complain
from fracas.core.errors import InputError
from fracas.core.text.page import Verbatim
from fracas.core.text.words import quoted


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


def balance(
    file: File,
    vary: Annotated[
        list[str], typer.Option(metavar="NAME.KEY", help="What to change, such as Orc.count.")
    ],
    target: Annotated[str, typer.Option(metavar="CHANCE", help="Such as 0.8, or 80%.")],
    side: Side = None,
    aim: Annotated[
        str, typer.Option(metavar="win|death", help="death: that any player character dies.")
    ] = "win",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the balanced encounter here.")
    ] = None,
    fights: Annotated[
        int | None,
        typer.Option(
            "--fights", "-n", help="The most for one value. By default, enough for 0.005."
        ),
    ] = None,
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
    """Find the count or figure that gives the party the chance you want."""
    if len(vary) > 1 or "=" in vary[0].rpartition(".")[2]:
        raise InputError(
            "balance finds the value of one key, so give one --vary, with no values. "
            "To compare values of your own, use `fracas study`."
        )
    encounter = open_encounter(file, party, game)
    with showing_progress(None) as progress:
        result = fracas.balance(
            encounter,
            vary[0],
            read_share("--target", target),
            side=side,
            aim=aim,
            n=fights,
            precision=read_precision(precision),
            seed=seed,
            tactics=read_tactics(tactics, encounter.sides),
            jobs=jobs,
            cluster=cluster,
            progress=progress,
            out=out,
            report=report,
            force=force,
        )
    page = analysis.balance_page(result)
    if out is not None and (party or tactics):
        again = command_line("simulate", str(out), party, None, tactics)
        page = replace(page, blocks=[*page.blocks, Verbatim(f"It needs the same options: {again}")])
    show(page, as_json, out, report)


def study(
    file: File,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="NAME.KEY=A,B,C",
            help="Such as Orc.count=2,3 or rules.snags=true,false. Can be repeated.",
        ),
    ],
    side: Side = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Also write the rows here.")
    ] = None,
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
    """Compare weapons, counts, figures, tactics or house rules, in every combination."""
    encounter = open_encounter(file, party, game)
    with showing_progress(None) as progress:
        result = fracas.study(
            encounter,
            read_choices(vary),
            fights,
            side=side,
            precision=read_precision(precision),
            seed=seed,
            tactics=read_tactics(tactics, encounter.sides),
            jobs=jobs,
            cluster=cluster,
            progress=progress,
            csv=csv,
            report=report,
            force=force,
        )
    show(analysis.study_page(result), as_json, csv, report)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)


def gauntlet(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="The fights, in order. The first has the party."),
    ],
    rest: Annotated[
        str | None, typer.Option(metavar="hour|night", help="Between each fight and the next.")
    ] = None,
    fights: Annotated[
        int | None, typer.Option("--fights", "-n", help="Days to play. By default, 10,000.")
    ] = None,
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
    """Take one party through a day of fights, and tell where it goes wrong."""
    from fracas.api.balancing import in_turn

    first = open_encounter(files[0], party, game)
    encounters = in_turn([first, *files[1:]])
    for warning in dict.fromkeys(warning for each in encounters for warning in each.warnings):
        if warning not in first.warnings:
            complain(f"Warning: {warning}")
    with showing_progress(None if precision else fights or analysis.USUAL_FIGHTS) as progress:
        result = fracas.gauntlet(
            encounters,
            fights,
            rest=rest,
            precision=read_precision(precision),
            seed=seed,
            tactics=read_tactics(tactics, [side for each in encounters for side in each.sides]),
            jobs=jobs,
            cluster=cluster,
            progress=progress,
            report=report,
            force=force,
        )
    show(analysis.gauntlet_page(result), as_json, report)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)


def read_choices(options: list[str]) -> dict[str, str]:
    choices: dict[str, str] = {}
    for option in options:
        key = option[:1] + option[1:].partition("=")[0]  # A name may begin with one.
        if key in choices:
            raise InputError(f"--vary {quoted(key)} is given twice. List all its values in one.")
        choices[key] = option[len(key) + 1 :]
    return choices
