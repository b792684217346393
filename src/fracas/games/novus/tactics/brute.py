"""Tactics that only ever try to do damage."""

from mypy_extensions import mypyc_attr

from fracas.core.combat.tactics import weakest_enemy
from fracas.core.dice.source import Question
from fracas.games.novus.rules.attack import NO_FOE, LightningQuestion
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.before_attack import can_use, reload_in_hand
from fracas.games.novus.tactics.boon_choice import BoonChoice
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
            harder = weapon.damage > best.damage or (
                weapon.damage == best.damage and weapon.bonus > best.bonus
            )
            if harder and weapon.ordinary and can_use(me, weapon):
                best = weapon
        return best

    def choose_boon(self, fight: NovusFight, blow: Blow) -> str:
        choice = BoonChoice(fight, blow)
        choice.weigh_damage(felling=0)
        return choice.best()

    def choose(self, question: Question) -> str:
        if isinstance(question, LightningQuestion):
            weakest = question.foes[0]
            for foe in question.foes:
                if foe.up and (not weakest.up or foe.health < weakest.health):
                    weakest = foe
            is_wanted = weakest.up or question.attacker.entrant.finishes_downed
            return weakest.name if is_wanted else NO_FOE
        return super().choose(question)

    def engage(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        super().engage(fight, me, target, weapon)
        if not fight.decided:
            reload_in_hand(fight, me)
