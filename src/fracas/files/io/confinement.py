"""Keeps the loader inside one folder, for names that come from a browser."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.resources import files
from pathlib import Path

from fracas.core.errors import InputError, Problem, Remedy
from fracas.core.text.words import quoted

EXAMPLES = Path(str(files("fracas") / "examples"))
FOLDER: ContextVar[Path | None] = ContextVar("folder", default=None)


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """Within this, only `folder` and the bundled examples can be read."""
    before = FOLDER.set(folder.resolve())
    try:
        yield
    finally:
        FOLDER.reset(before)


def base_folder() -> Path:
    """Where a bare name is looked for."""
    return FOLDER.get() or Path()


def is_inside(path: Path, folder: Path) -> bool:
    """With links followed. Hidden files count as outside, since one of them holds the tokens."""
    try:
        # A network path on Windows would be contacted just by resolving it.
        if path.drive.lower() != folder.drive.lower() or "\0" in str(path):
            return False
        root = Path(os.path.realpath(folder))
        if any(part[0] == "." for part in Path(os.path.realpath(path)).relative_to(root).parts):
            return False
        # A path that leaves the folder and comes back would reveal which folders exist.
        steps = (Path(os.path.realpath(each)) for each in path.parents)
        return all(
            step.is_relative_to(root) or root.is_relative_to(step) or folder.is_relative_to(step)
            for step in steps
        )
    except (OSError, ValueError):
        return False


def is_in_reach(path: Path) -> bool:
    folder = FOLDER.get()
    # An installer may have made the examples links, so those are not followed.
    is_bundled = path.parent == EXAMPLES and path.name != ".."
    return folder is None or is_bundled or is_inside(path, folder)


def out_of_reach(name: str) -> InputError:
    """Worded the same whether or not the file exists, so as to reveal nothing."""
    cause = f"{quoted(name, longest=300)} is hidden, or outside the folder being served."
    return InputError(Problem(cause, Remedy.COPY_INTO_FOLDER))
