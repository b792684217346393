"""Beginning a spell, keeping at it, letting it go off, or abandoning it."""

from fracas.core.abilities.actions import is_aimed
from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import NO_ONE, check_on_sheet
from fracas.core.combat.conditions import Condition
from fracas.core.errors import IllegalAction
from fracas.core.map.grid import Square
from fracas.core.text.names import spell as spelt
from fracas.core.text.words import counted
from fracas.games.toad.rules.actions import take_action, why_not_act
from fracas.games.toad.rules.attack import NO_FURTHER, aimed, band_to_square, why_not_aim
from fracas.games.toad.rules.blasts import as_power
from fracas.games.toad.rules.exchange import exchange
from fracas.games.toad.rules.log import tell, tell_declared
from fracas.games.toad.rules.responses import give_up_spell
from fracas.games.toad.state.blow import Area, Blow
from fracas.games.toad.state.conditions import while_casting
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import UNAIMED, Fighter
from fracas.games.toad.state.sheet import Spell


def knows(caster: Fighter, spell: Spell) -> bool:
    """Owning a spell book doesn't let its spells be cast."""
    return spell.book == "" or spell.name in caster.learned


def castings_left(caster: Fighter, spell: Spell) -> int:
    """Of one with `uses`."""
    return max(0, spell.uses - caster.thrown.count(spell.draws_on))


def can_cast(caster: Fighter, spell: Spell) -> bool:
    if spell.uses != ENDLESS and castings_left(caster, spell) == 0:
        return False
    return knows(caster, spell) and not (spell.item != "" and spell.item in caster.destroyed)


def learn(fight: ToadFight, student: Fighter, spell: Spell) -> None:
    if knows(student, spell):
        raise IllegalAction(f"{student.name} has no need to learn {spell.name}.")
    student.learned = (*student.learned, spell.name)
    tell(fight, student, "learns", spell.name)


def turns_to_cast(fight: ToadFight, spell: Spell) -> int:
    return fight.house.moments_in(spell.seconds)


def why_no_spell(caster: Fighter) -> str:
    return "" if caster.casting else f"{caster.name} isn't casting a spell."


def spell_under_way(caster: Fighter) -> Spell:
    for spell in caster.sheet.spells:
        if spell.name == caster.casting:
            return spell
    raise IllegalAction(why_no_spell(caster))


def needs_aim(spell: Spell) -> bool:
    return not spell.spreads or is_aimed(as_power(spell))


def spell_aimed(
    fight: ToadFight, caster: Fighter, target: Fighter, spell: Spell, at: Square | None = None
) -> Blow:
    if spell.spreads and not needs_aim(spell) and (fight.has_places or not spell.effect.shape):
        target, at = caster, None
    blow = aimed(fight, caster, target, spell.weapon, at)
    blow.spell = spell
    if spell.spreads:
        blow.area = Area(target.at)
        if at is not None and fight.board is not None and spell.effect.shape:
            blow.area.center, blow.band = at, band_to_square(fight, caster, at, spell.weapon)
    return blow


def cast(
    fight: ToadFight,
    caster: Fighter,
    target: Fighter,
    spell: Spell,
    *,
    focus: str = "",
    effort: bool = False,
    at: Square | None = None,
) -> None:
    """Cast a spell, or begin a slow one. `effort` is concentration, and `at` a blast's square."""
    blow = spell_aimed(fight, caster, target, spell, at)
    foci = caster.sheet.foci
    blow.focus = focus if not focus or focus in foci else spelt(focus, foci, "focusing tool")
    blow.effort = effort
    begin(fight, blow, spell)


def why_not_use_spell(caster: Fighter, spell: Spell) -> str:
    if not knows(caster, spell):
        return f"{caster.name} owns {spell.book}, but hasn't learned {spell.name} from it."
    if spell.uses != ENDLESS and castings_left(caster, spell) == 0:
        return f"{caster.name} has no use of {spell.name} left."
    return "" if can_cast(caster, spell) else f"{spell.item} has been destroyed."


