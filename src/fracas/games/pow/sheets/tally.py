"""From the forms to a sheet, and to the encounter's ploys."""

from collections.abc import Sequence

from fracas.core.combat.abilities import ENDLESS, MAGIC, SPELL, WEAPON, Abilities
from fracas.core.combat.encounter import Entrant
from fracas.core.errors import InputError
from fracas.core.game.engine import Tallied
from fracas.core.sheets.ability_forms import abilities_of
from fracas.core.sheets.effect_forms import folded
from fracas.core.text.names import fold, spell
from fracas.core.text.words import quoted
from fracas.games.pow.rules.ploys import is_by
from fracas.games.pow.sheets.forms import (
    AttackForm,
    PloyForm,
    SettingForm,
    SheetForm,
    check_named_apart,
)
from fracas.games.pow.state.house import House
from fracas.games.pow.state.sheet import HIGHEST, RARITIES, Ploy, Range, Setting, Sheet, Weapon


def tally(form: SheetForm, house: House) -> Tallied:
    is_gladiator = fold(form.specialty or "") == "gladiator"
    sheet = form.as_record(
        Sheet,
        specialty=form.specialty or "",
        bloodlust=is_gladiator if form.bloodlust is None else form.bloodlust,
        weapons=list(map(weapon_of, form.attacks)),
        treasure=treasure_ranges(form.treasure, house),
        loot=[list(form.loot.get(rarity, ())) for rarity in RARITIES],
        abilities=abilities_with_limits(form),
        inventory=list(form.inventory),
    )
    is_unarmed = not form.attacks and not sheet.abilities.powers
    warnings = [("attacks", "it has none, so it can't attack. Give it one.")] * is_unarmed
    warnings += [
        ("loot", f"no roll finds anything {rarity}. Give that a Treasure Range.")
        for rarity, treasure, items in zip(RARITIES, sheet.treasure, sheet.loot, strict=True)
        if items and not treasure.parts
    ]
    return Tallied(sheet, sheet.hp, tuple(warnings))


def weapon_of(form: AttackForm) -> Weapon:
    """It is a weapon, unless it is tagged as a spell."""
    tags = folded(form.tags)
    tags = folded([*tags, MAGIC if SPELL in tags else WEAPON])
    return form.as_record(Weapon, tags=tags, uses=ENDLESS if form.uses is None else form.uses)


def abilities_with_limits(form: SheetForm) -> Abilities:
    """An attack that can run out counts as one. Uses are counted by name."""
    abilities = abilities_of(form, [each.name for each in form.attacks])
    limited = [each.name for each in form.attacks if each.uses is not None]
    others = [each.name for each in abilities.powers if each.uses != ENDLESS]
    others += [each.name for each in abilities.traits if each.uses != ENDLESS]
    for name in limited:
        if name in others:
            raise InputError(f"two things with `uses` are called {quoted(name)}. Rename one.")
    abilities.are_any = abilities.are_any or bool(limited)
    return abilities


def treasure_ranges(given: dict[str, Range] | None, house: House) -> list[Range]:
    """By default, each rarity runs from its own start up to that of any rarer."""
    if given is not None:
        return [given.get(rarity, Range([])) for rarity in RARITIES]
    starts = [house.common_from, house.uncommon_from, house.rare_from, house.legendary_from]
    ends = [min([*starts[place + 1 :], HIGHEST + 1]) - 1 for place in range(len(starts))]
    return [Range([(low, high)] * (low <= high)) for low, high in zip(starts, ends, strict=True)]


def setting_of(form: SettingForm, entrants: Sequence[Entrant]) -> Setting:
    check_named_apart(form.ploys, "ploys")
    return Setting([ploy_of(ploy, entrants) for ploy in form.ploys])


def ploy_of(form: PloyForm, entrants: Sequence[Entrant]) -> Ploy:
    def named(key: str, name: str | None, sides_too: bool = True) -> str:
        names = [n for e in entrants for n in (e.name, e.stem, e.kind, *[e.side] * sides_too)]
        what = "combatant, kind or side" if sides_too else "combatant or kind"
        try:
            return spell(name, names, what) if name else ""
        except InputError as error:
            raise error.at(f"ploys {quoted(form.name)}, {key}") from None

    by = named("by", form.by)
    attacks = [w.name for each in entrants if is_by(by, each) for w in each.sheet.weapons]
    effect = form.as_effect(form.name, attacks)
    effect.summons = named("summons", form.summons, sides_too=False)
    return form.as_record(
        Ploy,
        by=by,
        on=named("on", form.on),
        effect=effect,
        widen_by=form.widen if isinstance(form.widen, int) else 0,
        widen_to=form.widen if isinstance(form.widen, Range) else None,
    )
