"""The keys of an effect in ToAd: wear and tear or dice, its saves and its conditions."""

from collections.abc import Collection
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema, model_validator

from fracas.core.combat.abilities import TARGET, Effect
from fracas.core.combat.conditions import Affliction
from fracas.core.dice.notation import parse_dice
from fracas.core.dice.rolls import DiceExpression
from fracas.core.errors import InputError
from fracas.core.sheets.effect_forms import PlacedEffectForm, folded
from fracas.core.sheets.forms import Amount, Truth, check_condition, one_of
from fracas.core.sheets.values import Measure
from fracas.core.text.names import fold
from fracas.core.text.words import quoted
from fracas.games.toad.sheets.notation import Written, read_dice_or_damage
from fracas.games.toad.state.conditions import CONDITIONS, EFFECTS, ToadCondition
from fracas.games.toad.state.sheet import ABILITIES, BLUNT, BURNING, TYPES, Particulars

SPELL_CONDITIONS = {fold(kind.name): kind for kind in CONDITIONS if kind.by_spell}
RESERVED = {fold(kind.name) for kind in CONDITIONS if not kind.by_spell}
CALLED = {fold(word): kind.name for kind in CONDITIONS for word in (kind.name, *kind.also)}
STEPS = Measure("steps", {"step steps": 1}, '"6 steps"')
BURNS = ("fire", "acid")

DiceOrDamage = Annotated[
    DiceExpression | Written,
    PlainValidator(read_dice_or_damage),
    PlainSerializer(lambda it: it.as_written() if isinstance(it, Written) else it.name),
    WithJsonSchema({"type": ["string", "integer"], "examples": ["8^4", "3d6"]}),
]
DamageType = Annotated[
    Annotated[str, one_of(TYPES, "damage type")] | None,
    Field(description="It decides the tear, if the damage gives none."),
]
Mental = Annotated[Truth, Field(description="It works on the mind.")]


def tags_for(form: Any, *others: str) -> list[str]:
    """Its type comes first, if it has one. With none, fire and acid burn."""
    tags = folded(form.tags)
    implied = [tag for tag in tags if tag in TYPES] or [BURNING] * any(t in BURNS for t in tags)
    return folded(
        [*([form.type] if form.type else implied), *tags, *["mental"] * form.mental, *others]
    )


def wear_of(amount: DiceExpression | Written | None) -> DiceExpression | None:
    return parse_dice(str(amount.wear)) if isinstance(amount, Written) else amount


class ToadEffectForm(PlacedEffectForm):
    unit: ClassVar[Measure] = STEPS

    damage: DiceOrDamage | None = None  # type: ignore[assignment]
    type: DamageType = None
    mental: Mental = False
    healing: DiceOrDamage | None = None  # type: ignore[assignment]
    affects: Annotated[str, one_of(EFFECTS, "effect")] | None = Field(
        default=None, description="What a condition of yours changes. `turn` takes turns away."
    )
    save: Annotated[str, one_of((*ABILITIES, "Vit", "Fort"), "ability")] | None = Field(
        default=None, description="The reaction check that avoids it."
    )
    save_tn: Amount | None = Field(
        default=None, title="Save TN", description="The Action Strength that a save has to beat."
    )

    @model_validator(mode="after")
    def _has_a_condition_that_can_be_given(self) -> Self:
        if fold(self.condition or "") in RESERVED:
            raise InputError(
                f"{quoted(self.condition)} has a rule of its own. Call the condition something "
                'else, and give it affects = "turn" to take turns away.'
            )
        kind, known = self.kind(), [each.name for each in SPELL_CONDITIONS.values()]
        check_condition(kind.name if kind else self.condition, self.affects, self.modifier, known)
        return self

    def kind(self) -> ToadCondition | None:
        """Another word for one of the game's, such as prone, can still name one's own."""
        name = self.condition or ""
        return SPELL_CONDITIONS.get(fold(name if self.affects else self.condition_called(name)))

    def condition_called(self, name: str) -> str:
        return CALLED.get(fold(name), name)

    def affliction(self, rounds: int) -> Affliction | None:
        if kind := self.kind():
            return Affliction(kind.name, kind.affects, kind.amount, rounds, kind.is_harmful)
        return super().affliction(rounds)

    def as_effect(self, name: str, attacks: Collection[str], usual_rounds: int = 1) -> Effect:
        damage, healing = self.damage, self.healing
        in_dice = self.model_copy(update={"damage": wear_of(damage), "healing": wear_of(healing)})
        effect = PlacedEffectForm.as_effect(in_dice, name, attacks, usual_rounds)
        effect.tags = tags_for(self)
        is_near = getattr(self, "range", 0) <= 1 and not effect.catches and self.on == TARGET
        effect.own = Particulars(
            type=next((tag for tag in effect.tags if tag in TYPES), BLUNT),
            tear=damage.tear if isinstance(damage, Written) else None,
            healed_tear=healing.tear or 0 if isinstance(healing, Written) else 0,
            mental=self.mental,
            is_by_hand=is_near,
        )
        return effect
