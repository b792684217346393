"""Tactics that can be followed by hand, and that the others build on."""

from mypy_extensions import mypyc_attr

from fracas.core.abilities.actions import make_routine, why_not_routine
from fracas.core.abilities.choice import PowerChoice
from fracas.core.combat.tactics import Tactics, ordered_target, wants_to_flee
from fracas.games.pow.rules.aid import aider_to_stop
from fracas.games.pow.rules.attack import attack
from fracas.games.pow.rules.wounds import flee
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Weapon


@mypyc_attr(allow_interpreted_subclasses=True)
class Plain(Tactics[PowFight, Fighter]):
    """Attacks the first enemy listed with its first attack, and takes no option."""

    def take_turn(self, fight: PowFight, me: Fighter) -> None:
        if me.has_acted or (me.conditions and me.lost_turn()):
            return
        if wants_to_flee(fight, me):
            flee(fight, me)
        elif (aider := aider_for(fight, me)) is not None and me.sheet.weapons:
            attack(fight, me, aider, self.choose_weapon(fight, me, aider))
        else:
            self.engage(fight, me, self.target_for(fight, me))

    def target_for(self, fight: PowFight, me: Fighter) -> Fighter:
        # No blow can do more to one who is down.
        return ordered_target(fight, me, can_finish=False) or self.choose_target(fight, me)

    def choose_target(self, fight: PowFight, me: Fighter) -> Fighter:
        return fight.enemies(me)[0]

    def choose_weapon(self, fight: PowFight, me: Fighter, target: Fighter) -> Weapon:
        return me.sheet.weapons[0]

    def engage(self, fight: PowFight, me: Fighter, target: Fighter) -> None:
        if me.sheet.abilities.are_any:
            choice = PowerChoice(fight, me)
            choice.take_first(target)
            if choice.use():
                return
            if not why_not_routine(fight, me, target):
                make_routine(fight, me, target)
                return
        if me.sheet.weapons:
            attack(fight, me, target, self.choose_weapon(fight, me, target))


def aider_for(fight: PowFight, me: Fighter) -> Fighter | None:
    """Under any tactics, the GM's creatures try to stop whoever is giving aid."""
    return None if me.entrant.player else aider_to_stop(fight, me)
