"""A combatant in a Novus fight."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import NO_ONE, Combatant
from fracas.core.combat.conditions import HELD
from fracas.core.combat.encounter import Entrant
from fracas.core.map.grid import Square
from fracas.core.text.names import look_up
from fracas.games.novus.state.conditions import EXPOSING, PRONE
from fracas.games.novus.state.sheet import NO_SLOT, Sheet, Spell, Weapon

# Most have no spells, and so can share one list.
NO_USES: Final[list[int]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Carried:
    """What has become of the weapons in one slot."""

    def __init__(self, count: i64) -> None:
        self.count = count
        self.dropped: i64 = 0
        self.broken: i64 = 0
        self.lies_at: Square = (0, 0)
        self.to_reload: i64 = 0  # Action points.
        self.used: i64 = 0  # Of the day's uses, since the sheet's `used` was counted.

    def copy_to(self, twin: "Carried") -> None:
        twin.count = self.count
        twin.dropped = self.dropped
        twin.broken = self.broken
        twin.lies_at = self.lies_at
        twin.to_reload = self.to_reload
        twin.used = self.used


@mypyc_attr(acyclic=True, free_list_len=1)
class Fighter(Combatant):
    def __init__(self, entrant: Entrant, index: int, side: int) -> None:
        sheet: Sheet = entrant.sheet
        self.sheet: Final = sheet
        self.carried: Final = [Carried(count) for count in sheet.counts]
        self.in_hand: Weapon | None = sheet.weapons[0]
        self.uses = [spell.uses - spell.used for spell in sheet.spells] if sheet.spells else NO_USES
        self.fate_points = sheet.fate_points
        self.mounted = sheet.mount != ""
        self.cut_by = NO_ONE
        # This turn's.
        self.points: i64 = 0
        self.has_acted = False
        self.has_moved = False
        self.attacks_made: i64 = 0
        self.off_hand_used = False
        self.is_short = False  # Its routine is being made a point short.
        self.feet_left: i64 = 0  # Of its latest move.
        self.walks_on = False  # It has just opened a door, so those feet aren't lost.
        super().__init__(entrant, index, side)  # Last, so that mypyc knows the above are set.

    def copy(self) -> "Fighter":
        twin = Fighter(self.entrant, self.index, self.side)
        for slot, carried in enumerate(self.carried):
            carried.copy_to(twin.carried[slot])
        twin.in_hand = self.in_hand
        if self.uses:
            twin.uses = self.uses.copy()
        twin.fate_points = self.fate_points
        twin.mounted = self.mounted
        twin.cut_by = self.cut_by
        twin.points = self.points
        twin.has_acted = self.has_acted
        twin.has_moved = self.has_moved
        twin.attacks_made = self.attacks_made
        twin.off_hand_used = self.off_hand_used
        twin.is_short = self.is_short
        twin.feet_left = self.feet_left
        twin.walks_on = self.walks_on
        self.copy_to(twin)
        return twin

    def has_turn_to_use(self) -> bool:
        return self.points > 0 and (self.waiting or not self.has_acted)

    def is_grounded(self) -> bool:
        return self.has(PRONE.name) or self.is_held() or self.lost_turn() != ""

    def is_held(self) -> bool:
        """A condition of a GM's own may have the same name, and then says what it affects."""
        for condition in self.conditions:
            if condition.name == HELD and not condition.affects:
                return True
        return False

    def weapon(self, name: str) -> Weapon:
        """By name. Of two alike, one that it still has."""
        weapons = self.sheet.weapons
        kept = [weapon for weapon in weapons if self.owns(weapon) and self.has_use_of(weapon)]
        return look_up(name, {weapon.name: weapon for weapon in weapons + kept[::-1]}, "weapon")

    def attack_called(self, name: str) -> Weapon:
        """The same, and quicker, for a name that is spelt as the sheet has it."""
        for weapon in self.sheet.weapons:
            if weapon.name == name and self.owns(weapon) and self.has_use_of(weapon):
                return weapon
        return self.weapon(name)

    def spell(self, name: str) -> Spell:
        return look_up(name, {spell.name: spell for spell in self.sheet.spells}, "spell or item")

    def owns(self, weapon: Weapon) -> bool:
        """False once the last one has been thrown, dropped or broken."""
        return weapon.natural or self.carried[weapon.slot].count > 0

    def uses_left(self, weapon: Weapon) -> int:
        """Of one that has only so many."""
        return max(0, weapon.uses - weapon.used - int(self.carried[weapon.slot].used))

    def has_use_of(self, weapon: Weapon) -> bool:
        return weapon.uses == ENDLESS or self.uses_left(weapon) > 0

    def holds(self, weapon: Weapon) -> bool:
        if weapon.natural or (self.in_hand is not None and self.in_hand.slot == weapon.slot):
            return True
        return weapon.slot == self.sheet.off_hand and self.has_off_hand()

    def has_hand_free(self) -> bool:
        return self.in_hand is None or not self.in_hand.two_handed

    def has_off_hand(self) -> bool:
        slot = self.sheet.off_hand
        return slot != NO_SLOT and self.carried[slot].count > 0 and self.has_hand_free()

    def uses_shield(self) -> bool:
        return self.sheet.shield != "" and self.has_hand_free()

    def exposure(self) -> str:
        """What leaves it unable to defend itself, if anything does."""
        for condition in self.conditions:
            exposes = condition.amount == 0 and condition.name in EXPOSING  # None has an amount.
            if exposes and (condition.name != HELD or self.is_held()):
                return condition.name
        return "" if self.up else "helpless"
