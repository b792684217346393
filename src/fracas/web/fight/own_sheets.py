"""What a player's phone shows between fights."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from fracas.core.errors import InputError
from fracas.core.live.saving import Data
from fracas.core.text.names import fold
from fracas.table.party.party_file import PartyFile
from fracas.table.party.wording import own_sheet_page
from fracas.table.requests import laid_out
from fracas.web.server.folder import Folder


def own_sheets(folder: Path, party: str | None, names: tuple[str, ...]) -> list[Data]:
    with suppress(OSError):
        if party and names:
            sheets = sheets_in(folder, party, (folder / party).stat().st_mtime_ns)
            return [sheets[fold(name)] for name in names if fold(name) in sheets]
    return []


@lru_cache(maxsize=1)
def sheets_in(path: Path, party: str, changed_at: int) -> dict[str, Data]:
    """A fault in the file is the GM's to see."""
    folder = Folder(path)
    with suppress(InputError), folder.confined():
        file = PartyFile.open(folder.resolve(party))
        ours = (each for each in file.party if each.entrant.player or not each.entrant.hidden)
        return {fold(each.name): laid_out(own_sheet_page(file, each)) for each in ours}
    return {}
