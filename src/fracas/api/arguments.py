"""Turns a caller's arguments into an encounter, and into the report file to write."""

from collections.abc import Mapping
from pathlib import Path

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.files import Document, File, Readable, load_encounter
from fracas.files.io.writing import Output
from fracas.table.storage.save import looks_like_a_save

Loadable = Encounter | Readable


def load(file: Readable, *, party: File | None = None, game: str | None = None) -> Encounter:
    """Read an encounter from a path, a bundled example's name, or a dict of a file's shape.

    `party` is a file or a save, whose player characters replace the encounter's as they stand.
    `game` is for a roster whose columns don't tell.
    Raises `InputError` with every fault that was found.
    """
    if not isinstance(file, Mapping) and looks_like_a_save(Path(file)):
        raise InputError(f"{file} is a save. Resume it with `fracas play`, or give it as --party.")
    if party is None or not looks_like_a_save(Path(party)):
        return load_encounter(file, party=party, game=game)
    from fracas.table.table import Table  # Most runs never need live play.

    with Table.open(Path(party)) as table:
        return load_encounter(file, party=Document(table.path, table.party()), game=game)


def loaded(encounter: Loadable) -> Encounter:
    return encounter if isinstance(encounter, Encounter) else load(encounter)


def report_file(report: File | None, force: bool, beside: File | None = None) -> Output | None:
    if report and beside and Path(report).resolve() == Path(beside).resolve():
        raise InputError(f"{report} is named for two things. Give the report a name of its own.")
    return None if report is None else Output(Path(report), "report", force)
