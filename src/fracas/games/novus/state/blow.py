"""One attack as it is worked out, and the boons that it can buy."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon

HOUSE_PRICED: Final = 0


class Boon:
    """`cost` is the first purchase's. One sold by the point costs 1 each time after."""

    def __init__(self, name: str, cost: int, by_the_point: bool = False) -> None:
        self.name = name
        self.cost = cost
        self.by_the_point = by_the_point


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
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        # As declared.
        self.damage_type = weapon.types[0]
        self.feet = 0
        self.defensive = False
        self.short = False
        self.lightning = 0  # How many attacks led to this one.
        # As rolled.
        self.margin = 0
        self.boon_points = 0
        self.points = 0  # Those still unspent.
        self.boons = NO_BOONS  # One sold by the point is here once for each point.

    def has(self, boon: Boon) -> bool:
        for each in self.boons:
            if each is boon:
                return True
        return False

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
