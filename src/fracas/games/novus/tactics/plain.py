"""Tactics that can be followed by hand, and that the others build on."""

from typing import final

from mypy_extensions import mypyc_attr

from fracas.core.abilities.actions import make_routine, why_not_routine
from fracas.core.abilities.choice import PowerChoice
from fracas.core.combat.encounter import HOLD, SKIRMISH
from fracas.core.combat.orders import ordered_target, wants_to_flee
from fracas.core.combat.tactics import Tactics
from fracas.core.dice.source import Question
from fracas.games.novus.rules.attack import aimed, make_attack, why_not_attack
from fracas.games.novus.rules.boon_points import NO_BOON, BoonQuestion
from fracas.games.novus.rules.weapons import in_range
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.conditions import PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.abilities import find_opening, is_open, try_power, try_routine
from fracas.games.novus.tactics.before_attack import (
    FOOTWORK,
    can_use,
    close_in,
    get_up,
    leave,
    make_ready,
    reload_in_hand,
    skirmish_back,
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Plain(Tactics[NovusFight, Fighter]):
    """Attacks the first enemy listed with its first weapon, and takes no option."""

    def take_turn(self, fight: NovusFight, me: Fighter) -> None:
        if wants_to_flee(fight, me) and leave(fight, me):
            return
        if fight.is_eventful and self.play_for_goal(fight, me):
            return
        stance = me.stance
        if fight.has_places and FOOTWORK.takes_post(fight, me, self.may_wait()):
            me.stance = HOLD
        if me.up and not fight.decided:
            self.fight_on(fight, me)
        me.stance = stance

    def may_wait(self) -> bool:
        """For the enemy to come, when it has no stance."""
        return False

    @final
    def fight_on(self, fight: NovusFight, me: Fighter) -> None:
        if fight.is_eventful and not fight.has_enemies(me):
            return
        target = ordered_target(fight, me)
        if target is not None and not target.up and fight.subdues(me, target):
            target = ordered_target(fight, me, can_finish=False)
        if target is None:
            target = self.choose_target(fight, me)
        weapon = self.choose_weapon(fight, me, target)
        if me.stance == SKIRMISH and weapon.melee and me.set_aside == 0:
            weapon = next(
                (e for e in me.sheet.weapons if not e.melee and can_use(fight, me, e)), weapon
            )
        if (fight.is_eventful or me.stance == HOLD) and not is_open(fight, me, target, weapon):
            target, weapon = find_opening(fight, me, target, weapon)
        if fight.is_eventful and (
            self.use_ability(fight, me, target, weapon) or not me.up or fight.decided
        ):
            self.finish_turn(fight, me)
        else:
            self.engage(fight, me, target, weapon)

    def bide_time(self, fight: NovusFight, me: Fighter) -> None:
        if not (wants_to_flee(fight, me) and leave(fight, me)):
            get_up(fight, me)
            reload_in_hand(fight, me)

    def play_for_goal(self, fight: NovusFight, me: Fighter) -> bool:
        """True if that took the turn."""
        return False

    def use_ability(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> bool:
        """A power or the routine, in place of an attack with that weapon. False if neither."""
        if me.sheet.abilities.powers:
            choice = PowerChoice(fight, me)
            choice.take_first(target)
            if try_power(fight, me, choice, 0):
                return True
        return try_routine(fight, me, target, 0)

    def prefers_routine(
        self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon
    ) -> bool:
        if not me.sheet.abilities.routine or me.has(PRONE.name):
            return False
        return in_range(fight, me, target, weapon) and not why_not_routine(fight, me, target)

    def finish_turn(self, fight: NovusFight, me: Fighter) -> None:
        """With any points that are left over."""
        if me.stance == SKIRMISH and not fight.decided:
            skirmish_back(fight, me)

    def choose_target(self, fight: NovusFight, me: Fighter) -> Fighter:
        return fight.enemies(me)[0]

    def choose_weapon(self, fight: NovusFight, me: Fighter, target: Fighter) -> Weapon:
        for weapon in me.sheet.weapons:
            if can_use(fight, me, weapon):
                return weapon
        raise AssertionError("anyone can brawl")

    def choose_boon(self, fight: NovusFight, blow: Blow) -> str:
        """The next boon to buy with `blow.points`, or "none"."""
        return NO_BOON

    def choose(self, question: Question) -> str:
        if isinstance(question, BoonQuestion):
            return self.choose_boon(question.fight, question.blow)
        return question.options()[0]

    def engage(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        get_up(fight, me)
        make_ready(fight, me, weapon)
        self.attack_if_able(fight, me, close_in(fight, me, target, weapon), weapon)
        self.finish_turn(fight, me)

    def attack_if_able(
        self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon
    ) -> None:
        # A barred way may have left it beside another than the one it set out for.
        if fight.is_eventful and self.prefers_routine(fight, me, target, weapon):
            make_routine(fight, me, target)
        while self.strike(fight, aimed(fight, me, target, weapon)):
            # Only a house rule allows more than one attack.
            if me.attacks_made >= fight.house.attacks_a_round or not target.up:
                break

    def strike(self, fight: NovusFight, blow: Blow) -> bool:
        """False if the rules are against it."""
        if why_not_attack(fight, blow):
            return False
        make_attack(fight, blow)
        return True
