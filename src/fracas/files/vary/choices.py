"""The values to try for each key of a study."""

from collections.abc import Mapping
from typing import Any

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.files.vary.keys import Key, Keys, Place
from fracas.files.vary.values import read_values
from fracas.files.vary.variation import Variation


class Choices:
    def __init__(self, encounter: Encounter, vary: Mapping[str, Any]) -> None:
        if not isinstance(vary, Mapping):
            raise InputError('give what to vary as a dict, such as {"Orc.count": [1, 2]}.')
        self.keys = Keys(encounter)
        self.found: dict[str, Key] = {}
        self.values: dict[str, list[Any]] = {}
        for text, given in vary.items():
            key = self.keys.find(text)
            for other in self.found.values():
                if any(overlap(a, b) for a in key.places for b in other.places):
                    raise InputError(f"{other.name} and {key.name} vary the same thing. Keep one.")
            self.found[key.name] = key
            try:
                self.values[key.name] = read_values(key.field, given)
            except InputError as error:
                raise error.at(key.name) from None

    def encounter_with(self, values: Mapping[str, Any]) -> Encounter:
        variation = Variation(self.keys)
        for name, value in values.items():
            variation.set(self.found[name], value)
        return variation.encounter()


def overlap(one: Place, other: Place) -> bool:
    shared = min(len(one.route), len(other.route))
    return one.entry is other.entry and one.route[:shared] == other.route[:shared]
