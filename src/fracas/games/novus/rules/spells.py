"""Spells, and potions and the like. All of it is a house rule."""

from fracas.core.abilities.actions import caught_by, why_not_aim
from fracas.core.abilities.effects import effects_of
from fracas.core.combat.combatant import check_on_sheet
from fracas.core.map.grid import Square
from fracas.games.novus.events import SpellAimed, SpellCast
from fracas.games.novus.rules.action_points import SPELL_COST, spend, why_not_spend
from fracas.games.novus.rules.rolls import use_skill
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Spell


def why_not_cast(
    fight: NovusFight, caster: Fighter, target: Fighter, spell: Spell, at: Square | None = None
) -> str:
    if caster.uses[spell.slot] <= 0:
        return f"{caster.name} has no use of {spell.name} left."
    # A caster may harm itself, as a power's user may not.
    is_on_itself = target is caster and spell.effect.catches == 0
    rule = "" if is_on_itself else why_not_aim(fight, caster, spell.power, target, at)
    return rule or why_not_spend(caster, SPELL_COST, spell.name)


def cast(
    fight: NovusFight,
    caster: Fighter,
    target: Fighter,
    spell: Spell,
    *,
    at: Square | None = None,
    caught: list[Fighter] | None = None,
) -> None:
    """Cast a spell, or use an item.

    `at` is a square to aim an area at, and `caught` those whom a GM says that it catches.
    """
    check_on_sheet(caster, caster.sheet.spells, spell, spell.name)
    fight.refuse(why_not_cast(fight, caster, target, spell, at))
    spend(caster, SPELL_COST)
    caster.uses[spell.slot] -= 1
    caster.is_short = False
    targets = caught_by(fight, caster, spell.power, target, at) if caught is None else caught
    if fight.log.kept:
        fight.log.add(SpellCast(caster.name, target.name, spell.name, item=spell.tn is None))
        if at is not None or targets != [target]:
            names = tuple([each.name for each in targets])
            fight.log.add(SpellAimed(caster.name, names, () if at is None else (at,)))
    if spell.tn is None or use_skill(fight, caster, "casting", spell.tn):
        effects_of(fight).apply(fight, caster, spell.effect, targets)
        fight.resolve()


def armor_against_spells(fight: NovusFight, target: Fighter) -> int:
    if fight.house.armor_stops_spells:
        return target.sheet.armor_rating.total
    return 0
