"""The rules of effects, with the estimates that a choice of power goes by."""

from fracas.core.abilities import effects
from fracas.games.novus.rules.defense import standing_defense
from fracas.games.novus.rules.effects import EffectRules
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.tactics.estimates import SURE, chance_of, damage_to, threat


class NovusEffects(EffectRules):
    def turn_worth(self, fight: NovusFight, judge: Fighter, one: Fighter, foe: Fighter, /) -> int:
        return threat(fight, one, foe) * effects.A_POINT // SURE

    def attack_worth(self, fight: NovusFight, me: Fighter, foe: Fighter, attack: str, /) -> int:
        weapon = me.attack_called(attack)
        if not weapon.is_lent and not self.can_strike(fight, me, foe, attack):
            return 0
        damage = damage_to(fight, foe, standing_defense(foe), weapon, weapon.bonus)
        return damage * effects.A_POINT // SURE

    def chance_to_save(self, fight: NovusFight, roller: Fighter, save: str, tn: int, /) -> int:
        return chance_of(tn - roller.sheet.saves[save].total) * effects.SURE // SURE
