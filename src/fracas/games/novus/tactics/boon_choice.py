"""Which boon to buy. A `DamageBoon`, `Hindrance` or `Benefit` is valued from its record."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.conditions import TURN
from fracas.core.combat.tactics import shortlist
from fracas.games.novus.rules import boons
from fracas.games.novus.rules.action_points import POINTS_A_ROUND, STAND_COST
from fracas.games.novus.rules.aim import attack_bonus
from fracas.games.novus.rules.boon_points import NO_BOON, can_buy, price
from fracas.games.novus.rules.boons import Benefit, DamageBoon, Hindrance
from fracas.games.novus.rules.damage import damage_of
from fracas.games.novus.rules.defense import PRONE_DEFENSE, defense_total, standing_defense
from fracas.games.novus.rules.weapons import in_range
from fracas.games.novus.state.blow import Blow, Boon
from fracas.games.novus.state.conditions import ACTIONS, ATTACK, BLEEDING, DEFENSE, PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.tactics.estimates import (
    SURE,
    chance_of,
    damage_to,
    threat,
    usual_weapon,
    worth_of_defense,
)

# Of two that are worth the same, the one weighed first is bought.
FAVORITES: Final[list[Boon]] = [
    boons.SKILLED_ATTACK,
    boons.STRONG_ATTACK,
    boons.ADRENAL_SURGE,
    boons.SEVERE_BLOW,
    boons.STUNNING_BLOW,
]
WEIGHED: Final = FAVORITES + [boon for boon in boons.BOONS.values() if boon not in FAVORITES]

FOR_DAMAGE: Final = [boon for boon in WEIGHED if isinstance(boon, DamageBoon)]
HINDRANCES: Final = [boon for boon in WEIGHED if isinstance(boon, Hindrance)]
BENEFITS: Final = [boon for boon in WEIGHED if isinstance(boon, Benefit) and not boon.for_allies]
GUARDS: Final = [boon for boon in BENEFITS if boon.kind.affects == DEFENSE]
BOOSTS: Final = [boon for boon in BENEFITS if boon.kind.affects in (ACTIONS, ATTACK)]

A_GUARD: Final = 2  # The DEF whose worth is worked out. Other amounts are scaled from it.
ROUNDS_OF_BLEEDING: Final = 2
TURNS_LOOKED_AHEAD: Final = 8


def damage_now(fight: NovusFight, blow: Blow) -> i64:
    damage = damage_of(fight, blow, is_estimate=True)
    return max(fight.house.least_damage, damage.total)


@mypyc_attr(acyclic=True, free_list_len=1)
class BoonChoice:
    """Weighs boons for a blow, and keeps the best to buy next."""

    def __init__(self, fight: NovusFight, blow: Blow) -> None:
        self.fight: Final = fight
        self.blow: Final = blow
        # A single costs one point, and a dear one more.
        self.best_single = NO_BOON
        self.single_worth: i64 = 0
        self.second_worth: i64 = 0
        self.best_dear = NO_BOON
        self.dear_worth: i64 = 0
        self.dear_price: i64 = 0
        self.damage: i64 = 0
        if not blow.has_landed:
            self.damage = damage_now(fight, blow)
        self.hits_left: i64 = 0
        if not blow.has(boons.DEATH_STRIKE):
            self.hits_left = max(0, blow.target.health - self.damage)

    def can_buy(self, boon: Boon) -> bool:
        return can_buy(self.fight, self.blow, boon)

    def is_proof_against(self, condition: str) -> bool:
        return self.fight.is_eventful and self.blow.target.is_immune_to(condition)

    def offer(self, boon: Boon, worth: i64) -> None:
        points = price(self.fight, self.blow, boon)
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
        if self.can_buy(boons.LIGHTNING_ATTACK):
            self.offer(boons.LIGHTNING_ATTACK, self.another_attack())
        if self.hits_left == 0:
            return
        fells = self.hits_left * SURE + felling
        for boon in FOR_DAMAGE:
            if self.can_buy(boon):
                extra = self.damage_with(boon) - self.damage
                self.offer(boon, fells if extra >= self.hits_left else extra * SURE)
        if self.can_buy(boons.DEATH_STRIKE):
            self.offer(boons.DEATH_STRIKE, fells)
        bleeds = self.damage > 0 and not self.is_proof_against(BLEEDING.name)
        if bleeds and self.can_buy(boons.BLEEDER):
            self.offer(boons.BLEEDER, min(ROUNDS_OF_BLEEDING, self.hits_left) * SURE)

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
        bonus = attack_bonus(fight, blow.aimed_at(foe)).total + fight.house.lightning_attack
        damage = damage_to(fight, foe, defense_total(fight, foe), blow.weapon, bonus)
        return min(damage, (self.hits_left or foe.health) * SURE)

    def weigh_hindrance(self, its_attack: i64) -> None:
        """Boons that cost the foe its next attack, or lay it open to others."""
        blow, house = self.blow, self.fight.house
        foe = blow.target
        if self.hits_left == 0 or blow.has(boons.STUNNING_BLOW) or foe.lost_turn():
            return
        if blow.has(boons.KNOCK_PRONE) or foe.has(PRONE.name):
            its_attack //= 4
            opening: i64 = 0
        else:
            opening = self.worth_of_an_opening(standing_defense(foe) - PRONE_DEFENSE)
        points_to_spare = POINTS_A_ROUND - usual_weapon(foe).cost
        can_fall = not foe.has(PRONE.name) and not self.is_proof_against(PRONE.name)
        if can_fall and self.can_buy(boons.KNOCK_PRONE):
            lost = its_attack // (2 if points_to_spare < STAND_COST else 8)
            self.offer(boons.KNOCK_PRONE, opening + lost)
        if points_to_spare < house.pick_up_cost and self.can_buy(boons.DISARM_FOE):
            worth = self.if_it_fails("str", boons.DISARM_FOE, its_attack * 3 // 4)
            self.offer(boons.DISARM_FOE, worth)
        for boon in HINDRANCES:
            name = boon.kind.name
            if self.can_buy(boon) and not foe.has(name) and not self.is_proof_against(name):
                worth = self.worth_of_hindrance(boon, its_attack, opening)
                self.offer(boon, self.if_it_fails(boon.stat, boon, worth) if boon.stat else worth)

    def worth_of_hindrance(self, boon: Hindrance, its_attack: i64, opening: i64) -> i64:
        kind, blow = boon.kind, self.blow
        worth: i64 = 0
        if kind.affects == TURN:
            worth = its_attack
        elif kind.affects in (ACTIONS, ATTACK):
            worth = its_attack - threat(self.fight, blow.target, blow.attacker, kind.amount)
        elif kind.affects == DEFENSE:
            worth = self.worth_of_an_opening(-kind.amount)
        return worth + opening if kind.exposes else worth

    def if_it_fails(self, stat: str, boon: Boon, worth: i64) -> i64:
        needed = boon.tn(self.fight, self.blow) - self.blow.target.sheet.saves[stat].total
        return worth * (SURE - chance_of(needed)) // SURE

    def worth_of_an_opening(self, defense_lost: i64) -> i64:
        """Each ally who acts before the foe gains about a hit for each point of DEF it loses."""
        fight, foe = self.fight, self.blow.target
        allies: i64 = 0
        for ahead in range(1, min(len(fight.order), TURNS_LOOKED_AHEAD)):
            other = fight.order[(fight.turn + ahead) % len(fight.order)]
            if other is foe:
                break
            if other.up and other.side == self.blow.attacker.side:
                allies += 1
        return min(self.hits_left, allies * max(0, defense_lost)) * SURE

    def weigh_self_help(self) -> None:
        fight, blow = self.fight, self.blow
        me = blow.attacker
        if self.hits_left == 0 and len(fight.enemies(me)) == 1:
            return
        guard = worth_of_defense(fight, me, blow.target, A_GUARD)
        for boon in GUARDS:
            if self.can_buy(boon):
                worth = guard * boon.amount(fight) // A_GUARD
                if boon.lasts == boons.THIS_ROUND:
                    turns_left = len(fight.order) - fight.turn - 1
                    worth = worth * turns_left // len(fight.order)
                self.offer(boon, worth)
        if self.can_buy(boons.RAPID_RELOAD):
            # It frees the points for a dodge, and may open the way to a Lightning Attack.
            shoots_again = blow.points > price(fight, blow, boons.LIGHTNING_ATTACK)
            self.offer(boons.RAPID_RELOAD, self.another_attack() if shoots_again else guard + 1)
        for boon in BOOSTS:
            if self.can_buy(boon):
                times: i64 = price(fight, blow, boon) if boon.by_the_point else i64(1)
                self.offer(boon, times * boon.amount(fight) * SURE)
