"""Carries out a command on a working copy, with any outcomes that the GM attaches to it."""

from dataclasses import replace

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import InputError
from fracas.core.live.actions import Command, Kind, Value
from fracas.core.text.names import abbreviated, look_up
from fracas.table.commands.catalog import TRY, VERBS, actions, is_an_outcome, waits
from fracas.table.commands.lines import read
from fracas.table.commands.parser import Parser, Words
from fracas.table.commands.verb import Verb, nameable, yet_to_arrive
from fracas.table.state.events import TRIES, Noted
from fracas.table.state.pending_commands import GM, OUTCOME, RULING, command_in
from fracas.table.state.unseen import unaware
from fracas.table.state.working_copy import WorkingCopy

DONE, ALLOW, DECLINE = "done", "allow", "decline"
ROLL = replace(VERBS["check"], slots=VERBS["check"].slots[1:])  # For the one who is trying.


def carry_out(work: WorkingCopy, command: Command, turn_is_held: bool = False) -> None:
    """The command, and then any turns that fall to the computer, unless a question holds this."""
    turn = work.turn
    work.hear_the_gm = lambda: hear_the_gm(work)
    perform(work, command)
    hear_the_gm(work)
    hands_over = waits(actions(work.live)[command.action]) or command.action == "control"
    if (hands_over and not turn_is_held) or turn != work.turn:
        work.play_on()
        work.take_stock()
        hear_the_gm(work)


def perform(work: WorkingCopy, command: Command, by: Combatant | None = None) -> None:
    """With a `by`, an action is that one's, and the GM has allowed it."""
    action, slots = actions(work.live)[command.action], slots_of(work, command)
    if command.forced:
        work.advise("Forced.")
    if isinstance(action, Verb):
        # Only a person's action can be forced, and never the computer's turns that follow.
        work.fight.forced = command.forced and not action.takes_the_turn
        action.run(work, **slots)
    else:
        work.fight.forced = command.forced or by is not None
        work.check_under_way()
        if not work.fight.forced:
            work.check_a_turn()
        actor = work.named[command.actor] if command.actor else by or work.fight.acting
        if not actor.up:
            work.fight.refuse(f"{actor.name} is {actor.state}, and can't act.")
        if actor is not work.fight.acting and not action.off_turn:
            work.fight.refuse(f"It is {work.fight.acting.name}'s turn, and not {actor.name}'s.")
        if action is TRY:
            improvise(work, actor, str(slots["text"]))
        else:
            with unaware(work, actor, slots):
                action.run(work.fight, actor, **slots)
    work.fight.forced = False
    work.take_stock()
    if work.has_a_turn and work.fight.acting.waiting:  # It has put off the rest of its turn.
        work.next_turn()


def slots_of(work: WorkingCopy, command: Command) -> dict[str, Value]:
    """With this copy's combatants for their names."""
    action = actions(work.live)[command.action]
    named = nameable(work, action)

    def find(name: object) -> Combatant:
        if name not in named and any(each.name == name for each in work.waves):
            raise yet_to_arrive(str(name))
        return named.get(str(name)) or look_up(str(name), named, "combatant")

    slots: dict[str, Value] = {}
    for slot in action.slots:
        match slot.kind, command.slots.get(slot.name):
            case Kind.COMBATANT, str(name):
                slots[slot.name] = find(name)
            case Kind.SQUARE, [int(x), int(y)]:  # A save has no tuples.
                slots[slot.name] = x, y
            case _, list(names):
                slots[slot.name] = list(map(find, names))
            case _, str(value) | int(value):
                slots[slot.name] = value
    return slots


def improvise(work: WorkingCopy, actor: Combatant, text: str) -> None:
    """The GM declines it, allows it or sets a roll, and then attaches outcomes."""
    rulings = work.live.rulings
    work.fight.refuse(rulings.why_not_improvise(work.fight, actor))
    work.tell(actor, TRIES + text.rstrip("."))
    asked = f"Allow it, decline it, or set a roll: `{rulings.how_to_check}`?"
    ruling = Words(work.source.ask_gm(RULING, asked, [ALLOW, DECLINE])["value"])
    word = abbreviated(ruling.take(), [ALLOW, DECLINE, ROLL.name], "ruling")
    if word == DECLINE:
        work.log.add(Noted("  The GM declines it.", shown=True))
        return
    rulings.improvise(work.fight, actor)
    if word == ALLOW:
        work.log.add(Noted("  The GM allows it.", shown=True))
    else:
        ROLL.run(work, [actor], **Parser(ruling, [], actor).slots(ROLL))
    if work.source.referred:
        hear_the_gm(work)
    else:
        take_outcomes(work, "What comes of it? Give commands such as `damage` or `note`", GM)


def hear_the_gm(work: WorkingCopy) -> None:
    while work.source.referred:
        key, who = work.source.referred.pop(0)
        take_outcomes(work, work.live.matters[key].format(work.fight.combatants[who].name), who)


def take_outcomes(work: WorkingCopy, asked: str, who: int) -> None:
    text = f"{asked}, then `done`."
    while (answer := work.source.ask_gm(OUTCOME, text, [DONE], actor=who))["value"] != DONE:
        by = None if who == GM else work.fight.combatants[who]
        outcome = command_in(answer.get("command")) or read(work, answer["value"], by)[0]
        if not is_an_outcome(outcome.action):
            raise InputError(f"`{outcome.action}` is no outcome. Say `done` first.")
        perform(work, outcome, by)
