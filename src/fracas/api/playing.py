"""Live play, for a program such as a chat bot."""

import re
from collections.abc import Mapping
from pathlib import Path

from fracas.api.arguments import Loadable, loaded
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.files import File
from fracas.files.io.confinement import EXAMPLES
from fracas.files.io.finding import locate, numbered_names
from fracas.table.storage.save import SUFFIX, looks_like_a_save
from fracas.table.table import Table


def play(
    encounter_or_save: Loadable,
    *,
    save: File | None = None,
    seed: int | None = None,
    setup: bool = False,
) -> Table:
    """Start a live fight, or resume a saved one. Close it when done, or use it in a `with`.

    A new fight is saved as `save`, or else under a free name, and never in place of a file.
    A save keeps its own `seed`.
    It begins at once, unless `setup` leaves that to `do("start")`.
    """
    source = encounter_or_save
    if isinstance(source, Encounter | Mapping) or not looks_like_a_save(Path(source)):
        encounter = loaded(source)
        path = free_name(source, encounter) if save is None else Path(save)
        return Table.create(encounter, path, seed, started=not setup)
    if save is not None and Path(save).resolve() != Path(source).resolve():
        raise InputError(f"{source} is a save, so it has its place. Leave out `save`.")
    table = Table.open(Path(source))
    table.resume()
    return table


def free_name(source: Loadable, encounter: Encounter) -> Path:
    """Beside the encounter's file. For an example, or one that has no file, it is here."""
    if isinstance(source, Encounter | Mapping):
        folder, stem = Path(), re.sub(r"\W+", "-", encounter.name).strip("-") or "fight"
    else:
        path = locate(str(source))
        folder, stem = Path() if path.parent == EXAMPLES else path.parent, path.stem
    names = (folder / name for name in numbered_names(stem, SUFFIX))
    return next(name for name in names if not name.exists())
