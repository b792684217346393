"""Hit Ranges made up to fit all that a side has seen, for those that it doesn't know."""

from typing import Final

from fracas.core.dice.rolls import Dice
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import HIT, MISSED, Fighter
from fracas.games.pow.state.sheet import HIGHEST, Range, joined

NARROWEST: Final = 30
WIDEST: Final = 70


def guess_hit_ranges(fight: PowFight, judge: Fighter, dice: Dice) -> None:
    """In a copy of the fight."""
    for each in fight.combatants:
        if not knows_range(fight, judge, each):
            each.hit_range = guess_from(known_rolls(fight, each), dice)


def knows_range(fight: PowFight, judge: Fighter, one: Fighter) -> bool:
    """The GM's creatures ignore one another's, as `hit_chance` has them do."""
    if not judge.entrant.player and judge.side != fight.party:
        return not one.range_is_secret
    if not judge.entrant.player and not judge.range_is_secret:  # The fight has no players.
        return True
    return one.side == judge.side and (one.sheet.knows_range or fight.house.own_range_shown)


def known_rolls(fight: PowFight, one: Fighter) -> dict[int, bool]:
    """Whether each hit. Its own strip comes before those of its namesakes."""
    known: dict[int, bool] = {}
    if one.lore.hits + one.lore.misses > 0:
        for each in [*[e for e in fight.combatants if e.lore is one.lore], one]:
            for roll, mark in enumerate(each.marks):
                if mark in (HIT, MISSED):
                    known[roll] = mark == HIT
    return known


def guess_from(known: dict[int, bool], dice: Dice) -> Range:
    """One stretch at random, and then each known roll draws those around it to its own side."""
    size = NARROWEST + dice.die(WIDEST - NARROWEST + 1) - 1
    low = dice.die(HIGHEST + 2 - size) - 1
    if not known:
        return Range([(low, low + size - 1)])
    hits = [low <= roll < low + size for roll in range(HIGHEST + 1)]
    rolls = sorted(known)
    for place, roll in enumerate(rolls):
        spread = dice.die(NARROWEST // 2)
        first = max(roll - spread, rolls[place - 1] + 1 if place > 0 else 0)
        for near in range(first, min(roll + spread, HIGHEST) + 1):
            hits[near] = known[roll]
    found = joined([(roll, roll) for roll, is_hit in enumerate(hits) if is_hit])
    untried = [roll for roll in range(HIGHEST + 1) if roll not in known] or [low]
    return found if found.parts else Range([(untried[0], untried[0])])
