"""Initiative, and what happens as turns, rounds and the fight begin and end."""

from typing import Final

from mypy_extensions import i64

from fracas.core.combat.encounter import Encounter
from fracas.core.combat.referee import Referee
from fracas.core.dice.source import Source
from fracas.core.events.log import Log
from fracas.games.novus.events import InitiativeRolled, Rolled, TurnLost
from fracas.games.novus.rules.action_points import POINTS_A_ROUND
from fracas.games.novus.rules.first_aid import stabilize, tend, those_bleeding
from fracas.games.novus.rules.movement import control_mount, riding_cost
from fracas.games.novus.rules.rolls import roll
from fracas.games.novus.rules.wounds import bleed
from fracas.games.novus.state.conditions import INITIATIVE, SURPRISED
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter

# Larger than the gap between any two Spd bonuses, so that they only break ties.
TIE_BREAK: Final = 10_000
# Ten minutes. Only a creature of many hundred hits can bleed for longer.
MOST_ROUNDS_OF_AID: Final = 120


class NovusReferee(Referee[NovusFight, Fighter]):
    def set_up(self, encounter: Encounter, source: Source, log: Log) -> NovusFight:
        fighters: list[Fighter] = []
        for entrant in encounter.combatants:
            fighters.append(Fighter(entrant, len(fighters), encounter.side_numbers[entrant.side]))
        return NovusFight(encounter, fighters, source, log)

    def roll_initiative(self, fight: NovusFight, fighter: Fighter, /) -> None:
        dice, bonus = roll(fight, fighter, "initiative"), fighter.sheet.initiative.total
        fighter.initiative = dice.total + bonus
        if fight.log.kept:
            fight.log.add(
                InitiativeRolled(fighter.name, Rolled.of(dice), bonus, fighter.initiative)
            )

    def surprise(self, fight: NovusFight, fighter: Fighter, /) -> None:
        fight.impose(fighter, SURPRISED.usual().until_turn_ends(fighter.index))

    def rank(self, fight: NovusFight, fighter: Fighter, /) -> i64:
        initiative: i64 = fighter.initiative
        for condition in fighter.conditions:
            if condition.affects == INITIATIVE and condition.first_round <= fight.round:
                initiative += condition.amount
        return initiative * TIE_BREAK + fighter.sheet.speed_bonus

    def start_turn(self, fight: NovusFight, fighter: Fighter, /) -> bool:
        fighter.off_hand_used = False
        cause = fighter.lost_turn()
        if not cause and not control_mount(fight, fighter):
            cause = "struggling with the mount"
        if cause:
            if fight.log.kept:
                fight.log.add(TurnLost(fighter.name, cause))
            return False
        give_points(fight, fighter)
        return True

    def resume_turn(self, fight: NovusFight, fighter: Fighter, /) -> bool:
        cause = fighter.lost_turn()
        if cause:
            fighter.points = 0
            if fight.log.kept:
                fight.log.add(TurnLost(fighter.name, cause))
        return not cause

    def fallen_turn(self, fight: NovusFight, fighter: Fighter, /) -> None:
        if fight.blood_drawn:
            stabilize(fight, fighter)

    def end_turn(self, fight: NovusFight, fighter: Fighter, /) -> None:
        fighter.points = 0

    def end_round(self, fight: NovusFight) -> None:
        if fight.blood_drawn:
            for fighter in fight.combatants:
                bleed(fight, fighter)

    def end_fight(self, fight: NovusFight) -> None:
        fight.acting.points = 0
        if fight.blood_drawn:
            self.play_out_bleeding(fight)

    def play_out_bleeding(self, fight: NovusFight) -> None:
        """Rounds go on, uncounted, until everyone who bleeds has been bandaged or has died."""
        turns = fight.order if fight.round_ended else fight.order[fight.turn + 1 :]
        for _round in range(MOST_ROUNDS_OF_AID):
            patients = those_bleeding(fight)
            if not patients:
                return
            for fighter in turns:
                self.pass_time(fight, fighter, starting=True)
                tend(fight, fighter, patients)
                self.pass_time(fight, fighter, starting=False)
            self.close_round(fight)
            turns = fight.order


def give_points(fight: NovusFight, fighter: Fighter) -> None:
    riding = riding_cost(fight, fighter)
    fighter.points = POINTS_A_ROUND - riding
    fighter.has_moved = riding > 0
    fighter.has_acted = False
    fighter.attacks_made = 0
    fighter.feet_left = 0
    fighter.walks_on = False
