"""Public names that are imported on first use, which keeps `fracas --help` quick."""

import ast
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path


def exports(module: str) -> Callable[[str], object]:
    """A module's `__getattr__`, which gives what it imports under `if TYPE_CHECKING:`."""

    def find(name: str) -> object:
        if name not in homes(module):
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        value = getattr(import_module(homes(module)[name]), name)
        setattr(import_module(module), name, value)
        return value

    return find


@cache
def homes(module: str) -> dict[str, str]:
    """Where each name is imported from. Python skips those imports, so we read the source."""
    source = ast.parse(Path(str(import_module(module).__file__)).read_bytes())
    imports = [each for each in ast.walk(source) if isinstance(each, ast.ImportFrom)]
    return {alias.name: str(each.module) for each in imports for alias in each.names}
