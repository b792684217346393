"""A sheet as a page, as it stands for one fighter."""

from dataclasses import asdict
from typing import Any

from fracas.core.combat.abilities import ENDLESS, MAGIC, SPELL, WEAPON, Effect
from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import DiceExpression
from fracas.core.text.page import Page, TextTable
from fracas.core.text.words import counted, number, signed, summed
from fracas.games.toad.game import TOAD
from fracas.games.toad.rules.casting import can_cast, castings_left, knows
from fracas.games.toad.rules.defense import LowestDefense, defense_score
from fracas.games.toad.rules.spells import borrowed_score, relies_on_caster
from fracas.games.toad.sheets.notation import worded
from fracas.games.toad.sheets.tally import PARTS_OF
from fracas.games.toad.state.conditions import ACTIONS, DEFENSE, SPEED
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import (
    ABILITIES,
    DEFENSES,
    TOTAL,
    TYPES,
    Damage,
    Spell,
    Weapon,
    particulars_of,
)

SCORES = {
    "speed": "Speed",
    "spm": "SPM",
    **{name.lower(): name for name in ABILITIES},
    "general_attack": "General Attack",
    "exertion": "Exertion Bonus",
    "concentration": "Concentration Bonus",
    "weight_defense": "Weight Defense",
    "magic_resistance": "Magic Resistance",
}


def show_sheet(fighter: Fighter) -> Page:
    sheet = fighter.sheet
    scores = [(title, number(getattr(sheet, key))) for key, title in SCORES.items()]
    scores += [("Wrestling", number(sheet.wrestling.hit))]
    scores += [(name, number(score)) for name, score in (sheet.skills | sheet.schools).items()]
    abilities = [
        ("Vit", fighter.health, sheet.vit),
        ("Physical Wounds", fighter.wounds, sheet.wounds),
        ("Fort", fighter.fort, sheet.fort),
        ("Mental Wounds", fighter.mental_wounds, sheet.mental_wounds),
    ]
    defenses = [defense_row(fighter, name) for name in DEFENSES]
    attacks = [attack_row(fighter, weapon) for weapon in sheet.weapons]
    blocks: list[TextTable | str] = [
        TextTable(
            ("Ability", "Current", "Full"),
            [(name, number(left), number(full)) for name, left, full in abilities],
            figures=(1, 2),
        ),
        TextTable(("Score", ""), scores, figures=(1,)),
        TextTable(("Defense", "Score", "Parts"), defenses, figures=(1,)),
        TextTable(("Attack", "Hit", "Par", "Damage", "Notes"), attacks, figures=(1, 2, 3)),
    ]
    if sheet.spells:
        rows = [spell_row(fighter, spell) for spell in sheet.spells]
        blocks.append(TextTable(("Spell", "Score", "Toll", "Does"), rows, figures=(1,)))
    blocks += filter(None, ["\n".join(notes(fighter))])
    return Page(f"{fighter.name} ({fighter.entrant.side})", blocks, sheet_data(fighter))


def parts_left(fighter: Fighter) -> dict[str, int]:
    """Damage to armor takes its magic first."""
    parts = dict(fighter.sheet.defense_parts)
    magic_lost = min(fighter.armor_damage, fighter.sheet.armor_magic)
    for part, lost in (("magic", magic_lost), ("armor", fighter.armor_damage - magic_lost)):
        if part in parts:
            parts[part] -= lost
    return parts


def defense_row(fighter: Fighter, name: str) -> tuple[str, ...]:
    score = defense_score(fighter, name)
    terms = [(part, n) for part, n in parts_left(fighter).items() if n and part in PARTS_OF[name]]
    source = "not given: from the Total (house rule)" if name in fighter.sheet.assumed else "stated"
    made_of = summed(terms) if sum(n for _, n in terms) == score else source
    changes = modifiers(fighter, DEFENSE)
    about = [made_of, *(f"{signed(amount)} {label}" for label, amount in changes.parts)]
    return name, number(score + changes.total), ", ".join(filter(None, about))


def modifiers(fighter: Fighter, affects: str) -> Figure:
    figure = Figure()
    fighter.add_conditions(figure, affects)
    return figure


