"""Weapons, stat-block attacks and spells, from their forms."""

from dataclasses import replace

from fracas.core.combat.conditions import TURN, Affliction
from fracas.core.dice.figure import Figure, figure_of
from fracas.core.text.names import fold
from fracas.games.novus.rules.action_points import (
    MELEE_COSTS,
    MISSILE_COST,
    NATURAL_COST,
    UNARMED_COST,
)
from fracas.games.novus.rules.rolls import SAVE_TN
from fracas.games.novus.sheets.abilities import Abilities
from fracas.games.novus.sheets.attack_names import body_part_type, weapon_named_in
from fracas.games.novus.sheets.equipment import KINDS, WEAPON_NAMES, WeaponKind
from fracas.games.novus.sheets.forms import (
    AttackForm,
    EffectForm,
    ItemForm,
    PoisonForm,
    SpellForm,
    WeaponForm,
)
from fracas.games.novus.state.conditions import AFFLICTIONS, MAGIC_DEFENSE
from fracas.games.novus.state.house import House
from fracas.games.novus.state.sheet import BASH, NO_SLOT, Poison, Spell, Weapon

BRAWLING = "Brawling"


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
    return [*ordinary, *thrown, brawling(abilities)]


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
    skill = kind.name if kind.name in abilities.form.skills else usual_skill(kind, melee)
    stat = form.stat or abilities.skill(skill).stat or usual_stat(kind, melee)
    bonus = abilities.skill_total(skill, stat)
    bonus.add("weapon", form.bonus)
    damage = figure_of(
        ("DR", kind.damage_rating), *abilities.bonus(stat), ("weapon", form.damage_bonus)
    )
    weapon = bare(kind.name, slot, bonus, damage, abilities.skill(skill).ranks)
    weapon = as_kind(weapon, kind, thrown, abilities)
    return replace(
        weapon, two_handed=(form.hands or kind.hands) == 2, poison=poison_of(form.poison)
    )


def stated(abilities: Abilities, form: AttackForm, slot: int) -> Weapon:
    """What the stat block says, over what a weapon of that name would be, over the defaults."""
    ranks = max(0, form.bonus - abilities.total("str"))
    bonus, damage = figure_of(("stated", form.bonus)), figure_of(("stated", form.damage))
    weapon = bare(form.name, slot, bonus, damage, ranks)
    body_part, kind = body_part_type(form.name), weapon_named_in(form.name)
    is_held = form.thrown or form.reload or form.hands
    natural = bool(body_part and not is_held) if form.natural is None else form.natural
    # A "Great Club" only strikes as a Club does, but an "Elven Long Bow" must be shot as one.
    if kind and (fold(form.name) in KINDS or (kind.increment and not natural)):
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
    reload = weapon.reload if form.reload is None else form.reload
    return replace(
        weapon,
        types=[form.type] if form.type else weapon.types,
        cost=form.cost or weapon.cost,
        reach=form.reach or 0,
        reload=0 if natural else reload,
        thrown=form.thrown or weapon.thrown,
        two_handed=form.hands == 2 if form.hands else weapon.two_handed,
        natural=natural,
        poison=poison_of(form.poison),
    )


def brawling(abilities: Abilities) -> Weapon:
    skill = abilities.skill("unarmed")
    bonus = figure_of(*abilities.bonus("str"), *abilities.for_an_action("dex"))
    trained = abilities.skill_total("unarmed", skill.stat or "str")
    if skill.ranks and trained.total >= bonus.total:
        bonus = trained
    fists = bare(BRAWLING, NO_SLOT, bonus, figure_of(*abilities.bonus("str")), skill.ranks)
    return replace(fists, natural=True, ordinary=False)


def as_kind(weapon: Weapon, kind: WeaponKind, thrown: bool, abilities: Abilities) -> Weapon:
    melee = kind.melee and not thrown
    unarmed = usual_skill(kind, melee) == "unarmed"
    rides_well = abilities.skill("riding").ranks >= abilities.house.mounted_bow_ranks
    return replace(
        weapon,
        types=list(kind.types),
        cost=UNARMED_COST if unarmed else MELEE_COSTS[kind.size] if melee else MISSILE_COST,
        increment=kind.throw * abilities.stats["str"] if thrown else kind.increment,
        reload=kind.reload,
        thrown=thrown,
        two_handed=kind.hands == 2,
        worn="worn" in kind.traits,
        bow="bow" in kind.traits,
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
    )


def affliction_of(form: EffectForm) -> Affliction | None:
    if form.condition is None:
        return None
    if kind := AFFLICTIONS.get(fold(form.condition)):
        return Affliction(kind.name, kind.affects, kind.amount, form.rounds, harmful=True)
    affects = MAGIC_DEFENSE if form.affects == "defense" else form.affects or ""
    harmful = affects == TURN or form.modifier < 0
    return Affliction(form.condition, affects, form.modifier, form.rounds, harmful)


def poison_of(form: PoisonForm | None) -> Poison | None:
    return None if form is None else Poison(form.tn, form.damage, affliction_of(form))


def spell_of(form: ItemForm, slot: int, house: House) -> Spell:
    tn = form.tn if isinstance(form, SpellForm) else None
    usual_uses = 1 if tn is None else house.spell_uses
    uses = usual_uses if form.uses is None else form.uses
    condition = affliction_of(form)
    hinders = condition is not None and condition.harmful and form.healing is None
    return form.as_record(
        Spell,
        slot=slot,
        tn=tn,
        uses=uses,
        used=min(form.used, uses),
        save=form.save or "",
        save_tn=SAVE_TN if form.save_tn is None else form.save_tn,
        condition=condition,
        hostile=form.damage is not None or hinders,
    )
