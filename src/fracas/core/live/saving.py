"""What a save keeps of a game's state, as JSON's plain data, and what goes on to the next fight."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic

from fracas.core.combat import abilities
from fracas.core.combat.conditions import Affliction
from fracas.core.combat.fight import C, F
from fracas.core.combat.scenario import Goal, Scenario
from fracas.core.dice.figure import Figure, figure_of
from fracas.core.dice.notation import parse_dice
from fracas.core.dice.rolls import DiceExpression

Data = dict[str, Any]  # A table of JSON's or TOML's, whose keys are a game's own.

TAG = "$"
# What any game's sheets and scenarios may hold.
SHARED_CLASSES = {
    "Abilities": abilities.Abilities,
    "Affliction": Affliction,
    "Against": abilities.Against,
    "Effect": abilities.Effect,
    "Goal": Goal,
    "Power": abilities.Power,
    "Regeneration": abilities.Regeneration,
    "Scenario": Scenario,
    "Trait": abilities.Trait,
}


class Codec:
    """It reads only the dataclasses that it is given. A field added later needs a default."""

    def __init__(self, classes: Mapping[str, type]) -> None:
        self.classes = classes
        self.tags = {kind: tag for tag, kind in classes.items()}

    def encode(self, value: Any) -> Any:
        if value is None or isinstance(value, bool | int | float | str):
            return value
        if isinstance(value, list):
            return [self.encode(each) for each in value]
        if isinstance(value, tuple):
            return {TAG: "tuple", "of": self.encode(list(value))}
        if isinstance(value, dict):
            return {TAG: "dict", "of": [[key, self.encode(each)] for key, each in value.items()]}
        if isinstance(value, Figure):
            return {TAG: "Figure", "of": [list(part) for part in value.parts]}
        if isinstance(value, DiceExpression):
            return {TAG: "dice", "of": value.name}
        fields = dataclasses.fields(value)
        found = {field.name: self.encode(getattr(value, field.name)) for field in fields}
        return {TAG: self.tags[type(value)], **found}

    def decode(self, data: Any) -> Any:
        if isinstance(data, list):
            return [self.decode(each) for each in data]
        if not isinstance(data, dict):
            return data
        match data[TAG]:
            case "tuple":
                return tuple(self.decode(data["of"]))
            case "dict":
                return {key: self.decode(each) for key, each in data["of"]}
            case "Figure":
                return figure_of(*((label, amount) for label, amount in data["of"]))
            case "dice":
                return parse_dice(data["of"])
        fields = {key: self.decode(each) for key, each in data.items() if key != TAG}
        return self.classes[data[TAG]](**fields)


@dataclasses.dataclass(frozen=True)
class Migration:
    """How a save from before some format comes to play by a game's present rules and records."""

    # A house figure that is still this takes today's default.
    old_defaults: Mapping[str, object] = dataclasses.field(default_factory=dict)
    # Each sheet, from how it was written. Health and slots must not change.
    tallies_again: bool = False
    mended: Callable[[Data], Data] = dict  # How it was written, as today's form will take it.
    mended_setting: Callable[[Any], Any] = lambda setting: setting  # As the `Codec` wrote it.


class Saving(Generic[F, C]):
    """The tags and the field names given here are the save format, so none can ever change."""

    migrations: Mapping[int, Migration] = {}  # By the format that each leads to.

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

    def counted_late(self, combatant: C) -> bool:
        """Whether an older save had yet to count a turn that it has put off, and is to lose."""
        return False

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
