"""What a hit does."""

from dataclasses import replace

from mypy_extensions import i64

from fracas.core.abilities.areas import those_affected
from fracas.core.abilities.effects import effects_of
from fracas.core.abilities.resistance import IMMUNE, USUAL, halves_taken, resist
from fracas.core.abilities.triggers import note_hit
from fracas.core.combat.abilities import Effect
from fracas.core.combat.combatant import is_in_play
from fracas.core.dice.figure import Figure
from fracas.core.events.records import Resisted
from fracas.games.novus.rules.boons import DAMAGE_BOONS
from fracas.games.novus.rules.wounds import spare, wound
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.sheet import ANYWHERE, POISON, SPARING_POISON


def damage_of(fight: NovusFight, blow: Blow, is_estimate: bool) -> Figure:
    """Base Damage, its boons and the margin, then resistance, then armor.

    An estimate rolls no dice.
    """
    damage = fight.log.figure("base", blow.weapon.damage)
    armor, move = armor_against(blow), blow.move
    if move is not None:
        move.add_base_damage(fight, damage)
    if blow.bought:
        for number in range(i64(len(DAMAGE_BOONS))):
            if blow.has_number(number):
                boon = DAMAGE_BOONS[number]
                if is_estimate:
                    damage.add(boon.name, boon.expected(fight, blow, damage.total))
                else:
                    damage.add(boon.name, boon.extra(fight, blow, damage.total))
                armor = boon.armor_left(fight, armor)
    if counts_margin(blow):
        damage.add("margin", blow.margin)
    if fight.is_eventful:
        if is_estimate:
            damage.total = (
                damage.total
                * halves_taken(blow.target, blow.weapon.tags, blow.damage_type)
                // USUAL
            )
        else:
            resist(fight, blow.target, damage, blow.tags())
    damage.add("armor", -armor)
    return damage


def armor_against(blow: Blow) -> i64:
    if blow.move is not None and blow.move.passes_armor:
        return 0
    if blow.part == ANYWHERE:
        return blow.target.sheet.armor_rating.total
    return blow.target.sheet.part_armor[blow.part]


def counts_margin(blow: Blow) -> bool:
    return not blow.weapon.feeble and (blow.move is None or blow.move.counts_margin)


def land(fight: NovusFight, blow: Blow) -> int:
    """Deal a hit's damage and any poison, and return how much damage got through."""
    is_harmless = blow.is_harmless()
    amount = 0 if is_harmless else deal_damage(fight, blow)
    # An attack that never does damage needs none to deliver its poison.
    is_delivered = amount > 0 or (is_harmless and blow.move is None)
    if blow.weapon.poison is not None and is_delivered and is_in_play(blow.target):
        resist_poison(fight, blow, blow.weapon.poison)
    if fight.is_eventful:
        note_hit(fight, blow.attacker, blow.target, blow.tags(), amount)
    return amount


def deal_damage(fight: NovusFight, blow: Blow) -> int:
    damage = damage_of(fight, blow, is_estimate=False)
    amount: int = max(fight.house.least_damage, damage.total)
    if (
        fight.is_eventful
        and halves_taken(blow.target, blow.weapon.tags, blow.damage_type) == IMMUNE
    ):
        amount = 0
    if blow.subdues:
        amount = spare(blow.target, amount, damage)
    wound(fight, blow.target, amount, damage, "", blow.attacker)
    return amount


def resist_poison(fight: NovusFight, blow: Blow, poison: Effect) -> None:
    """One who is immune to poison is spared its condition too."""
    if halves_taken(blow.target, [POISON]) == IMMUNE:
        if fight.log.kept:
            fight.log.add(Resisted(blow.target.name, "immune", "poisoned"))
        return
    if blow.subdues and poison.own == POISON:
        poison = replace(poison, own=SPARING_POISON)
    victims = those_affected(fight, blow.attacker, poison, blow.target)
    effects_of(fight).apply(fight, blow.attacker, poison, victims)
