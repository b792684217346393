"""From a sheet as it is written to every figure on it."""

from collections.abc import Iterator

from fracas.core.dice.figure import Figure, figure_of
from fracas.core.errors import InputError
from fracas.core.game.engine import Tallied
from fracas.core.sheets.ability_forms import abilities_of
from fracas.core.text.names import fold, suggest
from fracas.core.text.words import counted, number, quoted
from fracas.games.novus.rules.rolls import SAVE_BONUS
from fracas.games.novus.sheets.abilities import Abilities, Part, is_a_guard, talent_called
from fracas.games.novus.sheets.equipment import ANIMAL_NAMES, ARMOR_NAMES, WEAPON_NAMES
from fracas.games.novus.sheets.forms import USED_BY_THE_RULES, SheetForm
from fracas.games.novus.sheets.spells import spell_of, spell_points_of
from fracas.games.novus.sheets.talents import TALENTS, USUAL_RANKS_A_MOVE
from fracas.games.novus.sheets.travel import laden_weight
from fracas.games.novus.sheets.weapons import usual_stat, ways_to_attack
from fracas.games.novus.state.house import House
from fracas.games.novus.state.sheet import EVERY_SKILL, NO_SLOT, SKILL_STATS, STATS, Sheet, Weapon

BASE_HITS = 20
BASE_DEFENSE = 15
RANKS_A_DEFENSE = 5
MAIN_GAUCHE_DEFENSE = 3
PLACES = ("helm", "bracers", "greaves")  # Of the head, an arm and a leg.


def tally(form: SheetForm, house: House) -> Tallied:
    abilities = Abilities(form, house)
    stats, encumbrance = abilities.stats, abilities.encumbrance
    weapons = ways_to_attack(abilities)
    names = [weapon.name for weapon in weapons]
    spells = [
        spell_of(abilities, each, n, names) for n, each in enumerate([*form.spells, *form.items])
    ]
    effects = [spell.effect for spell in spells] + [each.poison for each in weapons if each.poison]
    move = house.movement_rate if form.move is None else form.move
    if encumbrance.overloaded:
        move //= 2
    mount = ANIMAL_NAMES[form.mount] if form.mount else None
    off_hand = None if form.shield else abilities.off_hand_slot()
    if form.off_hand and WEAPON_NAMES[form.off_hand].hands == 2:
        raise InputError(f"{form.off_hand} takes two hands. Choose another `off_hand` weapon.")
    # A stated DEF already has in it whatever is held.
    counts_hands = form.defense is None
    guards = off_hand is not None and is_a_guard(abilities.arms[off_hand].name)
    from_ranks, talents = best_melee_ranks(form, weapons) // RANKS_A_DEFENSE, abilities.talents
    armor_rating = stated_or(
        form.armor_rating, *((piece.name, piece.armor_rating) for piece in abilities.armor)
    )
    sheet = form.as_record(
        Sheet,
        stats=stats,
        bonuses={stat: figure_of(*abilities.bonus(stat)) for stat in STATS},
        stat_rolls={stat: figure_of(*abilities.for_a_roll(stat)) for stat in STATS},
        strength_bonus=abilities.total("str"),
        will_bonus=abilities.total("will"),
        speed_bonus=abilities.total("spd"),
        hits=stated_or(
            form.hits,
            ("base", BASE_HITS),
            ("Str", stats["str"]),
            ("Con", stats["con"]),
            ("extra", form.extra_hits),
            *((each.name, each.hits) for each in talents),
        ),
        defense=stated_or(
            form.defense,
            ("base", BASE_DEFENSE),
            *abilities.bonus("spd"),
            ("ranks", from_ranks),
            *((each.name, each.defense + from_ranks * each.doubles_defense) for each in talents),
            ("magic", form.magic_defense),
        ),
        shield=form.shield or "",
        shield_defense=ARMOR_NAMES[form.shield].defense if form.shield and counts_hands else 0,
        off_hand=NO_SLOT if off_hand is None else off_hand,
        off_hand_defense=MAIN_GAUCHE_DEFENSE if guards and counts_hands else 0,
        armor_rating=armor_rating,
        part_armor=[armor_rating.total, *(armor_on(abilities, place) for place in PLACES)],
        constitution=stats["con"],
        initiative=stated_or(
            form.initiative, *abilities.for_a_roll("spd"), *abilities.bonus("wis")
        ),
        move=move,
        mounted_move=move * house.mount_speed,
        can_dodge=not encumbrance.overloaded,
        load=encumbrance.parts,
        saves={
            stat: stated_or(form.saves.get(stat), ("base", SAVE_BONUS), *abilities.for_a_roll(stat))
            for stat in STATS
        },
        skills={
            name: abilities.skill_total(name, stat_of_skill(abilities, name))
            for name in {**SKILL_STATS, **form.skills}
        },
        skill_totals={
            name: abilities.skill_total(name, stat_of_skill(abilities, name)).total
            for name in EVERY_SKILL
        },
        first_aid_ranks=abilities.skill("first_aid").ranks,
        acrobatics_ranks=abilities.skill("acrobatics").ranks,
        talents=[each.name for each in talents],
        school=abilities.school,
        spell_points=spell_points_of(abilities),
        rides=form.rides or "",
        weapons=weapons,
        counts=[each.count for each in abilities.arms],
        spells=spells,
        abilities=abilities_of(form, names, effects),
        mount=mount.name if mount else "",
        steady_mount=mount is not None and mount.steady,
        gear_weight=encumbrance.gear_weight,
        carried=[e.name + f" ×{e.count}" * (e.count > 1) for e in form.carried],
        in_pouches=encumbrance.stowage.in_pouches,
        in_backpack=encumbrance.stowage.in_backpack,
    )
    if sheet.hits.total < 1:
        raise InputError(f"`extra_hits` leaves it with {number(sheet.hits.total)} hits. Raise it.")
    doubts = (*warnings(form, sheet, house), *idle_talents_and_spells(form, sheet))
    return Tallied(sheet, sheet.hits.total, doubts, tuple(conflicts(abilities, sheet)))


