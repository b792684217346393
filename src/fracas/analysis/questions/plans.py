"""The orders that `advise` tries. A plan has, for each name on the side, the keys to give it."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from typing import Any

from fracas.core.combat.encounter import (
    BEST,
    CASTERS,
    GUARD,
    NEAREST,
    SKIRMISH,
    STANCES,
    STRONGEST,
    WEAKEST,
    Encounter,
)

Keys = dict[str, Any]
SidePlan = dict[str, Keys]

MOST_NAMES = 5  # On each side. Those with the most health are taken.


def names_on(encounter: Encounter, side: str, is_ours: bool = True) -> list[str]:
    """All of a `count` go by one."""
    return list(dict.fromkeys(e.stem for e in encounter.combatants if (e.side == side) == is_ours))


def chief_among(encounter: Encounter, names: list[str]) -> list[str]:
    health = Counter[str]()
    for each in encounter.combatants:
        health[each.stem] += each.health
    return sorted(names, key=lambda name: -health[name])[:MOST_NAMES]


def whom_to_fell(encounter: Encounter, side: str) -> Iterator[SidePlan]:
    enemies = chief_among(encounter, names_on(encounter, side, is_ours=False))
    ways: list[Any] = [BEST, NEAREST, WEAKEST, STRONGEST, CASTERS]
    for length in range(1, min(3, len(enemies))):
        ways += map(list, permutations(enemies, length))
    for way in ways:
        yield {name: {"targets": way} for name in names_on(encounter, side)}


def where_to_stand(encounter: Encounter, side: str) -> Iterator[SidePlan]:
    everyone = names_on(encounter, side)
    has_places = encounter.grid is not None or encounter.scenario.distance > 0
    chief = chief_among(encounter, everyone) if len(everyone) > 1 else []
    for stance in STANCES if has_places else [SKIRMISH]:
        for names in everyone, *([name] for name in chief):
            yield {name: {"stance": stance} for name in names}
    for guard, charge in permutations(chief, 2):
        yield {guard: {"stance": f"{GUARD} {charge}"}}


def merged(plan: SidePlan, more: SidePlan) -> SidePlan:
    return {name: plan.get(name, {}) | more.get(name, {}) for name in plan | more}


def under(encounter: Encounter, side: str, plan: SidePlan) -> Encounter:
    return encounter.with_everyone(
        [
            each.with_orders(plan[each.stem]) if each.side == side and each.stem in plan else each
            for each in encounter.everyone
        ]
    )
