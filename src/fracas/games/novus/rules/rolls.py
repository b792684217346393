"""The open-ended 2d10, Fate Points, skill rolls and saves."""

from typing import Final

from mypy_extensions import i64

from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Dice, Result, Roll
from fracas.core.dice.source import Menu
from fracas.games.novus.events import Checked, FateSpent, Rolled
from fracas.games.novus.state.conditions import ACTIONS, ACTIONS_AND_SAVES, RUNNING
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import NO_SLOT, Weapon

NOVA: Final = "nova"
SAVE_BONUS: Final = 5
SAVE_TN: Final = 15
A_LIMB_WOUND: Final = -2
WITH_THE_LEGS: Final = ("acrobatics", "athletics", "stealth")
WHILE_RUNNING: Final = ("athletics", "riding")  # What it takes to go on running isn't hindered.

KEEP: Final = "keep"
REROLL: Final = "reroll"


class OpenEnded(Roll):
    """The pair is thrown together. Then each in turn rolls on to its end."""

    def throw(self, dice: Dice) -> Result:
        first, second = dice.die(10), dice.die(10)
        if (first == 1 and second == 10) or (first == 10 and second == 1):
            return Result(11, NOVA)
        return Result(roll_on(dice, first) + roll_on(dice, second))


def roll_on(dice: Dice, face: i64) -> i64:
    """A 10 adds dice while 10s come, and a 1 subtracts them while 1s come."""
    total = face
    if face == 10:
        while face == 10:
            face = dice.die(10)
            total += face
    else:
        while face == 1:
            face = dice.die(10)
            total -= face
    return total


OPEN_2D10: Final = OpenEnded("open-ended 2d10")


class FateQuestion(Menu):
    def __init__(self, roller: Fighter, purpose: str, rolled: int, needed: int) -> None:
        super().__init__("fate", roller.index, [KEEP, REROLL])
        self.purpose = purpose
        self.rolled = rolled
        self.needed = needed


def roll(fight: NovusFight, roller: Fighter, purpose: str) -> Result:
    return count_nova(roller, fight.source.roll(OPEN_2D10, roller.index, purpose))


def count_nova(roller: Fighter, dice: Result) -> Result:
    if dice.flag == NOVA:
        roller.fate_points += 1
    return dice


def roll_for(
    fight: NovusFight, roller: Fighter, purpose: str, bonus: Figure, tn: i64, margin_counts: bool
) -> Result:
    """A roll against a TN. It uses up any one-off modifier, and a Fate Point buys another try."""
    if roller.conditions:
        roller.use_up_conditions(bonus, NEXT_ROLL)
    needed = tn - bonus.total
    if margin_counts:
        dice = roll(fight, roller, purpose)
    else:
        dice = fight.source.roll_to_reach(OPEN_2D10, roller.index, purpose, needed)
        count_nova(roller, dice)
    return tempt_fate(fight, roller, purpose, dice, needed) if roller.fate_points > 0 else dice


def tempt_fate(
    fight: NovusFight, roller: Fighter, purpose: str, dice: Result, needed: i64
) -> Result:
    while dice.total < needed and roller.fate_points > 0 and fight.house.fate_rerolls:
        if fight.ask(FateQuestion(roller, purpose, dice.total, needed)) == KEEP:
            break
        roller.fate_points -= 1
        if fight.log.kept:
            fight.log.add(FateSpent(roller.name, purpose, Rolled.of(dice)))
        dice = roll(fight, roller, purpose)
    return dice


def add_hindrances(fight: NovusFight, roller: Fighter, bonus: Figure, also: str = ACTIONS) -> None:
    """Whatever helps or hinders an action, and whatever affects `also`."""
    for each in roller.conditions:
        counts = each.affects == also or each.affects in (ACTIONS, ACTIONS_AND_SAVES)
        if counts and each.first_round <= fight.round:
            bonus.add(each.name, each.amount)


def add_arm_wounds(fight: NovusFight, me: Fighter, weapon: Weapon, bonus: Figure) -> None:
    is_brawling = weapon.slot == NO_SLOT
    if weapon.natural and not is_brawling:
        return
    if me.useless_arms > 0:
        bonus.add("off hand", fight.house.off_hand_attack)
    if is_brawling or weapon.slot != me.sheet.off_hand or me.useless_arms > 0:
        bonus.add("arm wounds", A_LIMB_WOUND * me.arm_hits)


def skill_bonus(fight: NovusFight, roller: Fighter, skill: str) -> Figure:
    sheet = roller.sheet
    total = sheet.skill_totals[skill] if skill in sheet.skill_totals else sheet.skills[skill].total
    bonus = fight.log.figure("", total)
    add_hindrances(fight, roller, bonus)
    if roller.leg_hits > 0 and skill in WITH_THE_LEGS:
        bonus.add("leg wounds", A_LIMB_WOUND * roller.leg_hits)
    if skill in WHILE_RUNNING and roller.has(RUNNING.name):
        bonus.add("keeping on", -roller.amount(RUNNING.name))
    return bonus


def check(fight: NovusFight, roller: Fighter, purpose: str, bonus: Figure, tn: int) -> bool:
    dice = roll_for(fight, roller, purpose, bonus, tn, margin_counts=False)
    return tell_check(fight, roller, purpose, dice, bonus, tn) >= 0


def margin_of(fight: NovusFight, roller: Fighter, skill: str, tn: int) -> int:
    bonus = skill_bonus(fight, roller, skill)
    dice = roll_for(fight, roller, skill, bonus, tn, margin_counts=True)
    return tell_check(fight, roller, skill, dice, bonus, tn)


def tell_check(
    fight: NovusFight, roller: Fighter, purpose: str, dice: Result, bonus: Figure, tn: int
) -> int:
    """Returns the margin."""
    if fight.log.kept:
        fight.log.add(Checked.of(roller.name, purpose, dice, bonus, tn))
    return dice.total + bonus.total - tn


def use_skill(fight: NovusFight, roller: Fighter, skill: str, tn: int) -> bool:
    return check(fight, roller, skill, skill_bonus(fight, roller, skill), tn)


def save_bonus(fight: NovusFight, roller: Fighter, stat: str) -> Figure:
    bonus = fight.log.figure("", roller.sheet.saves[stat].total)
    roller.add_conditions(bonus, ACTIONS_AND_SAVES, fight.round)
    return bonus


def save(fight: NovusFight, roller: Fighter, stat: str, tn: int = SAVE_TN) -> bool:
    return check(fight, roller, stat, save_bonus(fight, roller, stat), tn)
