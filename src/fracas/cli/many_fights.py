"""The commands that play many fights: simulate, balance, advise, study and gauntlet."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

import fracas
from fracas import analysis
from fracas.cli import common
from fracas.cli.common import AsJson, File, Force, Game, Party, Seed, Tactics, open_encounter, show
from fracas.cli.progress import showing_progress
from fracas.cli.streams import warn
from fracas.core.errors import InputError
from fracas.core.text.page import Page
from fracas.core.text.shell import as_argument, for_shell
from fracas.core.text.words import quoted

Fights = Annotated[
    int | None, typer.Option("--fights", "-n", help="How many to play. By default, 10,000.")
]
Side = Annotated[str | None, typer.Option(help="Whose chance to give. By default, the party's.")]
FightOrDay = Annotated[
    list[str],
    typer.Argument(metavar="FILE...", help="A fight, or a day's fights with the party's first."),
]
Rest = Annotated[
    str | None,
    typer.Option(
        metavar="none|hour|night", help="Between fights: one for all, or one each, as none,hour."
    ),
]


@dataclass(frozen=True)
class Shared:
    """The options that they all take, after their own."""

    precision: Annotated[
        str | None,
        typer.Option(
            metavar="MARGIN", help="In place of -n: play until the margin is this, as 0.005."
        ),
    ] = None
    seed: Seed = None
    tactics: Tactics = None
    party: Party = None
    game: Game = None
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write a page, with charts.")
    ] = None
    force: Force = False
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", help="Processes. By default, one for each core.")
    ] = None
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None
    as_json: AsJson = False

    @contextmanager
    def playing(self, sides: list[str], total: int | None = None) -> Iterator[dict[str, Any]]:
        """Shows progress toward the `total`, and gives the keywords for the API's function."""
        precision = None if self.precision is None else read_share("--precision", self.precision)
        with showing_progress(None if self.precision else total, not self.cluster) as progress:
            yield {
                "precision": precision,
                "seed": self.seed,
                "tactics": common.read_tactics(self.tactics, sides),
                "jobs": self.jobs,
                "cluster": self.cluster,
                "progress": progress,
                "report": self.report,
                "force": self.force,
            }

    def open_day(self, files: list[str]) -> tuple[list["fracas.Encounter"], list[str]]:
        """Each with the first one's party, and all their sides."""
        from fracas.api.many_fights import in_turn

        encounters = in_turn([open_encounter(files[0], self.party, self.game), *files[1:]])
        return encounters, [side for each in encounters for side in each.sides]

    def finish(self, page: Page, loaded: "fracas.Encounter", *written: Path | None) -> None:
        warn(each for each in page.data["warnings"] if each not in loaded.warnings)
        show(page, self.as_json, *written, self.report)
        if page.data.get("interrupted"):
            raise typer.Exit(common.INTERRUPTED)


def with_shared_options(function: Callable[..., None]) -> Callable[..., None]:
    return common.with_parameters(function, inspect.signature(Shared).parameters.values())


@with_shared_options
def simulate(
    file: File,
    fights: Fights = None,
    spread: Annotated[
        bool, typer.Option("--spread", help="With --json, also give the chances of careless play.")
    ] = False,
    **options: Any,
) -> None:
    """Play a fight thousands of times, and tell how it is likely to go."""
    shared = Shared(**options)
    encounter = open_encounter(file, shared.party, shared.game)
    with shared.playing(encounter.sides, fights or analysis.USUAL_FIGHTS) as keywords:
        result = fracas.simulate(encounter, fights, spread=spread or not shared.as_json, **keywords)
    command = command_line("fight", file, shared.party, shared.game, shared.tactics)
    shared.finish(analysis.simulation_page(result, f"{command} --seed {result.seed}"), encounter)


