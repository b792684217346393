"""A tallied sheet as a page that shows how its figures add up."""

from typing import Any

from fracas.core.abilities.actions import is_aimed
from fracas.core.combat.abilities import ENDLESS, RADIUS, WEAPON
from fracas.core.combat.encounter import Entrant
from fracas.core.dice.figure import Figure, figure_of
from fracas.core.sheets.effect_words import described
from fracas.core.text.names import fold
from fracas.core.text.page import Page, TextTable
from fracas.core.text.words import number, signed, summed
from fracas.games.novus.rules.defense import off_hand_defense, shield_defense
from fracas.games.novus.rules.movement import movement_rate
from fracas.games.novus.rules.rewards import coins_of
from fracas.games.novus.rules.rolls import A_LIMB_WOUND
from fracas.games.novus.sheets.effect_forms import FEET
from fracas.games.novus.sheets.equipment import BOOK_SPELLS
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import COINS, Sheet, Spell, Weapon


def show_sheet(entrant: Entrant) -> Page:
    return show_fighter(Fighter(entrant, 0, 0))


def show_fighter(fighter: Fighter) -> Page:
    """With what is now in its hands and under it, and what it has spent, lost and gained."""
    sheet = fighter.sheet
    defense = figure_of(
        *sheet.defense.parts,
        (sheet.shield, shield_defense(fighter)),
        ("off hand", off_hand_defense(fighter)),
    )
    stats = [
        (stat.title(), str(value), signed(sheet.bonuses[stat].total), *shown(sheet.saves[stat]))
        for stat, value in sheet.stats.items()
    ]
    blocks = [
        figures_table(fighter, defense),
        TextTable(("Stat", "Value", "Bonus", "Save", "The save's parts"), stats, figures=(1, 2, 3)),
        TextTable(
            ("Skill", "Total", "Parts"),
            [(name, *shown(figure)) for name, figure in sheet.skills.items()],
            figures=(1,),
        ),
        TextTable(
            ("Attack", "Bonus", "Parts", "Damage", "Parts", "Notes"),
            [attack_row(fighter, weapon) for weapon in sheet.weapons],
            figures=(1, 3),
        ),
    ]
    if sheet.spells:
        rows = [spell_row(spell, fighter.uses[spell.slot]) for spell in sheet.spells]
        blocks.append(TextTable(("Spell or item", "TN", "Uses", "Does"), rows, figures=(1, 2)))
    title = f"{fighter.entrant.name} ({fighter.entrant.side})"
    return Page(title, blocks, sheet_data(fighter, defense))


def shown(figure: Figure) -> tuple[str, str]:
    return signed(figure.total), summed(figure.parts)


def load_of(sheet: Sheet) -> float:
    return round(sum(weight for _, weight in sheet.load), 6)


def figures_table(fighter: Fighter, defense: Figure) -> TextTable:
    sheet = fighter.sheet
    rows = [
        (name, number(figure.total), summed(figure.parts))
        for name, figure in (("Hits", sheet.hits), ("DEF", defense), ("AR", sheet.armor_rating))
    ]
    if fighter.health != fighter.entrant.full_health:
        rows.insert(1, ("Hits left", number(fighter.health), fighter.state))
    how = [f"on a {sheet.mount}"] * fighter.mounted + ["flying"] * (
        sheet.flying or fighter.is_flying
    )
    how += ["halved by load"] * (not sheet.can_dodge)
    rows += [
        ("Initiative", *shown(sheet.initiative)),
        ("Move, ft", number(movement_rate(fighter)), ", ".join(how)),
        ("Load, lb", number(load_of(sheet)), summed(sheet.load)),
        ("Can dodge", "yes" if sheet.can_dodge else "no", ""),
    ]
    purse = ", ".join(f"{n} {coin}" for coin, n in reversed(purse_of(fighter).items()) if n)
    left = f"{fighter.spell_points} left" * (fighter.spell_points != sheet.spell_points)
    places = (("pouches", sheet.in_pouches), ("backpack", sheet.in_backpack))
    stowed = [(place, weight) for place, weight in places if weight]
    more = [
        ("Level", sheet.level, ""),
        ("Fate Points", fighter.fate_points, ""),
        ("Spell Points", sheet.spell_points, left),
        ("XP earned", sheet.xp_earned + fighter.xp, ""),
        ("Talents", 0, ", ".join(sheet.talents)),
        ("Wounds", 0, ", ".join(wounds_of(fighter))),
        ("Purse", 0, purse),
        ("Carried", 0, ", ".join(sheet.carried)),
        ("Stowed, lb", sheet.in_pouches + sheet.in_backpack, summed(stowed) if stowed else ""),
    ]
    rows += [(name, number(n) if n else "", words) for name, n, words in more if n or words]
    return TextTable(("Figure", "Total", "Parts"), rows, figures=(1,))


def purse_of(fighter: Fighter) -> dict[str, int]:
    found = zip(COINS, coins_of(fighter), strict=True)
    return {coin: fighter.sheet.purse.get(coin, 0) + count for coin, count in found}


