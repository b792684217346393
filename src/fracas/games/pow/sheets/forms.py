"""The keys that PoW adds to an encounter file."""

from itertools import combinations
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema, model_validator

from fracas.core.errors import InputError
from fracas.core.sheets.forms import (
    NUMBER,
    Amount,
    Count,
    DiceText,
    Form,
    ListOf,
    Modifier,
    Name,
    Truth,
    hinted,
    keyed_by,
    one_of,
    repeated_name,
    within,
)
from fracas.core.text.names import fold, plain
from fracas.core.text.words import quoted
from fracas.games.pow.rules.ploys import SUCCESS_RANGES
from fracas.games.pow.sheets.notation import ONE_NUMBER, is_whole, read_range
from fracas.games.pow.state.conditions import BY_ACTION, DAMAGE, EFFECTS, ROLLS
from fracas.games.pow.state.sheet import HIGHEST, RARITIES, Range, joined, shown

RANGE_SCHEMA = WithJsonSchema({"type": ["string", "integer", "array"], "examples": ["25-70"]})
MOST_CARRIED = 10_000


def read_success_range(value: object) -> Range:
    """A range, or the name of one that the book suggests."""
    named = SUCCESS_RANGES.get(fold(value)) if isinstance(value, str) else None
    return named or read_range(value)


def read_widening(value: object) -> int | Range:
    """A number moves each end of a range outward. A range is added to it."""
    if not (is_whole(value) or (isinstance(value, str) and ONE_NUMBER.fullmatch(plain(value)))):
        return read_range(value)
    by = read_range(value).parts[0][0]
    if by == 0:
        raise InputError(f"0 would widen nothing. Give 1 to {HIGHEST}, or a range to add.")
    return by


RangeText = Annotated[Range, PlainValidator(read_range), PlainSerializer(shown), RANGE_SCHEMA]
Items = Annotated[ListOf[Name], WithJsonSchema({"type": ["string", "array"]})]


def check_named_apart(things: list[Any], what: str) -> None:
    if name := repeated_name(things):
        raise InputError(f"two {what} are called {quoted(name)}. Rename one.")


class AttackForm(Form):
    name: Name
    damage: DiceText
    special: Truth = Field(default=False, description="Defending doesn't halve it.")


class SheetForm(Form):
    harm_keys = ("dead",)
    first_keys = ("vitality", "knowledge", "luck", "specialty", "attacks")
    hints: ClassVar[dict[str, str]] = {
        **hinted("hp", "hits", "hitpoints", "vit"),
        **hinted("hit_range", "hr", "range"),
        **hinted("treasure", "tr", "treasureranges"),
        **hinted("attacks", "weapons"),
    }

    hp: Annotated[int, within(1, 1_000_000), NUMBER] = Field(title="HP")
    hit_range: RangeText = Field(title="Hit Range", description="The rolls that hit it.")
    vitality: Amount = 0
    knowledge: Amount = 0
    luck: Amount = 0
    specialty: Name | None = Field(default=None, description="A Gladiator has Bloodlust.")
    reflex: Truth = False
    bloodlust: Truth | None = Field(default=None, description="By default, a Gladiator has it.")
    knows_range: Truth = Field(default=False, description="Its own side may see its Hit Range.")
    attacks: ListOf[AttackForm] = Field(default=[])
    treasure: Annotated[dict[str, RangeText], *keyed_by(RARITIES, "rarity")] | None = Field(
        default=None, description="Its Treasure Ranges, by rarity. Any other roll finds nothing."
    )
    loot: Annotated[dict[str, Items], *keyed_by(RARITIES, "rarity")] = Field(
        default={}, description="What a find may be, by rarity."
    )
    inventory: list[Name] = Field(default=[], max_length=MOST_CARRIED, description="Its finds.")
    dead: Truth = Field(default=False, description="For a player character who is past aid.")

    @model_validator(mode="after")
    def _nothing_is_given_twice(self) -> Self:
        check_named_apart(self.attacks, "attacks")
        for (first, a), (second, b) in combinations((self.treasure or {}).items(), 2):
            if joined([*a.parts, *b.parts]).size() < a.size() + b.size():
                raise InputError(f"its {first} and {second} Treasure Ranges overlap. Part them.")
        return self


class PloyForm(Form):
    first_keys = ("by", "on", "damage", "healing")
    hints: ClassVar[dict[str, str]] = hinted("success_range", "sr")

    name: Name
    by: Name | None = Field(default=None, description="By default, any player character.")
    on: Name | None = Field(default=None, description="All of that name. By default, its user.")
    success_range: Annotated[Range, PlainValidator(read_success_range), RANGE_SCHEMA]
    uses: Amount = 1
    damage: DiceText | None = None
    healing: DiceText | None = None
    condition: Name | None = None
    affects: Annotated[str, one_of(EFFECTS, "effect")] | None = None
    modifier: Modifier = 0
    rounds: Count = Field(default=1, description="How long the condition lasts.")
    lose_turns: Amount = 0
    widen: Annotated[int | Range | None, PlainValidator(read_widening), RANGE_SCHEMA] = Field(
        default=None, description="A range to add to the Hit Range, or how far each end moves."
    )
    escape: Truth = False

    @model_validator(mode="after")
    def _has_an_outcome(self) -> Self:
        harms = self.damage or self.lose_turns or self.widen
        if not (harms or self.healing or self.condition or self.escape):
            raise InputError(
                "it has no outcome. Give it `damage`, `healing`, a `condition`, `lose_turns`, "
                "`widen` or `escape`."
            )
        if harms and self.on is None:
            raise InputError("it would harm its own user. Say whom it is `on`.")
        if self.condition is None and (self.affects or self.modifier):
            raise InputError("`affects` and `modifier` describe a condition. Name one.")
        if self.modifier and self.affects not in (ROLLS, DAMAGE):
            raise InputError(f'a `modifier` needs affects = "{ROLLS}" or "{DAMAGE}". Add one.')
        if self.affects in (ROLLS, DAMAGE) and not self.modifier:
            raise InputError(f"it affects {self.affects} by nothing. Give it a `modifier`.")
        if self.condition and fold(self.condition) in map(fold, BY_ACTION):
            raise InputError(f"{quoted(self.condition)} has a rule of its own. Use another name.")
        return self


class SettingForm(Form):
    first_keys = ("ploys",)

    ploys: ListOf[PloyForm] = Field(default=[], description="Prepared Free Will.")
