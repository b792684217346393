"""From the forms to a sheet, and to the encounter's ploys."""

from collections.abc import Sequence

from fracas.core.combat.encounter import Entrant
from fracas.core.errors import InputError
from fracas.core.game.engine import Tallied
from fracas.core.sheets.ability_forms import abilities_of
from fracas.core.text.names import fold, spell
from fracas.core.text.words import quoted
from fracas.games.pow.sheets.forms import PloyForm, SettingForm, SheetForm, check_named_apart
from fracas.games.pow.state.conditions import CONDITIONS
from fracas.games.pow.state.fighter import common_name
from fracas.games.pow.state.house import House
from fracas.games.pow.state.sheet import HIGHEST, RARITIES, Ploy, Range, Setting, Sheet, Weapon

USUAL_EFFECTS = {fold(kind.name): kind.affects for kind in CONDITIONS}


def tally(form: SheetForm, house: House) -> Tallied:
    is_gladiator = fold(form.specialty or "") == "gladiator"
    sheet = form.as_record(
        Sheet,
        specialty=form.specialty or "",
        bloodlust=is_gladiator if form.bloodlust is None else form.bloodlust,
        weapons=[each.as_record(Weapon) for each in form.attacks],
        treasure=treasure_ranges(form.treasure, house),
        loot=[list(form.loot.get(rarity, ())) for rarity in RARITIES],
        abilities=abilities_of(form, [each.name for each in form.attacks]),
        inventory=list(form.inventory),
    )
    warnings = [("attacks", "it has none, so it can't attack. Give it one.")] * (not form.attacks)
    warnings += [
        ("loot", f"no roll finds anything {rarity}. Give that a Treasure Range.")
        for rarity, treasure, items in zip(RARITIES, sheet.treasure, sheet.loot, strict=True)
        if items and not treasure.parts
    ]
    return Tallied(sheet, sheet.hp, tuple(warnings))


def treasure_ranges(given: dict[str, Range] | None, house: House) -> list[Range]:
    """By default, each rarity runs from its own start up to that of any rarer."""
    if given is not None:
        return [given.get(rarity, Range([])) for rarity in RARITIES]
    starts = [house.common_from, house.uncommon_from, house.rare_from, house.legendary_from]
    ends = [min([*starts[place + 1 :], HIGHEST + 1]) - 1 for place in range(len(starts))]
    return [Range([(low, high)] * (low <= high)) for low, high in zip(starts, ends, strict=True)]


def setting_of(form: SettingForm, entrants: Sequence[Entrant]) -> Setting:
    check_named_apart(form.ploys, "ploys")
    names = [n for e in entrants for n in (e.name, common_name(e.name), e.kind, e.side)]
    return Setting([ploy_of(ploy, names) for ploy in form.ploys])


def ploy_of(form: PloyForm, names: list[str]) -> Ploy:
    def named(key: str, name: str | None) -> str:
        try:
            return spell(name, names, "combatant, kind or side") if name else ""
        except InputError as error:
            raise error.at(f"ploys {quoted(form.name)}, {key}") from None

    return form.as_record(
        Ploy,
        by=named("by", form.by),
        on=named("on", form.on),
        condition=form.condition or "",
        affects=form.affects or USUAL_EFFECTS.get(fold(form.condition or ""), ""),
        widen_by=form.widen if isinstance(form.widen, int) else 0,
        widen_to=form.widen if isinstance(form.widen, Range) else None,
    )
