"""Spells, and potions and the like. All of it is a house rule."""

from fracas.core.combat.combatant import check_on_sheet, is_in_play
from fracas.games.novus.events import SpellCast
from fracas.games.novus.rules.action_points import SPELL_COST, spend, why_not_spend
from fracas.games.novus.rules.damage import afflict
from fracas.games.novus.rules.rolls import save, use_skill
from fracas.games.novus.rules.wounds import heal, wound_by_dice
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Spell


def why_not_cast(fight: NovusFight, caster: Fighter, target: Fighter, spell: Spell) -> str:
    if caster.uses[spell.slot] <= 0:
        return f"{caster.name} has no use of {spell.name} left."
    if not is_in_play(target):
        return f"{target.name} is {target.state}."
    if not fight.reaches(caster, target, fight.squares(spell.range)):
        return f"{target.name} is out of range of {spell.name}, or behind a wall."
    return why_not_spend(caster, SPELL_COST, spell.name)


def cast(fight: NovusFight, caster: Fighter, target: Fighter, spell: Spell) -> None:
    """Cast a spell, or use an item."""
    check_on_sheet(caster, caster.sheet.spells, spell, spell.name)
    fight.refuse(why_not_cast(fight, caster, target, spell))
    spend(caster, SPELL_COST)
    caster.uses[spell.slot] -= 1
    if fight.log.kept:
        fight.log.add(SpellCast(caster.name, target.name, spell.name, item=spell.tn is None))

    if spell.tn is not None and not use_skill(fight, caster, "casting", spell.tn):
        return
    if spell.save and save(fight, target, spell.save, spell.save_tn):
        return
    if spell.damage is not None:
        wound_by_dice(fight, target, spell.damage, armor_against_spells(fight, target), caster)
    if spell.healing is not None:
        healing = fight.source.roll(spell.healing, caster.index, "healing").total
        heal(fight, caster if spell.hostile else target, max(0, healing))
    if spell.condition is not None and target.up:
        afflict(fight, target, spell.condition)


def armor_against_spells(fight: NovusFight, target: Fighter) -> int:
    if fight.house.armor_stops_spells:
        return target.sheet.armor_rating.total
    return 0
