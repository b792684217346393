"""How `smart` plays for its side's goals, and against those of the others."""

from typing import Final

from fracas.core.combat import ways
from fracas.core.combat.combatant import NO_ONE
from fracas.core.combat.objectives import exits_for, must_not_fall, rounds_to_hold, way_out
from fracas.games.toad.rules.charge import is_in_melee
from fracas.games.toad.rules.movement import why_not_move
from fracas.games.toad.rules.turns import is_at_an_exit
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import UNAIMED, Fighter
from fracas.games.toad.tactics.before_attack import advance, short_search
from fracas.games.toad.tactics.positioning import hurry, keep_back

# How many times as much a target is worth.
WANTED: Final = 6
MENACING: Final = 3


def urgency(fight: ToadFight, me: Fighter, foe: Fighter, wanted: list[Fighter]) -> int:
    """For one whom a goal names, who is after a friend that must not fall, or at a ritual."""
    if foe in wanted:
        return WANTED
    if foe.casting and foe.cast_on == UNAIMED:
        return MENACING
    if foe.last_attacked == NO_ONE or not fight.encounter.scenario.goals:
        return 1
    victim = fight.combatants[foe.last_attacked]
    return MENACING if victim.side == me.side and must_not_fall(fight, victim) else 1


def make_for_an_exit(fight: ToadFight, me: Fighter) -> bool:
    """False if it has none, or can get no nearer."""
    board, exits = fight.board, exits_for(fight, me)
    if board is None or not exits:
        return False
    if is_at_an_exit(fight, me):
        return True
    if why_not_move(me):
        return False
    passing = short_search(fight, me, ways.DREAD)
    path = way_out(board, me, exits, passing)
    hurry(fight, me, board.cost(path, passing), will_attack=True)
    advance(fight, me, path, ways.DREAD)
    return me.steps > 0


def keeps_out_of_it(fight: ToadFight, me: Fighter) -> bool:
    """One who must not fall leaves the fighting to its friends."""
    if not must_not_fall(fight, me) or len(fight.allies(me)) == 1:
        return False
    keep_back(fight, me, None, 0)
    return True


def plays_for_time(fight: ToadFight, me: Fighter, target: Fighter) -> bool:
    """With rounds to last, it goes out to meet no one but those who are at a friend."""
    if rounds_to_hold(fight, me) <= 0 or not fight.has_places or fight.reaches(me, target, 1):
        return False
    return not is_in_melee(fight, target)


def takes_its_place(fight: ToadFight, me: Fighter, target: Fighter) -> bool:
    """Moves as any goal calls for. True if it should then stay where it is."""
    if not fight.encounter.scenario.goals:
        return False
    if make_for_an_exit(fight, me):
        return True
    return not me.stance and (keeps_out_of_it(fight, me) or plays_for_time(fight, me, target))
