"""A turn is one action."""

from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter


def check_can_act(fight: PowFight, fighter: Fighter) -> None:
    if fight.escaped:
        fight.refuse("A side has got away, so the fight is at an end.")
    if fighter.conditions and (cause := fighter.lost_turn()):
        fight.refuse(f"{fighter.name} is {cause}, and can't act.")
    if fighter.has_acted:
        fight.refuse(f"A turn is one action, and {fighter.name} has taken it.")


def take_action(fight: PowFight, fighter: Fighter) -> None:
    check_can_act(fight, fighter)
    fighter.has_acted = True
