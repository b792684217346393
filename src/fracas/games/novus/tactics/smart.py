"""Tactics that play the whole game."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from fracas.core.abilities.choice import PowerChoice
from fracas.core.combat.encounter import HOLD, SKIRMISH
from fracas.core.combat.objectives import exits_for, rounds_to_hold
from fracas.core.combat.orders import wants_to_flee
from fracas.core.combat.ways import DREAD
from fracas.core.dice.source import Question
from fracas.games.novus.rules.action_points import DODGE_COST
from fracas.games.novus.rules.attack import make_attack
from fracas.games.novus.rules.casting_boons import CastingQuestion
from fracas.games.novus.rules.casting_snags import CastingSnagQuestion
from fracas.games.novus.rules.counterspells import CounterQuestion
from fracas.games.novus.rules.declaring import Declaration, make_declaration
from fracas.games.novus.rules.defense import (
    block,
    defense_total,
    dodge,
    why_not_block,
    why_not_dodge,
)
from fracas.games.novus.rules.riding import dismount, why_not_dismount
from fracas.games.novus.rules.rolls import KEEP, REROLL, FateQuestion
from fracas.games.novus.rules.snags import SnagQuestion
from fracas.games.novus.rules.weapons import in_range, range_of, to_reload
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.conditions import PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics import declarations, magic
from fracas.games.novus.tactics.abilities import try_power
from fracas.games.novus.tactics.before_attack import (
    break_free,
    can_use,
    get_up,
    leave,
    make_ready,
    reload_in_hand,
    skirmish_back,
)
from fracas.games.novus.tactics.boon_choice import BoonChoice
from fracas.games.novus.tactics.brute import Brute
from fracas.games.novus.tactics.estimates import SURE, chance_of, threat
from fracas.games.novus.tactics.goals import is_threatened, keeps_back, lets_it_come, most_wanted
from fracas.games.novus.tactics.ground import (
    approach,
    fall_back,
    keep_distance,
    one_in_range,
    run_for_exit,
    step_off_hazard,
    take_cover,
)
from fracas.games.novus.tactics.judgment import (
    attack_worth,
    could_strike,
    is_clearly_best,
    lesser_snag,
    should_stand,
    should_struggle,
    worth_now,
)
from fracas.games.novus.tactics.spell_or_aid import SpellOrAid
from fracas.games.novus.tactics.ways_to_strike import best_blow


@mypyc_attr(allow_interpreted_subclasses=True)
class Smart(Brute):
    """Weighs each choice in hits.

    It can't stall a fight: spells run out, first aid ends the bleeding it treats, and it defends
    only along with an attack or with points that an attack left over. It hangs back only
    while others fight for it, or while time is on its side.
    """

    def declare(self, fight: NovusFight, me: Fighter) -> None:
        weapon = me.in_hand
        what: Declaration | None = None
        if fight.is_eventful and fight.encounter.scenario.goals:
            what = declarations.for_a_goal(fight, me)
            if what is None and (exits_for(fight, me) or keeps_back(fight, me)):
                return
        if what is None and weapon is not None and declarations.could_gain(fight, me, weapon):
            foe = declarations.likely_foe(fight, me)
            what = declarations.with_the_attack(fight, me, foe, weapon)
            if what is None or declarations.has_other_plans(fight, me, foe):
                return
            if self.choose_weapon(fight, me, foe) is not weapon:
                return
        if what is not None and not what.why_not(fight, me) and self.minds_declarations():
            make_declaration(fight, me, what)

    @final
    def minds_declarations(self) -> bool:
        """A turn of someone's own making may need all its points, unless they have a say here."""
        kind = type(self)
        return kind.take_turn is Smart.take_turn or kind.declare is not Smart.declare

    def play_for_goal(self, fight: NovusFight, me: Fighter) -> bool:
        if not fight.encounter.scenario.goals:
            return False
        exits = exits_for(fight, me)
        if (
            exits
            and me.stance != HOLD
            and fight.board is not None
            and run_for_exit(fight, fight.board, me, exits)
        ):
            self.finish_turn(fight, me)
            return True
        if not fight.has_enemies(me):
            return False
        if keeps_back(fight, me) and is_threatened(fight, me):
            break_free(fight, me)
            get_up(fight, me)
            fall_back(fight, me, me.points - DODGE_COST)
            self.guard(fight, me)
        elif rounds_to_hold(fight, me) == 1:
            get_up(fight, me)
            self.guard(fight, me)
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

    def may_wait(self) -> bool:
        return True

    def choose_target(self, fight: NovusFight, me: Fighter) -> Fighter:
        return most_wanted(fight, me)

    def choose_weapon(self, fight: NovusFight, me: Fighter, target: Fighter) -> Weapon:
        if me.in_hand is not None and me.set_aside > 0:  # It has declared an attack with that.
            return me.in_hand
        if me.in_hand is not None and is_clearly_best(fight, me, target, me.in_hand):
            return me.in_hand
        its_defense = defense_total(fight, target)
        best, best_worth = me.sheet.weapons[-1], i64(-1)
        for weapon in me.sheet.weapons:
            if can_use(fight, me, weapon):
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
        if isinstance(question, CastingQuestion):
            return magic.best_casting_boon(question)
        if isinstance(question, CastingSnagQuestion):
            return magic.lesser_casting_snag(question)
        if isinstance(question, CounterQuestion):
            return magic.whether_to_counter(question)
        return super().choose(question)

    def engage(self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        if not self.casts_or_aids(fight, me, target, weapon):
            if me.has(PRONE.name) and should_stand(fight, me, target, weapon):
                get_up(fight, me)
            make_ready(fight, me, weapon)
            if fight.has_places:
                target = self.take_up_place(fight, me, target, weapon)
            self.attack_if_able(fight, me, target, weapon)
            # From this saddle, it could strike only in every other round.
            is_slow = me.mounted and weapon.cost > me.whole
            is_hampered = is_slow and in_range(fight, me, target, weapon)
            if is_hampered and not fight.decided and not why_not_dismount(fight, me):
                dismount(fight, me)
        self.finish_turn(fight, me)

    @final
    def casts_or_aids(
        self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon
    ) -> bool:
        if me.set_aside > 0 or not (me.sheet.spells or fight.blood_drawn):
            return False
        instead = SpellOrAid(fight, me)
        instead.weigh(target)
        is_better = instead.worth > 0 and instead.worth > worth_now(fight, me, target, weapon)
        return is_better and instead.run()

    def take_up_place(
        self, fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon
    ) -> Fighter:
        """Move to where it will attack from. Returns the target, as `close_in` does."""
        board = fight.board
        if board is not None and board.grid.is_rough and in_range(fight, me, target, weapon):
            spare = me.points + me.set_aside - weapon.cost - to_reload(me, weapon)
            step_off_hazard(fight, board, me, min(1, spare + 1, me.points))
            if not weapon.melee and me.moves_made == 0 and me.stance != HOLD:
                reach = fight.squares(range_of(fight, weapon))
                take_cover(fight, board, me, target, reach, spare)
        if fight.is_eventful and (keeps_back(fight, me) or lets_it_come(fight, me, target, weapon)):
            return target
        if me.picks_freely() and not could_strike(fight, me, target, weapon):
            target = one_in_range(fight, me, weapon) or target
        target = approach(fight, me, target, weapon)
        if in_range(fight, me, target, weapon):
            return target
        return one_in_range(fight, me, weapon) or target

    def finish_turn(self, fight: NovusFight, me: Fighter) -> None:
        if not fight.decided:
            get_up(fight, me)
            board = fight.board
            if board is not None and board.grid.is_rough:
                step_off_hazard(fight, board, me, min(1, me.points))
            if me.stance == SKIRMISH:
                skirmish_back(fight, me)
            reload_in_hand(fight, me)
            if fight.has_places and not me.stance:
                keep_distance(fight, me)
            self.guard(fight, me)

    @final
    def guard(self, fight: NovusFight, me: Fighter) -> None:
        """The points are looked at first, to spare wording the usual objection."""
        if me.points + me.set_aside >= DODGE_COST and not why_not_dodge(me):
            dodge(fight, me)
        if me.points >= fight.house.block_cost and not why_not_block(fight, me):
            block(fight, me)

    def strike(self, fight: NovusFight, blow: Blow) -> bool:
        best = best_blow(fight, blow)
        if best is not None:
            make_attack(fight, best)
        return best is not None
