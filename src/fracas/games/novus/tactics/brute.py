"""Tactics that only ever try to do damage."""

from mypy_extensions import i64, mypyc_attr

from fracas.core.abilities.choice import PowerChoice
from fracas.core.abilities.effects import A_POINT
from fracas.core.combat.tactics import weakest_enemy
from fracas.core.dice.source import Question
from fracas.games.novus.rules.strikes import NO_FOE, TargetQuestion
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.abilities import routine_worth, try_power, try_routine
from fracas.games.novus.tactics.before_attack import can_use, reload_in_hand
from fracas.games.novus.tactics.boon_choice import BoonChoice
from fracas.games.novus.tactics.estimates import SURE, halves_from
from fracas.games.novus.tactics.judgment import worth_now
from fracas.games.novus.tactics.plain import Plain


@mypyc_attr(allow_interpreted_subclasses=True)
class Brute(Plain):
    """Attacks the enemy with the fewest hits, as hard as it can. Never defends, heals or casts."""

    def choose_target(self, fight: NovusFight, me: Fighter) -> Fighter:
        return weakest_enemy(fight, me)

    def choose_weapon(self, fight: NovusFight, me: Fighter, target: Fighter) -> Weapon:
        """The most Base Damage, then the best bonus. It throws away no melee weapon."""
        best = super().choose_weapon(fight, me, target)
        for weapon in me.sheet.weapons:
            more = weapon.damage - best.damage
            if fight.is_eventful:
                more = weapon.damage * halves_from(target, weapon)
                more -= best.damage * halves_from(target, best)
            harder = more > 0 or (more == 0 and weapon.bonus > best.bonus)
            if harder and weapon.ordinary and can_use(fight, me, weapon):
                best = weapon
        return best

    def use_ability(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> bool:
        choice = PowerChoice(fight, me)
        choice.weigh_damage(target)
        return self.use_best(fight, me, target, weapon, choice, 0, 0)

    def use_best(
        self,
        fight: NovusFight,
        me: Fighter,
        target: Fighter,
        weapon: Weapon,
        choice: PowerChoice[Fighter],
        to_beat: i64,
        dread: int,
    ) -> bool:
        """That power or the routine, if it is worth more than the weapon and than `to_beat`."""
        routine = routine_worth(fight, me, target)
        if routine == 0 and choice.power is None:
            return False
        to_beat = max(to_beat, worth_now(fight, me, target, weapon))
        is_best = choice.worth * SURE // A_POINT > int(max(routine, to_beat))
        if is_best and try_power(fight, me, choice, dread):
            return True
        return routine > to_beat and try_routine(fight, me, target, dread)

    def prefers_routine(
        self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon
    ) -> bool:
        if not super().prefers_routine(fight, me, target, weapon):
            return False
        return routine_worth(fight, me, target) > worth_now(fight, me, target, weapon)

    def choose_boon(self, fight: NovusFight, blow: Blow) -> str:
        choice = BoonChoice(fight, blow)
        choice.weigh_damage(felling=0)
        return choice.best()

    def choose(self, question: Question) -> str:
        if isinstance(question, TargetQuestion):
            weakest = question.foes[0]
            for foe in question.foes:
                if foe.up and (not weakest.up or foe.health < weakest.health):
                    weakest = foe
            is_wanted = weakest.up or question.attacker.entrant.finishes_downed
            return weakest.name if is_wanted else NO_FOE
        return super().choose(question)

    def finish_turn(self, fight: NovusFight, me: Fighter) -> None:
        super().finish_turn(fight, me)
        if not fight.decided:
            reload_in_hand(fight, me)
