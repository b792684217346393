"""The keys that ToAd adds to an encounter file."""

from itertools import permutations
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from fracas.core.dice.rolls import DiceExpression
from fracas.core.errors import InputError
from fracas.core.sheets.ability_forms import ItemKeys, with_abilities
from fracas.core.sheets.effect_forms import Tags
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
    measured_in,
    one_of,
    read_name,
    repeated_name,
    shorthand,
    within,
)
from fracas.core.sheets.values import POUNDS, Measure, unit_of
from fracas.core.text.words import quoted
from fracas.games.toad.rules.defense import LONGEST_REACH
from fracas.games.toad.sheets.effect_form import STEPS, DamageType, Mental, ToadEffectForm
from fracas.games.toad.sheets.notation import MOST, Written, read_damage
from fracas.games.toad.state.sheet import NATURAL_WAYS, WALKING

IN_STEPS = measured_in(STEPS)
SECONDS = {"s sec secs second seconds": 1, "min mins minute minutes": 60}
IN_SECONDS = measured_in(Measure("seconds", SECONDS, '"6 seconds"'))

WearAndTear = Annotated[
    Written,
    PlainValidator(read_damage),
    PlainSerializer(Written.as_written),
    WithJsonSchema({"type": ["string", "integer"], "examples": ["8^4"]}),
]
Points = Annotated[int, within(1, MOST), NUMBER]
Left = Annotated[int, within(0, MOST), NUMBER]
Weight = Annotated[float, within(0, MOST), WEIGHT]
Steps = Annotated[int, within(0, 1_000), IN_STEPS]
Scores = Annotated[
    dict[str, Amount],
    Field(max_length=MOST_LISTED),
    AfterValidator(lambda scores: {read_name(name): score for name, score in scores.items()}),
]


class BlastForm(Form):
    strength: Count = Field(description="Its Action Strength within the radius.")
    radius: Annotated[int, within(1, 1_000), IN_STEPS] = Field(default=1, description="In steps.")


class HarmForm(Form):
    """What an attack and a spell have in common."""

    name: Name
    range: Steps = Field(default=0, description="The steps of close range. Without it, touch.")
    blast: BlastForm | None = None
    uses: Amount | None = Field(default=None, description="For the day, if they run out.")
    used: Amount = Field(default=0, description="How many of the uses are already spent.")


def check_tear(damage: DiceExpression | Written | None, kind: str | None) -> None:
    """Tear is what kills, so a blow that has none must say so."""
    if isinstance(damage, Written) and damage.wear and damage.tear is None and kind is None:
        raise InputError(
            f'its damage has no tear. Give it a `type`, or write "{damage.wear}^0" if it has none.'
        )


class AttackForm(HarmForm):
    first_keys = ("hit", "type")
    hints: ClassVar[dict[str, str]] = {
        **hinted("par", "parry"),
        "bonus": "Give the whole Hit score as `hit`, and an enhancement as `magic`.",
        **dict.fromkeys(("wear", "tear"), 'Give both as `damage`, as in damage = "8^4".'),
    }

    hit: Amount | None = Field(default=None, description="Without it, General Attack.")
    damage: WearAndTear
    type: DamageType = None
    mental: Mental = False
    tags: Tags = Field(default=[], description="What kind of damage it is, such as silver.")
    magic: Amount = Field(default=0, description="An enhanced weapon's bonus.")
    par: Amount = Field(default=0, title="PAR")
    reach: Annotated[int, within(1, LONGEST_REACH), IN_STEPS] = Field(
        default=1, description="A melee attack's, in steps."
    )
    natural: Truth = Field(default=False, description="It is always ready, and can't break.")
    score: Amount | None = Field(default=None, description="What it checks in a fumble.")

    @model_validator(mode="after")
    def _is_one_kind_of_attack(self) -> Self:
        if self.range and self.reach > 1:
            raise InputError("`reach` is for melee, and `range` for a ranged attack. Keep one.")
        if self.blast and not self.range:
            raise InputError("a blast is thrown or shot. Give it a `range`.")
        check_tear(self.damage, self.type)
        return self


