"""A working copy of the fight, for one command to act on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.tactics import Tactics
from fracas.core.errors import IllegalAction
from fracas.core.events.events import Event
from fracas.core.events.reporter import Reporter
from fracas.core.live.play import Data
from fracas.core.text.names import abbreviated
from fracas.table.state.drafts import GM
from fracas.table.state.events import Changed, TurnBegan
from fracas.table.state.fight_setup import Ground
from fracas.table.state.live_source import LiveSource
from fracas.table.state.snapshot import AnyFight, Copier, Seat, seats_in, snapshot

NO_LIMIT = 10**9  # Only a simulated fight runs out of rounds.


class Stage:
    fight: AnyFight
    seats: list[Seat]

    def __init__(self, ground: Ground, state: Data, source: LiveSource) -> None:
        self.ground = ground
        self.live = ground.live
        self.referee = ground.engine.referee
        self.source = source
        self.recorder = ground.engine.recorder()
        source.tactics_of = self.tactics_of
        self.hear_the_gm: Callable[[], None] = lambda: None  # On what the rules have referred.
        self.load(state)

    def load(self, state: Data) -> None:
        assert isinstance(self.recorder, Reporter)
        self.fight = Copier(self.ground, state, NO_LIMIT).fight(self.source, self.recorder)
        self.seats = self.source.seats = seats_in(state)

    def state(self) -> Data:
        return snapshot(self.ground, self.fight, self.seats)

    @contextmanager
    def editing(self) -> Iterator[Data]:
        """For changes that no rule makes. Afterward every combatant is a new object."""
        state = self.state()
        yield state
        self.load(state)

    @property
    def started(self) -> bool:
        return self.fight.round > 0

    @property
    def present(self) -> list[Combatant]:
        """In turn order."""
        return [each for each in self.fight.order if not self.seat(each).absent]

    @property
    def turn(self) -> list[int]:
        """The round, and who is acting. A list, since a draft saves it as JSON."""
        return [self.fight.round, self.fight.acting.index]

    def find(self, name: str) -> Combatant:
        named: dict[str, Combatant] = {each.name: each for each in self.fight.combatants}
        return named[abbreviated(name, named, "combatant")]

    def seat(self, combatant: Combatant) -> Seat:
        return self.seats[combatant.index]

    def is_hidden(self, combatant: Combatant) -> bool:
        return self.seat(combatant).hidden or (combatant.up and combatant.has(HIDDEN))

    def tactics_of(self, index: int) -> Tactics[Any, Any]:
        return self.ground.engine.tactics[self.fight.combatants[index].entrant.tactics]()

    def record(self, event: Event) -> None:
        self.recorder.record(event)

    def tell(self, combatant: Combatant, what: str, secret: bool = False) -> None:
        self.record(Changed(combatant.name, what, secret))

    def check_under_way(self) -> None:
        if not self.started:
            raise IllegalAction("The fight hasn't begun. `start` rolls initiative and begins it.")
        if self.fight.over:
            raise IllegalAction("The fight is over. `undo` takes that back.")

    def next_turn(self) -> None:
        self.referee.next_turn(self.fight)
        self.announce_turn()

    def announce_turn(self) -> None:
        if not self.fight.over:
            self.record(TurnBegan(self.fight.acting.name))

    def play_turn(self) -> None:
        """The computer finishes this turn and ends it."""
        fight, turn = self.fight, self.turn
        if fight.acting.up and not fight.decided:
            self.source.played = fight.acting.index
            self.tactics_of(fight.acting.index).take_turn(fight, fight.acting)
            self.source.played = GM
            self.hear_the_gm()
        if turn == self.turn and not self.fight.over:
            self.next_turn()

    def play_on(self, everyone: bool = False) -> None:
        """Play the computer's turns until one is a person's, or it seems that none will be."""
        last_round = self.fight.round + self.ground.max_rounds
        while self.started and not self.fight.over and self.fight.round < last_round:
            if not everyone and not self.seat(self.fight.acting).computer:
                return
            self.play_turn()

    def place(self, combatant: Combatant) -> tuple[int, int]:
        """Sorts as the referee orders them."""
        return -self.referee.rank(self.fight, combatant), combatant.index

    def reorder(self) -> None:
        """Those who have had their turn, or are waiting for another, keep their places."""
        fight, done = self.fight, self.fight.turn + 1
        was = fight.order[done:]
        later = sorted((each for each in was if not each.waiting), key=self.place)
        for place, each in enumerate(was):
            if each.waiting:
                later.insert(later.index(was[place - 1]) + 1 if place else 0, each)
        fight.order = fight.order[:done] + later
