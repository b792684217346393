"""One game's house rules as they stand on their page, and the file that they are saved to."""

from copy import deepcopy

from fracas.core.errors import InputError
from fracas.core.text.words import listed
from fracas.files.edit.editable_file import EditableFile
from fracas.files.io.finding import HOUSE_RULES_FILE
from fracas.files.io.plain_data import Table, get, put
from fracas.files.schema.fields import label_of
from fracas.web.server.consent import NeedsConsent
from fracas.web.server.draft_store import DraftStore, StoredDraft
from fracas.web.server.folder import Folder


class HouseDraft:
    def __init__(self, folder: Folder, game: str) -> None:
        self.folder = folder
        self.game = game
        self.store = DraftStore(folder, HOUSE_RULES_FILE, game)
        if stored := self.store.latest():
            self.figures, self.saved = stored.data, stored.saved
        else:
            self.figures = get(self.read()[1], game, {})
            self.saved = deepcopy(self.figures)

    def read(self) -> tuple[EditableFile, Table]:
        path = self.folder.resolve(HOUSE_RULES_FILE)
        file, data = EditableFile.open(path) if path.exists() else (EditableFile(), {})
        if not isinstance(get(data, self.game, {}), dict):
            raise InputError(f"{path.name}: {self.game} is no table. Head it [{self.game}].")
        return file, data

    @property
    def changes(self) -> Table:
        """None for a figure that has been taken out."""
        now = {key: get(self.figures, key) for key in self.saved | self.figures}
        return {key: value for key, value in now.items() if value != get(self.saved, key)}

    def keep(self) -> None:
        if self.changes:
            self.store.write(StoredDraft(game=self.game, data=self.figures, saved=self.saved))
        else:
            self.store.remove()

    def save(self, anyway: bool = False) -> None:
        """Only the changes are written, into the file as it is now."""
        file, data = self.read()
        figures, changes = get(data, self.game, {}), self.changes
        clashes = [
            label_of(key)
            for key, value in changes.items()
            if get(figures, key) not in (value, get(self.saved, key))
        ]
        if clashes and not anyway:
            raise NeedsConsent(
                f"{HOUSE_RULES_FILE} has been changed elsewhere too: {listed(clashes)}. "
                "Save yours in place of that?"
            )
        for key, value in changes.items():
            put(figures, key, value)
        if figures:
            put(data, self.game, figures)
        file.save(data, self.folder.resolve(HOUSE_RULES_FILE))
        self.figures, self.saved = figures, deepcopy(figures)
        self.keep()
