"""One fight of a simulation, with all that happened in it."""

from dataclasses import asdict, dataclass
from typing import Any

from fracas.analysis.running.jobs import TacticsChoice, check_range, prepare
from fracas.analysis.running.runner import MOST_FIGHTS
from fracas.core.combat.encounter import Encounter
from fracas.core.combat.scenario import LAST_STANDING
from fracas.core.events.log import Log
from fracas.core.events.records import Arrived, Event, FightEnded, GoalDecided, GotAway, Standing
from fracas.core.game.description import find_game
from fracas.core.game.engine import engine_of
from fracas.core.game.unplayed import Unplayed, unplayed_in

NEVER_CAME = "never came"


@dataclass(frozen=True, kw_only=True)
class Replay:
    """`str()` of it tells the fight in words. A draw or an escape has no `winner`."""

    name: str
    game: str
    seed: int
    index: int
    winner: str | None
    ending: str | None  # The goal that decided it, or "last standing".
    escaped: bool
    rounds: int
    combatants: list[Standing]
    safe: list[str]  # These and the next are "gone" too, but haven't fled.
    never_came: list[str]
    events: list[Event]
    warnings: list[str]
    unplayed: Unplayed

    def __str__(self) -> str:
        return self.told(self.events)

    @property
    def story(self) -> str:
        return self.told(self.events[: end_of(self.events) + 1])

    @property
    def aftermath(self) -> str:
        return self.told(self.events[end_of(self.events) + 1 :]).lstrip("\n")

    def told(self, events: list[Event]) -> str:
        return "\n".join(engine_of(self.game).narration.story(events))

    def fate_of(self, one: Standing) -> str:
        if one.name in self.never_came:
            return NEVER_CAME
        return "safe" if one.name in self.safe else one.state

    def __repr__(self) -> str:
        return f"<Replay of {self.name!r}, seed {self.seed}, fight {self.index}>"

    def to_dict(self) -> dict[str, Any]:
        """What `fracas fight --json` prints."""
        narrate = engine_of(self.game).narration.tell
        return {
            **vars(self),
            "notice": find_game(self.game).notice,
            "combatants": [asdict(each) for each in self.combatants],
            "events": [event.to_dict() | {"text": narrate(event).strip()} for event in self.events],
        }


def end_of(events: list[Event]) -> int:
    return next(place for place, event in enumerate(events) if isinstance(event, FightEnded))


def replay(encounter: Encounter, seed: int | None, index: int, tactics: TacticsChoice) -> Replay:
    check_range("the index", index, 0, MOST_FIGHTS)
    job = prepare(encounter, seed, tactics)
    fight = job.play(index, Log(kept=True))
    return replay_of(encounter, job.seed, index, fight.log.events)


def replay_of(encounter: Encounter, seed: int, index: int, events: list[Event]) -> Replay:
    end = events[end_of(events)]
    assert isinstance(end, FightEnded)
    goals = [each.goal for each in events if isinstance(each, GoalDecided)]
    came = {each.who for each in events if isinstance(each, Arrived)}
    return Replay(
        name=encounter.name,
        game=encounter.game,
        seed=seed,
        index=index,
        winner=end.winner,
        ending=end.winner and (*goals, LAST_STANDING)[0],
        escaped=end.escaped,
        rounds=end.rounds,
        combatants=list(end.combatants),
        safe=[each.who for each in events if isinstance(each, GotAway)],
        never_came=[e.name for e in encounter.combatants if e.arrives and e.name not in came],
        events=events,
        warnings=list(encounter.warnings),
        unplayed=unplayed_in(encounter),
    )