def armor_on(abilities: Abilities, place: str) -> int:
    if abilities.form.armor_rating is not None:
        return abilities.form.armor_rating
    return sum(piece.called for piece in abilities.armor if piece.slot == place)


def stated_or(stated: int | None, *parts: Part) -> Figure:
    return figure_of(*parts) if stated is None else figure_of(("stated", stated))


def best_melee_ranks(form: SheetForm, weapons: list[Weapon]) -> int:
    ranks = [
        skill.ranks
        for name, skill in form.skills.items()
        if name in ("melee", "unarmed")
        or any(e in WEAPON_NAMES and WEAPON_NAMES[e].melee for e in (name, *skill.weapons))
    ]
    return max(ranks + [weapon.ranks for weapon in weapons if weapon.melee])


def stat_of_skill(abilities: Abilities, name: str) -> str:
    """A group shows that of its first weapon. A stated total needs none."""
    skill = abilities.skill(name)
    if stat := skill.stat or EVERY_SKILL.get(USED_BY_THE_RULES.get(fold(name), "")):
        return stat
    kind = WEAPON_NAMES.get(skill.weapons[0] if skill.weapons else name)
    return usual_stat(kind, kind.melee) if kind else ""


def conflicts(abilities: Abilities, sheet: Sheet) -> Iterator[tuple[str, str]]:
    step = min((each.ranks_a_move for each in abilities.talents), default=USUAL_RANKS_A_MOVE)
    for name, skill in abilities.form.skills.items():
        if skill.total is None and len(set(skill.moves)) > skill.ranks // step:
            buys = f"{counted(skill.ranks, 'rank')} buy {counted(skill.ranks // step, 'move')}"
            yield "skills", f"in {name}, {buys}. Drop one, or add ranks or Combat Training."
    uses = [each.effect.attack for each in sheet.abilities.powers]
    uses += [each.effect.attack for each in sheet.abilities.traits]
    uses += [each.effect.attack for each in sheet.spells]
    for weapon in sheet.weapons:
        if weapon.is_lent and weapon.name not in uses:
            yield "attacks", f"{weapon.name} is a `breath`. Add a power with it as its `attack`."


def idle_talents_and_spells(form: SheetForm, sheet: Sheet) -> Iterator[tuple[str, str]]:
    for name in form.talents:
        if talent_called(name) is None:
            yield "talents", f"{quoted(name)} isn't played. {suggest(name, TALENTS)}"
    for spell in sheet.spells:
        if spell.sp > sheet.spell_points:
            fix = "Give it ranks in a school, an Adept talent, or `spell_points`."
            yield "spells", f"it has too few Spell Points ever to cast {spell.name}. {fix}"


def warnings(form: SheetForm, sheet: Sheet, house: House) -> Iterator[tuple[str, str]]:
    for weapon in sheet.weapons:
        if weapon.name in form.barred:
            yield "weapons", f"{weapon.name} is barred to it. Choose another, or lift the bar."
        if sheet.mount and not weapon.usable_mounted:
            yield "mount", f"it can't use {weapon.name} while mounted, so it will use another."
    if form.rides and not form.mount:  # A roster's "Rides" column may be only a note.
        yield "rides", "it is on foot. Give the kind of animal too, as `mount`."
    if form.off_hand and form.shield:
        yield "off_hand", f"the shield has that hand, so {form.off_hand} isn't in it. Keep one."
    if form.hits is not None and form.extra_hits:
        yield "extra_hits", "`hits` is stated outright, so this isn't added. Keep one."
    worn = sum(ARMOR_NAMES[name].armor_rating for name in form.armor)
    if form.armor and form.armor_rating not in (None, worn):
        yield (
            "armor",
            f"`armor_rating` is stated outright, so this AR of {worn} isn't used. Set it.",
        )
    if sheet.mount:
        weight, carries = laden_weight(sheet, house), ANIMAL_NAMES[sheet.mount].carries
        if weight > carries:
            assumed = f" (taking a `weight` of {house.body_weight} lb)" * (sheet.weight is None)
            yield (
                "mount",
                f"a {sheet.mount} carries {carries} lb, and this is {number(weight)} lb{assumed}. "
                "Lighten it, or take a stronger mount.",
            )
