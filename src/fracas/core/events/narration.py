"""Words for the core's events. A line that is indented follows from the one above."""

from fracas.core.combat.combatant import DEAD, DOWN, GONE, UP
from fracas.core.events import events
from fracas.core.text.words import counted

STATES = {
    UP: "  {} is back in the fight.",
    DOWN: "  {} is down.",
    DEAD: "  {} dies.",
    GONE: "{} flees.",
}


def narrate(event: events.Event) -> str:
    """An event in words, or nothing for one that isn't worth a line."""
    match event:
        case events.RoundBegan(number):
            return f"\nRound {number}"
        case events.OrderSet(order):
            return f"Order: {', '.join(order)}."
        case events.Moved(who, origin, to, squares):
            return f"{who} moves {counted(squares, 'square')}, {list(origin)} → {list(to)}."
        case events.StateChanged(who, state):
            return STATES[state].format(who)
        case events.FightEnded(None, rounds, escaped=True):
            return f"\nAn escape after {counted(rounds, 'round')}."
        case events.FightEnded(None, rounds):
            return f"\nA draw after {counted(rounds, 'round')}."
        case events.FightEnded(winner, rounds):
            return f"\nWinner: {winner}, in {counted(rounds, 'round')}."
    return ""
