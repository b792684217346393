"""Routines and powers, as any tactics weigh and use them."""

from mypy_extensions import mypyc_attr

from fracas.core.abilities.actions import make_routine, range_of, why_not_routine
from fracas.core.abilities.choice import PowerChoice
from fracas.core.abilities.effects import A_POINT, SURE
from fracas.core.combat.abilities import Power
from fracas.core.combat.combatant import gap
from fracas.core.map.grid import Square
from fracas.games.toad.rules.aim import farthest
from fracas.games.toad.rules.check import faces_that_beat, scores_of
from fracas.games.toad.rules.effects import ToadEffects
from fracas.games.toad.rules.movement import why_not_move
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import particulars_of
from fracas.games.toad.tactics.before_attack import (
    come_within,
    is_able,
    worth_from_here,
)
from fracas.games.toad.tactics.estimates import healing_wear, routine_of, threat


@mypyc_attr(serializable=True)
class WeighedEffects(ToadEffects):
    """With the estimates that the choice of a power asks for."""

    def turn_worth(self, fight: ToadFight, judge: Fighter, one: Fighter, foe: Fighter, /) -> int:
        return threat(fight, one, foe) * A_POINT // fight.house.check_die

    def chance_to_save(self, fight: ToadFight, roller: Fighter, save: str, tn: int, /) -> int:
        faces = faces_that_beat(fight.house, scores_of(roller)[save], tn) if roller.up else 0
        return faces * SURE // fight.house.check_die


class Choice(PowerChoice[Fighter]):
    """It knows that mental healing is for Fort, and helps no one whom a walk won't get it to."""

    def consider(self, power: Power, target: Fighter, at: Square | None, foe: Fighter) -> int:
        effect = power.effect
        if not effect.is_harmful and at is None and not self.is_a_walk_away(power, target):
            return 0
        if effect.healing is None or effect.is_harmful or not particulars_of(effect).mental:
            return super().consider(power, target, at, foe)
        friends = [e for e in self.would_catch(power, target, at) if e.side == self.me.side]
        worth = A_POINT * sum([healing_wear(effect, each) for each in friends])
        self.offer(worth, power, target, at)
        return worth

    def is_a_walk_away(self, power: Power, target: Fighter) -> bool:
        me = self.me
        steps = 0 if why_not_move(me) else me.sheet.steps
        return not self.fight.has_places or gap(me, target) <= range_of(self.fight, power) + steps


def worth_in_faces(fight: ToadFight, choice: Choice) -> int:
    return choice.worth * fight.house.check_die // A_POINT


def use_choice(fight: ToadFight, me: Fighter, choice: Choice, dread: int = 0) -> None:
    """It walks into range first, and may not get there."""
    if choice.power is not None:
        if not choice.is_in_range():
            come_within(fight, me, choice.target, choice.reach(), dread)
        if is_able(fight, me):
            choice.use()


def routine_worth(fight: ToadFight, me: Fighter, target: Fighter) -> int:
    return sum([worth_from_here(fight, me, target, weapon) for weapon in routine_of(me)])


def routine_reach(fight: ToadFight, me: Fighter) -> int:
    """From which every attack of it can be made. With none left, it is 0."""
    reaches = [farthest(fight.house, weapon) for weapon in routine_of(me)]
    return min(reaches) if reaches else 0


def try_routine(fight: ToadFight, me: Fighter, target: Fighter) -> bool:
    if not is_able(fight, me) or why_not_routine(fight, me, target):
        return False
    make_routine(fight, me, target)
    return True
