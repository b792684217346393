"""What happens by itself: traits, regeneration, recharging and hazards."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from fracas.core.abilities.actions import is_seen, nearest_to_strike, uses_left
from fracas.core.abilities.areas import those_affected
from fracas.core.abilities.effects import effects_of
from fracas.core.abilities.resistance import note_damage
from fracas.core.combat import abilities
from fracas.core.combat.abilities import CERTAIN, CONE, ENDLESS, LINE, TARGET, Regeneration, Trait
from fracas.core.combat.combatant import DOWN, NO_ONE, Combatant
from fracas.core.combat.fight import C, Fight
from fracas.core.combat.tactics import shortlist
from fracas.core.events.records import AbilityRolled, AbilityUsed

TRAIT: Final = "trait"
HAZARD: Final = "hazard"
REGENERATES: Final = "regenerates"
IS_SEARED: Final = "is seared"
COMES_BACK: Final = "comes back"


def note_hit(fight: Fight[C], attacker: C, target: C, tags: list[str], damage: int) -> None:
    """For a game to call once an attack has hit, and then `fight.resolve` when it is over."""
    if fight.is_eventful:
        if damage > 0:
            note_damage(target, tags)
        if not fight.is_resolving and target is not attacker:
            fight.note_for_traits(abilities.HITS, attacker, target.index)
            fight.note_for_traits(abilities.IS_HIT, target, attacker.index)


def resolve(fight: Fight[C], when: str, one: C, other: int) -> None:
    """Deal with one thing that the fight has noted."""
    if when == abilities.TURN_STARTS:
        start_turn(fight, one)
    if when == abilities.ENTERS_HAZARD:
        meet_hazard(fight, one)
    elif when == abilities.FALLS:
        for ally in fight.allies(one):
            if ally is not one:
                fight.note_for_traits(abilities.ALLY_FALLS, ally)
    for trait in one.entrant.abilities.traits:
        if trait.when == when and (one.up or when == abilities.FALLS):
            fire(fight, one, trait, one if other == NO_ONE else fight.combatants[other])


def start_turn(fight: Fight[C], one: C) -> None:
    one.has_swooped = False
    regeneration = one.entrant.abilities.regeneration
    if regeneration is not None and fight.round % regeneration.every == 0:
        regenerate(fight, one, regeneration)
    if one.up and one.resting:
        recharge(fight, one)
    if one.up and fight.board is not None and fight.board.is_on_hazard(one.at, one.size):
        meet_hazard(fight, one)


def regenerate(fight: Fight[C], one: C, regeneration: Regeneration) -> None:
    was_seared, one.is_seared = one.is_seared, False
    if not (one.up or (one.state == DOWN and regeneration.when_down)):
        return
    if one.health >= one.entrant.full_health or REGENERATES in one.switched_off:
        return
    if not was_seared and fight.source.overrules(one.index, REGENERATES):
        return
    if fight.log.kept:
        fight.log.add(AbilityUsed(one.name, "", IS_SEARED if was_seared else REGENERATES, ()))
    if not was_seared:
        effects_of(fight).apply(fight, one, regeneration.effect, [one])


def recharge(fight: Fight[C], one: C) -> None:
    for power in one.entrant.abilities.powers:
        name = power.effect.name
        if name not in one.resting or name in one.switched_off:
            continue
        if power.every or not power.recharge or comes_up(fight, one, name, power.recharge):
            if one.resting.count(name) == 1 and fight.source.overrules(one.index, name):
                continue
            place = one.resting.index(name)
            one.resting = one.resting[:place] + one.resting[place + 1 :]
            if fight.log.kept and name not in one.resting:
                fight.log.add(AbilityUsed(one.name, name, COMES_BACK, ()))


def comes_up(fight: Fight[C], one: Combatant, name: str, chance: int) -> bool:
    """On a d100, if that will serve. It is the program's die, so no one is asked for it."""
    if chance >= CERTAIN:
        return True
    faces = 100 if chance % 100 == 0 else CERTAIN
    rolled, needed = fight.source.pick(faces) + 1, chance * faces // CERTAIN
    if fight.log.kept:
        fight.log.add(AbilityRolled(one.name, name, faces, rolled, needed))
    return rolled <= needed


def meet_hazard(fight: Fight[C], one: C) -> None:
    hazard, turn = fight.encounter.scenario.hazard, (fight.round, fight.acting.index)
    if hazard is None or one.is_flying or one.met_hazard_in == turn:
        return
    one.met_hazard_in = turn
    if hazard.name not in one.switched_off and not fight.source.overrules(one.index, hazard.name):
        if fight.log.kept:
            fight.log.add(AbilityUsed(one.name, hazard.name, HAZARD, ()))
        effects_of(fight).apply(fight, None, hazard, [one])


def fire(fight: Fight[C], one: C, trait: Trait, target: C) -> None:
    """One with no one to fall on stays as it is."""
    effect = trait.effect
    if uses_left(one, effect.name, trait.uses, trait.used) <= 0 or effect.name in one.switched_off:
        return
    targets = targets_of(fight, one, trait, target)
    if not targets and not effect.summons:
        return
    if not comes_up(fight, one, effect.name, trait.chance):
        return
    if not fight.source.overrules(one.index, effect.name):
        set_off(fight, one, trait, targets)


def targets_of(fight: Fight[C], one: C, trait: Trait, target: C) -> list[C]:
    """With no other party, give its owner."""
    aimed = target if target is not one else aim(fight, one, trait)
    return those_affected(fight, one, trait.effect, aimed)


def set_off(fight: Fight[C], one: C, trait: Trait, targets: list[C]) -> None:
    if trait.uses != ENDLESS:
        one.spent = (*one.spent, trait.name)
    if fight.log.kept:
        fight.log.add(AbilityUsed(one.name, trait.name, TRAIT, tuple([e.name for e in targets])))
    effects_of(fight).apply(fight, one, trait.effect, targets)


def aim(fight: Fight[C], one: C, trait: Trait) -> C:
    """With no target it is on its owner, but an attack, a cone or a line goes at the nearest."""
    effect = trait.effect
    if effect.attack and effect.on == TARGET and effect.shape not in (CONE, LINE):
        return nearest_to_strike(fight, one, effect.attack) or one
    if effect.shape in (CONE, LINE):
        for enemy in fight.nearest_enemies(one, 1, one.at) + shortlist(fight, one):
            if is_seen(fight, enemy):
                return enemy
    return one


@mypyc_attr(serializable=True)
class Triggers:
    """How a fight, which lies below all this, reaches it."""

    def resolve(self, fight: Fight[Any], when: str, one: Combatant, other: int) -> None:
        resolve(fight, when, one, other)
