"""The keys of an encounter file that every game shares, joined to one game's own."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, create_model

from fracas.core.combat.encounter import BEST, MOST_COMBATANTS
from fracas.core.errors import InputError, past_limit
from fracas.core.expert.tactics import tactics_in
from fracas.core.game.engine import Engine, engine_of
from fracas.core.game.rulebook import HouseFigure
from fracas.core.sheets.ability_forms import hazard_form
from fracas.core.sheets.effect_forms import NO_DISTANCES, Length, PlacedEffectForm, Words
from fracas.core.sheets.forms import (
    NUMBER,
    ONE_OR_MORE,
    DiceText,
    Form,
    Name,
    Share,
    Truth,
    as_text,
    measured_in,
    one_of,
    within,
)
from fracas.core.sheets.values import read_truth, read_whole
from fracas.files.schema.order_forms import Stance, Targets
from fracas.files.schema.scenario_forms import (
    MOST_ROUNDS,
    Arrival,
    GoalForm,
    Goals,
    GridForm,
    PlacedGoalForm,
    Places,
    TerrainForm,
)

FRONT, BACK = "front", "back"
# The keys for a combatant's part in a scenario.
PART_KEYS = ("arrives", "rank", "flees_without", "subdues", "conditions", "stance")
GRID_MARGIN = 10  # Squares beyond the outermost combatant, on a map whose size isn't given.


def too_many() -> InputError:
    return past_limit(f"{MOST_COMBATANTS:,} combatants", "Use fewer.")


def usual_side(player: bool) -> str:
    return "party" if player else "enemies"


def read_count(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else read_whole(value)


class HistoryForm(Form):
    what: str
    on: Annotated[str, BeforeValidator(str)] = Field(default="", description="The date.")
    id: str = Field(default="", description="A fight's, by which it is settled only once.")


class FileForm(Form):
    json_schema: str | None = Field(default=None, alias="$schema", description="For editors.")
    game: str
    name: Name | None = Field(default=None, description="A title.")
    max_rounds: Annotated[int, within(1, MOST_ROUNDS), NUMBER] = Field(
        default=200, description="When to give up on a simulated fight and call it a draw."
    )
    include: Annotated[list[str], ONE_OR_MORE] = Field(
        default=[], description="Files whose combatants join this fight."
    )
    grid: GridForm | None = Field(default=None, description="A map.")
    goals: Goals[GoalForm] = Field(default=[])
    combatants: Annotated[list[Any], ONE_OR_MORE] = Field(default=[])
    history: Annotated[list[HistoryForm], ONE_OR_MORE] = Field(
        default=[], description="What a party has been through."
    )


MISPLACED = "It is for the whole file, so move it above the first [table]."
FILE_KEYS = ("game", "include", "maxrounds")


class RulesForm(Form):
    hints: ClassVar[dict[str, str]] = dict.fromkeys((*FILE_KEYS, "name", "tactics"), MISPLACED)


# These decide who is who, so they are needed before an entry is whole enough to be checked.
READ_EARLY: dict[str, Callable[[Any], Any]] = {
    "name": as_text,
    "kind": as_text,
    "count": read_count,
    "player": read_truth,
    "absent": read_truth,
}


class EntryForm(Form):
    hints: ClassVar[dict[str, str]] = dict.fromkeys(FILE_KEYS, MISPLACED)

    name: Name
    side: Name | None = Field(
        default=None, description="By default the players' side for a player, or else the enemy's."
    )
    player: Truth = Field(default=False, description="Whether it is a player character.")
    count: Annotated[int, within(1, MOST_COMBATANTS), NUMBER] = Field(
        default=1, description='How many: "Orc 1", "Orc 2" and so on.'
    )
    at: Places | None = Field(default=None, description="Its square or letter, or one for each.")
    health: Annotated[int, within(-1_000_000, 1_000_000), NUMBER] | None = Field(
        default=None, description="If it isn't whole."
    )
    surprised: Truth = False
    hidden: Truth = Field(default=False, description="Other sides see nothing of it at first.")
    disguise: Name | None = Field(default=None, description="The name that other sides see.")
    absent: Truth = Field(default=False, description="Leave it out of this fight.")
    source: str | None = Field(
        default=None, alias="from", description="A file to take its sheet from."
    )
    kind: Name | None = Field(
        default=None, description="Whose sheet to take, if not its namesake's."
    )
    targets: Targets = Field(default=BEST, description="Or type names, with commas.")
    stance: Stance | None = Field(default=None, description='Or type "guard" and a name.')
    flees_at: Share = Field(default=0.0, description="The share of its health at which it runs.")
    finishes_downed: Truth = Field(default=False, description="Whether it strikes the fallen.")
    flees_without: Name | None = Field(default=None, description="It runs once they have fallen.")
    arrives: Arrival | None = Field(
        default=None, description='A round, or "Chief falls" or "Chief bloodied".'
    )
    subdues: Truth = Field(default=False, description="Its blows knock out, and don't kill.")
    rank: Annotated[str, one_of((FRONT, BACK), "rank")] = Field(
        default=FRONT, description="With no grid, the front rank screens the back."
    )
    conditions: Words = Field(default=[], description="Those that it starts with.")

    @classmethod
    def respell(cls, table: dict[str, Any]) -> dict[str, Any]:
        respelt = super().respell(table)
        for key in respelt.keys() & READ_EARLY.keys():
            with suppress(InputError):  # It is reported with the entry's other faults.
                respelt[key] = READ_EARLY[key](respelt[key])
        return respelt


@dataclass(frozen=True)
class GameForms:
    """One game's forms for the parts of a file, and the engine that they are for."""

    game: str
    engine: Engine
    file: type[FileForm]
    combatant: type[EntryForm]
    rules: type[Form]


