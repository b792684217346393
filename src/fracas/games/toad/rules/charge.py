"""Charging."""

from fracas.core.combat import ways
from fracas.core.combat.combatant import is_in_play
from fracas.core.combat.conditions import Condition
from fracas.core.map.grid import Square, neighbor
from fracas.core.map.occupancy import EMPTY
from fracas.core.map.search import NO_LIMIT
from fracas.games.toad.rules.actions import check_is_own
from fracas.games.toad.rules.attack import NO_FURTHER, make_attacks, why_not_attack
from fracas.games.toad.rules.check import check, reaction_score
from fracas.games.toad.rules.condition_changes import knock_down
from fracas.games.toad.rules.movement import NoPassing, pace_of, steps_at, walk, why_not_move
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.conditions import CHARGING, KNOCKED_DOWN
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon


def is_in_melee(fight: ToadFight, fighter: Fighter) -> bool:
    if not fight.has_places:
        return fighter.been_in_melee
    if fight.board is None or fighter.size > 1:
        board, near = fight.board, fight.within(fighter.at, fighter.size)
        # At a table, the hidden are off the board while an action is planned.
        near = [each for each in near if board is None or board.occupant(each.at) != EMPTY]
        return any(e.side != fighter.side and fight.reaches(fighter, e, 1) for e in near)
    for direction in range(8):
        who = fight.board.occupant(neighbor(fighter.at, direction))
        is_an_enemy = who != EMPTY and fight.combatants[who].side != fighter.side
        if is_an_enemy and fight.reaches(fighter, fight.combatants[who], 1):
            return True
    return False


def why_not_start(fight: ToadFight, charger: Fighter) -> str:
    if rule := why_not_move(charger):
        return rule
    if charger.steps > 0 or charger.sheet.steps == 0 or is_in_melee(fight, charger):
        return "A charge starts out of melee, and is all of a turn's movement."
    return ""


def charge(
    fight: ToadFight,
    charger: Fighter,
    target: Fighter,
    weapon: Weapon,
    *,
    steps: int | None = None,
    effort: bool = False,
) -> Blow:
    """Move and attack at +1 for each of the `steps` declared: by default, all that its pace has."""
    blow = charging(fight, charger, target, weapon, steps)
    blow.effort = effort
    make_charge(fight, blow)
    return blow


def charging(
    fight: ToadFight, charger: Fighter, target: Fighter, weapon: Weapon, steps: int | None = None
) -> Blow:
    blow = Blow(charger, target, weapon)
    blow.charge = steps_at(fight, charger, pace_of(fight, charger)) if steps is None else steps
    return blow


def way_in(fight: ToadFight, blow: Blow, longest: int = NO_LIMIT, pace: str = "") -> list[Square]:
    if not fight.has_places:
        return []
    passing = NoPassing(fight, blow.attacker, pace)
    return ways.route(fight, blow.attacker, blow.target, blow.weapon.reach, passing, longest)


def why_never_charge(fight: ToadFight, blow: Blow, path: list[Square]) -> str:
    """What even the GM can't force."""
    charger, target = blow.attacker, blow.target
    if fight.has_places and not ways.arrives(fight, charger, path, target, blow.weapon.reach):
        return f"{charger.name} has no way to {target.name}."
    return "" if blow.is_melee else f"A charge ends in melee, and {blow.weapon.name} is ranged."


def why_not_charge(fight: ToadFight, blow: Blow, path: list[Square], pace: str) -> str:
    charger = blow.attacker
    if rule := why_not_attack(fight, blow) or why_not_start(fight, charger):
        return rule
    most = steps_at(fight, charger, pace)
    if not 1 <= blow.charge <= most:
        return f"{charger.name} can declare 1 to {most} SPM for a charge at this pace."
    if not fight.has_places:
        return ""
    steps = ways.cost_of(fight, path, NoPassing(fight, charger, pace))
    if not 1 <= steps <= blow.charge:
        return f"That charge is {steps} steps. It must be from 1 to {blow.charge}."
    return ""


def make_charge(fight: ToadFight, blow: Blow) -> None:
    charger, target, path = blow.attacker, blow.target, way_in(fight, blow)
    check_is_own(charger, blow.weapon)
    fight.refuse(why_never_charge(fight, blow, path), can_force=False)
    fight.refuse(why_not_charge(fight, blow, path, pace_of(fight, charger)))
    fight.impose(charger, Condition(CHARGING).until_turn_starts(charger.index))
    walk(fight, charger, path)
    charger.is_stopped = True
    if not fight.reaches(charger, target, blow.weapon.reach):  # It ran into someone unseen.
        return
    if fight.is_eventful and not (charger.can_act() and is_in_play(target)):  # By a hazard.
        return
    was_up = target.up
    make_attacks(fight, blow, NO_FURTHER)
    if was_up:
        keep_footing(fight, charger, target)
        keep_footing(fight, target, charger)


def keep_footing(fight: ToadFight, fighter: Fighter, other: Fighter) -> None:
    if fighter.up and not fighter.has(KNOCKED_DOWN):
        heavier_by = fighter.sheet.weight_defense - other.sheet.weight_defense
        score = reaction_score(fight, fighter.sheet.reflex)
        score.add("Weight Defense", heavier_by * fight.house.weight_step)
        if check(fight, fighter, "Reflex", score) == 0:
            knock_down(fight, fighter)
