"""The keys that Novus adds to an encounter file."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from fracas.core.errors import InputError
from fracas.core.sheets.effect_forms import WORDS, Tags, Words
from fracas.core.sheets.forms import (
    MOST_LISTED,
    NUMBER,
    WEIGHT,
    Amount,
    Count,
    Form,
    ListOf,
    Modifier,
    Name,
    Truth,
    hinted,
    keyed_by,
    measured_in,
    one_of,
    read_name,
    repeated_name,
    shorthand,
    within,
)
from fracas.core.text.names import fold, suggest
from fracas.core.text.words import quoted
from fracas.games.novus.rules.moves import BOUGHT
from fracas.games.novus.sheets.effect_forms import (
    FEET,
    Distance,
    ItemForm,
    PoisonForm,
    SpellForm,
    Stat,
)
from fracas.games.novus.sheets.equipment import ANIMAL_NAMES, ARMOR, ARMOR_NAMES, WEAPON_NAMES
from fracas.games.novus.sheets.talents import TALENTS
from fracas.games.novus.state.sheet import COINS, EVERY_SKILL, SKILL_STATS, STATS

USED_BY_THE_RULES = {fold(name): name for name in EVERY_SKILL}
SKILL_NAMES = {fold(name): name for name in SKILL_STATS} | {
    fold(name): kind.name for name, kind in WEAPON_NAMES.items()
}

WeaponName = Annotated[
    str, one_of(WEAPON_NAMES, "weapon"), AfterValidator(lambda name: WEAPON_NAMES[name].name)
]
Pounds = Annotated[float, within(0, 100_000), WEIGHT]
Feet = Annotated[int, within(1, 10_000), measured_in(FEET)]
Hands = Annotated[int, within(1, 2), NUMBER]
Sum = Annotated[int, within(0, 1_000_000_000), NUMBER]
Moves = Annotated[ListOf[Annotated[str, one_of(BOUGHT, "combat move to buy")]], *WORDS]


class WeaponForm(Form):
    name: WeaponName
    count: Count = Field(default=1, description="How many are carried.")
    stat: Stat | None = Field(default=None, description="In place of the usual one.")
    bonus: Modifier = Field(default=0, description="Added to its attack rolls.")
    damage_bonus: Modifier = Field(default=0, description="Added to its Base Damage.")
    hands: Hands | None = None
    halfling: Truth = Field(default=False, description="It is halfling-sized, for 1 less DR.")
    poison: PoisonForm | None = None
    reach: Feet | None = Field(default=None, description="In melee, in feet.")
    tags: Tags = Field(default=[], description="Such as fire, silver or magic.")
    uses: Amount | None = Field(default=None, description="Attacks with it in a day.")
    used: Amount = Field(default=0, description="How many of the uses are already spent.")

    @model_validator(mode="after")
    def _only_melee_has_reach(self) -> Self:
        if self.reach and not WEAPON_NAMES[self.name].melee:
            raise InputError(f"`reach` is for melee, and a {self.name} is a missile. Take it out.")
        return self

    @model_validator(mode="after")
    def _only_darts_take_poison(self) -> Self:
        if self.poison and "takes poison" not in WEAPON_NAMES[self.name].traits:
            raise InputError("only a Dart carries poison. For anything else, use `attacks`.")
        return self


class AttackForm(Form):
    name: Name
    bonus: Modifier
    damage: Modifier = Field(description="Base Damage.")
    type: Annotated[str, one_of(("slash", "pierce", "bash"), "damage type")] | None = None
    range: Feet | None = Field(default=None, description="A missile's range increment, in feet.")
    reach: Feet | None = Field(default=None, description="A melee attack's, in feet.")
    cost: Annotated[int, within(1, 5), NUMBER] | None = Field(
        default=None, description="Action points."
    )
    reload: Amount | None = Field(default=None, description="Action points.")
    thrown: Truth = Field(default=False, description="Each attack uses one up.")
    count: Count = Field(default=1, description="How many are carried.")
    hands: Hands | None = None
    natural: Truth | None = Field(
        default=None, description="Part of the body. By default a Bite, a Claw and the like are."
    )
    feeble: Truth = Field(default=False, description="It does nothing for the margin.")
    breath: Truth = Field(default=False, description="Only a power makes it, on all in its area.")
    moves: Moves = Field(default=[], description="Combat moves, besides the basic ones.")
    poison: PoisonForm | None = None
    tags: Tags = Field(default=[], description="Such as fire, silver or magic.")
    uses: Amount | None = Field(default=None, description="Attacks with it in a day.")
    used: Amount = Field(default=0, description="How many of the uses are already spent.")

    @model_validator(mode="after")
    def _is_one_kind_of_attack(self) -> Self:
        if self.reach and (self.range or self.thrown):
            raise InputError("`reach` is for melee, and `range` for a missile. Keep one.")
        if self.natural and (self.thrown or self.reload):
            raise InputError("a natural attack isn't thrown or reloaded. Give it only a `range`.")
        return self


class SkillForm(Form):
    first_keys = ("ranks",)

    ranks: Amount = 0
    stat: Stat | None = None
    bonus: Modifier = 0
    total: Modifier | None = Field(default=None, description="Outright, as in a stat block.")
    weapons: Annotated[ListOf[WeaponName], *WORDS] = Field(
        default=[], description="For a group, such as Heavy Blades."
    )
    moves: Moves = Field(default=[], description="The combat moves that are bought for it.")
    favored: Truth = Field(default=False, description="Combat Training I adds to it.")


class GearForm(Form):
    name: Name
    weight: Pounds
    modifier: Annotated[int, within(-100, 0), NUMBER] = Field(
        default=0, description="A bulky item's, on all actions."
    )


class CarriedForm(Form):
    name: Name
    weight: Pounds = Field(default=0.0, description="Of one, in pounds.")
    count: Count = 1


def name_skills(skills: dict[str, SkillForm]) -> dict[str, SkillForm]:
    named: dict[str, SkillForm] = {}
    for written, skill in skills.items():
        name = SKILL_NAMES.get(fold(written)) or read_name(written)
        if fold(name) in map(fold, named):
            raise InputError(f"{quoted(name)} is given twice. Keep one.")
        is_known = fold(name) in SKILL_NAMES or fold(name) in USED_BY_THE_RULES
        if not (is_known or skill.stat or skill.weapons or skill.total is not None):
            raise InputError(
                f"no skill or weapon is called {quoted(written)}. "
                f"{suggest(written, [*EVERY_SKILL, *WEAPON_NAMES])} A skill of your own names "
                'its stat, as in lore = { ranks = 4, stat = "int" }, and a group its `weapons`.'
            )
        for other in named:
            if both := set(skill.weapons).intersection(named[other].weapons):
                raise InputError(f"{min(both)} is in {other} and in {name}. Keep it in one.")
        named[name] = skill
    return named


def refuse_shields(name: Any) -> Any:
    if isinstance(name, str) and fold(name).endswith("shield"):
        raise InputError(f"{quoted(name)} is a shield. Give it as `shield`.")
    return name


WORN = [piece.name for piece in ARMOR if piece.slot != "shield"]
SHIELDS = [piece.name for piece in ARMOR if piece.slot == "shield"]
ArmorName = Annotated[str, one_of(WORN, "armor"), BeforeValidator(refuse_shields)]
Skill = Annotated[SkillForm, shorthand(SkillForm, "ranks", int)]
CarriedWeapon = Annotated[WeaponForm, shorthand(WeaponForm, "name", WeaponName)]
Carried = Annotated[CarriedForm, shorthand(CarriedForm, "name", str)]
KnownSpell = Annotated[SpellForm, shorthand(SpellForm, "name", str)]


class SheetForm(Form):
    first_keys = (
        "stats",
        "skills",
        "weapons",
        "armor",
        "shield",
        "hits",
        "defense",
        "armor_rating",
        "attacks",
        "spells",
        "purse",
        "backpack",
        "load",
    )
    # House figures that go into a sheet, each of which should be at least the one before it.
    rising_figures: ClassVar[tuple[tuple[str, ...], ...]] = (
        ("half_backpack_weight", "full_backpack_weight"),
        ("half_cover", "heavy_cover"),
    )
    belongings: ClassVar[dict[str, str]] = {
        "carried": "count",
        "purse": "",
        "items": "uses",
        "weapons": "count",
        "gear": "",
    }
    totals = ("purse", "xp_earned", "spell_points_used")
    stated_by: ClassVar[dict[str, str]] = {"armor": "armor_rating", "extra_hits": "hits"}
    hints: ClassVar[dict[str, str]] = {
        **hinted("hits", "hp", "hitpoints"),
        **hinted("defense", "def", "ac"),
        **hinted("armor_rating", "ar"),
        **{stat: f"Give it in `stats`, as in stats = {{ {stat} = 14 }}." for stat in STATS},
    }

    stats: Annotated[dict[str, Count], *keyed_by(STATS, "stat")] = Field(
        default={}, description="Each one's value, and not its bonus."
    )
    extra_hits: Modifier = 0
    skills: Annotated[dict[str, Skill], AfterValidator(name_skills)] = Field(
        default={},
        max_length=MOST_LISTED,
        description=f"Ranks in {', '.join(SKILL_STATS)}, a school, a weapon or a group.",
    )
    talents: Words = Field(default=[], description=f"{', '.join(TALENTS)}.")
    weapons: ListOf[CarriedWeapon] = Field(default=[], description="The first is in hand.")
    # "" empties the hand of a sheet that is amended.
    off_hand: Annotated[WeaponName | None, BeforeValidator(lambda n: None if n == "" else n)] = None
    barred: ListOf[WeaponName] = Field(default=[], description="By race or culture.")
    armor: ListOf[ArmorName] = Field(default=[])
    armor_trained: Truth = True
    shield: Annotated[str, one_of(SHIELDS, "shield")] | None = None
    magic_defense: Modifier = Field(
        default=0, description="DEF from magic, which holds even when prone."
    )
    spells: ListOf[KnownSpell] = Field(default=[])
    spell_points: Amount | None = Field(default=None, description="Outright.")
    spell_points_used: Amount = Field(default=0, description="How many are already spent.")
    items: ListOf[ItemForm] = Field(default=[], description="Potions and the like.")
    fate_points: Amount = 0
    move: Distance | None = Field(default=None, description="The Movement Rate, in feet.")
    mount: Annotated[str, one_of(ANIMAL_NAMES, "animal")] | None = None
    rides: Name | None = Field(default=None, description="The combatant that is its mount.")
    flying: Truth = False
    level: Amount | None = Field(default=None, description="A foe's coins go by it.")
    xp_earned: Sum = Field(default=0, title="XP earned")
    purse: Annotated[dict[str, Sum], *keyed_by(COINS, "coin")] = Field(default={})

    weight: Pounds | None = Field(default=None, description="Of the body, in pounds.")
    backpack: Annotated[str, one_of(("none", "empty", "half", "full"), "backpack")] = "none"
    pouches: ListOf[Pounds] = Field(default=[], description="The pounds in each.")
    carried: ListOf[Carried] = Field(default=[], description="It goes in pouches or the backpack.")
    gear: ListOf[GearForm] = Field(default=[], description="Items that are all load.")
    load: Pounds = Field(default=0.0, description="Any other load, in pounds.")

    hits: Annotated[int, within(1, 1_000_000), NUMBER] | None = Field(
        default=None, description="Outright, as in a stat block."
    )
    defense: Modifier | None = Field(default=None, description="DEF, outright.")
    armor_rating: Annotated[int, within(0, 1_000_000), NUMBER] | None = Field(
        default=None, description="AR, outright."
    )
    initiative: Modifier | None = Field(default=None, description="The bonus, outright.")
    saves: Annotated[dict[str, Modifier], *keyed_by(STATS, "stat")] = Field(
        default={}, description="Totals, outright."
    )
    attacks: ListOf[AttackForm] = Field(default=[], description="As in a stat block.")

    @field_validator("armor")
    @classmethod
    def _one_piece_in_each_place(cls, names: list[str]) -> list[str]:
        worn: dict[str, str] = {}
        for name in names:
            slot = ARMOR_NAMES[name].slot
            if name == "Clothing":  # It goes under anything.
                continue
            if slot in worn:
                raise InputError(f'"{worn[slot]}" and "{name}" are both {slot} armor. Keep one.')
            worn[slot] = name
        return names

    @field_validator("spells", "items")
    @classmethod
    def _named_apart(cls, spells: list[ItemForm], info: ValidationInfo) -> list[ItemForm]:
        if name := repeated_name([*info.data.get("spells", []), *spells]):
            raise InputError(f"two are called {quoted(name)}. Give one more `uses`.")
        return spells


class SettingForm(Form):
    first_keys = ("close_quarters",)

    close_quarters: Truth = Field(default=False, description="Too tight a place for pole arms.")