@with_shared_options
def balance(
    files: FightOrDay,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="NAME.KEY", help="What to change, such as Orc.count, or 2:Orc.count in a day."
        ),
    ],
    target: Annotated[str, typer.Option(metavar="CHANCE", help="Such as 0.8, or 80%.")],
    side: Side = None,
    rest: Rest = None,
    aim: Annotated[
        str, typer.Option(metavar="win|death", help="death: that any player character dies.")
    ] = "win",
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Write the balanced encounter here, or a whole day in a folder."
        ),
    ] = None,
    fights: Annotated[
        int | None,
        typer.Option(
            "--fights", "-n", help="The most for one value. By default, enough for 0.005."
        ),
    ] = None,
    **options: Any,
) -> None:
    """Find the count or figure that gives the party the chance you want."""
    if len(vary) > 1 or "=" in vary[0].rpartition(".")[2]:
        raise InputError(
            "balance finds the value of one key, so give one --vary, with no values. "
            "To compare values of your own, use `fracas study`."
        )
    shared = Shared(**options)
    day, sides = shared.open_day(files)
    chance = read_share("--target", target)
    with shared.playing(sides) as keywords:
        result = fracas.balance(
            day, vary[0], chance, side=side, rest=rest, aim=aim, n=fights, out=out, **keywords
        )
    shared.finish(analysis.balance_page(result), day[0], out)


@with_shared_options
def advise(
    file: File,
    side: Annotated[str | None, typer.Option(help="Whom to advise. By default, the party.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the encounter with the best orders.")
    ] = None,
    fights: Annotated[
        int | None,
        typer.Option("--fights", "-n", help="To confirm each plan on. By default, 10,000."),
    ] = None,
    **options: Any,
) -> None:
    """Find what a side should do: whom to fell first, who holds, and who skirmishes."""
    shared = Shared(**options)
    encounter = open_encounter(file, shared.party, shared.game)
    with shared.playing(encounter.sides) as keywords:
        result = fracas.advise(encounter, side, n=fights, out=out, **keywords)
    shared.finish(analysis.advice_page(result), encounter, out)


@with_shared_options
def study(
    files: FightOrDay,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="NAME.KEY=A,B,C",
            help="Such as Orc.count=2,3 or rules.snags=true,false. Can be repeated.",
        ),
    ],
    side: Side = None,
    rest: Rest = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Also write the rows here.")
    ] = None,
    fights: Fights = None,
    **options: Any,
) -> None:
    """Compare weapons, counts, figures, tactics or house rules, in every combination."""
    shared = Shared(**options)
    (day, sides), choices = shared.open_day(files), read_choices(vary)
    with shared.playing(sides) as keywords:
        result = fracas.study(day, choices, fights, side=side, rest=rest, csv=csv, **keywords)
    shared.finish(analysis.study_page(result), day[0], csv)


@with_shared_options
def gauntlet(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="The fights, in order. The first has the party."),
    ],
    rest: Rest = None,
    fights: Annotated[
        int | None, typer.Option("--fights", "-n", help="Days to play. By default, 10,000.")
    ] = None,
    **options: Any,
) -> None:
    """Take one party through a day of fights, and tell where it goes wrong."""
    shared = Shared(**options)
    day, sides = shared.open_day(files)
    with shared.playing(sides, fights or analysis.USUAL_FIGHTS) as keywords:
        result = fracas.gauntlet(day, fights, rest=rest, **keywords)
    shared.finish(analysis.gauntlet_page(result), day[0])


def read_share(option: str, text: str) -> float:
    """0.8, or 80%."""
    try:
        return float(text.strip().removesuffix("%").replace(",", ".")) / (100 if "%" in text else 1)
    except ValueError:
        raise InputError(f"{option} is {quoted(text)}. Give a number, as in 0.05 or 5%.") from None


def read_choices(options: list[str]) -> dict[str, str]:
    choices: dict[str, str] = {}
    for option in options:
        key = option[:1] + option[1:].partition("=")[0]  # A name may begin with one.
        if key in choices:
            raise InputError(f"--vary {quoted(key)} is given twice. List all its values in one.")
        choices[key] = option[len(key) + 1 :]
    return choices


def command_line(
    name: str, file: str, party: str | None, game: str | None, tactics: list[str] | None
) -> str:
    """What to type for another command on the same fight."""
    words = ["fracas", name, as_argument(file), *(["--party", party] if party else [])]
    words += ["--game", game] if game else []
    words += [word for each in tactics or () for word in ("--tactics", each)]
    return for_shell(*words)
