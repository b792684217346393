"""The state of one fight, and the bookkeeping that every game's rules share."""

from typing import Any, Final, Generic, Self, TypeVar, cast, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat import goals
from fracas.core.combat.abilities import BLOODIED, ENTERS_HAZARD, FALLS
from fracas.core.combat.combatant import GONE, NO_ONE, UP, Combatant, gap_to, nearest_few
from fracas.core.combat.conditions import HELD, Condition, top_up, total_like
from fracas.core.combat.encounter import ON_CUE, Encounter, Entrant
from fracas.core.combat.scenario import CAPTURE, Goal
from fracas.core.combat.side import Side
from fracas.core.dice.source import Question, Source
from fracas.core.errors import AgainstTheRules, IllegalAction
from fracas.core.events.log import SILENT, Log
from fracas.core.events.records import (
    ConditionBegan,
    ConditionEnded,
    Cured,
    DoorOpened,
    Moved,
    Resisted,
    StateChanged,
)
from fracas.core.map.board import Board
from fracas.core.map.grid import Square, direction_of

C = TypeVar("C", bound=Combatant)
F = TypeVar("F", bound="Fight[Any]")

NO_COUNTS: Final[tuple[int, ...]] = ()
NOTHING_NOTED: Final[tuple[tuple[str, int, int], ...]] = ()
# Among this many, looking at each is quicker than looking at the squares around.
A_FEW: Final = 16


@mypyc_attr(allow_interpreted_subclasses=True)
class Ending:
    """When a fight is decided, and for whom. This one goes by the goals, and else gives it to
    the last side with anyone up or due to come.

    It keeps no state, so copies of a fight share it.
    """

    def is_reached(self, fight: "Fight[Any]") -> bool:
        return fight.sides_up < 2 or fight.escaped or fight.deciding_goal() is not None

    def is_out_of_time(self, fight: "Fight[Any]") -> bool:
        """Asked as each round ends."""
        return fight.round >= fight.encounter.max_rounds

    def winner(self, fight: "Fight[Any]") -> str | None:
        goal = fight.deciding_goal()
        if goal is not None and fight.progress(goal) == goals.MET:
            return goal.side
        if goal is not None or (fight.sides_up == 1 and not fight.escaped):
            for side in fight.sides:
                if side.stands and (goal is None or side.name != goal.side):
                    return side.name
        return None


LAST_SIDE_UP: Final = Ending()


