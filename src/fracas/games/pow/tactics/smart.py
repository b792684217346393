"""Tactics that play the whole game."""

from mypy_extensions import mypyc_attr

from fracas.core.combat.tactics import shortlist
from fracas.core.dice.source import Question
from fracas.games.pow.rules.defend import defender_of
from fracas.games.pow.rules.rolls import GAIN, LuckQuestion
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Weapon
from fracas.games.pow.tactics.alternatives import BestAlternative
from fracas.games.pow.tactics.brute import Brute
from fracas.games.pow.tactics.estimates import SURE, attack_worth, hit_chance, mean_damage


@mypyc_attr(allow_interpreted_subclasses=True)
class Smart(Brute):
    """Weighs each choice in HP. For a player character it goes by the rolls that have been seen."""

    def choose_target(self, fight: PowFight, me: Fighter) -> Fighter:
        """The one whose threat an attack does most to remove, less what a miss would provoke."""
        enemies = shortlist(fight, me)
        best, best_score = enemies[0], -1
        if len(enemies) == 1:
            return best
        for enemy in enemies:
            victim, threat = defender_of(fight, enemy) or enemy, attack_worth(me, enemy, me)
            share = min(hit_chance(me, enemy), attack_worth(me, me, enemy) // victim.health)
            support = SURE * (enemy.sheet.knowledge + enemy.luck) // 3
            score = (share + 1) * (max(threat, support) + SURE) // (2 if enemy.lost_turn() else 1)
            if enemy.sheet.reflex:
                score = score * SURE // (2 * SURE - hit_chance(me, enemy))
            if score > best_score:
                best, best_score = enemy, score
        return best

    def choose_weapon(self, fight: PowFight, me: Fighter, target: Fighter) -> Weapon:
        best = me.sheet.weapons[0]
        for weapon in me.sheet.weapons:
            if mean_damage(weapon, target) > mean_damage(best, target):
                best = weapon
        return best

    def choose(self, question: Question) -> str:
        if isinstance(question, LuckQuestion) and question.roller.luck < 2:
            return GAIN
        return super().choose(question)

    def engage(self, fight: PowFight, me: Fighter, target: Fighter) -> None:
        best = BestAlternative(fight, me, target, attack_worth(me, me, target))
        best.weigh_aid()
        best.weigh_defending()
        best.weigh_ploys()
        if not best.take():
            super().engage(fight, me, target)
