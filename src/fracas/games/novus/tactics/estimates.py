"""Quick guesses at what things are worth. They are whole numbers, so every machine agrees.

A chance is out of SURE, and a worth is in hits, times SURE.
"""

from typing import Final

from mypy_extensions import i64

from fracas.core.chance import distribution
from fracas.core.dice import DiceExpression
from fracas.core.targets import MOST_WEIGHED
from fracas.games.novus.rules.defense import standing_defense
from fracas.games.novus.rules.rolls import OPEN_2D10
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon

SURE: Final = 10_000
LOWEST: Final = -30
HIGHEST: Final = 50


def tail_sums(weighted: bool) -> list[int]:
    """For each total, the sum over it and all above of the chance, or of chance × total."""
    sums = [0] * (HIGHEST - LOWEST + 1)
    for (total, _), chance in CHANCES.items():
        for place in range(min(total, HIGHEST - 1) - LOWEST + 1):
            sums[place] += round(chance * SURE) * (total if weighted else 1)
    return sums


CHANCES: Final = distribution(OPEN_2D10, 1e-4)
AT_LEAST: Final = tail_sums(weighted=False)
SUM_FROM: Final = tail_sums(weighted=True)


def place_of(needed: i64) -> i64:
    return max(LOWEST, min(HIGHEST, needed)) - LOWEST


def chance_of(needed: int) -> int:
    """That the dice come to at least this."""
    return AT_LEAST[place_of(needed)]


def expected_damage(needed: i64, past_armor: i64) -> i64:
    """Of an attack whose dice must reach `needed`, and whose Base Damage less AR is as given."""
    place = place_of(needed if past_armor >= 0 else needed - past_armor)
    return max(0, i64(SUM_FROM[place]) + (past_armor - needed) * i64(AT_LEAST[place]))


def damage_to(target: Fighter, defense: int, weapon: Weapon, bonus: int) -> int:
    return expected_damage(defense - bonus, weapon.damage - target.sheet.armor_rating.total)


def mean_of(dice: DiceExpression | None) -> int:
    return 0 if dice is None else max(0, dice.twice_mean) * SURE // 2


def usual_weapon(fighter: Fighter) -> Weapon:
    return fighter.sheet.weapons[0] if fighter.in_hand is None else fighter.in_hand


def threat(enemy: Fighter, victim: Fighter, modifier: int = 0) -> int:
    """What one of its attacks would do."""
    weapon = usual_weapon(enemy)
    return damage_to(victim, standing_defense(victim), weapon, weapon.bonus + modifier)


def attacks_coming(fight: NovusFight, me: Fighter) -> int:
    """How many to expect in a round, times SURE. The weakest on a side draws most of them."""
    enemies = min(len(fight.enemies(me)), MOST_WEIGHED)
    if fight.sides[me.side].weakest() is me:
        return enemies * SURE
    return enemies * SURE // (2 * len(fight.allies(me)))


def worth_of_defense(fight: NovusFight, me: Fighter, foe: Fighter, points: int) -> int:
    """The damage that a round with more DEF would spare, from enemies like this one."""
    weapon, defense = usual_weapon(foe), standing_defense(me)
    now = damage_to(me, defense, weapon, weapon.bonus)
    spared = now - damage_to(me, defense + points, weapon, weapon.bonus)
    return spared * attacks_coming(fight, me) // SURE
