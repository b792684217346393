"""From a sheet as it is written to every figure on it."""

from collections.abc import Iterator

from fracas.core.errors import InputError
from fracas.core.game.engine import Tallied
from fracas.core.sheets.ability_forms import abilities_of
from fracas.core.text.names import look_up, spell
from fracas.core.text.words import quoted
from fracas.games.toad.sheets.forms import AttackForm, DefenseForm, SheetForm, SpellForm
from fracas.games.toad.sheets.notation import Written
from fracas.games.toad.sheets.weapons_and_spells import (
    WRESTLING,
    bare,
    holders_of,
    spells_of,
    used_by,
    weapons_of,
)
from fracas.games.toad.state.house import House, tear_of
from fracas.games.toad.state.sheet import (
    DEFENSES,
    FLYING,
    GRAB,
    PRONE,
    SURPRISE,
    TOTAL,
    Damage,
    Sheet,
    Spell,
)

USUAL_SCORES = ("reflex", "muscle", "durability", "intuition", "knowledge", "charisma")
PARTS_OF = {
    TOTAL: ("armor", "magic", "shield", "dodge", "other"),
    SURPRISE: ("armor", "magic", "other"),
    PRONE: ("armor", "magic"),
    GRAB: ("shield", "dodge", "other"),
}


def given(value: int | None, otherwise: int) -> int:
    return otherwise if value is None else value


def tally(form: SheetForm, house: House) -> Tallied:
    usual, defense = house.usual_score, form.defense or DefenseForm()
    fort = given(form.fort, usual)
    wounds = given(form.wounds, max(1, form.vit * house.usual_wounds // 100))
    mental_wounds = given(form.mental_wounds, max(1, fort * house.usual_wounds // 100))
    general_attack = given(form.general_attack, house.usual_general_attack)
    armor = max(0, defense_from(defense, PRONE))
    weapons, spm = weapons_of(form, general_attack, house), given(form.spm, house.usual_spm)
    attacks = [WRESTLING, *(each.name for each in weapons)]
    spells = spells_of(form, attacks, house)
    with_potions = form.model_copy(update={"items": [e for e in form.items if not e.is_enchanted]})
    abilities = abilities_of(with_potions, attacks, [each.effect for each in spells])
    is_a_flier = abilities.flight > 0 and "moves_by" not in form.model_fields_set
    under_way = spell_under_way(form, spells)
    sheet = form.as_record(
        Sheet,
        fort=fort,
        wounds=wounds,
        mental_wounds=mental_wounds,
        speed=given(form.speed, house.usual_speed),
        spm=spm,
        steps=abilities.flight or spm,
        moves_by=FLYING if is_a_flier else form.moves_by,
        **{key: given(getattr(form, key), usual) for key in USUAL_SCORES},
        general_attack=general_attack,
        casting_penalty=abs(form.casting_penalty),
        encumbrance=encumbrance(form, house),
        can_move=form.max_lift is None or form.load <= form.max_lift,
        **{f"{name.lower()}_defense": defense_from(defense, name) for name in DEFENSES},
        armor=armor,
        assumed=tuple(name for name in DEFENSES if is_assumed(defense, name)),
        armor_magic=defense.magic,
        dodge=defense.dodge,
        defense_parts={part: n for part in PARTS_OF[TOTAL] if (n := getattr(defense, part))},
        weapons=weapons,
        wrestling=bare(WRESTLING, given(form.wrestling, general_attack), Damage(0, 0, False)),
        spells=spells,
        abilities=abilities,
        foci={each.name: each.bonus for each in form.focus},
        inventory=tuple(form.inventory),
        tools={each.name: each.magic for each in form.tools},
        skills=dict(form.skills),
        schools=dict(form.schools),
        gets_up_with=spell(form.gets_up_with, form.skills, "skill") if form.gets_up_with else "",
        current_fort=at_most(form, "current_fort", fort, fort),
        current_wounds=at_most(form, "current_wounds", wounds, wounds),
        current_mental_wounds=at_most(form, "current_mental_wounds", mental_wounds, mental_wounds),
        armor_damage=at_most(form, "armor_damage", armor, 0),
        used=used_by(form),
        casting=under_way.name if under_way else "",
        turns_to_cast=house.moments_in(under_way.seconds) if under_way else 0,
    )
    unweighed = [("load", "with no `max_lift`, its burden can't be told. Give one.")]
    conflicts = unweighed * bool(form.load and form.max_lift is None)
    return Tallied(sheet, sheet.vit, tuple(warnings(form, sheet, house)), tuple(conflicts))


def spell_under_way(form: SheetForm, spells: list[Spell]) -> Spell | None:
    if form.casting is None:
        return None
    try:
        found = look_up(
            form.casting, {each.name: each for each in spells if not each.book}, "spell"
        )
        if found.seconds == 0:
            raise InputError(f"{quoted(found.name)} takes no time to cast. Give it `seconds`.")
    except InputError as error:
        raise error.at("casting") from None
    return found


def defense_from(form: DefenseForm, name: str) -> int:
    """A score that is stated outright is used as it is."""
    rest = unexplained(form) * is_assumed(form, name)
    return given(getattr(form, name.lower()), sum_of_parts(form, name) + rest)


def sum_of_parts(form: DefenseForm, name: str) -> int:
    return sum(getattr(form, part) for part in PARTS_OF[name])


def unexplained(form: DefenseForm) -> int:
    """How much of a stated Total its parts don't account for."""
    parts = sum_of_parts(form, TOTAL)
    rest = given(form.total, parts) - parts
    return max(0, rest) if parts else rest


def is_assumed(form: DefenseForm, name: str) -> bool:
    """Whether that rest counts toward it. Armor that is given is the whole of Prone Defense."""
    is_given = getattr(form, name.lower()) is not None
    is_armor = name == PRONE and "armor" in form.model_fields_set
    return unexplained(form) != 0 and not is_given and not is_armor


def encumbrance(form: SheetForm, house: House) -> int:
    bands = (
        (house.straining_above, house.straining_penalty),
        (house.burdened_above, house.burdened_penalty),
        (house.laden_above, house.laden_penalty),
    )
    for percent, penalty in bands:
        if form.max_lift is not None and 100 * form.load > percent * form.max_lift:
            return penalty
    return 0


def at_most(form: SheetForm, key: str, most: int, otherwise: int) -> int:
    value = given(getattr(form, key), otherwise)
    if value > most:
        raise InputError(f"`{key}` is {value}, which is more than the full {most}. Lower it.")
    return value


def warnings(form: SheetForm, sheet: Sheet, house: House) -> Iterator[tuple[str, str]]:
    for key in ("fort", "wounds", "mental_wounds"):
        if getattr(form, key) is None:
            yield key, f"it isn't given, so it is taken to be {getattr(sheet, key)}. Give it."
    held = [spell for item in holders_of(form) for spell in item.spells]
    held += [spell for book in form.spell_books for spell in book.spells]
    for key, harms in (("attacks", form.attacks), ("spells", [*form.spells, *held])):
        for harm in harms:
            if warning := about_tear(harm, house):
                yield key, warning


def about_tear(form: AttackForm | SpellForm, house: House) -> str:
    name, damage = quoted(form.name), form.damage
    if not isinstance(damage, Written):
        return ""
    usual = tear_of(house, damage.wear, form.type)
    if form.type and damage.tear not in (None, usual):
        return (
            f"{name} keeps its tear of {damage.tear}, though {form.type} gives {usual}. Keep one."
        )
    return ""
