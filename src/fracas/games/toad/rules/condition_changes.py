"""Conditions that change what else is true of a fighter, holds among them."""

from fracas.core.combat.combatant import NO_ONE
from fracas.core.combat.conditions import HIDDEN, Condition
from fracas.games.toad.rules.log import tell
from fracas.games.toad.state.conditions import (
    ASLEEP,
    CASTING,
    CASTING_LONG,
    FLOORED,
    HELD,
    HOLDING,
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
    if not fight.shrugs_off(fighter, condition.name):
        afflict(fight, fighter, condition.until_turn_ends(fighter.index, rounds))
        tell(fight, fighter, "lasts", str(rounds))


def lift(fight: ToadFight, fighter: Fighter, name: str) -> None:
    """End a condition, and all that goes with it."""
    if name in (HELD, HOLDING):
        end_hold(fight, fighter)
    if name in (CASTING, CASTING_LONG):
        stop_casting(fight, fighter)
    if name == KNOCKED_DOWN:
        fight.lift(fighter, FLOORED)
    fight.lift(fighter, name)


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


def take_hold(fight: ToadFight, holder: Fighter, held: Fighter, strength: int) -> None:
    """A hold's strength is the amount of its `held` condition."""
    let_go(fight, held)
    end_hold(fight, held)
    end_hold(fight, holder)
    holder.partner, held.partner = held.index, holder.index
    fight.stack(holder, Condition(HOLDING))
    fight.stack(held, Condition(HELD, amount=strength))
    lose_spell(fight, held)


def end_hold(fight: ToadFight, wrestler: Fighter) -> None:
    """End any hold, from either end of it."""
    if wrestler.partner != NO_ONE:
        other = fight.combatants[wrestler.partner]
        wrestler.partner = other.partner = NO_ONE
        end_hold(fight, other)
    wrestler.held_by = NO_ONE
    fight.lift(wrestler, HELD)
    fight.lift(wrestler, HOLDING)


def let_go(fight: ToadFight, fighter: Fighter) -> None:
    """Keeping a hold is an action, so doing anything else ends it."""
    if fighter.is_holding():
        tell(fight, fighter, "lets go", other=fight.combatants[fighter.partner])
        end_hold(fight, fighter)


def weaken_hold(fight: ToadFight, fighter: Fighter) -> None:
    for condition in fighter.conditions:
        if condition.name == HELD:
            condition.amount -= fight.house.hold_weakens
            if condition.amount <= 0:
                fight.tell_ended(fighter, HELD)
                end_hold(fight, fighter)
            return
