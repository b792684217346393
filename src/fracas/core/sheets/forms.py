"""What the forms in a file are built from. Validation stays here, out of the compiled modules."""

import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, fields
from functools import cache, partial
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from fracas.core.dice.notation import parse_dice
from fracas.core.dice.rolls import DiceExpression
from fracas.core.errors import InputError, Problem, Remedy, past_limit
from fracas.core.sheets.values import (
    POUNDS,
    Measure,
    read_decimal,
    read_share,
    read_truth,
    read_whole,
    refuse_date,
)
from fracas.core.text.names import can_be_shown, fold, spell, suggest
from fracas.core.text.words import quoted

T = TypeVar("T")

LONGEST_NAME = 100
MOST_LISTED = 100


@dataclass(frozen=True)
class BadKey:
    """Stands in for a bad key's value, so that its fault is reported along with all the rest."""

    cause: str
    advise: Callable[[], str] = str  # Put off until it is shown, since finding advice is slow.

    @property
    def problem(self) -> Problem:
        return Problem(self.cause, self.advise())


class Form(BaseModel):
    """Keys match as names do, and an unknown one is an error that suggests the nearest."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    # Advice for wrong keys that aren't misspellings, by their folded form.
    hints: ClassVar[dict[str, str]] = {}
    # A sheet's keys for injuries and damage, which `from` doesn't copy.
    harm_keys: ClassVar[tuple[str, ...]] = ()
    # Its keys for what can be handed to another, each with the key that counts one thing, if any.
    # What is found goes in the first.
    belongings: ClassVar[dict[str, str]] = {}
    # Its running totals, to which two changes both add.
    totals: ClassVar[tuple[str, ...]] = ()
    # For a key that goes into a figure, the key that states the figure outright.
    stated_by: ClassVar[dict[str, str]] = {}
    # The keys that most people fill in, which a form on a screen shows without being asked.
    first_keys: ClassVar[tuple[str, ...]] = ()
    # Of a sheet that takes abilities: the game's form for an effect.
    effect_form: ClassVar[Any] = None
    # The keys that it gained by that.
    ability_keys: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def advise(cls, key: str) -> str:
        for base in cls.__mro__:
            if hint := vars(base).get("hints", {}).get(fold(key)):
                return str(hint)
        return suggest(key, cls.known_keys(), otherwise=Remedy.SEE_SCHEMA)

    @classmethod
    def known_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def respell(cls, table: dict[str, Any]) -> dict[str, Any]:
        """The same table with its keys spelt our way."""
        known = spellings_of(cls)
        respelt: dict[str, Any] = {}
        for key, value in table.items():
            ours = known.get(fold(key))
            if ours is None:
                if len(respelt) < len(known) + MOST_LISTED:
                    cause = f"there is no key {quoted(key)} here."
                    respelt[key] = BadKey(cause, partial(cls.advise, key))
            elif ours in respelt:
                respelt[f"{key} "] = BadKey(f'the key "{ours}" is given twice. Keep one.')
            elif value is not None:  # JSON's null leaves a key out.
                respelt[ours] = value
        return respelt

    def as_written(self, keys: Iterable[str]) -> dict[str, Any]:
        """Those of the keys that were given, as plain data in our spelling."""
        return self.model_dump(
            mode="json", include=set(keys), exclude_unset=True, exclude_none=True
        )

    def as_record(self, record: type[T], /, **worked_out: object) -> T:
        """A dataclass, with each field that isn't worked out taken from the key of that name."""
        names = (field.name for field in fields(record))  # type: ignore[arg-type]
        copied = {name: getattr(self, name) for name in names if name not in worked_out}
        return record(**copied, **worked_out)

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        bad = {key: value for key, value in data.items() if isinstance(value, BadKey)}
        return cls.respell({key: data[key] for key in data if key not in bad}) | bad


@cache
def spellings_of(form: type[Form]) -> dict[str, str]:
    return {fold(key): key for key in form.known_keys()}


def hinted(key: str, *wrong: str) -> dict[str, str]:
    """A form's hints for other words for one of its keys."""
    return dict.fromkeys(wrong, f'Did you mean "{key}"?')


def repeated_name(things: Iterable[Any]) -> str | None:
    """The first `name` that an earlier thing has too."""
    seen = set()
    for thing in things:
        if fold(thing.name) in seen:
            return str(thing.name)
        seen.add(fold(thing.name))
    return None


