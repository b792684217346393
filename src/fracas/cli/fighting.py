"""The commands that play fights."""

import re
from typing import Annotated, Any

import typer

from fracas.cli.common import INTERRUPTED, AsJson, File, Party, open_encounter, show
from fracas.core.errors import InputError

Seed = Annotated[
    int | None, typer.Option(help="The same seed gives the same fights. By default, a new one.")
]
Tactics = Annotated[
    list[str] | None,
    typer.Option(
        metavar="[WHO=]NAME",
        help="smart, brute or plain, for all or for one side or combatant. Can be repeated.",
    ),
]


def simulate(
    file: File,
    fights: Annotated[int, typer.Option("--fights", "-n", help="How many to play.")] = 10_000,
    seed: Seed = None,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", help="Processes. By default, one for each core.")
    ] = None,
    tactics: Tactics = None,
    party: Party = None,
    as_json: AsJson = False,
) -> None:
    """Play a fight thousands of times, and tell how it is likely to go."""
    from fracas import api
    from fracas.analysis.pages import simulation_page
    from fracas.cli.progress import watching

    encounter = open_encounter(file, party)
    chosen = read_tactics(tactics, encounter.sides)
    with watching(fights) as progress:
        result = api.simulate(
            encounter, fights, seed=seed, tactics=chosen, jobs=jobs, progress=progress
        )
    words = ["fracas", "fight", file, *(["--party", party] if party else [])]
    words += [word for each in tactics or () for word in ("--tactics", each)]
    command = " ".join(map(for_any_shell, [*words, "--seed", str(result.seed)]))
    show(simulation_page(result, command), as_json)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)


def fight(
    file: File,
    seed: Seed = None,
    index: Annotated[int, typer.Option(help="Which fight of that seed's simulation.")] = 0,
    tactics: Tactics = None,
    party: Party = None,
    as_json: AsJson = False,
) -> None:
    """Tell one fight, blow by blow."""
    from fracas import api
    from fracas.analysis.pages import replay_page

    encounter = open_encounter(file, party)
    chosen = read_tactics(tactics, encounter.sides)
    show(replay_page(api.fight(encounter, seed=seed, index=index, tactics=chosen)), as_json)


def odds(
    file: File,
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER")],
    target: Annotated[str, typer.Argument(metavar="TARGET")],
    weapon: Annotated[str | None, typer.Option(help="By default, the attacker's first.")] = None,
    party: Party = None,
    as_json: AsJson = False,
    **situation: Any,
) -> None:
    """Give the exact odds of one attack."""
    from fracas import api
    from fracas.analysis.pages import odds_page

    given = {name: value for name, value in situation.items() if value is not None}
    result = api.odds(open_encounter(file, party), attacker, target, weapon=weapon, **given)
    show(odds_page(result), as_json)


def read_tactics(options: list[str] | None, sides: list[str]) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for option in options or ():
        who, equals, name = option.rpartition("=")
        if equals and not who:
            raise InputError(f"--tactics {option} names no one. Write it as SIDE={name}.")
        chosen = chosen | {who: name} if who else dict.fromkeys(sides, name) | chosen
    return chosen


def for_any_shell(word: str) -> str:
    """Double quotes are the one kind that Windows's shells and the others all understand."""
    return word if re.fullmatch(r"[\w./:=@+-]+", word) else f'"{word}"'
