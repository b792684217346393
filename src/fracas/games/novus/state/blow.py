"""One attack as it is worked out, and the boons that it can buy."""

import itertools
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon

HOUSE_PRICED: Final = 0
SERIALS: Final = itertools.count()


class Boon:
    """`cost` is the first purchase's. One sold by the point costs 1 each time after."""

    def __init__(self, name: str, cost: i64, by_the_point: bool = False) -> None:
        self.name = name
        self.cost = cost
        self.by_the_point = by_the_point
        self.bit: i64 = 1 << next(SERIALS)


STRONG_ATTACK: Final = Boon("Strong Attack", 1)
ADRENAL_SURGE: Final = Boon("Adrenal Surge", 1)
SKILLED_ATTACK: Final = Boon("Skilled Attack", 1)
DAZE_FOE: Final = Boon("Daze Foe", 1)
DEFENSIVE_POSTURE: Final = Boon("Defensive Posture", 1)
QUICK_GUARD: Final = Boon("Quick Guard", HOUSE_PRICED)
DISARM_FOE: Final = Boon("Disarm Foe", 1)
KNOCK_PRONE: Final = Boon("Knock Prone", 1)
RAPID_RELOAD: Final = Boon("Rapid Reload", 1)
BLEEDER: Final = Boon("Bleeder", 1, by_the_point=True)
INITIATIVE_BOOST: Final = Boon("Initiative Boost", 1, by_the_point=True)
COMBAT_SHUFFLE: Final = Boon("Combat Shuffle", 1, by_the_point=True)
ATTACK_BOOST: Final = Boon("Attack Boost", 2, by_the_point=True)
INSPIRING_ATTACK: Final = Boon("Inspiring Attack", 2, by_the_point=True)
LIGHTNING_ATTACK: Final = Boon("Lightning Attack", 2)
PIERCE_ARMOR: Final = Boon("Pierce Armor", HOUSE_PRICED)
SAVAGE_ATTACK: Final = Boon("Savage Attack", HOUSE_PRICED)
SEVERE_BLOW: Final = Boon("Severe Blow", HOUSE_PRICED)
STUNNING_BLOW: Final = Boon("Stunning Blow", HOUSE_PRICED)
DIRE_BLOW: Final = Boon("Dire Blow", HOUSE_PRICED)
DEATH_STRIKE: Final = Boon("Death Strike", HOUSE_PRICED)

BOONS: Final = {
    boon.name: boon
    for boon in [
        STRONG_ATTACK,
        ADRENAL_SURGE,
        SKILLED_ATTACK,
        DAZE_FOE,
        DEFENSIVE_POSTURE,
        QUICK_GUARD,
        DISARM_FOE,
        KNOCK_PRONE,
        RAPID_RELOAD,
        BLEEDER,
        INITIATIVE_BOOST,
        COMBAT_SHUFFLE,
        ATTACK_BOOST,
        INSPIRING_ATTACK,
        LIGHTNING_ATTACK,
        PIERCE_ARMOR,
        SAVAGE_ATTACK,
        SEVERE_BLOW,
        STUNNING_BLOW,
        DIRE_BLOW,
        DEATH_STRIKE,
    ]
}

# Most blows buy none, and so can share one list.
NO_BOONS: Final[list[Boon]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    def __init__(self, attacker: Fighter, target: Fighter, weapon: Weapon) -> None:
        self.attacker: Final = attacker
        self.target: Final = target
        self.weapon: Final = weapon
        # As declared.
        self.damage_type = weapon.types[0]
        self.feet = 0
        self.defensive = False
        self.short = False
        self.lightning: i64 = 0  # How many attacks led to this one.
        # As rolled.
        self.margin: i64 = 0
        self.boon_points: i64 = 0
        self.points: i64 = 0  # Those still unspent.
        self.boons = NO_BOONS  # One sold by the point is here once for each point.
        self.bought: i64 = 0  # The same boons, a bit for each, since rules ask so often.

    def gain(self, boon: Boon, points: int) -> None:
        self.boons = self.boons + [boon] * (points if boon.by_the_point else 1)
        self.bought |= boon.bit

    def has(self, boon: Boon) -> bool:
        return self.bought & boon.bit != 0

    def count(self, boon: Boon) -> int:
        count = 0
        for each in self.boons:
            if each is boon:
                count += 1
        return count

    def aimed_at(self, target: Fighter) -> "Blow":
        """A new attack, declared as this one was."""
        blow = Blow(self.attacker, target, self.weapon)
        blow.damage_type = self.damage_type
        blow.feet = self.feet
        blow.defensive = self.defensive
        blow.short = self.short
        blow.lightning = self.lightning
        return blow
