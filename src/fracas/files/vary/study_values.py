"""The values to try for each key of a study."""

from collections.abc import Mapping, Sequence
from typing import Any

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError, errors_at
from fracas.files.vary.day_keys import DayKey, DayKeys
from fracas.files.vary.keys import Slot
from fracas.files.vary.values import read_values


class StudyValues:
    def __init__(self, fights: Sequence[Encounter], vary: Mapping[str, Any]) -> None:
        if not isinstance(vary, Mapping):
            raise InputError('give what to vary as a dict, such as {"Orc.count": [1, 2]}.')
        self.keys = DayKeys(fights)
        self.found: dict[str, DayKey] = {}
        self.values: dict[str, list[Any]] = {}
        for text, given in vary.items():
            key = self.keys.find(text)
            for other in self.found.values():
                if vary_the_same(key, other):
                    raise InputError(f"{other.name} and {key.name} vary the same thing. Keep one.")
            self.found[key.name] = key
            with errors_at(key.name):
                self.values[key.name] = read_values(next(iter(key.parts.values())).field, given)

    def fights_with(self, values: Mapping[str, Any]) -> list[Encounter]:
        return self.keys.fights_with([(self.found[name], value) for name, value in values.items()])


def vary_the_same(one: DayKey, other: DayKey) -> bool:
    return any(
        overlap(a, b)
        for place in one.parts.keys() & other.parts.keys()
        for a in one.parts[place].slots
        for b in other.parts[place].slots
    )


def overlap(one: Slot, other: Slot) -> bool:
    shared = min(len(one.route), len(other.route))
    return one.entry is other.entry and one.route[:shared] == other.route[:shared]
