"""Holding one's actions, concentrating, and looking about."""

from fracas.games.novus.events import Concentrated, Held
from fracas.games.novus.rules.action_points import (
    CONCENTRATING_COST,
    HOLDING_COST,
    PERCEPTION_COST,
    spend,
    why_not_spend,
)
from fracas.games.novus.rules.initiative import initiative_of
from fracas.games.novus.rules.rolls import SAVE_TN, use_skill
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter


def why_not_hold(fight: NovusFight, me: Fighter, initiative: int) -> str:
    now = min(initiative_of(fight, me), me.held_to)
    if initiative >= now:
        return f"{me.name} is acting at {now}, and can hold only to a lower initiative."
    return "" if me.may_hold else why_not_spend(me, HOLDING_COST, "Holding, undeclared,")


def hold(fight: NovusFight, me: Fighter, initiative: int) -> None:
    """Put off the rest of the turn to that initiative, ahead of anyone who has it."""
    fight.refuse("" if me is fight.acting else "Only the one acting can hold.", can_force=False)
    fight.refuse(why_not_hold(fight, me, initiative))
    if not me.may_hold:
        spend(me, HOLDING_COST)
    me.may_hold, me.held_to = False, initiative
    if fight.log.kept:
        fight.log.add(Held(me.name, initiative))
    later = fight.order[fight.turn + 1 :]
    ahead = [each for each in later if min(initiative_of(fight, each), each.held_to) > initiative]
    fight.put_off_turn(later.index(ahead[-1]) + 1 if ahead else 0)


def why_not_concentrate(fight: NovusFight, me: Fighter) -> str:
    return why_not_spend(me, CONCENTRATING_COST, "Concentrating")


def concentrate(fight: NovusFight, me: Fighter) -> None:
    fight.refuse(why_not_concentrate(fight, me))
    spend(me, CONCENTRATING_COST)
    if fight.log.kept:
        fight.log.add(Concentrated(me.name))


def why_not_perceive(fight: NovusFight, me: Fighter) -> str:
    return why_not_spend(me, PERCEPTION_COST, "A Perception roll")


def perceive(fight: NovusFight, me: Fighter, against: int = SAVE_TN) -> bool:
    fight.refuse(why_not_perceive(fight, me))
    spend(me, PERCEPTION_COST)
    return use_skill(fight, me, "perception", against)
