"""Rounds and turns. A game fills in what happens at each point; the order of them is here."""

from typing import Any, Final, Generic, cast, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.abilities import FIGHT_STARTS, ROUND_ENDS, TURN_STARTS
from fracas.core.combat.combatant import GONE, UP, Combatant
from fracas.core.combat.conditions import ROUNDS, Condition, top_up
from fracas.core.combat.encounter import HERE, Encounter
from fracas.core.combat.fight import NOTHING_NOTED, C, F, Fight
from fracas.core.combat.interrupts import let_signals_in
from fracas.core.combat.objectives import is_at_an_exit
from fracas.core.combat.tactics import Tactics
from fracas.core.dice.source import Source
from fracas.core.events import records
from fracas.core.events.log import Log

# In rounds.
A_SHORT_FIGHT: Final = 10
A_LONG_FIGHT: Final = 20
NO_LIMIT: Final = 1_000_000_000


@mypyc_attr(allow_interpreted_subclasses=True)
class Referee(Generic[F, C]):
    """It keeps no state of its own, so one serves any number of fights."""

    def set_up(self, encounter: Encounter, source: Source, log: Log) -> F:
        """A game with no state but health can leave this as it is."""
        everyone = [
            Combatant(entrant, index, encounter.side_numbers[entrant.side])
            for index, entrant in enumerate(encounter.combatants)
        ]
        return cast("F", Fight(encounter, everyone, source, log))

    def roll_initiative(self, fight: F, combatant: C, /) -> None:
        raise NotImplementedError

    def rank(self, fight: F, combatant: C, /) -> i64:
        """The highest acts first, and a tie goes to the one listed first."""
        return combatant.initiative

    def open_round(self, fight: F) -> None:
        """Once its order is set."""

    def start_turn(self, fight: F, combatant: C, /) -> bool:
        """Whether one who is up gets to act."""
        return True

    def resume_turn(self, fight: F, combatant: C, /) -> bool:
        """Whether one who is up gets to go on with a turn that it put off."""
        return True

    def fallen_turn(self, fight: F, combatant: C, /) -> None:
        """What one who isn't up does when its place in the order comes."""

    def surprise(self, fight: F, combatant: C, /) -> None:
        pass

    def end_turn(self, fight: F, combatant: C, /) -> None:
        pass

    def end_condition(self, fight: F, bearer: C, condition: Condition, /) -> None:
        """It has run its time, and is gone."""

    def end_round(self, fight: F) -> None:
        pass

    def end_fight(self, fight: F) -> None:
        pass

    def aftermath(self, fight: F) -> None:
        """What is done once the result has been told."""

    def is_stalemate(self, fight: F) -> bool:
        """Whether the computer may as well stop, since nothing more will happen."""
        return False

    def play(self, fight: F, tactics: list[Tactics[Any, Any]]) -> None:
        """Have the computer play a fight to its end."""
        if fight.round == 0:
            self.begin(fight)
        self.play_through(fight, tactics, NO_LIMIT)

    @final
    def play_through(self, fight: F, tactics: list[Tactics[Any, Any]], last_round: i64) -> None:
        """Have it play on to the end of that round, or of the fight."""
        while not fight.over and fight.round <= last_round:
            self.play_turn(fight, tactics)

    @final
    def play_turn(self, fight: F, tactics: list[Tactics[Any, Any]]) -> None:
        if not fight.round_ended:
            acting: Combatant = fight.acting
            if fight.is_eventful:
                tactics[acting.played_by].play(fight, acting)
            else:
                tactics[acting.index].take_turn(fight, acting)
        if fight.round > A_SHORT_FIGHT and self.is_stalemate(fight):
            self.finish(fight)
        else:
            self.next_turn(fight)

    def begin(self, fight: F) -> None:
        """Roll initiative and go to the first who can act."""
        for combatant in fight.combatants:
            if combatant.arrives == HERE:
                self.roll_initiative(fight, combatant)
        self.open(fight)

    def open(self, fight: F) -> None:
        """Start the first round, once everyone has an initiative."""
        everyone: list[C] = fight.combatants
        for combatant in everyone:
            if combatant.state != GONE:
                self.bring_in(fight, combatant)
        if fight.is_eventful:
            fight.take_stock()
            fight.resolve()
        self.start_round(fight)
        self.advance(fight)

    @final
    def bring_in(self, fight: F, combatant: C) -> None:
        """As it starts the fight, or joins it."""
        if combatant.entrant.surprised:
            self.surprise(fight, combatant)
        for affliction in combatant.entrant.afflictions:
            fight.encounter.effects.afflict(fight, combatant, affliction)
        if fight.is_eventful and combatant.up:
            fight.note_for_traits(FIGHT_STARTS, combatant)
            fight.check_bloodied(combatant)

    @final
    def bring_in_wave(self, fight: F) -> None:
        """One for whom the map has no room waits for another round."""
        everyone: list[C] = fight.combatants
        for combatant in everyone:
            if 0 < combatant.arrives <= fight.round:
                self.arrive(fight, combatant)
        fight.resolve()

    @final
    def arrive(self, fight: F, combatant: C) -> None:
        fight.shift(combatant, UP, is_told=False)
        if combatant.up:
            if fight.log.kept:
                fight.log.add(records.Arrived(combatant.name))
            self.roll_initiative(fight, combatant)
            self.bring_in(fight, combatant)

    @final
    def leave_by_exit(self, fight: F, combatant: C) -> None:
        if combatant.up and is_at_an_exit(fight, combatant) and not combatant.is_grounded():
            combatant.is_safe = True
            fight.shift(combatant, GONE, is_told=False)
            if fight.log.kept:
                fight.log.add(records.GotAway(combatant.name))

    @final
    def next_turn(self, fight: F) -> None:
        """End this turn and go to the next who can act, or to the end of the fight."""
        acting: C = fight.acting
        if not fight.round_ended and not acting.waiting:
            self.end_turn(fight, acting)
            if fight.is_eventful:
                fight.resolve()
                if fight.encounter.scenario.goals:
                    self.leave_by_exit(fight, acting)
            if not fight.decided:
                self.pass_time(fight, acting, starting=False)
        self.advance(fight)

    @final
    def advance(self, fight: F) -> None:
        """After a whole round in which no one can act it stops, with `round_ended` still set."""
        first_round: i64 = fight.round
        while not fight.decided:
            if fight.turn + 1 == len(fight.order) and not fight.round_ended:
                self.close_round(fight)
            if fight.round_ended:
                if fight.decided or fight.ending.is_out_of_time(fight):
                    break
                if fight.round > first_round:
                    return
                self.start_round(fight)
                if fight.is_eventful and fight.decided:
                    break
            fight.turn += 1
            combatant: C = fight.order[fight.turn]
            fight.acting = combatant
            if self.gets_turn(fight, combatant):
                return
            self.pass_time(fight, combatant, starting=False)
        self.finish(fight)

    @final
    def gets_turn(self, fight: F, combatant: C) -> bool:
        if combatant.waiting:
            combatant.waiting = False
            return combatant.up and self.resume_turn(fight, combatant)
        # The fallen keep their places, so that what waits on their turns still ends.
        self.pass_time(fight, combatant, starting=True)
        if fight.is_eventful and has_upkeep(fight, combatant):
            fight.note(TURN_STARTS, combatant)
            fight.resolve()
            if fight.decided:
                return False
        if combatant.up:
            return self.start_turn(fight, combatant)
        self.fallen_turn(fight, combatant)
        return False

    @final
    def start_round(self, fight: F) -> None:
        fight.round += 1
        fight.round_ended = False
        fight.turn = -1
        if fight.round > A_LONG_FIGHT:
            let_signals_in()
        if fight.round > 1:
            fight.log.after_round(fight.combatants)
        if fight.log.kept:
            fight.log.add(records.RoundBegan(fight.round))
        if fight.is_eventful:
            self.bring_in_wave(fight)
            fight.turn = -1
        changed, before = not self.is_in_order(fight), fight.order
        if changed:
            everyone: list[C] = fight.combatants
            count: i64 = len(everyone)
            # One number holds the rank and the index, since numbers sort faster than pairs.
            places = [each.index - count * self.rank(fight, each) for each in everyone]
            places.sort()
            fight.order = [everyone[place % count] for place in places]
        if fight.log.kept and (fight.round == 1 or (changed and shows_a_change(fight, before))):
            fight.log.add(records.OrderSet(tuple([e.name for e in fight.order if e.up])))
        self.open_round(fight)

    @final
    def is_in_order(self, fight: F) -> bool:
        ahead: C | None = None
        to_beat: i64 = 0
        order: list[C] = fight.order
        for combatant in order:
            rank = self.rank(fight, combatant)
            if ahead is not None and (
                rank > to_beat or (rank == to_beat and combatant.index < ahead.index)
            ):
                return False
            ahead, to_beat = combatant, rank
        return True

    @final
    def close_round(self, fight: F) -> None:
        fight.round_ended = True
        self.end_round(fight)
        everyone: list[C] = fight.combatants
        for combatant in everyone:
            if combatant.conditions:
                self.expire(fight, combatant, ROUNDS, starting=False)
        if fight.is_eventful and not fight.over:
            for combatant in everyone:
                if combatant.up:
                    fight.note_for_traits(ROUND_ENDS, combatant)
            fight.resolve()
            fight.take_stock()

    def finish(self, fight: F) -> None:
        fight.over = True
        fight.winner = fight.ending.winner(fight) or fight.winner  # A GM may have named one.
        goal = fight.deciding_goal()
        fight.ended_by = "" if goal is None else goal.name
        if goal is not None and fight.log.kept:
            fight.log.add(records.GoalDecided(goal.name, goal.side, goal.side == fight.winner))
        self.end_fight(fight)
        fight.noted = NOTHING_NOTED  # No trait fires once it is over.
        fight.log.after_round(fight.combatants)
        if fight.log.kept:
            everyone = tuple([standing_of(each) for each in fight.combatants])
            fight.log.add(records.FightEnded(fight.winner, fight.round, everyone, fight.escaped))
        self.aftermath(fight)

    @final
    def pass_time(self, fight: F, timer: C, starting: bool) -> None:
        """End whatever lasted until this start or end of a combatant's turn."""
        if timer.conditions:
            self.expire(fight, timer, timer.index, starting)
        for index in timer.times:
            self.expire(fight, fight.combatants[index], timer.index, starting)

    @final
    def expire(self, fight: F, bearer: C, clock: i64, starting: bool) -> None:
        place: i64 = 0
        while place < len(bearer.conditions):
            condition = bearer.conditions[place]
            if condition.tick(clock, starting, bearer.index, bearer.waiting):
                del bearer.conditions[place]
                if bearer.has(condition.name):
                    top_up(bearer.conditions)
                else:
                    fight.tell_ended(bearer, condition.name)
                    self.end_condition(fight, bearer, condition)
            else:
                place += 1


def shows_a_change(fight: Fight[C], before: list[C]) -> bool:
    """To tell of the same order again would give away a newcomer whom the GM has hidden."""
    was = [each for each in before if not fight.source.is_hidden(each.index)]
    return was != [each for each in fight.order if not fight.source.is_hidden(each.index)]


def has_upkeep(fight: Fight[C], one: C) -> bool:
    """Whether anything may happen by itself as its turn starts."""
    if one.resting or one.has_swooped or fight.encounter.scenario.hazard is not None:
        return one.state != GONE
    has_any = one.entrant.abilities.regeneration is not None or TURN_STARTS in one.entrant.triggers
    return has_any and one.state != GONE


def standing_of(one: Combatant) -> records.Standing:
    entrant = one.entrant
    return records.Standing(one.name, entrant.side, one.health, entrant.full_health, one.state)
