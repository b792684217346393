"""Defending oneself, or another."""

from fracas.core.combat.conditions import Condition
from fracas.games.pow.events import DEFENDS
from fracas.games.pow.rules.actions import tell, why_not_act
from fracas.games.pow.state.conditions import DEFENDING, GUARDING
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter


def why_not_defend(fight: PowFight, defender: Fighter, ward: Fighter | None) -> str:
    if ward is not None and not ward.up:
        return f"{ward.name} is {ward.state}, and no blow will be aimed there."
    return why_not_act(fight, defender)


def defend(fight: PowFight, defender: Fighter, ward: Fighter | None = None) -> None:
    """Until the defender's next turn: halve its own damage, or take all of the ward's."""
    fight.refuse(why_not_defend(fight, defender, ward))
    defender.has_acted = True
    fight.lift(defender, DEFENDING)
    fight.lift(defender, GUARDING)
    ward = ward or defender
    tell(fight, defender, DEFENDS, other=ward)
    name = DEFENDING if ward is defender else GUARDING
    fight.stack(defender, Condition(name).until_turn_starts(defender.index))
    if ward is not defender:
        defender.ward = ward.index
        earlier = [index for index in ward.defenders if index != defender.index]
        ward.defenders = (*earlier, defender.index)


def is_defending(defender: Fighter, ward: Fighter) -> bool:
    return defender.up and defender.ward == ward.index and defender.has(GUARDING)


def defender_of(fight: PowFight, ward: Fighter) -> Fighter | None:
    """The latest to have begun defending it, of those who still are."""
    for place in range(len(ward.defenders) - 1, -1, -1):
        defender = fight.combatants[ward.defenders[place]]
        if is_defending(defender, ward):
            return defender
    return None
