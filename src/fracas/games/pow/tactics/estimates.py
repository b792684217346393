"""What things are worth, in hundredths of an HP.

`hit_chance` is the one place where tactics could read a Hit Range, and a player's never do.
"""

from typing import Final

from fracas.core.combat.tactics import MOST_WEIGHED
from fracas.core.dice.mean import POINT
from fracas.games.pow.state.conditions import DEFENDING
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Weapon

SURE: Final = 100
# An untried range is taken to be half of all rolls, as firmly as if this many had been seen.
PRIOR_ROLLS: Final = 4


def hit_chance(judge: Fighter, target: Fighter) -> int:
    """In percent. Even the GM's creatures ignore one another's, or their choices would show it."""
    if target.side == judge.side:
        return SURE // 2
    if not judge.entrant.player and not target.range_is_secret:
        return target.hit_range.size()
    lore = target.lore
    return SURE * (2 * lore.hits + PRIOR_ROLLS) // (2 * (lore.hits + lore.misses + PRIOR_ROLLS))


def mean_damage(weapon: Weapon, target: Fighter) -> int:
    """In parts of a `POINT`. Halving rounds down, and dice come up odd about half the time."""
    dice = weapon.damage
    if weapon.special or not target.has(DEFENDING):
        return dice.mean
    odd = POINT // 2 if dice.terms else dice.mean % (2 * POINT)
    return max(0, dice.mean - odd) // 2


def attack_worth(judge: Fighter, attacker: Fighter, target: Fighter) -> int:
    """With its best weapon."""
    most = 0
    for weapon in attacker.sheet.weapons:
        most = max(most, mean_damage(weapon, target))
    return hit_chance(judge, target) * most // POINT


def incoming_damage(fight: PowFight, judge: Fighter, friend: Fighter) -> int:
    """What a friend would take in a round, if the enemy all went for it."""
    enemies, total = fight.enemies(judge), 0
    for place in range(min(len(enemies), MOST_WEIGHED)):
        if not enemies[place].lost_turn():
            total += attack_worth(judge, enemies[place], friend)
    return total


def is_losing(fight: PowFight, me: Fighter) -> bool:
    """Whether the enemy is twice our match, by damage and HP. Until we are hurt, six times."""
    allies, enemies = fight.allies(me), fight.enemies(me)
    ours = sum([attack_worth(me, ally, enemies[0]) for ally in allies])
    theirs = sum([attack_worth(me, enemy, me) for enemy in enemies])
    our_hp, their_hp = sum([each.health for each in allies]), sum([each.health for each in enemies])
    full = sum([each.sheet.hp for each in [*allies, *fight.sides[me.side].down]])
    return (2 if 3 * our_hp <= 2 * full else 6) * ours * our_hp < theirs * their_hp
