"""Any game's sheet as a page, with the abilities and notes that every game shares."""

from dataclasses import asdict, replace
from typing import Any

from fracas.core.abilities.actions import is_ready, uses_left
from fracas.core.combat.abilities import CERTAIN, ENDLESS, Against, Power, Regeneration, Trait
from fracas.core.combat.combatant import Combatant
from fracas.core.combat.encounter import Entrant
from fracas.core.combat.fight import Fight
from fracas.core.game.engine import Engine
from fracas.core.live.play import Audience
from fracas.core.live.saving import Data
from fracas.core.sheets.effect_words import described, length, unit_of
from fracas.core.text.page import Page, TextTable
from fracas.core.text.words import counted, listed, number

DEFENSES = {"resists": "Resists", "vulnerable": "Vulnerable to", "immune": "Immune to"}
WHEN = {
    "fight starts": "as it joins the fight",
    "turn starts": "as its turn starts",
    "round ends": "as each round ends",
    "hits": "when it hits",
    "is hit": "when it is hit",
    "bloodied": "when first bloodied",
    "falls": "when it falls",
    "ally falls": "when an ally falls",
}


def sheet_page(engine: Engine, entrant: Entrant) -> Page:
    """As it comes to a fight, for the GM."""
    return added_to(engine.show_sheet(entrant), engine, Combatant(entrant, 0, 0), Audience.GM)


def live_sheet_page(engine: Engine, fight: Fight[Any], one: Combatant, audience: Audience) -> Page:
    """Another side has to find its abilities out, even if the GM has opened its figures."""
    page = engine.live.show_sheet(fight, one, audience)
    return page if audience is Audience.OTHERS else added_to(page, engine, one, audience)


def added_to(page: Page, engine: Engine, one: Combatant, audience: Audience) -> Page:
    abilities, unit = one.entrant.abilities, unit_of(engine.sheet_form)
    powers = [power_data(one, each, unit) for each in abilities.powers if not each.is_item]
    items = [power_data(one, each, unit) for each in abilities.powers if each.is_item]
    traits = [trait_data(one, each, unit) for each in abilities.traits]
    tables = [
        TextTable(("Has", ""), standing_rows(one, unit)),
        TextTable(("Power", "Now", "Does"), [(e["name"], e["now"], e["does"]) for e in powers]),
        TextTable(("Item", "Now", "Does"), [(e["name"], e["now"], e["does"]) for e in items]),
        TextTable(("Trait", "Fires", "Does"), [(e["name"], e["fires"], e["does"]) for e in traits]),
    ]
    data: Data = {
        "routine": abilities.routine,
        "regenerates": regeneration_data(one),
        **{key: [asdict(each) for each in getattr(abilities, key)] for key in DEFENSES},
        "squares": abilities.squares,
        "flight": abilities.flight,
        "powers": powers,
        "items": items,
        "traits": traits,
    }
    blocks = [*page.blocks, *(each for each in tables if each.rows)]
    if audience is not Audience.GM:
        return replace(page, blocks=blocks, data=page.data | {"abilities": data})
    blocks += [f"Notes: {abilities.notes}"] * bool(abilities.notes)
    blocks += [f"Not played: {listed(abilities.unplayed)}."] * bool(abilities.unplayed)
    for_the_gm = {"notes": abilities.notes, "unplayed": abilities.unplayed}
    return Page(page.title, blocks, page.data | {"abilities": data} | for_the_gm)


def standing_rows(one: Combatant, unit: str) -> list[tuple[str, str]]:
    """What is true of it all the time."""
    abilities, side = one.entrant.abilities, one.entrant.abilities.squares
    rows = [
        ("Routine", ", ".join(abilities.routine)),
        ("Regenerates", regaining(one, abilities.regeneration) if abilities.regeneration else ""),
        *((title, against(getattr(abilities, key))) for key, title in DEFENSES.items()),
        ("Space", f"{side} × {side} squares" * (side > 1)),
        ("Flight", length(abilities.flight, unit) * (abilities.flight > 0)),
    ]
    return [row for row in rows if row[1]]


def against(entries: list[Against]) -> str:
    return "; ".join(e.to + f", unless {listed(e.unless, 'or')}" * bool(e.unless) for e in entries)


def regeneration_data(one: Combatant) -> Data | None:
    if (regeneration := one.entrant.abilities.regeneration) is None:
        return None
    return {
        "amount": amount_regained(one),
        "every": regeneration.every,
        "unless": regeneration.unless,
        "when_down": regeneration.when_down,
        "stopped": one.is_seared,
    }


def amount_regained(one: Combatant) -> str:
    """In its game's own notation."""
    return str(one.entrant.written["regenerates"]["amount"])


def regaining(one: Combatant, regeneration: Regeneration) -> str:
    every, unless = regeneration.every, regeneration.unless
    return (
        f"{amount_regained(one)} {'each turn' if every == 1 else f'every {every} rounds'}"
        + ", even while down" * regeneration.when_down
        + f", unless hurt by {listed(unless, 'or')}" * bool(unless)
        + " (the next is stopped)" * one.is_seared
    )


def written_for(entrant: Entrant, name: str) -> Data:
    every = (each for key in ("powers", "items", "traits") for each in entrant.written.get(key, ()))
    return next((each for each in every if each["name"] == name), {})


def uses_data(one: Combatant, ability: Power | Trait) -> Data:
    if ability.uses == ENDLESS:
        return {"name": ability.name, "uses": None, "left": None}
    left = max(0, uses_left(one, ability.name, ability.uses, ability.used))
    return {"name": ability.name, "uses": ability.uses, "left": left}


def left_in_words(data: Data) -> str:
    return "" if data["uses"] is None else f"{data['left']} of {data['uses']} left"


def chance_in_words(chance: int) -> str:
    return f"{number(100 * chance / CERTAIN)}%"


def power_data(one: Combatant, power: Power, unit: str) -> Data:
    data, ready = uses_data(one, power), is_ready(one, power)
    state = "ready" if ready else "spent" if data["left"] == 0 else "recharging"
    if state == "recharging" and power.every:
        state = f"back in {counted(one.resting.count(power.name), 'round')}"
    state = "off" if power.name in one.switched_off else state
    does = [
        described(power.effect, unit, written_for(one.entrant, power.name)),
        f"range {length(power.range, unit)}" * (power.range > 0),
        f"recharges {chance_in_words(power.recharge)} of turns" * (power.recharge > 0),
        f"comes back after {counted(power.every, 'round')}" * (power.every > 0),
    ]
    now = ", ".join(filter(None, [state, left_in_words(data)]))
    return data | {"ready": ready, "now": now, "does": "; ".join(filter(None, does))}


def trait_data(one: Combatant, trait: Trait, unit: str) -> Data:
    data = uses_data(one, trait)
    chance = f"{chance_in_words(trait.chance)} of the time" * (trait.chance < CERTAIN)
    fires = ", ".join(filter(None, [WHEN[trait.when], chance, left_in_words(data)]))
    does = described(trait.effect, unit, written_for(one.entrant, trait.name))
    return data | {"when": trait.when, "fires": fires, "does": does}
