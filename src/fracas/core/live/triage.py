"""Who tends whom, and with what: the worst hurt first, and nothing wasted."""

from collections.abc import Mapping, Sequence
from typing import Any

from fracas.core.combat.combatant import Combatant, is_in_play
from fracas.core.combat.fight import Fight
from fracas.core.live.tending import Points, Price, Tending, Treatment

Needs = dict[Combatant, dict[str, int]]  # The points that each lacks, with the worst hurt first.
Choice = tuple[Treatment, Combatant]


def needs_of(tending: Tending[Any, Any], party: Sequence[Combatant]) -> Needs:
    found = []
    for one in filter(is_in_play, party):
        hurts = tending.hurts(one)
        if lacks := {kind: full - left for kind, (left, full) in hurts.items() if left < full}:
            share = min(left / max(1, full) for left, full in hurts.values())
            found.append(((one.up, share, one.index), one, lacks))
    return {one: lacks for _, one, lacks in sorted(found, key=lambda each: each[0])}


def gain(heals: Points, lacks: Points) -> int:
    return sum(min(points, lacks.get(kind, 0)) for kind, points in heals.items())


def less(lacks: Points, heals: Points, times: int = 1) -> dict[str, int]:
    return {kind: max(0, points - times * heals.get(kind, 0)) for kind, points in lacks.items()}


class Triage:
    def __init__(
        self,
        tending: Tending[Any, Any],
        fight: Fight[Any],
        party: Sequence[Combatant],
        by_rest: Mapping[Combatant, Points],
    ) -> None:
        """`by_rest` is what the rest that follows will give each."""
        self.tending, self.fight, self.party, self.by_rest = tending, fight, party, by_rest

    def choose(self, me: Combatant, rounds: int, awaited: Sequence[Choice]) -> Choice | None:
        """With that many rounds to go. A dearer one is only for what the cheaper will leave."""
        needs = needs_of(self.tending, self.party)
        if not needs:
            return None
        for slow, patient in awaited:
            needs[patient] = less(needs.get(patient, {}), slow.heals)
        mine = [each for each in self.tending.treatments(self.fight, me) if each.turns <= rounds]
        prices = {each.price for each in mine}
        left = {p: needs if p == Price.FREE else self.left_for(p, needs, rounds) for p in prices}
        for patient, lacks in needs.items():
            if useful := [e for e in mine if self.suits(e, patient, left[e.price][patient])]:
                best = max(useful, key=lambda e: (gain(e.heals, lacks) / e.turns, -e.price))
                return best, patient
        return None

    def suits(self, treatment: Treatment, patient: Combatant, lacks: Points) -> bool:
        """One that costs is for a wound as big as it heals, or for one that has taken half."""
        if patient not in treatment.patients or gain(treatment.heals, lacks) <= treatment.toll:
            return False
        if treatment.price == Price.FREE:
            return True
        heals, hurts = treatment.heals, self.tending.hurts(patient)
        main = max(heals, key=heals.__getitem__)
        is_grave = any(heals[kind] and 2 * lacks.get(kind, 0) >= hurts[kind][1] for kind in heals)
        return is_grave or lacks.get(main, 0) >= heals[main]

    def left_for(self, price: Price, needs: Needs, rounds: int) -> Needs:
        """What each will still lack after the rest, if all that is cheaper works meanwhile."""
        left = {one: less(lacks, self.by_rest.get(one, {})) for one, lacks in needs.items()}
        for one in left:
            if (regains := one.entrant.abilities.regeneration) and (one.up or regains.when_down):
                heals = self.tending.heals(regains.effect)
                left[one] = less(left[one], heals, (rounds - 1) // regains.every)
        for healer in self.party:
            turns = rounds if healer.up and not healer.lost_turn() else 0
            cheaper = [e for e in self.tending.treatments(self.fight, healer) if e.price < price]
            cheaper.sort(key=lambda each: -sum(each.heals.values()) / each.turns)
            for one in left:
                for each in cheaper:
                    while each.left and turns >= each.turns and self.suits(each, one, left[one]):
                        left[one] = less(left[one], each.heals)
                        each.left, turns = each.left - 1, turns - each.turns
        return left
