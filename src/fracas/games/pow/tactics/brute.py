"""Tactics that only ever try to do damage."""

from mypy_extensions import mypyc_attr

from fracas.core.combat.tactics import weakest_enemy
from fracas.core.dice.source import Question
from fracas.games.pow.events import REFLEX
from fracas.games.pow.rules.attack import COUNTERATTACK, BloodlustQuestion, WeaponQuestion
from fracas.games.pow.rules.rolls import TO_THE_EFFECT, LuckQuestion
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Weapon
from fracas.games.pow.tactics.plain import Plain, aider_for


@mypyc_attr(allow_interpreted_subclasses=True)
class Brute(Plain):
    """Attacks the enemy with the least HP as hard as it can, and takes every free attack."""

    def choose_target(self, fight: PowFight, me: Fighter) -> Fighter:
        return weakest_enemy(fight, me)

    def choose_weapon(self, fight: PowFight, me: Fighter, target: Fighter) -> Weapon:
        best = me.sheet.weapons[0]
        for weapon in me.sheet.weapons:
            if weapon.damage.mean > best.damage.mean:
                best = weapon
        return best

    def choose(self, question: Question) -> str:
        if isinstance(question, BloodlustQuestion):
            fight, me = question.fight, question.gladiator
            return (aider_for(fight, me) or self.target_for(fight, me)).name
        if isinstance(question, WeaponQuestion):
            return self.choose_weapon(question.fight, question.fighter, question.target).name
        if isinstance(question, LuckQuestion):
            return TO_THE_EFFECT
        return COUNTERATTACK if question.key == REFLEX else super().choose(question)
