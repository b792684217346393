"""A fight's XP and coins. They are only suggestions until the GM has had a say."""

from typing import Final

from fracas.core.combat.combatant import DEAD, DOWN, NO_ONE
from fracas.core.dice.notation import parse_dice
from fracas.core.dice.rolls import DiceExpression
from fracas.games.novus.events import CoinsFound, Reward, Rewarded
from fracas.games.novus.rules.rolls import OPEN_2D10
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import NO_COINS, Fighter
from fracas.games.novus.state.sheet import COINS

REWARDS: Final = "rewards"
SUCCESS_XP: Final = 15
FAILURE_XP: Final = 5

# By the lowest level of each row: the cp, bp, sp, gp and pp. A number before a colon is what 2d10
# must first reach.
PURSES: Final = {
    0: ["1d10"],
    1: ["1d10", "2d10", "15: 1d10", "18: 1d5"],
    4: ["1d10", "2d10+5", "1d10", "15: 1d5", "18: 1d2"],
    7: ["1d10", "3d10+5", "3d10", "15: 1d10", "18: 1d3"],
    10: ["1d10", "3d10", "4d10", "15: 2d10", "15: 1d5"],
    16: ["1d10", "3d10", "5d10", "2d10", "1d5"],
    21: ["1d10", "3d10", "5d10", "3d10", "1d10"],
    26: ["1d10", "3d10", "6d10", "4d10", "2d10"],
    31: ["1d10", "3d10", "7d10", "5d10", "3d10"],
}
DICE: Final[dict[str, DiceExpression]] = {
    cell: parse_dice(cell.rpartition(" ")[2]) for row in PURSES.values() for cell in row
}


def give_rewards(fight: NovusFight) -> None:
    """A simulation counts the coins, and has no use for the XP."""
    finds = search_the_defeated(fight)
    if not finds and not fight.log.kept:
        return
    characters = [each for each in fight.order if is_a_character(each)]
    winners = [each for each in characters if each.entrant.side == fight.winner]
    for each in characters:
        each.xp = SUCCESS_XP if each in winners else FAILURE_XP
    if finds:
        fight.counts = tuple(finds)
        share_out(finds, winners)
        tell_rewards(fight, is_settled=False)
        if not fight.source.offer(REWARDS, winners[0].index):
            for each in characters:
                each.xp, each.coins = 0, NO_COINS
    if characters:
        tell_rewards(fight, is_settled=True)


def is_a_character(one: Fighter) -> bool:
    return one.entrant.player and one.state != DEAD and not one.entrant.absent and one.arrives == 0


def search_the_defeated(fight: NovusFight) -> list[int]:
    """How many there are of each coin, if any foe had a level, and a character lives to search."""
    finds: list[int] = []
    for foe in fight.combatants:
        if foe.sheet.level is not None and can_be_searched(fight, foe):
            coins = search(fight, foe, foe.sheet.level)
            finds = [finds[kind] + coins[kind] for kind in range(len(COINS))] if finds else coins
    return finds


def can_be_searched(fight: NovusFight, foe: Fighter) -> bool:
    is_defeated = foe.state in (DEAD, DOWN) and foe.entrant.side != fight.winner
    if not is_defeated or foe.is_looted or foe.entrant.player or foe.played_by != foe.index:
        return False
    return any(is_a_character(e) and e.entrant.side == fight.winner for e in fight.combatants)


def search(fight: NovusFight, foe: Fighter, level: int) -> list[int]:
    foe.is_looted = True
    coins = [0] * len(COINS)
    for kind, cell in enumerate(PURSES[max([each for each in PURSES if each <= level])]):
        least, source = cell.rpartition(":")[0], fight.source
        if not least or source.roll(OPEN_2D10, NO_ONE, f"any {COINS[kind]}").total >= int(least):
            coins[kind] = source.roll(DICE[cell], NO_ONE, COINS[kind]).total
    if fight.log.kept:
        fight.log.add(CoinsFound(foe.name, level, tuple(coins)))
    return coins


def share_out(finds: list[int], takers: list[Fighter]) -> None:
    """Evenly. The odd ones go round, the most valuable first."""
    next_odd = 0
    for kind in range(len(COINS) - 1, -1, -1):
        share, odd = finds[kind] // len(takers), finds[kind] % len(takers)
        for place, taker in enumerate(takers):
            extra = int((place - next_odd) % len(takers) < odd)
            set_coins(taker, kind, coins_of(taker)[kind] + share + extra)
        next_odd += odd


def coins_of(one: Fighter) -> list[int]:
    return list(one.coins) or [0] * len(COINS)


def set_coins(one: Fighter, kind: int, count: int) -> None:
    coins = coins_of(one)
    coins[kind] = count
    one.coins = tuple(coins)


def tell_rewards(fight: NovusFight, is_settled: bool) -> None:
    if fight.log.kept:
        given = [Reward(e.name, e.xp, e.coins) for e in fight.order if e.xp or any(e.coins)]
        fight.log.add(Rewarded(tuple(given), is_settled))
