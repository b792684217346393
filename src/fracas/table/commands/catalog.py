"""Every command there is: the game's actions, the GM's verbs, and the table's own."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from fracas.core.errors import InputError
from fracas.core.live.actions import Action, Kind, Slot, Value
from fracas.core.text.names import abbreviated
from fracas.table.commands import (
    abilities,
    conditions,
    control,
    edits,
    ground,
    lineup,
    newcomers,
    rulings,
    secrets,
    turns,
)
from fracas.table.commands.verb import Verb
from fracas.table.state.fight_setup import AnyGame
from fracas.table.state.working_copy import WorkingCopy

# It calls for other commands, so `perform` carries it out.
TRY = Action(
    "try",
    "Improvise: say what they try, for the GM to rule on.",
    lambda fight, actor, text: None,
    (Slot("text", Kind.TEXT),),
)
TOPICS = (turns, rulings, conditions, abilities, edits, newcomers, lineup, ground, control, secrets)
VERBS = {verb.name: verb for topic in TOPICS for verb in topic.VERBS}

# Those that the table carries out itself, each with what may follow it and what it does.
OWN = {
    "answer": ("[OPTION]", "Answer the open question, by name or number. The word is optional."),
    "back": ("", "Take back the last answer."),
    "cancel": ("", "Drop the command that is asking."),
    "reroll": ("[NAME]", "Have the last roll, or that one's last, rolled again."),
    "overrule": ("[NAME [ABILITY]]", "Stop the last trait, regaining, recharge or hazard."),
    "undo": ("", "Take back a step."),
    "redo": ("", "Bring it back, with the same dice."),
    "force": ("COMMAND", "Do it although the rules forbid it."),
    "as": ("NAME ACTION", "Act for someone whose turn it isn't."),
    "odds": ("[TARGET …]", "Each side's chance from here, or the exact odds of an attack."),
    "suggest": ("", "The best few ways to take this turn, with their chances."),
    "show": ("[NAME]", "How things stand, or what that one's player sees."),
    "map": ("[NAME]", "The map, or what that one's player sees of it."),
    "sheet": ("[NAME]", "A sheet."),
    "log": ("", "All that has happened."),
    "help": ("[COMMAND]", "This list, or one line of it."),
    "quit": ("", "Leave. Everything is saved."),
}
TITLES = {
    "try": "Improvise",
    "pickup": "Pick up",
    "start": "Begin",
    "next": "End turn",
    "auto": "Computer's turn",
    "end": "End the fight",
    "side": "Change side",
    "clear": "End a condition",
    "open": "Show figures",
    "close": "Hide figures",
}


def title_of(action: Action) -> str:
    """As a button has it."""
    return TITLES.get(action.name, action.name.capitalize())


@cache
def actions(live: AnyGame) -> dict[str, Action]:
    """Don't change the dict."""
    rulings = [Verb(e.name, e.help, on_the_fight(e.run), e.slots) for e in live.rulings.commands]
    return {action.name: action for action in (*live.actions, TRY, *rulings)} | VERBS


def on_the_fight(ruling: Callable[..., object]) -> Callable[..., None]:
    def run(work: WorkingCopy, **slots: Value) -> None:
        ruling(work.fight, **slots)

    return run


def command_named(live: AnyGame, word: str) -> str:
    try:
        return abbreviated(word, [*actions(live), *OWN], "command")
    except InputError as error:
        raise InputError(f"{error} `help` lists them.") from None


def ends_in_text(live: AnyGame, line: str) -> bool:
    """Whether its command takes all the rest of the line, even a word such as "dice"."""
    word = next((each for each in line.lower().split() if each != "force"), "")
    with suppress(InputError):
        action = actions(live).get(command_named(live, word))
        return action is not None and any(slot.kind is Kind.TEXT for slot in action.slots)
    return False


def waits(action: Action) -> bool:
    """Whether it has to wait for an open question."""
    return action.takes_the_turn if isinstance(action, Verb) else action.waits


def is_an_outcome(name: str) -> bool:
    """Whether that command can be what comes of an improvised action."""
    if name in VERBS:
        return not VERBS[name].takes_the_turn
    return name == "force" or (name not in OWN and name != TRY.name)
