"""Tactics that can be followed by hand, and that the others build on."""

from mypy_extensions import mypyc_attr

from fracas.core.abilities.actions import make_routine, struggle, why_not_routine
from fracas.core.abilities.choice import PowerChoice
from fracas.core.combat.conditions import HELD
from fracas.core.combat.encounter import RANDOM
from fracas.core.combat.orders import ordered_target, wants_to_flee
from fracas.core.combat.reach import is_screened
from fracas.core.combat.tactics import Tactics
from fracas.games.pow.rules.actions import why_not_act
from fracas.games.pow.rules.aid import aider_to_stop
from fracas.games.pow.rules.attack import attack, can_reach, first_weapon, weapons_left
from fracas.games.pow.rules.wounds import flee
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Weapon


@mypyc_attr(allow_interpreted_subclasses=True)
class Plain(Tactics[PowFight, Fighter]):
    """Uses its first power, its routine or its first attack on the first enemy, and no option."""

    def take_turn(self, fight: PowFight, me: Fighter) -> None:
        if me.has_acted or (me.conditions and me.lost_turn()):
            return
        if wants_to_flee(fight, me):
            run(fight, me)
        elif (aider := aider_for(fight, me)) is not None and weapons_left(me):
            self.go_for(fight, me, aider)
        else:
            self.engage(fight, me, self.target_for(fight, me))

    def bide_time(self, fight: PowFight, me: Fighter) -> None:
        if not why_not_act(fight, me) and wants_to_flee(fight, me):
            run(fight, me)

    def target_for(self, fight: PowFight, me: Fighter) -> Fighter:
        # No blow can do more to one who is down.
        target = ordered_target(fight, me, can_finish=False) or self.choose_target(fight, me)
        if can_reach(fight, me, target) or is_screened(fight, me):
            return target
        front = [each for each in fight.enemies(me) if not is_screened(fight, each)]
        if me.entrant.targets == RANDOM:
            return front[fight.source.pick(len(front))]
        return self.choose_from(front)

    def choose_target(self, fight: PowFight, me: Fighter) -> Fighter:
        return fight.enemies(me)[0]

    def choose_from(self, front_rank: list[Fighter]) -> Fighter:
        """When the one that it wanted is behind them."""
        return front_rank[0]

    def choose_weapon(self, fight: PowFight, me: Fighter, target: Fighter) -> Weapon:
        return first_weapon(me)

    def choose_power(self, fight: PowFight, me: Fighter, target: Fighter) -> PowerChoice[Fighter]:
        choice = PowerChoice(fight, me)
        choice.take_first(target)
        return choice

    def prefers_routine(self, fight: PowFight, me: Fighter, target: Fighter) -> bool:
        return True

    def engage(self, fight: PowFight, me: Fighter, target: Fighter) -> None:
        self.go_for(fight, me, target)

    def go_for(self, fight: PowFight, me: Fighter, target: Fighter) -> None:
        if not me.sheet.abilities.powers or not self.choose_power(fight, me, target).use():
            self.make_attack(fight, me, target)

    def make_attack(self, fight: PowFight, me: Fighter, target: Fighter) -> None:
        has_routine = len(me.sheet.abilities.routine) > 0 and not why_not_routine(fight, me, target)
        if has_routine and self.prefers_routine(fight, me, target):
            make_routine(fight, me, target)
        elif weapons_left(me) and can_reach(fight, me, target):
            attack(fight, me, target, self.choose_weapon(fight, me, target))


def run(fight: PowFight, me: Fighter) -> None:
    if me.has(HELD):
        struggle(fight, me)
    else:
        flee(fight, me)


def aider_for(fight: PowFight, me: Fighter) -> Fighter | None:
    """Under any tactics, the GM's creatures try to stop whoever is giving aid."""
    return None if me.entrant.player else aider_to_stop(fight, me)
