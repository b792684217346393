"""Tactics that only ever try to do damage."""

from mypy_extensions import mypyc_attr

from fracas.core.abilities.actions import is_ready
from fracas.core.combat.side import weaker
from fracas.core.combat.tactics import weakest_enemy
from fracas.core.dice.source import Question
from fracas.games.toad.rules.armor import NONE
from fracas.games.toad.rules.responses import (
    RETALIATE,
    ResponseQuestion,
    WeaponQuestion,
    can_retaliate,
)
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import UNAIMED, Fighter
from fracas.games.toad.state.sheet import Weapon
from fracas.games.toad.tactics.before_attack import first_weapon, worth_from_here
from fracas.games.toad.tactics.estimates import wear_of
from fracas.games.toad.tactics.plain import Plain
from fracas.games.toad.tactics.powers import Choice, routine_worth, use_choice, worth_in_faces


def hardest(me: Fighter, target: Fighter, weapons: list[Weapon], best: Weapon) -> Weapon:
    """The most wear, then the best Hit score. A blast would catch friends too."""
    for weapon in weapons:
        wear, to_beat = wear_of(weapon, target), wear_of(best, target)
        is_harder = wear > to_beat or (wear == to_beat and weapon.hit > best.hit)
        if weapon.blast is None and (is_harder or best.blast is not None) and me.owns(weapon):
            best = weapon
    return best


def has_better_to_do(me: Fighter) -> bool:
    """With its turn, than the one blow of a retaliation."""
    abilities = me.sheet.abilities
    if me.casting and me.cast_on == UNAIMED:
        return True
    if not abilities.are_any or me.has_retaliated:
        return False
    ready = [e for e in abilities.powers if not e.is_item and e.effect.damage and is_ready(me, e)]
    return len(abilities.routine) > 1 or len(ready) > 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Brute(Plain):
    """Attacks the enemy with the least Vit as hard as it can, and retaliates."""

    def choose_target(self, fight: ToadFight, me: Fighter) -> Fighter:
        if not fight.anyone_hidden:
            return weakest_enemy(fight, me)
        return self.choose_among(fight, me, fight.seen_by(me))

    def choose_among(self, fight: ToadFight, me: Fighter, foes: list[Fighter]) -> Fighter:
        weakest = foes[0]
        for foe in foes:
            if weaker(foe, weakest):
                weakest = foe
        return weakest

    def choose_weapon(self, fight: ToadFight, me: Fighter, target: Fighter) -> Weapon:
        return hardest(me, target, me.sheet.weapons, first_weapon(me))

    def use_abilities(self, fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
        single = worth_from_here(fight, me, target, weapon)
        routine, choice = routine_worth(fight, me, target), Choice(fight, me)
        choice.weigh_damage(target)
        if worth_in_faces(fight, choice) > max(single, routine):
            use_choice(fight, me, choice)
        if routine >= single:
            self.use_routine(fight, me, target)

    def choose(self, question: Question) -> str:
        if isinstance(question, ResponseQuestion) and can_retaliate(question.fight, question.blow):
            return NONE if has_better_to_do(question.blow.target) else RETALIATE
        if isinstance(question, WeaponQuestion):
            blow, weapons = question.blow, question.weapons
            return hardest(blow.target, blow.attacker, weapons, weapons[0]).name
        return super().choose(question)
