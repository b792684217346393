"""Goals, waves and the rest of a scenario, checked against who is in the fight."""

from typing import Any

from fracas.core.combat.abilities import Effect
from fracas.core.combat.combatant import UP
from fracas.core.combat.encounter import ON_CUE, Entrant
from fracas.core.combat.naming import Names
from fracas.core.combat.scenario import (
    CAPTURE,
    DEFEAT,
    LAST_STANDING,
    REACH,
    SURVIVE,
    Goal,
    Scenario,
)
from fracas.core.errors import InputError, Place
from fracas.core.game.engine import Engine
from fracas.core.map.grid import TERRAIN, Grid
from fracas.core.sheets.ability_forms import NOT_FOR_HAZARDS
from fracas.core.text.names import fold, same_side, spell
from fracas.core.text.words import counted, listed, quoted
from fracas.files.load.build_combatants import Participant
from fracas.files.load.placement import off_the_map
from fracas.files.load.text_map import Layout
from fracas.files.schema.faults import Faults
from fracas.files.schema.scenario_forms import GoalForm, PlacedGoalForm


def scenario_of(
    form: Any,
    engine: Engine,
    house: object,
    everyone: list[Participant],
    ground: tuple[Grid, Layout] | None,
    file: str,
    faults: Faults,
) -> Scenario:
    scenario, entrants = Scenario(), [each.entrant for each in everyone]
    names = Names(entrants)
    check_cues(everyone, names, faults)
    check_summons(everyone, names, faults)
    if ground is not None:
        check_suits_a_grid(form, everyone, file, faults)
    present = [each for each in entrants if not each.absent]
    party = next((e.side for e in sorted(present, key=lambda one: not one.player)), "")
    if getattr(form, "ground", None):
        scenario.ground = TERRAIN[form.ground][0]
    if getattr(form, "distance", 0) and ground is None:
        scenario.distance = max(1, form.distance // engine.effects.square_size(house))
        for entrant in entrants:
            entrant.at = (0 if entrant.side == party else scenario.distance), 0
    if ground is not None:
        with faults.catching(Place(file, key="grid, hazard")):
            scenario.hazard = hazard_of(getattr(form.grid, "hazard", None), ground[1])
    for number, goal in enumerate(form.goals, start=1):
        with faults.catching(Place(file, key=f"goals {quoted(goal.name or number)}")):
            scenario.goals.append(goal_of(goal, party, names, ground, form.max_rounds))
            *earlier, last = [LAST_STANDING, *(fold(each.name) for each in scenario.goals)]
            if last in map(fold, earlier):
                raise InputError("another ending has that name. Give it a `name` of its own.")
    return scenario


def check_suits_a_grid(form: Any, everyone: list[Participant], file: str, faults: Faults) -> None:
    for key in ("distance", "ground"):
        if getattr(form, key, None):
            faults.error(Place(file, key=key), "it is for a fight with no grid.", "Keep one.")
    for each in everyone:
        if each.entrant.is_back and hasattr(form, "distance"):
            each.entrant.is_back = False  # A party's own file may give it, for other fights.
            if (place := each.entry.place_of_key("rank")).file == file:
                faults.error(place, "ranks are for a fight with no grid.", "Use `at` instead.")


def hazard_of(form: Any, layout: Layout) -> Effect | None:
    if form is None:
        if layout.squares["hazards"]:
            fix = 'Add one, as in hazard = { name = "Embers", damage = "1d6" }.'
            raise InputError(f"some squares are hazards, and nothing says what they do. {fix}")
        return None
    for key in NOT_FOR_HAZARDS:
        if getattr(form, key, None):
            raise InputError(f"a hazard has no user, and strikes one at a time. Take `{key}` out.")
    effect: Effect = form.as_effect(form.name, ())
    return effect


def check_cues(everyone: list[Participant], names: Names, faults: Faults) -> None:
    """Spell each name that someone waits on, or flees without, as its bearer does."""
    for each in everyone:
        entrant = each.entrant
        with faults.catching(each.entry.place_of_key("flees_without")):
            if entrant.flees_without:
                entrant.flees_without = names.one(entrant.flees_without)
        with faults.catching(each.entry.place_of_key("arrives")):
            if entrant.arrives == ON_CUE:
                entrant.cue_name = names.one(entrant.cue_name)
            if entrant.arrives and entrant.state != UP:
                raise InputError(f"it is {entrant.state}, and so can't come. Give it more health.")
    waves = {e.entrant.stem: e for e in everyone if e.entrant.arrives == ON_CUE}
    for each in waves.values() if not faults.errors else ():
        with faults.catching(each.entry.place_of_key("arrives")):
            check_for_a_loop(each.entrant, names)


def check_for_a_loop(wave: Entrant, names: Names) -> None:
    cues = [wave.cue_name]
    for cue in cues:
        awaited = names.those([cue])
        if any(each is wave for each in awaited):
            through = f", by way of {cues[0]}" * (cue != cues[0])
            raise InputError(f"it waits on itself{through}. Give a round, or name another.")
        cues += {e.cue_name for e in awaited if e.arrives == ON_CUE and e.cue_name not in cues}
    if not wave.absent and all(each.absent for each in names.those(cues[:1])):
        raise InputError(f"it waits on {cues[0]}, who is absent. Give a round, or name another.")


def check_summons(everyone: list[Participant], names: Names, faults: Faults) -> None:
    for each in everyone:
        for name in each.entrant.abilities.summons:
            try:
                names.of(name)
            except InputError as error:
                if not each.entrant.absent:
                    fix = "To have one only when it is summoned, add it with absent = true."
                    faults.error(each.entry.place_of_key("summons"), str(error), fix)


def goal_of(
    form: GoalForm, party: str, names: Names, ground: tuple[Grid, Layout] | None, max_rounds: int
) -> Goal:
    sides = list(dict.fromkeys(each.side for each in names.entrants if not each.absent))
    alike = [side for side in sides if form.side and same_side(side, form.side)]
    side = alike[0] if len(alike) == 1 else spell(form.side or party, sides, "side")
    goal = Goal(form.name or "", side, form.kind, form.survive or 0)
    written = getattr(form, "who" if goal.kind in (SURVIVE, REACH) else goal.kind, [])
    goal.names = [each for name in written for each in names.of(name)]
    for name in goal.names:
        check_part_in(goal, name, names.those([name]))
    if goal.rounds > max_rounds:
        raise InputError(f"the fight is given up after round {max_rounds}. Raise `max_rounds`.")
    if isinstance(form, PlacedGoalForm) and form.reach:
        goal.squares = exits_of(form, ground)
    what = counted(goal.rounds, "round") if goal.rounds else listed(goal.names or ["the exit"])
    goal.name = goal.name or ("Get away" if goal.kind == REACH else f"{goal.kind.title()} {what}")
    return goal


def check_part_in(goal: Goal, name: str, them: list[Entrant]) -> None:
    if all(each.absent for each in them):
        raise InputError(f"{name} is absent. Name another, or bring it into the fight.")
    if goal.kind in (DEFEAT, CAPTURE) and any(each.side == goal.side for each in them):
        raise InputError(f'{name} is on side "{goal.side}" itself. Give the goal a `side`.')


def exits_of(form: PlacedGoalForm, ground: tuple[Grid, Layout] | None) -> list[tuple[int, int]]:
    if ground is None:
        raise InputError("`reach` names squares, and this fight has no grid. Give it one.")
    grid, layout = ground
    squares = layout.squares_at(list(form.reach))
    for square in squares:
        if not grid.contains(square):
            raise InputError(off_the_map(square, grid))
        if not grid.is_floor(square):
            raise InputError(f"{list(square)} is inside a wall. Choose another square to `reach`.")
    return squares
