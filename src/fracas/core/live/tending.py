"""What a game offers for tending between fights. `triage.py` chooses among it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import Any, Generic

from fracas.core.abilities.actions import ANYWHERE, caught_by, is_ready, use_power, uses_left
from fracas.core.combat.abilities import ENDLESS, Effect, Power
from fracas.core.combat.fight import C, F
from fracas.core.dice.mean import POINT

HEALTH = "health"
Points = Mapping[str, int]  # Of health, and of anything else that a game's healing restores.


class Price(IntEnum):
    FREE = 0
    DAILY = 1  # A rest gives it back.
    FOR_GOOD = 2


@dataclass(slots=True)
class Treatment:
    """One way in which someone can heal, as things stand."""

    give: Callable[[Any], object]  # To a patient, by the game's rule.
    heals: Points  # On average, if it works.
    patients: Sequence[Any]
    price: Price = Price.FREE
    left: int = ANYWHERE
    turns: int = 1
    toll: int = 0  # The points that its user pays, on average, for each time that it works.


def only_heals(effect: Effect) -> bool:
    return effect.healing is not None and not (effect.is_harmful or effect.drains or effect.summons)


class Tending(Generic[F, C]):
    """The defaults serve a game with no state but health, and no healing but powers and items."""

    def hurts(self, one: C, /) -> Mapping[str, tuple[int, int]]:
        """What it has left of each kind of point, and what it has in full."""
        return {HEALTH: (one.health, one.entrant.full_health)}

    def heals(self, effect: Effect, /) -> Points:
        return {HEALTH: 0 if effect.healing is None else -(-effect.healing.mean // POINT)}

    def may_heal(self, one: C, /) -> bool:
        """A quick look at its sheet, which spares a party with no healer the cost of tending."""
        abilities = one.entrant.abilities
        has_a_power = any(only_heals(each.effect) for each in abilities.powers)
        return has_a_power or abilities.regeneration is not None

    def treatments(self, fight: F, me: C, /) -> Iterator[Treatment]:
        for power in me.entrant.abilities.powers:
            if only_heals(power.effect) and is_ready(me, power):
                price = Price.FOR_GOOD if power.is_item else Price.DAILY
                yield Treatment(
                    partial(use_power, fight, me, power),
                    self.heals(power.effect),
                    self.reached_by(fight, me, power),
                    Price.FREE if power.uses == ENDLESS else price,
                    uses_left(me, power.name, power.uses, power.used),
                )

    def reached_by(self, fight: F, me: C, power: Power) -> list[C]:
        return [each for each in fight.combatants if each in caught_by(fight, me, power, each)]

    def spent(self, one: C, /) -> Counter[str]:
        """All that it has used up since it came to this fight, by name."""
        return Counter(one.spent)
