"""Tactics that play the whole game."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import gap, nearest_few
from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.encounter import SKIRMISH
from fracas.core.combat.objectives import wanted_enemies
from fracas.core.combat.tactics import MOST_WEIGHED, nearest, one_of_each
from fracas.core.dice.source import Question
from fracas.games.toad.rules.actions import multiple_actions_left, why_not_act
from fracas.games.toad.rules.aim import band_of
from fracas.games.toad.rules.armor import AbsorbQuestion
from fracas.games.toad.rules.attack import NO_FURTHER
from fracas.games.toad.rules.charge import (
    is_in_melee,
)
from fracas.games.toad.rules.check import faces_that_beat
from fracas.games.toad.rules.exchange import EffortQuestion
from fracas.games.toad.rules.movement import (
    rising_score,
    stand_up,
    steps_left,
)
from fracas.games.toad.rules.responses import ResponseQuestion, WeaponQuestion
from fracas.games.toad.rules.wrestling import break_free, can_struggle, keep_hold
from fracas.games.toad.state.conditions import ASLEEP
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon
from fracas.games.toad.tactics.alternatives import (
    Alternative,
    finish_or_abandon_spell,
    is_too_good_for,
)
from fracas.games.toad.tactics.answers import (
    absorption,
    best_answer,
    effort,
    is_worth_effort,
    response,
)
from fracas.games.toad.tactics.before_attack import (
    FOOTWORK,
    could_get_up,
    has_a_way,
    is_able,
    worth_from_here,
)
from fracas.games.toad.tactics.brute import Brute
from fracas.games.toad.tactics.engaging import act_from_here, close_and_act
from fracas.games.toad.tactics.estimates import attack_worth, main_weapon, threat, would_fell
from fracas.games.toad.tactics.goals import make_for_an_exit, takes_its_place, urgency
from fracas.games.toad.tactics.positioning import (
    find_better_ground,
    is_perilous,
)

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
        if not fight.has_places:
            few = foes if len(foes) <= MOST_WEIGHED else one_of_each(foes)
        else:
            few = fight.nearest_seen(me, NEAREST_WEIGHED, me.at)
        return best_target(fight, me, few)

    def may_wait(self) -> bool:
        return True

    def backs_away(self, fight: ToadFight, me: Fighter) -> bool:
        if me.stance:
            return me.stance == SKIRMISH
        return fight.has_places and FOOTWORK.shoots(me)

    def choose_among(self, fight: ToadFight, me: Fighter, foes: list[Fighter]) -> Fighter:
        return best_target(fight, me, nearest_few(me.at, foes, MOST_WEIGHED), is_limited=True)

    def choose_weapon(self, fight: ToadFight, me: Fighter, target: Fighter) -> Weapon:
        best, most = me.sheet.weapons[-1], -1
        for weapon in me.sheet.weapons:
            if weapon.blast is None and me.owns(weapon):
                worth = worth_from_here(fight, me, target, weapon)
                worth = worth if me.has_ready(weapon) else 7 * worth // 8
                if fight.is_eventful and weapon.uses != ENDLESS:
                    left = weapon.uses - me.thrown.count(weapon.name)
                    worth = 0 if is_too_good_for(fight, me, target, weapon, left) else worth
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
        if fight.is_eventful and takes_its_place(fight, me, target):
            act_from_here(fight, me, target, weapon)
        else:
            close_and_act(fight, me, target, weapon)

    def wait(self, fight: ToadFight, me: Fighter) -> None:
        """It makes for any exit, or gets off a hazard, and heals."""
        if make_for_an_exit(fight, me):
            return
        if fight.board is not None and is_perilous(fight.board, me, me.at):
            find_better_ground(fight, fight.board, me, me, steps_left(fight, me))
        alternative = Alternative(fight, me)
        alternative.weigh_help()
        if alternative.worth > 0 and is_able(fight, me):
            alternative.run()


def best_target(
    fight: ToadFight, me: Fighter, few: list[Fighter], is_limited: bool = False
) -> Fighter:
    """Unless it `is_limited` to those few, it weighs any whom a goal names too."""
    wanted = NO_FURTHER
    if fight.is_eventful:
        wanted = [e for e in wanted_enemies(fight, me)[:MOST_WEIGHED] if not e.has(HIDDEN)]
        few = few if is_limited else few + [each for each in wanted if each not in few]
    weapon, best, best_score = main_weapon(me), few[0], -1
    for foe in few:
        worth = attack_worth(fight, me, foe, weapon, 0)
        share = 8 * worth // max(weapon.damage.wear, foe.health + weapon.damage.wear // 2, 1)
        score = (share + 1) * (threat(fight, foe, me) + 3 * fight.house.check_die)
        if foe.has_retaliated:  # Another retaliation would cost it no turn.
            score //= 2
        if foe.conditions and foe.has(ASLEEP) and not would_fell(weapon, foe):  # It would wake.
            score //= 8
        if fight.is_eventful or foe.casting:
            score *= urgency(fight, me, foe, wanted)
        score //= remoteness(fight, me, foe, weapon)
        if score > best_score:
            best, best_score = foe, score
    if fight.board is not None and not is_limited and fight.board.grid.seals_off(me.at, best.at):
        grid = fight.board.grid
        return nearest(me, [e for e in fight.seen_by(me) if grid.connects(me.at, e.at)]) or best
    return best


def get_up(fight: ToadFight, me: Fighter) -> None:
    """Quickly, if that is likely to work. One who is beset and unlikely to rise fights on."""
    house, score = fight.house, rising_score(fight, me).total
    hurried = faces_that_beat(house, score + house.multiple_penalty, 0)
    if 3 * hurried >= house.check_die and multiple_actions_left(fight, me) > 0:
        stand_up(fight, me, quickly=True)
    elif fight.has_places and not is_in_melee(fight, me):
        stand_up(fight, me)


def remoteness(fight: ToadFight, me: Fighter, foe: Fighter, weapon: Weapon) -> int:
    """2 for one in range or close to it, and more for each turn between."""
    if not fight.has_places or band_of(fight, me, foe, weapon) == 0:
        return 2
    if not has_a_way(fight, me, foe):
        return 1_000
    beyond = gap(me, foe) - max(weapon.range, weapon.reach)
    return 2 + 2 * max(0, beyond - 1) // max(1, me.sheet.steps)
