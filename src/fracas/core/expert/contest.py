"""Finds the best turn, by playing the fight on from each and dropping those that fall behind."""

import math
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from fracas.core.combat.combatant import GONE
from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.encounter import HERE, MOST_COMBATANTS
from fracas.core.combat.fight import Fight
from fracas.core.combat.playout import WHOLE, Playout
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Chooser, Source
from fracas.core.errors import IllegalAction, InputError
from fracas.core.events.log import Log
from fracas.core.events.records import Event
from fracas.core.expert.turns import Turn, turns_to_try
from fracas.core.game.engine import SMART, Engine

OWN_SEEDS = 0x5EED << 48
MOST_ROUNDS = 30  # A playout that lasts longer is no win.
FINALISTS = 2  # Besides `smart`'s own turn, which stays in to the end.
HEATS = 0.7  # The share of the playouts that goes to finding them.
# The health that is left counts for this much beside a win. It tells turns apart far sooner.
HEALTH = 0.5
# Another turn has to be this many standard errors ahead of `smart`'s, or luck would often pick it.
LEAD = 1.0


@dataclass(eq=False)
class Contender:
    turn: Turn
    events: list[Event]  # Of one taking of it, with no option taken by anyone.
    scores: list[float] = field(default_factory=list)
    wins: int = 0
    deaths: int = 0  # The playouts in which a player character of its side died.

    def lead_over(self, other: "Contender") -> float:
        """In standard errors, over the same playouts."""
        gains = [ours - theirs for ours, theirs in zip(self.scores, other.scores, strict=False)]
        total, squares = sum(gains), math.fsum(gain * gain for gain in gains)
        return total / math.sqrt(squares + 1)


def as_known(fight: Fight[Any]) -> Fight[Any]:
    """A copy, without the hidden or the waves that the acting side can't know of."""
    known = fight.copy(Source(Generator(OWN_SEEDS + fight.round, fight.acting.index), []))
    for each in known.combatants:
        is_unseen = each.up and (each.has(HIDDEN) or fight.source.is_hidden(each.index))
        if each.side != known.acting.side and (is_unseen or each.arrives != HERE):
            known.leave(each)
            each.state, each.up, each.arrives = GONE, False, HERE
    known.take_stock()
    return known


class Contest:
    """Its dice follow from the round and whose turn it is, and from nothing that is secret."""

    def __init__(self, engine: Engine, known: Fight[Any], seconds: float = math.inf) -> None:
        self.engine, self.known, self.smart = engine, known, engine.tactics[SMART]
        self.seed = OWN_SEEDS + ((known.round * MOST_COMBATANTS + known.acting.index) << 20)
        self.started, self.seconds = time.monotonic(), seconds
        self.dead_already = Playout(known, self.smart, 0).deaths_on(known.acting.side)
        self.contenders = self.different_turns()

    def time_used(self) -> float:
        return (time.monotonic() - self.started) / self.seconds

    def imagined(self, number: int) -> Fight[Any]:
        fight = self.known.copy(self.known.source)
        self.engine.guess_secrets(fight, fight.acting, Generator(self.seed + number, -1))
        return fight

    def different_turns(self) -> list[Contender]:
        found: list[Contender] = []
        start = self.imagined(0)
        for turn in turns_to_try(self.engine.live, start):
            source = Source(Generator(self.seed), [Chooser()] * len(start.combatants))
            trial = start.copy(source, Log(kept=True))
            with suppress(IllegalAction, InputError):  # An action's `why_not` needn't know all.
                turn.take(self.engine.live, trial, self.smart())
                if all(trial.log.events != each.events for each in found):
                    found.append(Contender(turn, trial.log.events))
            if self.time_used() > 1 - HEATS:
                break
        return found

    def run(self, playouts: int, finalists: int = FINALISTS, to_the_end: bool = False) -> None:
        """Leaves the `contenders` best first. A lone one is played only if it is `to_the_end`."""
        usual, *rivals = self.contenders
        entered, played = len(rivals), 0
        while (rivals or to_the_end) and (used := max(played / playouts, self.time_used())) < 1:
            rivals.sort(key=lambda each: -sum(each.scores))
            if entered > finalists:
                del rivals[math.ceil(entered * (finalists / entered) ** min(1, used / HEATS)) :]
            if not self.play_each([usual, *rivals]):
                break
            played += 1 + len(rivals)
        rivals.sort(key=lambda each: -sum(each.scores))
        is_beaten = bool(rivals) and rivals[0].lead_over(usual) > LEAD
        self.contenders = [*rivals[:is_beaten], usual, *rivals[is_beaten:]]

    def play_each(self, contenders: list[Contender]) -> bool:
        """Once, with the same guesses and luck. False if time ran out, when none is counted."""
        number, referee = len(contenders[0].scores), self.engine.referee
        start, ended = self.imagined(number), []
        for each in contenders:
            playout = Playout(start, self.smart, self.seed + number)
            fight = playout.fight
            each.turn.take(self.engine.live, fight, self.smart())
            referee.next_turn(fight)
            while not fight.over and fight.round < start.round + MOST_ROUNDS:
                if self.time_used() > 1:
                    return False
                playout.play_rounds(referee, MOST_ROUNDS if self.seconds == math.inf else 1)
            ended.append(playout)
        side = start.acting.side
        for each, playout in zip(contenders, ended, strict=True):
            won, died = playout.is_won_by(side), playout.deaths_on(side) > self.dead_already
            each.wins += won
            each.deaths += died
            each.scores.append(won - died + HEALTH * playout.lead_of(side) / WHOLE)
        return True
