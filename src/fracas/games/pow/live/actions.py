"""What a person can have a fighter do."""

from fracas.core.errors import IllegalAction
from fracas.core.events.events import Event
from fracas.core.live.actions import Action, Kind, Slot
from fracas.core.text.names import abbreviated
from fracas.games.pow.narration import events
from fracas.games.pow.rules.aid import aid
from fracas.games.pow.rules.attack import attack
from fracas.games.pow.rules.defend import defend
from fracas.games.pow.rules.ploys import try_ploy
from fracas.games.pow.state import reporter as told
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Weapon

LINES = {told.AIDS: "aid {target}", told.DEFENDS: "defend {target}", told.TRIES: "ploy {thing}"}


def weapon_of(me: Fighter, name: str) -> Weapon:
    if not me.sheet.weapons:
        raise IllegalAction(f"{me.name} has no attack. `set` can give it `attacks`.")
    return me.weapon(name) if name else me.sheet.weapons[0]


def ploy(fight: PowFight, me: Fighter, name: str) -> None:
    try_ploy(fight, me, fight.ploy(abbreviated(name, [each.name for each in fight.ploys], "ploy")))


WHOM = Slot("target", Kind.COMBATANT, optional=True)
WITH = Slot("weapon", Kind.CHOICE, "with", choices=lambda me: [w.name for w in me.sheet.weapons])

ACTIONS = (
    Action(
        "attack",
        "Roll against their Hit Range.",
        lambda fight, me, target, weapon="": attack(fight, me, target, weapon_of(me, weapon)),
        (Slot("target", Kind.COMBATANT), WITH),
    ),
    Action(
        "defend",
        "Halve one's own damage, or take another's, until the next turn.",
        lambda fight, me, target=None: defend(fight, me, target),
        (WHOM,),
    ),
    Action(
        "aid",
        "Restore HP, by default one's own. It draws attention.",
        lambda fight, me, target=None: aid(fight, me, target),
        (WHOM,),
    ),
    Action(
        "ploy",
        "Free Will that the encounter has prepared. For any other, use `try`.",
        ploy,
        (Slot("name", Kind.PHRASE, label="PLOY"),),
    ),
)


def as_command(event: Event) -> str:
    if isinstance(event, events.Attacked):
        return f"attack {event.target} with {event.weapon}"
    return (
        LINES.get(event.what, "").format_map(vars(event)) if isinstance(event, events.Told) else ""
    )
