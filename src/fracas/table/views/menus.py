"""Commands as forms, and a filled form as the line that a person would have typed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import IllegalAction, InputError
from fracas.core.live.actions import Action, Kind, Slot
from fracas.core.live.play import Data
from fracas.table.commands import perform
from fracas.table.commands.parser import read_number
from fracas.table.commands.verb import Verb
from fracas.table.views.summary import Sight
from fracas.table.views.viewers import in_sight

A_PLAYERS_VERBS = ("delay", "next")
LABELS = {
    "combatant": "Who",
    "combatants": "Who",
    "start_of": "Until the next turn of",
    "end_of": "Through the next turn of",
}


@dataclass(frozen=True)
class Menu:
    """What one viewer can have one combatant do. A choice is given by its place in its list."""

    sight: Sight
    actor: Combatant

    @property
    def is_gm(self) -> bool:
        return self.sight.side is None

    def actions(self) -> dict[str, Action]:
        return {
            name: action
            for name, action in perform.actions(self.sight.stage.live).items()
            if self.is_gm or name in A_PLAYERS_VERBS or not isinstance(action, Verb)
        }

    def offered(self) -> list[Data]:
        """The forms of a turn's actions, less those that plainly don't apply."""
        stage = self.sight.stage
        forms = [
            self.form(action)
            for name, action in self.actions().items()
            if name == "delay" or not isinstance(action, Verb)
            if stage.live.applies(stage.fight, self.actor, name)
        ]
        return [form for form in forms if not any(map(has_no_choice, form["fields"]))]

    def action(self, name: str) -> Action:
        if (action := self.actions().get(name)) is None:
            raise IllegalAction("Only the GM can do that.")
        return action

    def form(self, action: Action) -> Data:
        fields = [
            {
                "name": slot.name,
                "label": label_of(slot),
                "kind": slot.kind.name.lower(),
                "optional": bool(slot.optional or slot.keyword),
                "choices": self.choices(action, slot),
            }
            for slot in action.slots
            if self.is_offered(slot)
        ]
        is_action = not isinstance(action, Verb)
        return {"name": action.name, "help": action.help, "fields": fields, "is_action": is_action}

    def is_offered(self, slot: Slot) -> bool:
        if slot.kind is Kind.SQUARE and self.sight.stage.fight.board is None:
            return not slot.optional and not slot.keyword
        return self.may_give(slot)

    def may_give(self, slot: Slot) -> bool:
        has_map = self.sight.stage.fight.board is not None
        return self.is_gm or not (slot.gm_only or (slot.map_tells and has_map))

    def choices(self, action: Action, slot: Slot) -> list[str]:
        stage = self.sight.stage
        return list(dict.fromkeys(stage.live.choices(stage.fight, self.actor, action.name, slot)))

    def line(self, action: Action, values: Data) -> str:
        words = [action.name]
        for slot in sorted(action.slots, key=lambda slot: bool(slot.keyword)):
            value = values.get(slot.name)
            if value is None or value is False or value in ("", []):
                if not slot.optional and not slot.keyword:
                    raise InputError(f"{label_of(slot).lower()} is missing. Fill it in.")
            elif not self.may_give(slot):
                raise IllegalAction(f"{label_of(slot)} is for the GM to say.")
            else:
                words += [slot.keyword, self.written(action, slot, value)]
        return " ".join(filter(None, words))

    def written(self, action: Action, slot: Slot, value: Any) -> str:
        match slot.kind:
            case Kind.COMBATANT:
                return as_one_word(picked(in_sight(self.sight), value).name)
            case Kind.COMBATANTS:
                listed = in_sight(self.sight)
                return ", ".join(as_one_word(picked(listed, each).name) for each in value)
            case Kind.CHOICE:
                return as_one_word(picked(self.choices(action, slot), value))
            case Kind.PHRASE if type(value) is int:
                return as_one_word(picked(self.choices(action, slot), value))
            case Kind.NUMBER:
                return str(read_number(str(value)))
            case Kind.SQUARE:
                return " ".join(str(read_number(each)) for each in coordinates(str(value)))
            case Kind.WORD | Kind.PHRASE:
                return as_one_word(str(value).replace('"', ""))
        return str(value) if slot.kind is Kind.TEXT else ""


def label_of(slot: Slot) -> str:
    return LABELS.get(slot.name, slot.name.replace("_", " ").capitalize())


def has_no_choice(field: Data) -> bool:
    return field["kind"] == "choice" and not field["optional"] and not field["choices"]


def picked(options: Sequence[Any], place: Any) -> Any:
    if type(place) is not int or not 0 <= place < len(options):
        raise InputError("that is not on the list. Choose again.")
    return options[place]


def coordinates(square: str) -> list[str]:
    if len(numbers := square.replace(",", " ").split()) != 2:
        raise InputError("a square is two numbers, such as `3 4`. Give both, or click the map.")
    return numbers


def as_one_word(text: str) -> str:
    """Quoted, so that no part of it is taken for a keyword, a side or dice."""
    return text if '"' in text else f'"{text}"'
