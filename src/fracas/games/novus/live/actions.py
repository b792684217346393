"""What a person can have a fighter do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from fracas.core.combat.combatant import GONE, gap_to
from fracas.core.combat.ways import along_line, shorten, suit
from fracas.core.errors import InputError
from fracas.core.live.abilities import BREAK, MAKE_ROUTINE, USE, aimed
from fracas.core.live.actions import (
    SPELL,
    TARGET,
    WHOM,
    WITH,
    Action,
    Kind,
    Slot,
    flag,
)
from fracas.core.map.grid import LARGEST, Square, distance
from fracas.core.map.search import Passing
from fracas.games.novus.rules import movement, weapons
from fracas.games.novus.rules.action_points import spend, why_not_spend
from fracas.games.novus.rules.attack import attack, why_not_attack
from fracas.games.novus.rules.defense import dodge, why_not_dodge
from fracas.games.novus.rules.first_aid import first_aid, why_not_aid
from fracas.games.novus.rules.movement import stand_up, why_not_stand
from fracas.games.novus.rules.spells import cast, why_not_cast
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.before_attack import can_use, make_ready, points_to_take
from fracas.games.novus.tactics.plain import Plain

SUBDUE = "subdue"


def weapon_for(fight: NovusFight, me: Fighter, target: Fighter, name: str = "") -> Weapon:
    return me.weapon(name) if name else me.in_hand or Plain().choose_weapon(fight, me, target)


def points_to_ready(fight: NovusFight, me: Fighter, weapon: Weapon) -> int:
    """What an attack spends on drawing and reloading: nothing, if it would leave too few."""
    if me.holds(weapon) and weapon is not me.in_hand:
        return 0  # Only what is in the main hand is reloaded unasked.
    points = points_to_take(fight, me, weapon) + weapons.to_reload(me, weapon)
    return points if can_use(me, weapon) and points <= me.points - weapon.cost + me.has_moved else 0


def readied(fight: NovusFight, me: Fighter, weapon: Weapon) -> Fighter:
    """A fighter as it would be after that drawing and reloading. This one isn't changed."""
    points = points_to_ready(fight, me, weapon)
    if points:
        me = me.copy()
        me.points -= points
        me.in_hand = weapon
        me.carried[weapon.slot].to_reload = 0
    return me


def why_not_attack_with(fight: NovusFight, me: Fighter, target: Fighter, weapon: str = "") -> str:
    used = weapon_for(fight, me, target, weapon)
    return why_not_attack(fight, readied(fight, me, used), target, used)


def attack_with(
    fight: NovusFight, me: Fighter, target: Fighter, weapon: str = "", distance: int = 0, **how: Any
) -> Blow:
    """It draws or reloads first, if that leaves it the points to attack."""
    used = weapon_for(fight, me, target, weapon)
    if points_to_ready(fight, me, used):
        make_ready(fight, me, used)
    if distance < 0:
        raise InputError(f"{distance} is no distance. Give 0 or more, in feet.")
    if how.get("damage_type") == SUBDUE:
        how |= {"damage_type": "", "to_subdue": True}
    return attack(fight, me, target, used, distance=distance, **how)


def handling(
    name: str, help: str, rule: Callable[..., None], why_not: Callable[..., str]
) -> Action:
    """An action on a weapon: by default the one in hand, or for `pickup` one that was dropped."""

    def chosen(me: Fighter, weapon: str) -> Weapon:
        dropped = [each for each in me.sheet.weapons if weapons.lies_near(me, each)]
        usual = dropped[0] if dropped and name == "pickup" else me.in_hand
        return me.weapon(weapon) if weapon else usual or me.sheet.weapons[0]

    return Action(
        name,
        help,
        lambda fight, me, weapon="": rule(fight, me, chosen(me, weapon)),
        (replace(WITH, keyword="", optional=name != "draw"),),
        lambda fight, me, weapon="": why_not(fight, me, chosen(me, weapon)),
    )


def cast_at(
    fight: NovusFight,
    me: Fighter,
    spell: str,
    target: Fighter | None = None,
    square: Square | None = None,
    caught: list[Fighter] | None = None,
) -> None:
    used = me.spell(spell)
    target, caught = aimed(fight, me, used.power, target, square, caught)
    cast(fight, me, target, used, at=square, caught=caught)


def doors_beside(fight: NovusFight, me: Fighter) -> list[Square]:
    board = fight.board
    if board is None:
        return []
    return [each for each in board.grid.doors if gap_to(me, each) <= 1 and board.is_shut_door(each)]


def open_door(fight: NovusFight, me: Fighter, square: Square | None = None) -> None:
    doors = doors_beside(fight, me) if square is None else [square]
    if not doors:
        raise InputError(why_not_door(fight, me))
    movement.open_door(fight, me, doors[0])


