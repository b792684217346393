"""The keys for a monster's abilities, which `with_abilities` adds to a game's sheet."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, create_model, model_validator

from fracas.core.combat.abilities import (
    ALL_FIGHT,
    CERTAIN,
    ENDLESS,
    SELF,
    TRIGGERS,
    Abilities,
    Against,
    Effect,
    Power,
    Regeneration,
    Trait,
)
from fracas.core.errors import InputError, past_limit
from fracas.core.sheets.effect_forms import (
    NO_DISTANCES,
    WORDS,
    EffectForm,
    Length,
    PlacedEffectForm,
    Tags,
    Words,
    folded,
    read_words,
)
from fracas.core.sheets.forms import (
    NUMBER,
    Amount,
    Count,
    DiceText,
    Form,
    ListOf,
    Name,
    Share,
    Truth,
    as_text,
    measured_in,
    one_of,
    repeated_name,
    shorthand,
    within,
)
from fracas.core.text.names import can_be_shown, fold, spell
from fracas.core.text.words import quoted

LONGEST_ROUTINE = 20
LARGEST_SPACE = 4
LONGEST_NOTES = 2_000
# A hazard has no user, and strikes one at a time.
NOT_FOR_HAZARDS = ("holds", "attack", "summons", "area", "within", "catches")
# Of each that has `uses`.
USED: Any = (Amount, Field(default=0, description="How many of the uses are already spent."))


def read_notes(value: Any) -> Any:
    """Without control characters, which would act on a terminal."""
    if not isinstance(text := as_text(value), str):
        return text
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    return "".join(each for each in text if each in "\n\t" or can_be_shown(each))


def read_routine(value: Any) -> Any:
    value = read_words(value)
    if isinstance(value, list) and len(value) > LONGEST_ROUTINE:
        raise past_limit(f"{LONGEST_ROUTINE} attacks in a routine", "Give fewer.")
    return value


class RegenerationForm(Form):
    amount: DiceText = Field(description="What it regains as its turn starts.")
    every: Count = Field(default=1, description="Every so many rounds.")
    unless: Tags = Field(default=[], description="Damage with such a tag stops the next regaining.")
    when_down: Truth = Field(default=False, description="It regains while it is down, too.")


class AgainstForm(Form):
    to: Name = Field(description="A tag, such as fire or weapon.")
    unless: Tags = Field(default=[], description="It doesn't hold against these, such as magic.")


class PowerKeys(Form):
    name: Name
    recharge: Share | None = Field(default=None, description="Its chance to come back, each turn.")
    every: Count | None = Field(default=None, description="It comes back after so many rounds.")
    uses: Amount | None = Field(default=None, description="For the day.")

    @model_validator(mode="after")
    def _comes_back_one_way(self) -> Self:
        if self.recharge is not None and self.every is not None:
            raise InputError("it comes back by `recharge`, or `every` so many rounds. Keep one.")
        if self.recharge is not None and round(self.recharge * CERTAIN) == 0:
            raise InputError("it would never recharge. For one use only, give uses = 1.")
        return self


class ItemKeys(Form):
    name: Name
    uses: Amount = Field(default=1, description="How many are carried.")


class TraitKeys(Form):
    name: Name
    when: Annotated[str, one_of(TRIGGERS, "trigger")] = Field(description="What sets it off.")
    chance: Share = Field(default=1.0, description="That it fires.")
    uses: Amount | None = Field(default=None, description="For the day.")


def without_a_user(schema: dict[str, Any]) -> None:
    for key in (*NOT_FOR_HAZARDS, "count", "on"):
        schema["properties"].pop(key, None)


class HazardKeys(Form):
    model_config = ConfigDict(json_schema_extra=without_a_user)

    name: Name = "a hazard"


def joined(name: str, effect: type[EffectForm], keys: type[Form], **fields: Any) -> Any:
    form = create_model(name, __base__=(effect, keys), **fields)
    form.first_keys = ("when", "recharge", *effect.first_keys)
    return form


def hazard_form(effect: type[EffectForm]) -> Any:
    form: Any = create_model("Hazard", __base__=(effect, HazardKeys))
    form.first_keys = ("name", "damage", "tags", "condition", "save")
    return form


def with_abilities(sheet: type[Form], effect: type[EffectForm] = PlacedEffectForm) -> type[Form]:
    """A game's sheet, and the keys that every game shares. One with no `items` gets ours."""
    reach: dict[str, Any] = {}
    own: dict[str, Any] = {}
    hints = dict.fromkeys(("squares", "flight"), NO_DISTANCES)
    if issubclass(effect, PlacedEffectForm):
        hints = {}
        reach = {"range": (Length, Field(default=0, description="Without it, a neighbor."))}
        own["squares"] = (
            Annotated[int, within(1, LARGEST_SPACE), NUMBER],
            Field(default=1, description="The side of the space that it fills."),
        )
        own["flight"] = (
            Annotated[Length, measured_in(effect.unit)],
            Field(default=0, description="Its speed in the air."),
        )
    power = joined("Power", effect, PowerKeys, used=USED, **reach)
    trait = joined("Trait", effect, TraitKeys, used=USED)
    if "items" not in sheet.model_fields:
        item = joined("Item", effect, ItemKeys, used=USED, **reach)
        own["items"] = (list_of(item), Field(default=[], description="Potions and the like."))
    against = Annotated[
        ListOf[Annotated[AgainstForm, shorthand(AgainstForm, "to", str)]],
        *WORDS,
    ]
    regeneration = Annotated[RegenerationForm, shorthand(RegenerationForm, "amount", int | str)]
    form: Any = create_model(
        sheet.__name__,
        __base__=sheet,
        routine=(
            Annotated[list[Name], BeforeValidator(read_routine), *WORDS],
            Field(default=[], description="Attacks that it makes together, as its turn's attack."),
        ),
        regenerates=(regeneration | None, Field(default=None, description="Health, each turn.")),
        resists=(against, Field(default=[], description="Half damage with these tags.")),
        vulnerable=(against, Field(default=[], description="Double damage with these tags.")),
        immune=(against, Field(default=[], description="Tags and conditions that do nothing.")),
        powers=(list_of(power), Field(default=[], description="Used in place of an attack.")),
        traits=(list_of(trait), Field(default=[], description="They fire by themselves.")),
        notes=(
            Annotated[str, Field(max_length=LONGEST_NOTES), BeforeValidator(read_notes)],
            Field(default="", description="For the GM, shown on its turn."),
        ),
        unplayed=(Words, Field(default=[], description="Abilities that verdicts leave out.")),
        **own,
    )
    form.hints = hints | sheet.hints
    form.effect_form = effect
    form.ability_keys = tuple(key for key in form.model_fields if key not in sheet.model_fields)
    return form  # type: ignore[no-any-return]