def check_condition(
    name: str | None, affects: str | None, modifier: int, known: Collection[str]
) -> None:
    """A condition is either one that the rules know, or is described by the other two keys."""
    if name is None:
        if affects or modifier:
            raise InputError("`affects` and `modifier` describe a condition. Name one.")
    elif fold(name) in map(fold, known):
        if affects or modifier:
            raise InputError(
                f"the rules say what {quoted(name)} does. Drop `affects` and "
                "`modifier`, or call the condition something else."
            )
    elif not affects or (affects != "turn" and not modifier):
        raise InputError(
            f"no condition is called {quoted(name)}. {suggest(name, known)} "
            "For one of your own, give `affects` and `modifier`."
        )


def as_text(value: Any) -> Any:
    """A number as the text that it was typed as."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value) if type(value) in (int, float) else value


def read_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not fold(name):
        raise InputError(f"{quoted(text)} is blank. Give a name.")
    if len(name) > LONGEST_NAME:
        raise past_limit(f"{LONGEST_NAME} characters", "Shorten it.", quoted(text))
    if not can_be_shown(name):
        raise InputError(f"{quoted(text)} holds a character that can't be shown. Take it out.")
    return name


def read_dice(value: Any) -> DiceExpression:
    text = as_text(value)
    if not isinstance(text, str):
        refuse_date(value)
        text = quoted(value)
    dice = parse_dice(text)
    if sum(dice.bounds()) < 0 and all(count < 0 for count, _ in dice.terms):
        raise InputError(f"{quoted(value)} comes to less than nothing. Drop the minus sign.")
    return dice


def check_share(share: float) -> float:
    if not 0 <= share <= 1:
        raise InputError(f"{share:g} is not a share. Give one from 0 to 1, such as 0.25 for 25%.")
    return share


def read_list(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


def within(least: float, most: float) -> Any:
    return Field(ge=least, le=most)


def measured_in(measure: Measure) -> Any:
    """Metadata for a whole number that a unit may follow."""
    return BeforeValidator(lambda value: read_whole(value, measure))


def one_of(names: Iterable[str], what: str) -> Any:
    """Metadata for a name from a known set. Editors offer the names, and allow any spelling."""
    known = list(names)

    def read(value: Any) -> str:
        return spell(value if isinstance(value, str) else quoted(value), known, what)

    return PlainValidator(read, json_schema_input_type=Annotated[str, Field(examples=known)])


def keyed_by(names: Iterable[str], what: str) -> tuple[Any, Any]:
    """Metadata for a table whose keys are names from a known set."""
    known = list(names)

    def read(table: Any) -> Any:
        if not isinstance(table, dict):
            return table
        respelt = {spell(key, known, what): value for key, value in table.items()}
        if len(respelt) < len(table):
            raise InputError(f"a {what} is given twice. Keep one.")
        return respelt

    return BeforeValidator(read), Field(json_schema_extra={"propertyNames": {"enum": [*known]}})


def shorthand(form: type[Form], key: str, kind: Any) -> Any:
    """Metadata for a form that may be written as the value of just one of its keys."""
    return BeforeValidator(
        lambda value: value if isinstance(value, dict) else {key: value},
        json_schema_input_type=Annotated[
            form | kind, Field(json_schema_extra={"x-shorthand": key})
        ],
    )


NUMBER = BeforeValidator(read_whole)
WEIGHT = BeforeValidator(lambda value: read_decimal(value, POUNDS))
ONE_OR_MORE = BeforeValidator(read_list)

ListOf = Annotated[list[T], Field(max_length=MOST_LISTED), ONE_OR_MORE]
Name = Annotated[str, AfterValidator(read_name), BeforeValidator(as_text)]
Truth = Annotated[bool, BeforeValidator(read_truth)]
Modifier = Annotated[int, within(-1_000, 1_000), NUMBER]
Amount = Annotated[int, within(0, 1_000), NUMBER]
Count = Annotated[int, within(1, 1_000), NUMBER]
Share = Annotated[float, AfterValidator(check_share), BeforeValidator(read_share)]
DiceText = Annotated[
    DiceExpression,
    PlainValidator(read_dice),
    PlainSerializer(lambda dice: dice.name),
    WithJsonSchema({"type": ["string", "integer"], "examples": ["2d6+3"]}),
]
