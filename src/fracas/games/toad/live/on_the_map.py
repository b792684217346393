"""What ToAd tells the battle map: ranges, moves, flanks and blasts."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from fracas.core.combat.abilities import Effect
from fracas.core.combat.combatant import GONE, NO_ONE
from fracas.core.combat.tactics import facing
from fracas.core.live.on_the_map import Move, OnTheMap, Rings
from fracas.core.map.grid import Grid, Square, nearest_in
from fracas.core.map.search import Passing
from fracas.core.text.words import counted
from fracas.games.toad.live.actions import Options, weapon_meant
from fracas.games.toad.rules import casting, movement
from fracas.games.toad.rules.attack import aimed
from fracas.games.toad.rules.blasts import RINGS, ring_at
from fracas.games.toad.rules.defense import LONGEST_REACH, is_behind
from fracas.games.toad.state.blow import OUT_OF_RANGE, Blow
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import UNAIMED, Fighter
from fracas.games.toad.state.sheet import RUNNING, SPRINTING


class ToadOnTheMap(OnTheMap[ToadFight, Fighter]):
    facing = staticmethod(facing)

    def passing(self, fight: ToadFight, me: Fighter) -> Passing:
        return movement.NoPassing(fight, me)

    def moves(self, fight: ToadFight, me: Fighter) -> list[Move]:
        if movement.why_not_move(me):
            return [Move(0)]
        found = [Move(movement.steps_left(fight, me))]
        for pace in (RUNNING, SPRINTING):
            if not movement.why_not_pace(fight, me, pace):
                steps = movement.steps_at(fight, me, pace) - me.steps
                found.append(Move(steps, {"pace": pace}))
        return found

    def cost(self, before: Fighter, after: Fighter, squares: int) -> str:
        return counted(after.steps - before.steps, "step") + f", {after.pace}" * (
            after.pace != before.pace
        )

    def flanks(self, fight: ToadFight, me: Fighter, squares: Collection[Square]) -> list[Square]:
        """The rule is asked with the fighter stood on each square in turn, and then put back."""
        board, home = fight.board, me.at
        assert board is not None
        reach = min(LONGEST_REACH, max(each.reach for each in me.sheet.weapons if each.range == 0))
        found = set()
        board.vacate(home, me.size)  # Or it would be its own partner in the flanking.
        try:
            for enemy in fight.enemies(me):
                for square in around(board.grid, enemy.at, reach + max(me.size, enemy.size) - 1):
                    me.at = square
                    if square in squares and is_behind(fight, me, enemy):
                        found.add(square)
        finally:
            me.at = home
            board.fill(home, me.side, me.index, me.size)
        return sorted(found)

    def aim(self, fight: ToadFight, me: Fighter) -> Square | None:
        if not me.casting or me.cast_on == UNAIMED:
            return None
        return me.cast_at if me.cast_on == NO_ONE else fight.combatants[me.cast_on].at

    def blast(self, fight: ToadFight, me: Fighter, action: str, slots: Mapping[str, Any]) -> Rings:
        """All three of its rings. One that is out of range reaches nothing."""
        blow = blow_of(fight, me, action, slots)
        if fight.board is not None and blow is not None and blow.spell and blow.spell.spreads:
            return [self.spread(fight, blow, blow.spell.effect)]
        if fight.board is None or blow is None or blow.area is None or blow.weapon.blast is None:
            return []
        grid, center, blast = fight.board.grid, blow.area.center, blow.weapon.blast
        if blow.target.state == GONE or not grid.is_floor(center):
            return []
        if blow.band == OUT_OF_RANGE and not slots.get("distance"):
            return []
        named = {key: slots[key] for key in ("caught", "half", "quarter") if slots.get(key)}
        Options(**named).catch(fight, blow)
        if blow.area.rings is not None:
            return [[each.at for each in ring] for ring in blow.area.rings]
        rings: Rings = [[] for _ in range(RINGS + 1)]
        for square in filter(
            grid.is_floor, around(grid, center, blast.radius * fight.house.quarter_blast)
        ):
            rings[ring_at(fight, blast, center, square)].append(square)
        return rings[:RINGS]

    def spread(self, fight: ToadFight, blow: Blow, effect: Effect) -> list[Square]:
        """A spell's `area`."""
        me, target = blow.attacker, blow.target
        if blow.area is None or blow.band == OUT_OF_RANGE or target.state == GONE:
            return []
        is_on_someone = blow.area.center == target.at
        aim = nearest_in(target.at, target.size, me.at) if is_on_someone else blow.area.center
        return self.area(fight, me, effect, aim)


def around(grid: Grid, center: Square, steps: int) -> Iterator[Square]:
    for y in range(max(0, center[1] - steps), min(grid.height, center[1] + steps + 1)):
        for x in range(max(0, center[0] - steps), min(grid.width, center[0] + steps + 1)):
            yield x, y


def blow_of(fight: ToadFight, me: Fighter, action: str, slots: Mapping[str, Any]) -> Blow | None:
    """None until enough of the slots are filled to aim it."""
    target, square = slots.get("target"), slots.get("square")
    if action == "release" and me.casting:
        return casting.aimed_anew(fight, me, target, square)
    if action == "attack" and (target or square):
        return aimed(fight, me, target or me, weapon_meant(me, slots.get("weapon", "")), square)
    if action == "cast" and slots.get("spell"):
        spell = me.spell(slots["spell"])
        if (
            target
            or square
            or slots.get("caught")
            or not (spell.hostile and casting.needs_aim(spell))
        ):
            return casting.spell_aimed(fight, me, target or me, spell, square)
    return None
