"""Reading and writing encounter files, with errors that point at the input.

These names are the only way in to the loader. Each is imported on first use.
"""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.files.io.documents import LARGEST_FILE, Document, decode, read_bytes
    from fracas.files.load.entries import Entry
    from fracas.files.load.house_rules import house_rules_in
    from fracas.files.load.loader import load_document, load_encounter, recipe_of
    from fracas.files.load.preview import Inheritance, build_one, kinds_in
    from fracas.files.load.read import PASTED, File, Readable, game_of, read_file, read_pasted
    from fracas.files.rosters.formats import survey_roster

__all__ = [
    "LARGEST_FILE",
    "PASTED",
    "Document",
    "Entry",
    "File",
    "Inheritance",
    "Readable",
    "build_one",
    "decode",
    "game_of",
    "house_rules_in",
    "kinds_in",
    "load_document",
    "load_encounter",
    "read_bytes",
    "read_file",
    "read_pasted",
    "recipe_of",
    "survey_roster",
]

__getattr__ = exports(
    __name__,
    {
        "io.documents": "LARGEST_FILE Document decode read_bytes",
        "load.entries": "Entry",
        "load.house_rules": "house_rules_in",
        "load.loader": "load_document load_encounter recipe_of",
        "load.preview": "Inheritance build_one kinds_in",
        "load.read": "PASTED File Readable game_of read_file read_pasted",
        "rosters.formats": "survey_roster",
    },
)
