"""Finds the command that a line names, and carries it out on a stage."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import InputError
from fracas.core.live.actions import Action, Kind, Slot
from fracas.core.live.play import LivePlay
from fracas.core.text.names import abbreviated
from fracas.core.text.words import quoted
from fracas.table.commands import edits, roster, rulings, seats, turns
from fracas.table.commands.parser import Parser, Words, read_number
from fracas.table.commands.verb import Verb
from fracas.table.state.drafts import BOOK, GM, OUTCOME, PROGRAM, REAL, RULING
from fracas.table.state.events import Noted
from fracas.table.state.working_copy import Stage

DICE_WORDS = ("dice", "total")
DONE, ALLOW, DECLINE = "done", "allow", "decline"


def improvise(stage: Stage, actor: Combatant, text: str) -> None:
    """The GM declines it, allows it or sets a roll, and then attaches outcomes."""
    stage.live.check_can_improvise(stage.fight, actor)
    stage.tell(actor, f"tries: {text.rstrip('.')}")
    ruling = Words(
        stage.source.ask_gm(
            RULING,
            f"Allow it, decline it, or set a roll: `{stage.live.how_to_check}`?",
            [ALLOW, DECLINE],
        )
    )
    word = abbreviated(ruling.take(), [ALLOW, DECLINE, ROLL.name], "ruling")
    if word == DECLINE:
        stage.record(Noted("  The GM declines it."))
        return
    stage.live.improvise(stage.fight, actor)
    if word == ALLOW:
        stage.record(Noted("  The GM allows it."))
    else:
        ROLL.run(stage, [actor], **Parser(ruling, [], actor).slots(ROLL))
    if stage.source.referred:
        hear_the_gm(stage)
    else:
        take_outcomes(stage, "What comes of it? Give commands such as `damage` or `note`", None)


def hear_the_gm(stage: Stage) -> None:
    while stage.source.referred:
        key, who = stage.source.referred.pop(0)
        take_outcomes(stage, stage.live.matters[key].format(stage.fight.combatants[who].name), who)


def take_outcomes(stage: Stage, asked: str, who: int | None) -> None:
    """With a `who`, any action among them is that one's, and the GM has allowed it."""
    text, actor = f"{asked}, then `done`.", GM if who is None else who
    while (line := stage.source.ask_gm(OUTCOME, text, [DONE], actor=actor)) != DONE:
        outcome = read(stage, line, None if who is None else stage.fight.combatants[who])
        if not is_an_outcome(outcome.action.name):
            raise InputError(f"`{outcome.action.name}` is no outcome. Say `done` first.")
        perform(stage, outcome, allowed=who is not None)


TRY = Action(
    "try",
    "Improvise: say what they try, for the GM to rule on.",
    improvise,
    (Slot("text", Kind.TEXT),),
)
VERBS = {v.name: v for module in (turns, rulings, edits, roster, seats) for v in module.VERBS}
ROLL = replace(VERBS["check"], slots=VERBS["check"].slots[1:])  # For the one who is trying.

# Those that the table carries out itself, each with what may follow it and what it does.
OWN = {
    "answer": ("[OPTION]", "Answer the open question, by name or number. The word is optional."),
    "back": ("", "Take back the last answer."),
    "cancel": ("", "Drop the command that is asking."),
    "reroll": ("[NAME]", "Have the last roll, or that one's last, rolled again."),
    "undo": ("", "Take back a step."),
    "redo": ("", "Bring it back, with the same dice."),
    "force": ("COMMAND", "Do it although the rules forbid it."),
    "as": ("NAME ACTION", "Act for someone whose turn it isn't."),
    "odds": ("[TARGET …]", "Each side's chance from here, or the exact odds of an attack."),
    "suggest": ("", "What the computer would do with this turn."),
    "show": ("[NAME]", "How things stand, or what that one's player sees."),
    "sheet": ("[NAME]", "A sheet."),
    "log": ("", "All that has happened."),
    "help": ("[COMMAND]", "This list, or one line of it."),
    "quit": ("", "Leave. Everything is saved."),
}
ALSO = {"exit": "quit", "status": "show"}


def actions(live: LivePlay) -> dict[str, Action]:
    own = [*live.actions, TRY, *map(as_a_verb, live.rulings)]
    return {action.name: action for action in own} | VERBS


def as_a_verb(ruling: Action) -> Verb:
    def run(stage: Stage, **slots: Any) -> None:
        ruling.run(stage.fight, **slots)

    return Verb(ruling.name, ruling.help, run, ruling.slots)


