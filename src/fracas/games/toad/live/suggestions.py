"""The commands that would bring about what the tactics did, for `suggest`."""

from fracas.core.abilities.actions import ITEM
from fracas.core.abilities.effects import POWER, ROUTINE
from fracas.core.events.records import AbilityUsed, DoorOpened, Event, Moved
from fracas.core.live.actions import Command, Named
from fracas.games.toad import events
from fracas.games.toad.state.sheet import CONCENTRATION, EXERTION


def commands_for(turn: list[Event]) -> list[Command]:
    """A charge makes its own move, and nothing follows a routine."""
    commands = list(filter(None, map(command_for, turn)))
    for place, event in enumerate(turn):
        if isinstance(event, AbilityUsed) and event.how == ROUTINE:
            strikes = [each for each in turn[place:] if isinstance(each, events.Declared)]
            commands += [command("routine", target=each.target) for each in strikes[:1]]
    is_a_charge = any(each.action == "charge" for each in commands)
    return [each for each in commands if not (is_a_charge and is_a_walk(each))]


def is_a_walk(each: Command) -> bool:
    return each.action == "move" and "square" in each.slots


def command_for(event: Event) -> Command | None:
    match event:
        case events.Declared():
            return None if event.action == "strike" else declared(event)
        case AbilityUsed() if event.how in (POWER, ITEM):
            return command("use", power=event.name, target=event.aim, square=event.at)
        case DoorOpened():
            return command("door", square=event.at)
        case events.Told():
            return {
                "abandons": command("abandon"),
                "keeps hold": command("hold"),
                "sets pace": command("move", pace=event.thing),
                "shakes": command("wake", target=event.target),
                "struggles": command("break", exerting=bool(event.thing)),
                "tries to stand": command("stand", quickly=bool(event.thing)),
            }.get(event.what)
        case Moved():
            return command("move", square=event.to)
    return None


def declared(event: events.Declared) -> Command:
    slots: dict[str, Named | None] = {
        "target": event.target,
        "square": event.at,
        "exerting": event.effort == EXERTION,
        "concentrating": event.effort == CONCENTRATION,
    }
    if event.action in ("cast", "begin"):
        return command("cast", spell=event.weapon, focus=event.focus, **slots)
    if event.action in ("wrestle", "release"):
        return command(event.action, **slots)
    times = len(event.further) + 1 if event.further else None
    return command(event.action, weapon=event.weapon, times=times, **slots)


def command(action: str, /, **slots: Named | None) -> Command:
    return Command(action, {name: value for name, value in slots.items() if value})
