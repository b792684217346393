"""What things are worth, in hundredths of an HP.

`hit_chance` is the one place where tactics could read a Hit Range, and a player's never do.
"""

from typing import Final

from fracas.core.abilities.resistance import USUAL, halves_taken
from fracas.core.combat.tactics import MOST_WEIGHED
from fracas.core.dice.mean import POINT
from fracas.games.pow.rules.attack import can_reach, charges, weapons_left
from fracas.games.pow.rules.effects import PowEffects, range_to_save
from fracas.games.pow.rules.ploys import is_by, one_held, uses_left
from fracas.games.pow.state.conditions import DEFENDING
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Weapon

SURE: Final = 100
# An untried range is taken to be half of all rolls, as firmly as if this many had been seen.
PRIOR_ROLLS: Final = 4
TURNS_SPARED: Final = 4


def hit_chance(judge: Fighter, target: Fighter) -> int:
    """In percent. Even the GM's creatures ignore one another's, or their choices would show it."""
    if target.side == judge.side:
        return SURE // 2
    if not judge.entrant.player and not target.range_is_secret:
        return target.hit_range.size()
    lore = target.lore
    return SURE * (2 * lore.hits + PRIOR_ROLLS) // (2 * (lore.hits + lore.misses + PRIOR_ROLLS))


def mean_felt(weapon: Weapon, target: Fighter) -> int:
    """After resistance, in parts of a `POINT`."""
    if not target.sheet.abilities.are_any:
        return weapon.damage.mean
    return weapon.damage.mean * int(halves_taken(target, weapon.tags)) // USUAL


def mean_damage(weapon: Weapon, target: Fighter) -> int:
    """After Defend too. Halving rounds down, and dice come up odd about half the time."""
    mean = mean_felt(weapon, target)
    if weapon.special or not target.has(DEFENDING):
        return mean
    odd = POINT // 2 if weapon.damage.terms else mean % (2 * POINT)
    return max(0, mean - odd) // 2


def routine_damage(attacker: Fighter, target: Fighter) -> int:
    total = 0
    for weapon in weapons_left(attacker):
        blows = min(attacker.sheet.abilities.routine.count(weapon.name), charges(attacker, weapon))
        total += blows * mean_damage(weapon, target)
    return total


def attack_worth(judge: Fighter, attacker: Fighter, target: Fighter) -> int:
    """With its best weapon, or its routine."""
    most = routine_damage(attacker, target) if attacker.sheet.abilities.routine else 0
    for weapon in weapons_left(attacker):
        most = max(most, mean_damage(weapon, target))
    return hit_chance(judge, target) * most // POINT


def worth_of_attacking(fight: PowFight, me: Fighter, target: Fighter) -> int:
    return attack_worth(me, me, target) if can_reach(fight, me, target) else 0


def worth_of_ending_it(fight: PowFight, me: Fighter, target: Fighter) -> int:
    """Of the turns that the last enemy would lose, if one blow could fell it."""
    hits, worth = hit_chance(me, target), worth_of_attacking(fight, me, target)
    if worth == 0 or len(fight.enemies(me)) > 1:
        return 0
    # A blow fells one with its mean in HP half the time, and one with half as much again never.
    fells = max(0, min(hits, (3 * worth - 2 * hits * target.health) * hits // (2 * worth)))
    return TURNS_SPARED * fells * attack_worth(me, target, me) // SURE


def incoming_damage(fight: PowFight, judge: Fighter, friend: Fighter) -> int:
    """What a friend would take in a round, if the enemy all went for it."""
    enemies, total = fight.enemies(judge), 0
    for place in range(min(len(enemies), MOST_WEIGHED)):
        enemy = enemies[place]
        if not enemy.lost_turn() and can_reach(fight, enemy, friend):
            total += attack_worth(judge, enemy, friend)
    return total


def is_losing(fight: PowFight, me: Fighter) -> bool:
    """Whether the enemy is six times our match by damage and HP, or far more until we are hurt.

    A smaller gap is one that Aid often makes up.
    """
    allies, enemies = fight.allies(me), fight.enemies(me)
    ours = sum([attack_worth(me, ally, enemies[0]) for ally in allies])
    theirs = sum([attack_worth(me, enemy, me) for enemy in enemies])
    our_hp, their_hp = sum([each.health for each in allies]), sum([each.health for each in enemies])
    full = sum([each.sheet.hp for each in [*allies, *fight.sides[me.side].down]])
    return (6 if 3 * our_hp <= 2 * full else 18) * ours * our_hp < theirs * their_hp


class EstimatedEffects(PowEffects):
    """With what the core needs in order to weigh a power."""

    def turn_worth(self, fight: PowFight, judge: Fighter, one: Fighter, foe: Fighter, /) -> int:
        return attack_worth(judge, one, foe)

    def chance_to_save(self, fight: PowFight, roller: Fighter, save: str, tn: int, /) -> int:
        return range_to_save(save).size()

    def can_kill_characters(self) -> bool:
        return False

    def worth_of_hold(self, fight: PowFight, holder: Fighter, victim: Fighter, /) -> int:
        """It only stops a getaway: of one who is wanted alive, or of a hurt one's whole side."""
        may_flee = victim.entrant.flees_at > 0 or victim.entrant.flees_without != ""
        is_slipping = may_flee and fight.wants_alive(holder, victim)
        if 2 * victim.health <= victim.sheet.hp and one_held(fight, victim) is None:
            for ploy in fight.ploys:
                if ploy.escape and uses_left(fight, ploy) > 0 and is_by(ploy.by, victim.entrant):
                    is_slipping = True
        return SURE * victim.sheet.hp if is_slipping else 0
