"""What an effect comes to in Novus, and what routines, powers and struggles cost."""

from dataclasses import replace
from typing import Any, Final

from mypy_extensions import i64

from fracas.core.abilities.effects import POWER, ROUTINE, STRUGGLE, Effects, timed
from fracas.core.combat.abilities import ALL_FIGHT, Effect
from fracas.core.combat.combatant import is_in_play
from fracas.core.combat.conditions import TURN, Affliction, Condition
from fracas.core.combat.encounter import Entrant
from fracas.core.dice.figure import Figure
from fracas.games.novus.rules.action_points import (
    SEVERAL_ATTACKS_COST,
    is_a_point_short_of,
    lose_the_rest,
    spend,
    why_not_spend,
)
from fracas.games.novus.rules.falls import FEET_A_POINT, suffer_fall
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.rolls import SAVE_TN, save
from fracas.games.novus.rules.spells import armor_against_spells
from fracas.games.novus.rules.strikes import deliver, strike
from fracas.games.novus.rules.weapons import in_range, is_at_hand
from fracas.games.novus.rules.wounds import heal, spare, wound
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.conditions import BLEEDING, INITIATIVE, PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import CAST, FALL, POISON, SPARING_POISON

HOLD_SAVE: Final = "str"  # Against a hold that names none.
ACTION_NAMES: Final = {ROUTINE: "A routine", POWER: "A power", STRUGGLE: "Struggling"}


def cost_of(fight: NovusFight, what: str) -> i64:
    if what == ROUTINE:
        return SEVERAL_ATTACKS_COST
    return fight.house.power_cost if what == POWER else fight.house.struggle_cost


class EffectRules(Effects[NovusFight, Fighter]):
    def apply(
        self,
        fight: NovusFight,
        user: Fighter | None,
        effect: Effect,
        targets: list[Fighter],
        bonus: Figure | None = None,
        purpose: str = "",
    ) -> list[Fighter]:
        """A breath is rolled against each of them, and the rest is for those that it hits."""
        if effect.attack and user is not None and user.attack_called(effect.attack).is_lent:
            breath = user.attack_called(effect.attack)
            blows = [Blow(user, e, breath) for e in targets if is_in_play(e) and e is not user]
            for blow in blows:
                strike(fight, blow)
            targets, effect = [e.target for e in blows if e.is_hit], replace(effect, attack="")
        return super().apply(fight, user, effect, targets, bonus, purpose)

    def deal(
        self,
        fight: NovusFight,
        user: Fighter | None,
        effect: Effect,
        victim: Fighter,
        damage: Figure,
        saved: bool,
    ) -> None:
        if effect.own == FALL:
            suffer_fall(fight, victim, FEET_A_POINT * damage.total // (2 if saved else 1), user)
        else:
            super().deal(fight, user, effect, victim, damage, saved)

    def wound(
        self,
        fight: NovusFight,
        victim: Fighter,
        damage: Figure,
        rolled: int,
        effect: Effect,
        by: Fighter | None,
        /,
    ) -> None:
        damage.add("armor", -self.armor_against(fight, victim, effect))
        amount: int = max(0, damage.total)
        if effect.own == SPARING_POISON:
            amount = spare(victim, amount, damage)
        cause = POISON if effect.own in (POISON, SPARING_POISON) else ""
        wound(fight, victim, amount, damage, cause, by)

    def armor_against(self, fight: NovusFight, victim: Fighter, effect: Effect, /) -> int:
        return armor_against_spells(fight, victim) if effect.own == CAST else 0

    def restore(
        self, fight: NovusFight, patient: Fighter, healing: Figure, effect: Effect, /
    ) -> None:
        heal(fight, patient, max(0, healing.total))

    def afflict(self, fight: NovusFight, victim: Fighter, affliction: Affliction, /) -> None:
        if affliction.name == PRONE.name:
            knock_prone(fight, victim)
            return
        if affliction.name == BLEEDING.name:
            fight.blood_drawn = True
        if affliction.affects == TURN and victim is fight.acting:
            lose_the_rest(victim)
        if affliction.affects == INITIATIVE and affliction.rounds != ALL_FIGHT:
            # This round's order is set, so its rounds are the ones to come.
            condition = Condition(affliction.name, affliction.affects, affliction.amount)
            fight.impose(victim, condition.for_rounds(int(fight.round > 0) + affliction.rounds))
        else:
            fight.impose(victim, timed(affliction, victim))

    def saves(self, fight: NovusFight, roller: Fighter, stat: str, tn: int, /) -> bool:
        return save(fight, roller, stat or HOLD_SAVE, tn if stat else SAVE_TN)

    def can_strike(
        self, fight: NovusFight, attacker: Fighter, target: Fighter, attack: str, /
    ) -> bool:
        weapon = attacker.attack_called(attack)
        return is_at_hand(attacker, weapon) and in_range(fight, attacker, target, weapon)

    def strike(self, fight: NovusFight, attacker: Fighter, target: Fighter, attack: str, /) -> None:
        """The weapon is drawn and loaded for nothing."""
        weapon = attacker.attack_called(attack)
        if not attacker.holds(weapon):
            attacker.in_hand = attacker.sheet.weapons[weapon.slot]
        blow = Blow(attacker, target, weapon)
        blow.short = attacker.is_short and not fight.is_resolving
        deliver(fight, blow)

    def why_not_spend(self, fight: NovusFight, me: Fighter, what: str, /) -> str:
        cost = cost_of(fight, what)
        is_short = what == ROUTINE and is_a_point_short_of(fight, me, cost)
        if not is_short and (rule := why_not_spend(me, cost, ACTION_NAMES[what])):
            return rule
        if me.attacks_made >= fight.house.attacks_a_round:
            return f"{me.name} has no attack left this round."
        return ""

    def spend(self, fight: NovusFight, me: Fighter, what: str, /) -> None:
        cost = cost_of(fight, what)
        me.is_short = what == ROUTINE and is_a_point_short_of(fight, me, cost)
        spend(me, cost - 1 if me.is_short else cost)
        me.attacks_made += 1

    def newcomer(self, fight: NovusFight, entrant: Entrant, index: int, side: int, /) -> Fighter:
        return Fighter(entrant, index, side)

    def square_size(self, house: Any, /) -> int:
        feet: int = house.square_feet
        return feet
