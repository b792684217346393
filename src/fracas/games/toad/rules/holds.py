"""Who is holding whom. A hold's strength is the amount of its `held` condition."""

from fracas.core.combat.combatant import NO_ONE
from fracas.core.combat.conditions import Condition
from fracas.games.toad.state.conditions import HELD, HOLDING
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.reporter import LETS_GO


def take_hold(fight: ToadFight, holder: Fighter, held: Fighter, strength: int) -> None:
    let_go(fight, held)
    part(fight, held)
    part(fight, holder)
    holder.partner, held.partner = held.index, holder.index
    fight.stack(holder, Condition(HOLDING))
    fight.stack(held, Condition(HELD, amount=strength))


def part(fight: ToadFight, wrestler: Fighter) -> None:
    """End any hold, from either end of it."""
    if wrestler.partner != NO_ONE:
        other = fight.combatants[wrestler.partner]
        wrestler.partner = other.partner = NO_ONE
        part(fight, other)
    fight.lift(wrestler, HELD)
    fight.lift(wrestler, HOLDING)


def let_go(fight: ToadFight, fighter: Fighter) -> None:
    """Keeping a hold is an action, so doing anything else ends it."""
    if fighter.partner != NO_ONE and fighter.has(HOLDING):
        fight.report.told(fighter, LETS_GO, other=fight.combatants[fighter.partner])
        part(fight, fighter)


def weaken_hold(fight: ToadFight, fighter: Fighter) -> None:
    for condition in fighter.conditions:
        if condition.name == HELD:
            condition.amount -= fight.house.hold_weakens
            if condition.amount <= 0:
                fight.report.condition_ended(fighter, condition)
                part(fight, fighter)
            return
