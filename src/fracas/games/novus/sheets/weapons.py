"""Weapons and stat-block attacks, from their forms."""

from dataclasses import replace

from fracas.core.combat.abilities import WEAPON, Effect
from fracas.core.dice.figure import Figure, figure_of
from fracas.core.sheets.effect_forms import folded
from fracas.games.novus.rules.action_points import (
    MELEE_COSTS,
    MISSILE_COST,
    NATURAL_COST,
    UNARMED_COST,
)
from fracas.games.novus.rules.moves import WAYLAYING
from fracas.games.novus.sheets.abilities import Abilities
from fracas.games.novus.sheets.attack_names import (
    as_its_name_says,
    body_part_type,
    is_a_weapons_name,
    weapon_named_in,
)
from fracas.games.novus.sheets.effect_forms import PoisonForm
from fracas.games.novus.sheets.equipment import WEAPON_NAMES, WeaponKind
from fracas.games.novus.sheets.forms import AttackForm, WeaponForm
from fracas.games.novus.sheets.talents import TALENTS
from fracas.games.novus.state.sheet import BASH, NO_SLOT, POISON, Weapon

BRAWLING = "Brawling"
FARTHEST = 10_000
HEAVY = ("Large", "Huge")


def ways_to_attack(abilities: Abilities) -> list[Weapon]:
    """Ordinary uses, then the thrown uses of melee weapons, then brawling."""
    ordinary: list[Weapon] = []
    thrown: list[Weapon] = []
    for slot, form in enumerate(abilities.arms):
        if isinstance(form, AttackForm):
            ordinary.append(stated(abilities, form, slot))
            continue
        kind = WEAPON_NAMES[form.name]
        ordinary.append(wielded(abilities, form, slot, thrown=kind.only_thrown))
        if kind.throw and kind.melee:
            use = wielded(abilities, form, slot, thrown=True)
            thrown.append(replace(use, name=f"{kind.name} (thrown)", ordinary=False))
    weapons = [*ordinary, *thrown, brawling(abilities)]
    names = [weapon.name for weapon in weapons]
    for weapon in weapons[:-1]:
        form = abilities.arms[weapon.slot]
        weapon.poison = poison_of(form.poison, names)
        weapon.tags = folded([WEAPON, *form.tags])
        if form.uses is not None:
            weapon.uses, weapon.used = form.uses, min(form.used, form.uses)
        if isinstance(form, AttackForm):
            weapon.moves, weapon.feeble = form.moves, form.feeble
            if form.breath:
                lend(weapon)
    for weapon in weapons:
        is_fit = weapon.melee and (weapon.heavy or BASH in weapon.types)
        if is_fit and TALENTS[WAYLAYING.name] in abilities.talents:
            weapon.moves = [*weapon.moves, WAYLAYING.name]
    return weapons


def lend(weapon: Weapon) -> Weapon:
    """To a spell or a power, which says how far it goes. It has no use of its own."""
    weapon.is_lent = weapon.natural = True
    weapon.uses, weapon.used, weapon.reload, weapon.thrown = 0, 0, 0, False
    weapon.increment, weapon.reach = FARTHEST, 0
    weapon.tags = [tag for tag in weapon.tags if tag != WEAPON]
    return weapon


def usual_stat(kind: WeaponKind, melee: bool) -> str:
    if not melee:
        return "dex"
    return kind.stat or ("dex" if kind.size == "Tiny" else "str")


def usual_skill(kind: WeaponKind, melee: bool) -> str:
    if not melee:
        return "missile"
    return "unarmed" if "worn" in kind.traits else "melee"


def wielded(abilities: Abilities, form: WeaponForm, slot: int, thrown: bool) -> Weapon:
    kind = WEAPON_NAMES[form.name]
    melee = kind.melee and not thrown
    skill = abilities.skill_for(kind.name, usual_skill(kind, melee))
    stat = form.stat or abilities.skill(skill).stat or usual_stat(kind, melee)
    bonus = abilities.skill_total(skill, stat)
    bonus.add("weapon", form.bonus)
    rating = max(1, kind.damage_rating - 1) if form.halfling else kind.damage_rating
    damage = figure_of(("DR", rating), *abilities.bonus(stat), ("weapon", form.damage_bonus))
    weapon = bare(kind.name, slot, bonus, damage, abilities.skill(skill).ranks)
    weapon = as_kind(weapon, kind, thrown, abilities)
    return replace(
        weapon,
        two_handed=(form.hands or kind.hands) == 2,
        reach=(form.reach or weapon.reach) * melee,
        moves=abilities.skill(skill).moves,
    )


