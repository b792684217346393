"""One swing, shot, throw or grab, from its roll to its end."""

from fracas.core.abilities.triggers import note_hit
from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import is_in_play
from fracas.core.dice.rolls import Result
from fracas.games.toad.events import Attacked
from fracas.games.toad.rules.actions import take_in_hand
from fracas.games.toad.rules.aim import hit_score
from fracas.games.toad.rules.blasts import explode
from fracas.games.toad.rules.check import (
    CRITICAL,
    FUMBLE,
    PASS_OR_FAIL,
    STRENGTH,
    STRENGTH_AND_MISHAPS,
    check,
    roll,
)
from fracas.games.toad.rules.condition_changes import take_hold, wake
from fracas.games.toad.rules.defense import take_place
from fracas.games.toad.rules.hits import land, subdues
from fracas.games.toad.rules.mishaps import critical, fumble
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.conditions import HELD
from fracas.games.toad.state.fight import ToadFight


def strike(fight: ToadFight, blow: Blow) -> None:
    attacker, target, weapon = blow.attacker, blow.target, blow.weapon
    take_in_hand(fight, attacker, weapon)
    fight.attacks += 1
    if weapon.uses != ENDLESS:
        attacker.thrown = (*attacker.thrown, weapon.name)
    if weapon.blast is not None and blow.area is not None:
        if check(fight, attacker, weapon.name, hit_score(fight, blow), PASS_OR_FAIL) > 0:
            explode(fight, blow, weapon.blast, blow.area)
    elif blow.is_hold:
        grab(fight, blow)
    else:
        has_mishaps = fight.house.criticals or fight.house.fumbles
        flag = roll_to_hit(fight, blow, STRENGTH_AND_MISHAPS if has_mishaps else STRENGTH).flag
        if blow.strength > 0:
            if (
                land(fight, blow)
                and flag == CRITICAL
                and fight.house.criticals
                and is_in_play(target)
            ):
                critical(fight, attacker, target, subdues(fight, blow))
        elif flag == FUMBLE and fight.house.fumbles:
            fumble(fight, attacker, weapon)
    if blow.area is None and target.conditions:
        wake(fight, target)


def grab(fight: ToadFight, blow: Blow) -> None:
    attacker, target = blow.attacker, blow.target
    roll_to_hit(fight, blow, STRENGTH)
    if blow.strength > 0 and attacker.up and target.up and fight.reaches(attacker, target, 1):
        note_hit(fight, attacker, target, blow.weapon.tags, 0)
        if not fight.shrugs_off(target, HELD):
            take_hold(fight, attacker, target, blow.strength)


def roll_to_hit(fight: ToadFight, blow: Blow, needs: int) -> Result:
    if blow.is_melee:
        blow.attacker.been_in_melee = blow.target.been_in_melee = True
        if fight.board is None:
            take_place(fight, blow.attacker, blow.target)
    score = hit_score(fight, blow)
    dice = roll(fight, blow.attacker, "attack", score, needs)
    blow.strength = 0
    if dice.total > 0:  # A failed check misses, even a defense that is below 0.
        blow.strength = dice.total - blow.defense.total
    if fight.log.kept:
        fight.log.add(Attacked.of(blow, dice, score))
    return dice
