"""A change that one fight makes to a character's sheet, which ends with that fight."""

from contextlib import suppress
from dataclasses import dataclass

from fracas.core.combat.encounter import Entrant
from fracas.core.game.carrying_back import carried_back
from fracas.core.game.engine import Engine, Tallied
from fracas.core.live.saving import Data


@dataclass(frozen=True)
class Amendment:
    """The keys are as a file would give them, with any `health`."""

    own: Data  # The whole sheet, as it is without the amendment.
    changes: Data
    full_health: int  # Its own.

    def laid_over(self, before: Data) -> Data:
        """It never heals."""
        healths = [each["health"] for each in (before, self.changes) if "health" in each]
        return before | self.changes | ({"health": min(healths)} if healths else {})

    def taken_off(self, engine: Engine, before: Data, during: Data, after: Data) -> Data:
        """The sheet from `after` the fight, with the amended keys as they were `before` it.

        Harm stays, and that which the sheet had no room for `during` the fight comes back. What
        was found is kept, and what was its own is spent, even under an amended key.
        """
        form = engine.sheet_form
        harm = {"health", *form.harm_keys}
        amended = self.changes.keys() - harm
        set_aside = {k: v for k, v in before.items() if k in harm and k not in during}
        kept = {key: value for key, value in after.items() if key not in amended}
        restored = {}
        for key in filter(amended.__contains__, before | after):
            values = before.get(key), during.get(key), after.get(key)
            value = carried_back(*values, key in form.totals, form.belongings.get(key) == "uses")
            if value is not None:
                restored[key] = value
        full: int = during["full_health"]
        health: int = after.get("health", full)
        if health > 0 and "health" not in self.changes:
            lost = during["health"] - health
            health = max(1, before.get("health", self.full_health) - lost)
        return set_aside | kept | restored | {"health": min(health, self.full_health)}


def as_it_came(entrant: Entrant) -> Data:
    """A sheet as it was `during` a fight."""
    return {**entrant.written, "health": entrant.health, "full_health": entrant.full_health}


def fitted(engine: Engine, house: object, written: Data) -> tuple[Data, Tallied]:
    """A sheet, less any harm that it has no room for, such as damage to armor that is off."""

    def tally(keys: Data) -> tuple[Data, Tallied]:
        return keys, engine.tally(engine.sheet_form.model_validate(keys), house)

    with suppress(ValueError):
        return tally(written)
    harm = [key for key in engine.sheet_form.harm_keys if key in written]
    best = tally({key: value for key, value in written.items() if key not in harm})
    for key in harm:
        with suppress(ValueError):
            best = tally(best[0] | {key: written[key]})
    return best
