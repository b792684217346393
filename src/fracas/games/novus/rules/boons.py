"""Every boon: what it costs, when it is allowed and what it does. The table is at the end."""

from typing import Final, TypeVar

from mypy_extensions import i64

from fracas.core.abilities.resistance import IMMUNE, halves_taken
from fracas.core.combat.combatant import is_in_play
from fracas.core.dice.mean import POINT
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.rolls import save
from fracas.games.novus.rules.shuffle import shuffle
from fracas.games.novus.rules.weapons import can_be_disarmed, disarm, is_loaded
from fracas.games.novus.rules.wounds import kill, knock_out, start_bleeding
from fracas.games.novus.state import conditions
from fracas.games.novus.state.blow import (
    BASE_DAMAGE,
    KILLING,
    MOVING,
    MULTIPLYING,
    OWN_SIDE,
    WOUNDING,
    Blow,
    Boon,
)
from fracas.games.novus.state.conditions import ATTACK, DEFENSE, INITIATIVE, NovusCondition
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import PIERCE, SLASH

B = TypeVar("B", bound=Boon)

# When a benefit holds.
THIS_ROUND: Final = 0
NEXT_ROUND: Final = 1


class DamageBoon(Boon):
    """Adds its figure to the damage."""

    def extra(self, fight: NovusFight, blow: Blow, so_far: i64) -> i64:
        return self.amount(fight)

    def expected(self, fight: NovusFight, blow: Blow, so_far: i64) -> i64:
        """The same, with no die rolled."""
        return self.extra(fight, blow, so_far)

    def armor_left(self, fight: NovusFight, armor: i64) -> i64:
        return armor


class ExtraDice(DamageBoon):
    def extra(self, fight: NovusFight, blow: Blow, so_far: i64) -> i64:
        return max(0, fight.source.roll(self.dice(fight), blow.attacker.index, "damage").total)

    def expected(self, fight: NovusFight, blow: Blow, so_far: i64) -> i64:
        return self.dice(fight).mean // POINT


class Multiplier(DamageBoon):
    def suits(self, blow: Blow) -> bool:
        return not blow.has(SEVERE_BLOW) and not blow.has(DIRE_BLOW)

    def extra(self, fight: NovusFight, blow: Blow, so_far: i64) -> i64:
        return so_far * (self.amount(fight) - 1)


class StrongAttack(DamageBoon):
    def suits(self, blow: Blow) -> bool:
        return not blow.has(ADRENAL_SURGE)

    def extra(self, fight: NovusFight, blow: Blow, so_far: i64) -> i64:
        return blow.attacker.sheet.strength_bonus


class AdrenalSurge(DamageBoon):
    def suits(self, blow: Blow) -> bool:
        return not blow.has(STRONG_ATTACK)

    def extra(self, fight: NovusFight, blow: Blow, so_far: i64) -> i64:
        return blow.attacker.sheet.will_bonus


class SkilledAttack(DamageBoon):
    def extra(self, fight: NovusFight, blow: Blow, so_far: i64) -> i64:
        return blow.weapon.ranks // 2


class PierceArmor(DamageBoon):
    def extra(self, fight: NovusFight, blow: Blow, so_far: i64) -> i64:
        return 0

    def armor_left(self, fight: NovusFight, armor: i64) -> i64:
        return armor // self.amount(fight)


class Hindrance(Boon):
    """A condition on the foe for a round. With a stat to `save` on, its figure is the TN."""

    def __init__(
        self, name: str, cost: int | str, kind: NovusCondition, save: str = "", tn: int | str = 0
    ) -> None:
        super().__init__(name, cost, tn)
        self.kind: Final = kind
        self.stat: Final = save

    def apply(self, fight: NovusFight, blow: Blow, damage: int) -> None:
        foe = blow.target
        if foe.up and not (self.stat and save(fight, foe, self.stat, self.tn(fight, blow))):
            fight.impose(foe, self.kind.usual().until_turn_ends(foe.index))


class Benefit(Boon):
    """A condition of the boon's own name on the attacker, or else on its allies."""

    def __init__(
        self,
        name: str,
        cost: int | str,
        figure: int | str,
        affects: str,
        lasts: int,
        *,
        by_the_point: bool = False,
        for_allies: bool = False,
    ) -> None:
        super().__init__(name, cost, figure, by_the_point=by_the_point, step=OWN_SIDE)
        self.kind: Final = NovusCondition(name, affects, is_reserved=False)
        self.lasts: Final = lasts
        self.for_allies: Final = for_allies

    def apply(self, fight: NovusFight, blow: Blow, damage: int) -> None:
        if not self.for_allies:
            self.give(fight, blow, blow.attacker)
            return
        for ally in fight.allies(blow.attacker):
            if ally is not blow.attacker:
                self.give(fight, blow, ally)

    def give(self, fight: NovusFight, blow: Blow, bearer: Fighter) -> None:
        condition = self.kind.of(self.amount(fight) * blow.count(self))
        if self.lasts == NEXT_ROUND:
            condition.first_round = fight.round + 1
        condition.for_rounds(1 if self.lasts == THIS_ROUND else 2)
        if not self.by_the_point:
            for held in bearer.conditions:
                if held.name == self.name and held.first_round == condition.first_round:
                    return
        fight.stack(bearer, condition)


class DisarmFoe(Boon):
    def suits(self, blow: Blow) -> bool:
        return can_be_disarmed(blow.target)

    def apply(self, fight: NovusFight, blow: Blow, damage: int) -> None:
        foe = blow.target
        if foe.up and can_be_disarmed(foe) and not save(fight, foe, "str", self.tn(fight, blow)):
            disarm(fight, foe)