class SpellForm(ToadEffectForm, HarmForm):
    first_keys = ("score", "toll", "damage", "healing")
    hints: ClassVar[dict[str, str]] = hinted("seconds", "castingtime")

    score: Amount | None = Field(default=None, description="One in an item has none of its own.")
    toll: WearAndTear | None = Field(default=None, description="Every spell has one.")
    toll_physical: Truth = False
    seconds: Annotated[int, within(0, 86_400), IN_SECONDS] = Field(
        default=0, description="Its casting time, if it isn't instantaneous."
    )

    def outcomes(self) -> dict[str, object]:
        """One that does nothing in a fight can still be cast, and take its toll."""
        return super().outcomes() | {"name": self.name}

    @model_validator(mode="after")
    def _has_a_toll_and_an_effect(self) -> Self:
        if self.toll is None:
            raise InputError('it has no `toll`, and every spell takes one. Add toll = "2^0", say.')
        if self.blast and (self.area or self.catches or self.within or self.on != "target"):
            raise InputError("a `blast` says whom it catches. Drop `area`, `on` and the like.")
        check_tear(self.damage, self.type)
        return self


def with_scores(spells: list[SpellForm]) -> list[SpellForm]:
    for spell in spells:
        if spell.score is None:
            raise InputError(f"{quoted(spell.name)} has no `score` to be cast with. Add one.")
    return spells


OwnSpells = Annotated[ListOf[SpellForm], AfterValidator(with_scores)]


def with_no_uses(spells: list[SpellForm]) -> list[SpellForm]:
    for spell in spells:
        if spell.uses is not None:
            raise InputError(
                f"{quoted(spell.name)} is used up with what holds it. Drop its `uses`."
            )
    return spells


HeldSpells = Annotated[ListOf[SpellForm], AfterValidator(with_no_uses)]


class ItemForm(ToadEffectForm, ItemKeys):
    """An enchanted item, which has `spells`, or else a potion or the like."""

    first_keys = ("spells", "healing", "uses")

    spells: HeldSpells = Field(default=[], description="Those of an enchanted item.")
    score: Amount | None = Field(default=None, description="Without it, its user's best.")
    range: Steps = Field(default=0, description="Without it, a neighbor.")
    uses: Amount = Field(default=1, description="Without it, an enchanted item never runs out.")
    used: Amount = Field(default=0, description="How many of the uses are already spent.")

    @property
    def is_enchanted(self) -> bool:
        return "spells" in self.model_fields_set

    def outcomes(self) -> dict[str, object]:
        return super().outcomes() | {"spells": self.is_enchanted}

    @model_validator(mode="after")
    def _is_one_kind_of_item(self) -> Self:
        if self.is_enchanted and (self.range or any(super().outcomes().values())):
            raise InputError("it has `spells`, and an effect of its own. Make that a spell too.")
        if self.score is not None and not self.is_enchanted:
            raise InputError("a `score` is for casting its `spells`, and it has none. Drop it.")
        return self


class ScrollForm(Form):
    name: Name
    score: Amount | None = Field(default=None, description="Without it, its user's best.")
    spells: HeldSpells
    lasting: Truth = Field(default=False, description="It isn't destroyed by use.")


class BookForm(Form):
    name: Name
    spells: OwnSpells


class FocusForm(Form):
    name: Name
    bonus: Amount


class ToolForm(Form):
    name: Name
    magic: Amount = Field(description="Added to a check that it is used for.")


class DefenseForm(Form):
    """The parts, or the scores outright. Those left out follow from the total."""

    first_keys = ("armor", "shield", "dodge")

    armor: Amount = 0
    magic: Amount = Field(default=0, description="The armor's enhancement.")
    shield: Amount = 0
    dodge: Amount = 0
    other: Modifier = 0
    total: Modifier | None = None
    surprise: Modifier | None = None
    prone: Modifier | None = None
    grab: Modifier | None = None

    @model_validator(mode="after")
    def _has_a_total(self) -> Self:
        has_parts = self.armor or self.magic or self.shield or self.dodge or self.other
        if self.total is None and not has_parts and (self.surprise or self.prone or self.grab):
            raise InputError("its Total Defense would be 0. Give the `total`, or the parts.")
        return self


FIGURES = ("current_fort", "current_wounds", "current_mental_wounds", "armor_damage")


