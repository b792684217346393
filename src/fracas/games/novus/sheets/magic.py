"""Spells, items and poisons, from their forms."""

from fracas.core.text.names import fold
from fracas.games.novus.rules.rolls import SAVE_TN
from fracas.games.novus.sheets.forms import EffectForm, ItemForm, PoisonForm, SpellForm
from fracas.games.novus.state.conditions import AFFLICTIONS, MAGIC_DEFENSE, TURN
from fracas.games.novus.state.house import House
from fracas.games.novus.state.sheet import Affliction, Poison, Spell


def affliction_of(form: EffectForm) -> Affliction | None:
    if form.condition is None:
        return None
    if kind := AFFLICTIONS.get(fold(form.condition)):
        return Affliction(kind.name, kind.affects, kind.amount, form.rounds, harmful=True)
    affects = MAGIC_DEFENSE if form.affects == "defense" else form.affects or ""
    harmful = affects == TURN or form.modifier < 0
    return Affliction(form.condition, affects, form.modifier, form.rounds, harmful)


def poison_of(form: PoisonForm | None) -> Poison | None:
    return None if form is None else Poison(form.tn, form.damage, affliction_of(form))


def spell_of(form: ItemForm, slot: int, house: House) -> Spell:
    tn = form.tn if isinstance(form, SpellForm) else None
    usual_uses = 1 if tn is None else house.spell_uses
    uses = usual_uses if form.uses is None else form.uses
    condition = affliction_of(form)
    hinders = condition is not None and condition.harmful and form.healing is None
    return Spell(
        name=form.name,
        slot=slot,
        tn=tn,
        range=form.range,
        uses=uses,
        used=min(form.used, uses),
        save=form.save or "",
        save_tn=SAVE_TN if form.save_tn is None else form.save_tn,
        damage=form.damage,
        healing=form.healing,
        condition=condition,
        hostile=form.damage is not None or hinders,
    )
