"""What a save keeps of a game's own state, and what a combatant takes to its next fight."""

from collections.abc import Iterable, Mapping
from typing import Generic

from fracas.core.combat.fight import C, F
from fracas.core.live.codec import Data


class Saving(Generic[F, C]):
    """The tags and the field names given here are the save format, so none can ever change."""

    def __init__(
        self,
        classes: Mapping[str, type],
        fight_fields: tuple[str, ...] = (),
        combatant_fields: tuple[str, ...] = (),
    ) -> None:
        """The dataclasses in its sheets and setting, by tag, and the fields that are plain data."""
        self.classes = classes
        self.fight_fields = fight_fields
        self.combatant_fields = combatant_fields

    def save_fight(self, fight: F) -> Data:
        return pick(fight, self.fight_fields)

    def load_fight(self, fight: F, data: Data) -> None:
        lay_over(fight, data, self.fight_fields)

    def save_combatant(self, combatant: C) -> Data:
        return pick(combatant, self.combatant_fields)

    def load_combatant(self, combatant: C, data: Data) -> None:
        """The GM may have edited its sheet since."""
        lay_over(combatant, data, self.combatant_fields)

    def carried_over(self, fight: F, combatant: C) -> Data:
        """Its sheet and health as it stands, as a file would give them."""
        return {"health": combatant.health, **combatant.entrant.written}


def pick(source: object, names: Iterable[str]) -> Data:
    return {name: getattr(source, name) for name in names}


def lay_over(target: object, data: Mapping[str, object], names: Iterable[str]) -> None:
    """A name that an older save lacks keeps the value that its constructor gave it."""
    for name in names:
        if name in data:
            value = data[name]
            setattr(target, name, tuple(value) if isinstance(value, list) else value)


def editable(written: Data) -> Data:
    """A copy of a sheet, and of the tables that it lists. A deep copy would slow a gauntlet."""
    return {
        key: [dict(each) if isinstance(each, dict) else each for each in value]
        if isinstance(value, list)
        else value
        for key, value in written.items()
    }
