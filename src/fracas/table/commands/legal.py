"""What can be done now, as lines that the table accepts."""

from fracas.core.live.actions import Command, open_actions
from fracas.table.commands import turns
from fracas.table.commands.lines import DICE_WORDS, lines_of
from fracas.table.commands.parser import is_number
from fracas.table.state.pending_commands import Prompt
from fracas.table.state.working_copy import WorkingCopy


def legal_lines(work: WorkingCopy, prompt: Prompt | None) -> list[str]:
    if prompt is not None:
        return [answer(each, n) for n, each in enumerate(prompt.options, 1)] or ["roll"]
    fight = work.fight
    if not work.under_way:
        return [] if fight.decided else ["next" if work.started else "start"]
    commands = [
        Command.of(ways.action, slots)
        for ways in open_actions(work.live.actions, fight, fight.acting).values()
        for slots in ways.examples()
    ]
    can_delay = bool(commands) and turns.can_delay(fight)  # There is something left to put off.
    return [*lines_of(work, commands), *["delay"] * can_delay, "next"]


def answer(option: str, number: int) -> str:
    """By its name, unless that could be taken for a number or for dice."""
    words = option.lower().split()
    return str(number) if is_number(words[0]) or set(words) & set(DICE_WORDS) else option
