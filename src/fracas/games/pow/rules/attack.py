"""An attack, and the Reflex or Bloodlust that may follow it."""

from typing import Final

from fracas.core.abilities.resistance import resist
from fracas.core.abilities.triggers import note_hit
from fracas.core.combat.combatant import check_on_sheet
from fracas.core.dice.source import Menu, Question
from fracas.games.pow.events import BLOODLUST, REFLEX, STEPS_IN, Attacked
from fracas.games.pow.rules.actions import tell, why_not_act
from fracas.games.pow.rules.defend import defender_of, is_defending
from fracas.games.pow.rules.hit_ranges import note_roll
from fracas.games.pow.rules.rolls import attempt
from fracas.games.pow.rules.wounds import wound
from fracas.games.pow.state.conditions import DAMAGE, DEFENDING
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Weapon

TAGS: Final = ["weapon"]
MISSED: Final = 0
HIT: Final = 1
FELLED: Final = 2

NONE: Final = "none"
COUNTERATTACK: Final = "counterattack"
SOMETHING_ELSE: Final = "something else"
REFLEX_OPTIONS: Final = [NONE, COUNTERATTACK, SOMETHING_ELSE]
REFLEX_ACTION: Final = "reflex action"


class WeaponQuestion(Menu):
    """What to counterattack with."""

    def __init__(self, fight: PowFight, fighter: Fighter, target: Fighter) -> None:
        super().__init__("weapon", fighter.index, [each.name for each in fighter.sheet.weapons])
        self.fight = fight
        self.fighter = fighter
        self.target = target


class BloodlustQuestion(Question):
    """Whom to attack next, if anyone."""

    def __init__(self, fight: PowFight, gladiator: Fighter) -> None:
        super().__init__(BLOODLUST, gladiator.index)
        self.fight = fight
        self.gladiator = gladiator

    def options(self) -> list[str]:
        return [NONE, *[enemy.name for enemy in self.fight.enemies(self.gladiator)]]

    def allows(self, answer: str) -> bool:
        return answer == NONE or self.enemy_called(answer) is not None

    def enemy_called(self, name: str) -> Fighter | None:
        for enemy in self.fight.enemies(self.gladiator):
            if enemy.name == name:
                return enemy
        return None


def why_not_attack(fight: PowFight, attacker: Fighter, target: Fighter) -> str:
    if target is attacker or not target.up:
        return f"{attacker.name} can't attack {target.name}."
    return why_not_act(fight, attacker)


def attack(fight: PowFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> bool:
    """Returns whether it hit."""
    check_on_sheet(attacker, attacker.sheet.weapons, weapon, weapon.name)
    fight.refuse(why_not_attack(fight, attacker, target))
    attacker.has_acted = True
    result = strike(fight, attacker, target, weapon)
    is_watched = target.sheet.reflex or len(target.defenders) > 0 or fight.house.reflex_on_any_miss
    if (result == MISSED and is_watched) or (result == FELLED and attacker.sheet.bloodlust):
        follow_up(fight, Blow(attacker, target, weapon), result)
    return result != MISSED


def strike(fight: PowFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> int:
    """The roll is against the target's Hit Range, whoever takes the damage."""
    attacker.last_attacked = target.index
    fight.attacks += 1
    if fight.log.kept:
        fight.log.add(Attacked(attacker.name, target.name, weapon.name))
    roll = attempt(fight, attacker, "attack", target.hit_range, target)
    note_roll(fight, attacker, target, roll)
    if not roll.success:
        return MISSED
    damage = fight.log.figure(
        weapon.damage.name, fight.source.roll(weapon.damage, attacker.index, DAMAGE).total
    )
    damage.add("Luck", roll.luck)
    if attacker.conditions:
        attacker.add_conditions(damage, DAMAGE)
    defender = defender_of(fight, target)
    if defender is not None:
        tell(fight, defender, STEPS_IN, other=target)
    elif damage.total > 0 and not weapon.special and target.has(DEFENDING):
        damage.add(DEFENDING, damage.total // 2 - damage.total)
    victim = defender or target
    was_up = victim.up
    resist(fight, victim, damage, TAGS)
    wound(fight, victim, max(0, damage.total), damage, "", attacker)
    result = FELLED if was_up and not victim.up else HIT
    note_hit(fight, attacker, victim, TAGS, damage.total)
    fight.resolve()
    return result


class Blow:
    def __init__(self, attacker: Fighter, target: Fighter, weapon: Weapon) -> None:
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        self.is_reflex = False


def follow_up(fight: PowFight, blow: Blow, result: int) -> None:
    """Special actions can lead to one another, and the latest to be earned is taken first."""
    # Each is a blow, and who is owed for it: its attacker for a kill, or another for a miss.
    owed: list[tuple[Blow, Fighter]] = []
    while not fight.decided:
        if result == MISSED and not blow.is_reflex:
            owed += [(blow, each) for each in reversed(who_may_answer(fight, blow))]
        elif result == FELLED and blow.attacker.sheet.bloodlust:
            owed += [(blow, blow.attacker)] * fight.house.attacks_a_kill
        following: Blow | None = None
        while following is None and owed:
            cause, fighter = owed.pop()
            if fighter is cause.attacker:
                following = bloodlust(fight, cause)
            else:
                following = reflex(fight, fighter, cause.attacker)
        if following is None:
            return
        blow = following
        result = strike(fight, blow.attacker, blow.target, blow.weapon)


def who_may_answer(fight: PowFight, miss: Blow) -> list[Fighter]:
    """The attacker's enemies with Reflex: the one who was missed, and then its defenders."""
    target, side = miss.target, miss.attacker.side
    if fight.house.reflex_on_any_miss:
        others = [each for each in fight.enemies(miss.attacker) if each is not target]
    else:
        defenders = [fight.combatants[index] for index in sorted(target.defenders)]
        others = [each for each in defenders if is_defending(each, target)]
    return [each for each in [target, *others] if each.sheet.reflex and each.side != side]


def reflex(fight: PowFight, fighter: Fighter, attacker: Fighter) -> Blow | None:
    if not fighter.up or not attacker.up:
        return None
    answer = NONE if fighter.lost_turn() else fight.ask(Menu(REFLEX, fighter.index, REFLEX_OPTIONS))
    if answer == SOMETHING_ELSE:
        fight.source.refer(REFLEX_ACTION, fighter.index)
    weapons = fighter.sheet.weapons
    if answer != COUNTERATTACK or not weapons:
        return None
    weapon = weapons[0]
    if len(weapons) > 1:
        weapon = fighter.weapon(fight.ask(WeaponQuestion(fight, fighter, attacker)))
    tell(fight, fighter, REFLEX)
    counter = Blow(fighter, attacker, weapon)
    counter.is_reflex = True
    return counter


def bloodlust(fight: PowFight, death_blow: Blow) -> Blow | None:
    gladiator = death_blow.attacker
    if not gladiator.up:
        return None
    question = BloodlustQuestion(fight, gladiator)
    target = question.enemy_called(fight.ask(question))
    if target is None:
        return None
    tell(fight, gladiator, BLOODLUST)
    return Blow(gladiator, target, death_blow.weapon)
