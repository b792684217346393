"""The map as one person may see it, with where the one acting can go and what it can reach."""

from collections.abc import Iterable
from typing import Any

from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.dice.rolls import Dice
from fracas.core.dice.source import Source
from fracas.core.errors import IllegalAction
from fracas.core.live.play import Data, LivePlay
from fracas.core.map.grid import NO_DIRECTION, STEPS, Square
from fracas.table.state.snapshot import AnyFight, Copier
from fracas.table.state.working_copy import NO_LIMIT, Stage
from fracas.table.views.forecast import counterpart
from fracas.table.views.summary import Sight


def plan_of(sight: Sight) -> Data | None:
    """`far` marks the part of `reach` that the cheapest move doesn't cover."""
    stage = sight.stage
    if stage.fight.board is None:
        return None
    fight, grid = as_seen(sight), stage.fight.board.grid
    acting = fight.acting if stage.started and not fight.over else None
    walls = [grid.square(number) for number in sorted(grid.walls)]
    # Counted among the seen, so that a gap doesn't tell of a side that is hidden.
    sides = list(dict.fromkeys(each.side for each in stage.fight.combatants if sight.sees(each)))
    marks: Data = {"reach": [], "far": [], "flanks": []}
    # How far an enemy can go, and with what reach, are figures of theirs.
    if acting is not None and acting.up and sight.is_own(acting):
        marks = marks_for(stage.live, fight, acting)
    return {
        "ground": {"width": grid.width, "height": grid.height, "walls": plain(walls)},
        "tokens": [
            token(sight, fight, each) | {"side": sides.index(each.side), "active": each is acting}
            for each in fight.combatants
            if each.state != GONE
        ],
        "marks": marks,
    }


def as_seen(sight: Sight) -> AnyFight:
    """Without the unseen, who would show by the squares they block and by who faces them."""
    stage = sight.stage
    unseen = [each for each in stage.fight.combatants if not sight.sees(each)]
    if all(each.state == GONE for each in unseen):
        return stage.fight
    state = stage.state()
    for each in unseen:
        state["combatants"][each.index]["state"] = GONE
    copier = Copier(stage.ground, state, NO_LIMIT)
    return copier.fight(Source(Dice(), []), stage.ground.engine.reporter())


def token(sight: Sight, fight: AnyFight, combatant: Combatant) -> Data:
    direction = sight.stage.live.facing(fight, combatant) if combatant.up else NO_DIRECTION
    return {
        "name": sight.calls(sight.stage.fight.combatants[combatant.index]),
        "at": list(combatant.at),
        "facing": None if direction == NO_DIRECTION else list(STEPS[direction]),
        "state": combatant.state,
    }


def marks_for(live: LivePlay, fight: AnyFight, actor: Combatant) -> Data:
    steps = [move.steps for move in live.moves(fight, actor)] or [0]
    rings = rings_around(live, fight, actor, max(steps))
    reach = [square for ring in rings for square in ring]
    return {
        "reach": plain(reach),
        "far": plain(square for ring in rings[steps[0] :] for square in ring),
        "flanks": plain(live.flanks(fight, actor, {actor.at, *reach})),
    }


def rings_around(
    live: LivePlay, fight: AnyFight, actor: Combatant, most: int
) -> list[list[Square]]:
    assert fight.board is not None
    return fight.board.rings(actor.at, actor.side, live.passing(fight, actor), most)


def blast_of(sight: Sight, actor: Combatant, action: str, slots: dict[str, Any]) -> list[list[int]]:
    """The squares that an action would reach, if it is a blast. Slots may still be missing."""
    if sight.stage.fight.board is None or not sight.is_own(actor):
        return []
    fight = as_seen(sight)
    copied = {name: counterpart(fight, value) for name, value in slots.items()}
    return plain(sight.stage.live.blast(fight, fight.combatants[actor.index], action, copied))


def line_to(stage: Stage, actor: Combatant, square: Square) -> str:
    """By the cheapest move that gets there. If none does, the rules will say why of the first."""
    x, y = square
    if stage.fight.board is None:
        raise IllegalAction("This fight has no grid, so everyone is within reach already.")
    moves = stage.live.moves(stage.fight, actor)
    if not moves:  # The game has no rule for moving, so it is up to the GM.
        return f"place {actor.name} [{x}, {y}]"
    rings = rings_around(stage.live, stage.fight, actor, max(move.steps for move in moves))
    steps = next((steps for steps, ring in enumerate(rings, 1) if (x, y) in ring), NO_LIMIT)
    return next((move for move in moves if move.steps >= steps), moves[0]).line.format(x=x, y=y)


def plain(squares: Iterable[Square]) -> list[list[int]]:
    return [[x, y] for x, y in squares]
