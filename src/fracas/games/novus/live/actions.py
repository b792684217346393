"""What a person can have a fighter do."""

from collections.abc import Callable

from fracas.core.errors import InputError
from fracas.core.events.events import ConditionBegan, Event, Moved
from fracas.core.live.actions import Action, Kind, Slot
from fracas.games.novus.narration import events
from fracas.games.novus.rules import weapons
from fracas.games.novus.rules.attack import attack
from fracas.games.novus.rules.defense import dodge
from fracas.games.novus.rules.movement import approach, move, stand_up
from fracas.games.novus.rules.points import MOVE_COST, spend
from fracas.games.novus.rules.spells import cast
from fracas.games.novus.rules.wounds import first_aid
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import DODGING, PARRYING, Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.plain import Plain
from fracas.games.novus.tactics.steps import can_use, make_ready, points_to_take


def weapon_for(fight: NovusFight, me: Fighter, target: Fighter, name: str) -> Weapon:
    return me.weapon(name) if name else me.in_hand or Plain().choose_weapon(fight, me, target)


def points_to_ready(fight: NovusFight, me: Fighter, weapon: Weapon) -> int:
    """What an attack spends on drawing and reloading: nothing, if it would leave too few."""
    points = points_to_take(fight, me, weapon) + weapons.to_reload(me, weapon)
    return points if can_use(me, weapon) and points <= me.points - weapon.cost + me.has_moved else 0


def attack_with(
    fight: NovusFight,
    me: Fighter,
    target: Fighter,
    weapon: str = "",
    defensively: bool = False,
    damage_type: str = "",
    distance: int = 0,
) -> Blow:
    """It draws or reloads first, if that leaves it the points to attack."""
    used = weapon_for(fight, me, target, weapon)
    if points_to_ready(fight, me, used):
        make_ready(fight, me, used)
    if distance < 0:
        raise InputError(f"{distance} is no distance. Give 0 or more, in feet.")
    return attack(
        fight, me, target, used, defensively=defensively, damage_type=damage_type, distance=distance
    )


def handling(rule: Callable[[NovusFight, Fighter, Weapon], None]) -> Callable[..., None]:
    def run(fight: NovusFight, me: Fighter, weapon: str = "") -> None:
        dropped = [each for each in me.sheet.weapons if weapons.lies_near(me, each)]
        usual = dropped[0] if dropped and rule is weapons.pick_up else me.in_hand
        rule(fight, me, me.weapon(weapon) if weapon else usual or me.sheet.weapons[0])

    return run


def move_to(fight: NovusFight, me: Fighter, square: tuple[int, int] | None = None) -> None:
    if square is not None:
        move(fight, me, square)
    elif fight.board is not None:
        raise InputError("this fight has a grid. Give a square, as in `move 3 4`.")
    else:
        spend(fight, me, MOVE_COST, "A move")
        me.has_moved = True


def spend_points(fight: NovusFight, me: Fighter, points: int) -> None:
    if points < 1:
        raise InputError(f"{points} points can't be spent. Give 1 or more.")
    spend(fight, me, points, "That")


def weapon_slot(keyword: str = "", optional: bool = True) -> Slot:
    return Slot(
        "weapon",
        Kind.CHOICE,
        keyword,
        optional,
        choices=lambda me: [w.name for w in me.sheet.weapons],
    )


TARGET = Slot("target", Kind.COMBATANT)
SPELL = Slot("spell", Kind.CHOICE, choices=lambda me: [each.name for each in me.sheet.spells])

ACTIONS = (
    Action(
        "attack",
        "Attack, drawing or reloading first if there are the points.",
        attack_with,
        (
            TARGET,
            weapon_slot("with"),
            Slot("defensively", Kind.FLAG, "defensively"),
            Slot("damage_type", Kind.CHOICE, "to", choices=lambda me: ("slash", "pierce", "bash")),
            Slot("distance", Kind.NUMBER, "range", map_tells=True),
        ),
    ),
    Action(
        "cast",
        "Cast a spell or use an item, by default on oneself.",
        lambda fight, me, spell, target=None: cast(fight, me, target or me, me.spell(spell)),
        (SPELL, Slot("target", Kind.COMBATANT, "on")),
    ),
    Action(
        "aid",
        "Give First Aid, by default to oneself.",
        lambda fight, me, target=None: first_aid(fight, me, target or me),
        (Slot("target", Kind.COMBATANT, optional=True),),
    ),
    Action("dodge", "Dodge until the next turn.", dodge),
    Action("draw", "Take a weapon in hand.", handling(weapons.draw), (weapon_slot("", False),)),
    Action(
        "reload", "Reload, as far as the points go.", handling(weapons.reload), (weapon_slot(),)
    ),
    Action("pickup", "Pick up a dropped weapon.", handling(weapons.pick_up), (weapon_slot(),)),
    Action("stand", "Stand up.", stand_up),
    Action(
        "move",
        "Move to a square, or with no grid, spend a point on moving.",
        move_to,
        (Slot("square", Kind.SQUARE, optional=True),),
    ),
    Action(
        "approach",
        "Move up to someone, as far as the points go.",
        lambda fight, me, target: approach(fight, me, target),
        (TARGET,),
    ),
    Action(
        "spend",
        "Spend action points on anything else.",
        spend_points,
        (Slot("points", Kind.NUMBER),),
    ),
)

HANDLING = {
    weapons.DRAWN: "draw",
    weapons.RELOADING: "reload",
    weapons.RELOADED: "reload",
    weapons.PICKED_UP: "pickup",
}


def as_command(event: Event) -> str:
    match event:
        case events.Attacked(lightning=False):
            parrying = any(label == PARRYING for label, _ in event.bonus)
            return f"attack {event.target} with {event.weapon}" + " defensively" * parrying
        case events.WeaponHandled(how=how) if how in HANDLING:
            return f"{HANDLING[how]} {event.weapon}"
        case events.SpellCast():
            return f"cast {event.spell} on {event.target}"
        case events.FirstAidBegun():
            return f"aid {event.target}"
        case events.StoodUp():
            return "stand"
        case Moved():
            return f"move {event.to[0]} {event.to[1]}"
    return "dodge" if isinstance(event, ConditionBegan) and event.condition == DODGING else ""
