"""Turn rolls, and what happens as turns and the fight begin and end."""

from typing import Final

from mypy_extensions import i64

from fracas.core.combat.combatant import DEAD
from fracas.core.combat.conditions import TURN, Condition
from fracas.core.combat.encounter import Encounter
from fracas.core.combat.goals import is_about
from fracas.core.combat.referee import Referee
from fracas.core.combat.scenario import CAPTURE
from fracas.core.dice.source import Source
from fracas.core.events.log import Log
from fracas.games.pow.events import LOSES_TURN, GmRolled, RangesLearned, TurnRolled, strips_of
from fracas.games.pow.rules.actions import tell
from fracas.games.pow.rules.loot import take_loot
from fracas.games.pow.rules.rolls import PERCENTILE
from fracas.games.pow.state.conditions import SURPRISED
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import NOT_ROLLED, Fighter, fighters_of

# More than there can be combatants, so that a tie break only breaks ties.
TIE_BREAK: Final = 10_000


class PowReferee(Referee[PowFight, Fighter]):
    def set_up(self, encounter: Encounter, source: Source, log: Log) -> PowFight:
        return PowFight(encounter, fighters_of(encounter), source, log)

    def roll_initiative(self, fight: PowFight, fighter: Fighter, /) -> None:
        """The GM's one roll serves for all of the GM's creatures."""
        if shares_a_roll(fight, fighter) and fighter.initiative == NOT_ROLLED:
            for other in fight.combatants:
                has_rolled = other.initiative != NOT_ROLLED and other.played_by == other.index
                if has_rolled and shares_a_roll(fight, other):
                    fighter.initiative, fighter.tie_break = other.initiative, other.tie_break
                    return
        fighter.initiative = roll_for_turn(fight, fighter, is_a_tie=False)

    def open(self, fight: PowFight) -> None:
        break_ties(fight)
        super().open(fight)

    def rank(self, fight: PowFight, fighter: Fighter, /) -> i64:
        return i64(fighter.initiative) * TIE_BREAK + fighter.tie_break

    def surprise(self, fight: PowFight, fighter: Fighter, /) -> None:
        turns = 0 if fighter is fight.acting and not fighter.has_acted else 1  # This one, or next.
        fight.impose(fighter, Condition(SURPRISED, TURN).until_turn_ends(fighter.index, turns))

    def start_turn(self, fight: PowFight, fighter: Fighter, /) -> bool:
        cause = fighter.lost_turn()
        if cause:
            tell(fight, fighter, LOSES_TURN, cause)
        fighter.has_acted = bool(cause)
        return not cause

    def resume_turn(self, fight: PowFight, fighter: Fighter, /) -> bool:
        return fighter.has_acted or self.start_turn(fight, fighter)

    def end_turn(self, fight: PowFight, fighter: Fighter, /) -> None:
        fighter.has_acted = True

    def end_fight(self, fight: PowFight) -> None:
        """Those who are down die if their side loses, unless only a goal has beaten it."""
        if fight.winner is not None:
            for side in fight.sides:
                if side.down and side.name != fight.winner and not (fight.ended_by and side.up):
                    for fallen in side.down.copy():
                        if not fallen.is_subdued and not is_a_captive(fight, fallen):
                            fight.set_state(fallen, DEAD)

    def aftermath(self, fight: PowFight) -> None:
        if fight.log.kept and (strips := strips_of(fight.combatants)):
            fight.log.add(RangesLearned(strips))
        take_loot(fight)


def is_a_captive(fight: PowFight, fallen: Fighter) -> bool:
    for goal in fight.encounter.scenario.goals:
        if goal.kind == CAPTURE and goal.side == fight.winner and is_about(goal, fallen):
            return True
    return False


def shares_a_roll(fight: PowFight, fighter: Fighter) -> bool:
    return not fighter.entrant.player and not fight.house.own_turn_rolls


def roll_for_turn(fight: PowFight, roller: Fighter, is_a_tie: bool) -> int:
    dice = fight.source.roll(PERCENTILE, roller.index, "a tie" if is_a_tie else "turn order")
    if fight.log.kept:
        if shares_a_roll(fight, roller):
            fight.log.add(GmRolled(dice.total, is_a_tie))
        else:
            fight.log.add(TurnRolled(roller.name, dice.total, is_a_tie))
    return dice.total


def break_ties(fight: PowFight) -> None:
    """The first of the GM's creatures with each roll stands for the rest."""
    rollers: dict[int, list[Fighter]] = {}
    leaders: dict[int, Fighter] = {}
    is_tied = False
    for fighter in fight.combatants:
        roll = fighter.initiative
        if roll == NOT_ROLLED or (shares_a_roll(fight, fighter) and roll in leaders):
            continue
        if shares_a_roll(fight, fighter):
            leaders[roll] = fighter
        is_tied = is_tied or roll in rollers
        rollers.setdefault(roll, []).append(fighter)
    if not is_tied:
        return
    for tied in rollers.values():
        for place, fighter in enumerate(lowest_first(fight, tied)):
            fighter.tie_break = place
    for fighter in fight.combatants:
        if shares_a_roll(fight, fighter) and fighter.initiative in leaders:
            fighter.tie_break = leaders[fighter.initiative].tie_break


def lowest_first(fight: PowFight, tied: list[Fighter]) -> list[Fighter]:
    """Those who tie roll again among themselves."""
    if len(tied) == 1:
        return tied
    rollers: dict[int, list[Fighter]] = {}
    for fighter in tied:
        rollers.setdefault(roll_for_turn(fight, fighter, is_a_tie=True), []).append(fighter)
    return [each for roll in sorted(rollers) for each in lowest_first(fight, rollers[roll])]
