"""Who is holding whom. A hold's strength is the amount of its `held` condition."""

from fracas.core.combat.combatant import NO_ONE
from fracas.core.combat.conditions import Condition
from fracas.games.toad.rules.log import tell
from fracas.games.toad.state.conditions import HELD, HOLDING
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter


def take_hold(fight: ToadFight, holder: Fighter, held: Fighter, strength: int) -> None:
    let_go(fight, held)
    end_hold(fight, held)
    end_hold(fight, holder)
    holder.partner, held.partner = held.index, holder.index
    fight.stack(holder, Condition(HOLDING))
    fight.stack(held, Condition(HELD, amount=strength))


def end_hold(fight: ToadFight, wrestler: Fighter) -> None:
    """End any hold, from either end of it."""
    if wrestler.partner != NO_ONE:
        other = fight.combatants[wrestler.partner]
        wrestler.partner = other.partner = NO_ONE
        end_hold(fight, other)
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
