"""An attack, and the Reflex or Bloodlust that may follow it."""

from typing import Final

from fracas.core.abilities.actions import uses_left
from fracas.core.abilities.resistance import resist
from fracas.core.abilities.triggers import note_hit
from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import check_on_sheet
from fracas.core.combat.reach import open_to_melee, why_not_melee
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
        super().__init__("weapon", fighter.index, [each.name for each in weapons_left(fighter)])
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
        fight, me = self.fight, self.gladiator
        return [NONE, *[each.name for each in open_to_melee(fight, me, fight.enemies(me), False)]]

    def allows(self, answer: str) -> bool:
        return answer == NONE or self.enemy_called(answer) is not None

    def enemy_called(self, name: str) -> Fighter | None:
        for enemy in self.fight.enemies(self.gladiator):
            if enemy.name == name and can_reach(self.fight, self.gladiator, enemy):
                return enemy
        return None


def charges(fighter: Fighter, weapon: Weapon) -> int:
    return uses_left(fighter, weapon.name, weapon.uses, weapon.used)


def weapons_left(fighter: Fighter) -> list[Weapon]:
    """Don't change the list."""
    weapons = fighter.sheet.weapons
    for weapon in weapons:
        if weapon.uses != ENDLESS:
            return [each for each in weapons if charges(fighter, each) > 0]
    return weapons


def first_weapon(fighter: Fighter) -> Weapon:
    """That has a use left, if any has."""
    return (weapons_left(fighter) or fighter.sheet.weapons)[0]


def can_reach(fight: PowFight, attacker: Fighter, target: Fighter) -> bool:
    """Every attack is melee."""
    return not fight.is_eventful or not why_not_melee(fight, attacker, target, False)


def why_not_strike(fight: PowFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> str:
    if target is attacker or not target.up:
        return f"{attacker.name} can't attack {target.name}."
    if not fight.is_eventful:
        return ""
    if charges(attacker, weapon) <= 0:
        return f"{attacker.name} has no use of {weapon.name} left."
    return why_not_melee(fight, attacker, target, False)


def why_not_attack(fight: PowFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> str:
    return why_not_strike(fight, attacker, target, weapon) or why_not_act(fight, attacker)


def attack(
    fight: PowFight, attacker: Fighter, target: Fighter, weapon: Weapon, subdue: bool = False
) -> bool:
    """Returns whether it hit."""
    check_on_sheet(attacker, attacker.sheet.weapons, weapon, weapon.name)
    fight.refuse(why_not_attack(fight, attacker, target, weapon))
    attacker.has_acted = True
    return exchange(fight, attacker, target, weapon, subdue)


def exchange(
    fight: PowFight, attacker: Fighter, target: Fighter, weapon: Weapon, subdues: bool
) -> bool:
    """A blow, and all that it leads to. Returns whether it hit."""
    result = strike(fight, attacker, target, weapon, subdues)
    is_watched = target.sheet.reflex or len(target.defenders) > 0 or fight.house.reflex_on_any_miss
    if (result == MISSED and is_watched) or (result == FELLED and attacker.sheet.bloodlust):
        follow_up(fight, Blow(attacker, target, weapon, subdues), result)
    return result != MISSED


def strike(
    fight: PowFight, attacker: Fighter, target: Fighter, weapon: Weapon, subdues: bool
) -> int:
    """The roll is against the target's Hit Range, whoever takes the damage."""
    if weapon.uses != ENDLESS:
        attacker.spent = (*attacker.spent, weapon.name)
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
    victim = defender_of(fight, target) or target
    if victim is not target:
        tell(fight, victim, STEPS_IN, other=target)
    if fight.is_eventful:
        resist(fight, victim, damage, weapon.tags)
    if victim is target and damage.total > 0 and not weapon.special and target.has(DEFENDING):
        damage.add(DEFENDING, damage.total // 2 - damage.total)
    was_up, subdues = victim.up, subdues or fight.subdues(attacker, victim)
    wound(fight, victim, max(0, damage.total), damage, "", attacker, subdues)
    fell = was_up and not victim.up
    if fight.is_eventful:
        note_hit(fight, attacker, victim, weapon.tags, damage.total)
        fight.resolve()
    return FELLED if fell and not victim.up else HIT


class Blow:
    def __init__(self, attacker: Fighter, target: Fighter, weapon: Weapon, subdues: bool) -> None:
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        self.subdues = subdues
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
        result = strike(fight, blow.attacker, blow.target, blow.weapon, blow.subdues)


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
    weapons = weapons_left(fighter)
    can_counter = not fight.is_eventful or (
        len(weapons) > 0 and can_reach(fight, fighter, attacker)
    )
    options = REFLEX_OPTIONS if can_counter else [NONE, SOMETHING_ELSE]
    answer = NONE if fighter.lost_turn() else fight.ask(Menu(REFLEX, fighter.index, options))
    if answer == SOMETHING_ELSE:
        fight.source.refer(REFLEX_ACTION, fighter.index)
    if answer != COUNTERATTACK or not weapons:
        return None
    weapon = weapons[0]
    if len(weapons) > 1:
        weapon = fighter.weapon(fight.ask(WeaponQuestion(fight, fighter, attacker)))
    tell(fight, fighter, REFLEX)
    counter = Blow(fighter, attacker, weapon, subdues=False)
    counter.is_reflex = True
    return counter


def bloodlust(fight: PowFight, death_blow: Blow) -> Blow | None:
    gladiator = death_blow.attacker
    if not gladiator.up or (fight.is_eventful and not can_go_on(fight, death_blow)):
        return None
    question = BloodlustQuestion(fight, gladiator)
    target = question.enemy_called(fight.ask(question))
    if target is None:
        return None
    tell(fight, gladiator, BLOODLUST)
    return Blow(gladiator, target, death_blow.weapon, death_blow.subdues)


def can_go_on(fight: PowFight, death_blow: Blow) -> bool:
    gladiator = death_blow.attacker
    if gladiator.lost_turn() or charges(gladiator, death_blow.weapon) <= 0:
        return False
    return any(can_reach(fight, gladiator, enemy) for enemy in fight.enemies(gladiator))
