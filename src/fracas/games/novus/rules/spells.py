"""Casting a spell, or using a potion or the like."""

from dataclasses import replace

from fracas.core.abilities.actions import caught_by, is_aimed, why_not_aim
from fracas.core.abilities.effects import effects_of
from fracas.core.combat.abilities import CONE, ENDLESS, LINE, Power
from fracas.core.combat.combatant import check_on_sheet, gap_to, is_in_play
from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.core.map.grid import Square
from fracas.core.text.words import counted, listed
from fracas.games.novus.events import FellShort, SpellAimed, SpellCast
from fracas.games.novus.rules.action_points import spend, why_not_now, why_not_spend
from fracas.games.novus.rules.aim import MARGIN_A_POINT, attack_bonus, judge
from fracas.games.novus.rules.casting_boons import spend_casting_boons
from fracas.games.novus.rules.casting_snags import bolt_at, suffer_casting_snag
from fracas.games.novus.rules.counterspells import offer_counterspell
from fracas.games.novus.rules.defense import defense_against
from fracas.games.novus.rules.rolls import (
    check,
    roll_for,
    save_bonus,
    skill_bonus,
    tell_check,
    tempt_fate,
)
from fracas.games.novus.rules.strikes import follow_through, rouse
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.casting import Casting
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Spell


def cast(
    fight: NovusFight,
    caster: Fighter,
    target: Fighter,
    spell: Spell,
    *,
    at: Square | None = None,
    caught: list[Fighter] | None = None,
    options: int = 0,
    element: str = "",
    distance: int = 0,
    stretch: bool = False,
) -> Blow | None:
    """Cast a spell, or use an item. Returns the blow of a bolt.

    `at` is a square to aim an area at, and `caught` those whom a GM says that it catches.
    """
    check_on_sheet(caster, caster.sheet.spells, spell, spell.name)
    casting = Casting(caster, target, spell, options)
    casting.at, casting.caught, casting.element = at, caught, element
    casting.feet, casting.stretches = distance, stretch
    fight.refuse(why_not_now(fight, caster) or why_not_cast(fight, measured(fight, casting)))
    return make_casting(fight, casting)


def measured(fight: NovusFight, casting: Casting) -> Casting:
    """With as much more range as it needs, from its option or from the boons that it hopes for."""
    spell, caster = casting.spell, casting.caster
    if not (spell.farther_tn or casting.stretches) or not has_range(spell):
        return casting
    at = casting.at
    squares = fight.squares_between(caster, casting.target) if at is None else gap_to(caster, at)
    feet = casting.feet or squares * fight.house.square_feet
    casting.farther = max(0, feet - 1) // spell.power.range
    if not casting.stretches:
        casting.tn += spell.farther_tn * casting.farther
        casting.sp += spell.farther_sp * casting.farther
    return casting


def has_range(spell: Spell) -> bool:
    is_from_its_caster = spell.effect.shape in (CONE, LINE) or not is_aimed(spell.power)
    return spell.tn is not None and spell.power.range > 0 and not is_from_its_caster


def power_of(casting: Casting) -> Power:
    power = casting.spell.power
    if casting.farther == 0 and casting.effect is power.effect:
        return power
    return Power(casting.effect, power.range * (1 + casting.farther))


def why_not_cast(fight: NovusFight, casting: Casting) -> str:
    caster, target, spell, power = casting.caster, casting.target, casting.spell, power_of(casting)
    if not 0 <= casting.options <= casting.most_options:
        return f"{spell.name} takes {counted(casting.most_options, 'option')} at most."
    if spell.uses != ENDLESS and caster.uses[spell.slot] <= 0:
        return f"{caster.name} has no use of {spell.name} left."
    if casting.sp > caster.spell_points:
        return f"That costs {casting.sp} SP, and {caster.name} has {caster.spell_points} left."
    elements = [] if spell.bolt is None else spell.bolt.types
    if casting.element and casting.element not in elements:
        can_be = f"is {listed(elements, 'or')}, and " if elements else "is "
        return f"{spell.name} {can_be}not {casting.element}."
    if casting.feet > max(power.range, fight.house.square_feet):
        hope = " To hope for a boon, `stretch` it." if has_range(spell) else ""
        return f"{spell.name} reaches {max(power.range, fight.house.square_feet)} ft.{hope}"
    # A caster may harm itself, as a power's user may not.
    is_on_itself = target is caster and spell.effect.catches == 0 and spell.bolt is None
    rule = "" if is_on_itself else why_not_aim(fight, caster, power, target, casting.at)
    return rule or why_not_spend(caster, spell.cost, spell.name)


