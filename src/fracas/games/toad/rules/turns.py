"""The order of a round, and what happens as turns and rounds begin and end."""

from typing import Final

from mypy_extensions import i64

from fracas.core.combat.combatant import NO_ONE
from fracas.core.combat.conditions import UNTIL_LIFTED, Condition
from fracas.core.combat.encounter import Encounter
from fracas.core.combat.referee import Referee
from fracas.core.dice.source import Source
from fracas.core.events.reporter import Reporter
from fracas.games.toad.rules.afflictions import surprise
from fracas.games.toad.rules.casting import carry_on
from fracas.games.toad.rules.holds import part, weaken_hold
from fracas.games.toad.rules.movement import drain
from fracas.games.toad.rules.wounds import settle
from fracas.games.toad.rules.wrestling import can_struggle, keep_hold
from fracas.games.toad.state.conditions import (
    FLOORED,
    HELD,
    HOLDING,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    SURPRISED,
)
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.reporter import LOSES_TURN, RETALIATED, RISES, ToadReporter

# More than any order that a GM sets by hand.
AFTER_EVERYONE: Final = 10_000


class ToadReferee(Referee[ToadFight, Fighter]):
    def set_up(self, encounter: Encounter, source: Source, report: Reporter) -> ToadFight:
        assert isinstance(report, ToadReporter)
        return ToadFight(encounter, source, report)

    def roll_initiative(self, fight: ToadFight, fighter: Fighter, /) -> None:
        """Nothing is rolled: player characters act first."""
        fighter.initiative = int(fighter.entrant.player)

    def surprise(self, fight: ToadFight, fighter: Fighter, /) -> None:
        surprise(fight, fighter)

    def rank(self, fight: ToadFight, fighter: Fighter, /) -> i64:
        return fighter.initiative - AFTER_EVERYONE if fighter.has(SURPRISED) else fighter.initiative

    def start_turn(self, fight: ToadFight, fighter: Fighter, /) -> bool:
        fighter.has_acted = fighter.has_rolled = fighter.is_stopped = False
        fighter.steps = 0
        if fighter.conditions and fighter.casting:
            fighter.turns_to_cast -= 1
        return self.resume_turn(fight, fighter)

    def resume_turn(self, fight: ToadFight, fighter: Fighter, /) -> bool:
        is_free = not fighter.has_retaliated and not fighter.conditions
        if is_free or fighter.has_acted or not loses_turn(fight, fighter):
            return True
        fighter.has_retaliated = False
        close_turn(fighter)
        return False

    def end_turn(self, fight: ToadFight, fighter: Fighter, /) -> None:
        if fighter.conditions and not fighter.has_acted and fighter.up and not fight.decided:
            if fighter.casting:
                carry_on(fight, fighter)
            elif fighter.partner != NO_ONE and fighter.has(HOLDING):
                keep_hold(fight, fighter)
        if fighter.pace_in == fight.round:
            drain(fight, fighter)
            settle(fight, fighter)
        close_turn(fighter)

    def end_condition(self, fight: ToadFight, fighter: Fighter, condition: Condition, /) -> None:
        if condition.name == KNOCKED_OUT:
            settle(fight, fighter)
        elif condition.name == HELD:
            part(fight, fighter)

    def end_round(self, fight: ToadFight) -> None:
        for fighter in fight.combatants:
            if fighter.conditions:
                weaken_hold(fight, fighter)
                for condition in fighter.conditions:
                    if condition.clock != UNTIL_LIFTED:
                        fight.stirred_in = fight.round

    def is_stalemate(self, fight: ToadFight) -> bool:
        return fight.round - fight.stirred_in > fight.house.idle_rounds


def close_turn(fighter: Fighter) -> None:
    fighter.has_acted = True
    fighter.multiple_actions = fighter.multiple_penalty = 0


def loses_turn(fight: ToadFight, fighter: Fighter) -> bool:
    for condition in fighter.conditions:
        if condition.name == FLOORED and condition.left == 1:
            fight.lift(fighter, FLOORED)
            fight.lift(fighter, KNOCKED_DOWN)
            fight.report.told(fighter, RISES)
            return True
    if fighter.has_retaliated:
        fight.report.told(fighter, RETALIATED)
        return True
    if not fighter.can_act() and not can_struggle(fighter):
        fight.report.told(fighter, LOSES_TURN, fighter.hindrance())
        return True
    return False
