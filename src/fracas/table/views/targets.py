"""Whom the rules let an action be aimed at, and for the GM, its chance against each."""

from contextlib import suppress
from typing import NotRequired, TypedDict

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import FracasError
from fracas.core.live.actions import Action, Slots, Ways, counterparts
from fracas.core.live.play import Chances
from fracas.table.commands.catalog import title_of
from fracas.table.views.forecast import chances_of
from fracas.table.views.menus import Menu

TARGET, WEAPON = "target", "weapon"


class Target(TypedDict):
    """An enemy's ordinary attack: a form, filled in."""

    title: str
    action: str
    values: dict[str, int]
    chances: NotRequired[Chances]  # They would betray figures to a player.


class Candidate(TypedDict):
    place: int
    is_usual: bool  # An enemy who is up, or for an action that helps, a friend.
    chances: NotRequired[Chances]


def targets_of(menu: Menu) -> list[Target | None]:
    """For each one in sight."""
    enemies = set(menu.sight.work.fight.enemies(menu.actor))
    return [
        target_for(menu, each, place) if each in enemies else None
        for place, each in enumerate(menu.sight.listed)
    ]


def target_for(menu: Menu, enemy: Combatant, place: int) -> Target | None:
    """By its routine, or what it has in hand, or else the first of its weapons that will do."""
    twin = menu.sight.twin(enemy)
    for ways in filter(None, map(menu.open.get, ("routine", "attack"))):
        action, in_hand = ways.action, dict.fromkeys(ways.tried.keys() & {WEAPON})
        if (slots := ways.first(target=twin, **in_hand) or ways.first(target=twin)) is None:
            continue
        target = Target(title=title_of(action), action=action.name, values={TARGET: place})
        if WEAPON in slots:
            slot = next(each for each in action.slots if each.name == WEAPON)
            target["title"] = str(slots[WEAPON])
            target["values"][WEAPON] = menu.choices(action, slot).index(target["title"])
        if menu.sight.is_gm:
            target["chances"] = chances(menu, action, slots)
        return target
    return None


def candidates(menu: Menu, action: Action, slots: Slots, forced: bool) -> list[Candidate] | None:
    """For a form's `target`, given its other fields so far. None if it hasn't one."""
    sight, me = menu.sight, menu.sight.twin(menu.actor)
    ways = Ways(action, sight.fight, me)
    if TARGET not in ways.tried:
        return None
    tried = {name for name, values in ways.tried.items() if values != [None]}
    given = dict.fromkeys(tried & {WEAPON}) | dict(counterparts(sight.fight, slots))
    given = {name: value for name, value in given.items() if name in tried}
    found = []
    for place, each in enumerate(sight.listed):
        twin = sight.twin(each)
        way = ways.first(**given | {TARGET: twin}) if twin in ways.tried[TARGET] else None
        if way is None and not forced:
            continue
        is_friendly = way is not None and action.is_friendly(me, way)
        is_usual = (each.side == me.side) == is_friendly and (each.up or is_friendly)
        found.append(Candidate(place=place, is_usual=is_usual))
        if sight.is_gm and (is_usual or slots.get(TARGET) is each) and is_filled(action, slots):
            found[-1]["chances"] = chances(menu, action, {**slots, TARGET: each})
    return found


def is_filled(action: Action, slots: Slots) -> bool:
    return all(e.name in slots or e.name == TARGET for e in action.slots if e.is_required)


def chances(menu: Menu, action: Action, slots: Slots) -> Chances:
    with suppress(FracasError):  # Sending it gets the reason.
        return chances_of(menu.sight.work, menu.actor, action.name, slots)
    return {}
