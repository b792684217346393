"""What saving a file would do to the folder's other encounters."""

from contextlib import suppress
from pathlib import Path

from fracas.core.errors import InputError
from fracas.core.text.words import listed
from fracas.files import Document, names_upset
from fracas.files.io.finding import display_name
from fracas.files.io.plain_data import Table, as_list, get
from fracas.web.server.consent import NeedsConsent
from fracas.web.server.folder import Folder, namesake

MOST_NAMED = 5


def check_new_name(folder: Folder, path: Path) -> None:
    if not path.exists() and (other := namesake(path)):
        with folder.confined():
            what = display_name(other)
        what = what if other.parent == path.parent else f"the example {what}"
        raise NeedsConsent(
            f"{path.name} could take the place of {what} in the encounters that use it. "
            "Save under that name all the same?"
        )


def check_names(folder: Folder, game: str, old: Document, new: Document) -> None:
    """Other files find a file's combatants by name, to amend them or to take their sheets."""
    if naming(old.data) == naming(new.data):
        return
    rosters = [name for name in folder.tables_and_texts() if game in folder.games_of(name)]
    upset = []
    for name in (*folder.encounters(), *rosters):
        with suppress(InputError), folder.confined():
            user = folder.read(name, game)
            if user.path != old.path and (names := names_upset(game, user, old, new)):
                upset.append(f"{name} ({', '.join(names[:MOST_NAMED])})")
    if upset:
        raise NeedsConsent(
            f"Other files find these combatants by name, and this would break {listed(upset)}. "
            "Save all the same?"
        )


def naming(data: Table) -> object:
    tables = [each for each in as_list(get(data, "combatants")) if isinstance(each, dict)]
    return get(data, "include"), [(get(each, "name"), get(each, "count")) for each in tables]
