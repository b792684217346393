"""Which fracas this is."""

from hashlib import sha256
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from fracas.core.dice import generator

__version__ = version("fracas")
COMPILED = not generator.__file__.endswith((".py", ".pyc"))

# The parts of fracas that can change how a simulated fight goes, or how it is counted.
IN_A_FIGHT = ("analysis", "core", "games")


def rules_digest(package: str) -> str:
    """Of fracas or a game's own package. Rules can change while a version number stays."""
    spec = find_spec(package)
    if spec is None:
        return digest([])
    roots = [Path(each) for each in spec.submodule_search_locations or [spec.origin or package]]
    return digest([roots[0] / part for part in IN_A_FIGHT] if package == "fracas" else roots)


def digest(roots: list[Path]) -> str:
    """Of source and data, which a compiled build also has, whatever their line endings."""
    files = {
        path.relative_to(root.parent).as_posix(): path
        for root in roots
        for path in (root, *root.rglob("*"))
        if path.suffix in (".py", ".toml") and not path.name.startswith(".")
    }
    summed = sha256()
    for name, path in sorted(files.items()):
        summed.update(b"%b\0%b\0" % (name.encode(), path.read_bytes().replace(b"\r\n", b"\n")))
    return summed.hexdigest()[:12]