def result_words(live: LivePlay) -> Sequence[str]:
    return live.book_dice.words if live.book_dice else ()


def is_an_outcome(name: str) -> bool:
    """Whether that command can be what comes of an improvised action."""
    if name in VERBS:
        return not VERBS[name].takes_the_turn
    return name == "force" or (name not in OWN and name != TRY.name)


def command_named(live: LivePlay, word: str) -> str:
    try:
        return ALSO.get(word.lower()) or abbreviated(word, [*actions(live), *OWN], "command")
    except InputError as error:
        raise InputError(f"{error} `help` lists them.") from None


@dataclass
class Order:
    """A line, understood."""

    action: Action
    slots: dict[str, Any]
    actor: Combatant
    forced: bool
    typed: list[Any]
    next_roll: str

    @property
    def waits(self) -> bool:
        """Whether it has to wait for an open question."""
        return not isinstance(self.action, Verb) or self.action.takes_the_turn


def read(stage: Stage, line: str, by: Combatant | None = None) -> Order:
    usual = by or stage.fight.acting
    words, actor, forced = Words(line), usual, False
    while (name := command_named(stage.live, words.take())) in ("force", "as"):
        forced = forced or name == "force"
        if name == "as":
            actor = Parser(words, stage.present, actor).combatant(is_last=False)
        if not words:
            raise InputError(f"nothing follows `{name}`. Write `{name} {OWN[name][0]}`.")
    if name in OWN:
        raise InputError(f"`{name}` stands alone, with no `force` or `as`.")
    action = actions(stage.live)[name]
    if isinstance(action, Verb) and actor is not usual:
        raise InputError(f"`as` goes with an action, and `{name}` isn't one. See `help {name}`.")
    is_open = isinstance(action, Verb) and action.names_the_absent
    parser = Parser(words, stage.fight.combatants if is_open else stage.present, actor)
    for each in stage.present:  # The players will speak of it by its false name.
        if disguise := stage.seat(each).disguise:
            parser.named.setdefault(disguise, each)
    slots = parser.slots(action, DICE_WORDS)
    return Order(action, slots, actor, forced, *read_dice(words, stage.live))


def read_dice(words: Words, live: LivePlay) -> tuple[list[Any], str]:
    """`dice 10 7 4`, `total 21`, `dice real`, `dice program`, or what book dice came to."""
    typed: list[Any] = []
    next_roll = ""
    while words:
        word = words.take().lower()
        if word == "total":
            typed.append({"total": read_number(words.take())})
        elif word in (REAL, PROGRAM, "roll"):
            next_roll = REAL if word == REAL else PROGRAM
        elif word == BOOK and live.book_dice:
            next_roll = BOOK
        elif word in result_words(live):
            typed.append(word)
        elif word == "dice":
            next_roll = "" if words else REAL
        elif word != ",":
            try:
                typed += live.dice_meant(word) or [read_number(word)]
            except InputError:
                raise InputError(
                    f"{quoted(word)} is no die. Give faces, `total N`, or `roll` for ours."
                ) from None
    return typed, next_roll


def perform(stage: Stage, order: Order, allowed: bool = False) -> None:
    if order.forced:
        stage.record(Noted("Forced.", secret=True))
    if isinstance(order.action, Verb):
        # Only a person's action can be forced, and never the computer's turns that follow.
        stage.fight.forced = order.forced and not order.action.takes_the_turn
        order.action.run(stage, **order.slots)
    else:
        stage.fight.forced = order.forced or allowed
        stage.check_under_way()
        actor = order.actor
        if not actor.up:
            stage.fight.refuse(f"{actor.name} is {actor.state}, and can't act.")
        if actor is not stage.fight.acting:
            stage.fight.refuse(f"It is {stage.fight.acting.name}'s turn, and not {actor.name}'s.")
        order.action.run(stage if order.action is TRY else stage.fight, actor, **order.slots)
    stage.fight.forced = False


def carry_out(stage: Stage, order: Order, turn_is_held: bool = False) -> None:
    """The order, and then any turns that fall to the computer, unless a question holds this one."""
    turn = stage.turn
    stage.hear_the_gm = lambda: hear_the_gm(stage)
    perform(stage, order)
    hear_the_gm(stage)
    hands_over = (order.waits or order.action.name == "control") and not turn_is_held
    if hands_over or turn != stage.turn:
        stage.play_on()
        hear_the_gm(stage)
