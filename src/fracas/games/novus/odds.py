"""One attack as `plain` makes it, set up for exact odds."""

from collections.abc import Mapping
from typing import Any

from fracas.core.abilities.resistance import LABELS, halves_taken
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.combat.ways import route, suit
from fracas.core.dice.rolls import Dice
from fracas.core.dice.source import Source
from fracas.core.errors import InputError
from fracas.core.events.log import Log
from fracas.core.game.engine import Trial, check_can_fight
from fracas.core.live.play import Outcome
from fracas.core.map.search import Passing
from fracas.core.text.words import number, plus, summed
from fracas.games.novus.narration import defense_of
from fracas.games.novus.rules.aim import attack_bonus
from fracas.games.novus.rules.attack import aimed, attack, why_not_attack, why_not_that_way
from fracas.games.novus.rules.defense import defense_against
from fracas.games.novus.rules.turns import NovusReferee, give_points
from fracas.games.novus.rules.weapons import range_of
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.tactics.plain import Plain


def trial(
    encounter: Encounter,
    attacker: Entrant,
    target: Entrant,
    weapon: str | None,
    situation: Mapping[str, Any],
) -> Trial:
    """The weapon is in hand and loaded, the attacker has come within range, and a flier is low."""
    distance = situation.get("distance", 0)
    if distance < 0:
        raise InputError(f"the distance is {number(distance)} ft. Give one of 0 or more.")
    check_can_fight(attacker, target)
    # A third party can matter only by standing beside the attacker with a pole arm.
    small = encounter.with_only([attacker, target, *pole_arm_allies(encounter, attacker, target)])
    fight = NovusReferee().set_up(small, Source(Dice(), []), Log(kept=True))
    me, foe = fight.combatants[:2]
    fight.is_resolving = True  # So nothing is set off on the way.
    foe.has_swooped = True
    for one in me, foe:
        for affliction in one.entrant.afflictions:
            encounter.effects.afflict(fight, one, affliction)
    give_points(fight, me)
    used = me.weapon(weapon) if weapon else Plain().choose_weapon(fight, me, foe)
    if fight.has_places:
        passing = suit(Passing(), me)
        passing.opens_doors = True
        fight.follow(me, route(fight, me, foe, fight.squares(range_of(fight, used)), passing))
    if not me.holds(used):
        me.in_hand = used
    blow = aimed(me, foe, used)
    blow.feet = distance
    if objection := why_not_attack(fight, me, foe, used) or why_not_that_way(fight, blow):
        raise InputError(objection)
    bonus = attack_bonus(fight, blow)
    parts = f" ({summed(bonus.parts)})" if any(label for label, _ in bonus.parts) else ""
    added = plus([("", bonus.total)])
    tn, how = defense_against(fight, me, foe, used), LABELS.get(halves_taken(foe, blow.tags()))
    resisted = f" ({how})" if how else ""
    arithmetic = (
        f"2d10{added}{parts} against {defense_of(tn.parts)}, "
        f"Base Damage {number(used.damage)}{resisted} against AR {foe.sheet.armor_rating.total}"
    )
    if me.at != attacker.at:
        arithmetic += f", after an earlier move to {list(me.at)}"

    def run(source: Source) -> Outcome:
        twin = fight.copy(source)
        twin.is_resolving = True
        me, foe = twin.combatants[:2]
        blow = attack(twin, me, foe, used, distance=distance)
        return Outcome(blow.margin >= 0, foe.damage_taken, (blow.boon_points,))

    return Trial(run, used.name, arithmetic, ("boon_points",))


def pole_arm_allies(encounter: Encounter, attacker: Entrant, target: Entrant) -> list[Entrant]:
    allies = [
        each
        for each in encounter.combatants
        if each.side == attacker.side and each is not attacker and each is not target
    ]
    fighters = [Fighter(each, 0, 0) for each in allies]
    armed = [f.entrant for f in fighters if f.up and f.in_hand is not None and f.in_hand.pole_arm]
    return armed if encounter.grid else armed[:1]
