"""What a fighter could do from here, for menus and the map."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from fracas.core.combat.combatant import GONE, NO_ONE
from fracas.core.errors import IllegalAction
from fracas.core.live.actions import Slot
from fracas.core.live.play import Move
from fracas.core.map.grid import Grid, Square
from fracas.games.toad.live.actions import Manner, planned, usual_weapon
from fracas.games.toad.rules import casting, movement
from fracas.games.toad.rules.aim import band_to, hit_score
from fracas.games.toad.rules.attack import aimed
from fracas.games.toad.rules.check import faces_that_beat
from fracas.games.toad.rules.defense import state_defense
from fracas.games.toad.rules.effects import RINGS, ring_at
from fracas.games.toad.rules.flanking import LONGEST_REACH, is_behind
from fracas.games.toad.state.blow import OUT_OF_RANGE, Blow
from fracas.games.toad.state.conditions import ASLEEP, HELD, KNOCKED_DOWN, NEXT_CHECK
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import RUNNING, SPRINTING


def hit_chance(fight: ToadFight, me: Fighter, target: Fighter, weapon: str) -> float | None:
    """With no effort, and no parry."""
    if me.partner == target.index:  # Attacking lets go of a hold, which changes the defense.
        return None
    blow, _ = planned(fight, me, target, weapon)
    state_defense(fight, blow)
    score, defense = hit_score(fight, blow), blow.defense.total
    me.add_conditions(score, NEXT_CHECK)
    if (blast := blow.weapon.blast) is not None:
        if blast.strength <= defense:
            return 0.0
        defense = 0  # The check has only to pass.
    return faces_that_beat(fight.house, score.total, defense) / fight.house.check_die


def reaches(fight: ToadFight, me: Fighter, target: Fighter, weapon: str) -> bool:
    used = me.weapon(weapon) if weapon else usual_weapon(me)
    return band_to(fight, me, target.at, used) != OUT_OF_RANGE


def applies(fight: ToadFight, me: Fighter, action: str) -> bool:
    return {
        "hold": me.partner != NO_ONE and not me.has(HELD),
        "break": me.has(HELD),
        "release": bool(me.casting),
        "abandon": bool(me.casting),
        "stand": me.has(KNOCKED_DOWN),
        "wake": any(each.has(ASLEEP) for each in fight.combatants),
        "approach": fight.board is not None,
    }.get(action, True)


def choices(me: Fighter, action: str, slot: Slot) -> Sequence[str]:
    if slot.name == "spell" and action == "cast":
        return [each.name for each in me.sheet.spells if casting.can_cast(me, each)]
    if slot.name != "weapon":
        return slot.choices(me)
    weapons = [each for each in me.sheet.weapons if me.owns(each)]
    if action == "draw":
        weapons = [each for each in weapons if not me.has_ready(each)]
    return [each.name for each in weapons if action != "charge" or each.range == 0]


def moves(fight: ToadFight, me: Fighter) -> list[Move]:
    if movement.why_not_move(me):
        return [Move(0)]
    found = [Move(movement.steps_left(fight, me))]
    for pace in (RUNNING, SPRINTING):
        with suppress(IllegalAction):
            movement.check_pace(fight, me, pace)
            steps = movement.steps_at(fight, me, pace) - me.steps
            found.append(Move(steps, "move {x} {y} by " + pace))
    return found


def around(grid: Grid, center: Square, steps: int) -> Iterator[Square]:
    for y in range(max(0, center[1] - steps), min(grid.height, center[1] + steps + 1)):
        for x in range(max(0, center[0] - steps), min(grid.width, center[0] + steps + 1)):
            yield x, y


def flanks(fight: ToadFight, me: Fighter, squares: Collection[Square]) -> list[Square]:
    """The rule is asked with the fighter stood on each square in turn, and then put back."""
    board, home = fight.board, me.at
    assert board is not None
    reach = min(LONGEST_REACH, max(each.reach for each in me.sheet.weapons if each.range == 0))
    found = set()
    board.vacate(home)  # Or it would be its own partner in the flanking.
    try:
        for enemy in fight.enemies(me):
            for square in around(board.grid, enemy.at, reach):
                me.at = square
                if square in squares and is_behind(fight, me, enemy):
                    found.add(square)
    finally:
        me.at = home
        board.fill(home, me.side, me.index)
    return sorted(found)


def blow_of(fight: ToadFight, me: Fighter, action: str, slots: Mapping[str, Any]) -> Blow | None:
    """None until enough of the slots are filled to aim it."""
    target, square = slots.get("target"), slots.get("square")
    if action == "release" and me.casting:
        return casting.aimed_anew(fight, me, target, square)
    if action == "attack" and (target or square):
        weapon = me.weapon(slots["weapon"]) if slots.get("weapon") else usual_weapon(me)
        return aimed(fight, me, target or me, weapon, square)
    if action == "cast" and slots.get("spell"):
        spell = me.spell(slots["spell"])
        if target or square or slots.get("caught") or not spell.hostile:
            return casting.spell_aimed(fight, me, target or me, spell, square)
    return None


def blast(fight: ToadFight, me: Fighter, action: str, slots: Mapping[str, Any]) -> list[Square]:
    """All three of its rings. One that is out of range reaches nothing."""
    blow = blow_of(fight, me, action, slots)
    if fight.board is None or blow is None or blow.area is None or blow.weapon.blast is None:
        return []
    grid, center, blast = fight.board.grid, blow.area.center, blow.weapon.blast
    if blow.target.state == GONE or not grid.is_floor(center):
        return []
    if blow.band == OUT_OF_RANGE and not slots.get("distance"):
        return []
    named = {key: slots[key] for key in ("caught", "half", "quarter") if slots.get(key)}
    Manner(**named).catch(fight, blow)
    if blow.area.rings is not None:
        return [each.at for ring in blow.area.rings for each in ring]
    return [
        square
        for square in around(grid, center, blast.radius * fight.house.quarter_blast)
        if grid.is_floor(square) and ring_at(fight, blast, center, square) < RINGS
    ]
