"""Tending in Novus, by spells and potions. First Aid has stopped the bleeding as a fight ends."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from fracas.core.abilities.actions import ANYWHERE
from fracas.core.combat.abilities import ENDLESS
from fracas.core.live.tending import Price, Tending, Treatment, only_heals
from fracas.games.novus.rules.action_points import POINTS_A_ROUND
from fracas.games.novus.rules.rolls import skill_bonus
from fracas.games.novus.rules.spells import make_casting
from fracas.games.novus.state.casting import Casting
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Spell

LONG_SHOT = 17  # A spell that needs this from the dice would fail nine times in ten.


def cast_on(fight: NovusFight, caster: Fighter, spell: Spell, patient: Fighter) -> None:
    make_casting(fight, Casting(caster, patient, spell))


class NovusTending(Tending[NovusFight, Fighter]):
    def may_heal(self, one: Fighter, /) -> bool:
        return any(only_heals(each.effect) for each in one.sheet.spells) or super().may_heal(one)

    def treatments(self, fight: NovusFight, me: Fighter, /) -> Iterator[Treatment]:
        yield from super().treatments(fight, me)
        for spell in me.sheet.spells:
            if not only_heals(spell.effect) or spell.hostile or not me.can_cast(spell):
                continue
            if spell.tn and spell.tn - skill_bonus(fight, me, spell.school).total >= LONG_SHOT:
                continue
            limits = [me.uses[spell.slot]] if spell.uses != ENDLESS else []
            limits += [me.spell_points // spell.sp] if spell.sp else []
            price = Price.FOR_GOOD if spell.tn is None else Price.DAILY
            yield Treatment(
                partial(cast_on, fight, me, spell),
                self.heals(spell.effect),
                self.reached_by(fight, me, spell.power),
                price if limits else Price.FREE,
                min(limits, default=ANYWHERE),
                turns=max(1, -(-spell.cost // POINTS_A_ROUND)),
            )

    def spent(self, one: Fighter, /) -> Counter[str]:
        sheet, spent = one.sheet, super().spent(one)
        for spell in sheet.spells:
            spent[spell.name] += spell.uses - spell.used - one.uses[spell.slot]
        for weapon, carried in zip(sheet.weapons, one.carried, strict=False):
            if carried.broken:
                spent[f"{weapon.name}, broken"] += carried.broken
            if weapon.uses != ENDLESS:
                spent[weapon.name] += carried.used
        spent["Spell Points"] = sheet.spell_points - sheet.spell_points_used - one.spell_points
        spent["Fate Points"] = sheet.fate_points - one.fate_points
        return +spent
