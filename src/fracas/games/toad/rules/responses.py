"""What a defender may do about an attack before it is rolled."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.conditions import Condition
from fracas.core.dice.source import Menu, Question
from fracas.games.toad.rules.actions import multiple_actions_left, take_multiple_action
from fracas.games.toad.rules.aim import band_of, why_barred
from fracas.games.toad.rules.armor import NONE
from fracas.games.toad.rules.condition_changes import let_go
from fracas.games.toad.rules.defense import can_parry, parry, state_defense
from fracas.games.toad.rules.log import tell
from fracas.games.toad.state.blow import OUT_OF_RANGE, Blow
from fracas.games.toad.state.conditions import CASTING, CASTING_LONG
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon

PARRY: Final = "parry"
RETALIATE: Final = "retaliate"
BOTH: Final = "parry and retaliate"


@mypyc_attr(acyclic=True, free_list_len=1)
class ResponseQuestion(Question):
    def __init__(self, fight: ToadFight, blow: Blow) -> None:
        super().__init__("response", blow.target.index)
        self.fight = fight
        self.blow = blow

    def options(self) -> list[str]:
        return [each for each in (NONE, PARRY, RETALIATE, BOTH) if self.allows(each)]

    def allows(self, answer: str) -> bool:
        fight, blow = self.fight, self.blow
        if answer == NONE:
            return True
        if answer == PARRY:
            return can_parry(fight, blow)
        if answer == RETALIATE:
            return can_retaliate(fight, blow)
        has_room = multiple_actions_left(fight, blow.target) > int(blow.target.has_retaliated)
        return answer == BOTH and has_room and can_parry(fight, blow) and can_retaliate(fight, blow)


class WeaponQuestion(Menu):
    """What to retaliate with."""

    def __init__(self, fight: ToadFight, blow: Blow, weapons: list[Weapon]) -> None:
        super().__init__("weapon", blow.target.index, [weapon.name for weapon in weapons])
        self.fight = fight
        self.blow = blow
        self.weapons = weapons


def band_back(fight: ToadFight, blow: Blow, weapon: Weapon) -> int:
    """With no grid, an attack from past close range is answered from as far."""
    if not fight.has_places and blow.band > 0:
        return blow.band if weapon.range > 0 else OUT_OF_RANGE
    return band_of(fight, blow.target, blow.attacker, weapon)


def can_answer_with(fight: ToadFight, blow: Blow, weapon: Weapon) -> bool:
    if weapon.blast is not None or not blow.target.owns(weapon):
        return False
    if fight.is_eventful and why_barred(fight, blow.target, blow.attacker, weapon):
        return False
    return band_back(fight, blow, weapon) != OUT_OF_RANGE


def can_retaliate(fight: ToadFight, blow: Blow) -> bool:
    defender = blow.target
    if blow.is_retaliation or defender is blow.attacker or not defender.can_act():
        return False
    if blow.is_free and not blow.attacker.up:
        return False
    if defender.has_retaliated and multiple_actions_left(fight, defender) <= 0:
        return False
    for weapon in defender.sheet.weapons:
        if can_answer_with(fight, blow, weapon):
            return True
    return False


def respond(fight: ToadFight, blow: Blow) -> Blow | None:
    """The defender states its defense, with any parry. Returns its retaliation, if it makes one."""
    state_defense(fight, blow)
    answer = fight.ask(ResponseQuestion(fight, blow))
    if answer == NONE:
        return None
    if answer != RETALIATE:
        parry(fight, blow)
    return None if answer == PARRY else retaliation(fight, blow)


def retaliation(fight: ToadFight, blow: Blow) -> Blow:
    """The first costs the defender its next turn. Any more are multiple actions."""
    defender, weapon = blow.target, weapon_to_answer(fight, blow)
    if defender.has_retaliated:
        take_multiple_action(defender, fight.house.multiple_penalty)
    defender.has_retaliated = True
    defender.last_attacked = blow.attacker.index
    tell(fight, defender, "retaliates", weapon.name, blow.attacker)
    if defender.conditions:
        let_go(fight, defender)
        give_up_spell(fight, defender)
    counter = Blow(defender, blow.attacker, weapon)
    counter.is_retaliation = True
    counter.band = band_back(fight, blow, weapon)
    return counter


def weapon_to_answer(fight: ToadFight, blow: Blow) -> Weapon:
    """Bare hands are for one who has nothing else ready."""
    defender = blow.target
    weapons = [each for each in defender.sheet.weapons if can_answer_with(fight, blow, each)]
    for place in range(len(weapons) - 1):
        if defender.has_ready(weapons[place]) and weapons[-1] is defender.sheet.weapons[-1]:
            weapons.pop()
            break
    if len(weapons) == 1:
        return weapons[0]
    question = WeaponQuestion(fight, blow, weapons)
    return weapons[question.listed.index(fight.ask(question))]


def give_up_spell(fight: ToadFight, caster: Fighter) -> None:
    """No toll is paid, and Total Defense comes back with the next round."""
    if caster.casting:
        tell(fight, caster, "abandons", caster.casting)
        caster.casting = ""
        caster.conditions = [
            Condition(each.name).for_rounds(1) if each.name in (CASTING, CASTING_LONG) else each
            for each in caster.conditions
        ]
