"""Spells, and potions and the like. All of it is a house rule."""

from fracas.core.dice.rolls import DiceExpression
from fracas.core.errors import IllegalAction
from fracas.games.novus.rules.damage import afflict
from fracas.games.novus.rules.points import SPELL_COST, spend
from fracas.games.novus.rules.rolls import save, use_skill
from fracas.games.novus.rules.wounds import heal, is_in_play, wound
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Spell


def cast(fight: NovusFight, caster: Fighter, target: Fighter, spell: Spell) -> None:
    """Cast a spell, or use an item."""
    if not any(own is spell for own in caster.sheet.spells):
        raise IllegalAction(f"That {spell.name} isn't on the sheet of {caster.name}.")
    if caster.uses[spell.slot] <= 0:
        fight.refuse(f"{caster.name} has no use of {spell.name} left.")
    if not is_in_play(target):
        fight.refuse(f"{target.name} is {target.state}.")
    if not fight.reaches(caster, target, fight.squares(spell.range)):
        fight.refuse(f"{target.name} is out of range of {spell.name}, or behind a wall.")
    spend(fight, caster, SPELL_COST, spell.name)
    caster.uses[spell.slot] -= 1
    fight.report.cast(caster, spell, target)

    if spell.tn is not None and not use_skill(fight, caster, "casting", spell.tn):
        return
    if spell.save and save(fight, target, spell.save, spell.save_tn):
        return
    if spell.damage is not None:
        harm(fight, caster, target, spell.damage)
    if spell.healing is not None:
        healing = fight.source.roll(spell.healing, caster.index, "healing").total
        heal(fight, caster if spell.hostile else target, max(0, healing))
    if spell.condition is not None and target.up:
        afflict(fight, target, spell.condition)


def armor_against_spells(fight: NovusFight, target: Fighter) -> int:
    if fight.house.armor_stops_spells:
        return target.sheet.armor_rating.total
    return 0


def harm(fight: NovusFight, caster: Fighter, target: Fighter, dice: DiceExpression) -> None:
    damage = fight.report.figure()
    damage.add("rolled", fight.source.roll(dice, caster.index, "damage").total)
    damage.add("armor", -armor_against_spells(fight, target))
    wound(fight, target, max(0, damage.total), damage, "", caster)
