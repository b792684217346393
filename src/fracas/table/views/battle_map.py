"""The map as one side may see it, with where the one acting can go and what it can reach."""

from collections.abc import Iterable
from typing import TypedDict

from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.combat.referee import NO_LIMIT
from fracas.core.errors import IllegalAction
from fracas.core.live.actions import Command, Slots, counterparts
from fracas.core.map.grid import NO_DIRECTION, STEPS, TERRAIN, Grid, Square
from fracas.table.state.fight_setup import AnyFight
from fracas.table.state.known_ground import KnownGround
from fracas.table.state.sight import Sight
from fracas.table.views.scenario import goals_of
from fracas.table.views.tiles import Opening, Tile, fog_of, openings_of, tiles_of

Squares = list[list[int]]
RINGS = ("blast", "half", "quarter")


class Ground(TypedDict):
    width: int
    height: int
    walls: Squares


class Token(TypedDict):
    place: int  # Among those in sight.
    name: str
    at: list[int]
    size: int
    facing: list[int] | None
    state: str
    side: int
    active: bool


class BattleMap(TypedDict):
    ground: Ground | None
    terrain: dict[str, Squares]  # By the keys of `TERRAIN`, with `open_doors`, `exits` and `aims`.
    tiles: list[Tile | None]
    openings: list[Opening]
    fog: dict[str, str]  # For the GM, it is the players'.
    tokens: list[Token]
    marks: dict[str, Squares]  # `far` is the part of `reach` that the cheapest move doesn't cover.


def map_of(sight: Sight) -> BattleMap:
    work = sight.work
    if work.fight.board is None:
        return BattleMap(
            ground=None, terrain={}, tiles=[], openings=[], fog={}, tokens=[], marks={}
        )
    grid, acting = work.fight.board.grid, sight.acting
    seen = sorted(sight.listed, key=lambda each: each.index)
    # Counted among the seen, so that a gap doesn't tell of a side that is hidden.
    sides = list(dict.fromkeys(map(sight.side_of, seen)))
    places = {each: place for place, each in enumerate(sight.listed)}

    def token(one: Combatant) -> Token:
        direction = work.live.map.facing(sight.fight, sight.twin(one)) if one.up else NO_DIRECTION
        return {
            "place": places[one],
            "name": sight.calls(one),
            "at": list(one.at),
            "size": one.size,
            "facing": None if direction == NO_DIRECTION else list(STEPS[direction]),
            "state": one.state,
            "side": sides.index(sight.side_of(one)),
            "active": one is acting,
        }

    # How far an enemy can go, and with what reach, are figures of theirs.
    mover = acting if acting is work.fight.acting and acting.up and sight.is_own(acting) else None
    known = KnownGround(sight)
    players = KnownGround(Sight(work, work.fog.parties[0])) if sight.is_gm else known
    walls = known.among(map(grid.square, sorted(grid.walls)))
    return {
        "ground": {"width": grid.width, "height": grid.height, "walls": walls},
        "terrain": terrain_of(sight, grid, known),
        "tiles": tiles_of(grid, known, work.setup.picture),
        "openings": openings_of(grid, known),
        "fog": fog_of(grid, players),
        "tokens": [token(each) for each in seen if each.state != GONE],
        "marks": marks_for(sight, mover, known)
        if mover
        else {"reach": [], "far": [], "flanks": []},
    }


def terrain_of(sight: Sight, grid: Grid, known: KnownGround) -> dict[str, Squares]:
    found = {key: grid.squares_of(kind) for key, (kind, _) in TERRAIN.items() if grid.is_rough}
    doors = [each for each in grid.doors if each not in grid.thin_doors]
    found["doors"] = [each for each in doors if each not in known.open_doors]
    found["open_doors"] = [each for each in doors if each in known.open_doors]
    found = {key: list(filter(known.knows, squares)) for key, squares in found.items()}
    found["exits"] = [square for goal in goals_of(sight) for square in goal.squares]
    casters = (each for each in sight.listed if each.up and sight.is_own(each))
    aims = (sight.work.live.map.aim(sight.fight, sight.twin(each)) for each in casters)
    found["aims"] = list(filter(None, aims))
    return {key: plain(squares) for key, squares in found.items() if squares}


def as_it_sees(sight: Sight, actor: Combatant) -> tuple[AnyFight, Combatant]:
    """The fight in which its moves are planned, even on the GM's screen, and itself there."""
    own = Sight(sight.work, actor.entrant.side) if sight.is_gm else sight
    return own.fight, own.twin(actor)


def marks_for(sight: Sight, actor: Combatant, known: KnownGround) -> dict[str, Squares]:
    rules, (fight, actor) = sight.work.live.map, as_it_sees(sight, actor)
    steps = [move.steps for move in rules.moves(fight, actor)] or [0]
    rings = rules.rings(fight, actor, max(steps))
    reach = [square for ring in rings for square in ring]
    return {
        "reach": known.among(reach),
        "far": known.among(square for ring in rings[steps[0] :] for square in ring),
        "flanks": known.among(rules.flanks(fight, actor, {actor.at, *reach})),
    }


def blast_of(sight: Sight, actor: Combatant, action: str, slots: Slots) -> dict[str, Squares]:
    """The marks for what an action would reach, if it is a blast. Slots may still be missing."""
    if sight.work.fight.board is None or not sight.is_own(actor):
        return {}
    slots = counterparts(sight.fight, slots)
    rings = sight.work.live.map.preview(sight.fight, sight.twin(actor), action, slots)
    known = KnownGround(sight)
    return {name: known.among(ring) for name, ring in zip(RINGS, rings, strict=False) if ring}


def move_to(sight: Sight, actor: Combatant, square: Square) -> Command:
    """By the cheapest move that gets there. If none does, the rules will say why of the first."""
    rules, (fight, actor) = sight.work.live.map, as_it_sees(sight, actor)
    if fight.board is None:
        raise IllegalAction("This fight has no grid, so everyone is within reach already.")
    moves = rules.moves(fight, actor)
    if not moves:  # The game has no rule for moving, so it is up to the GM.
        return Command("place", {"combatant": actor.name, "square": square})
    rings = rules.rings(fight, actor, max(move.steps for move in moves))
    steps = next((steps for steps, ring in enumerate(rings, 1) if square in ring), NO_LIMIT)
    move = next((move for move in moves if move.steps >= steps), moves[0])
    return Command("move", {"square": square, **move.slots})


def plain(squares: Iterable[Square]) -> Squares:
    return [[x, y] for x, y in squares]
