"""Odds and advice, from the present or an earlier step. None of it uses the fight's own dice."""

import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from fracas.analysis.questions.odds import Odds, odds_from, routine_odds
from fracas.core.combat.combatant import Combatant
from fracas.core.combat.scenario import LAST_STANDING
from fracas.core.dice.chance import explore
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Chooser, Source
from fracas.core.events.log import SILENT
from fracas.core.game.unplayed import Unplayed, not_played, unplayed_in
from fracas.core.live.actions import Slots, counterparts, names
from fracas.core.live.between_fights import sheet_after
from fracas.core.live.play import TO_HIT, Chances, Outcome
from fracas.table.state.saved_fight import SavedFight
from fracas.table.state.snapshot import fight_in
from fracas.table.state.working_copy import WorkingCopy

MOST_FIGHTS = 2_000
SECONDS = 1.0
# Far past any stream that the fight itself will reach.
FIRST_STREAM = 2**40

MOST_POINTS = 32


class NoWinner(Enum):
    DRAW = "draw"
    ESCAPE = "escape"


Winner = str | NoWinner


class Forecast(NamedTuple):
    wins: Counter[Winner]
    endings: dict[str, int]  # Of the fights that someone won, as a simulation counts them.
    unplayed: Unplayed


def chances_to_win(work: WorkingCopy) -> Forecast:
    """From as many fights as fit in a second."""
    setup = work.setup
    now = fight_in(work.state(), setup, work.source, SILENT, work.fight.round + setup.max_rounds)
    wins: Counter[Winner] = Counter()
    endings = dict.fromkeys([*names(now.encounter.scenario.goals), LAST_STANDING], 0)
    deadline = time.monotonic() + SECONDS
    for index in range(MOST_FIGHTS):
        tactics = [work.tactics_of(each.index) for each in work.fight.combatants]
        dice = Generator(setup.seed, FIRST_STREAM + index)
        fight = now.copy(Source(dice, list(tactics)))
        if not work.started:
            for each in fight.combatants:
                if not work.seat(each).has_initiative:
                    work.referee.roll_initiative(fight, each)
            work.referee.open(fight)
        elif not fight.over and (fight.decided or not fight.acting.up):
            work.referee.next_turn(fight)
        # A stalemate can go on for as long as `max_rounds`. One that outlasts our time is a draw.
        work.referee.play_through(fight, tactics, fight.round + work.most_rounds)
        while not fight.over and time.monotonic() < deadline:
            work.referee.play_through(fight, tactics, fight.round)
        wins[fight.winner or (NoWinner.ESCAPE if fight.escaped else NoWinner.DRAW)] += 1
        endings[fight.ended_by or LAST_STANDING] += fight.winner is not None
        if time.monotonic() >= deadline:
            break
    return Forecast(wins, endings, unplayed_in(now.encounter))


def chances_of(work: WorkingCopy, actor: Combatant, action: str, slots: Slots) -> Chances:
    """Of an action on its `target`, whether or not the rules allow it. Most actions have none."""
    fight = work.fight.copy(Source(Generator(0), [Chooser()] * len(work.seats)))
    fight.forced = fight.is_resolving = True  # No trait then fires.
    me = fight.combatants[actor.index]
    chances = work.live.chances(fight, me, action, counterparts(fight, slots))
    if chances is None and action == "attack":
        return {TO_HIT: attack_odds(work, actor, slots).hit}
    return chances or {}


def attack_odds(work: WorkingCopy, attacker: Combatant, slots: Slots) -> Odds:
    """As things stand, and whether or not the rules would allow it just now."""

    def trial(source: Source) -> Outcome:
        fight = work.fight.copy(source)
        fight.forced = fight.is_resolving = True  # No trait then fires.
        me = fight.combatants[attacker.index]
        return work.live.try_attack(fight, me, **counterparts(fight, slots))

    outcomes = explore(trial, [Chooser()] * len(work.seats))
    weapon, victim = str(slots.get("weapon", "what is in hand")), slots["target"]
    assert isinstance(victim, Combatant)
    target = replace(victim.entrant, health=victim.health)
    game, extras = work.setup.game, work.live.extras
    return odds_from(game, outcomes, attacker.name, target, weapon, "", extras)


def turn_odds(work: WorkingCopy, attacker: Combatant, slots: Slots) -> Odds:
    """Of its whole routine, if it has one and only a target is named."""
    if not attacker.entrant.abilities.routine or any(v for k, v in slots.items() if k != "target"):
        return attack_odds(work, attacker, slots)
    now = replace(attacker.entrant, written=sheet_after(work.live, work.fight, attacker))
    return routine_odds(now, lambda name: attack_odds(work, attacker, {**slots, "weapon": name}))


@dataclass(frozen=True)
class Moment:
    step: int
    checksum: int  # Of the steps so far, since `undo` lets others take their numbers.


@dataclass(frozen=True)
class Point:
    step: int
    round: int
    chances: dict[str, float]
    endings: dict[str, float]  # In a fight with goals.
    not_played: str


def moments_of(saved: SavedFight) -> list[Moment]:
    """The present, and evenly spaced steps before it. Most stay the same as the fight goes on."""
    with saved.reading():
        steps = saved.packed_steps()
    stride = 1
    while len(steps) > stride * MOST_POINTS:
        stride *= 2
    moments, checksum = [], 0
    for step, packed in enumerate(steps):
        checksum = crc32(packed, checksum)
        if step % stride == 0 or step == len(steps) - 1:
            moments.append(Moment(step, checksum))
    return moments


def point_at(path: Path, moment: Moment) -> Point | None:
    """For another process to run. None if that moment has been undone since."""
    with closing(SavedFight(path)) as saved:
        if moment not in moments_of(saved):
            return None
        with saved.reading():
            saved.cursor.head = min(moment.step, saved.cursor.head)
            work = saved.working_copy()
        wins, endings, unplayed = chances_to_win(work)
    sides = dict.fromkeys(each.entrant.side for each in work.fight.combatants)
    chances = {side: wins[side] / wins.total() for side in sides}
    shares = {name: count / wins.total() for name, count in endings.items() if len(endings) > 1}
    return Point(moment.step, work.fight.round, chances, shares, not_played(unplayed).strip())
