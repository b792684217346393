"""Conditions that change what else is true of a fighter."""

from fracas.core.combat.conditions import HIDDEN, Condition
from fracas.games.toad.rules.holds import let_go
from fracas.games.toad.rules.log import tell
from fracas.games.toad.state.conditions import (
    ASLEEP,
    CASTING,
    CASTING_LONG,
    KNOCKED_DOWN,
    SURPRISED,
)
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter


def afflict(fight: ToadFight, fighter: Fighter, condition: Condition) -> None:
    fight.impose(fighter, condition)
    fight.anyone_hidden = fight.anyone_hidden or condition.name == HIDDEN
    if fighter.hindrance():
        let_go(fight, fighter)
        lose_spell(fight, fighter)


def afflict_for(fight: ToadFight, fighter: Fighter, condition: Condition, rounds: int) -> None:
    """It lasts through that many of the fighter's turns."""
    afflict(fight, fighter, condition.until_turn_ends(fighter.index, rounds))
    tell(fight, fighter, "lasts", str(rounds))


def knock_down(fight: ToadFight, fighter: Fighter) -> None:
    if not fighter.has(KNOCKED_DOWN):
        fight.stack(fighter, Condition(KNOCKED_DOWN))


def surprise(fight: ToadFight, fighter: Fighter) -> None:
    fight.impose(fighter, Condition(SURPRISED).for_rounds(1))


def wake(fight: ToadFight, sleeper: Fighter) -> None:
    if sleeper.up and sleeper.has(ASLEEP):
        fight.lift(sleeper, ASLEEP)
        tell(fight, sleeper, "wakes")
        surprise(fight, sleeper)


def break_cover(fight: ToadFight, fighter: Fighter) -> None:
    if fight.anyone_hidden and fighter.has(HIDDEN):
        fight.lift(fighter, HIDDEN)
        fight.tell_ended(fighter, HIDDEN)


def stop_casting(fight: ToadFight, caster: Fighter) -> None:
    caster.casting = ""
    fight.lift(caster, CASTING)
    fight.lift(caster, CASTING_LONG)


def lose_spell(fight: ToadFight, caster: Fighter) -> None:
    if caster.casting:
        tell(fight, caster, "loses spell", caster.casting)
        stop_casting(fight, caster)
