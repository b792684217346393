"""The turns that are worth trying."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from fracas.core.combat.combatant import NO_ONE, Combatant
from fracas.core.combat.encounter import STANCES
from fracas.core.combat.fight import Fight
from fracas.core.combat.orders import ordered_target
from fracas.core.combat.tactics import MOST_WEIGHED, Tactics, shortlist
from fracas.core.live.actions import Action, Slots, Ways, counterparts
from fracas.core.live.play import LivePlay

MOST_WAYS = 12  # Of taking one action on one target.


@dataclass(frozen=True)
class Turn:
    """`smart`'s own, or its turn under other orders, or one that an action opens."""

    quarry: int = NO_ONE
    stance: str = ""
    action: Action | None = None
    slots: Slots = field(default_factory=dict)

    def take(self, live: LivePlay[Any, Any], fight: Fight[Any], smart: Tactics[Any, Any]) -> None:
        me = fight.acting
        if self.action is not None:
            self.action.run(fight, me, **counterparts(fight, self.slots))
            if not live.has_long_turns or not me.up or fight.decided:
                return
        stance = me.stance
        me.quarry, me.stance = self.quarry, self.stance or stance
        smart.play(fight, me)
        me.quarry, me.stance = NO_ONE, stance


def turns_to_try(live: LivePlay[Any, Any], fight: Fight[Any]) -> Iterator[Turn]:
    """`smart`'s comes first. None goes against an order, and many come to the same thing."""
    me = fight.acting
    ordered = ordered_target(fight, me)
    enemies = shortlist(fight, me) if ordered is None else [ordered]
    marks = [each.index for each in enemies]
    yield Turn(NO_ONE if ordered is None else ordered.index)
    yield from (Turn(mark) for mark in marks)
    if fight.has_places and not me.stance:
        yield from (Turn(mark, stance) for stance in STANCES for mark in marks)
    side = fight.sides[me.side]
    friends = list(dict.fromkeys([me, *side.up[:MOST_WEIGHED], *side.down[:MOST_WEIGHED]]))
    for action in live.actions:
        if action.is_tried and not action.off_turn:
            for slots in ways_of(Ways(action, fight, me), friends, enemies):
                yield Turn(action=action, slots=slots)


def ways_of(ways: Ways, friends: list[Combatant], enemies: list[Combatant]) -> Iterator[Slots]:
    """On each friend or each enemy, as suits it. Its extras are tried on the first enemy."""
    if "target" not in ways.tried:
        yield from islice(ways.all(), MOST_WAYS)
        return
    for target in friends + enemies:
        for slots in islice(ways.all(target=target), MOST_WAYS):
            if ways.action.is_friendly(ways.actor, slots) == (target in friends):
                yield slots
    for slot in ways.action.slots:
        for value in ways.tried[slot.name] if slot.is_extra else ():
            found = ways.first(target=enemies[0], **{slot.name: value})
            if found is not None and not ways.action.is_friendly(ways.actor, found):
                yield found
