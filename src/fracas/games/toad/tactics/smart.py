"""Tactics that play the whole game."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.tactics import MOST_WEIGHED, nearest
from fracas.core.dice.source import Question
from fracas.core.map.board import Board
from fracas.core.map.grid import distance
from fracas.games.toad.rules.actions import multiple_actions_left, why_not_act
from fracas.games.toad.rules.aim import band_to
from fracas.games.toad.rules.armor import AbsorbQuestion
from fracas.games.toad.rules.charge import charge, is_in_melee
from fracas.games.toad.rules.check import faces_that_beat
from fracas.games.toad.rules.exchange import EffortQuestion
from fracas.games.toad.rules.movement import rising_score, stand_up, steps_left, walk, why_not_move
from fracas.games.toad.rules.responses import ResponseQuestion, WeaponQuestion
from fracas.games.toad.rules.wrestling import break_free, can_struggle, keep_hold
from fracas.games.toad.state.blow import OUT_OF_RANGE
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon
from fracas.games.toad.tactics.alternatives import Alternative, finish_or_abandon_spell
from fracas.games.toad.tactics.answers import (
    absorption,
    best_answer,
    effort,
    is_worth_effort,
    response,
    should_make_effort,
)
from fracas.games.toad.tactics.attacks import attack_or_wrestle, should_charge
from fracas.games.toad.tactics.before_attack import (
    band_after_a_walk,
    could_get_up,
    in_range,
    short_search,
    within_reach,
)
from fracas.games.toad.tactics.brute import Brute
from fracas.games.toad.tactics.estimates import attack_worth, main_weapon, threat
from fracas.games.toad.tactics.positioning import hurry, keep_back, way_to_flank

NEAREST_WEIGHED: Final = 4
WORTH_OF_FREEDOM: Final = 12  # In wear.


@mypyc_attr(allow_interpreted_subclasses=True)
class Smart(Brute):
    """Weighs each choice in wear."""

    def handle_conditions(self, fight: ToadFight, me: Fighter) -> None:
        if can_struggle(me):
            break_free(fight, me, effort=is_worth_effort(fight, me, True, WORTH_OF_FREEDOM))
        elif me.casting:
            if not me.has_acted and fight.seen_by(me):
                finish_or_abandon_spell(fight, me, self.choose_target(fight, me))
        elif why_not_act(me):
            return
        elif me.is_holding():
            if len(fight.allies(me)) > 1:
                keep_hold(fight, me)
        elif could_get_up(fight, me):
            get_up(fight, me)

    def choose_target(self, fight: ToadFight, me: Fighter) -> Fighter:
        """The one whose threat this turn does most to remove."""
        foes = fight.seen_by(me)
        if len(foes) == 1:
            return foes[0]
        if fight.board is None:
            few = foes[:MOST_WEIGHED]
        else:
            few = fight.nearest_seen(me, NEAREST_WEIGHED, me.at)
        weapon, best, best_score = main_weapon(me), few[0], -1
        for foe in few:
            worth = attack_worth(fight, me, foe, weapon, 0)
            share = 8 * worth // max(weapon.damage.wear, foe.health, 1)
            score = (share + 1) * (threat(fight, foe, me) + fight.house.check_die)
            score //= remoteness(fight, me, foe, weapon) * (1 if foe.can_act() else 2)
            if score > best_score:
                best, best_score = foe, score
        if fight.board is not None and fight.board.grid.seals_off(me.at, best.at):
            grid = fight.board.grid
            return nearest(me, [foe for foe in foes if grid.connects(me.at, foe.at)]) or best
        return best

    def choose_weapon(self, fight: ToadFight, me: Fighter, target: Fighter) -> Weapon:
        best, most = me.sheet.weapons[-1], -1
        for weapon in me.sheet.weapons:
            if weapon.blast is None and me.owns(weapon):
                worth = worth_from_here(fight, me, target, weapon)
                worth = worth if me.has_ready(weapon) else 7 * worth // 8
                if worth > most:
                    best, most = weapon, worth
        return best

    def choose(self, question: Question) -> str:
        if isinstance(question, ResponseQuestion):
            return response(question.fight, question.blow)
        if isinstance(question, AbsorbQuestion):
            return absorption(question)
        if isinstance(question, EffortQuestion):
            return effort(question)
        if isinstance(question, WeaponQuestion):
            return best_answer(question.fight, question.blow, question.weapons)[0].name
        return super().choose(question)

    def engage(self, fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        board = fight.board
        alternative = Alternative(fight, me)
        alternative.weigh(target)
        if alternative.worth > worth_from_here(fight, me, target, weapon):
            alternative.run()
            if me.has_acted or me.steps > 0:
                return
        if board is not None and not why_not_move(me):
            take_position(fight, board, me, target, weapon)
            if me.has_acted or not me.up:
                return
        target = within_reach(fight, me, target, weapon)
        if in_range(fight, me, target, weapon):
            attack_or_wrestle(fight, me, target, weapon)
        elif alternative.worth > 0 and me.steps == 0:
            alternative.run()


def get_up(fight: ToadFight, me: Fighter) -> None:
    """Quickly, if that is likely to work. One who is beset and unlikely to rise fights on."""
    house, score = fight.house, rising_score(fight, me).total
    hurried = faces_that_beat(house, score + house.multiple_penalty, 0)
    if 3 * hurried >= house.check_die and multiple_actions_left(fight, me) > 0:
        stand_up(fight, me, quickly=True)
    elif fight.board is not None and not is_in_melee(fight, me):
        stand_up(fight, me)


def remoteness(fight: ToadFight, me: Fighter, foe: Fighter, weapon: Weapon) -> int:
    """2 for one in range, and more for each turn or band between."""
    if fight.board is None or band_to(fight, me, foe.at, weapon) == 0:
        return 2
    if not fight.board.grid.connects(me.at, foe.at):
        return 1_000
    beyond = distance(me.at, foe.at) - max(weapon.range, weapon.reach)
    return 3 + 2 * max(0, beyond - 1) // max(1, me.sheet.spm)


def worth_from_here(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> int:
    """An attack's, after a walk. One that is out of range even then counts for less."""
    if fight.board is None:
        return attack_worth(fight, me, target, weapon, 0)
    band = band_after_a_walk(fight, me, target, weapon)
    if band != OUT_OF_RANGE:
        return attack_worth(fight, me, target, weapon, band)
    can_close = fight.board.grid.connects(me.at, target.at) and not why_not_move(me)
    return attack_worth(fight, me, target, weapon, 0) // 3 if can_close else 0


def take_position(
    fight: ToadFight, board: Board, me: Fighter, target: Fighter, weapon: Weapon
) -> None:
    """Keep back, flank, charge or close in."""
    reach = weapon.range if weapon.range > 0 else weapon.reach
    if weapon.range == 0 and (path := way_to_flank(fight, board, me, target)):
        walk(fight, board, me, path)
    elif not board.reaches(me.at, target.at, reach):
        path = board.route(me.at, me.side, target.at, reach, short_search(fight, me))
        arrives = len(path) > 0 and board.reaches(path[-1], target.at, reach)
        if arrives and len(path) <= me.sheet.spm and should_charge(fight, me, target, weapon):
            charge(fight, me, target, weapon, effort=should_make_effort(fight, me, target, weapon))
            return
        if not arrives and in_range(fight, me, within_reach(fight, me, target, weapon), weapon):
            return
        if weapon.range == 0 or not in_range(fight, me, target, weapon):
            hurry(fight, me, len(path), will_attack=arrives)
        walk(fight, board, me, board.shorten(path, steps_left(fight, me)))
    elif weapon.range > 0:
        keep_back(fight, board, me, target.at, reach)
