"""A working copy of the fight, for one command to act on."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from fracas.core.combat.abilities import BLOODIED, FIGHT_STARTS
from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.encounter import HERE, Entrant
from fracas.core.combat.referee import NO_LIMIT
from fracas.core.combat.tactics import Tactics
from fracas.core.dice.generator import Generator
from fracas.core.errors import IllegalAction
from fracas.core.events.records import Event
from fracas.core.expert.tactics import tactics_in
from fracas.core.text.names import abbreviated
from fracas.core.text.words import counted
from fracas.table.state.events import Changed, Noted, TurnBegan
from fracas.table.state.fight_setup import FightSetup
from fracas.table.state.fog import Fog, FoggedLog
from fracas.table.state.live_source import LiveSource
from fracas.table.state.pending_commands import GM, Draft
from fracas.table.state.snapshot import FightState, Seat, fight_in, seats_in, snapshot

# One command plays no further than this many rounds, or turns if those go further.
MOST_ROUNDS_AT_ONCE = 100
MOST_TURNS_AT_ONCE = 600


class WorkingCopy:
    """It is built from a saved state and thrown away, unless a command finishes on it."""

    def __init__(self, setup: FightSetup, state: FightState, source: LiveSource) -> None:
        self.setup = setup
        self.live = setup.live
        self.referee = setup.engine.referee
        self.source = source
        self.fog: Fog
        self.log = FoggedLog(lambda: self.fog)
        source.tactics_of = self.tactics_of
        source.unseen_by = self.unseen_by
        source.is_resolving = lambda: self.fight.is_resolving
        source.gm_has_real_dice = self.gm_has_real_dice
        source.on_overruled = self.tell_overruled
        source.on_summoned = self.seat_summoned
        self.past: Callable[[], Iterable[Event]] = tuple  # The events that led to this state.
        self.hear_the_gm: Callable[[], None] = lambda: None  # On what the rules have referred.
        self.is_played_out = False  # The computer has gone as far as one command takes it.
        self.load(state)

    def load(self, state: FightState) -> None:
        # Only a simulated fight runs out of rounds.
        self.fight = fight_in(state, self.setup, self.source, self.log, NO_LIMIT)
        self.seats = self.source.seats = seats_in(state)
        self.named = {each.name: each for each in self.fight.combatants}
        self.fog = Fog(self.fight, state.get("fog", {"is_on": self.setup.has_fog}))

    def state(self) -> FightState:
        state = snapshot(self.setup, self.fight, self.seats)
        if self.fog.sides or self.setup.has_fog:
            state["fog"] = self.fog.record()
        return state

    def scratch(self) -> "WorkingCopy":
        """Another, which asks no one and uses none of the fight's dice."""
        source = LiveSource(Draft(), Generator(0), self.live, unattended=True)
        return WorkingCopy(self.setup, self.state(), source)

    @contextmanager
    def editing(self) -> Iterator[FightState]:
        """For changes that no rule makes. Afterward every combatant is a new object."""
        state = self.state()
        yield state
        noted, forced = self.fight.noted, self.fight.forced
        self.load(state)
        self.fight.noted, self.fight.forced = noted, forced

    def take_stock(self) -> None:
        """Let traits, cues and goals catch up with what a command has done."""
        fight = self.fight
        if not self.started:
            self.give_starting_conditions()
            for when, who, _ in fight.noted:
                if when == BLOODIED:  # The start of the fight will find it so.
                    fight.combatants[who].was_bloodied = False
            fight.noted = ()
        elif fight.is_eventful:
            for each in fight.combatants:
                fight.check_bloodied(each)
            if fight.over:  # A newcomer may yet make it go on.
                fight.noted = tuple(each for each in fight.noted if each[0] == FIGHT_STARTS)
            fight.take_stock()
            fight.resolve()
        self.fog.look()

    def give_starting_conditions(self) -> None:
        """They show from the first screen, and so can't wait for the referee's `open`."""
        for each in self.fight.combatants:
            if each.state != GONE:
                for affliction in each.entrant.afflictions:
                    self.setup.engine.effects.afflict(self.fight, each, affliction)
                each.entrant.afflictions = []
        self.fight.take_stock()

    def seat_summoned(self, who: int, summoner: int, model: Entrant) -> None:
        """It is played as its summoner is, and gives away neither that one nor its own kind."""
        newcomer, master = self.fight.combatants[who], self.seats[summoner]
        kin, sheet = self.named[model.name], self.setup.keep_sheet(model.sheet, model.written)
        seat = Seat(sheet, sheet, master.real_dice, master.computer, dict(master.policies))
        seat.book_dice, seat.disguise = master.book_dice, self.seat(kin).disguise
        seat.hidden = master.hidden or self.seat(kin).hidden or kin.has(HIDDEN)
        seat.has_initiative, seat.joined_in, seat.sits_out = True, self.fight.round, True
        self.seats.append(seat)
        self.named[newcomer.name] = newcomer
        if seat.hidden:
            self.advise(f"{newcomer.name} comes hidden. `reveal` shows it.")

    def tell_overruled(self, who: int, ability: str) -> None:
        self.advise(f"Overruled for {self.fight.combatants[who].name}: {ability}.")

    @property
    def started(self) -> bool:
        return self.fight.round > 0

    @property
    def present(self) -> list[Combatant]:
        """In turn order, and without those who are yet to arrive."""
        return [e for e in self.fight.order if e.arrives == HERE and not self.seat(e).absent]

    @property
    def waves(self) -> list[Combatant]:
        return [e for e in self.fight.combatants if e.arrives != HERE and not self.seat(e).absent]

    @property
    def turn(self) -> list[int]:
        """The round, and who is acting. A list, since a draft saves it as JSON."""
        return [self.fight.round, self.fight.acting.index]

    def find(self, name: str) -> Combatant:
        return self.named[abbreviated(name, self.named, "combatant")]

    def seat(self, combatant: Combatant) -> Seat:
        return self.seats[combatant.index]

    def is_hidden(self, combatant: Combatant) -> bool:
        return self.seat(combatant).hidden or (combatant.up and combatant.has(HIDDEN))

    def sees(self, one: Combatant, other: Combatant) -> bool:
        return one.side == other.side or self.shows(one.entrant.side, other)

    def shows(self, side: str, other: Combatant) -> bool:
        """Whether that side can see one of another."""
        return other.arrives == HERE and not (self.is_hidden(other) or self.fog.hides(side, other))

    def unseen_by(self, index: int) -> list[Combatant]:
        everyone = self.fight.combatants
        return [each for each in everyone if not self.sees(everyone[index], each)]

    def gm_has_real_dice(self) -> bool:
        """For a roll that is no combatant's. They do if they roll for all of their own."""
        everyone = self.present
        own = [each for each in everyone if not each.entrant.player] or everyone
        return all(self.seat(each).real_dice for each in own)

    def tactics_of(self, index: int) -> Tactics[Any, Any]:
        return tactics_in(self.setup.game)[self.fight.combatants[index].entrant.tactics]()

    def tell(self, combatant: Combatant, what: str, secret: bool = False) -> None:
        self.log.add(Changed(combatant.name, what, secret or combatant.arrives != HERE))

    def advise(self, text: str) -> None:
        self.log.add(Noted(text, secret=True))

    def warn(self, warnings: Iterable[str]) -> None:
        for warning in warnings:
            self.advise(f"Warning: {warning}")

    @property
    def under_way(self) -> bool:
        return self.started and not self.fight.over

    @property
    def has_a_turn(self) -> bool:
        """Whether it is someone's turn. It is no one's after a round in which no one could act."""
        return self.under_way and not self.fight.round_ended

    def check_a_turn(self) -> None:
        self.check_under_way()
        if not self.has_a_turn:
            raise IllegalAction("It is no one's turn. `next` begins another round.")

    def check_under_way(self) -> None:
        if not self.started:
            raise IllegalAction("The fight hasn't begun. `start` rolls initiative and begins it.")
        if self.fight.over:
            raise IllegalAction("The fight is over. `undo` takes that back.")

    def next_turn(self) -> None:
        self.referee.next_turn(self.fight)
        self.announce_turn()

    def announce_turn(self) -> None:
        if self.has_a_turn:
            self.log.add(TurnBegan(self.fight.acting.name))
        elif self.under_way:
            self.advise("No one can act. `clear` ends a condition, and `next` tries another round.")

    def play_turn(self) -> None:
        """The computer finishes this turn and ends it."""
        fight, turn = self.fight, self.turn
        if self.has_a_turn and fight.acting.up and not fight.decided:
            self.source.played = fight.acting.index
            self.tactics_of(fight.acting.index).play(fight, fight.acting)
            self.source.played = GM
            self.hear_the_gm()
        if turn == self.turn and not self.fight.over:
            self.next_turn()

    @property
    def most_rounds(self) -> int:
        rounds = max(MOST_ROUNDS_AT_ONCE, MOST_TURNS_AT_ONCE // len(self.seats))
        return min(rounds, self.setup.max_rounds)

    def play_on(self, everyone: bool = False) -> None:
        """Play the computer's turns until one is a person's, or it seems that none will be."""
        first_round, when_idle = self.fight.round, None
        while self.under_way and not self.is_played_out:
            if not everyone and not (self.has_a_turn and self.seat(self.fight.acting).computer):
                return
            if not self.has_a_turn:
                before, when_idle = when_idle, self.state()["combatants"]
                is_anyone_due = any(side.due for side in self.fight.sides)
                if before == when_idle and not is_anyone_due:  # Nothing is wearing off.
                    return
            if self.fight.round >= first_round + self.most_rounds:
                played = counted(self.most_rounds, "round")
                self.advise(
                    f"No side has won in {played}. `auto fight` plays on, and `end` ends it."
                )
                self.is_played_out = True
                return
            self.source.unattended |= everyone
            self.source.plays_everyone = everyone
            self.play_turn()

    def place(self, combatant: Combatant) -> tuple[int, int]:
        """Sorts as the referee orders them."""
        return -self.referee.rank(self.fight, combatant), combatant.index

    def fit_in(self, newcomer: Combatant) -> None:
        """One who would have gone earlier in this round first acts in the next."""
        fight, seat = self.fight, self.seat(newcomer)
        if newcomer is fight.acting:  # The turn stopped at its empty place.
            return
        done = [each for each in fight.order[: fight.turn + 1] if each is not newcomer]
        later = [each for each in fight.order[fight.turn + 1 :] if each is not newcomer]
        seat.joined_in = fight.round
        seat.sits_out = self.place(newcomer) < self.place(fight.acting)
        if seat.sits_out:
            done.insert(sum(self.place(e) < self.place(newcomer) for e in done[:-1]), newcomer)
        else:
            later.append(newcomer)
        fight.order, fight.turn = done + later, len(done) - 1

    def is_new(self, one: Combatant) -> bool:
        """Whether it came in this round, and has had no turn."""
        fight, seat = self.fight, self.seat(one)
        is_to_come = fight.order.index(one) > fight.turn and not one.waiting
        return self.started and seat.joined_in == fight.round and (seat.sits_out or is_to_come)

    def reorder(self, changed: Iterable[Combatant] = ()) -> None:
        """Those who have had their turn, or are waiting for another, keep their places.

        A newcomer whose initiative has `changed` goes where it would if it had rolled that.
        """
        for newcomer in filter(self.is_new, changed):
            self.fit_in(newcomer)
        fight, done = self.fight, self.fight.turn + 1
        was = fight.order[done:]
        later = sorted((each for each in was if not each.waiting), key=self.place)
        for place, each in enumerate(was):
            if each.waiting:
                later.insert(later.index(was[place - 1]) + 1 if place else 0, each)
        fight.order = fight.order[:done] + later
