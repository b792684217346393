"""Reading and writing encounter files, with errors that point at the input.

These names are the only way in to the loader. Each is imported on first use.
"""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.files.io.documents import LARGEST_FILE, Document, decode, read_bytes
    from fracas.files.load.entries import Entry
    from fracas.files.load.house_rules import figures_out_of_order, house_rules_in
    from fracas.files.load.loader import (
        fingerprint,
        load_document,
        load_encounter,
        recipe_of,
        warnings_about,
    )
    from fracas.files.load.own_map import OwnMap
    from fracas.files.load.preview import Inheritance, build_one, kinds_in, names_upset
    from fracas.files.load.read import (
        PASTED,
        File,
        Readable,
        for_game,
        game_of,
        read_file,
        read_pasted,
    )
    from fracas.files.load.text_map import MARK_KEYS, Layout, drawn_layout, redrawn, rows_of
    from fracas.files.rosters.formats import survey_roster
    from fracas.files.rosters.unread import unread_lines

__getattr__ = exports(__name__)
