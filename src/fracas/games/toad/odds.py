"""One attack or spell in a given situation, set up for exact odds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from fracas.core.abilities.effects import effects_of
from fracas.core.abilities.resistance import LABELS, USUAL, halves_taken
from fracas.core.combat import ways
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Dice
from fracas.core.dice.source import Source
from fracas.core.errors import IllegalAction, InputError
from fracas.core.events.log import SILENT, Log
from fracas.core.game.engine import Trial, check_can_fight
from fracas.core.live.play import Outcome
from fracas.core.map.grid import distance
from fracas.core.text.names import abbreviated, look_up, spell
from fracas.games.toad.events import Stated
from fracas.games.toad.narration import defense_of, score_of
from fracas.games.toad.rules.actions import (
    take_multiple_action,
    why_not_multiple_actions,
    why_not_use,
)
from fracas.games.toad.rules.aim import add_circumstances, band_of, farthest, hit_score
from fracas.games.toad.rules.attack import why_not_aim
from fracas.games.toad.rules.casting import needs_aim, why_not_use_spell
from fracas.games.toad.rules.condition_changes import surprise
from fracas.games.toad.rules.defense import LONGEST_REACH, can_parry, parry, state_defense
from fracas.games.toad.rules.movement import NoPassing, pace_of, set_pace, steps_at, why_not_move
from fracas.games.toad.rules.spells import casting_score, roll_spell
from fracas.games.toad.rules.strikes import strike
from fracas.games.toad.rules.turns import ToadReferee
from fracas.games.toad.sheets.notation import read_band, worded
from fracas.games.toad.state.blow import Area, Blow
from fracas.games.toad.state.conditions import CHARGING
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import DEFENSES, PACES, Spell, Weapon
from fracas.games.toad.tactics.before_attack import first_weapon

EXTRAS = ("tear", "mental_wear", "mental_tear")
AMPLE = 1 << 40  # Wounds, so that all of the tear shows.


@dataclass(frozen=True)
class Situation:
    """The game's options for `odds`."""

    distance: str = ""
    defense: str = ""
    parry: bool = False
    exertion: bool = False
    concentration: bool = False
    movement: str = ""
    multiple_actions: int = 0
    focus: str = ""


def trial(
    encounter: Encounter,
    attacker: Entrant,
    target: Entrant,
    weapon: str | None,
    situation: Mapping[str, Any],
) -> Trial:
    """On a grid or a line the attacker has come within range, unless a distance is given."""
    check_can_fight(attacker, target)
    options = Situation(**situation)
    # Only on a grid can a third party matter, by flanking.
    others = [e for e in encounter.combatants if e is not attacker and e is not target]
    within = LONGEST_REACH + 2 * (max(e.abilities.squares for e in (target, *others)) - 1)
    here = [each for each in others if encounter.grid and not each.arrives]
    near = [each for each in here if distance(each.at, target.at) <= within]
    small = encounter.with_only([attacker, target, *near])

    def set_up(source: Source, log: Log) -> tuple[ToadFight, Blow]:
        fight = ToadReferee().set_up(small, source, log)
        fight.round = 1
        try:
            return fight, declared(fight, weapon, options)
        except IllegalAction as error:
            raise InputError(str(error)) from None

    def run(source: Source) -> Outcome:
        return outcome_of(*set_up(source, SILENT))

    fight, blow = set_up(Source(Dice(), []), Log(kept=True))
    return Trial(run, blow.weapon.name, arithmetic(fight, blow, attacker), EXTRAS)


def outcome_of(fight: ToadFight, blow: Blow) -> Outcome:
    """Of a blow whose defense is stated. What a critical, a fumble or a trait adds is left out."""
    foe = blow.target
    foe.wounds = foe.mental_wounds = AMPLE
    taken, fort = foe.damage_taken, foe.fort
    fight.is_resolving = True
    fight.house = replace(fight.house, criticals=False, fumbles=False)
    if blow.spell is None:
        strike(fight, blow)
    else:
        roll_spell(fight, blow, blow.spell)
    extras = AMPLE - foe.wounds, fort - foe.fort, AMPLE - foe.mental_wounds
    fells = blow.weapon.damage.mental and foe.fort <= 0
    return Outcome(blow.strength > 0, foe.damage_taken - taken, extras, fells)


def start(fight: ToadFight, me: Fighter, foe: Fighter) -> None:
    me.has_acted = False
    if foe.entrant.surprised:
        surprise(fight, foe)
    for each in me, foe:
        for affliction in each.entrant.afflictions:
            effects_of(fight).afflict(fight, each, affliction)
    foe.has_swooped = True  # Or melee would have no odds against a flier.