def stated(abilities: Abilities, form: AttackForm, slot: int) -> Weapon:
    """What the stat block says, over what a weapon of that name would be, over the defaults."""
    form = as_its_name_says(form, abilities.stats["str"])
    ranks = max(0, form.bonus - abilities.total("str"))
    bonus, damage = figure_of(("stated", form.bonus)), figure_of(("stated", form.damage))
    weapon = bare(form.name, slot, bonus, damage, ranks)
    body_part, kind = body_part_type(form.name), weapon_named_in(form.name)
    is_held = form.thrown or form.reload or form.hands
    natural = bool(body_part and not is_held) if form.natural is None else form.natural
    # A "Great Club" only strikes as a Club does, but an "Elven Long Bow" must be shot as one.
    if kind and (is_a_weapons_name(form.name) or (kind.increment and not natural)):
        thrown = form.thrown or kind.only_thrown or bool(form.range and kind.throw)
        weapon = as_kind(weapon, kind, thrown, abilities)
    else:
        usual_cost = NATURAL_COST if natural else MELEE_COSTS["Medium"]
        weapon.cost = abilities.house.creature_attack_cost or usual_cost
        usual_type = body_part or ("pierce" if form.range or form.thrown else "slash")
        weapon.types = list(kind.types) if kind else [usual_type]
    if form.range or form.thrown:
        weapon.increment = form.range or weapon.increment or abilities.stats["str"]
        weapon.cost = MISSILE_COST
        weapon.pole_arm = weapon.spear = False
        weapon.reach = 0
    reload = weapon.reload if form.reload is None else form.reload
    return replace(
        weapon,
        types=[form.type] if form.type else weapon.types,
        cost=form.cost or weapon.cost,
        reach=form.reach or weapon.reach,
        reload=0 if natural else reload,
        thrown=form.thrown or weapon.thrown,
        two_handed=form.hands == 2 if form.hands else weapon.two_handed,
        natural=natural,
    )


def brawling(abilities: Abilities) -> Weapon:
    skill = abilities.skill("unarmed")
    bonus = figure_of(*abilities.bonus("str"), *abilities.for_an_action("dex"))
    trained = abilities.skill_total("unarmed", skill.stat or "str")
    if skill.ranks and trained.total >= bonus.total:
        bonus = trained
    fists = bare(BRAWLING, NO_SLOT, bonus, figure_of(*abilities.bonus("str")), skill.ranks)
    return replace(fists, natural=True, ordinary=False, moves=skill.moves)


def as_kind(weapon: Weapon, kind: WeaponKind, thrown: bool, abilities: Abilities) -> Weapon:
    melee = kind.melee and not thrown
    unarmed = usual_skill(kind, melee) == "unarmed"
    rides_well = abilities.skill("riding").ranks >= abilities.house.mounted_bow_ranks
    return replace(
        weapon,
        types=list(kind.types),
        cost=UNARMED_COST if unarmed else MELEE_COSTS[kind.size] if melee else MISSILE_COST,
        increment=kind.throw * abilities.stats["str"] if thrown else kind.increment,
        reach=abilities.house.pole_arm_reach if melee and "long" in kind.traits else 0,
        reload=kind.reload,
        thrown=thrown,
        two_handed=kind.hands == 2,
        worn="worn" in kind.traits,
        bow="bow" in kind.traits,
        crossbow="crossbow" in kind.traits,
        heavy=kind.size in HEAVY,
        usable_mounted="on foot" not in kind.traits
        and (rides_well or "needs a rider" not in kind.traits),
        beats_shields="beats shields" in kind.traits,
        pole_arm=melee and "pole arm" in kind.traits,
        spear=melee and "spear" in kind.traits,
    )


def bare(name: str, slot: int, bonus: Figure, damage: Figure, ranks: int) -> Weapon:
    """A melee attack with nothing special about it."""
    return Weapon(
        name=name,
        slot=slot,
        bonus=bonus.total,
        damage=damage.total,
        bonus_figure=bonus,
        damage_figure=damage,
        ranks=ranks,
        types=[BASH],
        cost=UNARMED_COST,
        reach=0,
        increment=0,
        reload=0,
        tags=[WEAPON],
    )


def poison_of(form: PoisonForm | None, attacks: list[str]) -> Effect | None:
    if form is None:
        return None
    effect = form.as_effect(POISON, attacks)
    return replace(
        effect, tags=folded([POISON, *effect.tags]), save_tn=form.tn, own=effect.own or POISON
    )
