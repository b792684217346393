"""What each boon is worth to the one who buys it."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.targets import shortlist
from fracas.games.novus.rules.aim import attack_bonus
from fracas.games.novus.rules.boon_effects import DAZED_PENALTY, DISARM_TN, POSTURE_DEFENSE
from fracas.games.novus.rules.boons import NO_BOON, can_buy, price
from fracas.games.novus.rules.damage import damage_of
from fracas.games.novus.rules.defense import PRONE_DEFENSE, defense_total, standing_defense
from fracas.games.novus.rules.points import POINTS_A_ROUND, STAND_COST
from fracas.games.novus.rules.weapons import in_range
from fracas.games.novus.state.blow import (
    ADRENAL_SURGE,
    ATTACK_BOOST,
    BLEEDER,
    DAZE_FOE,
    DEATH_STRIKE,
    DEFENSIVE_POSTURE,
    DIRE_BLOW,
    DISARM_FOE,
    KNOCK_PRONE,
    LIGHTNING_ATTACK,
    PIERCE_ARMOR,
    QUICK_GUARD,
    RAPID_RELOAD,
    SAVAGE_ATTACK,
    SEVERE_BLOW,
    SKILLED_ATTACK,
    STRONG_ATTACK,
    STUNNING_BLOW,
    Blow,
    Boon,
)
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import DAZED, PRONE
from fracas.games.novus.tactics.estimates import (
    SURE,
    chance_of,
    damage_to,
    threat,
    usual_weapon,
    worth_of_defense,
)

DAMAGE_BOONS: Final = [
    SKILLED_ATTACK,
    STRONG_ATTACK,
    ADRENAL_SURGE,
    SEVERE_BLOW,
    PIERCE_ARMOR,
    SAVAGE_ATTACK,
    DIRE_BLOW,
]
ROUNDS_OF_BLEEDING: Final = 2
TURNS_LOOKED_AHEAD: Final = 8


def damage_now(fight: NovusFight, blow: Blow) -> i64:
    damage = damage_of(fight, blow, fight.house.savage_attack_damage.twice_mean // 2)
    return max(fight.house.least_damage, damage.total)


@mypyc_attr(acyclic=True, free_list_len=1)
class Shopping:
    """Weighs boons for a blow, and keeps the best to buy next."""

    def __init__(self, fight: NovusFight, blow: Blow) -> None:
        self.fight: Final = fight
        self.blow: Final = blow
        self.best_single = NO_BOON
        self.single_worth: i64 = 0
        self.second_worth: i64 = 0
        self.best_dear = NO_BOON
        self.dear_worth: i64 = 0
        self.dear_price: i64 = 0
        self.damage = damage_now(fight, blow)
        self.hits_left: i64 = 0
        if not blow.has(DEATH_STRIKE):
            self.hits_left = max(0, blow.target.health - self.damage)

    def can_buy(self, boon: Boon) -> bool:
        return can_buy(self.fight.house, self.blow, boon)

    def offer(self, boon: Boon, worth: i64) -> None:
        points = price(self.fight.house, self.blow, boon)
        if points > 1:
            if worth > self.dear_worth:
                self.best_dear, self.dear_worth, self.dear_price = boon.name, worth, points
        elif worth > self.single_worth:
            self.second_worth = self.single_worth
            self.best_single, self.single_worth = boon.name, worth
        elif worth > self.second_worth:
            self.second_worth = worth

    def best(self) -> str:
        """A dear boon has to beat the one-point boons that its price would buy."""
        singles = self.single_worth + (self.dear_price - 1) * self.second_worth
        return self.best_dear if self.dear_price and self.dear_worth > singles else self.best_single

    def damage_with(self, boon: Boon) -> i64:
        before = self.blow.bought
        self.blow.bought |= boon.bit
        damage = damage_now(self.fight, self.blow)
        self.blow.bought = before
        return damage

    def weigh_damage(self, felling: i64) -> None:
        """`felling` is what it is worth, beyond the hits, to put the foe down now."""
        if self.can_buy(LIGHTNING_ATTACK):
            self.offer(LIGHTNING_ATTACK, self.another_attack())
        if self.hits_left == 0:
            return
        fells = self.hits_left * SURE + felling
        for boon in DAMAGE_BOONS:
            if self.can_buy(boon):
                extra = self.damage_with(boon) - self.damage
                self.offer(boon, fells if extra >= self.hits_left else extra * SURE)
        if self.can_buy(DEATH_STRIKE):
            self.offer(DEATH_STRIKE, fells)
        if self.damage > 0 and self.can_buy(BLEEDER):
            self.offer(BLEEDER, min(ROUNDS_OF_BLEEDING, self.hits_left) * SURE)

    def another_attack(self) -> i64:
        fight, blow = self.fight, self.blow
        foe = blow.target
        if self.hits_left == 0:
            for enemy in shortlist(fight, blow.attacker):
                if enemy is not blow.target and in_range(fight, blow.attacker, enemy, blow.weapon):
                    foe = enemy
                    break
            if foe is blow.target:
                return 0
        bonus = attack_bonus(fight, blow).total + fight.house.lightning_attack
        damage = damage_to(foe, defense_total(fight, foe), blow.weapon, bonus)
        return min(damage, (self.hits_left or foe.health) * SURE)

    def weigh_hindrance(self, its_attack: i64) -> None:
        """Boons that cost the foe its next attack, or lay it open to others."""
        blow, house = self.blow, self.fight.house
        foe = blow.target
        if self.hits_left == 0 or blow.has(STUNNING_BLOW) or foe.lost_turn():
            return
        if blow.has(KNOCK_PRONE) or foe.has(PRONE):
            its_attack //= 4
            opening: i64 = 0
        else:
            opening = self.worth_of_an_opening()
        points_to_spare = POINTS_A_ROUND - usual_weapon(foe).cost
        if not foe.has(PRONE) and self.can_buy(KNOCK_PRONE):
            self.offer(
                KNOCK_PRONE, opening + its_attack // (2 if points_to_spare < STAND_COST else 8)
            )
        if points_to_spare < house.pick_up_cost and self.can_buy(DISARM_FOE):
            self.offer(DISARM_FOE, self.if_it_fails("str", DISARM_TN, its_attack * 3 // 4))
        if self.can_buy(STUNNING_BLOW):
            worth = self.if_it_fails("con", house.stunning_blow_tn, opening + its_attack)
            self.offer(STUNNING_BLOW, worth)
        if not foe.has(DAZED) and self.can_buy(DAZE_FOE):
            self.offer(DAZE_FOE, its_attack - threat(foe, blow.attacker, DAZED_PENALTY))

    def if_it_fails(self, stat: str, tn: i64, worth: i64) -> i64:
        needed = tn + self.blow.weapon.ranks - self.blow.target.sheet.saves[stat].total
        return worth * (SURE - chance_of(needed)) // SURE

    def worth_of_an_opening(self) -> i64:
        """Each ally who acts before the foe gains about a hit for each point of DEF it loses."""
        fight, foe = self.fight, self.blow.target
        allies: i64 = 0
        for ahead in range(1, min(len(fight.order), TURNS_LOOKED_AHEAD)):
            other = fight.order[(fight.turn + ahead) % len(fight.order)]
            if other is foe:
                break
            if other.up and other.side == self.blow.attacker.side:
                allies += 1
        return min(self.hits_left, allies * max(0, standing_defense(foe) - PRONE_DEFENSE)) * SURE

    def weigh_self_help(self) -> None:
        fight, blow = self.fight, self.blow
        me = blow.attacker
        if self.hits_left == 0 and len(fight.enemies(me)) == 1:
            return
        guard = worth_of_defense(fight, me, blow.target, POSTURE_DEFENSE)
        if self.can_buy(DEFENSIVE_POSTURE):
            self.offer(DEFENSIVE_POSTURE, guard)
        if self.can_buy(QUICK_GUARD):
            # It lasts only through the turns that this round has left.
            turns_left = len(fight.order) - fight.turn - 1
            worth = guard * fight.house.quick_guard_defense // POSTURE_DEFENSE
            self.offer(QUICK_GUARD, worth * turns_left // len(fight.order))
        if self.can_buy(RAPID_RELOAD):
            # It frees the points for a dodge, and may open the way to a Lightning Attack.
            shoots_again = blow.points > LIGHTNING_ATTACK.cost
            self.offer(RAPID_RELOAD, self.another_attack() if shoots_again else guard + 1)
        if self.can_buy(ATTACK_BOOST):
            self.offer(ATTACK_BOOST, price(fight.house, blow, ATTACK_BOOST) * SURE)