def list_of(form: Any) -> Any:
    return ListOf[form]


def chance_of(share: float) -> int:
    return round(share * CERTAIN)


def power_of(form: Any, attacks: Collection[str]) -> Power:
    is_item = isinstance(form, ItemKeys)
    return Power(
        form.as_effect(form.name, attacks),
        range=getattr(form, "range", 0),
        recharge=0 if is_item else chance_of(form.recharge or 0),
        every=0 if is_item else form.every or 0,
        uses=ENDLESS if form.uses is None else form.uses,
        used=form.used,
        is_item=is_item,
    )


def trait_of(form: Any, attacks: Collection[str]) -> Trait:
    effect = form.as_effect(form.name, attacks, usual_rounds=ALL_FIGHT)
    uses = ENDLESS if form.uses is None else form.uses
    return Trait(effect, form.when, chance_of(form.chance), uses, form.used)


def regeneration_of(form: RegenerationForm | None) -> Regeneration | None:
    if form is None or form.amount.bounds()[1] <= 0:
        return None
    effect = Effect(healing=form.amount, on=SELF)
    return Regeneration(effect, form.every, folded(form.unless), form.when_down)


def abilities_of(form: Any, attacks: Collection[str], others: Sequence[Effect] = ()) -> Abilities:
    """From a form that `with_abilities` made. `others` are its spells' effects, and the like."""
    items = [each for each in form.items if isinstance(each, ItemKeys)]
    if name := repeated_name([*form.powers, *items, *form.traits]):
        raise InputError(f"two of its powers, items and traits are {quoted(name)}. Rename one.")
    try:
        routine = [spell(name, attacks, "attack") for name in form.routine]
    except InputError as error:
        raise error.at("routine") from None
    powers = [power_of(each, attacks) for each in (*form.powers, *items)]
    traits = [trait_of(each, attacks) for each in form.traits]
    effects = [*(each.effect for each in powers), *(each.effect for each in traits), *others]
    resists, vulnerable, immune = (
        [Against(fold(each.to), folded(each.unless)) for each in entries]
        for entries in (form.resists, form.vulnerable, form.immune)
    )
    speller = form.effect_form.model_construct()
    abilities = Abilities(
        routine=routine,
        regeneration=regeneration_of(form.regenerates),
        resists=resists,
        vulnerable=vulnerable,
        immune=immune,
        immune_conditions=folded([speller.condition_called(each.to) for each in form.immune]),
        powers=powers,
        traits=traits,
        squares=getattr(form, "squares", 1),
        flight=getattr(form, "flight", 0),
        summons=[each.summons for each in effects if each.summons],
    )
    abilities.are_any = abilities != Abilities() or any(each.holds for each in others)
    return replace(abilities, notes=form.notes, unplayed=form.unplayed)
