"""The commands that would bring about a turn that the tactics have played."""

from fracas.core.abilities.actions import ITEM
from fracas.core.abilities.effects import POWER, ROUTINE, STRUGGLE
from fracas.core.abilities.triggers import HAZARD
from fracas.core.events.records import AbilityUsed, ConditionBegan, DoorOpened, Event, Moved
from fracas.core.live.actions import Command, Named
from fracas.games.novus import events
from fracas.games.novus.rules import weapons
from fracas.games.novus.state.conditions import BLOCKING, DODGING, PARRYING, RUNNING

HANDLING = {
    weapons.DRAWN: "draw",
    weapons.RELOADING: "reload",
    weapons.RELOADED: "reload",
    weapons.PICKED_UP: "pickup",
}


def as_commands(turn: list[Event]) -> list[Command]:
    commands: list[Command] = []
    cause = ""  # Of the attacks that follow, if they aren't commands of their own.
    pace = "move"
    for event in turn:
        match event:
            case events.Attacked() if cause == ROUTINE:
                commands.append(Command("routine", {"target": event.target}))
                cause = POWER
            case events.Attacked() if (cause and cause != HAZARD) or is_second_arrow(
                event, commands
            ):
                pass
            case events.SpellAimed(at=(square,)):
                slots = {k: v for k, v in commands[-1].slots.items() if k != "target"}
                commands[-1] = Command("cast", slots | {"square": square})
            case ConditionBegan(condition=RUNNING.name):
                pace = "run"
            case _ if command := as_command(event):
                is_same_move = cause == HAZARD and isinstance(event, Moved) and commands
                if isinstance(event, Moved):
                    command = Command(pace, command.slots)
                commands[len(commands) - bool(is_same_move) :] = [command]
                cause = POWER if isinstance(event, AbilityUsed | events.SpellCast) else ""
            case AbilityUsed():
                cause = event.how
    return commands


def is_second_arrow(event: events.Attacked, commands: list[Command]) -> bool:
    return bool(event.move and commands) and commands[-1].slots.get("move") == event.move


def as_command(event: Event) -> Command | None:
    slots: dict[str, Named]
    match event:
        case events.Attacked(lightning=False):
            slots = {"target": event.target, "weapon": event.weapon, "move": event.move}
            slots |= {"called": event.called, "both": event.with_both}
            slots["defensively"] = any(label == PARRYING.name for label, _ in event.bonus)
            return Command("attack", {name: value for name, value in slots.items() if value})
        case events.SpellCast():
            slots = {"spell": event.spell, "target": event.target}
            slots |= {"options": event.options, "element": event.element}
            return Command("cast", {name: value for name, value in slots.items() if value})
        case AbilityUsed() if event.how in (POWER, ITEM):
            slots = {"square": event.at} if event.at else {"target": event.aim} if event.aim else {}
            return Command("use", {"power": event.name, **slots})
    return as_lesser_command(event)


def as_lesser_command(event: Event) -> Command | None:
    match event:
        case events.WeaponHandled(how=how) if how in HANDLING:
            return Command(HANDLING[how], {"weapon": event.weapon})
        case AbilityUsed() if event.how == STRUGGLE:
            return Command("break")
        case events.FirstAidBegun():
            return Command("aid", {"target": event.target})
        case events.StoodUp() | events.Mounted():
            return Command("stand" if isinstance(event, events.StoodUp) else "dismount")
        case Moved():
            return Command("move", {"square": event.to})
        case DoorOpened():
            return Command("door", {"square": event.at})
        case ConditionBegan(condition=DODGING.name | BLOCKING.name):
            return Command("dodge" if event.condition == DODGING.name else "block")
    return None
