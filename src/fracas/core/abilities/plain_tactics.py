"""Tactics for a game whose only action is a melee attack."""

from mypy_extensions import mypyc_attr

from fracas.core.abilities.actions import make_routine, struggle, why_not_routine
from fracas.core.abilities.choice import PowerChoice
from fracas.core.combat.combatant import GONE
from fracas.core.combat.conditions import HELD
from fracas.core.combat.fight import C, F
from fracas.core.combat.orders import ordered_target, wants_to_flee
from fracas.core.combat.reach import open_to_melee, why_not_melee
from fracas.core.combat.tactics import Tactics


@mypyc_attr(allow_interpreted_subclasses=True)
class PlainTactics(Tactics[F, C]):
    """It heeds morale, `targets` and ranks, and uses a power or its routine before an attack."""

    def attack(self, fight: F, me: C, target: C) -> None:
        raise NotImplementedError

    def take_turn(self, fight: F, me: C) -> None:
        if me.lost_turn() or wants_to_flee(fight, me):
            self.bide_time(fight, me)
            return
        target = ordered_target(fight, me, can_finish=False) or fight.enemies(me)[0]
        if why_not_melee(fight, me, target, False):
            target = (open_to_melee(fight, me, fight.enemies(me), False) or [target])[0]
        choice = PowerChoice(fight, me)
        choice.take_first(target)
        if choice.use():
            return
        if not why_not_routine(fight, me, target):
            make_routine(fight, me, target)
        elif not why_not_melee(fight, me, target, False):
            self.attack(fight, me, target)

    def bide_time(self, fight: F, me: C) -> None:
        if me.lost_turn() or not wants_to_flee(fight, me):
            return
        if me.has(HELD):
            struggle(fight, me)
        else:
            fight.set_state(me, GONE)
