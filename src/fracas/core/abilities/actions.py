"""What the turn's attack can be spent on in any game: a power, a routine, or breaking a hold."""

from typing import Final

from fracas.core.abilities.areas import those_affected
from fracas.core.abilities.effects import POWER, ROUTINE, STRUGGLE, effects_of
from fracas.core.combat.abilities import CONE, ENDLESS, LINE, SELF, TARGET, Power
from fracas.core.combat.combatant import is_in_play
from fracas.core.combat.conditions import HELD, HIDDEN
from fracas.core.combat.fight import C, Fight
from fracas.core.combat.tactics import shortlist
from fracas.core.events.records import AbilityUsed, Cured
from fracas.core.map.grid import Square, distance
from fracas.core.text.words import counted

ANYWHERE: Final = 1 << 20
ITEM: Final = "item"


def uses_left(me: C, name: str, uses: int, used: int) -> int:
    """Of a power, a trait or an attack. `used` counts those before this fight."""
    if uses == ENDLESS:
        return ANYWHERE
    return uses - me.spent.count(name) - (0 if name in me.refreshed else used)


def refresh(me: C, name: str) -> None:
    """Give back every use of it, as a night's rest does."""
    me.spent = tuple([each for each in me.spent if each != name])
    if name not in me.refreshed:
        me.refreshed = (*me.refreshed, name)


def is_ready(me: C, power: Power) -> bool:
    name = power.effect.name
    if name in me.switched_off:
        return False
    return name not in me.resting and uses_left(me, name, power.uses, power.used) > 0


def is_aimed(power: Power) -> bool:
    """Whether it needs a target or a square. A radius with no range spreads from its user."""
    effect = power.effect
    if effect.shape in (CONE, LINE):
        return True
    return effect.on != SELF and (power.range > 0 if effect.shape else effect.on == TARGET)


def range_of(fight: Fight[C], power: Power) -> int:
    """In squares."""
    if not is_aimed(power):
        return ANYWHERE
    effect = power.effect
    return fight.squares(effect.size if effect.shape in (CONE, LINE) else power.range)


def why_not_ready(me: C, power: Power) -> str:
    if power.name in me.switched_off:
        return f"The GM has switched {power.name} off."
    if uses_left(me, power.name, power.uses, power.used) <= 0:
        return f"{me.name} has no use of {power.name} left."
    if power.name not in me.resting:
        return ""
    if power.every:
        return f"{power.name} comes back in {counted(me.resting.count(power.name), 'round')}."
    return f"{power.name} has yet to recharge."


def why_not_use(fight: Fight[C], me: C, power: Power, target: C, at: Square | None = None) -> str:
    if rule := why_not_ready(me, power) or effects_of(fight).why_not_spend(fight, me, POWER):
        return rule
    return why_not_aim(fight, me, power, target, at)


def why_not_aim(fight: Fight[C], me: C, power: Power, target: C, at: Square | None) -> str:
    if not is_aimed(power):
        return ""
    if at is not None and fight.board is not None:
        reach = ANYWHERE if power.effect.shape in (CONE, LINE) else range_of(fight, power)
        is_near = fight.board.reaches(me.at, at, reach, me.size) and fight.board.grid.is_floor(at)
        return "" if is_near else f"{list(at)} is out of range of {power.name}, or behind a wall."
    if target is me and power.effect.is_harmful:
        return f"{power.name} needs a target."
    if not is_in_play(target):
        return f"{target.name} is {target.state}."
    if not fight.reaches(me, target, range_of(fight, power)):
        return f"{target.name} is out of range of {power.name}, or behind a wall."
    return ""


def caught_by(fight: Fight[C], me: C, power: Power, target: C, at: Square | None = None) -> list[C]:
    if not is_aimed(power) and (fight.has_places or not power.effect.shape):
        return those_affected(fight, me, power.effect, me)
    return those_affected(fight, me, power.effect, target, at)


def use_power(
    fight: Fight[C],
    me: C,
    power: Power,
    target: C | None = None,
    at: Square | None = None,
    caught: list[C] | None = None,
) -> None:
    """`at` is a square to aim an area at, and `caught` those whom a GM says that it catches."""
    effects, name = effects_of(fight), power.effect.name
    target = me if target is None else target
    fight.refuse(why_not_use(fight, me, power, target, at))
    effects.spend(fight, me, POWER)
    me.spent = (*me.spent, name) if power.uses != ENDLESS else me.spent
    me.resting = me.resting + (name,) * (power.every or int(power.recharge > 0))
    if target.side != me.side:
        me.last_attacked = target.index
    targets = caught_by(fight, me, power, target, at) if caught is None else caught
    if fight.log.kept:
        how = ITEM if power.is_item else POWER
        names, aim = tuple([each.name for each in targets]), "" if target is me else target.name
        fight.log.add(AbilityUsed(me.name, name, how, names, aim, at))
    effects.apply(fight, me, power.effect, targets)
    fight.resolve()


def why_not_routine(fight: Fight[C], me: C, target: C) -> str:
    effects, routine = effects_of(fight), me.entrant.abilities.routine
    if not routine:
        return f"{me.name} has no routine."
    if rule := effects.why_not_spend(fight, me, ROUTINE):
        return rule
    if target is not me and is_in_play(target):
        for attack in routine:
            if effects.can_strike(fight, me, target, attack):
                return ""
    return f"No attack of {me.name}'s routine can reach {target.name}."


def make_routine(fight: Fight[C], me: C, target: C) -> None:
    """If the target falls or is out of reach, an attack goes to the nearest that it can."""
    effects = effects_of(fight)
    fight.refuse(why_not_routine(fight, me, target))
    effects.spend(fight, me, ROUTINE)
    if fight.log.kept:
        fight.log.add(AbilityUsed(me.name, "", ROUTINE, ()))
    was_up = target.up
    for attack in me.entrant.abilities.routine:
        if not me.up or me.lost_turn() or fight.decided:
            return
        is_there = target.up or (not was_up and is_in_play(target))
        if is_there and effects.can_strike(fight, me, target, attack):
            effects.strike(fight, me, target, attack)
        elif (other := nearest_to_strike(fight, me, attack)) is not None:
            effects.strike(fight, me, other, attack)


def is_seen(fight: Fight[C], one: C) -> bool:
    return not one.has(HIDDEN) and not fight.source.is_hidden(one.index)


def nearest_to_strike(fight: Fight[C], me: C, attack: str) -> C | None:
    effects, found = effects_of(fight), None
    for enemy in shortlist(fight, me) if fight.board is not None else fight.enemies(me):
        is_nearer = found is None or distance(me.at, enemy.at) < distance(me.at, found.at)
        if is_nearer and is_seen(fight, enemy) and effects.can_strike(fight, me, enemy, attack):
            found = enemy
    return found


def why_not_struggle(fight: Fight[C], me: C) -> str:
    if not me.has(HELD):
        return f"{me.name} isn't held."
    return effects_of(fight).why_not_spend(fight, me, STRUGGLE)


def struggle(fight: Fight[C], me: C) -> bool:
    """Spend the turn's attack on a save against a hold."""
    effects = effects_of(fight)
    fight.refuse(why_not_struggle(fight, me))
    effects.spend(fight, me, STRUGGLE)
    if fight.log.kept:
        fight.log.add(AbilityUsed(me.name, "", STRUGGLE, ()))
    if not effects.saves(fight, me, me.hold_save, me.hold_tn):
        return False
    fight.lift(me, HELD)
    if fight.log.kept:
        fight.log.add(Cured(me.name, HELD))
    return True
