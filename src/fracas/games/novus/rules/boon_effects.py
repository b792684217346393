"""What boons do besides damage, once the blow has landed."""

from typing import Final

from fracas.core.combat.conditions import Condition
from fracas.core.dice.source import Menu
from fracas.core.map.board import Board
from fracas.core.map.grid import COMPASS, Square, neighbor
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.rolls import save
from fracas.games.novus.rules.weapons import disarm
from fracas.games.novus.rules.wounds import is_in_play, kill, start_bleeding
from fracas.games.novus.state.blow import (
    ATTACK_BOOST,
    BLEEDER,
    COMBAT_SHUFFLE,
    DAZE_FOE,
    DEATH_STRIKE,
    DEFENSIVE_POSTURE,
    DISARM_FOE,
    INITIATIVE_BOOST,
    INSPIRING_ATTACK,
    KNOCK_PRONE,
    QUICK_GUARD,
    RAPID_RELOAD,
    STUNNING_BLOW,
    Blow,
)
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import (
    ACTIONS,
    ATTACK,
    DAZED,
    DEFENSE,
    INITIATIVE,
    STUNNED,
    TURN,
    Fighter,
)

DAZED_PENALTY: Final = -4
DISARM_TN: Final = 15
POSTURE_DEFENSE: Final = 2
INITIATIVE_A_POINT: Final = 2
SHUFFLE_FEET: Final = 5


def apply_boons(fight: NovusFight, blow: Blow, damage: int) -> None:
    if blow.has(DEATH_STRIKE):
        kill(fight, blow.target, blow.attacker)
    if blow.has(BLEEDER) and damage > 0 and is_in_play(blow.target):
        start_bleeding(fight, blow.target, blow.count(BLEEDER), blow.attacker)
    if blow.target.up:
        hinder_foe(fight, blow)
    help_self(fight, blow)
    if blow.has(INSPIRING_ATTACK):
        inspire(fight, blow.attacker, blow.count(INSPIRING_ATTACK))
    if blow.has(COMBAT_SHUFFLE) and fight.board is not None:
        squares = blow.count(COMBAT_SHUFFLE) * SHUFFLE_FEET // fight.house.square_feet
        shuffle(fight, fight.board, blow, squares)


def hinder_foe(fight: NovusFight, blow: Blow) -> None:
    foe, ranks = blow.target, blow.weapon.ranks
    if blow.has(DAZE_FOE):
        fight.impose(foe, Condition(DAZED, ACTIONS, DAZED_PENALTY).until_turn_ends(foe.index))
    if blow.has(DISARM_FOE) and not save(fight, foe, "str", DISARM_TN + ranks):
        disarm(fight, foe)
    if blow.has(KNOCK_PRONE):
        knock_prone(fight, foe)
    if blow.has(STUNNING_BLOW) and not save(
        fight, foe, "con", fight.house.stunning_blow_tn + ranks
    ):
        fight.impose(foe, Condition(STUNNED, TURN).until_turn_ends(foe.index))


def help_self(fight: NovusFight, blow: Blow) -> None:
    attacker = blow.attacker
    if blow.has(DEFENSIVE_POSTURE):
        posture = Condition(DEFENSIVE_POSTURE.name, DEFENSE, POSTURE_DEFENSE)
        fight.impose(attacker, posture.for_rounds(2))
    if blow.has(QUICK_GUARD):
        guard = Condition(QUICK_GUARD.name, DEFENSE, fight.house.quick_guard_defense)
        fight.impose(attacker, guard.for_rounds(1))
    if blow.has(RAPID_RELOAD):
        attacker.carried[blow.weapon.slot].to_reload = 0
    if blow.has(INITIATIVE_BOOST):
        amount = INITIATIVE_A_POINT * blow.count(INITIATIVE_BOOST)
        boost = Condition(INITIATIVE_BOOST.name, INITIATIVE, amount)
        fight.stack(attacker, boost.for_the_round_after(fight.round))
    if blow.has(ATTACK_BOOST):
        boost = Condition(ATTACK_BOOST.name, ATTACK, blow.count(ATTACK_BOOST))
        fight.stack(attacker, boost.for_the_round_after(fight.round))


def inspire(fight: NovusFight, attacker: Fighter, points: int) -> None:
    for ally in fight.allies(attacker):
        if ally is not attacker:
            inspired = Condition(INSPIRING_ATTACK.name, INITIATIVE, points)
            fight.stack(ally, inspired.for_the_round_after(fight.round))


def shuffle(fight: NovusFight, board: Board, blow: Blow, squares: int) -> None:
    """Both go the same way, as far as there is room."""
    attacker, foe = blow.attacker, blow.target
    ways = [way for way in range(8) if room_to_shuffle(board, attacker, foe, way, squares) > 0]
    if not ways:
        return
    way = COMPASS.index(fight.ask(Menu("shuffle", attacker.index, [COMPASS[w] for w in ways])))
    squares = room_to_shuffle(board, attacker, foe, way, squares)
    paths = line(attacker.at, way, squares), line(foe.at, way, squares)
    # Whoever would end on the other's square has to go second.
    if paths[0][-1] == foe.at:
        fight.follow(foe, paths[1])
        fight.follow(attacker, paths[0])
    else:
        fight.follow(attacker, paths[0])
        fight.follow(foe, paths[1])


def room_to_shuffle(board: Board, attacker: Fighter, foe: Fighter, way: int, squares: int) -> int:
    def can_step(square: Square) -> bool:
        there = neighbor(square, way)
        vacated = there == attacker.at or (foe.up and there == foe.at)
        return board.grid.allows_step(square, there) and (vacated or board.is_free(there))

    first, second = attacker.at, foe.at
    for step in range(squares):
        if not can_step(first) or not can_step(second):
            return step
        first, second = neighbor(first, way), neighbor(second, way)
    return squares


def line(start: Square, way: int, squares: int) -> list[Square]:
    path = [neighbor(start, way)]
    while len(path) < squares:
        path.append(neighbor(path[-1], way))
    return path
