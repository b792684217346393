"""The actions that are open to someone, and a filled form as a command's slots."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import IllegalAction, InputError
from fracas.core.live.actions import Action, Kind, Slot, Value, Ways, open_actions
from fracas.table.commands.catalog import TRY, VERBS, actions
from fracas.table.commands.parser import Words, read_number
from fracas.table.commands.turns import next_in_sight
from fracas.table.commands.verb import Verb
from fracas.table.state.sight import Sight
from fracas.table.views.forms import Form, form_of, label_of

T = TypeVar("T")

A_PLAYERS_VERBS = ("delay", "next")


class Menu:
    """What one side can have one combatant do. A choice is given by its place in its list."""

    def __init__(self, sight: Sight, actor: Combatant, only_off_turn: bool = False) -> None:
        self.sight, self.actor, self.live = sight, actor, sight.work.live
        self.actions = [each for each in self.live.actions if each.off_turn or not only_off_turn]
        self.has_map = sight.work.fight.board is not None

    @cached_property
    def open(self) -> dict[str, Ways]:
        return open_actions(self.actions, self.sight.fight, self.sight.twin(self.actor))

    def offered(self) -> list[Form]:
        """The open actions. Off its turn, when the GM has allowed it one, that is any."""
        fight, actor = self.sight.work.fight, self.actor
        if actor is not fight.acting:
            return list(map(self.form, self.live.actions))
        can_try = actor.up and not self.live.rulings.why_not_improvise(fight, actor)
        more = [TRY] * can_try + [VERBS["delay"]] * bool(next_in_sight(self.sight.work))
        # A player's others have a place of their own.
        own = [e.action for e in self.open.values() if self.sight.is_gm or not e.action.off_turn]
        return list(map(self.form, [*own, *more]))

    def action(self, name: str) -> Action:
        action = actions(self.live).get(name)
        is_a_ruling = isinstance(action, Verb) and name not in A_PLAYERS_VERBS
        if action is None or (is_a_ruling and not self.sight.is_gm):
            raise IllegalAction("Only the GM can do that.")
        return action

    def form(self, action: Action) -> Form:
        return form_of(action, {slot: self.choices(action, slot) for slot in self.shown(action)})

    def shown(self, action: Action) -> list[Slot]:
        return [
            slot
            for slot in action.slots
            if self.may_give(slot)
            and (self.has_map or slot.kind != Kind.SQUARE or slot.is_required)
        ]

    def may_give(self, slot: Slot) -> bool:
        return self.sight.is_gm or not (slot.gm_only or (slot.map_tells and self.has_map))

    def choices(self, action: Action, slot: Slot) -> list[str]:
        """Those that the rules allow. If they allow none, the GM gets all, to force one."""
        if slot.kind not in (Kind.CHOICE, Kind.WORD, Kind.PHRASE):
            return []
        own, twin = list(dict.fromkeys(slot.choices(self.actor))), self.sight.twin(self.actor)
        if isinstance(action, Verb):
            return list(map(str, slot.values(self.sight.fight, twin))) if slot.values else own
        if not any(tried := slot.to_try(self.sight.fight, twin)):
            return [] if slot.is_extra else own
        if action.name not in self.open:
            return [str(each) for each in tried if each and self.sight.is_gm]
        allowed = map(str, self.open[action.name].values(slot.name))
        return [each for each in allowed if each in own or not self.sight.words.given_away_by(each)]

    def slots(
        self, action: Action, values: Mapping[str, object], is_finished: bool = True
    ) -> dict[str, Value]:
        slots = {}
        for slot in action.slots:
            value = values.get(slot.name)
            if value is None or value is False or value == [] or not str(value).strip():
                if slot.is_required and is_finished:
                    raise InputError(f"{label_of(action, slot).lower()} is missing. Fill it in.")
            elif not self.may_give(slot):
                raise IllegalAction(f"{label_of(action, slot)} is for the GM to say.")
            else:
                slots[slot.name] = self.value(action, slot, value)
        return slots

    def value(self, action: Action, slot: Slot, value: object) -> Value:
        match slot.kind:
            case Kind.COMBATANT:
                return picked(self.sight.listed, value)
            case Kind.COMBATANTS:
                places = value if isinstance(value, list) else [value]
                return list(dict.fromkeys(picked(self.sight.listed, each) for each in places))
            case Kind.CHOICE | Kind.PHRASE if slot.kind is Kind.CHOICE or type(value) is int:
                return picked(self.choices(action, slot), value)
            case Kind.NUMBER:
                return read_number(str(value).strip())
            case Kind.SQUARE:
                if len(numbers := str(value).replace(",", " ").split()) != 2:
                    raise InputError("a square is two numbers. Give both, or click the map.")
                return read_number(numbers[0]), read_number(numbers[1])
        return True if slot.kind is Kind.FLAG else Words(str(value)).line


def picked(options: Sequence[T], place: object) -> T:
    if type(place) is not int or not 0 <= place < len(options):
        raise InputError("that is not on the list. Choose again.")
    return options[place]
