"""The creatures that a GM could bring into a fight, from the folder and the bundled bestiary."""

from contextlib import suppress

from fracas.core.errors import InputError
from fracas.files import kinds_in
from fracas.files.io.finding import examples
from fracas.web.server.folder import Folder

MOST_LISTED = 2_000


def creatures_for(folder: Folder, game: str) -> dict[str, str]:
    """The file that each comes from, by its name. The folder's own come first."""
    bundled = [name for name in examples() if name == f"{game}-bestiary"]
    found: dict[str, str] = {}
    for file in (*folder.encounters(), *folder.tables_and_texts(), *bundled):
        with suppress(InputError), folder.confined():  # It is for another game, or is no roster.
            for name, is_a_player in kinds_in(file, folder.path, game)[0].items():
                if not is_a_player and len(found) < MOST_LISTED:
                    found.setdefault(name, file)
    return found
