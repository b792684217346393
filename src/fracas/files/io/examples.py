"""Finding a file by its path, or a bundled example by its name."""

import os
from pathlib import Path

from fracas.core.errors import InputError, Problem, Remedy
from fracas.core.text.names import fold, look_up, nearest_name
from fracas.core.text.words import listed, quoted
from fracas.files.io.confinement import EXAMPLES as EXAMPLES
from fracas.files.io.confinement import here, is_in_reach, out_of_reach
from fracas.files.io.documents import read_document
from fracas.files.io.safe_write import write_safely

PROSE = (".txt", ".md")
ROSTERS = (".csv", ".tsv", ".xlsx", ".xls", ".ods", *PROSE)


def examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(EXAMPLES.glob("*.toml"))}


def shown(path: Path) -> str:
    """What to call a file: an example by its name, and any other as it was reached."""
    if path.parent == EXAMPLES:
        return path.stem
    return str(path.relative_to(here()) if path.is_relative_to(here()) else path)


def locate(name: str, folder: Path = Path()) -> Path:
    """A name with no extension is a file's if there is one, and otherwise an example's."""
    folder = here() / folder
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
    for roster in (Path(f"{path}{suffix}") for suffix in ROSTERS):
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
    where = f" in {folder}" if folder != here() else ""
    advice = f'Did you mean "{near}"?' if near else Remedy.SEE_EXAMPLES
    cause = f"there is no file or example called {quoted(name, longest=300)}{where}."
    return InputError(Problem(cause, advice))


def neighbors(path: Path) -> list[Path]:
    try:
        beside = path.parent.iterdir()
        readable = (".toml", ".json", *(each for each in ROSTERS if each not in PROSE))
        return [each for each in beside if each.suffix in readable and is_in_reach(each)]
    except (OSError, ValueError):
        return []


def describe(path: Path) -> dict[str, str]:
    """An example's first line is a comment that says what it shows."""
    document = read_document(path, shown(path))
    about = path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
    return {"name": path.stem, "game": document["game"], "title": document["name"], "about": about}


def with_companions(path: Path) -> list[Path]:
    """An example, and the files beside it that it can't do without."""
    document = read_document(path, shown(path))
    named = document.get("include", []) + [e.get("from", "") for e in document["combatants"]]
    needed = [with_companions(EXAMPLES / name) for name in named if name.endswith(".toml")]
    return list(dict.fromkeys([path, *(each for group in needed for each in group)]))


def copy_example(name: str, destination: Path) -> list[Path]:
    """Copy to a folder, or to a file name. Nothing is ever overwritten."""
    first, *companions = with_companions(look_up(name.removesuffix(".toml"), examples(), "example"))
    if destination.suffix.lower() != ".toml":
        destination /= first.name
    copies = {destination: first} | {destination.with_name(each.name): each for each in companions}
    try:
        if destination.exists() or len(copies) <= len(companions):
            raise InputError(f"{destination} is taken. Name another file or folder to copy to.")
        # A companion that is there already is the user's own party or bestiary by now.
        copies = {copy: original for copy, original in copies.items() if not copy.exists()}
        destination.parent.mkdir(parents=True, exist_ok=True)
        for copy, original in copies.items():
            write_safely(copy, original.read_bytes(), replace=False)
    except OSError as error:
        names = listed([str(copy) for copy in copies])
        raise InputError(f"{names} can't be written ({error.strerror}). Copy elsewhere.") from None
    return list(copies)
