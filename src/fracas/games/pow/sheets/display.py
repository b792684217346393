"""A sheet as a page, as it stands for one fighter."""

from typing import Any

from fracas.core.combat.abilities import ENDLESS, WEAPON
from fracas.core.dice.figure import Figure
from fracas.core.dice.mean import POINT, floored_mean
from fracas.core.text.page import Page, TextTable
from fracas.core.text.words import counted, listed, number, signed
from fracas.games.pow.rules.attack import charges
from fracas.games.pow.state.conditions import DAMAGE
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import RARITIES, Weapon, shown


def show_sheet(fighter: Fighter, with_range: bool, with_treasure: bool) -> Page:
    """What is left out is left out of its data too."""
    sheet = fighter.sheet
    special = ["Reflex"] * sheet.reflex + ["Bloodlust"] * sheet.bloodlust
    hit_range = f"{shown(fighter.hit_range)} ({fighter.hit_range.size()} rolls in 100)"
    rows = [
        ("HP", f"{fighter.health} of {sheet.hp}"),
        ("Hit Range", hit_range * with_range),
        ("Vitality", f"{sheet.vitality}, which is its Aid to itself"),
        ("Knowledge", number(sheet.knowledge)),
        ("Luck", number(fighter.luck)),
        ("Aid to another", f"{sheet.knowledge + fighter.luck}, from Knowledge and Luck"),
        ("Specialty", sheet.specialty),
        ("Special actions", listed(special)),
        ("Inventory", ", ".join(sheet.inventory)),
    ]
    changes = "".join(f" {signed(n)} {label}" for label, n in damage_modifiers(fighter).parts)
    attacks = [
        (
            each.name,
            each.damage.name + changes,
            number(mean_damage(fighter, each)),
            notes_on(fighter, each),
        )
        for each in sheet.weapons
    ]
    blocks = [
        TextTable(("Figure", ""), [row for row in rows if row[1]]),
        TextTable(("Attack", "Damage", "Mean", ""), attacks, figures=(2,)),
    ]
    data = sheet_data(fighter)
    if with_range:
        data |= {"hit_range": shown(fighter.hit_range), "hit_rolls": fighter.hit_range.size()}
    if with_treasure and not fighter.entrant.player:
        finds = zip(RARITIES, map(shown, sheet.treasure), sheet.loot, strict=True)
        treasure = [(rarity, rolls, items) for rarity, rolls, items in finds if rolls]
        lines = [(rarity, rolls, ", ".join(items)) for rarity, rolls, items in treasure]
        blocks += [TextTable(("Treasure", "Rolls", "Items"), lines)] * bool(lines)
        data["treasure"] = {rarity: rolls for rarity, rolls, _ in treasure}
        data["loot"] = {rarity: items for rarity, _, items in treasure if items}
    return Page(f"{fighter.name} ({fighter.entrant.side})", blocks, data)


def uses_left(fighter: Fighter, weapon: Weapon) -> int | None:
    return None if weapon.uses == ENDLESS else max(0, charges(fighter, weapon))


def notes_on(fighter: Fighter, weapon: Weapon) -> str:
    notes = ["special"] * weapon.special + [tag for tag in weapon.tags if tag != WEAPON]
    left = uses_left(fighter, weapon)
    return ", ".join(notes + [f"{left} of {counted(weapon.uses, 'use')} left"] * (left is not None))


def damage_modifiers(fighter: Fighter) -> Figure:
    figure = Figure()
    fighter.add_conditions(figure, DAMAGE)
    return figure


def mean_damage(fighter: Fighter, weapon: Weapon) -> float:
    """Conditions count before a total below 0 becomes 0."""
    (least, most), added = weapon.damage.bounds(), damage_modifiers(fighter).total
    return floored_mean(tuple(weapon.damage.terms), least + added, most + added) / POINT


def sheet_data(fighter: Fighter) -> dict[str, Any]:
    sheet = fighter.sheet
    keys = ("hp", "vitality", "knowledge", "specialty", "reflex", "bloodlust", "inventory")
    return {
        "name": fighter.name,
        "health": fighter.health,
        "luck": fighter.luck,
        **{key: getattr(sheet, key) for key in keys},
        "attacks": [
            {
                "name": each.name,
                "damage": each.damage.name,
                "mean_damage": mean_damage(fighter, each),
                "special": each.special,
                "tags": list(each.tags),
                "uses_left": uses_left(fighter, each),
            }
            for each in sheet.weapons
        ],
    }