@mypyc_attr(allow_interpreted_subclasses=True)
class Fight(Generic[C]):
    def __init__(self, encounter: Encounter, combatants: list[C], source: Source, log: Log) -> None:
        self.encounter: Final = encounter
        self.combatants: Final = combatants
        self.source: Final = source
        self.log: Final = log
        self.ending = LAST_SIDE_UP
        self.board: Final = None if encounter.grid is None else Board(encounter.grid)
        self.sides: Final[list[Side[C]]] = [Side(name) for name in encounter.sides]
        self.sides_up: i64 = 0
        self.order = combatants  # This round's.
        self.turn: i64 = -1  # A place in the order.
        self.acting = combatants[0]
        self.round: i64 = 0
        self.round_ended = False  # A GM can bring back a fight that stopped between rounds.
        self.attacks: i64 = 0
        self.over = False
        self.winner: str | None = None
        self.escaped = False
        self.forced = False
        self.counts = NO_COUNTS  # For a simulation to add up, as the engine's `counts` lists them.
        self.ended_by = ""  # The name of a goal.
        self.is_eventful: Final = encounter.is_eventful
        self.has_places: Final = self.board is not None or encounter.scenario.distance > 0
        self.noted = NOTHING_NOTED  # What may set off a trait: when, whose, and the other party.
        self.is_resolving = False
        self.known_goal: Goal | None = None
        self.is_goal_known = len(encounter.scenario.goals) == 0
        for combatant in combatants:
            self.enter(combatant)

    @final
    def copy(self, source: Source | None = None, log: Log = SILENT) -> Self:
        """The fight as it stands between two actions, to play on without changing this one.

        By default its dice will fall as this one's would, and the same choosers answer.
        """
        everyone = [cast("C", each.copy()) for each in self.combatants]
        if source is None:
            source = Source(self.source.dice.copy(), self.source.choosers)
        twin = self.twin(everyone, source, log)
        for number, side in enumerate(self.sides):
            if len(side.down) > 1:
                twin.sides[number].down = [everyone[each.index] for each in side.down]
        twin.ending = self.ending
        twin.order = [everyone[each.index] for each in self.order]
        twin.turn = self.turn
        twin.acting = everyone[self.acting.index]
        twin.round = self.round
        twin.round_ended = self.round_ended
        twin.attacks = self.attacks
        twin.over = self.over
        twin.winner = self.winner
        twin.escaped = self.escaped
        twin.forced = self.forced
        twin.counts = self.counts
        twin.ended_by = self.ended_by
        if self.board is not None and twin.board is not None:
            twin.board.copy_doors(self.board)
        return cast("Self", twin)

    def twin(self, everyone: list[C], source: Source, log: Log) -> "Fight[C]":
        """A new fight of those copies. A game with fields of its own copies them here."""
        return type(self)(self.encounter, everyone, source, log)

    @property
    @final
    def decided(self) -> bool:
        if (
            self.ending is LAST_SIDE_UP and not self.is_eventful
        ):  # It is asked several times a turn.
            return self.sides_up < 2 or self.escaped
        return self.ending.is_reached(self)

    @final
    def refuse(self, rule: str, can_force: bool = True) -> None:
        """Stop an action that breaks a rule, unless the GM is forcing it. "" is no rule."""
        if rule and not (can_force and self.forced):
            raise AgainstTheRules(rule) if can_force else IllegalAction(rule)

    def ask(self, question: Question) -> str:
        """The answer, spelt as the option is."""
        answer = self.source.choose(question)
        return answer if question.allows(answer) else question.understand(answer)

    @final
    def allies(self, combatant: C) -> list[C]:
        """Everyone who is up on its side, itself included. Don't change the list."""
        return self.sides[combatant.side].up

    @final
    def enemies(self, combatant: C) -> list[C]:
        """Everyone who is up on another side, in the order listed. Don't change the list."""
        if len(self.sides) == 2:
            return self.sides[1 - combatant.side].up
        return [other for other in self.combatants if other.up and other.side != combatant.side]

    @final
    def nearest_enemies(self, me: C, count: int, to: Square) -> list[C]:
        """Those nearest to a square, nearest first, and otherwise in the order listed."""
        enemies, board = self.enemies(me), self.board
        if board is None or len(enemies) <= A_FEW:
            return nearest_few(to, enemies, count)
        found: list[int] = []
        steps: i64 = 0
        while len(found) < count:
            if steps * steps > len(enemies):
                return nearest_few(to, enemies, count)
            board.around(to, steps, found, me.side)
            steps += 1
        found.sort()
        return nearest_few(to, [self.combatants[index] for index in found], count)

    @final
    def within(self, center: Square, squares: i64) -> list[C]:
        """Everyone who is up and that near, walls or not, in the order listed."""
        is_few = len(self.combatants) <= max(A_FEW, squares * squares)
        if self.board is None or is_few or self.board.unseen is not None:
            return [e for e in self.combatants if e.up and gap_to(e, center) <= squares]
        found: list[int] = []
        for steps in range(squares + 1):
            self.board.around(center, steps, found)
        found.sort()
        return [self.combatants[index] for index in found]

    @final
    def has_enemies(self, combatant: C) -> bool:
        """A fight may go on with none up, while a wave is due."""
        for number in range(i64(len(self.sides))):
            if number != combatant.side and self.sides[number].up:
                return True
        return False

    # Goals and waves

    @final
    def progress(self, goal: Goal) -> int:
        everyone = cast("list[Combatant]", self.combatants)
        return goals.progress(goal, everyone, self.round if self.round_ended else self.round - 1)

    @final
    def deciding_goal(self) -> Goal | None:
        """The first that is lost, or else the first that is met."""
        if not self.is_goal_known:
            self.is_goal_known, self.known_goal = True, None
            for goal in self.encounter.scenario.goals:
                progress = self.progress(goal)
                if progress == goals.LOST:
                    self.known_goal = goal
                    break
                if progress == goals.MET and self.known_goal is None:
                    self.known_goal = goal
        return self.known_goal

    @final
    def take_stock(self) -> None:
        """After anything that a goal or a cue may turn on."""
        self.is_goal_known = len(self.encounter.scenario.goals) == 0
        everyone = cast("list[Combatant]", self.combatants)
        for one in self.combatants:
            if one.arrives == ON_CUE and goals.is_cued(one, everyone):
                one.arrives = self.round + 1
                self.enter(one)

    @final
    def wants_alive(self, attacker: C, target: C) -> bool:
        """Whether its side has a goal to capture that one."""
        for goal in self.encounter.scenario.goals:
            is_ours = goal.kind == CAPTURE and goal.side == attacker.entrant.side
            if is_ours and goals.is_about(goal, target):
                return True
        return False

    @final
    def subdues(self, attacker: C, target: C) -> bool:
        return attacker.entrant.subdues or (self.is_eventful and self.wants_alive(attacker, target))

    @final
    def admit(self, newcomer: C) -> None:
        """Add one more, whose place in this round's order has passed."""
        place: i64 = max(0, self.turn)
        self.order = [*self.order[:place], newcomer, *self.order[place:]]
        if self.round > 0:
            self.turn += 1
        self.combatants.append(newcomer)
        self.enter(newcomer)

    @final
    def put_off_turn(self, behind: int) -> None:
        """The rest of this turn is to follow that many more in the order."""
        me, later = self.acting, self.order[self.turn + 1 :]
        later.insert(behind, me)
        self.order = self.order[: self.turn] + later
        self.turn -= 1
        me.waiting = True

    # Traits

    @final
    def note(self, when: str, one: C, other: int = NO_ONE) -> None:
        self.noted = (*self.noted, (when, one.index, other))

    @final
    def note_for_traits(self, when: str, one: C, other: int = NO_ONE) -> None:
        """For what matters only to a trait that waits on it."""
        if one.entrant.triggers and when in one.entrant.triggers:
            self.note(when, one, other)

    @final
    def resolve(self) -> None:
        """Let all that has been noted have its effect, and all that comes of that."""
        if len(self.noted) == 0 or self.is_resolving:
            return
        self.is_resolving, forced, self.forced = True, self.forced, False
        while len(self.noted) > 0:
            when, who, other = self.noted[0]
            self.noted = self.noted[1:]
            self.encounter.triggers.resolve(self, when, self.combatants[who], other)
        self.is_resolving, self.forced = False, forced

    @final
    def check_bloodied(self, one: C) -> None:
        if not one.was_bloodied and one.up and 0 < 2 * one.health <= one.entrant.full_health:
            one.was_bloodied = True
            self.note_for_traits(BLOODIED, one)
            self.take_stock()

    # Health and state

    def hurt(self, victim: C, amount: int, by: C | None) -> None:
        victim.health -= amount
        victim.damage_taken += amount
        if by is not None and by.side != victim.side:
            by.damage_dealt += amount
        if self.log.kept:
            self.log.on_hurt(victim, amount, by)
        self.sides[victim.side].note_hurt(victim)
        if self.is_eventful:
            self.check_bloodied(victim)

    def heal(self, patient: C, amount: int) -> int:
        """Returns what was really gained, since no one goes above full health."""
        gained = max(0, min(amount, patient.entrant.full_health - patient.health))
        patient.health += gained
        self.sides[patient.side].note_healed(patient)
        return gained

    def set_state(self, combatant: C, state: str) -> None:
        if state != combatant.state:
            self.shift(combatant, state, is_told=True)

    @final
    def shift(self, combatant: C, state: str, is_told: bool) -> None:
        if state == UP and self.board is not None:
            # Someone may have stepped onto its square while it lay there.
            square = self.board.nearest_free(combatant.at, combatant.size)
            if square is None:
                return
            combatant.at = square
        self.leave(combatant)
        combatant.state = state
        combatant.up = state == UP
        combatant.arrives = 0
        is_first_fall = not combatant.up and state != GONE and not combatant.has_fallen
        combatant.has_fallen = combatant.has_fallen or is_first_fall
        self.enter(combatant)
        if is_told and self.log.kept:
            self.log.add(StateChanged(combatant.name, state))
        if self.is_eventful:
            if is_first_fall:
                self.note(FALLS, combatant)
            if not combatant.up:
                self.end_holds(combatant)
            self.check_bloodied(combatant)
            self.take_stock()

    @final
    def end_holds(self, one: C) -> None:
        for other in self.combatants:
            if other.held_by != NO_ONE and (other is one or other.held_by == one.index):
                other.held_by = NO_ONE
                if self.log.kept and other.up and other.has(HELD):
                    self.log.add(Cured(other.name, HELD))
                self.lift(other, HELD)

    @final
    def enter(self, combatant: C) -> None:
        side = self.sides[combatant.side]
        stood = side.stands
        side.add(combatant)
        if not stood and side.stands:
            self.sides_up += 1
        if combatant.up and self.board is not None:
            self.board.fill(combatant.at, combatant.side, combatant.index, combatant.size)

    @final
    def leave(self, combatant: C) -> None:
        side = self.sides[combatant.side]
        stood = side.stands
        side.remove(combatant)
        if stood and not side.stands:
            self.sides_up -= 1
        if combatant.up and self.board is not None:
            self.board.vacate(combatant.at, combatant.size)

    # Conditions

    @final
    def shrugs_off(self, bearer: C, condition: str) -> bool:
        """Whether it is immune. A rule that does more than `impose` a condition asks this first."""
        if not self.is_eventful or self.forced or not bearer.is_immune_to(condition):
            return False
        if self.log.kept:
            self.log.add(Resisted(bearer.name, "immune", condition))
        return True

    def impose(self, bearer: C, condition: Condition) -> None:
        """Add a dose. Each runs its own time, and the strongest of those running counts."""
        if self.shrugs_off(bearer, condition.name):
            return
        self.count_a_turn_put_off(condition)
        if not bearer.has(condition.name):
            self.attach(bearer, condition)
            return
        strength = abs(condition.amount)
        alike = [each for each in bearer.conditions if each.is_like(condition)]
        if strength >= total_like(alike, condition):
            for old in alike:
                if condition.outlasts(old, bearer.index):
                    bearer.conditions.remove(old)
        for old in alike:
            is_as_strong = old in bearer.conditions and abs(old.strength) >= strength
            if is_as_strong and old.outlasts(condition, bearer.index):
                return
        self.attach(bearer, condition)
        condition.amount, condition.spare = 0, condition.amount
        top_up(bearer.conditions)

    def stack(self, bearer: C, condition: Condition) -> None:
        """Add a condition on top of any of that name."""
        if not self.shrugs_off(bearer, condition.name):
            self.count_a_turn_put_off(condition)
            self.attach(bearer, condition)

    @final
    def count_a_turn_put_off(self, condition: Condition) -> None:
        """It is the next turn of one who is waiting, though it has started already."""
        if condition.clock >= 0 and not condition.ends_at_start:
            timer: C = self.combatants[condition.clock]
            if timer.waiting and timer.has_turn_to_use():
                condition.left -= 1

    @final
    def attach(self, bearer: C, condition: Condition) -> None:
        bearer.conditions.append(condition)
        if condition.clock >= 0 and condition.clock != bearer.index:
            timer = self.combatants[condition.clock]
            if bearer.index not in timer.times:
                timer.times = (*timer.times, bearer.index)
        if self.log.kept:
            began = ConditionBegan(bearer.name, condition.name, condition.affects, condition.amount)
            self.log.add(began)

    def lift(self, bearer: C, name: str) -> None:
        """End a condition before its time."""
        if bearer.has(name):
            bearer.conditions = [each for each in bearer.conditions if each.name != name]

    @final
    def tell_ended(self, bearer: C, name: str) -> None:
        if self.log.kept and bearer.up:
            self.log.add(ConditionEnded(bearer.name, name))

    # Positions

    def squares(self, length: i64) -> i64:
        """How far that much of the game's unit reaches, which is at least to the squares around."""
        return max(1, length)

    def follow(self, mover: C, path: list[Square]) -> None:
        """Move along a path that is known to be legal, opening any door, as far as anyone unseen.

        A hazard on the way strikes, and may stop it there. The mover may then have fallen.
        """
        board = self.board
        if board is not None and board.unseen is not None:
            path = board.stop_short(mover.index, path, board.unseen, mover.size)
        if board is not None and board.grid.is_rough and mover.up and not mover.is_flying:
            steps = board.steps_to_hazard(path, mover.size, mover.index)
            if steps > 0:
                self.step_along(mover, path[:steps])
                self.note(ENTERS_HAZARD, mover)
                self.resolve()
                goes_on = mover.up and not mover.is_grounded() and mover.at == path[steps - 1]
                path = (
                    path[steps:]
                    if goes_on and board.fits(path[-1], mover.size, mover.index)
                    else []
                )
        if self.has_places and path:
            self.step_along(mover, path)

    @final
    def step_along(self, mover: C, path: list[Square]) -> None:
        origin, board = mover.at, self.board
        if board is not None:
            for door in board.shut_doors_along(origin, path, mover.size):
                self.open_door(mover, door)
            if self.log.kept:
                board.trail += path
            if mover.up:
                board.vacate(origin, mover.size)
                board.fill(path[-1], mover.side, mover.index, mover.size)
        mover.heading = direction_of(path[-2] if len(path) > 1 else origin, path[-1])
        mover.at = path[-1]
        if self.log.kept:
            self.log.add(Moved(mover.name, origin, mover.at, len(path)))

    @final
    def open_door(self, opener: C, door: Square) -> None:
        if self.board is not None:
            self.board.set_door(door, is_open=True)
            if self.log.kept:
                self.log.add(DoorOpened(opener.name, door))

    @final
    def room_near(self, square: Square, entrant: Entrant) -> Square | None:
        if self.board is None:
            return square
        return self.board.nearest_free(square, entrant.abilities.squares)

    @final
    def terrain_under(self, one: C) -> int:
        return (
            self.encounter.scenario.ground
            if self.board is None
            else self.board.grid.terrain_at(one.at)
        )

    @final
    def reaches(self, combatant: C, other: C, squares: i64) -> bool:
        """Whether another is that near, with no wall between. Always so, if no one has a place."""
        if self.board is not None:
            return self.board.reaches(combatant.at, other.at, squares, combatant.size, other.size)
        return not self.has_places or abs(combatant.at[0] - other.at[0]) <= squares
