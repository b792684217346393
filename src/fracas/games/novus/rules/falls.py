"""A fall, which is an attack by the ground."""

from typing import Final

from fracas.core.abilities.resistance import note_damage, resist
from fracas.core.combat.combatant import NO_ONE
from fracas.games.novus.events import Fell, Rolled
from fracas.games.novus.rules.aim import MARGIN_A_POINT
from fracas.games.novus.rules.boons import SAVAGE_ATTACK
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.rolls import OPEN_2D10, use_skill
from fracas.games.novus.rules.wounds import wound
from fracas.games.novus.state.conditions import MAGIC_DEFENSE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import FALL

FEET_A_POINT: Final = 2  # Of its bonus and of its Base Damage.
FEET_A_RANK: Final = 2  # Of Acrobatics.


def suffer_fall(fight: NovusFight, victim: Fighter, feet: int, by: Fighter | None = None) -> bool:
    """Whether it hit."""
    house, sheet = fight.house, victim.sheet
    can_tumble = sheet.acrobatics_ranks > 0 and victim.up and not victim.lost_turn()
    if can_tumble and use_skill(fight, victim, "acrobatics", house.acrobatics_tn):
        feet -= FEET_A_RANK * sheet.acrobatics_ranks
    if feet < FEET_A_POINT:
        return False
    defense = fight.log.figure("", house.fall_defense)
    defense.add("Spd", sheet.speed_bonus)
    defense.add("magic", sheet.magic_defense)
    victim.add_conditions(defense, MAGIC_DEFENSE, fight.round)
    dice, bonus = fight.source.roll(OPEN_2D10, NO_ONE, FALL), feet // FEET_A_POINT
    margin = dice.total + bonus - defense.total
    if fight.log.kept:
        fight.log.add(Fell(victim.name, feet, Rolled.of(dice), bonus, defense.parts, margin))
    if margin < 0:
        return False
    damage = fight.log.figure("base", bonus)
    points = min(margin // MARGIN_A_POINT, house.most_boon_points)
    if house.boons and points >= house.boon_figures[SAVAGE_ATTACK.number].cost:
        rolled = fight.source.roll(SAVAGE_ATTACK.dice(fight), NO_ONE, "damage").total
        damage.add(SAVAGE_ATTACK.name, max(0, rolled))
    damage.add("margin", margin)
    resist(fight, victim, damage, [FALL])
    wound(fight, victim, damage.total, damage, "the fall", by)
    note_damage(victim, [FALL])
    if victim.up:
        knock_prone(fight, victim)
    return True
