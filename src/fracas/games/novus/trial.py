"""One attack as `plain` makes it, set up for exact odds."""

from fracas.core.combat.combatant import DEAD, UP
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.dice.rolls import Dice
from fracas.core.dice.source import Source
from fracas.core.errors import IllegalAction, InputError
from fracas.core.game.engine import Trial
from fracas.core.live.outcome import Outcome
from fracas.core.text.words import number, plus, summed
from fracas.games.novus.narration.narration import defense_of
from fracas.games.novus.narration.recorder import NovusRecorder
from fracas.games.novus.rules.aim import attack_bonus
from fracas.games.novus.rules.attack import attack, declare
from fracas.games.novus.rules.defense import defense
from fracas.games.novus.rules.turns import give_points
from fracas.games.novus.rules.weapons import range_of
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.reporter import NovusReporter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.plain import Plain


def trial(
    encounter: Encounter, attacker: Entrant, target: Entrant, weapon: str | None, distance: int
) -> Trial:
    """The weapon is in hand and loaded, and on a grid the attacker has come within range."""
    if distance < 0:
        raise InputError(f"the distance is {number(distance)} ft. Give one of 0 or more.")
    if target.state == DEAD:
        raise InputError(f"{target.name} is dead. Choose another target.")
    if attacker.state != UP:
        raise InputError(f"{attacker.name} is {attacker.state}. Choose another attacker.")
    # A third party can matter only by standing beside the attacker with a pole arm.
    small = encounter.with_only([attacker, target, *helpers(encounter, attacker, target)])

    def set_up(source: Source, report: NovusReporter) -> tuple[NovusFight, Fighter, Fighter]:
        fight = NovusFight(small, source, report)
        me, foe = fight.combatants[:2]
        give_points(fight, me)
        return fight, me, foe

    fight, me, foe = set_up(Source(Dice(), []), NovusRecorder())
    used = me.weapon(weapon) if weapon else Plain().choose_weapon(fight, me, foe)
    step_up(fight, me, foe, used)
    if not me.holds(used):
        me.in_hand = used
    in_hand, square = me.in_hand, me.at
    try:
        blow = declare(fight, me, foe, used, distance=distance)
    except IllegalAction as error:
        raise InputError(str(error)) from None
    bonus = attack_bonus(fight, blow)
    parts = f" ({summed(bonus.parts)})" if any(label for label, _ in bonus.parts) else ""
    added = plus([("", bonus.total)])
    arithmetic = (
        f"2d10{added}{parts} against {defense_of(defense(fight, foe).parts)}, "
        f"Base Damage {number(used.damage)} against AR {foe.sheet.armor_rating.total}"
    )
    if square != attacker.at:
        arithmetic += f", after an earlier move to {list(square)}"
    silent = NovusReporter()

    def run(source: Source) -> Outcome:
        fight, me, foe = set_up(source, silent)
        me.in_hand = in_hand
        if square != me.at:
            fight.follow(me, [square])
        blow = attack(fight, me, foe, used, distance=distance)
        return Outcome(blow.margin >= 0, foe.damage_taken, (blow.boon_points,))

    return Trial(run, used.name, arithmetic, ("boon_points",))


def helpers(encounter: Encounter, attacker: Entrant, target: Entrant) -> list[Entrant]:
    allies = [
        each
        for each in encounter.combatants
        if each.side == attacker.side and each is not attacker and each is not target
    ]
    fighters = [Fighter(each, 0, 0) for each in allies]
    armed = [f.entrant for f in fighters if f.up and f.in_hand is not None and f.in_hand.pole_arm]
    return armed if encounter.grid else armed[:1]


def step_up(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> None:
    if fight.board is not None:
        reach = fight.squares(range_of(fight, weapon))
        fight.follow(me, fight.board.route(me.at, me.side, foe.at, reach))
