"""The actions that abilities give a combatant, which a game adds to its own."""

from typing import Any

from fracas.core.abilities import actions
from fracas.core.combat.abilities import Power
from fracas.core.combat.combatant import Combatant
from fracas.core.combat.fight import C, Fight
from fracas.core.errors import InputError
from fracas.core.live.actions import ON, TARGET, Action, Kind, Slot, names
from fracas.core.map.grid import Square
from fracas.core.text.names import look_up


def power_of(me: Combatant, name: str) -> Power:
    return look_up(name, {each.name: each for each in me.entrant.abilities.powers}, "power")


def use(
    fight: Fight[Any],
    me: Combatant,
    power: str,
    target: Combatant | None = None,
    square: Square | None = None,
    caught: list[Combatant] | None = None,
) -> None:
    used = power_of(me, power)
    target, caught = aimed(fight, me, used, target, square, caught)
    actions.use_power(fight, me, used, target, square, caught)


def aimed(
    fight: Fight[C],
    me: C,
    used: Power,
    target: C | None,
    square: Square | None,
    caught: list[C] | None,
) -> tuple[C, list[C] | None]:
    """With no grid, an area catches its target and whomever else the GM names."""
    if square is not None and (fight.board is None or not used.effect.shape):
        raise InputError("only an area on a grid is aimed at a square. Name a target instead.")
    if caught and not used.effect.catches:
        raise InputError(f"{used.name} has no area, so it catches no one else.")
    if caught:
        caught = list(dict.fromkeys([target, *caught] if target else caught))
    return target or (caught[0] if caught else me), caught


USE = Action(
    "use",
    "Use a power in place of the turn's attack.",
    use,
    (
        Slot("power", Kind.CHOICE, choices=lambda me: names(me.entrant.abilities.powers)),
        ON,
        Slot("square", Kind.SQUARE, "at"),
        Slot("caught", Kind.COMBATANTS, "catching", gm_only=True),
    ),
    lambda fight, me, power, target=None: actions.why_not_use(
        fight, me, power_of(me, power), target or me
    ),
    is_friendly=lambda me, slots: not power_of(me, str(slots["power"])).effect.is_harmful,
)
MAKE_ROUTINE = Action(
    "routine",
    "Make every attack of the routine, as the turn's attack.",
    lambda fight, me, target: actions.make_routine(fight, me, target),
    (TARGET,),
    lambda fight, me, target: actions.why_not_routine(fight, me, target),
)
BREAK = Action(
    "break",
    "Spend the turn's attack on a save against a hold.",
    actions.struggle,
    why_not=actions.why_not_struggle,
)
