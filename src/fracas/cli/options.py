"""The options of the commands that play many fights."""

import re
from pathlib import Path
from typing import Annotated

import typer

from fracas.core.errors import InputError
from fracas.core.text.words import quoted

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
Fights = Annotated[
    int | None, typer.Option("--fights", "-n", help="How many to play. By default, 10,000.")
]
Precision = Annotated[
    str | None,
    typer.Option(metavar="MARGIN", help="In place of -n: play until the margin is this, as 0.005."),
]
Jobs = Annotated[
    int | None, typer.Option("--jobs", "-j", help="Processes. By default, one for each core.")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
Report = Annotated[
    Path | None, typer.Option(metavar="FILE.html", help="Also write a page, with charts.")
]
Side = Annotated[str | None, typer.Option(help="Whose chance to give. By default, the party's.")]
Force = Annotated[bool, typer.Option("--force", help="Write over a file that is there.")]


def read_share(option: str, text: str) -> float:
    """0.8, or 80%."""
    try:
        return float(text.strip().removesuffix("%").replace(",", ".")) / (100 if "%" in text else 1)
    except ValueError:
        raise InputError(f"{option} is {quoted(text)}. Give a number, as in 0.05 or 5%.") from None


def read_precision(text: str | None) -> float | None:
    return None if text is None else read_share("--precision", text)


def read_tactics(options: list[str] | None, sides: list[str]) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for option in options or ():
        who, equals, name = option.rpartition("=")
        if equals and not who:
            raise InputError(f"--tactics {option} names no one. Write it as SIDE={name}.")
        chosen = chosen | {who: name} if who else dict.fromkeys(sides, name) | chosen
    return chosen


def command_line(
    name: str, file: str, party: str | None, game: str | None, tactics: list[str] | None
) -> str:
    """What to type for another command on the same fight."""
    words = ["fracas", name, file, *(["--party", party] if party else [])]
    words += ["--game", game] if game else []
    words += [word for each in tactics or () for word in ("--tactics", each)]
    return " ".join(map(for_any_shell, words))


def for_any_shell(word: str) -> str:
    """Double quotes are the one kind that Windows's shells and the others all understand."""
    return word if re.fullmatch(r"[\w./:=@+-]+", word) else f'"{word}"'