class KnockProne(Boon):
    def apply(self, fight: NovusFight, blow: Blow, damage: int) -> None:
        if blow.target.up:
            knock_prone(fight, blow.target)


class RapidReload(Boon):
    def suits(self, blow: Blow) -> bool:
        return blow.weapon.bow

    def apply(self, fight: NovusFight, blow: Blow, damage: int) -> None:
        blow.attacker.carried[blow.weapon.slot].to_reload = 0


class Bleeder(Boon):
    def suits(self, blow: Blow) -> bool:
        return blow.damage_type in (SLASH, PIERCE) and not blow.subdues

    def apply(self, fight: NovusFight, blow: Blow, damage: int) -> None:
        if damage > 0 and is_in_play(blow.target):
            start_bleeding(fight, blow.target, blow.count(self), blow.attacker)


class CombatShuffle(Boon):
    def suits(self, blow: Blow) -> bool:
        return blow.weapon.melee

    def apply(self, fight: NovusFight, blow: Blow, damage: int) -> None:
        shuffle(fight, blow.attacker, blow.target, self.amount(fight) * blow.count(self))


class LightningAttack(Boon):
    """The further attack is made by `deliver`, once this one is over."""

    def suits(self, blow: Blow) -> bool:
        loaded = is_loaded(blow.attacker, blow.weapon) or blow.has(RAPID_RELOAD)
        return loaded and blow.attacker.holds(blow.weapon) and blow.attacker.has_use_of(blow.weapon)


class DeathStrike(Boon):
    def suits(self, blow: Blow) -> bool:
        return halves_taken(blow.target, blow.weapon.tags, blow.damage_type) != IMMUNE

    def apply(self, fight: NovusFight, blow: Blow, damage: int) -> None:
        if blow.subdues:
            knock_out(fight, blow.target, blow.attacker)
        else:
            kill(fight, blow.target, blow.attacker)


BOONS: Final[dict[str, Boon]] = {}  # By name, in the order of the menu.


def add(boon: B) -> B:
    BOONS[boon.name] = boon
    return boon


# The name, the cost, and any figure. A number is the book's, and text is a key in rules.toml.
STRONG_ATTACK: Final = add(StrongAttack("Strong Attack", 1, step=BASE_DAMAGE))
ADRENAL_SURGE: Final = add(AdrenalSurge("Adrenal Surge", 1, step=BASE_DAMAGE))
SKILLED_ATTACK: Final = add(SkilledAttack("Skilled Attack", 1))
DAZE_FOE: Final = add(Hindrance("Daze Foe", 1, conditions.DAZED))
add(Benefit("Defensive Posture", 1, 2, DEFENSE, NEXT_ROUND))
add(Benefit("Quick Guard", "quick_guard_cost", "quick_guard_defense", DEFENSE, THIS_ROUND))
DISARM_FOE: Final = add(DisarmFoe("Disarm Foe", 1, 15))
KNOCK_PRONE: Final = add(KnockProne("Knock Prone", 1))
RAPID_RELOAD: Final = add(RapidReload("Rapid Reload", 1))
BLEEDER: Final = add(Bleeder("Bleeder", 1, by_the_point=True, step=WOUNDING))
add(Benefit("Initiative Boost", 1, 2, INITIATIVE, NEXT_ROUND, by_the_point=True))
add(CombatShuffle("Combat Shuffle", 1, 5, by_the_point=True, step=MOVING))
add(Benefit(conditions.ATTACK_BOOST, 2, 1, ATTACK, NEXT_ROUND, by_the_point=True))
add(Benefit("Inspiring Attack", 2, 1, INITIATIVE, NEXT_ROUND, by_the_point=True, for_allies=True))
LIGHTNING_ATTACK: Final = add(LightningAttack("Lightning Attack", 2))
add(PierceArmor("Pierce Armor", "pierce_armor_cost", "pierce_armor_divisor"))
SAVAGE_ATTACK: Final = add(ExtraDice("Savage Attack", "savage_attack_cost", "savage_attack_damage"))
SEVERE_BLOW: Final = add(
    Multiplier("Severe Blow", "severe_blow_cost", "severe_blow_multiplier", step=MULTIPLYING)
)
STUNNING_BLOW: Final = add(
    Hindrance("Stunning Blow", "stunning_blow_cost", conditions.STUNNED, "con", "stunning_blow_tn")
)
DIRE_BLOW: Final = add(
    Multiplier("Dire Blow", "dire_blow_cost", "dire_blow_multiplier", step=MULTIPLYING)
)
DEATH_STRIKE: Final = add(DeathStrike("Death Strike", "death_strike_cost", step=KILLING))


def numbered() -> list[Boon]:
    """In the order that they take effect, those that change the damage first."""
    boons = sorted(BOONS.values(), key=lambda boon: (not isinstance(boon, DamageBoon), boon.step))
    for number, each in enumerate(boons):
        each.number, each.bit = number, 1 << number
    return boons


IN_ORDER: Final = numbered()
FOR_A_HEAD_WOUND: Final = DAZE_FOE.bit | STUNNING_BLOW.bit | DEATH_STRIKE.bit
DAMAGE_BOONS: Final = [boon for boon in IN_ORDER if isinstance(boon, DamageBoon)]
BOON_CONDITIONS: Final = [boon.kind for boon in IN_ORDER if isinstance(boon, Benefit)]
