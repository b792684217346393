"""A combatant in a Novus fight."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import NO_NAMES, NO_ONE, Combatant
from fracas.core.combat.conditions import HELD
from fracas.core.combat.encounter import HOLD, Entrant
from fracas.core.map.grid import Square
from fracas.core.text.names import look_up
from fracas.games.novus.state.conditions import EXPOSING, PRONE
from fracas.games.novus.state.sheet import NO_SLOT, Sheet, Spell, Weapon

# Most have no spells, and so can share one list.
NO_USES: Final[list[int]] = []
NO_SQUARES: Final[tuple[Square, ...]] = ()
NO_COINS: Final[tuple[int, ...]] = ()
NOT_HELD: Final = 1 << 40  # Above any initiative.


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
        self.spell_points: i64 = max(0, sheet.spell_points - sheet.spell_points_used)
        self.fate_points = sheet.fate_points
        self.mounted = sheet.mount != ""
        self.steed: i64 = NO_ONE  # These two are for a mount that has a sheet.
        self.rider: i64 = NO_ONE
        self.is_ridden = False  # As its latest turn began.
        self.cut_by = NO_ONE
        self.distraction_tn: i64 = 0  # These two are of the new save that an attack brings it.
        self.distraction_bonus: i64 = 0
        # From called shots. The arm is the one that wields.
        self.arm_hits: i64 = 0
        self.arm_damage: i64 = 0
        self.useless_arms: i64 = 0
        self.leg_hits: i64 = 0
        self.leg_damage: i64 = 0
        self.head_damage: i64 = 0
        # This round's.
        self.has_points = False  # Until it does, the rest of these are an earlier round's.
        self.whole: i64 = 0  # The points that it had to start with, less its mount's.
        self.points: i64 = 0
        self.set_aside: i64 = 0  # For a declared attack. They aren't among the `points`.
        self.paid_ahead: i64 = 0  # For a declared dodge or block.
        self.declared_move = ""
        self.is_parrying = False
        self.may_hold = False
        self.held_to: i64 = NOT_HELD
        self.has_acted = False
        self.moves_made: i64 = 0
        self.moves_run: i64 = 0
        self.running_penalty: i64 = 0
        self.pace: i64 = 0  # The feet to a move, while a run is being made.
        self.attacks_made: i64 = 0
        self.off_hand_used = False
        self.off_hand_target: i64 = NO_ONE  # Of the attack that it makes as the round ends.
        self.is_short = False  # Its routine is being made a point short.
        self.feet_left: i64 = 0  # Of its latest move.
        self.walks_on = False  # It has just opened a door, so those feet aren't lost.
        # For the next round.
        self.owed: i64 = 0
        self.rest_of_move = NO_SQUARES
        self.intends = NO_NAMES
        # This fight's rewards.
        self.xp: i64 = 0
        self.coins = NO_COINS
        self.is_looted = False
        super().__init__(entrant, index, side)  # Last, so that mypyc knows the above are set.

    def copy(self) -> "Fighter":
        twin = Fighter(self.entrant, self.index, self.side)
        for slot, carried in enumerate(self.carried):
            carried.copy_to(twin.carried[slot])
        twin.in_hand = self.in_hand
        if self.uses:
            twin.uses = self.uses.copy()
        twin.spell_points = self.spell_points
        twin.fate_points = self.fate_points
        twin.mounted = self.mounted
        twin.steed = self.steed
        twin.rider = self.rider
        twin.is_ridden = self.is_ridden
        twin.cut_by = self.cut_by
        twin.distraction_tn = self.distraction_tn
        twin.distraction_bonus = self.distraction_bonus
        twin.arm_hits = self.arm_hits
        twin.arm_damage = self.arm_damage
        twin.useless_arms = self.useless_arms
        twin.leg_hits = self.leg_hits
        twin.leg_damage = self.leg_damage
        twin.head_damage = self.head_damage
        twin.has_points = self.has_points
        twin.whole = self.whole
        twin.points = self.points
        twin.set_aside = self.set_aside
        twin.paid_ahead = self.paid_ahead
        twin.declared_move = self.declared_move
        twin.is_parrying = self.is_parrying
        twin.may_hold = self.may_hold
        twin.held_to = self.held_to
        twin.has_acted = self.has_acted
        twin.moves_made = self.moves_made
        twin.moves_run = self.moves_run
        twin.running_penalty = self.running_penalty
        twin.pace = self.pace
        twin.attacks_made = self.attacks_made
        twin.off_hand_used = self.off_hand_used
        twin.off_hand_target = self.off_hand_target
        twin.is_short = self.is_short
        twin.feet_left = self.feet_left
        twin.walks_on = self.walks_on
        twin.owed = self.owed
        twin.rest_of_move = self.rest_of_move
        twin.intends = self.intends
        twin.xp = self.xp
        twin.coins = self.coins
        twin.is_looted = self.is_looted
        self.copy_to(twin)
        return twin

    def has_turn_to_use(self) -> bool:
        return self.points + self.set_aside > 0 and (self.waiting or not self.has_acted)

    def is_grounded(self) -> bool:
        return self.has(PRONE.name) or self.is_held() or self.lost_turn() != ""

    def is_caster(self) -> bool:
        return any(spell.tn is not None for spell in self.sheet.spells)

    def stays_put(self) -> bool:
        return self.stance == HOLD or self.is_held()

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
        return weapon.uses == ENDLESS or (weapon.uses > 0 and self.uses_left(weapon) > 0)

    def holds(self, weapon: Weapon) -> bool:
        if weapon.natural or (self.in_hand is not None and self.in_hand.slot == weapon.slot):
            return True
        return weapon.slot == self.sheet.off_hand and self.has_off_hand()

    def can_wield(self, weapon: Weapon) -> bool:
        if self.useless_arms > 0 and not weapon.natural:
            has_the_arms = self.useless_arms == 1 and not weapon.two_handed
            return has_the_arms and (weapon.usable_mounted or not self.mounted)
        return weapon.usable_mounted or not self.mounted

    def can_cast(self, spell: Spell) -> bool:
        has_a_use = spell.uses == ENDLESS or self.uses[spell.slot] > 0
        return has_a_use and spell.sp <= self.spell_points

    def has_useless_leg(self) -> bool:
        return self.leg_damage > 0 and self.leg_damage > self.sheet.constitution

    def has_hand_free(self) -> bool:
        return self.useless_arms == 0 and (self.in_hand is None or not self.in_hand.two_handed)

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
