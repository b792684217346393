"""Public names that are imported on first use, which keeps `fracas --help` quick."""

from collections.abc import Callable, Mapping
from importlib import import_module


def exports(package: str, modules: Mapping[str, str], under: str = "") -> Callable[[str], object]:
    """A module `__getattr__`, from each submodule, or each module `under` another, to its names."""
    homes = {name: module for module, names in modules.items() for name in names.split()}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(import_module(f"{under or package}.{homes[name]}"), name)
        setattr(import_module(package), name, value)
        return value

    return find
