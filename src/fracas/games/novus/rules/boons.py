"""Spending Boon Points. What the boons then do is in `damage` and `boon_effects`."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.dice.source import Question
from fracas.games.novus.rules.weapons import can_be_disarmed, is_loaded
from fracas.games.novus.state.blow import (
    ADRENAL_SURGE,
    BLEEDER,
    BOONS,
    COMBAT_SHUFFLE,
    DIRE_BLOW,
    DISARM_FOE,
    HOUSE_PRICED,
    LIGHTNING_ATTACK,
    PIERCE_ARMOR,
    QUICK_GUARD,
    RAPID_RELOAD,
    SAVAGE_ATTACK,
    SEVERE_BLOW,
    STRONG_ATTACK,
    STUNNING_BLOW,
    Blow,
    Boon,
)
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.house import House
from fracas.games.novus.state.sheet import BASH

MARGIN_A_POINT: Final = 10
NO_BOON: Final = "none"


@mypyc_attr(acyclic=True, free_list_len=1)
class BoonQuestion(Question):
    """Asked again after each purchase, until the points are gone or the answer is "none"."""

    def __init__(self, fight: NovusFight, blow: Blow) -> None:
        super().__init__("boon", blow.attacker.index)
        self.fight = fight
        self.blow = blow

    def options(self) -> list[str]:
        return [NO_BOON] + [name for name in BOONS if self.allows(name)]

    def allows(self, answer: str) -> bool:
        if answer == NO_BOON:
            return True
        boon = BOONS.get(answer)
        return boon is not None and can_buy(self.fight.house, self.blow, boon)


def spend_boons(fight: NovusFight, blow: Blow) -> None:
    blow.points = blow.boon_points
    question = BoonQuestion(fight, blow)
    while blow.points > 0:
        answer = fight.ask(question)
        if answer == NO_BOON:
            break
        boon = BOONS[answer]
        points = price(fight.house, blow, boon)
        blow.points -= points
        blow.gain(boon, points)
    if blow.bought:
        fight.report.boons_bought(blow)


def price(house: House, blow: Blow, boon: Boon) -> i64:
    if boon.by_the_point and blow.has(boon):
        return 1
    if boon.cost != HOUSE_PRICED:
        return boon.cost
    if boon is QUICK_GUARD:
        return house.quick_guard_cost
    if boon is PIERCE_ARMOR:
        return house.pierce_armor_cost
    if boon is SAVAGE_ATTACK:
        return house.savage_attack_cost
    if boon is SEVERE_BLOW:
        return house.severe_blow_cost
    if boon is STUNNING_BLOW:
        return house.stunning_blow_cost
    return house.dire_blow_cost if boon is DIRE_BLOW else house.death_strike_cost


def can_buy(house: House, blow: Blow, boon: Boon) -> bool:
    if price(house, blow, boon) > blow.points or (not boon.by_the_point and blow.has(boon)):
        return False
    return suits(blow, boon)


def suits(blow: Blow, boon: Boon) -> bool:
    if boon is STRONG_ATTACK or boon is ADRENAL_SURGE:
        return not blow.has(STRONG_ATTACK) and not blow.has(ADRENAL_SURGE)
    if boon is SEVERE_BLOW or boon is DIRE_BLOW:
        return not blow.has(SEVERE_BLOW) and not blow.has(DIRE_BLOW)
    if boon is BLEEDER:
        return blow.damage_type != BASH
    if boon is DISARM_FOE:
        return can_be_disarmed(blow.target)
    if boon is RAPID_RELOAD:
        return blow.weapon.bow
    if boon is COMBAT_SHUFFLE:
        return blow.weapon.melee
    if boon is LIGHTNING_ATTACK:
        loaded = is_loaded(blow.attacker, blow.weapon) or blow.has(RAPID_RELOAD)
        return loaded and blow.attacker.holds(blow.weapon)
    return True
