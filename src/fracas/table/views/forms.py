"""An action as a form: its fields, what each is called, and what to pick from."""

import re
from typing import NotRequired, TypedDict

from fracas.core.live.actions import Action, Kind, Slot
from fracas.table.commands.catalog import title_of
from fracas.table.commands.verb import Verb

# By the slot's name, or by the action's and the slot's.
LABELS = {
    "combatant": "Who",
    "combatants": "Who",
    "how": "To",
    "both": "With both hands",
    "called": "Called shot",
    "second": "Second arrow at",
    "behind": "From behind",
    "stealth": "By stealth",
    "stretch": "Stretch its range, on a boon",
    "start_of": "Until the next turn of",
    "end_of": "Through the next turn of",
    "saved": "Half for those who saved",
    "further": "Then attack",
    "add what": "Creature",
    "add times": "How many",
    "check what": "Roll",
    "clear name": "Condition",
    "condition name": "Condition",
    "condition amount": "Bonus or penalty",
    "disguise name": "False name",
    "ploy name": "Ploy",
    "try text": "What do you try?",
}
HELP = {
    "add": "Reinforcements, from this fight, your folder or the bestiary.",
    "auto": "The computer finishes this turn, or the whole fight.",
    "condition": "One of the game's, or your own. With no rounds, it lasts until you end it.",
    "damage": "It goes past armor and defenses. Dice are rolled once for all.",
    "heal": "Dice are rolled once for all.",
    "set": "Change one figure of theirs. Each says what it is now.",
}
# Text that is typed with a stepper beside it. A signed one always has its sign.
STEPPED = {"damage amount": "amount", "heal amount": "amount", "condition amount": "signed"}
# Of a long form's optional fields, those that show before "More options".
USUAL = ("weapon", "target", "square", "rounds", "add times", "add side", "condition amount")
SHORT_FORM = 4


class Field(TypedDict):
    name: str
    label: str
    kind: str
    optional: bool
    is_usual: bool
    choices: list[str]
    has_picker: NotRequired[bool]  # Its choices come with its preview.
    notes: NotRequired[list[str]]  # What each choice costs and does.


class Form(TypedDict):
    name: str
    title: str
    help: str
    fields: list[Field]
    is_action: bool
    off_turn: bool
    warning: str


def form_of(action: Action, choices: dict[Slot, list[str]]) -> Form:
    """With a field for each slot that has `choices`, even if they are none."""
    fields = [
        Field(
            name=slot.name,
            label=label_of(action, slot),
            kind=STEPPED.get(f"{action.name} {slot.name}", slot.kind.name.lower()),
            optional=not slot.is_required,
            is_usual=len(choices) <= SHORT_FORM or is_usual(action, slot),
            choices=offered,
        )
        for slot, offered in choices.items()
    ]
    return Form(
        name=action.name,
        title=title_of(action),
        help=help_of(action),
        fields=fields,
        is_action=not isinstance(action, Verb),
        off_turn=action.off_turn,
        warning=action.warning if isinstance(action, Verb) else "",
    )


def help_of(action: Action) -> str:
    """Without its sentences on what to type, unless that is all it has."""
    sentences = [each for each in re.split(r"(?<=\.) ", action.help) if "`" not in each]
    return HELP.get(action.name) or " ".join(sentences) or action.help.replace("`", "")


def is_usual(action: Action, slot: Slot) -> bool:
    if slot.kind is Kind.SQUARE and action.name == "attack":  # It is only for a blast.
        return False
    return slot.is_required or slot.name in USUAL or f"{action.name} {slot.name}" in USUAL


def label_of(action: Action, slot: Slot) -> str:
    plain = slot.name.replace("_", " ").capitalize()
    return LABELS.get(f"{action.name} {slot.name}") or LABELS.get(slot.name, plain)
