"""What is left of a fight's scenario, as a file would give it. The present round is its first."""

from fracas.core.combat import goals
from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.encounter import ON_CUE
from fracas.core.combat.scenario import CAPTURE, DEFEAT, REACH, SURVIVE, Goal
from fracas.core.live.saving import Data
from fracas.core.map.board import Board
from fracas.core.map.grid import TERRAIN
from fracas.core.map.lines import WALL, WINDOW
from fracas.files.maps.segments import ends_of
from fracas.files.schema.forms import BACK
from fracas.table.state.fight_setup import record_of
from fracas.table.state.working_copy import WorkingCopy


def rounds_over(work: WorkingCopy) -> int:
    return max(0, work.fight.round - (not work.fight.round_ended))


def is_absent(work: WorkingCopy, one: Combatant) -> bool:
    return one.state == GONE and not goals.is_due(one, work.fight.combatants)


def part_of(work: WorkingCopy, one: Combatant) -> Data:
    entrant, seat, absent = one.entrant, work.seat(one), is_absent(work, one)
    keys: Data = {"absent": absent, "hidden": work.is_hidden(one), "disguise": seat.disguise}
    if one.state == GONE and not absent:
        keys["hidden"] = seat.hidden or one.has(HIDDEN)
        cue, due = f"{entrant.cue_name} {entrant.cue}", max(1, one.arrives - rounds_over(work))
        keys["arrives"] = cue if one.arrives == ON_CUE else due
    if "arrives" in keys or not work.started:
        keys["conditions"] = [e for e in seat.first_conditions if one.has(e) or one.state == GONE]
    keys |= {"flees_without": entrant.flees_without, "subdues": entrant.subdues}
    keys |= entrant.orders()
    keys["rank"] = BACK * entrant.is_back
    return {key: value for key, value in keys.items() if value}


def scenario_of(work: WorkingCopy) -> Data:
    """A grid with nothing but walls is left out, so that the roster can go on another."""
    scenario, board = work.fight.encounter.scenario, work.fight.board
    keys: Data = {"goals": list(filter(None, (goal_left(work, each) for each in scenario.goals)))}
    keys["distance"] = scenario.distance * work.setup.engine.effects.square_size(
        work.fight.encounter.house
    )
    keys["ground"] = next((k for k, (kind, _) in TERRAIN.items() if kind == scenario.ground), "")
    if board is not None and (
        board.grid.is_rough or board.grid.lines or any(e.squares for e in scenario.goals)
    ):
        record = record_of(board.grid)
        kinds = {"walls": record["walls"], **record["terrain"]}
        kinds["doors"] = list(filter(board.is_shut_door, kinds["doors"]))
        keys["grid"] = {"size": record["size"]}
        keys["grid"] |= {key: list(map(list, each)) for key, each in kinds.items() if each}
        keys["grid"] |= thin_lines_of(board)
        keys["grid"] |= {"hazard": work.setup.hazard} if work.setup.hazard else {}
    return {key: value for key, value in keys.items() if value}


def thin_lines_of(board: Board) -> Data:
    if (lines := board.grid.lines) is None:
        return {}
    openings = [{"ends": ends_of(e), "kind": "window"} for e, kind in lines.given if kind == WINDOW]
    for (segment, _), is_shut in zip(lines.doors, board.shut, strict=True):
        openings.append({"ends": ends_of(segment), "kind": "door" if is_shut else "open door"})
    keys = {"lines": [ends_of(e) for e, kind in lines.given if kind == WALL], "openings": openings}
    return {key: value for key, value in keys.items() if value}


def goal_left(work: WorkingCopy, goal: Goal) -> Data:
    """Nothing, for one that is decided, or whose side or subjects have left."""
    here = [each for each in work.fight.combatants if not is_absent(work, each)]
    ours = [each for each in here if each.entrant.side == goal.side]
    them = [each for each in here if goal.kind not in (DEFEAT, CAPTURE) or each not in ours]
    names = [name for name in goal.names if any(each.goes_by(name) for each in them)]
    if not ours or work.fight.progress(goal) != goals.OPEN or (goal.names and not names):
        return {}
    keys: Data = {"name": goal.name, "side": goal.side}
    if goal.kind == SURVIVE:
        return keys | {SURVIVE: max(1, goal.rounds - rounds_over(work))}
    if goal.kind == REACH:
        return keys | {REACH: list(map(list, goal.squares))} | ({"who": names} if names else {})
    return keys | {goal.kind: names}
