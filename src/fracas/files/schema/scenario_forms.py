"""The keys for a map, goals and waves."""

import re
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    WrapValidator,
    model_validator,
)

from fracas.core.combat.abilities import BLOODIED, FALLS
from fracas.core.combat.scenario import GOAL_KINDS
from fracas.core.errors import InputError, past_limit
from fracas.core.map.grid import LARGEST, TERRAIN
from fracas.core.map.lines import DOOR, OPEN_DOOR, WALL, WINDOW
from fracas.core.sheets.effect_forms import NO_DISTANCES
from fracas.core.sheets.forms import (
    NUMBER,
    ONE_OR_MORE,
    Form,
    ListOf,
    Name,
    Truth,
    one_of,
    read_list,
    read_name,
    within,
)
from fracas.core.text.names import plain
from fracas.core.text.words import listed, quoted

MOST_ROUNDS = 10_000
MOST_GOALS = 20
MOST_PIXELS = 1_000_000
OPENINGS = {"door": DOOR, "open door": OPEN_DOOR, "window": WINDOW, "wall": WALL, "gap": None}
CUE = re.compile(rf"(?:when )?(.+?) (?:is )?({FALLS}?|{BLOODIED})", re.IGNORECASE)


def read_pair(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise InputError(f"{quoted(value)} is not a pair. Write two numbers, such as [3, 4].")
    return value


def is_a_mark(value: Any) -> bool:
    return isinstance(value, str) and len(value.strip()) == 1 and value.strip().isalpha()


def read_squares(value: Any) -> Any:
    is_one = not isinstance(value, list | tuple) or (
        value and not isinstance(value[0], list | tuple) and not is_a_mark(value[0])
    )
    return [value] if is_one else value


def read_place(value: Any, as_pair: Any) -> Any:
    return value.strip() if is_a_mark(value) else as_pair(value)


def read_arrival(value: Any) -> int | str:
    """A round, or a name and what is to happen to it."""
    text = plain(str(int(value) if isinstance(value, float) and value.is_integer() else value))
    if found := re.fullmatch(r"(?:round )?([0-9]{1,9})", text, re.IGNORECASE):
        if not 1 <= int(found[1]) <= MOST_ROUNDS:
            raise InputError(f"there is no round {found[1]}. Give 1 to {MOST_ROUNDS:,}.")
        return int(found[1])
    if found := CUE.fullmatch(text):
        return f"{read_name(found[1])} {BLOODIED if found[2].lower() == BLOODIED else FALLS}"
    raise InputError(f'{quoted(value)} is no cue. Give 3, "Chief falls" or "Chief bloodied".')


def read_goals(value: Any) -> Any:
    if isinstance(value, list) and len(value) > MOST_GOALS:
        raise past_limit(f"{MOST_GOALS} goals", "Give fewer.")
    return read_list(value)


Whole = Annotated[int, NUMBER]
Length = Annotated[int, within(1, LARGEST), NUMBER]
Round = Annotated[int, within(1, MOST_ROUNDS), NUMBER]
Pair = Annotated[tuple[Whole, Whole], BeforeValidator(read_pair)]
Squares = Annotated[
    list[Pair], BeforeValidator(read_squares, json_schema_input_type=Pair | list[Pair])
]
# A square, or the letter that a map has for some.
Place = Annotated[Pair, WrapValidator(read_place), PlainSerializer(lambda place: place)]
Places = Annotated[
    list[Place], BeforeValidator(read_squares, json_schema_input_type=Pair | str | list[Pair | str])
]
Arrival = Annotated[
    int | str,
    PlainValidator(read_arrival),
    WithJsonSchema({"type": ["integer", "string"], "examples": [3, "Chief falls"]}),
]


Coordinate = Annotated[float, within(-MOST_PIXELS, MOST_PIXELS), NUMBER]
Point = Annotated[tuple[Coordinate, Coordinate], BeforeValidator(read_pair)]


class OpeningForm(Form):
    ends: Annotated[list[Point], Field(min_length=2, max_length=2)]
    kind: Annotated[str, one_of(OPENINGS, "kind of opening")] = "door"


class GridForm(Form):
    hints: ClassVar[dict[str, str]] = dict.fromkeys((*TERRAIN, "hazard"), NO_DISTANCES)

    source: str | None = Field(
        default=None, alias="from", description="A Universal VTT file, such as crypt.dd2vtt."
    )
    image: str | None = Field(default=None, description="A picture: PNG, JPEG or WebP.")
    square_pixels: Annotated[float, within(1, MOST_PIXELS), NUMBER] | None = Field(
        default=None, description="The side of a square in the picture. By default it is stretched."
    )
    image_origin: Point = Field(default=(0, 0), description="The pixel at the map's top left.")
    fog: Truth = Field(default=False, description="Players see only what their side can.")
    size: Annotated[tuple[Length, Length], BeforeValidator(read_pair)] | None = Field(
        default=None, description="[width, height], in squares."
    )
    map: str | None = Field(
        default=None, description="Rows of marks: . floor, # wall. A letter is floor with a name."
    )
    walls: Squares = Field(
        default=[], description="The squares that are wall, as [x, y] from [0, 0]."
    )
    lines: list[Annotated[list[Point], Field(min_length=2)]] = Field(
        default=[], description="Thin walls, each through its points. Whole numbers are grid lines."
    )
    openings: Annotated[list[OpeningForm], ONE_OR_MORE] = Field(
        default=[],
        description="Thin doors and windows. One with an imported one's ends replaces it.",
    )


class TerrainForm(GridForm):
    map: str | None = Field(
        default=None,
        description="Rows of marks: . floor, # wall, ~ difficult, = water, % cover, ^ hazard, "
        "+ door. A letter is floor with a name.",
    )
    difficult: Squares = Field(default=[], description="They cost double to enter.")
    water: Squares = Field(default=[], description="To be swum or waded.")
    cover: Squares = Field(default=[], description="Difficult, and half cover to one beside it.")
    hazards: Squares = Field(default=[], description="Where the `hazard` strikes.")
    doors: Squares = Field(default=[], description="Each is shut at first.")


class GoalForm(Form):
    first_keys: ClassVar[tuple[str, ...]] = ("name", "side", *GOAL_KINDS)
    hints: ClassVar[dict[str, str]] = dict.fromkeys(("reach", "who"), NO_DISTANCES)

    name: Name | None = Field(default=None, description="What a verdict calls it.")
    side: Name | None = Field(default=None, description="Whose it is. By default, the players'.")
    survive: Round | None = Field(default=None, description="The round to last to the end of.")
    defeat: ListOf[Name] = Field(default=[], description="None of these is up, or due to come.")
    capture: ListOf[Name] = Field(default=[], description="All of these are down, but alive.")
    protect: ListOf[Name] = Field(default=[], description="It is lost if one of these falls.")

    @property
    def kind(self) -> str:
        return next(kind for kind in GOAL_KINDS if getattr(self, kind, None))

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        kinds = [f"`{kind}`" for kind in GOAL_KINDS if getattr(self, kind, None)]
        if not kinds:
            choices = listed([f"`{kind}`" for kind in GOAL_KINDS if hasattr(self, kind)], "or")
            raise InputError(f"it asks for nothing. Give it {choices}.")
        if len(kinds) > 1:
            raise InputError(f"it has {listed(kinds)}. Make each a goal of its own.")
        return self


class PlacedGoalForm(GoalForm):
    reach: Places = Field(default=[], description="The squares to get away by, or their letter.")
    who: ListOf[Name] = Field(default=[], description="Who must reach them. By default, the side.")

    @model_validator(mode="after")
    def _has_somewhere_to_go(self) -> Self:
        if self.who and not self.reach:
            raise InputError("`who` says who must `reach` a square. Take it out.")
        return self


G = TypeVar("G", bound=GoalForm)
Goals = Annotated[
    list[G],
    BeforeValidator(read_goals),
    Field(description="Other ways to win than to be the last standing."),
]
