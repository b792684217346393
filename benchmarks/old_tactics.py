"""`smart` as an earlier commit had it, to play by today's rules."""

import importlib
import re
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED = ("core/abilities/choice.py", "core/combat/tactics.py")
CALLS_SINCE_CHANGED = {"shut_doors_along(": "shut_doors_along(me.at, "}


def git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")


@cache
def smart_at(commit: str, game: str) -> type:
    """Its modules are made one package, which imports the rest of today's fracas."""
    package, own = f"old_{game}", f"src/fracas/games/{game}/tactics"
    paths = git("ls-tree", "--name-only", commit, f"{own}/").split()
    modules = {Path(path).name: git("show", f"{commit}:{path}") for path in paths}
    for path in SHARED:
        modules[f"core_{Path(path).name}"] = git("show", f"{commit}:src/fracas/{path}")
    modules["core_tactics.py"] += "\nfrom fracas.core.combat.tactics import Tactics as Tactics\n"
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / package).mkdir()
        for name, text in modules.items():
            text = re.sub(
                r"fracas\.core\.\w+\.(choice|tactics)(?!.* as )", rf"{package}.core_\1", text
            )
            text = text.replace(f"fracas.games.{game}.tactics", package)
            for old, new in CALLS_SINCE_CHANGED.items():
                text = text.replace(old, new)
            (Path(folder) / package / name).write_text(text, encoding="utf-8")
        sys.path.insert(0, folder)
        return importlib.import_module(f"{package}.smart").Smart
