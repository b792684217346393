"""For writing an encounter to another place, from which the files that it names must be found."""

import os
from contextlib import suppress
from pathlib import Path

from fracas.core.errors import InputError
from fracas.files.io.confinement import EXAMPLES
from fracas.files.io.finding import locate
from fracas.files.io.plain_data import Table, as_list, get, put


def check_suffix(out: Path) -> None:
    if out.suffix.lower() not in (".toml", ".json"):
        raise InputError(f"{out} is no name for an encounter. End it with .toml or .json.")


def relocate(data: Table, source: Path, out: Path) -> None:
    if names := get(data, "include"):
        put(data, "include", [found_from(out, each, source) for each in as_list(names)])
    for table in as_list(get(data, "combatants", [])):
        if name := get(table, "from"):
            put(table, "from", found_from(out, name, source))


def found_from(out: Path, name: str, source: Path) -> str:
    wanted = locate(name, source.parent).resolve()
    spellings = [name, *[wanted.stem] * (wanted.parent == EXAMPLES.resolve())]
    with suppress(ValueError):  # On Windows, it may be on another drive.
        spellings.append(Path(os.path.relpath(wanted, out.resolve().parent)).as_posix())
    for each in spellings:
        with suppress(InputError):
            if locate(each, out.parent).resolve() == wanted:
                return each
    return wanted.as_posix()
