"""What an effect comes to in PoW."""

from dataclasses import replace

from fracas.core.abilities.effects import Effects
from fracas.core.combat.abilities import ALL_FIGHT, Effect
from fracas.core.combat.conditions import Affliction
from fracas.core.combat.encounter import Entrant
from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import DiceExpression
from fracas.games.pow.rules.actions import why_not_act
from fracas.games.pow.rules.attack import exchange, why_not_strike
from fracas.games.pow.rules.rolls import SAVE, SUCCESS_RANGES, attempt
from fracas.games.pow.rules.wounds import heal, wound
from fracas.games.pow.state.conditions import SURPRISED
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter, joining
from fracas.games.pow.state.sheet import Range, Weapon, range_shown_as


def range_to_save(save: str) -> Range:
    """A hold may name none."""
    return range_shown_as(save) if save else SUCCESS_RANGES["moderate"]


def weapon_called(fighter: Fighter, name: str) -> Weapon | None:
    """Not all who can try a ploy need have its attack."""
    for weapon in fighter.sheet.weapons:
        if weapon.name == name:
            return weapon
    return None


class PowEffects(Effects[PowFight, Fighter]):
    def wound(
        self,
        fight: PowFight,
        victim: Fighter,
        damage: Figure,
        rolled: int,
        effect: Effect,
        by: Fighter | None,
        /,
    ) -> None:
        if victim.up:
            wound(fight, victim, max(0, damage.total), damage, effect.name, by)

    def restore(
        self, fight: PowFight, patient: Fighter, healing: Figure, effect: Effect, /
    ) -> None:
        heal(fight, patient, healing)

    def afflict(self, fight: PowFight, victim: Fighter, affliction: Affliction, /) -> None:
        if affliction.name == SURPRISED and affliction.rounds == ALL_FIGHT:
            affliction = replace(affliction, rounds=1)
        super().afflict(fight, victim, affliction)

    def saves(self, fight: PowFight, roller: Fighter, save: str, tn: int, /) -> bool:
        return attempt(fight, roller, SAVE, range_to_save(save)).success

    def can_strike(
        self, fight: PowFight, attacker: Fighter, target: Fighter, attack: str, /
    ) -> bool:
        weapon = weapon_called(attacker, attack)
        return weapon is not None and not why_not_strike(fight, attacker, target, weapon)

    def strike(self, fight: PowFight, attacker: Fighter, target: Fighter, attack: str, /) -> None:
        if (weapon := weapon_called(attacker, attack)) is not None:
            exchange(fight, attacker, target, weapon, subdues=False)

    def why_not_spend(self, fight: PowFight, me: Fighter, what: str, /) -> str:
        return why_not_act(fight, me)

    def spend(self, fight: PowFight, me: Fighter, what: str, /) -> None:
        me.has_acted = True

    def newcomer(self, fight: PowFight, entrant: Entrant, index: int, side: int, /) -> Fighter:
        return joining(fight.combatants, entrant, side)

    def label_of(self, dice: DiceExpression, /) -> str:
        return dice.name
