"""Spells and items from their forms, and the book's spells from its table."""

from dataclasses import replace
from typing import Any

from fracas.core.combat.abilities import ENDLESS, MAGIC, RADIUS, SPELL, TARGET, Effect, Power
from fracas.core.combat.conditions import Affliction
from fracas.core.dice.figure import figure_of
from fracas.core.sheets.effect_forms import USUALLY_CAUGHT, folded
from fracas.core.text.names import fold
from fracas.games.novus.rules.action_points import FAST_SPELL_COST, SPELL_COST
from fracas.games.novus.sheets.abilities import Abilities
from fracas.games.novus.sheets.effect_forms import ItemForm, SpellForm
from fracas.games.novus.sheets.equipment import BOOK_SPELLS, BookSpell
from fracas.games.novus.sheets.weapons import bare, lend
from fracas.games.novus.state.conditions import CONDITIONS
from fracas.games.novus.state.sheet import CAST, NO_SLOT, SCHOOLS, Spell, Weapon


def spell_points_of(abilities: Abilities) -> int:
    if abilities.form.spell_points is not None:
        return abilities.form.spell_points
    adept = max((talent.spell_points for talent in abilities.talents), default=0)
    return abilities.skill(abilities.school).ranks + adept


def spell_of(abilities: Abilities, form: ItemForm, slot: int, attacks: list[str]) -> Spell:
    effect = form.as_effect(form.name, attacks)
    effect.own = effect.own or CAST
    if not isinstance(form, SpellForm):
        return record_of(
            Power(effect, form.range), slot, 1 if form.uses is None else form.uses, form.used
        )
    effect.tags = folded([*effect.tags, SPELL, MAGIC])
    usual_uses = ENDLESS if form.sp or form.tn is None else abilities.house.spell_uses
    spell = replace(
        record_of(
            Power(effect, form.range),
            slot,
            usual_uses if form.uses is None else form.uses,
            form.used,
        ),
        tn=form.tn,
        sp=form.sp,
        cost=FAST_SPELL_COST if form.fast else SPELL_COST,
        school=form.school or abilities.school,
    )
    if form.tn is not None:
        return spell
    rows = [BOOK_SPELLS[fold(form.name)]]
    while rows[0].option and len(rows) <= rows[0].most_options:
        rows.append(with_its_option(rows[-1]))
    plain, *stronger = (as_in_the_book(abilities, spell, row) for row in rows)
    return replace(plain, stronger=stronger)


def record_of(power: Power, slot: int, uses: int, used: int) -> Spell:
    effect = power.effect
    does_more = effect.cures or effect.holds or effect.attack or effect.summons or effect.half
    return Spell(
        name=effect.name,
        slot=slot,
        tn=None,
        uses=uses,
        used=max(0, min(used, uses)),
        power=power,
        hostile=effect.is_harmful,
        is_simple=not (does_more or effect.catches or effect.within) and effect.on == TARGET,
    )


def with_its_option(row: BookSpell) -> BookSpell:
    changes: dict[str, Any] = {
        k: v if isinstance(v, str) else getattr(row, k) + v for k, v in row.option.items()
    }
    return replace(row, **changes)


def as_in_the_book(abilities: Abilities, spell: Spell, row: BookSpell) -> Spell:
    effect = Effect(row.name, tags=[SPELL, MAGIC], save=row.save, save_tn=row.save_tn, own=CAST)
    if row.base_damage:
        effect.attack = row.name
    else:
        kind = next(each for each in CONDITIONS if each.name == row.condition)
        amount = row.modifier or kind.amount
        effect.condition = Affliction(kind.name, kind.affects, amount, row.rounds, amount <= 0)
    if row.radius:
        effect.shape, effect.size, effect.catches = RADIUS, row.radius, USUALLY_CAUGHT
    return replace(
        record_of(Power(effect, row.range), spell.slot, ENDLESS, 0),
        tn=row.tn,
        sp=row.sp,
        cost=spell.cost,
        school=spell.school,
        bolt=bolt_of(abilities, spell.school, row) if row.base_damage else None,
        farther_tn=row.option["tn"] if row.option_goes_farther else 0,
        farther_sp=row.option["sp"] if row.option_goes_farther else 0,
        save_bonus=row.save_bonus,
        new_save_bonus=row.new_save_bonus,
    )


def bolt_of(abilities: Abilities, school: str, row: BookSpell) -> Weapon:
    skill = abilities.skill(school)
    bonus = abilities.skill_total(school, skill.stat or SCHOOLS[school])
    stat = abilities.bonus(row.damage_stat) if row.damage_stat else []
    bolt = bare(row.name, NO_SLOT, bonus, figure_of(("spell", row.base_damage), *stat), skill.ranks)
    return lend(replace(bolt, types=list(row.types), tags=[SPELL, MAGIC]))