def declared(fight: ToadFight, name: str | None, situation: Situation) -> Blow:
    me, foe = fight.combatants[:2]
    start(fight, me, foe)
    blow = blow_with(me, foe, name)
    if blow.spell is None:
        fight.refuse(why_not_use(me, blow.weapon))
    else:
        fight.refuse(why_not_use_spell(me, blow.spell))
    if blow.weapon.blast is not None or (blow.spell is not None and blow.spell.spreads):
        blow.area = Area(foe.at, [[foe]])
    if situation.distance:
        blow.band = read_band(fight.house, blow.weapon, situation.distance)
    elif fight.has_places and (blow.spell is None or needs_aim(blow.spell)):
        reach = farthest(fight.house, blow.weapon)
        if path := ways.route(fight, me, foe, reach, through_doors(fight, me)):
            fight.step_along(me, path)
        blow.band = band_of(fight, me, foe, blow.weapon)
    take_options(fight, blow, situation)
    fight.refuse(why_not_aim(fight, blow))
    state_defense(fight, blow)
    if situation.parry:
        if not can_parry(fight, blow):
            raise InputError(
                f"{foe.name} can't parry that. It takes a ready weapon with a `par`, and a melee "
                "attack that is seen coming."
            )
        parry(fight, blow)
    return blow


def through_doors(fight: ToadFight, me: Fighter) -> NoPassing:
    passing = NoPassing(fight, me)
    passing.opens_doors = True
    return passing


def blow_with(me: Fighter, foe: Fighter, name: str | None) -> Blow:
    sheet = me.sheet
    means: dict[str, Weapon | Spell] = {each.name: each for each in sheet.spells if each.hostile}
    means |= {each.name: each for each in (sheet.wrestling, *sheet.weapons)}
    way = look_up(name, means, "weapon or hostile spell") if name else first_weapon(me)
    blow = Blow(me, foe, way if isinstance(way, Weapon) else way.weapon)
    blow.spell = way if isinstance(way, Spell) else None
    return blow


def take_options(fight: ToadFight, blow: Blow, situation: Situation) -> None:
    me = blow.attacker
    if situation.concentration if blow.is_melee else situation.exertion:
        right = "exertion" if blow.is_melee else "concentration"
        raise InputError(f"{blow.weapon.name} is helped only by {right}. Give that instead.")
    blow.effort = situation.exertion or situation.concentration
    if situation.defense:
        blow.against = abbreviated(situation.defense, DEFENSES, "defense")
    if situation.focus:
        blow.focus = spell(situation.focus, me.sheet.foci if blow.spell else (), "focusing tool")
    if situation.multiple_actions < 0:
        raise InputError("multiple actions can't be fewer than none. Give 0 or more.")
    fight.refuse(why_not_multiple_actions(fight, me, situation.multiple_actions))
    for _ in range(situation.multiple_actions):
        take_multiple_action(me, fight.house.multiple_penalty)
    words = situation.movement.lower().replace("charge", CHARGING).split()
    said = [abbreviated(word, [*PACES, CHARGING], "movement") for word in words]
    for pace in said:
        if pace != CHARGING:
            set_pace(fight, me, pace)
    if CHARGING in said:
        if not blow.is_melee:
            raise InputError(
                f"a charge ends in melee. Choose another weapon than {blow.weapon.name}."
            )
        fight.refuse(why_not_move(me))
        blow.charge = steps_at(fight, me, pace_of(fight, me))


def score_for(fight: ToadFight, blow: Blow) -> Figure:
    if blow.spell is None:
        return hit_score(fight, blow)
    score = casting_score(fight, blow.attacker, blow.spell, blow.focus)
    add_circumstances(fight, blow, score, is_hostile=True)
    return score


def arithmetic(fight: ToadFight, blow: Blow, attacker: Entrant) -> str:
    weapon = blow.weapon
    text = f"d{fight.house.check_die} against {score_of(score_for(fight, blow).parts)}"
    strength = f"a blast of strength {weapon.blast.strength}" if weapon.blast else "its strength"
    text += f", then {strength} against {defense_of(Stated.of(blow))}"
    effect = None if blow.spell is None else blow.spell.effect
    if effect is not None and effect.damage is not None and effect.damage.terms:
        text += f", for {effect.damage.name}"
    elif weapon.damage.wear + weapon.damage.tear:
        text += f", for {worded(weapon.damage)}"
    if effect is not None and effect.save:
        text += f", with a {effect.save} save"
    halves = halves_taken(blow.target, blow.attacker.tags_of(weapon))
    if halves != USUAL:
        text += f" ({LABELS[halves]})"
    if blow.attacker.at != attacker.at:
        text += f", after an earlier move to {list(blow.attacker.at)}"
    return text
