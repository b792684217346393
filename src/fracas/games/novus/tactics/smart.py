"""Tactics that play the whole game."""

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.combatant import NO_ONE
from fracas.core.combat.tactics import shortlist
from fracas.core.dice.source import Question
from fracas.games.novus.rules.action_points import DODGE_COST
from fracas.games.novus.rules.attack import aimed, make_attack
from fracas.games.novus.rules.defense import defense_total, dodge, why_not_dodge
from fracas.games.novus.rules.rolls import KEEP, REROLL, FateQuestion
from fracas.games.novus.rules.snags import SnagQuestion
from fracas.games.novus.rules.weapons import in_range
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.conditions import PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import BASH, Weapon
from fracas.games.novus.tactics.before_attack import (
    can_use,
    close_in,
    get_up,
    make_ready,
    reload_in_hand,
)
from fracas.games.novus.tactics.boon_choice import BoonChoice
from fracas.games.novus.tactics.brute import Brute
from fracas.games.novus.tactics.estimates import SURE, chance_of, threat, usual_weapon
from fracas.games.novus.tactics.judgment import (
    attack_worth,
    is_clearly_best,
    is_worth_finishing,
    lesser_snag,
    should_parry,
    should_stand,
    worth_now,
)
from fracas.games.novus.tactics.spell_or_aid import SpellOrAid


@mypyc_attr(allow_interpreted_subclasses=True)
class Smart(Brute):
    """Weighs each choice in hits.

    It can't stall a fight: spells run out, first aid ends the bleeding it treats, and it defends
    only along with an attack or with points that an attack left over.
    """

    def choose_target(self, fight: NovusFight, me: Fighter) -> Fighter:
        """The one whose threat an attack does most to remove."""
        weapon = usual_weapon(me)
        if me.last_attacked != NO_ONE:
            last = fight.combatants[me.last_attacked]
            if is_worth_finishing(fight, me, last) and in_range(fight, me, last, weapon):
                return last
        enemies = shortlist(fight, me)
        best, best_score = enemies[0], i64(-1)
        if len(enemies) == 1:
            return best
        for enemy in enemies:
            share_of_its_hits = min(SURE, worth_now(fight, me, enemy, weapon) // enemy.health)
            score = share_of_its_hits * (threat(fight, enemy, me) + SURE)
            if score > best_score:
                best, best_score = enemy, score
        return best

    def choose_weapon(self, fight: NovusFight, me: Fighter, target: Fighter) -> Weapon:
        if me.in_hand is not None and is_clearly_best(fight, me, target, me.in_hand):
            return me.in_hand
        its_defense = defense_total(fight, target)
        best, best_worth = me.sheet.weapons[-1], i64(-1)
        for weapon in me.sheet.weapons:
            if can_use(me, weapon):
                worth = attack_worth(fight, me, target, its_defense, weapon)
                if worth > best_worth:
                    best, best_worth = weapon, worth
        return best

    def choose_boon(self, fight: NovusFight, blow: Blow) -> str:
        its_attack = threat(fight, blow.target, blow.attacker)
        choice = BoonChoice(fight, blow)
        choice.weigh_damage(felling=its_attack)
        choice.weigh_hindrance(its_attack)
        choice.weigh_self_help()
        return choice.best()

    def choose(self, question: Question) -> str:
        if isinstance(question, FateQuestion):
            return REROLL if 2 * chance_of(question.needed) >= SURE else KEEP
        if isinstance(question, SnagQuestion):
            return lesser_snag(question)
        return super().choose(question)

    def engage(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        instead = SpellOrAid(fight, me)
        instead.weigh(target)
        is_better = instead.worth > 0 and instead.worth > worth_now(fight, me, target, weapon)
        if not (is_better and instead.run()):
            if me.has(PRONE.name) and should_stand(fight, me, target, weapon):
                get_up(fight, me)
            make_ready(fight, me, weapon)
            self.attack_if_able(fight, me, close_in(fight, me, target, weapon), weapon)
        if not fight.decided:
            get_up(fight, me)
            reload_in_hand(fight, me)
            # The points come first, to spare wording the usual objection.
            if me.points >= DODGE_COST and not why_not_dodge(me):
                dodge(fight, me)

    def strike(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        blow = aimed(me, target, weapon)
        if blow.damage_type == BASH:
            # Where there is a choice, only a point or an edge can draw blood.
            blow.damage_type = weapon.types[-1]
        blow.defensive = should_parry(fight, me, target, weapon)
        make_attack(fight, blow)
