"""The `attack` and `cast` actions, which have many options."""

from dataclasses import replace
from typing import Any

from fracas.core.errors import InputError
from fracas.core.live.abilities import USE, aimed
from fracas.core.live.actions import SPELL, TARGET, WITH, Action, Kind, Slot, casts_to_help, flag
from fracas.core.map.grid import Square
from fracas.games.novus.live.explanations import move_explained
from fracas.games.novus.rules.action_points import is_a_point_short_of
from fracas.games.novus.rules.attack import attack, cost_of, shaped, why_not_attack
from fracas.games.novus.rules.moves import MOVES, knows
from fracas.games.novus.rules.spells import cast, measured, why_not_cast
from fracas.games.novus.rules.weapons import to_reload
from fracas.games.novus.state.blow import COVERS, Blow
from fracas.games.novus.state.casting import Casting
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import BASH, PARTS, PIERCE, SLASH, Weapon
from fracas.games.novus.tactics.before_attack import can_use, make_ready, points_to_take
from fracas.games.novus.tactics.plain import Plain

SUBDUE = "subdue"


def weapon_for(fight: NovusFight, me: Fighter, target: Fighter, name: str = "") -> Weapon:
    if name:
        return me.weapon(name)
    is_in_hand = me.in_hand is not None and not me.in_hand.is_lent
    return me.in_hand if me.in_hand and is_in_hand else Plain().choose_weapon(fight, me, target)


def points_to_ready(fight: NovusFight, blow: Blow) -> int:
    """What an attack spends on drawing and reloading: nothing, if it would leave too few."""
    me, weapon = blow.attacker, blow.weapon
    if (
        (me.holds(weapon) and weapon is not me.in_hand)
        or blow.keeps_load
        or not can_use(fight, me, weapon)
    ):
        return 0  # Only what is in the main hand is reloaded unasked.
    points, cost = points_to_take(fight, me, weapon) + to_reload(me, weapon), cost_of(fight, blow)
    is_enough = points + cost <= me.points + me.set_aside or is_a_point_short_of(
        fight, me, points + cost
    )
    return points if is_enough and points <= me.points else 0


def as_readied(
    fight: NovusFight, me: Fighter, target: Fighter, weapon: str = "", **how: Any
) -> Blow:
    """The attack as it would be after that drawing and reloading. No one is changed."""
    used = weapon_for(fight, me, target, weapon)
    blow = shaped(fight, me, target, used, **how)
    if not (points := points_to_ready(fight, blow)):
        return blow
    me = me.copy()
    me.points -= points
    me.in_hand = used
    me.carried[used.slot].to_reload = 0
    return shaped(fight, me, target, used, **how)


def check_distance(distance: int) -> None:
    if distance < 0:
        raise InputError(f"{distance} is no distance. Give 0 or more, in feet.")


def attack_with(
    fight: NovusFight, me: Fighter, target: Fighter, weapon: str = "", **how: Any
) -> Blow:
    """It draws or reloads first, if that leaves it the points to attack."""
    check_distance(how.get("distance", 0))
    if how.get("damage_type") == SUBDUE:
        how |= {"damage_type": "", "to_subdue": True}
    used = weapon_for(fight, me, target, weapon)
    if points_to_ready(fight, shaped(fight, me, target, used, **how)):
        make_ready(fight, me, used)
    return attack(fight, me, target, used, **how)


def moves_of(fight: NovusFight, me: Fighter) -> list[str]:
    return [name for name, move in MOVES.items() if any(knows(e, move) for e in me.sheet.weapons)]


ATTACK = Action(
    "attack",
    "Attack, drawing or reloading first if there are the points.",
    attack_with,
    (
        TARGET,
        replace(WITH, optional=True),
        flag("defensively"),
        Slot("damage_type", Kind.CHOICE, "to", choices=lambda me: (SLASH, PIERCE, BASH, SUBDUE)),
        Slot("distance", Kind.NUMBER, "range", map_tells=True),
        Slot(
            "move",
            Kind.CHOICE,
            "move",
            choices=lambda me: [*MOVES],
            values=moves_of,
            is_extra=True,
            explain=move_explained,
        ),
        Slot(
            "called",
            Kind.CHOICE,
            "called",
            label="|".join(PARTS),
            choices=lambda me: [*PARTS],
            listed=True,
            is_extra=True,
        ),
        replace(flag("both"), values=lambda fight, me: [True] * me.has_off_hand(), is_extra=True),
        Slot("second", Kind.COMBATANT, "second"),
        Slot(
            "cover",
            Kind.CHOICE,
            "cover",
            label="|".join(COVERS),
            choices=lambda me: [*COVERS],
            gm_only=True,
        ),
        flag("behind", gm_only=True),
        flag("stealth", gm_only=True),
    ),
    lambda fight, me, **slots: why_not_attack(fight, as_readied(fight, me, **slots)),
)


def cast_at(
    fight: NovusFight,
    me: Fighter,
    spell: str,
    target: Fighter | None = None,
    square: Square | None = None,
    caught: list[Fighter] | None = None,
    **how: Any,
) -> None:
    check_distance(how.get("distance", 0))
    used = me.spell(spell)
    power = Casting(me, me, used, how.get("options", 0)).spell.power
    target, caught = aimed(fight, me, power, target, square, caught)
    cast(fight, me, target, used, at=square, caught=caught, **how)


def casting_of(
    fight: NovusFight,
    me: Fighter,
    spell: str,
    target: Fighter | None = None,
    square: Square | None = None,
    options: int = 0,
    stretch: bool = False,
    **others: Any,
) -> Casting:
    casting = Casting(me, target or me, me.spell(spell), options)
    casting.at, casting.stretches = square, stretch
    return measured(fight, casting)


def elements_of(me: Fighter) -> list[str]:
    bolts = [spell.bolt for spell in me.sheet.spells if spell.bolt and len(spell.bolt.types) > 1]
    return [element for bolt in bolts for element in bolt.types]


def options_of(fight: NovusFight, me: Fighter) -> range:
    return range(1, 1 + max((len(spell.stronger) for spell in me.sheet.spells), default=0))


CAST = Action(
    "cast",
    "Cast a spell or use an item, by default on oneself.",
    cast_at,
    (
        SPELL,
        *USE.slots[1:],
        Slot("options", Kind.NUMBER, "options", values=options_of, is_extra=True),
        Slot("element", Kind.CHOICE, "element", choices=elements_of),
        Slot("distance", Kind.NUMBER, "range", map_tells=True),
        flag("stretch"),
    ),
    lambda fight, me, **slots: why_not_cast(fight, casting_of(fight, me, **slots)),
    is_friendly=casts_to_help,
)
