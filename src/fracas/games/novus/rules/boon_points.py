"""Spending Boon Points, and putting what they bought into effect."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.dice.source import Question
from fracas.games.novus.events import BoonsBought
from fracas.games.novus.rules.boons import BOONS, FOR_A_HEAD_WOUND, IN_ORDER
from fracas.games.novus.state.blow import Blow, Boon
from fracas.games.novus.state.fight import NovusFight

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
        return boon is not None and can_buy(self.fight, self.blow, boon)


def spend_boons(fight: NovusFight, blow: Blow, earned: i64) -> None:
    blow.points += earned
    question, earlier = BoonQuestion(fight, blow), len(blow.boons)
    while blow.points > 0:
        answer = fight.ask(question)
        if answer == NO_BOON:
            break
        boon = BOONS[answer]
        points = price(fight, blow, boon)
        blow.points -= points
        blow.gain(boon, points)
    if fight.log.kept and len(blow.boons) > earlier:
        names = tuple([each.name for each in blow.boons[earlier:]])
        fight.log.add(BoonsBought(blow.attacker.name, names))


def price(fight: NovusFight, blow: Blow, boon: Boon) -> i64:
    if boon.by_the_point and blow.has(boon):
        return 1
    return fight.house.boon_figures[boon.number].cost


def can_buy(fight: NovusFight, blow: Blow, boon: Boon) -> bool:
    if price(fight, blow, boon) > blow.points or (not boon.by_the_point and blow.has(boon)):
        return False
    return (not blow.has_landed or boon.bit & FOR_A_HEAD_WOUND != 0) and boon.suits(blow)


def apply_boons(fight: NovusFight, blow: Blow, damage: int) -> None:
    for number in range(i64(len(IN_ORDER))):
        if blow.has_number(number):
            IN_ORDER[number].apply(fight, blow, damage)
