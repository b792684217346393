"""Finds a file by its path, or a bundled example by its name."""

import os
from pathlib import Path

from fracas.core.errors import InputError, Problem, Remedy
from fracas.core.text.names import fold, nearest_name
from fracas.core.text.words import quoted
from fracas.files.io.confinement import EXAMPLES, base_folder, is_in_reach, out_of_reach

HOUSE_RULES_FILE = "house-rules.toml"
TEXT_SUFFIXES = (".txt", ".md")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
ROSTER_SUFFIXES = (*TABLE_SUFFIXES, *TEXT_SUFFIXES)


def is_roster(name: str | Path) -> bool:
    """By its extension alone."""
    return Path(name).suffix.lower() in ROSTER_SUFFIXES


def examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(EXAMPLES.glob("*.toml"))}


def display_name(path: Path) -> str:
    """What messages call a file: an example by its name, and any other as it was reached."""
    if path.parent == EXAMPLES:
        return path.stem
    base = base_folder()
    return str(path.relative_to(base) if path.is_relative_to(base) else path)


def locate(name: str, folder: Path = Path()) -> Path:
    """A name with no extension is a file's if there is one, and otherwise an example's."""
    folder = base_folder() / folder
    # A file that was written on Windows has to open elsewhere too.
    for spelling in (name, name.replace("\\", "/")):
        path = folder / os.path.expanduser(spelling)  # noqa: PTH111
        # These don't raise, as pathlib's do, on a name that the system won't take.
        for candidate in (path, f"{path}.toml", f"{path}.json"):
            if not is_in_reach(Path(candidate)):
                raise out_of_reach(name)
            if os.path.exists(candidate) and not os.path.isdir(candidate):  # noqa: PTH110, PTH112
                return Path(candidate)
    for example, bundled in examples().items():
        if fold(example) == fold(name):
            return bundled
    for roster in (Path(f"{path}{suffix}") for suffix in ROSTER_SUFFIXES):
        if is_in_reach(roster) and os.path.isfile(roster):  # noqa: PTH113
            return roster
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
