"""Beginning a spell, keeping at it, letting it go off, or abandoning it."""

from typing import Final

from fracas.core.combat.combatant import NO_ONE
from fracas.core.combat.conditions import Condition
from fracas.core.errors import IllegalAction
from fracas.core.map.grid import Square
from fracas.core.text.names import spell as spelt
from fracas.games.toad.rules.actions import check_can_act, take_action
from fracas.games.toad.rules.attack import NO_FURTHER, aimed, check_aim
from fracas.games.toad.rules.exchange import exchange
from fracas.games.toad.rules.responses import give_up_spell
from fracas.games.toad.rules.wounds import is_in_play
from fracas.games.toad.state.blow import OUT_OF_RANGE, Blow
from fracas.games.toad.state.conditions import CASTING, CASTING_LONG
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.reporter import GOES_ON_CASTING, LEARNS
from fracas.games.toad.state.sheet import Spell

LONG_SECONDS: Final = 60


def knows(caster: Fighter, spell: Spell) -> bool:
    """Owning a spell book doesn't let its spells be cast."""
    return spell.book == "" or spell.name in caster.learned


def can_cast(caster: Fighter, spell: Spell) -> bool:
    return knows(caster, spell) and not (spell.item != "" and spell.item in caster.destroyed)


def learn(fight: ToadFight, student: Fighter, spell: Spell) -> None:
    if knows(student, spell):
        raise IllegalAction(f"{student.name} has no need to learn {spell.name}.")
    student.learned = (*student.learned, spell.name)
    fight.report.told(student, LEARNS, spell.name)


def turns_to_cast(fight: ToadFight, spell: Spell) -> int:
    seconds = fight.house.moment_seconds
    return (spell.seconds + seconds - 1) // seconds


def spell_under_way(caster: Fighter) -> Spell:
    for spell in caster.sheet.spells:
        if spell.name == caster.casting:
            return spell
    raise IllegalAction(f"{caster.name} isn't casting a spell.")


def spell_aimed(
    fight: ToadFight, caster: Fighter, target: Fighter, spell: Spell, at: Square | None = None
) -> Blow:
    blow = aimed(fight, caster, target, spell.weapon, at)
    blow.spell = spell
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


def begin(fight: ToadFight, blow: Blow, spell: Spell) -> None:
    caster = blow.attacker
    check_spell(fight, caster, spell)
    check_can_act(fight, caster)
    check_aim(fight, blow, spell.name)
    if spell.seconds > 0 and blow.effort:
        raise IllegalAction(f"{spell.name} is checked when it goes off. Concentrate then.")
    take_action(fight, caster)
    if spell.seconds == 0:
        fight.report.declared(blow, NO_FURTHER)
        exchange(fight, blow)
        return
    caster.casting, caster.turns_to_cast = spell.name, turns_to_cast(fight, spell)
    caster.cast_with = blow.focus
    caster.cast_at = blow.target.at if blow.area is None else blow.area.center
    caster.cast_on = blow.target.index if caster.cast_at == blow.target.at else NO_ONE
    caster.cast_on_one = blow.area is not None and blow.area.rings is not None
    caster.is_distracted, caster.distraction = False, 0
    fight.report.casting_begun(blow, caster.turns_to_cast)
    fight.impose(caster, Condition(CASTING if spell.seconds < LONG_SECONDS else CASTING_LONG))


def check_spell(fight: ToadFight, caster: Fighter, spell: Spell) -> None:
    for own in caster.sheet.spells:
        if own is spell:
            break
    else:
        raise IllegalAction(f"That {spell.name} isn't on the sheet of {caster.name}.")
    if not knows(caster, spell):
        fight.refuse(f"{caster.name} owns {spell.book}, but hasn't learned {spell.name} from it.")
    elif not can_cast(caster, spell):
        fight.refuse(f"{spell.item} has been destroyed.")


def aimed_anew(
    fight: ToadFight, caster: Fighter, target: Fighter | None = None, at: Square | None = None
) -> Blow:
    """The spell under way. Given no target and no square, it is aimed as it was begun."""
    spell = spell_under_way(caster)
    if target is None and at is None:
        if caster.cast_on == NO_ONE:
            at = caster.cast_at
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


def finish(fight: ToadFight, blow: Blow) -> None:
    caster = blow.attacker
    if caster.turns_to_cast > 0:
        turns = "1 turn" if caster.turns_to_cast == 1 else f"{caster.turns_to_cast} turns"
        fight.refuse(f"{caster.casting} goes off in {turns}.")
    check_aim(fight, blow, caster.casting)
    caster.has_acted = True
    blow.focus = caster.cast_with
    fight.report.declared(blow, NO_FURTHER)
    exchange(fight, blow)


def abandon(fight: ToadFight, caster: Fighter) -> None:
    spell_under_way(caster)
    if caster.has_acted:
        fight.refuse(f"Abandoning a spell is an action, and {caster.name} has had this round's.")
    caster.has_acted = True
    give_up_spell(fight, caster)


def carry_on(fight: ToadFight, caster: Fighter) -> None:
    """A turn that is left alone goes on the spell. One with nothing left to aim at is dropped."""
    fight.stirred_in = fight.round
    if caster.turns_to_cast > 0:
        fight.report.told(caster, GOES_ON_CASTING, caster.casting)
        return
    blow = aimed_anew(fight, caster)
    if blow.band == OUT_OF_RANGE or (blow.area is None and not is_in_play(blow.target)):
        give_up_spell(fight, caster)
    else:
        finish(fight, blow)
