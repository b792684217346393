"""The three fumbles and the three criticals."""

from typing import Final

from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import is_in_play
from fracas.core.combat.conditions import Condition
from fracas.core.dice.rolls import DiceExpression
from fracas.games.toad.events import Mishap
from fracas.games.toad.rules.blasts import beats_defense
from fracas.games.toad.rules.check import CRITICAL, FUMBLE, STRENGTH, check, reaction_score, reacts
from fracas.games.toad.rules.condition_changes import afflict, afflict_for, knock_down
from fracas.games.toad.rules.defense import state_defense
from fracas.games.toad.rules.hits import land
from fracas.games.toad.rules.log import tell
from fracas.games.toad.rules.wounds import kill, knock_out
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.conditions import FLOORED, KNOCKED_DOWN, SHOCKED
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon

WHICH: Final = DiceExpression("d3", [(1, 3)], 0)
SHOCK: Final = DiceExpression("1d5", [(1, 5)], 0)
KNOCKOUT: Final = DiceExpression("3d30", [(3, 30)], 0)


def roll_which(fight: ToadFight, kind: str, attacker: Fighter, victim: Fighter) -> int:
    which = fight.source.roll(WHICH, attacker.index, kind).total
    if fight.log.kept:
        fight.log.add(Mishap(victim.name, kind, which))
    return which


def fumble(fight: ToadFight, attacker: Fighter, weapon: Weapon) -> None:
    which = roll_which(fight, FUMBLE, attacker, attacker)
    if which == 1:
        attack_oneself(fight, attacker, weapon)
    elif which == 2:
        check_weapon(fight, attacker, weapon)
    elif attacker.up and not reacts(fight, attacker, "Durability", attacker.sheet.durability):
        rounds = fight.source.roll(SHOCK, attacker.index, "moments of shock").total
        afflict_for(fight, attacker, Condition(SHOCKED), rounds)


def attack_oneself(fight: ToadFight, attacker: Fighter, weapon: Weapon) -> None:
    blow = Blow(attacker, attacker, weapon)
    state_defense(fight, blow)
    score = reaction_score(fight, weapon.hit)
    score.add("magic", attacker.magic_of(weapon))
    strength = check(fight, attacker, "Hit", score, STRENGTH)
    if strength > 0 and beats_defense(fight, blow, strength) and is_in_play(attacker):
        land(fight, blow)


def check_weapon(fight: ToadFight, wielder: Fighter, weapon: Weapon) -> None:
    """A weapon that fails its check loses its magic, or if it has none, is destroyed."""
    if weapon.natural:
        return
    magic = wielder.magic_of(weapon)
    score = reaction_score(fight, weapon.score)
    score.add("twice its magic", 2 * magic)
    if check(fight, wielder, weapon.name, score) > 0:
        return
    if magic > 0:
        wielder.drained = (*wielder.drained, weapon.name)
    elif weapon.uses == ENDLESS:  # Of several, only the one that was just used is lost.
        wielder.destroyed = (*wielder.destroyed, weapon.name)
    tell(fight, wielder, "drained" if magic > 0 else "destroyed", weapon.name)


def critical(fight: ToadFight, attacker: Fighter, victim: Fighter, subdues: bool) -> None:
    """It comes after the blow's damage. Only the third can do more to the unconscious."""
    which = roll_which(fight, CRITICAL, attacker, victim)
    if which == 3:
        if not reacts(fight, victim, "Durability", victim.sheet.durability):
            kill(fight, victim, attacker, subdues)
    elif not victim.up:
        return
    elif which == 2:
        if not reacts(fight, victim, "Current Vit", victim.health):
            rounds = fight.source.roll(KNOCKOUT, victim.index, "moments unconscious").total
            knock_out(fight, victim, rounds, subdues)
    elif not reacts(fight, victim, "Reflex", victim.sheet.reflex):
        knock_down(fight, victim)
        if victim.has(KNOCKED_DOWN):
            afflict(fight, victim, Condition(FLOORED).for_rounds(2))
