"""The keys of an effect, which spells, items, poisons, ploys, powers, traits and hazards share."""

import re
from collections.abc import Collection, Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from fracas.core.combat.abilities import ALLIES, CONE, ENEMIES, LINE, RADIUS, SELF, TARGET, Effect
from fracas.core.combat.conditions import TURN, Affliction
from fracas.core.errors import InputError
from fracas.core.sheets.forms import (
    Amount,
    Count,
    DiceText,
    Form,
    ListOf,
    Modifier,
    Name,
    Truth,
    one_of,
    within,
)
from fracas.core.sheets.values import Measure, read_whole
from fracas.core.text.names import fold, plain, spell
from fracas.core.text.words import listed, quoted

USUALLY_CAUGHT = 3
SHAPES = (RADIUS, CONE, LINE)
NO_DISTANCES = "This game has no movement, so nothing in it has a distance. Take it out."
SQUARES = Measure("squares", {"square squares": 1}, '"6 squares"')


def read_words(value: Any) -> Any:
    return [each for each in value.split(",") if each.strip()] if isinstance(value, str) else value


WORDS = BeforeValidator(read_words), Field(json_schema_extra={"x-words": True})
Words = Annotated[ListOf[Name], *WORDS]
Tags = Annotated[Words, AfterValidator(lambda tags: [each.lower() for each in tags])]
Length = Annotated[int, within(0, 10_000)]


def folded(words: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(map(fold, words)))


class EffectForm(Form):
    """A game adds its own `save` and `affects`, and says what its conditions are."""

    first_keys: ClassVar[tuple[str, ...]] = ("damage", "healing", "condition")
    hints: ClassVar[dict[str, str]] = dict.fromkeys(("within", "area", "range"), NO_DISTANCES)

    damage: DiceText | None = Field(default=None, description="Rolled once, for all it catches.")
    tags: Tags = Field(default=[], description="What kind of damage it is, such as fire.")
    healing: DiceText | None = Field(default=None, description="With `damage`, it is its user's.")
    condition: Name | None = Field(default=None, description="One of the game's, or your own.")
    rounds: Count | None = Field(default=None, description="How long the condition lasts.")
    affects: Annotated[str, one_of((TURN,), "effect")] | None = Field(
        default=None, description="What a condition of your own changes."
    )
    modifier: Modifier = Field(default=0, description="By how much.")
    cures: Words = Field(default=[], description="Conditions that it ends.")
    holds: Truth = Field(default=False, description="Its user holds the target.")
    attack: Name | None = Field(default=None, description="It makes that attack, free.")
    summons: Name | None = Field(default=None, description="A kind in the encounter's file.")
    count: Count = Field(default=1, description="How many it summons.")
    save: Name | None = Field(default=None, description="The check that avoids it.")
    save_tn: Amount | None = Field(default=None, title="Save TN", description="To make the save.")
    half: Truth = Field(default=False, description="A save only halves the damage.")
    on: Annotated[str, one_of((TARGET, SELF, ENEMIES, ALLIES), "choice for `on`")] = Field(
        default=TARGET, description="Whom it takes effect on."
    )
    catches: Count | None = Field(default=None, description="By an area, with no grid.")

    def outcomes(self) -> dict[str, object]:
        """By key. A form with others of its own adds them."""
        keys = ("damage", "healing", "condition", "cures", "holds", "attack", "summons")
        return {key: getattr(self, key) for key in keys}

    @model_validator(mode="after")
    def _keys_go_together(self) -> Self:
        if not any(self.outcomes().values()):
            keys = listed([f"`{key}`" for key in self.outcomes()], "or")
            raise InputError(f"it does nothing. Give it {keys}.")
        if self.condition is None and (self.affects or self.modifier):
            raise InputError("`affects` and `modifier` describe a condition. Name one.")
        if self.save is None and (self.half or self.save_tn is not None):
            raise InputError(f"`{'half' if self.half else 'save_tn'}` needs a `save`. Name one.")
        if self.half and self.damage is None:
            raise InputError("`half` is of its damage, and it has none. Give it `damage`.")
        if self.count > 1 and self.summons is None:
            raise InputError("`count` is how many it summons. Say what it `summons`.")
        return self

    def condition_called(self, name: str) -> str:
        """As the game spells it, if it is one of the game's."""
        return name

    def affliction(self, rounds: int) -> Affliction | None:
        if self.condition is None:
            return None
        is_harmful = self.affects == TURN or self.modifier < 0
        return Affliction(self.condition, self.affects or "", self.modifier, rounds, is_harmful)

    def as_effect(self, name: str, attacks: Collection[str], usual_rounds: int = 1) -> Effect:
        """`attacks` are the names of those on its user's sheet."""
        try:
            attack = spell(self.attack, attacks, "attack") if self.attack else ""
        except InputError as error:
            raise error.at(f"{quoted(name)}, attack") from None
        return Effect(
            name=name,
            damage=self.damage,
            tags=folded(self.tags),
            healing=self.healing,
            drains=self.damage is not None and self.healing is not None,
            condition=self.affliction(self.rounds or usual_rounds),
            cures=list(map(self.condition_called, self.cures)),
            holds=self.holds,
            attack=attack,
            summons=self.summons or "",
            count=self.count,
            save=self.save or "",
            save_tn=self.save_tn or 0,
            half=self.half,
            on=self.on,
            catches=self.catches or 0,
        )


class PlacedEffectForm(EffectForm):
    """For a game with movement."""

    unit: ClassVar[Measure] = SQUARES

    within: Length = Field(default=0, description="How near those that it is on must be.")
    area: str | None = Field(
        default=None, description='Such as "radius 10", "cone 30" or "line 60".'
    )

    @field_validator("within", "range", mode="before", check_fields=False)
    @classmethod
    def _in_the_games_unit(cls, value: Any) -> Any:
        return read_whole(value, cls.unit)

    @field_validator("area", mode="before")
    @classmethod
    def _is_a_shape_and_a_size(cls, value: Any) -> str:
        text = plain(str(value)).casefold()
        found = re.search("|".join(SHAPES), text)
        size = re.sub(r"^[ -]+|[ -]+$|(?<=\d)-", "", text.replace(found[0], "")) if found else ""
        if not found or not size:
            fix = 'Write "radius 10", "cone 30" or "line 60".'
            raise InputError(f"{quoted(value)} is no area. {fix}")
        length = read_whole(size, cls.unit)
        if not isinstance(length, int) or not 1 <= length <= 10_000:
            raise InputError(f"{quoted(value)} has no size that will do. Give 1 to 10,000.")
        return f"{found[0]} {length}"

    def as_effect(self, name: str, attacks: Collection[str], usual_rounds: int = 1) -> Effect:
        effect = super().as_effect(name, attacks, usual_rounds)
        effect.within = self.within
        if self.area:
            effect.shape, size = self.area.split()
            effect.size, effect.catches = int(size), self.catches or USUALLY_CAUGHT
        return effect
