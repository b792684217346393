"""Finds a file by its path, or a bundled example by its name."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from fracas.core.errors import InputError, Problem, Remedy
from fracas.core.text.names import fold, nearest_name
from fracas.core.text.words import listed, quoted
from fracas.files.io.confinement import EXAMPLES, base_folder, is_in_reach, out_of_reach

HOUSE_RULES_FILE = "house-rules.toml"
# Notepad adds ".txt" to the name that it is given. TextEdit adds ".rtf", which gets its own error.
DOCUMENT_SUFFIXES = (".toml", ".json", ".toml.txt", ".json.txt", ".toml.rtf", ".json.rtf")
YAML_SUFFIXES = (".yaml", ".yml")
TEXT_SUFFIXES = (".txt", ".md")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
ROSTER_SUFFIXES = (*TABLE_SUFFIXES, *TEXT_SUFFIXES)


def is_roster(name: str | Path) -> bool:
    """By its extension alone."""
    is_a_document = str(name).lower().endswith(DOCUMENT_SUFFIXES)
    return Path(name).suffix.lower() in ROSTER_SUFFIXES and not is_a_document


def numbered_names(stem: str, suffix: str) -> Iterator[str]:
    """The names to try for a new file: "cave.toml", "cave-2.toml", and so on."""
    yield f"{stem}{suffix}"
    yield from (f"{stem}-{n}{suffix}" for n in count(2))


def examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(EXAMPLES.glob("*.toml"))}


def display_name(path: Path) -> str:
    """What messages call a file: an example by its name, and any other as it was reached."""
    if path.parent == EXAMPLES:
        return path.stem
    base = base_folder()
    return str(path.relative_to(base) if path.is_relative_to(base) else path)


def with_home(name: str, folder: Path) -> str:
    """`~/` is the home folder, and `~ada/` is Ada's unless `folder` has one of that name.

    `~orcs.toml` is only a name.
    """
    first, *rest = re.split(r"[/\\]", name)
    if first == "~" or (rest and first.startswith("~") and not os.path.lexists(folder / first)):
        return os.path.expanduser(name)  # noqa: PTH111
    return name


def locate(name: str, folder: Path = Path()) -> Path:
    """A name with no extension is a file's if there is one, and otherwise an example's."""
    folder = base_folder() / folder
    # A file that was written on Windows has to open elsewhere too.
    for spelling in (name, name.replace("\\", "/")):
        path = folder / with_home(spelling, folder)
        # These don't raise, as pathlib's do, on a name that the system won't take.
        for candidate in (f"{path}{suffix}" for suffix in ("", *DOCUMENT_SUFFIXES)):
            if not is_in_reach(Path(candidate)):
                raise out_of_reach(name)
            if os.path.exists(candidate) and not os.path.isdir(candidate):  # noqa: PTH110, PTH112
                return Path(candidate)
    for suffixes in (TABLE_SUFFIXES, TEXT_SUFFIXES, YAML_SUFFIXES, (".rtf",)):
        paths = (Path(f"{path}{suffix}") for suffix in suffixes)
        found = [each for each in paths if is_in_reach(each) and os.path.isfile(each)]  # noqa: PTH113
        if len(found) > 1:
            names = listed([each.name for each in found], "or")
            raise InputError(f"{quoted(name, longest=300)} could be {names}. Give its extension.")
        if found:
            return found[0]
    for example, bundled in examples().items():
        if fold(example) == fold(name):
            return bundled
    raise not_found(name, path, folder)


def not_found(name: str, path: Path, folder: Path) -> InputError:
    if os.path.isdir(path):  # noqa: PTH112
        return InputError(f"{quoted(name, longest=300)} is a folder. Name a file in it.")
    beside = {each.stem: each.name for each in neighbors(path)}
    if near := nearest_name(path.stem, beside):
        near = str(Path(name).with_name(beside[near]))
    near = near or nearest_name(path.stem, examples())
    where = f" in {folder}" if folder != base_folder() else ""
    advice = f'Did you mean "{near}"?' if near else Remedy.SEE_EXAMPLES
    cause = f"there is no file or example called {quoted(name, longest=300)}{where}."
    return InputError(Problem(cause, advice))


def neighbors(path: Path) -> list[Path]:
    try:
        beside = path.parent.iterdir()
        readable = (".toml", ".json", *TABLE_SUFFIXES)
        return [each for each in beside if each.suffix in readable and is_in_reach(each)]
    except (OSError, ValueError):
        return []
