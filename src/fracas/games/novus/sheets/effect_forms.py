"""The keys of an effect in Novus, and of the spells, items and poisons that are made of one."""

from collections.abc import Collection
from typing import Annotated, Self

from pydantic import Field, model_validator

from fracas.core.combat.abilities import Effect
from fracas.core.combat.conditions import HELD, Affliction
from fracas.core.dice.notation import parse_dice
from fracas.core.errors import InputError
from fracas.core.sheets.effect_forms import PlacedEffectForm
from fracas.core.sheets.forms import (
    Amount,
    Name,
    Truth,
    check_condition,
    measured_in,
    one_of,
    within,
)
from fracas.core.sheets.values import Measure
from fracas.core.text.names import fold, nearest_name
from fracas.core.text.words import quoted
from fracas.games.novus.rules.falls import FEET_A_POINT
from fracas.games.novus.rules.rolls import SAVE_TN
from fracas.games.novus.sheets.equipment import BOOK_SPELLS
from fracas.games.novus.state.conditions import AFFLICTIONS, BLEEDING, MAGIC_DEFENSE, NovusCondition
from fracas.games.novus.state.sheet import FALL, SCHOOLS, STATS

EFFECTS = ("actions", "attack", "defense", "initiative", "turn")
FEET = Measure(
    "feet",
    {"ft foot feet '": 1, "yd yds yard yards": 3, "m meter meters metre metres": 1 / 0.3048},
    '"30 ft"',
)
CONDITION_NAMES = {fold(name): name for name in (*AFFLICTIONS, BLEEDING.name, HELD)}
SPELL_NAMES = [spell.name for spell in BOOK_SPELLS.values()]
BESIDE_A_BOOK_SPELL = {"name", "school", "fast"}

Stat = Annotated[str, one_of(STATS, "stat")]
Distance = Annotated[int, within(0, 1_000), measured_in(FEET)]


class EffectForm(PlacedEffectForm):
    unit = FEET

    condition: Name | None = Field(
        default=None, description=f"{', '.join(AFFLICTIONS)}, or a name of yours."
    )
    affects: Annotated[str, one_of(EFFECTS, "effect")] | None = Field(
        default=None, description="What a condition of yours changes. `turn` takes turns away."
    )
    save: Stat | None = Field(default=None, description="The stat whose save avoids it.")
    fall: Distance = Field(default=0, description="The feet that it makes its target fall.")

    def outcomes(self) -> dict[str, object]:
        return super().outcomes() | {"fall": self.fall}

    @model_validator(mode="after")
    def _means_something(self) -> Self:
        if fold(self.condition or "") == BLEEDING.name:
            raise InputError("only a Bleeder boon causes bleeding. Give `damage` instead.")
        if self.fall and self.damage:
            raise InputError("a `fall` does its own damage. Keep it, or `damage`.")
        is_own = self.condition_kind() is None
        known = [name for name in AFFLICTIONS if not is_own or name != fold(self.condition or "")]
        check_condition(self.condition, self.affects, self.modifier, known)
        return self

    def condition_kind(self) -> NovusCondition | None:
        kind = AFFLICTIONS.get(fold(self.condition or ""))
        return None if kind is None or (kind.yields and self.affects) else kind

    def condition_called(self, name: str) -> str:
        return CONDITION_NAMES.get(fold(name), name)

    def affliction(self, rounds: int) -> Affliction | None:
        if kind := self.condition_kind():
            return Affliction(kind.name, kind.affects, kind.amount, rounds, harmful=True)
        affliction = super().affliction(rounds)
        if affliction and self.affects == "defense":
            affliction.affects = MAGIC_DEFENSE
        return affliction

    def as_effect(self, name: str, attacks: Collection[str], usual_rounds: int = 1) -> Effect:
        effect = super().as_effect(name, attacks, usual_rounds)
        if self.save and self.save_tn is None:
            effect.save_tn = SAVE_TN
        if self.fall:
            effect.damage, effect.own = parse_dice(str(self.fall // FEET_A_POINT)), FALL
            effect.tags = [*effect.tags, FALL]
        return effect


class PoisonForm(EffectForm):
    save: Stat | None = Field(default="con", description="The stat whose save avoids it.")
    tn: Amount = Field(default=SAVE_TN, title="TN", description="Of the save.")

    @model_validator(mode="after")
    def _has_one_tn(self) -> Self:
        if self.save_tn is not None:
            raise InputError("a poison's save is against its `tn`. Give that instead of `save_tn`.")
        return self


class ItemForm(EffectForm):
    name: Name
    range: Distance = Field(default=0, description="In feet. Without it, a neighbor or oneself.")
    uses: Amount | None = None
    used: Amount = Field(default=0, description="How many of the uses are already spent.")


class SpellForm(ItemForm):
    first_keys = ("tn", *ItemForm.first_keys)

    name: Name = Field(description=f"Alone, one of the book's: {', '.join(SPELL_NAMES)}.")
    tn: Amount | None = Field(default=None, title="TN", description="To cast one of your own.")
    sp: Amount = Field(default=0, title="SP", description="Its cost. With any, it needs no `uses`.")
    school: Annotated[str, one_of(SCHOOLS, "school")] | None = Field(
        default=None, description="The skill that casts it. By default, the one with most ranks."
    )
    fast: Truth = Field(default=False, description="It is cast in 2 action points, and not 4.")

    def outcomes(self) -> dict[str, object]:
        return {"name": self.name} if self.tn is None else super().outcomes()

    @model_validator(mode="after")
    def _is_the_books_or_has_a_tn(self) -> Self:
        if self.tn is not None:
            return self
        own = "For a spell of your own, give its `tn`."
        if fold(self.name) not in BOOK_SPELLS:
            near = nearest_name(self.name, SPELL_NAMES)
            fix = f'Did you mean "{near}"? {own}' if near else own
            raise InputError(f"the book has no spell called {quoted(self.name)}. {fix}")
        if extra := sorted(self.model_fields_set - BESIDE_A_BOOK_SPELL):
            raise InputError(f"the book says what {self.name} does. Drop `{extra[0]}`. {own}")
        return self
