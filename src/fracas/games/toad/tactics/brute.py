"""Tactics that only ever try to do damage."""

from mypy_extensions import mypyc_attr

from fracas.core.combat.side import weaker
from fracas.core.combat.tactics import weakest_enemy
from fracas.core.dice.source import Question
from fracas.games.toad.rules.responses import (
    RETALIATE,
    ResponseQuestion,
    WeaponQuestion,
    can_retaliate,
)
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon
from fracas.games.toad.tactics.before_attack import first_weapon
from fracas.games.toad.tactics.plain import Plain


def hardest(me: Fighter, weapons: list[Weapon], best: Weapon) -> Weapon:
    """The most wear, then the best Hit score. A blast would catch friends too."""
    for weapon in weapons:
        wear, to_beat = weapon.damage.wear, best.damage.wear
        is_harder = wear > to_beat or (wear == to_beat and weapon.hit > best.hit)
        if weapon.blast is None and (is_harder or best.blast is not None) and me.owns(weapon):
            best = weapon
    return best


@mypyc_attr(allow_interpreted_subclasses=True)
class Brute(Plain):
    """Attacks the enemy with the least Vit as hard as it can, and always retaliates."""

    def choose_target(self, fight: ToadFight, me: Fighter) -> Fighter:
        if not fight.anyone_hidden:
            return weakest_enemy(fight, me)
        foes = fight.seen_by(me)
        weakest = foes[0]
        for foe in foes:
            if weaker(foe, weakest):
                weakest = foe
        return weakest

    def choose_weapon(self, fight: ToadFight, me: Fighter, target: Fighter) -> Weapon:
        return hardest(me, me.sheet.weapons, first_weapon(me))

    def choose(self, question: Question) -> str:
        if isinstance(question, ResponseQuestion) and can_retaliate(question.fight, question.blow):
            return RETALIATE
        if isinstance(question, WeaponQuestion):
            return hardest(question.blow.target, question.weapons, question.weapons[0]).name
        return super().choose(question)
