"""A typed line as a command, a command as a line, and the lines that are legal now."""

from collections.abc import Collection
from typing import NamedTuple

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import InputError
from fracas.core.live.actions import Command, Kind, Named, names, open_actions
from fracas.core.text.words import listed, quoted
from fracas.table.commands import turns
from fracas.table.commands.catalog import OWN, actions, command_named, title_of
from fracas.table.commands.parser import ALL, Parser, Words, is_number, read_number
from fracas.table.commands.verb import Verb, nameable
from fracas.table.state.fight_setup import AnyGame
from fracas.table.state.pending_commands import BOOK, PROGRAM, REAL, Prompt, Typed
from fracas.table.state.working_copy import WorkingCopy

DICE_WORDS = ("dice", "total")


class TypedDice(NamedTuple):
    typed: tuple[Typed, ...] = ()
    next_roll: str = ""


def read(work: WorkingCopy, line: str, by: Combatant | None = None) -> tuple[Command, TypedDice]:
    usual = by or work.fight.acting
    words, actor, forced = Words(line), usual, False
    while (name := command_named(work.live, words.take())) in ("force", "as"):
        forced = forced or name == "force"
        if name == "as":
            actor = Parser(words, work.present, actor).combatant(is_last=False)
        if not words:
            raise InputError(f"nothing follows `{name}`. Write `{name} {OWN[name][0]}`.")
    if name in OWN:
        raise InputError(f"`{name}` stands alone, with no `force` or `as`.")
    action = actions(work.live)[name]
    if isinstance(action, Verb) and actor is not usual:
        raise InputError(f"`as` goes with an action, and `{name}` isn't one. See `help {name}`.")
    parser = Parser(words, list(nameable(work, action).values()), actor)
    if action.off_turn and words.length_of(parser.named):  # As in `declare Orc dodge`.
        actor = parser.actor = parser.combatant(is_last=False)
    parser.to_come = names(work.waves)
    for each in work.present:  # The players will speak of it by its false name.
        if disguise := work.seat(each).disguise:
            parser.named.setdefault(disguise, each)
    slots = parser.slots(action, DICE_WORDS)
    command = Command.of(action, slots, actor.name * (actor is not usual), forced)
    return command, read_dice(words, work.live)


def result_words(live: AnyGame) -> Collection[str]:
    return live.book_dice.words if live.book_dice else ()


def read_dice(words: Words, live: AnyGame) -> TypedDice:
    """`dice 10 7 4`, `total 21`, `dice real`, `dice program`, or what book dice came to."""
    typed: list[Typed] = []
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
    return TypedDice(tuple(typed), next_roll)


def lines_of(work: WorkingCopy, commands: Collection[Command]) -> list[str]:
    """With quotes only where a name could be misread."""
    known = actions(work.live)
    keywords = {slot.keyword for each in commands for slot in known[each.action].slots}
    stops = {*keywords, *DICE_WORDS, ALL, "and", ","}

    def is_odd(text: str) -> bool:
        return not stops.isdisjoint(text.lower().replace(",", " , ").split())

    # Beside an "Orc with Axe", even `attack Orc with Axe` needs them.
    quotes_all = any(map(is_odd, work.named))
    stems = {name.rpartition(" ")[0] for name in work.named}  # As in `place Orc 2 3`.

    def written(kind: Kind, value: Named) -> str:
        if kind is Kind.SQUARE and isinstance(value, tuple | list):
            return " ".join(map(str, value))
        if isinstance(value, list):
            return ", ".join(written(kind, each) for each in value)
        if kind in (Kind.FLAG, Kind.NUMBER, Kind.TEXT):
            return str(value) * (kind is not Kind.FLAG)
        needs_quotes = quotes_all or value in stems or is_odd(str(value))
        return f'"{value}"' if needs_quotes and '"' not in str(value) else str(value)

    def line(command: Command) -> str:
        actor = ["as", written(Kind.COMBATANT, command.actor)] * bool(command.actor)
        words = ["force" * command.forced, *actor, command.action]
        for slot in sorted(known[command.action].slots, key=lambda slot: bool(slot.keyword)):
            if slot.name in command.slots:
                words += [slot.keyword, written(slot.kind, command.slots[slot.name])]
        return " ".join(filter(None, words))

    return list(map(line, commands))


def in_words(work: WorkingCopy, command: Command) -> str:
    """Such as “Attack” on Orc 2."""
    action = actions(work.live)[command.action]
    about = (e for e in action.slots if e.kind in (Kind.COMBATANT, Kind.COMBATANTS))
    whom = next((command.slots[e.name] for e in about if e.name in command.slots), [])
    them = whom if isinstance(whom, list) else [str(whom)]
    return f"“{title_of(action)}”" + f" on {listed(them)}" * bool(them)


def legal_lines(work: WorkingCopy, prompt: Prompt | None) -> list[str]:
    if prompt is not None:
        return [answer(each, n) for n, each in enumerate(prompt.options, 1)] or ["roll"]
    fight = work.fight
    if fight.over or (fight.decided and not work.started):
        return []
    if not work.has_a_turn:
        return ["next" if work.started else "start"]
    commands = [
        Command.of(ways.action, slots)
        for ways in open_actions(work.live.actions, fight, fight.acting).values()
        for slots in ways.examples() * (not ways.action.off_turn)
    ]
    can_delay = bool(commands and turns.next_in_sight(work))  # There is something left to put off.
    return [*lines_of(work, commands), *["delay"] * can_delay, "next"]


def answer(option: str, number: int) -> str:
    """By its name, unless that could be taken for a number or for dice."""
    words = option.lower().split()
    return str(number) if is_number(words[0]) or set(words) & set(DICE_WORDS) else option
