"""The state of one fight, and the bookkeeping that every game's rules share."""

from typing import Any, Final, Generic, Self, TypeVar, cast, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.combatant import GONE, UP, Combatant
from fracas.core.combat.conditions import Condition, top_up, total_like
from fracas.core.combat.encounter import Encounter
from fracas.core.combat.side import Side
from fracas.core.dice.source import Question, Source
from fracas.core.errors import AgainstTheRules, IllegalAction
from fracas.core.events.log import SILENT, Log
from fracas.core.events.records import ConditionBegan, ConditionEnded, Moved, StateChanged
from fracas.core.map.board import Board
from fracas.core.map.grid import Square, direction_of, distance

C = TypeVar("C", bound=Combatant)
F = TypeVar("F", bound="Fight[Any]")

NO_COUNTS: Final[tuple[int, ...]] = ()
# Among this many, looking at each is quicker than looking at the squares around.
A_FEW: Final = 16


def nearest_few(to: Square, others: list[C], count: int) -> list[C]:
    """The nearest first. Most of a long list are turned away by one comparison."""
    few: list[C] = []
    farthest = 0
    for other in others:
        gap = distance(to, other.at)
        if len(few) == count:
            if gap >= farthest:
                continue
            few.pop()
        place = len(few)
        while place > 0 and distance(to, few[place - 1].at) > gap:
            place -= 1
        few.insert(place, other)
        farthest = distance(to, few[-1].at)
    return few


@mypyc_attr(allow_interpreted_subclasses=True)
class Ending:
    """When a fight is decided, and for whom. This one gives it to the last side with anyone up.

    It keeps no state, so copies of a fight share it.
    """

    def is_reached(self, fight: "Fight[Any]") -> bool:
        return fight.sides_up < 2 or fight.escaped

    def is_out_of_time(self, fight: "Fight[Any]") -> bool:
        """Asked as each round ends."""
        return fight.round >= fight.encounter.max_rounds

    def winner(self, fight: "Fight[Any]") -> str | None:
        if fight.sides_up == 1 and not fight.escaped:
            for side in fight.sides:
                if side.up:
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
        return cast("Self", twin)

    def twin(self, everyone: list[C], source: Source, log: Log) -> "Fight[C]":
        """A new fight of those copies. A game with fields of its own copies them here."""
        return type(self)(self.encounter, everyone, source, log)

    @property
    @final
    def decided(self) -> bool:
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
        if self.board is None or len(self.combatants) <= max(A_FEW, squares * squares):
            return [e for e in self.combatants if e.up and distance(center, e.at) <= squares]
        found: list[int] = []
        for steps in range(squares + 1):
            self.board.around(center, steps, found)
        found.sort()
        return [self.combatants[index] for index in found]

    # Health and state

    def hurt(self, victim: C, amount: int, by: C | None) -> None:
        victim.health -= amount
        victim.damage_taken += amount
        if by is not None and by.side != victim.side:
            by.damage_dealt += amount
        self.sides[victim.side].note_hurt(victim)

    def heal(self, patient: C, amount: int) -> int:
        """Returns what was really gained, since no one goes above full health."""
        gained = max(0, min(amount, patient.entrant.full_health - patient.health))
        patient.health += gained
        self.sides[patient.side].note_healed(patient)
        return gained

    def set_state(self, combatant: C, state: str) -> None:
        if state == combatant.state:
            return
        if state == UP and self.board is not None:
            # Someone may have stepped onto its square while it lay there.
            square = self.board.nearest_free(combatant.at)
            if square is None:
                return
            combatant.at = square
        self.leave(combatant)
        combatant.state = state
        combatant.up = state == UP
        if not combatant.up and state != GONE:
            combatant.has_fallen = True
        self.enter(combatant)
        if self.log.kept:
            self.log.add(StateChanged(combatant.name, state))

    @final
    def enter(self, combatant: C) -> None:
        side = self.sides[combatant.side]
        side.add(combatant)
        if combatant.up:
            if len(side.up) == 1:
                self.sides_up += 1
            if self.board is not None:
                self.board.fill(combatant.at, combatant.side, combatant.index)

    @final
    def leave(self, combatant: C) -> None:
        side = self.sides[combatant.side]
        side.remove(combatant)
        if combatant.up:
            if not side.up:
                self.sides_up -= 1
            if self.board is not None:
                self.board.vacate(combatant.at)

    # Conditions

    def impose(self, bearer: C, condition: Condition) -> None:
        """Add a dose. Each runs its own time, and the strongest of those running counts."""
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

    def follow(self, mover: C, path: list[Square]) -> None:
        """Move along a path that is known to be legal, as far as anyone unseen who is on it."""
        if self.board is not None and self.board.unseen is not None:
            path = self.board.stop_short(mover.index, path, self.board.unseen)
        if self.board is None or not path:
            return
        origin = mover.at
        if mover.up:
            self.board.vacate(origin)
            self.board.fill(path[-1], mover.side, mover.index)
        mover.heading = direction_of(path[-2] if len(path) > 1 else origin, path[-1])
        mover.at = path[-1]
        if self.log.kept:
            self.log.add(Moved(mover.name, origin, mover.at, len(path)))

    @final
    def reaches(self, combatant: C, other: C, squares: i64) -> bool:
        """Whether another is that near, with no wall between. Always so without a grid."""
        return self.board is None or self.board.reaches(combatant.at, other.at, squares)
