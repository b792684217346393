"""What an editor shows of a file that may not load yet: who is in it, and one entry's sheet."""

from contextlib import suppress
from pathlib import Path

from fracas.core.combat.encounter import Entrant
from fracas.core.errors import InputError, Problem
from fracas.core.sheets.forms import BadKey
from fracas.core.sheets.values import read_truth
from fracas.core.text.names import fold
from fracas.files.io.documents import Document, read_bytes
from fracas.files.io.finding import TEXT_SUFFIXES, is_roster, locate
from fracas.files.io.plain_data import Table, get
from fracas.files.load.build_combatants import CombatantBuilder
from fracas.files.load.entries import Entry
from fracas.files.load.gather import Gatherer
from fracas.files.load.text_map import Layout
from fracas.files.schema.faults import Faults
from fracas.files.schema.forms import forms_of


class Inheritance:
    """What a file gets from others. Faults are passed over, so that they can be mended."""

    def __init__(self, game: str, path: Path, data: Table) -> None:
        self.gatherer = Gatherer(game)
        self.document = Document(path, self.gatherer.forms.file.respell(data))
        self.included: list[Entry] = []
        with suppress(InputError):
            self.included = self.gatherer.included(self.document, (self.document,))

    def of(self, own: Table, included: Entry | None = None) -> Table:
        """The values that an entry gets from the `included` one that it amends, or by `from`."""
        home = self.document, ""
        keys = ("from", "kind") if included else ("name", "from", "kind")
        naming = {key: value for key in keys if (value := get(own, key)) is not None}
        entry = Entry(home, naming, dict.fromkeys(naming, home))
        entry = included.under(entry) if included else entry
        with suppress(InputError):
            entry = self.gatherer.with_sheet(entry)
        values = entry.without(set(naming)).values
        return {key: value for key, value in values.items() if not isinstance(value, BadKey)}


def kinds_in(file: str, folder: Path, game: str) -> tuple[dict[str, bool], list[Problem]]:
    """Whether each that `from` could take is a player character, and the file's warnings."""
    from fracas.files.rosters.formats import contents_if_long  # Most runs read no roster.

    if is_roster(path := locate(file, folder)):
        with suppress(InputError):  # Opening it says what is wrong, and where.
            if found := contents_if_long(read_bytes(path), path.suffix.lower() in TEXT_SUFFIXES):
                return found, []
    gatherer = Gatherer(game)
    kinds = gatherer.kinds_in(gatherer.open(file, folder))
    gatherer.faults.raise_any()
    found = {name: read_truth(e.values.get("player")) is True for name, e in kinds.items()}
    return found, list(gatherer.faults.warnings)


def names_upset(game: str, user: Document, old: Document, new: Document) -> list[str]:
    """Those in `user` who would lose their sheet, or start or stop amending someone.

    `old` and `new` are two versions of another file.
    """

    def ties(version: Document) -> tuple[set[str], set[str]]:
        gatherer = Gatherer(game)
        gatherer.documents[version.key] = gatherer.checked(version)
        document = gatherer.checked(user)
        included = gatherer.included(document, (document,))
        names = {fold(each.name) for entry in included for each in (entry, *entry.members())}
        amending = {e.name for e in gatherer.own_entries(document) if fold(e.name) in names}
        complete = {each.name for each in gatherer.combatants(document)}
        return amending, {each.name for each in gatherer.entries(document)} - complete

    (amended, lacked), (amends, lacks) = ties(old), ties(new)
    return sorted((amended ^ amends) | (lacks - lacked))


def build_one(game: str, house: object, values: Table) -> tuple[Entrant | None, Faults]:
    """The first combatant of an entry that its form accepts, unless its game does not."""
    forms, faults = forms_of(game), Faults()
    form = forms.combatant.model_validate(values).model_copy(update={"count": 1, "at": None})
    builder = CombatantBuilder(forms, house, "smart", Layout(None, {}), faults)
    entry = Entry((Document(Path(), {}), ""))
    with faults.catching(entry.place()):
        return next(builder.build(entry, form)).entrant, faults
    return None, faults
