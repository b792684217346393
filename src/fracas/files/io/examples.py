"""Describes the bundled examples, and copies them for a user to edit."""

from pathlib import Path

from fracas.core.errors import InputError
from fracas.core.text.names import look_up
from fracas.core.text.words import listed
from fracas.files.io.confinement import EXAMPLES
from fracas.files.io.documents import read_document
from fracas.files.io.finding import examples
from fracas.files.io.safe_write import write_safely


def describe_example(path: Path) -> dict[str, str]:
    """An example's first line is a comment that says what it shows."""
    document = read_document(path)
    about = path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
    return {"name": path.stem, "game": document["game"], "title": document["name"], "about": about}


def with_dependencies(path: Path) -> list[Path]:
    """An example, and the files beside it that it can't do without."""
    document = read_document(path)
    named = document.get("include", []) + [e.get("from", "") for e in document["combatants"]]
    needed = [with_dependencies(EXAMPLES / name) for name in named if name.endswith(".toml")]
    return list(dict.fromkeys([path, *(each for group in needed for each in group)]))


def copy_example(name: str, destination: Path) -> list[Path]:
    """Copy to a folder, or to a file name. Nothing is ever overwritten."""
    first, *dependencies = with_dependencies(
        look_up(name.removesuffix(".toml"), examples(), "example")
    )
    if destination.suffix.lower() != ".toml":
        destination /= first.name
    beside = {destination.with_name(each.name): each for each in dependencies}
    copies = {destination: first} | beside
    try:
        if destination.exists() or destination in beside:
            raise InputError(f"{destination} is taken. Name another file or folder to copy to.")
        # A dependency that is there already is the user's own party or bestiary by now.
        copies = {copy: original for copy, original in copies.items() if not copy.exists()}
        destination.parent.mkdir(parents=True, exist_ok=True)
        for copy, original in copies.items():
            write_safely(copy, original.read_bytes(), replace=False)
    except OSError as error:
        names = listed([str(copy) for copy in copies])
        raise InputError(f"{names} can't be written ({error.strerror}). Copy elsewhere.") from None
    return list(copies)
