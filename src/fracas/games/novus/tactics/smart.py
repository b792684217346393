"""Tactics that play the whole game."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from fracas.core.abilities.choice import PowerChoice
from fracas.core.combat.combatant import NO_ONE
from fracas.core.combat.objectives import exits_for, rounds_to_hold
from fracas.core.combat.tactics import shortlist, wants_to_flee
from fracas.core.combat.ways import DREAD
from fracas.core.dice.source import Question
from fracas.games.novus.rules.action_points import DODGE_COST
from fracas.games.novus.rules.attack import aimed, make_attack
from fracas.games.novus.rules.defense import defense_total, dodge, why_not_dodge
from fracas.games.novus.rules.rolls import KEEP, REROLL, FateQuestion
from fracas.games.novus.rules.snags import SnagQuestion
from fracas.games.novus.rules.weapons import in_range, range_of, to_reload
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.conditions import PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import BASH, Weapon
from fracas.games.novus.tactics.abilities import try_power
from fracas.games.novus.tactics.before_attack import (
    break_free,
    can_use,
    close_in,
    get_up,
    leave,
    make_ready,
    reload_in_hand,
)
from fracas.games.novus.tactics.boon_choice import BoonChoice
from fracas.games.novus.tactics.brute import Brute
from fracas.games.novus.tactics.estimates import SURE, best_type, chance_of, threat, usual_weapon
from fracas.games.novus.tactics.goals import is_threatened, keeps_back, lets_it_come, most_wanted
from fracas.games.novus.tactics.ground import fall_back, run_for_exit, step_off_hazard, take_cover
from fracas.games.novus.tactics.judgment import (
    attack_worth,
    is_clearly_best,
    is_worth_finishing,
    lesser_snag,
    should_parry,
    should_stand,
    should_struggle,
    worth_now,
)
from fracas.games.novus.tactics.spell_or_aid import SpellOrAid


@mypyc_attr(allow_interpreted_subclasses=True)
class Smart(Brute):
    """Weighs each choice in hits.

    It can't stall a fight: spells run out, first aid ends the bleeding it treats, and it defends
    only along with an attack or with points that an attack left over. It hangs back only
    while others fight for it, or while time is on its side.
    """

    def play_for_goal(self, fight: NovusFight, me: Fighter) -> bool:
        if not fight.encounter.scenario.goals:
            return False
        exits = exits_for(fight, me)
        if exits and fight.board is not None and run_for_exit(fight, fight.board, me, exits):
            self.finish_turn(fight, me)
            return True
        if not fight.has_enemies(me):
            return False
        if keeps_back(fight, me) and is_threatened(fight, me):
            break_free(fight, me)
            get_up(fight, me)
            fall_back(fight, me, me.points - DODGE_COST)
            self.dodge_if_able(fight, me)
        elif rounds_to_hold(fight, me) == 1:
            get_up(fight, me)
            self.dodge_if_able(fight, me)
        return me.points == 0 or not fight.has_enemies(me)

    def bide_time(self, fight: NovusFight, me: Fighter) -> None:
        if (wants_to_flee(fight, me) and leave(fight, me)) or self.play_for_goal(fight, me):
            return
        instead = SpellOrAid(fight, me)
        instead.weigh(me)
        if not instead.run():
            choice = PowerChoice(fight, me)
            choice.weigh(me)
            try_power(fight, me, choice, DREAD)
        self.finish_turn(fight, me)

    def use_ability(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> bool:
        if me.is_held() and should_struggle(fight, me, target, weapon):
            break_free(fight, me)
        abilities = me.sheet.abilities
        if not abilities.powers and not abilities.routine:
            return False
        if fight.board is not None and fight.board.grid.is_rough:
            step_off_hazard(fight, fight.board, me, min(1, me.points))
        if not me.up or not fight.has_enemies(me):
            return True
        choice, instead = PowerChoice(fight, me), SpellOrAid(fight, me)
        choice.weigh(target)
        instead.weigh(target)
        if not choice.is_in_range() and keeps_back(fight, me):
            choice = PowerChoice(fight, me)
        return self.use_best(fight, me, target, weapon, choice, instead.worth, DREAD)

    def choose_target(self, fight: NovusFight, me: Fighter) -> Fighter:
        """The one whose threat an attack does most to remove."""
        if fight.is_eventful:
            return most_wanted(fight, me)
        weapon = usual_weapon(me)
        if me.last_attacked != NO_ONE:
            last = fight.combatants[me.last_attacked]
            if is_worth_finishing(fight, me, last) and in_range(fight, me, last, weapon):
                return last
        enemies = shortlist(fight, me)
        best, best_score = enemies[0], i64(-1)
        if len(enemies) == 1:
            return best
        for enemy in enemies:
            share_of_its_hits = min(SURE, worth_now(fight, me, enemy, weapon) // enemy.health)
            score = share_of_its_hits * (threat(fight, enemy, me) + SURE)
            if score > best_score:
                best, best_score = enemy, score
        return best

    def choose_weapon(self, fight: NovusFight, me: Fighter, target: Fighter) -> Weapon:
        if me.in_hand is not None and is_clearly_best(fight, me, target, me.in_hand):
            return me.in_hand
        its_defense = defense_total(fight, target)
        best, best_worth = me.sheet.weapons[-1], i64(-1)
        for weapon in me.sheet.weapons:
            if can_use(me, weapon):
                worth = attack_worth(fight, me, target, its_defense, weapon)
                if worth > best_worth:
                    best, best_worth = weapon, worth
        return best

    def choose_boon(self, fight: NovusFight, blow: Blow) -> str:
        its_attack = threat(fight, blow.target, blow.attacker)
        choice = BoonChoice(fight, blow)
        choice.weigh_damage(felling=its_attack)
        choice.weigh_hindrance(its_attack)
        choice.weigh_self_help()
        return choice.best()

    def choose(self, question: Question) -> str:
        if isinstance(question, FateQuestion):
            return REROLL if 2 * chance_of(question.needed) >= SURE else KEEP
        if isinstance(question, SnagQuestion):
            return lesser_snag(question)
        return super().choose(question)

    def engage(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        instead = SpellOrAid(fight, me)
        instead.weigh(target)
        is_better = instead.worth > 0 and instead.worth > worth_now(fight, me, target, weapon)
        if not (is_better and instead.run()):
            if me.has(PRONE.name) and should_stand(fight, me, target, weapon):
                get_up(fight, me)
            make_ready(fight, me, weapon)
            if fight.has_places:
                target = self.take_up_place(fight, me, target, weapon)
            self.attack_if_able(fight, me, target, weapon)
        self.finish_turn(fight, me)

    def take_up_place(
        self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon
    ) -> Fighter:
        """Move to where it will attack from. Returns the target, as `close_in` does."""
        board = fight.board
        if board is not None and board.grid.is_rough and in_range(fight, me, target, weapon):
            spare = me.points - weapon.cost - to_reload(me, weapon)
            step_off_hazard(fight, board, me, min(1, spare + 1))
            if not weapon.melee and not me.has_moved:
                reach = fight.squares(range_of(fight, weapon))
                take_cover(fight, board, me, target, reach, spare)
        if fight.is_eventful and (keeps_back(fight, me) or lets_it_come(fight, me, target, weapon)):
            return target
        return close_in(fight, me, target, weapon, DREAD)

    def finish_turn(self, fight: NovusFight, me: Fighter) -> None:
        if not fight.decided:
            get_up(fight, me)
            board = fight.board
            if board is not None and board.grid.is_rough:
                step_off_hazard(fight, board, me, min(1, me.points))
            reload_in_hand(fight, me)
            self.dodge_if_able(fight, me)

    @final
    def dodge_if_able(self, fight: NovusFight, me: Fighter) -> None:
        # The points come first, to spare wording the usual objection.
        if me.points >= DODGE_COST and not why_not_dodge(me):
            dodge(fight, me)

    def strike(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        blow = aimed(me, target, weapon)
        if blow.damage_type == BASH:
            # Where there is a choice, only a point or an edge can draw blood.
            blow.damage_type = weapon.types[-1]
        if fight.is_eventful:
            blow.damage_type = best_type(target, weapon, blow.damage_type)
        blow.defensive = should_parry(fight, me, target, weapon)
        make_attack(fight, blow)
