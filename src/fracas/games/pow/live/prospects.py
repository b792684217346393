"""What a fighter could do from here, for menus."""

from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.dice.chance import UNRESOLVED
from fracas.core.dice.figure import Figure
from fracas.games.pow.rules.ploys import is_for, targets_of, uses_left
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import ROLLS, Fighter
from fracas.games.pow.state.sheet import HIGHEST, Range

ONE_ROLL = 1 / (HIGHEST + 1)


def chance_within(fight: PowFight, me: Fighter, against: Range) -> float:
    """That an attempt succeeds, if every Luck Roll goes to the roll."""
    added = Figure(False)
    me.add_conditions(added, ROLLS)
    me.add_conditions(added, NEXT_ROLL)
    if not fight.house.luck_rolls:
        return overlap(against, added.total, added.total + HIGHEST) * ONE_ROLL
    chance, each, bonus = 0.0, ONE_ROLL, added.total
    while each > UNRESOLVED * ONE_ROLL:
        # The lowest roll is a Misfortune, and the highest is rolled again.
        chance += overlap(against, bonus + 1, bonus + HIGHEST - 1) * each
        each, bonus = each * ONE_ROLL, bonus + me.luck
    return chance


def overlap(against: Range, least: int, most: int) -> int:
    return sum(max(0, min(high, most) - max(low, least) + 1) for low, high in against.parts)


def ploys_open_to(fight: PowFight, me: Fighter) -> list[str]:
    return [
        ploy.name
        for ploy in fight.ploys
        if is_for(ploy, me) and uses_left(fight, ploy) > 0 and targets_of(fight, ploy, me)
    ]
