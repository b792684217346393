"""Charging."""

from fracas.core.combat.conditions import Condition
from fracas.core.errors import IllegalAction
from fracas.core.map.board import EMPTY
from fracas.core.map.grid import Square, neighbor
from fracas.games.toad.rules.actions import check_can_act, check_has
from fracas.games.toad.rules.afflictions import knock_down
from fracas.games.toad.rules.attack import NO_FURTHER, check_target, make_attacks
from fracas.games.toad.rules.movement import pace_of, route, walk, why_not_move
from fracas.games.toad.rules.scores import check, reaction_score
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.conditions import CHARGING, KNOCKED_DOWN
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon


def is_in_melee(fight: ToadFight, fighter: Fighter) -> bool:
    if fight.board is None:
        return fighter.been_in_melee
    for direction in range(8):
        who = fight.board.occupant(neighbor(fighter.at, direction))
        if who != EMPTY and fight.combatants[who].side != fighter.side:
            return True
    return False


def can_charge(fight: ToadFight, fighter: Fighter) -> bool:
    has_moved = fighter.steps > 0 or pace_of(fight, fighter) != ""
    if has_moved or fighter.sheet.spm == 0 or is_in_melee(fight, fighter):
        return False
    return not why_not_move(fighter)


def charge(
    fight: ToadFight,
    charger: Fighter,
    target: Fighter,
    weapon: Weapon,
    *,
    steps: int | None = None,
    effort: bool = False,
) -> Blow:
    """Move and attack at +1 for each of the `steps` declared: by default, its whole SPM."""
    blow = Blow(charger, target, weapon)
    blow.charge = charger.sheet.spm if steps is None else steps
    blow.effort = effort
    make_charge(fight, blow, way_in(fight, blow))
    return blow


def way_in(fight: ToadFight, blow: Blow) -> list[Square]:
    board, charger, target = fight.board, blow.attacker, blow.target
    if board is None:
        return []
    path = route(fight, board, charger, target.at, blow.weapon.reach)
    if not board.reaches(path[-1] if path else charger.at, target.at, blow.weapon.reach):
        raise IllegalAction(f"{charger.name} has no way to {target.name}.")
    return path


def check_charge(fight: ToadFight, blow: Blow, path: list[Square]) -> None:
    charger = blow.attacker
    check_has(fight, charger, blow.weapon)
    check_can_act(fight, charger)
    check_target(fight, blow)
    if not blow.is_melee:
        raise IllegalAction(f"A charge ends in melee, and {blow.weapon.name} is ranged.")
    if not can_charge(fight, charger):
        fight.refuse(
            why_not_move(charger)
            or "A charge starts out of melee, and is all of a turn's movement."
        )
    if not 1 <= blow.charge <= charger.sheet.spm:
        fight.refuse(f"{charger.name} can declare 1 to {charger.sheet.spm} SPM for a charge.")
    if fight.board is not None and not 1 <= len(path) <= blow.charge:
        fight.refuse(f"That charge is {len(path)} steps. It must be from 1 to {blow.charge}.")


def make_charge(fight: ToadFight, blow: Blow, path: list[Square]) -> None:
    charger, target = blow.attacker, blow.target
    check_charge(fight, blow, path)
    fight.impose(charger, Condition(CHARGING).until_turn_starts(charger.index))
    if fight.board is not None:
        walk(fight, fight.board, charger, path)
    charger.is_stopped = True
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
