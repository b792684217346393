"""Weapons and spells, from their forms."""

from fracas.core.combat.conditions import TURN, Affliction
from fracas.core.text.names import fold
from fracas.games.toad.sheets.forms import (
    SPELL_CONDITIONS,
    AttackForm,
    HarmForm,
    ScrollForm,
    SheetForm,
    SpellForm,
)
from fracas.games.toad.sheets.notation import Written
from fracas.games.toad.state.house import House
from fracas.games.toad.state.sheet import ENDLESS, Blast, Damage, Spell, Weapon

BARE_HANDS = "Bare hands"
WRESTLING = "Wrestling"
NOTHING = Written(0, 0)


def bare(name: str, hit: int, damage: Damage, familiar: bool = True) -> Weapon:
    """A natural attack with nothing special about it."""
    return Weapon(name, hit, 0, 0, damage, 0, 1, None, True, 0, ENDLESS, familiar)


def harm_of(form: HarmForm, name: str, damage: Written, house: House) -> Weapon:
    weapon = bare(name, 0, damage.worked_out(house, form.type, form.mental))
    weapon.range = form.range
    weapon.blast = form.blast.as_record(Blast) if form.blast else None
    return weapon


def weapon_of(form: AttackForm, general_attack: int, house: House) -> Weapon:
    weapon = harm_of(form, form.name, form.damage, house)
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


def affliction_of(form: SpellForm) -> Affliction | None:
    if form.condition is None:
        return None
    if kind := SPELL_CONDITIONS.get(fold(form.condition)):
        return Affliction(kind.name, kind.affects, kind.amount, form.rounds, kind.is_harmful)
    harmful = form.affects == TURN or form.modifier < 0
    return Affliction(form.condition, form.affects or "", form.modifier, form.rounds, harmful)


def spell_of(form: SpellForm, name: str, house: House) -> Spell:
    condition = affliction_of(form)
    hinders = condition is not None and condition.harmful and form.healing is None
    assert form.toll is not None
    return Spell(
        name=name,
        score=form.score,
        toll=form.toll.worked_out(house, None, not form.toll_physical),
        seconds=form.seconds,
        weapon=harm_of(form, name, form.damage or NOTHING, house),
        healing=form.healing.worked_out(house, None, form.mental) if form.healing else None,
        condition=condition,
        hostile=form.damage is not None or hinders,
        item="",
        destroys_item=False,
        book="",
    )


def spells_of(form: SheetForm, house: House) -> list[Spell]:
    """Its own, then those in items and scrolls, then those in books that it has yet to learn."""
    spells = [spell_of(each, each.name, house) for each in form.spells]
    for item in (*form.items, *form.scrolls):
        for each in item.spells:
            spell = spell_of(each, f"{each.name} ({item.name})", house)
            spell.item = item.name
            spell.score = item.score if each.score is None else each.score
            spell.destroys_item = isinstance(item, ScrollForm) and not item.lasting
            spells.append(spell)
    known = {fold(each.name) for each in form.spells}
    for book in form.spell_books:
        for each in book.spells:
            if fold(each.name) not in known:
                spells.append(spell_of(each, each.name, house))
                spells[-1].book = book.name
    return spells