def delivery(weapon: Weapon) -> list[str]:
    blast = weapon.blast
    return [
        f"range {weapon.range}" * (weapon.range > 0),
        f"reach {weapon.reach}" * (weapon.reach > 1),
        f"blast of strength {blast.strength}, radius {blast.radius}" if blast else "",
    ]


def tagged(tags: list[str]) -> str:
    """Less those that go without saying."""
    return ", ".join(tag for tag in tags if tag not in (WEAPON, SPELL, MAGIC, "mental", *TYPES))


def uses_left(fighter: Fighter, weapon: Weapon) -> int | None:
    if not fighter.owns(weapon):
        return 0
    return None if weapon.uses == ENDLESS else weapon.uses - fighter.thrown.count(weapon.name)


def attack_row(fighter: Fighter, weapon: Weapon) -> tuple[str, ...]:
    magic, left = fighter.magic_of(weapon), uses_left(fighter, weapon)
    about = [
        f"{weapon.hit} + {magic} magic" * (magic > 0),
        "General Attack" * (not weapon.familiar),
        *delivery(weapon),
        tagged(weapon.tags),
        "natural" * weapon.natural,
        "in hand" * (left != 0 and not weapon.natural and fighter.has_ready(weapon)),
        "destroyed" if weapon.name in fighter.destroyed else f"{left} left" * (left is not None),
    ]
    figures = number(weapon.hit + magic), str(weapon.par or ""), worded(weapon.damage)
    return weapon.name, *figures, ", ".join(filter(None, about))


def score_of(fighter: Fighter, spell: Spell) -> int:
    """Less what always hampers its casting."""
    sheet = fighter.sheet
    hampered = (sheet.magic_resistance + sheet.casting_penalty) * relies_on_caster(spell)
    return (borrowed_score(fighter) if spell.score is None else spell.score) - hampered


