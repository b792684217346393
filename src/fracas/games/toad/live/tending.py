"""Tending in ToAd, of body and of mind, by spells that may take a toll."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

from fracas.core.abilities.actions import ANYWHERE
from fracas.core.combat.abilities import ENDLESS, Effect
from fracas.core.live.tending import HEALTH, Points, Price, Tending, Treatment, only_heals
from fracas.games.toad.rules import casting
from fracas.games.toad.rules.attack import NO_FURTHER
from fracas.games.toad.rules.blasts import as_power
from fracas.games.toad.rules.check import faces_that_beat
from fracas.games.toad.rules.log import tell_declared
from fracas.games.toad.rules.spells import casting_score, go_off
from fracas.games.toad.sheets.weapons_and_spells import counted_as
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Spell, particulars_of
from fracas.games.toad.tactics.alternatives import best_focus

# What wear and tear come off, by whether they are mental.
KINDS = {False: (HEALTH, "wounds"), True: ("fort", "mental wounds")}


def cast_on(fight: ToadFight, caster: Fighter, spell: Spell, patient: Fighter) -> None:
    blow = casting.spell_aimed(fight, caster, patient, spell)
    blow.focus, blow.band = best_focus(caster, spell), 0
    tell_declared(fight, blow, NO_FURTHER)
    go_off(fight, blow, spell)


class ToadTending(Tending[ToadFight, Fighter]):
    def hurts(self, one: Fighter, /) -> Mapping[str, tuple[int, int]]:
        sheet = one.sheet
        return {
            HEALTH: (one.health, sheet.vit),
            "wounds": (one.wounds, sheet.wounds),
            "fort": (one.fort, sheet.fort),
            "mental wounds": (one.mental_wounds, sheet.mental_wounds),
        }

    def heals(self, effect: Effect, /) -> Points:
        own = particulars_of(effect)
        wear, tear = KINDS[own.mental]
        return {wear: super().heals(effect)[HEALTH], tear: own.healed_tear}

    def may_heal(self, one: Fighter, /) -> bool:
        return any(only_heals(each.effect) for each in one.sheet.spells) or super().may_heal(one)

    def treatments(self, fight: ToadFight, me: Fighter, /) -> Iterator[Treatment]:
        yield from super().treatments(fight, me)
        for spell in me.sheet.spells:
            if not only_heals(spell.effect) or spell.hostile or not casting.can_cast(me, spell):
                continue
            score = casting_score(fight, me, spell, best_focus(me, spell)).total
            faces, limits = faces_that_beat(fight.house, score, 0), self.limits(me, spell)
            if faces and all(limits):
                price = Price.DAILY if limits else Price.FREE
                is_used_up = spell.destroys_item or (spell.item and spell.uses != ENDLESS)
                yield Treatment(
                    partial(cast_on, fight, me, spell),
                    self.heals(spell.effect),
                    self.reached_by(fight, me, as_power(spell)),
                    Price.FOR_GOOD if is_used_up else price,
                    min(limits, default=ANYWHERE),
                    turns=casting.turns_to_cast(fight, spell) + 1,
                    toll=(spell.toll.wear + spell.toll.tear) * fight.house.check_die // faces,
                )

    def limits(self, me: Fighter, spell: Spell) -> list[int]:
        """How many castings each thing allows. No toll may leave it with less than half."""
        limits = [casting.castings_left(me, spell)] if spell.uses != ENDLESS else []
        toll, hurts = spell.toll, self.hurts(me)
        for kind, points in zip(KINDS[toll.mental], (toll.wear, toll.tear), strict=True):
            left, full = hurts[kind]
            limits += [max(0, 2 * left - full) // (2 * points)] if points > 0 else []
        return limits + [1] * spell.destroys_item

    def spent(self, one: Fighter, /) -> Counter[str]:
        names = {counted_as(each.name): each.name for each in one.sheet.spells}
        used = Counter(one.thrown) - Counter(one.sheet.used)
        for name in one.destroyed:  # A scroll is destroyed by being used.
            is_an_item = any(each.item == name for each in one.sheet.spells)
            used |= Counter([name if is_an_item else f"{name}, destroyed"])
        return super().spent(one) + Counter({names.get(k, k): n for k, n in used.items()})
