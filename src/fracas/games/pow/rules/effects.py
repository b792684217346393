"""What an effect comes to in PoW."""

from fracas.core.abilities.effects import Effects
from fracas.core.combat.abilities import Effect
from fracas.core.combat.encounter import Entrant
from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import DiceExpression
from fracas.games.pow.rules.actions import why_not_act
from fracas.games.pow.rules.attack import strike
from fracas.games.pow.rules.wounds import heal, wound
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter, Lore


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

    def can_strike(
        self, fight: PowFight, attacker: Fighter, target: Fighter, attack: str, /
    ) -> bool:
        return target.up

    def strike(self, fight: PowFight, attacker: Fighter, target: Fighter, attack: str, /) -> None:
        strike(fight, attacker, target, attacker.weapon(attack))

    def why_not_spend(self, fight: PowFight, me: Fighter, what: str, /) -> str:
        return why_not_act(fight, me)

    def spend(self, fight: PowFight, me: Fighter, what: str, /) -> None:
        me.has_acted = True

    def newcomer(self, fight: PowFight, entrant: Entrant, index: int, side: int, /) -> Fighter:
        return Fighter(entrant, index, side, Lore())

    def label_of(self, dice: DiceExpression, /) -> str:
        return dice.name
