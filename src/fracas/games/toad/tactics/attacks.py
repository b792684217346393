"""How `smart` makes an attack: how many times, and whether as a charge or a hold."""

from fracas.core.combat.abilities import ENDLESS
from fracas.games.toad.rules.actions import multiple_actions_left
from fracas.games.toad.rules.aim import band_of
from fracas.games.toad.rules.attack import NO_FURTHER, attack
from fracas.games.toad.rules.charge import charge, why_not_start
from fracas.games.toad.rules.check import faces_that_beat
from fracas.games.toad.rules.defense import usual_defense
from fracas.games.toad.rules.wrestling import wrestle
from fracas.games.toad.state.conditions import HELD
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon
from fracas.games.toad.tactics.answers import should_make_effort
from fracas.games.toad.tactics.before_attack import FOOTWORK, in_range
from fracas.games.toad.tactics.estimates import (
    attack_worth,
    defense_against,
    harm,
    main_weapon,
    retaliation_risk,
    score_with,
    threat,
)


class AttackCount:
    """The number of attacks that is worth most, after what the target could do back."""

    def __init__(
        self, fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon, band: int
    ) -> None:
        house, wear = fight.house, max(1, harm(weapon, target))
        score, defense = (
            score_with(fight, me, target, weapon, band),
            defense_against(fight, me, target, weapon),
        )
        most = 1 + multiple_actions_left(fight, me) if weapon.uses == ENDLESS else 1
        self.attacks = 1
        self.worth = faces_that_beat(house, score, defense) * wear
        risk = 0
        for attacks in range(2, most + 1):
            faces = faces_that_beat(house, score + (attacks - 1) * house.multiple_penalty, defense)
            # An attack that follows a felling blow is wasted.
            wasted = faces * faces // house.check_die if wear >= target.health else 0
            worth = (attacks * faces - (attacks - 1) * wasted) * wear
            if worth - risk <= self.worth:
                break
            risk += retaliation_risk(fight, target, me, attacks - 1)
            if worth - risk > self.worth:
                self.attacks, self.worth = attacks, worth - risk


def charge_worth(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> int:
    """The blow at its bonus and the chance to floor the target, less the lowered guard and the
    chance of falling oneself."""
    house, mine, theirs = fight.house, me.sheet, target.sheet
    score = score_with(fight, me, target, weapon, 0) + mine.steps
    worth = faces_that_beat(house, score, usual_defense(target, me)) * harm(weapon, target)
    heavier_by = (mine.weight_defense - theirs.weight_defense) * house.weight_step
    steadier_by = faces_that_beat(house, mine.reflex + heavier_by, 0)
    steadier_by -= faces_that_beat(house, theirs.reflex - heavier_by, 0)
    worth += steadier_by * threat(fight, target, me) // (2 * house.check_die)
    return worth - (mine.total_defense - mine.surprise_defense) * main_weapon(target).damage.wear


def hold_worth(fight: ToadFight, me: Fighter, target: Fighter, own_turn: int) -> int:
    """Its turns lost and its guard down, for as many of one's own. A weak hold won't last."""
    allies = len(fight.allies(me))
    if allies <= len(fight.enemies(me)) or not target.can_act() or target.is_immune_to(HELD):
        return 0
    hold, sheet = me.sheet.wrestling, target.sheet
    score = score_with(fight, me, target, hold, 0)
    faces = faces_that_beat(fight.house, score, sheet.grab_defense)
    opening = usual_defense(target, me) - sheet.prone_defense + target.armor_damage
    gain = threat(fight, target, me) + 5 * opening * min(3, allies - 1) - own_turn
    rounds = min(4, 1 + faces // 5)
    return 3 * rounds * gain * faces // (4 * fight.house.check_die)


def should_charge(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> bool:
    if weapon.range > 0 or not target.up or why_not_start(fight, me):
        return False
    return charge_worth(fight, me, target, weapon) > AttackCount(fight, me, target, weapon, 0).worth


def attack_or_wrestle(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
    if not fight.has_places and should_charge(fight, me, target, weapon):
        charge(fight, me, target, weapon, effort=should_make_effort(fight, me, target, weapon))
        return
    if fight.reaches(me, target, 1) and not FOOTWORK.shoots(me):
        own_turn = attack_worth(fight, me, target, weapon, 0)
        if hold_worth(fight, me, target, own_turn) > own_turn and in_range(
            fight, me, target, me.sheet.wrestling
        ):
            wrestle(fight, me, target)
            return
    count = AttackCount(fight, me, target, weapon, band_of(fight, me, target, weapon))
    further = [target] * (count.attacks - 1) if count.attacks > 1 else NO_FURTHER
    effort = should_make_effort(fight, me, target, weapon)
    attack(fight, me, target, weapon, further=further, effort=effort)
