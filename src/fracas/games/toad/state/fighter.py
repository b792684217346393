"""A combatant in a ToAd fight."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.abilities import ENDLESS, MAGIC
from fracas.core.combat.combatant import NO_ONE, NO_OTHERS, Combatant
from fracas.core.combat.conditions import TURN, Condition
from fracas.core.combat.encounter import Entrant
from fracas.core.text.names import look_up
from fracas.games.toad.state.conditions import (
    ASLEEP,
    HOLDING,
    KNOCKED_DOWN,
    SHEATHED,
    STOPS_ACTIONS,
    while_casting,
)
from fracas.games.toad.state.sheet import Sheet, Spell, Weapon

NOTHING: Final[tuple[str, ...]] = ()
UNAIMED: Final = -2  # Whom a spell is on, if it was under way before the fight.


@mypyc_attr(acyclic=True)
class Fighter(Combatant):
    """Its `health` is its Current Vit. Gear goes by name, so that a sheet can be edited."""

    def __init__(self, entrant: Entrant, index: int, side: int) -> None:
        sheet: Sheet = entrant.sheet
        self.sheet: Final = sheet
        self.fort = sheet.current_fort
        self.wounds = sheet.current_wounds
        self.mental_wounds = sheet.current_mental_wounds
        self.armor_damage = sheet.armor_damage
        self.in_hand = sheet.weapons[0].name
        self.destroyed = NOTHING  # Weapons and scrolls.
        self.drained = NOTHING  # Weapons that have lost their magic.
        self.thrown = sheet.used  # A name for each use of a weapon, a spell or an enchanted item.
        self.learned = NOTHING
        self.been_in_melee = False
        self.struck_in = 0  # With no grid: the last round of a melee attack on it,
        self.faced = NO_OTHERS  # and those who struck soon enough to be in front.
        self.partner = NO_ONE  # In a hold.
        self.rounds_run = 0
        # The round in which each was last used.
        self.exerted_in = 0
        self.concentrated_in = 0
        self.pace_in = 0
        self.pace = ""
        # Since its last turn ended.
        self.multiple_actions = 0
        self.multiple_penalty = 0
        self.has_retaliated = False
        # This turn's.
        self.has_acted = True
        self.has_rolled = False
        self.steps = 0
        self.is_stopped = False
        # A spell under way.
        self.casting = ""
        self.turns_to_cast = 0
        self.cast_with = ""
        self.cast_on = NO_ONE  # Or else at a square.
        self.cast_at = entrant.at
        self.cast_on_one = False  # With no grid, a person's blast catches only those named.
        self.is_distracted = False
        self.distraction = 0  # The tear taken meanwhile.
        super().__init__(entrant, index, side)  # Last, so that mypyc knows the above are set.
        if (
            sheet.casting
            and min(entrant.health, self.fort) > 0
            and ASLEEP not in entrant.conditions
        ):
            self.casting, self.turns_to_cast = sheet.casting, sheet.turns_to_cast
            self.cast_on = UNAIMED
            self.conditions.append(Condition(while_casting(self.spell(sheet.casting).seconds)))

    def copy(self) -> "Fighter":
        twin = Fighter(self.entrant, self.index, self.side)
        twin.fort = self.fort
        twin.wounds = self.wounds
        twin.mental_wounds = self.mental_wounds
        twin.armor_damage = self.armor_damage
        twin.in_hand = self.in_hand
        twin.destroyed = self.destroyed
        twin.drained = self.drained
        twin.thrown = self.thrown
        twin.learned = self.learned
        twin.been_in_melee = self.been_in_melee
        twin.struck_in = self.struck_in
        twin.faced = self.faced
        twin.partner = self.partner
        twin.rounds_run = self.rounds_run
        twin.exerted_in = self.exerted_in
        twin.concentrated_in = self.concentrated_in
        twin.pace_in = self.pace_in
        twin.pace = self.pace
        twin.multiple_actions = self.multiple_actions
        twin.multiple_penalty = self.multiple_penalty
        twin.has_retaliated = self.has_retaliated
        twin.has_acted = self.has_acted
        twin.has_rolled = self.has_rolled
        twin.steps = self.steps
        twin.is_stopped = self.is_stopped
        twin.casting = self.casting
        twin.turns_to_cast = self.turns_to_cast
        twin.cast_with = self.cast_with
        twin.cast_on = self.cast_on
        twin.cast_at = self.cast_at
        twin.cast_on_one = self.cast_on_one
        twin.is_distracted = self.is_distracted
        twin.distraction = self.distraction
        self.copy_to(twin)
        return twin

    def has_turn_to_use(self) -> bool:
        return not self.has_acted

    def is_grounded(self) -> bool:
        if not self.conditions:
            return False
        is_weighed_down = self.sheet.abilities.flight > 0 and self.has(HOLDING)
        return self.hindrance() != "" or self.has(KNOCKED_DOWN) or is_weighed_down

    def is_caster(self) -> bool:
        return len(self.sheet.spells) > 0

    def weapon(self, name: str) -> Weapon:
        return look_up(name, {weapon.name: weapon for weapon in self.sheet.weapons}, "weapon")

    def spell(self, name: str) -> Spell:
        return look_up(name, {spell.name: spell for spell in self.sheet.spells}, "spell")

    def owns(self, weapon: Weapon) -> bool:
        """False once it is destroyed, or the last one has been thrown."""
        if weapon.uses != ENDLESS and self.thrown.count(weapon.name) >= weapon.uses:
            return False
        return len(self.destroyed) == 0 or weapon.name not in self.destroyed

    def has_ready(self, weapon: Weapon) -> bool:
        if weapon.natural:
            return True
        is_out = weapon.name == self.in_hand or weapon.name in self.sheet.abilities.routine
        return is_out and not (self.conditions and self.has(SHEATHED))

    def magic_of(self, weapon: Weapon) -> int:
        return 0 if len(self.drained) > 0 and weapon.name in self.drained else weapon.magic

    def tags_of(self, weapon: Weapon) -> list[str]:
        if weapon.name in self.drained:
            return [tag for tag in weapon.tags if tag != MAGIC]
        return weapon.tags

    def armor_left(self) -> int:
        return self.sheet.armor - self.armor_damage

    def left_of(self, mental: bool) -> tuple[int, int]:
        """Its Current Fort and Mental Wounds, or else its Current Vit and Physical Wounds."""
        if mental:
            return self.fort, self.mental_wounds
        return self.health, self.wounds

    def is_holding(self) -> bool:
        return self.partner != NO_ONE and self.has(HOLDING)

    def hindrance(self) -> str:
        """What keeps it from attacking, if anything does."""
        for condition in self.conditions:
            if condition.name in STOPS_ACTIONS or condition.affects == TURN:
                return condition.name
        return ""

    def can_act(self) -> bool:
        return self.up and not (self.conditions and self.hindrance())
