"""Odds and advice from the present state. None of it draws on the fight's own dice."""

import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from typing import Any

from fracas.analysis.questions.odds import Odds, odds_from
from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.dice.chance import explore
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Chooser, Source, WatchedSource
from fracas.core.errors import IllegalAction
from fracas.core.events.events import StateChanged
from fracas.core.events.reporter import Reporter
from fracas.core.live.outcome import Outcome
from fracas.table.state.snapshot import AnyFight, Copier
from fracas.table.state.working_copy import Stage

MOST_FIGHTS = 2_000
SECONDS = 1.0
# Far past any stream that the fight itself will reach.
FIRST_STREAM = 2**40


class NoWinner(Enum):
    DRAW = "draw"
    ESCAPE = "escape"


Ending = str | NoWinner


def copier_of(stage: Stage) -> Copier:
    return Copier(stage.ground, stage.state(), stage.fight.round + stage.ground.max_rounds)


def chances_to_win(stage: Stage) -> Counter[Ending]:
    """Wins by side, and the rest, from as many fights as fit in a second."""
    ground, copier, silent = stage.ground, copier_of(stage), stage.ground.engine.reporter()
    wins: Counter[Ending] = Counter()
    deadline = time.monotonic() + SECONDS
    for index in range(MOST_FIGHTS):
        tactics = [stage.tactics_of(each.index) for each in stage.fight.combatants]
        dice = Generator(ground.seed, FIRST_STREAM + index)
        fight = copier.fight(Source(dice, list(tactics)), silent)
        if not stage.started:
            for each in fight.combatants:
                if not stage.seat(each).has_initiative:
                    stage.referee.roll_initiative(fight, each)
            stage.referee.open(fight)
        elif not fight.over and (fight.decided or not fight.acting.up):
            stage.referee.next_turn(fight)
        stage.referee.play(fight, tactics)
        wins[fight.winner or (NoWinner.ESCAPE if fight.escaped else NoWinner.DRAW)] += 1
        if time.monotonic() > deadline:
            break
    return wins


def hit_chances(stage: Stage, attacker: Combatant, weapon: str | None = None) -> dict[str, float]:
    """Against each enemy who is up, as `attack_odds` has it. Empty for one who has no attack."""
    chances = {}
    for target in stage.fight.enemies(attacker):
        with suppress(IllegalAction):
            chance = stage.live.hit_chance(stage.fight, attacker, target, weapon or "")
            if chance is None:
                slots = {"target": target} | ({"weapon": weapon} if weapon else {})
                chance = attack_odds(stage, attacker, slots).hit
            chances[target.name] = chance
    return chances


def attack_odds(stage: Stage, attacker: Combatant, slots: dict[str, Any]) -> Odds:
    """As things stand, and whether or not the rules would allow it just now."""
    copier, silent = copier_of(stage), stage.ground.engine.reporter()

    def trial(source: Source) -> Outcome:
        fight: AnyFight = copier.fight(source, silent)
        fight.forced = True
        copied = {name: counterpart(fight, value) for name, value in slots.items()}
        return stage.live.try_attack(fight, fight.combatants[attacker.index], copied)

    outcomes = explore(trial, [Chooser()] * len(stage.seats))
    weapon = slots.get("weapon", "what is in hand")
    target = replace(slots["target"].entrant, health=slots["target"].health)
    game, extras = stage.ground.game, stage.live.extras
    return odds_from(game, outcomes, attacker.name, target, weapon, "", extras)


def counterpart(fight: AnyFight, value: Any) -> Any:
    if isinstance(value, list):
        return [counterpart(fight, each) for each in value]
    return fight.combatants[value.index] if isinstance(value, Combatant) else value


def suggestion(stage: Stage) -> list[str]:
    """The commands that the tactics of the one acting would give."""
    stage.check_under_way()
    me, recorder = stage.fight.acting, stage.ground.engine.recorder()
    assert isinstance(recorder, Reporter)
    tactics = stage.tactics_of(me.index)
    # Bare choosers take no option, so that nothing here follows from a boon.
    source = WatchedSource(
        Generator(stage.ground.seed, FIRST_STREAM), [Chooser()] * len(stage.seats)
    )
    fight = copier_of(stage).fight(source, recorder)
    if me.up and not fight.decided:
        tactics.take_turn(fight, fight.acting)
    own = [event for event in recorder.events if getattr(event, "who", None) == me.name]
    if StateChanged(me.name, GONE) in own:
        return [f"flee {me.name}"]
    return [*stage.live.as_commands(own), "next"]