def make_casting(fight: NovusFight, casting: Casting) -> Blow | None:
    """Pay for one that has been allowed, whether it then works or not."""
    caster, spell = casting.caster, casting.spell
    spend(caster, spell.cost)
    if spell.uses != ENDLESS:
        caster.uses[spell.slot] -= 1
    caster.spell_points = max(0, caster.spell_points - casting.sp)
    caster.is_short = False
    if fight.log.kept:
        fight.log.add(SpellCast.of(casting))
        tell_aim(fight, casting)
    blow = None if spell.bolt is None else bolt_at(casting, casting.target, spell.bolt)
    if blow is not None:
        cast_against_defense(fight, casting, blow)
    elif spell.tn is None or roll_to_cast(fight, casting):
        take_effect(fight, casting)
    fight.resolve()
    return blow


def targets_of(fight: NovusFight, casting: Casting) -> list[Fighter]:
    if casting.caught is not None:
        return casting.caught
    return caught_by(fight, casting.caster, power_of(casting), casting.target, casting.at)


def tell_aim(fight: NovusFight, casting: Casting) -> None:
    targets, at = targets_of(fight, casting), casting.at
    if at is not None or targets != [casting.target]:
        names = tuple([each.name for each in targets])
        fight.log.add(SpellAimed(casting.caster.name, names, () if at is None else (at,)))


def casting_roll(fight: NovusFight, casting: Casting, bonus: Figure, tn: int) -> Result:
    """A Fate Point buys another try after a counterspell too."""
    caster, school = casting.caster, casting.spell.school
    dice = roll_for(fight, caster, school, bonus, tn, margin_counts=True)
    if offer_counterspell(fight, casting, bonus):
        return tempt_fate(fight, caster, school, dice, tn - bonus.total)
    return dice


def roll_to_cast(fight: NovusFight, casting: Casting) -> bool:
    caster, school = casting.caster, casting.spell.school
    bonus = skill_bonus(fight, caster, school)
    dice = casting_roll(fight, casting, bonus, casting.tn)
    margin = tell_check(fight, caster, school, dice, bonus, casting.tn)
    if margin < 0:
        return suffer_casting_snag(fight, casting, -margin)
    if not gets_there(fight, casting, margin):
        return False
    size = casting.effect.size
    spend_casting_boons(fight, casting)
    if fight.log.kept and casting.effect.size != size:
        tell_aim(fight, casting)
    return True


def cast_against_defense(fight: NovusFight, casting: Casting, blow: Blow) -> None:
    """One roll has to reach the TN, and then DEF."""
    caster, school = casting.caster, casting.spell.school
    bonus, defense = attack_bonus(fight, blow), defense_against(fight, blow)
    caster.last_attacked = blow.target.index
    dice = casting_roll(fight, casting, bonus, max(casting.tn, defense.total))
    margin: int = dice.total + bonus.total - casting.tn
    if margin < 0:
        suffer_casting_snag(
            fight, casting, -tell_check(fight, caster, school, dice, bonus, casting.tn)
        )
    elif gets_there(fight, casting, margin):
        if judge(fight, blow, dice, bonus, defense, fight.house.boons):
            follow_through(fight, blow)
        rouse(fight, blow.target)


def gets_there(fight: NovusFight, casting: Casting, margin: int) -> bool:
    """Its Boon Points go first on any range that it was stretched to."""
    earned = min(margin // MARGIN_A_POINT, fight.house.most_boon_points) * fight.house.boons
    casting.points = earned - casting.farther * casting.stretches
    if casting.points < 0 and fight.log.kept:
        fight.log.add(FellShort(casting.caster.name, casting.farther, earned))
    return casting.points >= 0


def take_effect(fight: NovusFight, casting: Casting) -> None:
    spell, effect, targets = casting.spell, casting.effect, targets_of(fight, casting)
    if spell.save_bonus:
        targets = [each for each in targets if is_in_play(each) and not saves(fight, casting, each)]
        effect = replace(effect, save="")
    for each in effects_of(fight).apply(fight, casting.caster, effect, targets):
        if spell.new_save_bonus:
            each.distraction_tn = effect.save_tn
            each.distraction_bonus = spell.save_bonus + spell.new_save_bonus


def saves(fight: NovusFight, casting: Casting, victim: Fighter) -> bool:
    bonus = save_bonus(fight, victim, casting.effect.save)
    bonus.add("in a fight", casting.spell.save_bonus)
    return check(fight, victim, casting.effect.save, bonus, casting.effect.save_tn)


def armor_against_spells(fight: NovusFight, target: Fighter) -> int:
    if fight.house.armor_stops_spells:
        return target.sheet.armor_rating.total
    return 0
