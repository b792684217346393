"""Tactics that can be followed by hand, and that the others build on."""

from typing import final

from mypy_extensions import mypyc_attr

from fracas.core.combat.encounter import SKIRMISH
from fracas.core.combat.orders import wants_to_flee
from fracas.core.combat.tactics import Tactics
from fracas.core.dice.source import Menu, Question
from fracas.games.toad.rules.actions import why_not_act
from fracas.games.toad.rules.aim import why_barred
from fracas.games.toad.rules.armor import NONE
from fracas.games.toad.rules.attack import attack
from fracas.games.toad.rules.movement import stand_up
from fracas.games.toad.rules.wounds import flee
from fracas.games.toad.rules.wrestling import break_free, can_struggle
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon
from fracas.games.toad.tactics import before_attack
from fracas.games.toad.tactics.positioning import keep_back
from fracas.games.toad.tactics.powers import Choice, routine_reach, try_routine, use_choice


@mypyc_attr(allow_interpreted_subclasses=True)
class Plain(Tactics[ToadFight, Fighter]):
    """Attacks the first enemy listed with its first power, routine or weapon, and no option."""

    def take_turn(self, fight: ToadFight, me: Fighter) -> None:
        if not self.stays_to_act(fight, me):
            return
        if not fight.seen_by(me):
            if fight.is_eventful:
                self.wait(fight, me)
        elif fight.has_places and before_attack.FOOTWORK.takes_post(fight, me, self.may_wait()):
            was_stopped, me.is_stopped = me.is_stopped, True
            if before_attack.is_able(fight, me) and fight.seen_by(me):
                self.fight_on(fight, me)
            me.is_stopped = was_stopped
        else:
            self.fight_on(fight, me)

    def may_wait(self) -> bool:
        """For the enemy to come, when it has no stance."""
        return False

    @final
    def fight_on(self, fight: ToadFight, me: Fighter) -> None:
        ordered = before_attack.target_from_file(fight, me, fight.seen_by(me))
        target = ordered or self.choose_target(fight, me)
        weapon = self.choose_weapon(fight, me, target)
        if me.stance == SKIRMISH and weapon.range == 0:
            missiles = [e for e in me.sheet.weapons if e.range > 0 and e.blast is None]
            weapon = next((each for each in missiles if me.owns(each)), weapon)
        if fight.is_eventful and why_barred(fight, me, target, weapon):
            self.engage_another_way(fight, me, target, weapon)
        else:
            self.engage(fight, me, target, weapon)
        if me.has_acted and not fight.decided and self.backs_away(fight, me):
            keep_back(fight, me, None, 0)

    def backs_away(self, fight: ToadFight, me: Fighter) -> bool:
        """Once it has acted."""
        return me.stance == SKIRMISH

    def bide_time(self, fight: ToadFight, me: Fighter) -> None:
        if self.stays_to_act(fight, me):
            self.wait(fight, me)

    def wait(self, fight: ToadFight, me: Fighter) -> None:
        """With no enemy in sight."""

    @final
    def stays_to_act(self, fight: ToadFight, me: Fighter) -> bool:
        """Deals with its conditions, and flees if it wants to and can."""
        if me.conditions:
            self.handle_conditions(fight, me)
        if why_not_act(me) or not me.up:
            return False
        if not wants_to_flee(fight, me):
            return True
        flee(fight, me)
        if me.up and before_attack.could_get_up(fight, me):
            stand_up(fight, me)
        return me.up and not me.has_acted

    @final
    def engage_another_way(
        self, fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon
    ) -> None:
        """Past a front rank or a flier: another enemy, or else another weapon."""
        foes = [each for each in fight.seen_by(me) if not why_barred(fight, me, each, weapon)]
        if foes:
            target = self.choose_among(fight, me, foes)
        else:
            for other in me.sheet.weapons:
                if me.owns(other) and not why_barred(fight, me, target, other):
                    weapon = other
                    break
        self.engage(fight, me, target, weapon)

    def choose_among(self, fight: ToadFight, me: Fighter, foes: list[Fighter]) -> Fighter:
        return foes[0]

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
        if me.sheet.abilities.are_any:
            self.use_abilities(fight, me, target, weapon)
            if not before_attack.is_able(fight, me):
                return
        if fight.has_places:
            target = before_attack.close_in(fight, me, target, weapon)
            if me.sheet.abilities.routine and try_routine(fight, me, target):
                return
        if before_attack.in_range(fight, me, target, weapon):
            attack(fight, me, target, weapon)

    def use_abilities(self, fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        choice = Choice(fight, me)
        choice.take_first(target)
        use_choice(fight, me, choice)
        self.use_routine(fight, me, target)

    @final
    def use_routine(self, fight: ToadFight, me: Fighter, target: Fighter) -> None:
        if before_attack.is_able(fight, me) and (reach := routine_reach(fight, me)):
            before_attack.come_within(fight, me, target, reach)
            try_routine(fight, me, target)
