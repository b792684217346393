"""What a person can have a fighter do."""

from fracas.core.abilities.actions import ITEM
from fracas.core.abilities.effects import POWER, ROUTINE, STRUGGLE
from fracas.core.errors import IllegalAction
from fracas.core.events.records import AbilityUsed, Event
from fracas.core.live.abilities import BREAK, MAKE_ROUTINE, USE
from fracas.core.live.actions import TARGET, WHOM, WITH, Action, Command, Kind, Slot, always, names
from fracas.core.sheets.effect_words import described
from fracas.core.text.names import abbreviated
from fracas.core.text.words import counted
from fracas.games.pow.events import AIDS, DEFENDS, TRIES, Attacked, Told
from fracas.games.pow.rules.aid import aid, why_not_aid
from fracas.games.pow.rules.attack import attack, first_weapon, why_not_attack
from fracas.games.pow.rules.defend import defend, why_not_defend
from fracas.games.pow.rules.ploys import try_ploy, uses_left, why_not_try
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Ploy, Weapon, shown

TO_SUBDUE = Slot("subdue", Kind.CHOICE, "to", label="subdue", choices=lambda me: ["subdue"])


def weapon_of(me: Fighter, name: str) -> Weapon:
    if not me.sheet.weapons:
        raise IllegalAction(f"{me.name} has no attack. `set` can give it `attacks`.")
    return me.weapon(name) if name else first_weapon(me)


def ploy_of(fight: PowFight, name: str) -> Ploy:
    return fight.ploy(abbreviated(name, names(fight.ploys), "ploy"))


def ploy_explained(fight: PowFight, me: Fighter, name: str) -> str:
    ploy = ploy_of(fight, name)
    does = [
        described(ploy.effect, "", {}),
        f"they lose {counted(ploy.lose_turns, 'turn')}" * (ploy.lose_turns > 0),
        f"widens the Hit Range by {ploy.widen_by}" * (ploy.widen_by > 0),
        f"adds {shown(ploy.widen_to)} to the Hit Range" if ploy.widen_to else "",
        "the side escapes" * ploy.escape,
    ]
    return (
        f"On {ploy.on or me.name}. Success Range {shown(ploy.success_range)}: "
        f"{', '.join(filter(None, does))}. {counted(uses_left(fight, ploy), 'use')} left."
    )


def attack_with(
    fight: PowFight, me: Fighter, target: Fighter, weapon: str = "", subdue: str = ""
) -> None:
    attack(fight, me, target, weapon_of(me, weapon), bool(subdue))


def why_not_attack_with(fight: PowFight, me: Fighter, target: Fighter, weapon: str = "") -> str:
    if not me.sheet.weapons:
        return f"{me.name} has no attack."
    return why_not_attack(fight, me, target, weapon_of(me, weapon))


ACTIONS = (
    Action(
        "attack",
        "Roll against their Hit Range.",
        attack_with,
        (TARGET, WITH, TO_SUBDUE),
        why_not_attack_with,
    ),
    Action(
        "defend",
        "Halve one's own damage, or take another's, until the next turn.",
        lambda fight, me, target=None: defend(fight, me, target),
        (WHOM,),
        lambda fight, me, target=None: why_not_defend(fight, me, target),
        is_friendly=always,
    ),
    Action(
        "aid",
        "Restore HP, by default one's own. It draws attention.",
        lambda fight, me, target=None: aid(fight, me, target),
        (WHOM,),
        lambda fight, me, target=None: why_not_aid(fight, me, target or me),
        is_friendly=always,
    ),
    Action(
        "ploy",
        "Free Will that the encounter has prepared. For any other, use `try`.",
        lambda fight, me, name: try_ploy(fight, me, ploy_of(fight, name)),
        (
            Slot(
                "name",
                Kind.PHRASE,
                label="PLOY",
                values=lambda fight, me: names(fight.ploys),
                explain=ploy_explained,
            ),
        ),
        lambda fight, me, name: why_not_try(fight, me, ploy_of(fight, name)),
    ),
    MAKE_ROUTINE,
    USE,
    BREAK,
)


def as_commands(turn: list[Event]) -> list[Command]:
    """Only the first, since a turn is one action and the rest follows from it."""
    for event in turn:
        match event:
            case AbilityUsed() if event.how == ROUTINE:
                blows = [each for each in turn if isinstance(each, Attacked)]
                return [Command("routine", {"target": blows[0].target})]
            case AbilityUsed() if event.how in (POWER, ITEM):
                on = {"target": event.targets[0]} if event.targets else {}
                return [Command("use", {"power": event.name, **on})]
            case AbilityUsed() if event.how == STRUGGLE:
                return [Command("break")]
            case Attacked():
                return [Command("attack", {"target": event.target, "weapon": event.weapon})]
            case Told() if event.what in (AIDS, DEFENDS):
                action = "aid" if event.what == AIDS else "defend"
                return [Command(action, {"target": event.target})]
            case Told() if event.what == TRIES:
                return [Command("ploy", {"name": event.thing})]
    return []
