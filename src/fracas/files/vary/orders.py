"""An encounter in which one side has been given orders."""

from collections.abc import Mapping
from typing import Any

from fracas.core.combat.encounter import Encounter
from fracas.files.vary.keys import Keys
from fracas.files.vary.variation import Variation


def given_orders(
    encounter: Encounter, side: str, orders: Mapping[str, Mapping[str, Any]]
) -> Variation:
    """`orders` has the keys for all who go by each name."""
    keys = Keys(encounter)
    variation = Variation(keys)
    for each in encounter.combatants:
        for key, value in orders.get(each.stem, {}).items() if each.side == side else ():
            variation.set(keys.key_of(keys.recipe.sources[each.name].name, [key]), value)
    return variation
