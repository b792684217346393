"""The keys that PoW adds to an encounter file."""

from collections.abc import Collection
from dataclasses import replace
from itertools import combinations
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema, model_validator

from fracas.core.combat.abilities import TARGET, Effect
from fracas.core.combat.conditions import Affliction
from fracas.core.errors import InputError
from fracas.core.sheets.effect_forms import NO_DISTANCES, EffectForm, Tags
from fracas.core.sheets.forms import (
    NUMBER,
    Amount,
    DiceText,
    Form,
    ListOf,
    Name,
    Truth,
    hinted,
    keyed_by,
    one_of,
    repeated_name,
    within,
)
from fracas.core.text.names import fold, plain
from fracas.core.text.words import listed, quoted
from fracas.games.pow.rules.rolls import SUCCESS_RANGES
from fracas.games.pow.sheets.notation import ONE_NUMBER, is_whole, read_range
from fracas.games.pow.state.conditions import BY_ACTION, CONDITIONS, DAMAGE, EFFECTS, ROLLS
from fracas.games.pow.state.sheet import HIGHEST, RARITIES, Range, joined, shown

RANGE_SCHEMA = WithJsonSchema({"type": ["string", "integer", "array"], "examples": ["25-70"]})
SAVE_SCHEMA = WithJsonSchema({"type": ["string", "array"], "examples": [*SUCCESS_RANGES, "25-70"]})
MOST_CARRIED = 10_000
KINDS = {fold(kind.name): kind for kind in CONDITIONS}


def read_success_range(value: object) -> Range:
    """A range, or the name of one that the book suggests."""
    named = SUCCESS_RANGES.get(fold(value)) if isinstance(value, str) else None
    return named or read_range(value)


def read_save(value: object) -> str:
    advice = f'Write a Success Range: "30-70", or {listed([*SUCCESS_RANGES], "or")}.'
    text = plain(str(value))
    if ONE_NUMBER.fullmatch(text):
        raise InputError(f"a save has two ends, and {text} is one roll. {advice}")
    if text.isalpha() and fold(text) not in SUCCESS_RANGES:
        raise InputError(f"{quoted(value)} isn't a range. {advice}")
    return shown(read_success_range(value))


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


class PowEffectForm(EffectForm):
    hints: ClassVar[dict[str, str]] = {
        "savetn": 'A save is a Success Range, and has no TN. Write save = "30-70" or "hard".',
        "reach": NO_DISTANCES,
    }

    affects: Annotated[str, one_of(EFFECTS, "effect")] | None = Field(
        default=None, description="What a condition of your own changes."
    )
    save: Annotated[str, PlainValidator(read_save), SAVE_SCHEMA] | None = Field(
        default=None, description="The Success Range that avoids it."
    )
    save_tn: ClassVar[None] = None  # type: ignore[misc]

    @model_validator(mode="after")
    def _its_condition_makes_sense(self) -> Self:
        if self.modifier and self.affects not in (ROLLS, DAMAGE):
            raise InputError(f'a `modifier` needs affects = "{ROLLS}" or "{DAMAGE}". Add one.')
        if self.affects in (ROLLS, DAMAGE) and not self.modifier:
            raise InputError(f"it affects {self.affects} by nothing. Give it a `modifier`.")
        if self.condition and fold(self.condition) in map(fold, BY_ACTION):
            raise InputError(f"{quoted(self.condition)} has a rule of its own. Use another name.")
        return self

    def condition_called(self, name: str) -> str:
        return KINDS[fold(name)].name if fold(name) in KINDS else name

    def affliction(self, rounds: int) -> Affliction | None:
        kind = KINDS.get(fold(self.condition or ""))
        if kind is None or self.affects:
            return super().affliction(rounds)
        return Affliction(kind.name, kind.affects, 0, rounds, harmful=True)


class AttackForm(Form):
    hints: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("reach", "range", "within", "area"), NO_DISTANCES),
        **hinted("tags", "type"),
    }

    name: Name
    damage: DiceText
    special: Truth = Field(default=False, description="Defending doesn't halve it.")
    tags: Tags = Field(default=[], description="What kind of damage it is, such as fire.")
    uses: Amount | None = Field(default=None, description="For the day.")
    used: Amount = Field(default=0, description="How many of the uses are already spent.")


class SheetForm(Form):
    harm_keys = ("dead",)
    belongings: ClassVar[dict[str, str]] = {"inventory": "", "items": "uses"}
    first_keys = ("vitality", "knowledge", "luck", "specialty", "attacks", "treasure", "loot")
    # House figures that go into a sheet, each of which should be at least the one before it.
    rising_figures: ClassVar[tuple[tuple[str, ...], ...]] = (
        ("common_from", "uncommon_from", "rare_from", "legendary_from"),
    )
    hints: ClassVar[dict[str, str]] = {
        **hinted("hp", "hits", "hitpoints", "vit"),
        **hinted("hit_range", "hr", "range"),
        **hinted("treasure", "tr", "treasureranges"),
        **hinted("attacks", "weapons"),
        "reach": NO_DISTANCES,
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
        default=None,
        description="Its Treasure Ranges, by rarity, in place of the house rules' own.",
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


class PloyForm(PowEffectForm):
    first_keys = ("by", "on", "damage", "healing")
    hints: ClassVar[dict[str, str]] = hinted("success_range", "sr")

    name: Name
    by: Name | None = Field(default=None, description="By default, any player character.")
    on: Name | None = Field(  # type: ignore[assignment]
        default=None, description="All of that name. By default, its user."
    )
    success_range: Annotated[Range, PlainValidator(read_success_range), RANGE_SCHEMA]
    uses: Amount = 1
    healing: DiceText | None = Field(default=None, description="For those that it is on.")
    lose_turns: Amount = 0
    widen: Annotated[int | Range | None, PlainValidator(read_widening), RANGE_SCHEMA] = Field(
        default=None, description="A range to add to the Hit Range, or how far each end moves."
    )
    escape: Truth = False

    def outcomes(self) -> dict[str, object]:
        own = {"lose_turns": self.lose_turns, "widen": self.widen, "escape": self.escape}
        return super().outcomes() | own

    @model_validator(mode="after")
    def _spares_its_user(self) -> Self:
        harms = self.damage or self.lose_turns or self.widen or self.holds or self.attack
        if harms and self.on is None:
            raise InputError("it would harm its own user. Say whom it is `on`.")
        return self

    def as_effect(self, name: str, attacks: Collection[str], usual_rounds: int = 1) -> Effect:
        """All of it goes to those whom the ploy is `on`, its healing too."""
        on_a_target = self.model_copy(update={"on": TARGET})
        return replace(
            PowEffectForm.as_effect(on_a_target, name, attacks, usual_rounds), drains=False
        )


class SettingForm(Form):
    first_keys = ("ploys",)

    ploys: ListOf[PloyForm] = Field(default=[], description="Prepared Free Will.")