class SheetForm(Form):
    harm_keys = (*FIGURES, "casting")
    belongings: ClassVar[dict[str, str]] = {
        "inventory": "",
        "items": "uses",
        **dict.fromkeys(("scrolls", "spell_books", "tools", "focus"), ""),
    }
    first_keys = (
        "fort",
        "wounds",
        "mental_wounds",
        "speed",
        "reflex",
        "muscle",
        "durability",
        "defense",
        "attacks",
        "spells",
    )
    # House figures that go into a sheet, each of which should be at least the one before it.
    rising_figures: ClassVar[tuple[tuple[str, ...], ...]] = (
        ("laden_above", "burdened_above", "straining_above"),
        ("medium_range", "long_range", "extreme_range"),
        ("half_blast", "quarter_blast"),
    )
    hints: ClassVar[dict[str, str]] = {
        **hinted("vit", "hp", "hits", "vitality"),
        **hinted("fort", "fortitude"),
        **hinted("health", "currentvit"),
        **hinted("wounds", "physicalwounds"),
        **hinted("attacks", "weapons"),
        **hinted("defense", "def"),
        **{
            part: f"Give it in `defense`, as in defense = {{ {part} = 2 }}."
            for part in ("armor", "shield", "dodge")
        },
    }

    vit: Points = Field(title="VIT")
    fort: Points | None = Field(default=None, title="FORT")
    wounds: Left | None = Field(default=None, description="Physical Wounds.")
    mental_wounds: Left | None = None

    speed: Amount | None = None
    spm: Steps | None = Field(default=None, title="SPM", description="Steps per moment.")
    reflex: Amount | None = None
    muscle: Amount | None = None
    durability: Amount | None = None
    intuition: Amount | None = None
    knowledge: Amount | None = None
    charisma: Amount | None = None
    general_attack: Amount | None = None
    wrestling: Amount | None = Field(default=None, description="Without it, General Attack.")
    exertion: Amount = Field(default=0, description="The Exertion Bonus.")
    concentration: Amount = Field(default=0, description="The Concentration Bonus.")

    defense: Annotated[DefenseForm, shorthand(DefenseForm, "total", int)] | None = None
    weight_defense: Modifier = 0
    magic_resistance: Amount = 0
    attacks: ListOf[AttackForm] = Field(default=[], description="The first is in hand.")

    max_lift: Annotated[float, within(1, MOST), WEIGHT] | None = None
    load: Weight = 0.0
    moves_by: Annotated[str, one_of(NATURAL_WAYS, "way of moving")] = WALKING

    skills: Scores = Field(default={}, description="Scores, by name.")
    gets_up_with: Name | None = Field(default=None, description="A skill that can replace Reflex.")
    blind_fighting: Truth = Field(default=False, description="No penalty for fighting blind.")
    slips_past: Truth = Field(default=False, description="It can pass an opponent's sides.")
    tools: ListOf[ToolForm] = Field(default=[], description="Enhanced ones.")

    spells: OwnSpells = Field(default=[])
    schools: Scores = Field(default={}, description="Magical skill schools.")
    casting_penalty: Modifier = Field(default=0, description="For armor, if its school has one.")
    focus: ListOf[FocusForm] = Field(default=[], description="Focusing tools.")
    items: ListOf[ItemForm] = Field(default=[], description="Enchanted items, and potions.")
    scrolls: ListOf[ScrollForm] = Field(default=[])
    spell_books: ListOf[BookForm] = Field(default=[])
    inventory: ListOf[Name] = Field(default=[], description="Other things, which no rule reads.")

    current_fort: Annotated[int, within(-MOST, MOST), NUMBER] | None = None
    current_wounds: Left | None = None
    current_mental_wounds: Left | None = None
    armor_damage: Amount = Field(default=0, description="The DEF that its armor has lost.")
    casting: Name | None = Field(default=None, description="A slow spell that is under way.")

    @model_validator(mode="before")
    @classmethod
    def _weighed_alike(cls, data: Any) -> Any:
        """Bare weights are in any one unit, so one can't be set beside a converted one."""
        for key, other in permutations(("load", "max_lift")) if isinstance(data, dict) else ():
            is_converted = POUNDS.sizes.get(unit_of(data.get(other)), 1) != 1
            if is_converted and data.get(key) not in (None, 0, "0") and not unit_of(data[key]):
                raise InputError(
                    f"its `{key}` of {quoted(data[key])} has no unit to compare with "
                    f"{quoted(data[other])}. Give both a unit, or neither."
                )
        return data

    @model_validator(mode="after")
    def _named_apart(self) -> Self:
        in_books = [spell for book in self.spell_books for spell in book.spells]
        lists: list[list[Any]] = [
            [*self.attacks, *self.items, *self.scrolls],
            self.spells,
            in_books,
            self.focus,
            *(item.spells for item in self.items),
            *(scroll.spells for scroll in self.scrolls),
        ]
        for things in lists:
            if name := repeated_name(things):
                raise InputError(f"it has two things called {quoted(name)}. Rename one.")
        return self


WHOLE_SHEET = with_abilities(SheetForm, ToadEffectForm)
