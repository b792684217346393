"""Weapons and spells, from their forms."""

from collections.abc import Collection

from fracas.core.combat.abilities import CONE, ENDLESS, LINE, MAGIC, SPELL, TARGET, WEAPON
from fracas.core.dice.mean import POINT
from fracas.core.dice.rolls import DiceExpression
from fracas.core.text.names import fold
from fracas.games.toad.sheets.effect_form import tags_for
from fracas.games.toad.sheets.forms import (
    AttackForm,
    HarmForm,
    ItemForm,
    ScrollForm,
    SheetForm,
    SpellForm,
)
from fracas.games.toad.sheets.notation import Written
from fracas.games.toad.state.house import House
from fracas.games.toad.state.sheet import Blast, Damage, Spell, Weapon, particulars_of

BARE_HANDS = "Bare hands"
WRESTLING = "Wrestling"
NOTHING = Written(0, 0)


def bare(name: str, hit: int, damage: Damage, familiar: bool = True) -> Weapon:
    """A natural attack with nothing special about it."""
    return Weapon(name, hit, 0, 0, damage, 0, 1, None, True, 0, ENDLESS, familiar, [WEAPON])


def harm_of(form: HarmForm, name: str, damage: Damage, tags: list[str]) -> Weapon:
    weapon = bare(name, 0, damage)
    weapon.range, weapon.tags = form.range, tags
    weapon.blast = form.blast.as_record(Blast) if form.blast else None
    return weapon


def weapon_of(form: AttackForm, general_attack: int, house: House) -> Weapon:
    damage = form.damage.worked_out(house, form.type, form.mental)
    weapon = harm_of(form, form.name, damage, tags_for(form, WEAPON, *[MAGIC] * (form.magic > 0)))
    weapon.familiar = form.hit is not None
    weapon.hit = general_attack if form.hit is None else form.hit
    weapon.magic, weapon.par, weapon.reach = form.magic, form.par, form.reach
    weapon.natural = form.natural
    weapon.score = house.weapon_score if form.score is None else form.score
    weapon.uses = ENDLESS if form.uses is None else form.uses
    return weapon


def weapons_of(form: SheetForm, general_attack: int, house: House) -> list[Weapon]:
    hands = bare(BARE_HANDS, general_attack, Damage(house.unarmed_wear, 0, False), familiar=False)
    if any(fold(attack.name) == fold(BARE_HANDS) for attack in form.attacks):
        hands.name += " (untrained)"
    return [*(weapon_of(attack, general_attack, house) for attack in form.attacks), hands]


def counted_as(spell: str) -> str:
    """For its uses, since an attack may have its name."""
    return f"{spell} (spell)"


def mean_of(amount: DiceExpression | Written | None) -> Written:
    if isinstance(amount, DiceExpression):
        return Written((amount.mean + POINT // 2) // POINT, None)
    return amount or NOTHING


def spell_of(form: SpellForm, name: str, attacks: Collection[str], house: House) -> Spell:
    effect = form.as_effect(name, attacks)
    effect.tags = tags_for(form, SPELL, MAGIC)
    own = particulars_of(effect)
    own.is_a_spell, own.is_by_hand = True, own.is_by_hand and form.blast is None
    damage = mean_of(form.damage).worked_out(house, own.type, form.mental)
    weapon = harm_of(form, name, damage, effect.tags)
    if effect.shape in (CONE, LINE):
        weapon.range, weapon.reach = 0, effect.size
    assert form.toll is not None
    return Spell(
        name=name,
        score=form.score,
        toll=form.toll.worked_out(house, None, not form.toll_physical),
        seconds=form.seconds,
        weapon=weapon,
        effect=effect,
        hostile=effect.is_harmful,
        spreads=effect.catches > 0 or effect.within > 0 or effect.on != TARGET,
        uses=ENDLESS if form.uses is None else form.uses,
        draws_on=counted_as(name),
        item="",
        destroys_item=False,
        book="",
    )


def holders_of(form: SheetForm) -> list[ItemForm | ScrollForm]:
    return [*form.items, *form.scrolls]


def spells_of(form: SheetForm, attacks: Collection[str], house: House) -> list[Spell]:
    """Its own, then those in items and scrolls, then those in books that it has yet to learn."""
    spells = [spell_of(each, each.name, attacks, house) for each in form.spells]
    for item in holders_of(form):
        for each in item.spells:
            spell = spell_of(each, f"{each.name} ({item.name})", attacks, house)
            spell.item = spell.draws_on = item.name
            spell.score = item.score if each.score is None else each.score
            if isinstance(item, ScrollForm):
                spell.destroys_item = not item.lasting
            elif "uses" in item.model_fields_set:
                spell.uses = item.uses
            spells.append(spell)
    known = {fold(each.name) for each in form.spells}
    for book in form.spell_books:
        for each in book.spells:
            if fold(each.name) not in known:
                spells.append(spell_of(each, each.name, attacks, house))
                spells[-1].book = book.name
    return spells


def used_by(form: SheetForm) -> tuple[str, ...]:
    """A name for each use that is spent already."""
    used = {each.name: each.used for each in form.attacks}
    used |= {each.name: each.used for each in form.items if each.is_enchanted}
    used |= {counted_as(each.name): each.used for each in form.spells}
    return tuple(name for name, count in used.items() for _ in range(count))