def wounds_of(fighter: Fighter) -> list[str]:
    """From called shots."""
    wounds = [
        ("", "an arm useless", "both arms useless")[min(2, fighter.useless_arms)],
        f"arm {number(A_LIMB_WOUND * fighter.arm_hits)}" * (fighter.arm_hits > 0),
        "a leg useless" * fighter.has_useless_leg(),
        f"leg {number(A_LIMB_WOUND * fighter.leg_hits)}" * (fighter.leg_hits > 0),
    ]
    return list(filter(None, wounds))


def whereabouts(fighter: Fighter, weapon: Weapon) -> dict[str, int]:
    """How many are still carried, and what has become of the rest."""
    if weapon.natural:
        return {"carried": 1, "dropped": 0, "broken": 0, "thrown": 0}
    slot = fighter.carried[weapon.slot]
    known = {"carried": slot.count, "dropped": slot.dropped, "broken": slot.broken}
    return known | {"thrown": fighter.sheet.counts[weapon.slot] - sum(known.values())}


def attack_row(fighter: Fighter, weapon: Weapon) -> tuple[str, ...]:
    counts = {how: count for how, count in whereabouts(fighter, weapon).items() if count > 0}
    if sum(counts.values()) > 1:
        notes = [f"{count} {how}" for how, count in counts.items()]
    else:
        notes = [how for how in counts if how != "carried"]
    notes += [
        f"{weapon.cost} AP",
        "/".join(weapon.types),
        *(tag for tag in weapon.tags if tag != WEAPON),
        "" if weapon.uses == ENDLESS else f"{fighter.uses_left(weapon)} of {weapon.uses} uses",
        f"{weapon.increment} ft increment" if weapon.increment else "",
        "feeble" * weapon.feeble,
        *weapon.moves,
        f"reach {weapon.reach} ft" if weapon.reach else "",
        f"reload {weapon.reload}" if weapon.reload else "",
        "two hands" if weapon.two_handed else "",
        f"poison TN {weapon.poison.save_tn}" if weapon.poison else "",
    ]
    notes = ["only by its power", *weapon.types, *weapon.tags] if weapon.is_lent else notes
    damage = number(weapon.damage), summed(weapon.damage_figure.parts)
    return weapon.name, *shown(weapon.bonus_figure), *damage, ", ".join(filter(None, notes))


def spell_row(spell: Spell, left: int) -> tuple[str, ...]:
    reach = f"range {spell.power.range} ft" if spell.power.range else "touch"
    has_range = is_aimed(spell.power) and spell.effect.shape in ("", RADIUS)
    does = described(spell.effect, FEET.name, {}) + f"; {reach}" * has_range
    tn = "no roll" if spell.tn is None else str(spell.tn)
    if (
        spell.sp
        and (row := BOOK_SPELLS.get(fold(spell.name)))
        and spell.uses == ENDLESS
        and spell.tn == row.tn
    ):
        does = f"{row.description.removesuffix('.')}; {reach}"
    costs = [f"{spell.sp} SP" * bool(spell.sp), f"{left} of {spell.uses}" * (spell.uses != ENDLESS)]
    return spell.name, tn, ", ".join(filter(None, costs)), does


def sheet_data(fighter: Fighter, defense: Figure) -> dict[str, Any]:
    sheet = fighter.sheet
    *attacks, brawling = [
        {
            "name": weapon.name,
            "bonus": weapon.bonus,
            "damage": weapon.damage,
            "action_points": weapon.cost,
            "range_increment": weapon.increment,
            "reach": weapon.reach,
            "tags": [*weapon.types, *weapon.tags],
            "moves": weapon.moves,
            "uses": None if weapon.uses == ENDLESS else weapon.uses,
            "uses_left": None if weapon.uses == ENDLESS else fighter.uses_left(weapon),
            **whereabouts(fighter, weapon),
            "parts": {"bonus": weapon.bonus_figure.parts, "damage": weapon.damage_figure.parts},
        }
        for weapon in sheet.weapons
    ]
    figures = {
        "hits": sheet.hits,
        "defense": defense,
        "armor_rating": sheet.armor_rating,
        "initiative": sheet.initiative,
    }
    groups = {"saves": sheet.saves, "skills": sheet.skills}
    return {
        "name": fighter.entrant.name,
        "health": fighter.health,
        **{key: figure.total for key, figure in figures.items()},
        "move": movement_rate(fighter),
        "can_dodge": sheet.can_dodge,
        "load": load_of(sheet),
        "fate_points": fighter.fate_points,
        "spell_points": sheet.spell_points,
        "spell_points_left": fighter.spell_points,
        "level": sheet.level,
        "talents": sheet.talents,
        "xp_earned": sheet.xp_earned + fighter.xp,
        "purse": purse_of(fighter),
        "stats": sheet.stats,
        **{
            key: {name: each.total for name, each in group.items()} for key, group in groups.items()
        },
        "attacks": attacks or [brawling],
        "brawling": brawling,
        "spells": [
            {
                "name": spell.name,
                "tn": spell.tn,
                "sp": spell.sp,
                "uses": None if spell.uses == ENDLESS else spell.uses,
                "used": spell.uses - left,
            }
            for spell, left in zip(sheet.spells, fighter.uses, strict=True)
        ],
        "parts": {
            **{key: figure.parts for key, figure in figures.items()},
            **{key: {n: each.parts for n, each in group.items()} for key, group in groups.items()},
            "load": sheet.load,
        },
    }
