"""Tactics that play the whole game."""

from mypy_extensions import mypyc_attr

from fracas.core.combatant import NO_ONE
from fracas.core.source import Question
from fracas.core.targets import shortlist
from fracas.games.novus.rules.aim import aim
from fracas.games.novus.rules.attack import attack
from fracas.games.novus.rules.defense import (
    PRONE_DEFENSE,
    can_dodge,
    defense,
    dodge,
    standing_defense,
)
from fracas.games.novus.rules.points import STAND_COST
from fracas.games.novus.rules.rolls import KEEP, REROLL, FateQuestion
from fracas.games.novus.rules.snags import HIT_FRIEND, HIT_SELF, STRAIN, SnagQuestion
from fracas.games.novus.rules.weapons import in_range, to_reload
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import PRONE, Fighter
from fracas.games.novus.state.sheet import BASH, Weapon
from fracas.games.novus.tactics.attack_worth import attack_worth
from fracas.games.novus.tactics.boon_worth import Shopping
from fracas.games.novus.tactics.brute import Brute
from fracas.games.novus.tactics.errands import Errand
from fracas.games.novus.tactics.estimates import (
    SURE,
    attacks_coming,
    chance_of,
    damage_to,
    threat,
    usual_weapon,
    worth_of_defense,
)
from fracas.games.novus.tactics.steps import can_use, close_in, get_up, make_ready, reload_in_hand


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
        best, best_score = enemies[0], -1
        if len(enemies) == 1:
            return best
        for enemy in enemies:
            share_of_its_hits = min(SURE, worth_now(fight, me, enemy, weapon) // enemy.health)
            score = share_of_its_hits * (threat(enemy, me) + SURE)
            if score > best_score:
                best, best_score = enemy, score
        return best

    def choose_weapon(self, fight: NovusFight, me: Fighter, target: Fighter) -> Weapon:
        if me.in_hand is not None and is_clearly_best(fight, me, target, me.in_hand):
            return me.in_hand
        its_defense = defense(fight, target).total
        best, best_worth = me.sheet.weapons[-1], -1
        for weapon in me.sheet.weapons:
            if can_use(me, weapon):
                worth = attack_worth(fight, me, target, its_defense, weapon)
                if worth > best_worth:
                    best, best_worth = weapon, worth
        return best

    def choose_boon(self, fight: NovusFight, blow: Blow) -> str:
        its_attack = threat(blow.target, blow.attacker)
        shopping = Shopping(fight, blow)
        shopping.weigh_damage(felling=its_attack)
        shopping.weigh_hindrance(its_attack)
        shopping.weigh_self_help()
        return shopping.best()

    def choose(self, question: Question) -> str:
        if isinstance(question, FateQuestion):
            return REROLL if 2 * chance_of(question.needed) >= SURE else KEEP
        if isinstance(question, SnagQuestion):
            if question.allows(STRAIN):
                return STRAIN
            me = question.attacker
            return HIT_FRIEND if me.health + me.sheet.armor_rating.total <= 5 else HIT_SELF
        return super().choose(question)

    def engage(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        errand = Errand(fight, me)
        errand.weigh(target)
        is_better = errand.worth > 0 and errand.worth > worth_now(fight, me, target, weapon)
        if not (is_better and errand.run()):
            if me.has(PRONE) and should_stand(fight, me, target, weapon):
                get_up(fight, me)
            make_ready(fight, me, weapon)
            self.attack_if_able(fight, me, close_in(fight, me, target, weapon), weapon)
        if not fight.decided:
            get_up(fight, me)
            reload_in_hand(fight, me)
            if can_dodge(me):
                dodge(fight, me)

    def strike(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        # Where there is a choice, only a point or an edge can draw blood.
        damage_type = weapon.types[-1] if weapon.types[0] == BASH else ""
        defensively = should_parry(fight, me, target, weapon)
        attack(fight, me, target, weapon, defensively=defensively, damage_type=damage_type)


def is_worth_finishing(fight: NovusFight, me: Fighter, foe: Fighter) -> bool:
    if not foe.up or foe.side == me.side:
        return False
    return fight.sides[foe.side].weakest() is foe or foe.exposure() != ""


def is_clearly_best(fight: NovusFight, me: Fighter, foe: Fighter, in_hand: Weapon) -> bool:
    """Whether it can strike at once at its full bonus, and the rest needn't be weighed."""
    if me.points < in_hand.cost + to_reload(me, in_hand) or not in_hand.ordinary:
        return False
    if not can_use(me, in_hand) or (in_hand.pole_arm and fight.close_quarters):
        return False
    if not fight.reaches(me, foe, fight.squares(in_hand.increment or in_hand.reach)):
        return False
    for other in me.sheet.weapons:
        is_special = other.pole_arm or other.spear or other.beats_shields or other.poison
        if other is not in_hand and (
            is_special or other.bonus > in_hand.bonus or other.damage > in_hand.damage
        ):
            return False
    return True


def worth_now(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> int:
    return attack_worth(fight, me, foe, defense(fight, foe).total, weapon)


def should_stand(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """Standing may cost this turn's attack, and lying there costs DEF."""
    if me.points - STAND_COST >= weapon.cost or not in_range(fight, me, foe, weapon):
        return True
    lying_there = threat(foe, me, standing_defense(me) - PRONE_DEFENSE) - threat(foe, me)
    return lying_there * attacks_coming(fight, me) // SURE > worth_now(fight, me, foe, weapon) // 2


def should_parry(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """Fight defensively when the DEF spares more hits than the attack gives up."""
    if not weapon.parries or not me.sheet.can_dodge or me.has(PRONE):
        return False
    # Only the one that the enemy will gang up on can come out ahead.
    if fight.sides[me.side].weakest() is not me or len(fight.enemies(me)) < 2:
        return False
    house = fight.house
    bonus, its_defense = aim(fight, me, foe, weapon).total, defense(fight, foe).total
    given_up = damage_to(foe, its_defense, weapon, bonus) - damage_to(
        foe, its_defense, weapon, bonus + house.defensive_attack
    )
    return worth_of_defense(fight, me, foe, house.defensive_defense) > given_up
