"""Tactics that play the whole game."""

from mypy_extensions import mypyc_attr

from fracas.core.abilities.choice import PowerChoice, wastes_last_use, worth_of_searing
from fracas.core.combat.encounter import GUARD
from fracas.core.dice.mean import POINT
from fracas.core.dice.source import Question
from fracas.games.pow.rules.actions import why_not_act
from fracas.games.pow.rules.attack import charges, weapons_left
from fracas.games.pow.rules.defend import defender_of
from fracas.games.pow.rules.rolls import GAIN, LuckQuestion
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Weapon
from fracas.games.pow.tactics.alternatives import BestAlternative
from fracas.games.pow.tactics.brute import Brute
from fracas.games.pow.tactics.estimates import (
    SURE,
    attack_worth,
    hit_chance,
    mean_damage,
    routine_damage,
    worth_of_attacking,
    worth_of_ending_it,
)
from fracas.games.pow.tactics.goals import (
    enemies_to_weigh,
    weigh_guarding,
    weigh_playing_for_time,
    weigh_protecting,
    weigh_waiting,
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Smart(Brute):
    """Weighs each choice in HP. For a player character it goes by the rolls that have been seen."""

    def choose_target(self, fight: PowFight, me: Fighter) -> Fighter:
        """The one whose threat an attack does most to remove, less what a miss would provoke."""
        enemies = enemies_to_weigh(fight, me)
        best, best_score = enemies[0], -1
        if len(enemies) == 1:
            return best
        for enemy in enemies:
            victim, threat = defender_of(fight, enemy) or enemy, attack_worth(me, enemy, me)
            share = min(4 * hit_chance(me, enemy), 4 * attack_worth(me, me, enemy) // victim.health)
            support = SURE * (enemy.sheet.knowledge + enemy.luck) // 3
            score = (
                (share + 4) * (max(threat, support) + 3 * SURE) // (2 if enemy.lost_turn() else 1)
            )
            if enemy.sheet.reflex:
                score = score * SURE // (2 * SURE - hit_chance(me, enemy))
            if score > best_score:
                best, best_score = enemy, score
        return best

    def choose_weapon(self, fight: PowFight, me: Fighter, target: Fighter) -> Weapon:
        weapons = weapons_left(me)
        best, best_worth = weapons[0], -1
        if len(weapons) == 1:
            return best
        for weapon in weapons:
            worth = worth_of_blow(fight, me, weapon, target)
            if worth > best_worth:
                best, best_worth = weapon, worth
        return best

    def choose_power(self, fight: PowFight, me: Fighter, target: Fighter) -> PowerChoice[Fighter]:
        choice = PowerChoice(fight, me)
        choice.worth = 0 if target is me else worth_of_attacking(fight, me, target)
        choice.weigh(target)
        return choice

    def prefers_routine(self, fight: PowFight, me: Fighter, target: Fighter) -> bool:
        weapon = self.choose_weapon(fight, me, target)
        is_in_it = weapon.name in me.sheet.abilities.routine
        return is_in_it or routine_damage(me, target) >= worth_of_blow(fight, me, weapon, target)

    def choose(self, question: Question) -> str:
        if isinstance(question, LuckQuestion) and question.roller.luck < 2:
            return GAIN
        return super().choose(question)

    def engage(self, fight: PowFight, me: Fighter, target: Fighter) -> None:
        power = self.choose_power(fight, me, target) if me.sheet.abilities.powers else None
        worth = worth_of_attacking(fight, me, target) if power is None else power.worth
        to_beat = worth + worth_of_ending_it(fight, me, target)
        best = BestAlternative(fight, me, target, to_beat)
        best.weigh_aid()
        best.weigh_ploys()
        if me.stance == GUARD:
            weigh_guarding(best)
        if fight.is_eventful and fight.encounter.scenario.goals:
            weigh_protecting(best)
            if power is None or power.power is None:
                weigh_playing_for_time(best, to_beat)
        if not best.take() and (power is None or not power.use()):
            self.make_attack(fight, me, target)

    def bide_time(self, fight: PowFight, me: Fighter) -> None:
        super().bide_time(fight, me)
        if me.up and not why_not_act(fight, me):
            power = self.choose_power(fight, me, me)
            best = BestAlternative(fight, me, me, power.worth)
            weigh_waiting(best)
            if not best.take():
                power.use()


def worth_of_blow(fight: PowFight, me: Fighter, weapon: Weapon, target: Fighter) -> int:
    """Its damage and any regaining that it stops, but next to nothing for a wasted last charge."""
    worth = mean_damage(weapon, target)
    if not fight.is_eventful or worth == 0:
        return worth
    if wastes_last_use(fight, me, [target], charges(me, weapon), worth * SURE // POINT):
        return 1
    return worth + worth_of_searing(target, weapon.tags) * POINT // SURE