def why_not_cast(fight: ToadFight, blow: Blow, spell: Spell) -> str:
    caster = blow.attacker
    return why_not_use_spell(caster, spell) or why_not_act(caster) or why_not_aim(fight, blow)


def begin(fight: ToadFight, blow: Blow, spell: Spell) -> None:
    caster = blow.attacker
    check_on_sheet(caster, caster.sheet.spells, spell, spell.name)
    fight.refuse(why_not_cast(fight, blow, spell))
    if spell.seconds > 0 and blow.effort:
        raise IllegalAction(f"{spell.name} is checked when it goes off. Concentrate then.")
    take_action(fight, caster)
    if spell.seconds == 0:
        tell_declared(fight, blow, NO_FURTHER)
        exchange(fight, blow)
        return
    caster.casting, caster.turns_to_cast = spell.name, turns_to_cast(fight, spell)
    caster.cast_with = blow.focus
    caster.cast_at = blow.target.at if blow.area is None else blow.area.center
    caster.cast_on = blow.target.index if caster.cast_at == blow.target.at else NO_ONE
    caster.cast_on_one = blow.area is not None and blow.area.rings is not None
    caster.is_distracted, caster.distraction = False, 0
    tell_declared(fight, blow, NO_FURTHER, caster.turns_to_cast)
    fight.impose(caster, Condition(while_casting(spell.seconds)))


def aimed_anew(
    fight: ToadFight, caster: Fighter, target: Fighter | None = None, at: Square | None = None
) -> Blow:
    """The spell under way. Given no target and no square, it is aimed as it was begun."""
    spell = spell_under_way(caster)
    if target is None and at is None:
        if caster.cast_on == NO_ONE:
            at = caster.cast_at
        elif caster.cast_on == UNAIMED:
            foes = fight.nearest_seen(caster, 1, caster.at)
            target = foes[0] if foes and spell.hostile else caster
        else:
            target = fight.combatants[caster.cast_on]
    blow = spell_aimed(fight, caster, target or caster, spell, at)
    if blow.area is not None and caster.cast_on_one:
        blow.area.rings = [[blow.target]]
    return blow


def release(
    fight: ToadFight,
    caster: Fighter,
    target: Fighter | None = None,
    *,
    effort: bool = False,
    at: Square | None = None,
) -> None:
    """Let a slow spell go off, aimed as it was begun unless it is aimed anew."""
    blow = aimed_anew(fight, caster, target, at)
    blow.effort = effort
    finish(fight, blow)


def why_not_release(fight: ToadFight, blow: Blow) -> str:
    turns = blow.attacker.turns_to_cast
    if turns > 0:
        return f"{blow.attacker.casting} goes off in {counted(turns, 'turn')}."
    return why_not_aim(fight, blow)


def finish(fight: ToadFight, blow: Blow) -> None:
    caster = blow.attacker
    fight.refuse(why_not_release(fight, blow))
    caster.has_acted = True
    blow.focus = caster.cast_with
    tell_declared(fight, blow, NO_FURTHER)
    exchange(fight, blow)


def why_not_abandon(fight: ToadFight, caster: Fighter) -> str:
    if caster.casting and caster.has_acted:
        return f"Abandoning a spell is an action, and {caster.name} has had this round's."
    return why_no_spell(caster)


def abandon(fight: ToadFight, caster: Fighter) -> None:
    fight.refuse(why_no_spell(caster), can_force=False)
    fight.refuse(why_not_abandon(fight, caster))
    caster.has_acted = True
    give_up_spell(fight, caster)


def keep_casting(fight: ToadFight, caster: Fighter) -> None:
    """A turn that is left alone goes on the spell. One with nothing left to aim at is dropped."""
    fight.stirred_in = fight.round
    if caster.turns_to_cast > 0:
        tell(fight, caster, "goes on casting", caster.casting)
        return
    blow = aimed_anew(fight, caster)
    spell = spell_under_way(caster)
    finds_no_one = caster.cast_on == UNAIMED and spell.hostile and not fight.seen_by(caster)
    if finds_no_one or why_not_aim(fight, blow):
        give_up_spell(fight, caster)
    else:
        finish(fight, blow)
