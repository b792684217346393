"""The order of a round, and what happens as turns and rounds begin and end."""

from typing import Final

from mypy_extensions import i64

from fracas.core.combat.combatant import gap_to
from fracas.core.combat.conditions import UNTIL_LIFTED, Condition
from fracas.core.combat.encounter import Encounter
from fracas.core.combat.objectives import exits_for
from fracas.core.combat.referee import Referee
from fracas.core.dice.source import Source
from fracas.core.events.log import Log
from fracas.games.toad.rules.casting import keep_casting
from fracas.games.toad.rules.condition_changes import end_hold, let_go, surprise, weaken_hold
from fracas.games.toad.rules.log import tell
from fracas.games.toad.rules.movement import drain
from fracas.games.toad.rules.wounds import settle
from fracas.games.toad.rules.wrestling import can_struggle, keep_hold
from fracas.games.toad.state.conditions import FLOORED, HELD, KNOCKED_DOWN, KNOCKED_OUT, SURPRISED
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter

# More than any order that a GM sets by hand.
AFTER_EVERYONE: Final = 10_000


class ToadReferee(Referee[ToadFight, Fighter]):
    def set_up(self, encounter: Encounter, source: Source, log: Log) -> ToadFight:
        fighters: list[Fighter] = []
        for entrant in encounter.combatants:
            fighters.append(Fighter(entrant, len(fighters), encounter.side_numbers[entrant.side]))
        return ToadFight(encounter, fighters, source, log)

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
                keep_casting(fight, fighter)
            elif fighter.is_holding():
                keep_hold(fight, fighter)
        if fighter.pace_in == fight.round:
            drain(fight, fighter)
            settle(fight, fighter)
        if fight.is_eventful and fighter.is_holding() and is_at_an_exit(fight, fighter):
            let_go(fight, fighter)
        close_turn(fighter)

    def end_condition(self, fight: ToadFight, fighter: Fighter, condition: Condition, /) -> None:
        if condition.name == KNOCKED_OUT:
            settle(fight, fighter)
        elif condition.name == HELD:
            end_hold(fight, fighter)

    def end_round(self, fight: ToadFight) -> None:
        for fighter in fight.combatants:
            if fighter.conditions:
                weaken_hold(fight, fighter)
                for condition in fighter.conditions:
                    if condition.clock != UNTIL_LIFTED:
                        fight.stirred_in = fight.round

    def is_stalemate(self, fight: ToadFight) -> bool:
        """Never while a wave, a goal or a trait might yet change things."""
        return not fight.is_eventful and fight.round - fight.stirred_in > fight.house.idle_rounds


def is_at_an_exit(fight: ToadFight, fighter: Fighter) -> bool:
    return any(gap_to(fighter, square) == 0 for square in exits_for(fight, fighter))


def close_turn(fighter: Fighter) -> None:
    fighter.has_acted = True
    fighter.multiple_actions = fighter.multiple_penalty = 0


def loses_turn(fight: ToadFight, fighter: Fighter) -> bool:
    for condition in fighter.conditions:
        if condition.name == FLOORED and condition.left == 1:
            fight.lift(fighter, FLOORED)
            fight.lift(fighter, KNOCKED_DOWN)
            tell(fight, fighter, "rises")
            return True
    if fighter.has_retaliated:
        tell(fight, fighter, "retaliated")
        return True
    if not fighter.can_act() and not can_struggle(fighter):
        tell(fight, fighter, "loses turn", fighter.hindrance())
        return True
    return False