def why_not_door(fight: NovusFight, me: Fighter, square: Square | None = None) -> str:
    doors = doors_beside(fight, me) if square is None else [square]
    if not doors:
        return f"there is no shut door beside {me.name}. Move up to one first."
    return movement.why_not_open(fight, me, doors[0])


def move_to(fight: NovusFight, me: Fighter, square: Square | None = None) -> None:
    if square is not None:
        movement.move(fight, me, square)
    elif fight.board is not None:
        raise InputError("this fight has a grid. Give a square, as in `move 3 4`.")
    elif fight.has_places:
        raise InputError(
            "this fight is on a line. `approach` someone, or give a place: `move 3 0`."
        )
    else:
        movement.move_about(fight, me)


def why_not_move_to(fight: NovusFight, me: Fighter, square: Square | None = None) -> str:
    """It looks for no path, since `squares_in_reach` has found one."""
    if square is None:
        return movement.why_not_move_about(me)
    return movement.why_not_walk(fight, me, distance(me.at, square))


def squares_in_reach(fight: NovusFight, me: Fighter) -> Sequence[Square | None]:
    if not fight.has_places:
        return [None]
    steps, passing = movement.squares_left(fight, me), suit(Passing(), me)
    if fight.board is None:
        ways = (along_line(me, min(steps, LARGEST) * way) for way in (1, -1))
        return [square for way in ways for square in shorten(fight, way, steps, passing)]
    rings = fight.board.rings(me.at, me.side, passing, steps)
    return [square for ring in rings for square in ring]


def those_to_approach(fight: NovusFight, me: Fighter) -> list[Fighter]:
    """Enemies first. To approach any other is allowed, but does nothing."""
    if not movement.squares_left(fight, me):
        return []
    far = [one for one in fight.combatants if one.state != GONE and not fight.reaches(me, one, 1)]
    return sorted(far, key=lambda one: (not one.up, one.side == me.side))


def spend_points(fight: NovusFight, me: Fighter, points: int) -> None:
    if points < 1:
        raise InputError(f"{points} points can't be spent. Give 1 or more.")
    fight.refuse(why_not_spend(me, points, "That"))
    spend(me, points)


ACTIONS = (
    Action(
        "attack",
        "Attack, drawing or reloading first if there are the points.",
        attack_with,
        (
            TARGET,
            replace(WITH, optional=True),
            flag("defensively"),
            Slot(
                "damage_type",
                Kind.CHOICE,
                "to",
                choices=lambda me: ("slash", "pierce", "bash", SUBDUE),
            ),
            Slot("distance", Kind.NUMBER, "range", map_tells=True),
        ),
        why_not_attack_with,
    ),
    Action(
        "cast",
        "Cast a spell or use an item, by default on oneself.",
        cast_at,
        (SPELL, *USE.slots[1:]),
        lambda fight, me, spell, target=None: why_not_cast(
            fight, me, target or me, me.spell(spell)
        ),
    ),
    Action(
        "aid",
        "Give First Aid, by default to oneself.",
        lambda fight, me, target=None: first_aid(fight, me, target or me),
        (WHOM,),
        lambda fight, me, target=None: why_not_aid(fight, me, target or me),
    ),
    MAKE_ROUTINE,
    USE,
    BREAK,
    Action("dodge", "Dodge until the next turn.", dodge, (), lambda fight, me: why_not_dodge(me)),
    handling("draw", "Take a weapon in hand.", weapons.draw, weapons.why_not_draw),
    handling("reload", "Reload, as far as the points go.", weapons.reload, weapons.why_not_reload),
    handling("pickup", "Pick up a dropped weapon.", weapons.pick_up, weapons.why_not_pick_up),
    Action("stand", "Stand up.", stand_up, (), lambda fight, me: why_not_stand(me)),
    Action(
        "move",
        "Move to a square, or with no grid, spend a point on moving.",
        move_to,
        (Slot("square", Kind.SQUARE, optional=True, values=squares_in_reach),),
        why_not_move_to,
    ),
    Action(
        "approach",
        "Move up to someone, as far as the points go.",
        lambda fight, me, target: movement.approach(fight, me, target),
        (Slot("target", Kind.COMBATANT, values=those_to_approach),),
    ),
    Action(
        "door",
        "Open a door beside you, for one square of a move.",
        open_door,
        (Slot("square", Kind.SQUARE, optional=True, values=doors_beside),),
        why_not_door,
    ),
    Action(
        "spend",
        "Spend action points on anything else.",
        spend_points,
        (Slot("points", Kind.NUMBER, values=lambda fight, me: range(1, me.points + 1)),),
        lambda fight, me, points: why_not_spend(me, points, "That"),
    ),
)
