"""Filters a fight down to what one side may see. Everything that reaches a player comes from here.

Names are swapped in data, before anything is worded. No text is ever rewritten.
"""

from collections.abc import Collection, Hashable
from functools import cached_property
from typing import Any, TypeVar

from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.combat.encounter import HERE
from fracas.core.combat.fight import Ending, Fight
from fracas.core.events.narration import A_PLAYER, SOMETHING, Stranger, Unseen
from fracas.core.events.records import Event, GoalDecided, Record, Role
from fracas.core.live.play import Audience
from fracas.table.state.events import GOES_OVER, TRIES, Changed, Noted
from fracas.table.state.fight_setup import AnyFight
from fracas.table.state.fog import out_of_sight
from fracas.table.state.gm_words import GmWords
from fracas.table.state.working_copy import WorkingCopy

R = TypeVar("R", bound=Record)

UNSEEN = "Someone unseen"
NO_SIDE = ""
UNKNOWN_SIDE = "another side"


class Undecided(Ending):
    """For a fight with its unseen taken out, who may be all that keeps it going."""

    def is_reached(self, fight: Fight[Any]) -> bool:
        return False


class Sight:
    """With no side, it is the GM's, and filters nothing."""

    def __init__(self, work: WorkingCopy, side: str | None, recalls: bool = False) -> None:
        self.work, self.side, self.recalls = work, side, recalls
        self.is_gm = side is None

    @cached_property
    def hindsight(self) -> "Sight":
        """For the log, which goes on naming those who were seen and are now lost in the fog."""
        is_the_same = self.recalls or self.is_gm or not self.work.fog.is_on
        return self if is_the_same else Sight(self.work, self.side, recalls=True)

    # Combatants

    def is_own(self, one: Combatant) -> bool:
        return self.side in (None, one.entrant.side)

    def sees(self, one: Combatant) -> bool:
        """Not even its own side sees one who is yet to arrive."""
        if one.arrives != HERE:
            return self.is_gm
        if self.side is None or self.side == one.entrant.side:
            return True
        if self.recalls and self.work.fog.has_met(self.side, one):
            return not self.work.is_hidden(one)
        return self.work.shows(self.side, one)

    def knows(self, one: Combatant) -> bool:
        """Its figures. Even an open sheet is kept back if it would see through a disguise."""
        if self.is_own(one) or not self.sees(one):
            return self.sees(one)
        return self.work.seat(one).open and one not in self.words.named_by_their_sheets

    def is_secret(self, one: Combatant) -> bool:
        return not self.sees(one) or (not self.is_own(one) and bool(self.work.seat(one).disguise))

    def calls(self, one: Combatant) -> str:
        if not self.is_secret(one):
            return one.name
        return self.work.seat(one).disguise if self.sees(one) else UNSEEN

    def side_of(self, one: Combatant) -> str:
        return NO_SIDE if self.is_secret(one) else one.entrant.side

    def side_called(self, side: str) -> str:
        is_known = any(self.side_of(each) == side for each in self.work.fight.combatants)
        return side if is_known or self.is_gm else UNKNOWN_SIDE

    def audience(self, one: Combatant) -> Audience:
        if self.is_gm:
            return Audience.GM
        return Audience.OWN_SIDE if self.is_own(one) else Audience.OTHERS

    @cached_property
    def secrets(self) -> list[Combatant]:
        return list(filter(self.is_secret, self.work.fight.combatants))

    @cached_property
    def unseen(self) -> list[Combatant]:
        """Those who are there, but hidden."""
        return [each for each in self.secrets if not self.sees(each) and each.state != GONE]

    @cached_property
    def listed(self) -> list[Combatant]:
        """A screen gives a combatant by its place here, since two may share a disguise."""
        absent = [each for each in self.work.fight.combatants if self.work.seat(each).absent]
        return [*filter(self.sees, self.work.present), *(self.work.waves + absent) * self.is_gm]

    @cached_property
    def words(self) -> GmWords:
        if self.hindsight is not self:
            return self.hindsight.words
        return GmWords(self.work, self.secrets, list(map(self.calls, self.listed)))

    @cached_property
    def acting(self) -> Combatant | None:
        """Whose turn it seems to be: the last one whom they saw take one, or else the first."""
        fight = self.work.fight
        if not self.work.has_a_turn:
            return None
        if self.sees(fight.acting):
            return fight.acting
        before, after = fight.order[: fight.turn], fight.order[fight.turn + 1 :]
        likely = [*reversed(before), *(after if fight.round == 1 else reversed(after))]
        return next((each for each in likely if each.up and self.sees(each)), None)

    @property
    def footing(self) -> Hashable:
        """While this stays the same, so does what the side is told of any event."""
        if self.is_gm:
            return None
        everyone = self.work.fight.combatants
        known = [(e.name, self.calls(e), self.knows(e), self.side_of(e)) for e in everyone]
        return *known, *self.words.telling_words

    # The fight, for a game to word and to work from

    def without_the_unseen(self) -> WorkingCopy:
        """They would show by the squares that they block, and by what could be done to them."""
        work = self.work.scratch()
        for each in self.unseen:
            twin = work.fight.combatants[each.index]
            work.fight.leave(twin)  # Not by the rules, which would end its holds.
            twin.state, twin.up = GONE, False
        if work.fight.decided and not self.work.fight.decided:
            work.fight.ending = Undecided()
        return work

    def rename(self, work: WorkingCopy) -> WorkingCopy:
        """Put the names that this side knows on a copy, which is then only to look at."""
        for real, one in zip(self.work.fight.combatants, work.fight.combatants, strict=False):
            if self.is_secret(real):
                one.name = one.entrant.name = one.entrant.kind = self.calls(real)
                one.entrant.side = NO_SIDE
            for condition in one.conditions:
                condition.name = self.words.label(condition.name)
        return work

    @cached_property
    def fight(self) -> AnyFight:
        """For menus and the map."""
        return self.without_the_unseen().fight if self.unseen else self.work.fight

    def twin(self, one: Combatant) -> Combatant:
        return self.fight.combatants[one.index]

    @cached_property
    def renamed(self) -> AnyFight:
        """For sheets and status lines."""
        return self.rename(self.work.scratch()).fight if self.secrets else self.work.fight

    # Events

    def tell(self, event: Event, hidden_then: Collection[str] = ()) -> str:
        """`hidden_then` names those who were hidden when it happened."""
        narration = self.work.setup.narration
        if self.is_gm:
            return narration.tell(event)
        told = self.swapped(event, hidden_then)
        about = [name for name in (getattr(told, "who", ""), getattr(told, "target", "")) if name]
        if (about and not any(map(A_PLAYER.sees, about))) or self.is_held_back(event):
            return ""
        return narration.tell(told, A_PLAYER)

    def is_held_back(self, event: Event) -> bool:
        """A side's own words stand, whatever they guess at."""
        if isinstance(event, Changed) and event.what.startswith(TRIES):
            is_own = self.is_own(self.work.named[event.who])
            return (
                not is_own and self.words.given_away_by(event.what.removeprefix(TRIES)) is not None
            )
        if isinstance(event, GoalDecided):
            return event.side != self.side or self.words.given_away_by(event.goal) is not None
        if isinstance(event, Changed) and event.what.startswith(GOES_OVER):
            return self.is_secret(self.work.named[event.who])
        return (
            isinstance(event, Noted)
            and not event.shown
            and bool(self.words.given_away_by(event.text))
        )

    @cached_property
    def names(self) -> dict[str, str]:
        """What this side calls each one, marked with how much else they know of it."""
        return {
            name: (str if self.knows(e) else Stranger if self.sees(e) else Unseen)(self.calls(e))
            for name, e in self.work.named.items()
        }

    def swapped(self, record: R, hidden_then: Collection[str], owner: str = "") -> R:
        owner = getattr(record, "who", owner)

        def swap(value: object, role: Role | None) -> object:
            if isinstance(value, Record):
                return self.swapped(value, hidden_then, owner)
            if isinstance(value, tuple):
                return tuple(swap(each, role) for each in value)
            if not role or not value or not isinstance(value, str):
                return value
            # There is none while the command that brings it in waits on a question.
            one = self.work.named.get(value if role is Role.COMBATANT else owner)
            match role:
                case Role.COMBATANT if one is not None:
                    was_fogged = out_of_sight(self.side or "", value) in hidden_then
                    was_unseen = (value in hidden_then or was_fogged) and not self.is_own(one)
                    return Unseen(self.names[value]) if was_unseen else self.names[value]
                case Role.COMBATANT:
                    return Unseen(UNSEEN)
                case Role.ATTACK:
                    is_told = one is not None and (self.knows(one) or not self.is_secret(one))
                    return value if is_told else SOMETHING
            return self.side_called(value) if role is Role.SIDE else self.words.label(value)

        told = object.__new__(type(record))  # `replace` would take most of a long log's time.
        vars(told).update(vars(record))
        for field in vars(record) if self.secrets else record.naming_combatants():
            vars(told)[field] = swap(getattr(record, field), record.role_of(field))
        return told
