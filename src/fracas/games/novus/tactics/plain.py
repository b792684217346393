"""Tactics that can be followed by hand, and that the others build on."""

from mypy_extensions import mypyc_attr

from fracas.core.combat.tactics import Tactics, ordered_target, wants_to_flee
from fracas.core.dice.source import Question
from fracas.games.novus.rules.attack import aimed, make_attack, why_not_attack
from fracas.games.novus.rules.boon_points import NO_BOON, BoonQuestion
from fracas.games.novus.rules.movement import flee
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.before_attack import can_use, close_in, get_up, make_ready


@mypyc_attr(allow_interpreted_subclasses=True)
class Plain(Tactics[NovusFight, Fighter]):
    """Attacks the first enemy listed with its first weapon, and takes no option."""

    def take_turn(self, fight: NovusFight, me: Fighter) -> None:
        if wants_to_flee(fight, me):
            flee(fight, me)
            return
        target = ordered_target(fight, me) or self.choose_target(fight, me)
        self.engage(fight, me, target, self.choose_weapon(fight, me, target))

    def choose_target(self, fight: NovusFight, me: Fighter) -> Fighter:
        return fight.enemies(me)[0]

    def choose_weapon(self, fight: NovusFight, me: Fighter, target: Fighter) -> Weapon:
        for weapon in me.sheet.weapons:
            if can_use(me, weapon):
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

    def attack_if_able(
        self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon
    ) -> None:
        while not why_not_attack(fight, me, target, weapon):
            self.strike(fight, me, target, weapon)
            # Only a house rule allows more than one attack.
            if me.attacks_made >= fight.house.attacks_a_round or not target.up:
                break

    def strike(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        """Make an attack that `why_not_attack` has allowed."""
        make_attack(fight, aimed(me, target, weapon))
