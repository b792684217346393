"""Tactics that only ever try to do damage."""

from mypy_extensions import mypyc_attr

from fracas.core.abilities.choice import PowerChoice
from fracas.core.combat.tactics import weakest_enemy
from fracas.core.dice.source import Question
from fracas.games.pow.events import REFLEX
from fracas.games.pow.rules.attack import (
    COUNTERATTACK,
    BloodlustQuestion,
    WeaponQuestion,
    weapons_left,
)
from fracas.games.pow.rules.rolls import TO_THE_EFFECT, LuckQuestion
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Weapon
from fracas.games.pow.tactics.estimates import (
    mean_damage,
    mean_felt,
    routine_damage,
    worth_of_attacking,
)
from fracas.games.pow.tactics.plain import Plain, aider_for


@mypyc_attr(allow_interpreted_subclasses=True)
class Brute(Plain):
    """Attacks the enemy with the least HP as hard as it can, and takes every free attack."""

    def choose_target(self, fight: PowFight, me: Fighter) -> Fighter:
        return weakest_enemy(fight, me)

    def choose_from(self, front_rank: list[Fighter]) -> Fighter:
        return min(front_rank, key=lambda each: each.health)

    def choose_weapon(self, fight: PowFight, me: Fighter, target: Fighter) -> Weapon:
        weapons = weapons_left(me)
        best = weapons[0]
        for weapon in weapons:
            if weapon is not best and mean_felt(weapon, target) > mean_felt(best, target):
                best = weapon
        return best

    def choose_power(self, fight: PowFight, me: Fighter, target: Fighter) -> PowerChoice[Fighter]:
        choice = PowerChoice(fight, me)
        choice.worth = worth_of_attacking(fight, me, target)
        choice.weigh_damage(target)
        return choice

    def prefers_routine(self, fight: PowFight, me: Fighter, target: Fighter) -> bool:
        one_blow = mean_damage(self.choose_weapon(fight, me, target), target)
        return routine_damage(me, target) >= one_blow

    def choose(self, question: Question) -> str:
        if isinstance(question, BloodlustQuestion):
            fight, me = question.fight, question.gladiator
            return (aider_for(fight, me) or self.target_for(fight, me)).name
        if isinstance(question, WeaponQuestion):
            return self.choose_weapon(question.fight, question.fighter, question.target).name
        if isinstance(question, LuckQuestion):
            return TO_THE_EFFECT
        can_counter = question.key == REFLEX and question.allows(COUNTERATTACK)
        return COUNTERATTACK if can_counter else super().choose(question)
