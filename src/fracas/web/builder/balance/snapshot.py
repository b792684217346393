"""A draft as it stood at one moment, which can be sent to another process."""

from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fracas.core.combat.encounter import Encounter
from fracas.files.edit.filling import Table, get, put
from fracas.files.io.origins import Document
from fracas.files.load.loader import Loading, recipe_of
from fracas.files.vary.keys import Keys
from fracas.files.vary.variation import Variation
from fracas.files.vary.write_variant import amended
from fracas.web.builder.draft import Draft
from fracas.web.server.folder import Folder


@dataclass(frozen=True)
class Snapshot:
    folder: Folder
    path: Path
    data: Table

    @classmethod
    def of(cls, draft: Draft) -> "Snapshot":
        return cls(draft.folder, draft.path, deepcopy(draft.data))

    def load(self) -> Encounter:
        with self.folder.confined():
            return Loading(Document(self.path, self.data)).encounter(None)

    def with_value(self, key: str, value: Any) -> "Snapshot":
        keys = Keys(self.load())
        variation = Variation(keys).set(keys.find(key), value)
        return Snapshot(self.folder, self.path, amended(self.data, variation))

    def under_title_of(self, draft: Draft) -> Table:
        data = deepcopy(self.data)
        put(data, "name", get(draft.data, "name"))
        return data


def essence(encounter: Encounter) -> object:
    """All that its chances depend on, in whichever file it is written. The title is no part."""
    recipe = recipe_of(encounter)
    own = {k: v for k, v in recipe.document.data.items() if k not in ("name", "combatants")}
    entries = [each.values for each in (*recipe.entries, *(recipe.party or ()))]
    return deepcopy((own, entries, encounter.house_rules))