@cache
def forms_of(game: str) -> GameForms:
    engine = engine_of(game)
    tactics: Any = (Annotated[str, one_of(tactics_in(game), "tactics")] | None, None)
    figures: dict[str, Any] = {key: field_for(f) for key, f in engine.rulebook.figures.items()}
    rules: Any = create_model("Rules", __base__=RulesForm, **figures)
    file: Any = create_model(
        "Encounter",
        __base__=FileForm if engine.setting_form is Form else (engine.setting_form, FileForm),
        tactics=tactics,
        rules=(rules | None, None),
        **ground_keys(engine),
    )
    if not engine.has_movement:
        file.hints = dict.fromkeys(("distance", "ground"), NO_DISTANCES) | file.hints
    conditions: dict[str, Any] = dict.fromkeys(engine.starting_conditions, (Truth, False))
    combatant: Any = create_model(
        "Combatant", __base__=(engine.sheet_form, EntryForm), tactics=tactics, **conditions
    )
    return GameForms(game, engine, file, combatant, rules)


def ground_keys(engine: Engine) -> dict[str, Any]:
    if not engine.has_movement:
        return {}
    effect = engine.sheet_form.effect_form or PlacedEffectForm
    hazard = hazard_form(effect) | None, Field(default=None, description="What ^ squares do.")
    return {
        "grid": (
            create_model("Grid", __base__=TerrainForm, hazard=hazard) | None,
            Field(default=None, description="A map."),
        ),
        "goals": (Goals[PlacedGoalForm], []),
        "distance": (
            Annotated[Length, measured_in(effect.unit)],
            Field(default=0, description="With no grid, how far apart the sides start."),
        ),
        "ground": (
            Annotated[str, one_of(("water", "difficult"), "ground")] | None,
            Field(default=None, description="With no grid, what all of it is."),
        ),
    }


def field_for(figure: HouseFigure) -> tuple[Any, Any]:
    if isinstance(figure.default, bool):
        return Truth, figure.default
    if isinstance(figure.default, str):
        return DiceText, Field(default=figure.default, validate_default=True)
    whole: Any = Annotated[int, within(figure.least, figure.most), NUMBER]
    return whole | None if figure.default is None else whole, figure.default
