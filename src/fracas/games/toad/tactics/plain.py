"""Tactics that can be followed by hand, and that the others build on."""

from mypy_extensions import mypyc_attr

from fracas.core.combat.tactics import Tactics, wants_to_flee
from fracas.core.dice.source import Menu, Question
from fracas.games.toad.rules.actions import why_not_act
from fracas.games.toad.rules.armor import NONE
from fracas.games.toad.rules.attack import attack
from fracas.games.toad.rules.movement import stand_up
from fracas.games.toad.rules.wounds import flee
from fracas.games.toad.rules.wrestling import break_free, can_struggle
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon
from fracas.games.toad.tactics import before_attack


@mypyc_attr(allow_interpreted_subclasses=True)
class Plain(Tactics[ToadFight, Fighter]):
    """Attacks the first enemy listed with its first weapon, and takes no option."""

    def take_turn(self, fight: ToadFight, me: Fighter) -> None:
        if me.conditions:
            self.handle_conditions(fight, me)
        if why_not_act(me) or not me.up:
            return
        if wants_to_flee(fight, me):
            flee(fight, me)
            return
        if foes := fight.seen_by(me):
            ordered = before_attack.target_from_file(fight, me, foes)
            target = ordered or self.choose_target(fight, me)
            self.engage(fight, me, target, self.choose_weapon(fight, me, target))

    def handle_conditions(self, fight: ToadFight, me: Fighter) -> None:
        """Deal with being held or knocked down. A spell under way takes care of itself."""
        if can_struggle(me):
            break_free(fight, me)
        elif before_attack.could_get_up(fight, me) and not why_not_act(me):
            stand_up(fight, me)

    def choose_target(self, fight: ToadFight, me: Fighter) -> Fighter:
        return fight.seen_by(me)[0]

    def choose_weapon(self, fight: ToadFight, me: Fighter, target: Fighter) -> Weapon:
        return before_attack.first_weapon(me)

    def choose(self, question: Question) -> str:
        return question.listed[0] if isinstance(question, Menu) else NONE

    def engage(self, fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        if fight.board is not None:
            target = before_attack.close_in(fight, fight.board, me, target, weapon)
        if before_attack.in_range(fight, me, target, weapon):
            attack(fight, me, target, weapon)
