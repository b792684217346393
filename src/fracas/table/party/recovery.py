"""Tending and rest for a real party, which the GM is offered before it is taken."""

import zlib
from dataclasses import dataclass

from fracas.core.errors import InputError
from fracas.core.live.between_fights import sheet_after, take_a_rest, tend
from fracas.files import Document, load_document
from fracas.files.io.plain_data import get
from fracas.table.party.changes import Change, changes
from fracas.table.party.origin import plain_sheet
from fracas.table.party.party_file import PartyFile
from fracas.table.state.saved_fight import opening_copy
from fracas.table.views.export import as_it_stands, summoned_by

TENDING = "tending"
# As each is offered, and as the party's history has it.
RECOVERIES = {
    TENDING: ("Tend the hurt", "Tended the hurt"),
    "hour": ("Rest an hour", "Rested an hour"),
    "night": ("Rest a night", "Rested a night"),
}


@dataclass(frozen=True)
class Offer:
    title: str
    changes: list[Change]
    story: list[str]
    result: PartyFile  # To save, which is refused once the file has changed. So it is taken once.


def offer(file: PartyFile, recovery: str) -> Offer:
    """The dice go by what is in the file, so asking again gets no better ones."""
    if not file.party:
        raise InputError(f"{file.path.name} has no party. Mark each one `player = true`.")
    entries = [as_it_stands(file.work, each) for each in file.party]
    data = {"game": file.encounter.game, "combatants": entries + summoned_by(file.work, file.party)}
    alone = load_document(Document(file.path, data | {"rules": get(file.data, "rules", {})}))
    work = opening_copy(alone, seed=zlib.crc32(file.file.original))
    party = [(work.fight, work.named[each.name]) for each in file.party]
    if recovery == TENDING:
        tend(work.live, party)
    else:
        take_a_rest(work.live, party, night=recovery == "night")
    sheets = {one.name: plain_sheet(sheet_after(work.live, fight, one)) for fight, one in party}
    found = [
        change
        for name, sheet in sheets.items()
        for change in changes(file.form, name, file.sheet(name), sheet, file.sheet(name))
    ]
    story = work.setup.narration.story(work.log.events)
    title, logged = RECOVERIES[recovery]
    return Offer(title, found, story, file.changed(sheets, [{"what": logged}]))
