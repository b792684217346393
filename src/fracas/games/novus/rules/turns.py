"""What happens as turns, rounds and the fight begin and end."""

from typing import Final

from mypy_extensions import i64

from fracas.core.combat.combatant import NO_NAMES, NO_ONE
from fracas.core.combat.encounter import Encounter
from fracas.core.combat.referee import Referee
from fracas.core.dice.source import Source
from fracas.core.events.log import Log
from fracas.games.novus.events import TurnLost
from fracas.games.novus.rules.action_points import give_points, lose_the_rest
from fracas.games.novus.rules.attack import strike_with_off_hand
from fracas.games.novus.rules.declaring import declare_as_intended
from fracas.games.novus.rules.first_aid import stabilize, tend, those_bleeding
from fracas.games.novus.rules.initiative import initiative_of, roll_initiative
from fracas.games.novus.rules.movement import finish_move, keep_with_rider
from fracas.games.novus.rules.rewards import give_rewards
from fracas.games.novus.rules.riding import control_mount, find_steed, throw_if_fallen
from fracas.games.novus.rules.running import run_away
from fracas.games.novus.rules.wounds import bleed
from fracas.games.novus.state.conditions import AFRAID, PRONE, SURPRISED, UNAWARE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import NO_SQUARES, Fighter

# Larger than the gap between any two Spd bonuses, so that they only break ties.
TIE_BREAK: Final = 10_000
# Ten minutes. Only a creature of many hundred hits can bleed for longer.
MOST_ROUNDS_OF_AID: Final = 120


class NovusReferee(Referee[NovusFight, Fighter]):
    def set_up(self, encounter: Encounter, source: Source, log: Log) -> NovusFight:
        fighters: list[Fighter] = []
        for entrant in encounter.combatants:
            fighters.append(Fighter(entrant, len(fighters), encounter.side_numbers[entrant.side]))
        for fighter in fighters:
            if fighter.mounted and fighter.sheet.rides:
                find_steed(fighter, fighters)
        return NovusFight(encounter, fighters, source, log)

    def roll_initiative(self, fight: NovusFight, fighter: Fighter, /) -> None:
        roll_initiative(fight, fighter)

    def surprise(self, fight: NovusFight, fighter: Fighter, /) -> None:
        fight.impose(fighter, SURPRISED.usual().until_turn_ends(fighter.index))

    def rank(self, fight: NovusFight, fighter: Fighter, /) -> i64:
        return initiative_of(fight, fighter) * TIE_BREAK + fighter.sheet.speed_bonus

    def open_round(self, fight: NovusFight) -> None:
        """Everyone declares, from the lowest initiative to the highest."""
        order: list[Fighter] = fight.order
        for place in range(i64(len(order)) - 1, -1, -1):
            fighter = order[place]
            fighter.has_points = False
            if fighter.up:
                give_points(fight, fighter)
                if len(fighter.intends) > 0:
                    declare_as_intended(fight, fighter)
                else:
                    fight.source.let_declare(fight, fighter, fighter.index)
            if len(fighter.intends) > 0:
                fighter.intends = NO_NAMES

    def start_turn(self, fight: NovusFight, fighter: Fighter, /) -> bool:
        give_points(fight, fighter)
        fighter.off_hand_used = False
        if fighter.steed != NO_ONE:
            throw_if_fallen(fight, fighter)
        if fighter.rider != NO_ONE:
            rider = fight.combatants[fighter.rider]
            fighter.is_ridden = rider.up and rider.mounted
            if fighter.is_ridden:
                keep_with_rider(fight, fighter, rider)
        cause = fighter.lost_turn()
        if not cause and not control_mount(fight, fighter):
            cause = "struggling with the mount"
        if cause:
            lose_turn(fight, fighter, cause)
            return False
        if fighter.conditions:
            fight.lift(fighter, UNAWARE.name)
        if len(fighter.rest_of_move) > 0:
            finish_move(fight, fighter)
        return fighter.up

    def resume_turn(self, fight: NovusFight, fighter: Fighter, /) -> bool:
        cause = fighter.lost_turn()
        if cause:
            lose_turn(fight, fighter, cause)
        return not cause

    def fallen_turn(self, fight: NovusFight, fighter: Fighter, /) -> None:
        if fight.blood_drawn:
            stabilize(fight, fighter)

    def end_turn(self, fight: NovusFight, fighter: Fighter, /) -> None:
        """Its other points are kept until the round ends, for a counterspell."""
        fighter.set_aside = 0

    def end_round(self, fight: NovusFight) -> None:
        if fight.off_hands_wait and not fight.over:
            fight.off_hands_wait = False
            for fighter in fight.order:
                if fighter.off_hand_target != NO_ONE:
                    strike_with_off_hand(fight, fighter)
        if fight.blood_drawn:
            for fighter in fight.combatants:
                bleed(fight, fighter)

    def end_fight(self, fight: NovusFight) -> None:
        lose_the_rest(fight.acting)
        if fight.blood_drawn:
            self.play_out_bleeding(fight)

    def aftermath(self, fight: NovusFight) -> None:
        give_rewards(fight)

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


def lose_turn(fight: NovusFight, fighter: Fighter, cause: str) -> None:
    if fight.log.kept:
        fight.log.add(TurnLost(fighter.name, cause))
    fighter.rest_of_move = NO_SQUARES
    if cause == AFRAID.name and fighter.exposure() in ("", PRONE.name):
        run_away(fight, fighter)
    lose_the_rest(fighter)
