"""Aid, and the attention that it draws."""

from fracas.core.combat.combatant import is_in_play
from fracas.core.combat.conditions import Condition
from fracas.core.dice.figure import Figure
from fracas.games.pow.events import AIDS
from fracas.games.pow.rules.actions import tell, why_not_act
from fracas.games.pow.rules.attack import can_reach
from fracas.games.pow.rules.wounds import heal
from fracas.games.pow.state.conditions import MARKED
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter


def why_not_aid(fight: PowFight, aider: Fighter, patient: Fighter) -> str:
    if not is_in_play(patient):
        return f"{patient.name} is {patient.state}, and past aid."
    return why_not_act(fight, aider)


def healing_of(fight: PowFight, aider: Fighter, patient: Fighter) -> Figure:
    """Oneself for one's Vitality, or another for one's Knowledge and Luck."""
    if patient is aider:
        return fight.log.figure("Vitality", aider.sheet.vitality)
    healing = fight.log.figure("Knowledge", aider.sheet.knowledge)
    healing.add("Luck", aider.luck)
    return healing


def give_aid(fight: PowFight, aider: Fighter, patient: Fighter) -> None:
    tell(fight, aider, AIDS, other=patient)
    heal(fight, patient, healing_of(fight, aider, patient))


def aid(fight: PowFight, aider: Fighter, patient: Fighter | None = None) -> None:
    """In a fight it is the turn's action, and draws attention."""
    patient = patient or aider
    fight.refuse(why_not_aid(fight, aider, patient))
    aider.has_acted = True
    give_aid(fight, aider, patient)
    fight.aid_given_in = aider.aided_in = fight.round
    fight.impose(aider, Condition(MARKED).until_turn_starts(aider.index))


def aider_to_stop(fight: PowFight, creature: Fighter) -> Fighter | None:
    """Of the enemies that are drawing attention and in reach, the one with the least HP."""
    found: Fighter | None = None
    if fight.aid_given_in >= fight.round - 1:
        for enemy in fight.enemies(creature):
            is_weakest = enemy.has(MARKED) and (found is None or enemy.health < found.health)
            if is_weakest and can_reach(fight, creature, enemy):
                found = enemy
    return found
