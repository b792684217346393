"""What a fighter could do from here, for menus and the map."""

from collections.abc import Sequence
from functools import cache

from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.dice.chance import distribution
from fracas.core.live.actions import Slot
from fracas.core.live.play import Move
from fracas.games.novus.live.actions import points_to_ready, weapon_for
from fracas.games.novus.rules.aim import attack_bonus
from fracas.games.novus.rules.attack import is_a_point_short
from fracas.games.novus.rules.defense import defense
from fracas.games.novus.rules.movement import squares_in, why_not_move
from fracas.games.novus.rules.points import MOVE_COST
from fracas.games.novus.rules.rolls import OPEN_2D10
from fracas.games.novus.rules.weapons import in_range, is_loaded, lies_near
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import PRONE, Fighter
from fracas.games.novus.tactics.steps import can_use


@cache
def totals() -> dict[tuple[int, str], float]:
    return distribution(OPEN_2D10)


@cache
def chance_of_rolling(least: int) -> float:
    return sum(chance for (total, _), chance in totals().items() if total >= least)


def hit_chance(fight: NovusFight, me: Fighter, target: Fighter, name: str) -> float:
    """With no Fate Point spent."""
    weapon = weapon_for(fight, me, target, name)
    blow = Blow(me, target, weapon)
    blow.short = is_a_point_short(me, weapon, me.points - points_to_ready(fight, me, weapon))
    bonus = attack_bonus(fight, blow)
    me.add_conditions(bonus, NEXT_ROLL, fight.round)
    return chance_of_rolling(defense(fight, target).total - bonus.total)


def reaches(fight: NovusFight, me: Fighter, target: Fighter, name: str) -> bool:
    return in_range(fight, me, target, weapon_for(fight, me, target, name))


def applies(fight: NovusFight, me: Fighter, action: str) -> bool:
    if action in ("reload", "pickup"):
        return bool(weapons_for(me, action))
    return {"stand": me.has(PRONE), "approach": fight.board is not None}.get(action, True)


def moves(fight: NovusFight, me: Fighter) -> list[Move]:
    most = 0 if why_not_move(me) else me.points // MOVE_COST
    return [Move(squares_in(fight, me, count)) for count in (min(1, most), most)]


def choices(me: Fighter, action: str, slot: Slot) -> Sequence[str]:
    if slot.name == "spell":
        return [each.name for each in me.sheet.spells if me.uses[each.slot] > 0]
    return weapons_for(me, action) if slot.name == "weapon" else slot.choices(me)


def weapons_for(me: Fighter, action: str) -> list[str]:
    suits = {
        "attack": lambda weapon: can_use(me, weapon),
        "draw": lambda weapon: me.owns(weapon) and not me.holds(weapon),
        "reload": lambda weapon: me.holds(weapon) and not is_loaded(me, weapon),
        "pickup": lambda weapon: lies_near(me, weapon),
    }[action]
    return list(dict.fromkeys(each.name for each in filter(suits, me.sheet.weapons)))
