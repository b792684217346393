"""How goals, waves and powers stand, as far as one side may know."""

from itertools import groupby
from typing import TypedDict

from fracas.core.abilities.actions import is_ready, uses_left
from fracas.core.combat import goals
from fracas.core.combat.abilities import BLOODIED, ENDLESS, Power
from fracas.core.combat.combatant import DOWN, Combatant
from fracas.core.combat.encounter import ON_CUE
from fracas.core.combat.reach import is_screened
from fracas.core.combat.scenario import CAPTURE, DEFEAT, PROTECT, REACH, SURVIVE, Goal
from fracas.core.text.names import fold
from fracas.core.text.words import counted, listed
from fracas.table.state.sight import Sight

STANDINGS = {goals.OPEN: "open", goals.MET: "met", goals.LOST: "lost"}
UNNAMED = "Your goal"


class GoalRow(TypedDict):
    name: str
    side: str
    standing: str
    text: str


class Wave(TypedDict):
    names: list[str]
    side: str
    round: int | None  # If it is known yet.
    text: str


class Ability(TypedDict):
    name: str
    ready: bool
    uses_left: int | None
    text: str


def goals_of(sight: Sight) -> list[Goal]:
    return [e for e in sight.work.fight.encounter.scenario.goals if sight.side in (None, e.side)]


def name_of(sight: Sight, goal: Goal) -> str:
    return UNNAMED if sight.words.given_away_by(goal.name) else goal.name


def goal_rows(sight: Sight) -> list[GoalRow]:
    """One that would tell of nothing but a secret is left out."""
    rows: list[GoalRow] = []
    for goal in goals_of(sight):
        name, terms = name_of(sight, goal), terms_of(sight, goal)
        standing = STANDINGS[sight.work.fight.progress(goal)]
        if terms or name == goal.name:
            text = name + f" ({goal.side})" * sight.is_gm + f": {terms}" * bool(terms)
            text += "." if standing == STANDINGS[goals.OPEN] else f". It is {standing}."
            rows.append({"name": name, "side": goal.side, "standing": standing, "text": text})
    return rows


def terms_of(sight: Sight, goal: Goal) -> str:
    """It names and counts only those who are no secret."""
    if goal.kind == SURVIVE:
        return f"survive to the end of round {goal.rounds}"
    everyone = sight.work.fight.combatants
    them = [each for each in everyone if goals.is_about(goal, each) and not sight.is_secret(each)]
    if not them:
        return ""
    who = listed([name for name in goal.names if any(e.goes_by(name) for e in them)] or ["all"])
    if goal.kind == PROTECT:
        return f"keep {who} from falling"
    is_done = {
        DEFEAT: lambda one: not one.up and not goals.is_due(one, everyone),
        CAPTURE: lambda one: one.state == DOWN or one.has_surrendered,
        REACH: lambda one: one.is_safe,
    }[goal.kind]
    deed = f"get {who} to the way out" if goal.kind == REACH else f"{goal.kind} {who}"
    so_far = f"{sum(map(is_done, them))} of {len(them)} so far"
    return so_far if fold(deed) == fold(name_of(sight, goal)) else f"{deed}, {so_far}"


def ending_of(sight: Sight) -> str | None:
    """The goal that has decided the fight. Players are told once it is over."""
    fight, name = sight.work.fight, sight.work.fight.ended_by
    if not fight.over and sight.is_gm and (deciding := fight.deciding_goal()):
        name = deciding.name
    return next((name_of(sight, each) for each in goals_of(sight) if each.name == name), None)


def waves_of(sight: Sight) -> list[Wave]:
    everyone, waves = sight.work.fight.combatants, list[Wave]()

    def when(one: Combatant) -> str:
        if one.arrives != ON_CUE:
            return f"in round {max(one.arrives, sight.work.fight.round + 1)}"
        cue = f"{one.entrant.cue_name} {'is bloodied' if one.entrant.cue == BLOODIED else 'falls'}"
        return f"after {cue}" + ", which can't happen now" * (not goals.is_due(one, everyone))

    for (side, words), group in groupby(sight.work.waves, lambda e: (e.entrant.side, when(e))):
        them = list(group)
        names, due = [each.name for each in them], them[0].arrives
        text = f"{listed(names)} ({side}), {words}."
        waves.append({"names": names, "side": side, "round": max(due, 0) or None, "text": text})
    return waves


def situation_of(sight: Sight, one: Combatant) -> list[str]:
    """What anyone can see of it."""
    found = {
        "back rank": one.up and is_screened(sight.fight, sight.twin(one)),
        "flying": one.is_flying,
        "safe": one.is_safe,
        "surrendered": one.has_surrendered,
    }
    return [word for word, is_so in found.items() if is_so]


def abilities_of(one: Combatant) -> list[Ability]:
    """Its powers and items, traits that have only so many uses, and whatever is switched off."""

    def ability(name: str, is_ready: bool, words: str, uses: int, used: int) -> Ability:
        left = None if uses == ENDLESS else max(0, uses_left(one, name, uses, used))
        text = "spent" if left == 0 else words + (f" ({counted(left, 'use')} left)" if left else "")
        return {
            "name": name,
            "ready": is_ready and left != 0,
            "uses_left": left,
            "text": f"{name} {text}",
        }

    sheet, off = one.entrant.abilities, one.switched_off
    powers = [e for e in sheet.powers if e.name not in off]
    traits = [e for e in sheet.traits if e.name not in off and e.uses != ENDLESS]
    return [
        *(ability(e.name, is_ready(one, e), readiness(one, e), e.uses, e.used) for e in powers),
        *(ability(e.name, True, "ready", e.uses, e.used) for e in traits),
        *(ability(name, False, "off", ENDLESS, 0) for name in off),
    ]


def readiness(one: Combatant, power: Power) -> str:
    if power.name not in one.resting:
        return "ready"
    rounds = counted(one.resting.count(power.name), "round")
    return f"back in {rounds}" if power.every else "recharging"