def healing_of(effect: Effect) -> Damage | None:
    """With dice, their mean."""
    own = particulars_of(effect)
    if effect.healing is None:
        return None
    return Damage(sum(effect.healing.bounds()) // 2, own.healed_tear, own.mental)


def worded_amount(dice: DiceExpression | None, fixed: Damage | None, what: str) -> str:
    if dice is None or fixed is None or fixed.wear + fixed.tear == 0:
        return ""
    return f"{dice.name + ' mental' * fixed.mental if dice.terms else worded(fixed)} {what}"


def further_effects(effect: Effect) -> list[str]:
    tn = f" over {effect.save_tn}" * (effect.save_tn > 0)
    return [
        tagged(effect.tags),
        f"cures {' and '.join(effect.cures)}" * bool(effect.cures),
        "holds" * effect.holds,
        f"attacks with {effect.attack}" * bool(effect.attack),
        f"summons {effect.count} {effect.summons}" * bool(effect.summons),
        f"{effect.save} save{tn}{' for half' * effect.half}" * bool(effect.save),
        f"on {effect.on}" * (effect.on != "target"),
        f"within {effect.within}" * (effect.within > 0),
        f"{effect.shape} {effect.size}" if effect.shape else "",
        f"catches {effect.catches}" * (effect.catches > 0 and not effect.shape),
    ]


def spell_row(fighter: Fighter, spell: Spell) -> tuple[str, ...]:
    effect, condition = spell.effect, spell.effect.condition
    does = [
        worded_amount(effect.damage, spell.weapon.damage, "damage"),
        worded_amount(effect.healing, healing_of(effect), "healing"),
        *further_effects(effect),
        *(delivery(spell.weapon) if spell.weapon.reach == 1 else ()),
        f"{castings_left(fighter, spell)} left" * (spell.uses != ENDLESS),
        counted(spell.seconds, "second") * (spell.seconds > 0),
        f"unlearned, in {spell.book}" * (not knows(fighter, spell)),
        "destroyed" if spell.item in fighter.destroyed else "one use" * spell.destroys_item,
    ]
    if condition:
        change = f" ({signed(condition.amount)} {condition.affects})" * bool(condition.amount)
        does.insert(2, f"{condition.name}{change} for {counted(condition.rounds, 'round')}")
    score = number(score_of(fighter, spell))
    return spell.name, score, worded(spell.toll), ", ".join(filter(None, does))


def notes(fighter: Fighter) -> list[str]:
    sheet, now = fighter.sheet, LowestDefense(fighter, TOTAL)
    now.lower_for_conditions(fighter)
    hampered = [("armor", sheet.casting_penalty)]
    hampered += [("Magic Resistance", sheet.magic_resistance)] * bool(sheet.spells)
    lines = [
        *(f"{name} focuses spells: {signed(bonus)}." for name, bonus in sheet.foci.items()),
        *(f"{name}: {signed(bonus)} to its checks." for name, bonus in sheet.tools.items()),
        *[f"Inventory: {', '.join(sheet.inventory)}."] * bool(sheet.inventory),
        *(f"Its casting scores include {signed(-n)} for {cause}." for cause, n in hampered if n),
        *(
            f"It is {label}: {signed(amount)} to its {affects}."
            for affects in (ACTIONS, SPEED)
            for label, amount in modifiers(fighter, affects).parts
        ),
        f"It is {now.reason}, so attacks meet its {now.name} Defense." * (now.name != TOTAL),
        f"Its armor has lost {fighter.armor_damage} DEF." * (fighter.armor_damage > 0),
        f"It moves by {sheet.moves_by}.",
        f"It can get up with {sheet.gets_up_with}." * bool(sheet.gets_up_with),
        "It fights blind with no penalty." * sheet.blind_fighting,
        "It can slip past an opponent." * sheet.slips_past,
    ]
    if sheet.max_lift is not None:
        burden = f"{signed(sheet.encumbrance)} when it rolls an action" * bool(sheet.encumbrance)
        lines.insert(
            0,
            f"Load {number(sheet.load)} of a Max Lift of {number(sheet.max_lift)}: "
            f"{burden or 'no penalty'}{', and no movement' * (not sheet.can_move)}.",
        )
    return list(filter(None, lines))


def sheet_data(fighter: Fighter) -> dict[str, Any]:
    sheet, warding = fighter.sheet, modifiers(fighter, DEFENSE).total
    *attacks, bare_hands = [
        {
            "name": weapon.name,
            "hit": weapon.hit + fighter.magic_of(weapon),
            **asdict(weapon.damage),
            "magic": fighter.magic_of(weapon),
            "par": weapon.par,
            "range": weapon.range,
            "reach": weapon.reach,
            "tags": fighter.tags_of(weapon),
            "uses": uses_left(fighter, weapon),
        }
        for weapon in sheet.weapons
    ]
    return {
        "name": fighter.name,
        "health": fighter.health,
        **{key: getattr(sheet, key) for key in ("vit", "fort", "wounds", "mental_wounds", *SCORES)},
        "current_fort": fighter.fort,
        "current_wounds": fighter.wounds,
        "current_mental_wounds": fighter.mental_wounds,
        "armor_damage": fighter.armor_damage,
        "wrestling": sheet.wrestling.hit,
        "load": sheet.load,
        "max_lift": sheet.max_lift,
        "encumbrance": sheet.encumbrance,
        "skills": sheet.skills | sheet.schools,
        "defenses": {name.lower(): defense_score(fighter, name) + warding for name in DEFENSES},
        "assumed_defenses": [name.lower() for name in sheet.assumed],
        "attacks": attacks or [bare_hands],
        "bare_hands": bare_hands,
        "spells": [
            {
                "name": spell.name,
                "score": score_of(fighter, spell),
                "seconds": spell.seconds,
                "toll": asdict(spell.toll),
                "damage": asdict(spell.weapon.damage),
                "healing": asdict(healing) if (healing := healing_of(spell.effect)) else None,
                "tags": spell.effect.tags,
                "uses": None if spell.uses == ENDLESS else castings_left(fighter, spell),
                "can_cast": can_cast(fighter, spell),
            }
            for spell in sheet.spells
        ],
        "parts": {"defenses": parts_left(fighter)},
        "notice": TOAD.notice,
    }
