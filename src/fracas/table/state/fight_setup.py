"""What stays the same through a live fight: its game, rule figures, map and sheets."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, NotRequired, TypedDict

from fracas.core.abilities.triggers import Triggers
from fracas.core.combat.combatant import Combatant
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.combat.fight import Fight
from fracas.core.combat.scenario import Scenario
from fracas.core.dice.notation import parse_dice
from fracas.core.errors import Place, errors_at
from fracas.core.events.records import records_within
from fracas.core.game.engine import Tallied, engine_of
from fracas.core.live.play import LivePlay
from fracas.core.live.saving import SHARED_CLASSES, Codec, Data
from fracas.core.map.grid import TERRAIN, Grid, Square
from fracas.core.map.lines import lines_of
from fracas.files.schema.faults import Faults
from fracas.files.schema.forms import forms_of
from fracas.files.schema.longhand import normalized
from fracas.table.state.events import narration_at_a_table

AnyFight = Fight[Combatant]
AnyGame = LivePlay[AnyFight, Combatant]


class GridRecord(TypedDict):
    size: list[int]
    walls: list[Square]
    terrain: NotRequired[dict[str, list[Square]]]
    lines: NotRequired[list[list[int]]]  # A `Segment`, and its kind.


class SetupRecord(TypedDict):
    game: str
    name: str
    seed: int
    max_rounds: int
    figures: dict[str, object]  # All of them, so that a new default leaves this fight alone.
    setting: object
    grid: GridRecord | None
    scenario: NotRequired[object]
    hazard: NotRequired[Data | None]  # As it was written.
    fog: NotRequired[bool]  # As the fight starts.
    picture: NotRequired[int]  # Its checksum. The picture is a fact of its own.


class SheetRecord(TypedDict):
    tallied: object
    written: Data


@cache
def codec_of(game: str) -> Codec:
    engine = engine_of(game)
    events = narration_at_a_table(engine.narration).words
    records = {each.TAG: each for event in events for each in records_within(event)}
    return Codec({**records, **SHARED_CLASSES, **engine.live.saving.classes})


def setup_of(encounter: Encounter, seed: int) -> SetupRecord:
    grid, recipe = encounter.grid, encounter.recipe
    picture = recipe and recipe.own_map.picture
    return {
        "game": encounter.game,
        "name": encounter.name,
        "seed": seed,
        "max_rounds": encounter.max_rounds,
        "figures": engine_of(encounter.game).rulebook.defaults | encounter.house_rules,
        "setting": codec_of(encounter.game).encode(encounter.setting),
        "grid": None if grid is None else record_of(grid),
        "scenario": codec_of(encounter.game).encode(encounter.scenario),
        "hazard": written_hazard(encounter),
        "fog": bool(recipe and recipe.grid and recipe.grid.fog),
        "picture": picture.checksum or 1 if picture else 0,
    }


def picture_of(encounter: Encounter) -> str | None:
    """As a save holds it: fitted to the grid, and in base 64."""
    grid, recipe = encounter.grid, encounter.recipe
    if grid is None or recipe is None or (file := recipe.own_map.picture) is None:
        return None
    from fracas.files.maps.pictures import Frame, fitted  # Pillow is slow to import.

    frame = Frame(*recipe.own_map.frame(recipe.grid, grid.width, grid.height))
    content = file.picture()
    with errors_at(file.path.name):
        return b64encode(fitted(content, frame, grid.width, grid.height)).decode()


def written_hazard(encounter: Encounter) -> Data | None:
    if encounter.scenario.hazard is None or encounter.recipe is None:
        return None
    written = normalized(forms_of(encounter.game).file, encounter.recipe.document.data)
    hazard: Data | None = written.get("grid", {}).get("hazard")
    return hazard


def record_of(grid: Grid) -> GridRecord:
    return {
        "size": [grid.width, grid.height],
        "walls": [*map(grid.square, sorted(grid.walls))],
        "terrain": {key: [*grid.squares_of(kind)] for key, (kind, _) in TERRAIN.items()},
        "lines": [[*segment, kind] for segment, kind in (grid.lines.given if grid.lines else ())],
    }


def grid_in(record: GridRecord) -> Grid:
    listed = record.get("terrain", {})
    terrain = {(x, y): TERRAIN[key][0] for key in listed for x, y in listed[key]}
    drawn = [((ax, ay, bx, by), kind) for ax, ay, bx, by, kind in record.get("lines", ())]
    (width, height), walls = record["size"], [(x, y) for x, y in record["walls"]]
    return Grid(width, height, walls, terrain, lines_of(width, height, drawn) if drawn else None)


class FightSetup:
    def __init__(self, record: SetupRecord, fetch_sheet: Callable[[str], SheetRecord]) -> None:
        self.game, self.name = record["game"], record["name"]
        self.seed, self.max_rounds = record["seed"], record["max_rounds"]
        self.engine = engine_of(self.game)
        self.live: AnyGame = self.engine.live
        self.narration = narration_at_a_table(self.engine.narration)
        self.codec = codec_of(self.game)
        figures: dict[str, Any] = self.engine.rulebook.defaults | record["figures"]
        house = self.engine.house(
            {
                key: parse_dice(figures[key]) if isinstance(figures[key], str) else figures[key]
                for key in self.engine.rulebook.figures
            }
        )
        # With no one in it: who is there is a part of each step's state.
        self.encounter = Encounter(
            game=self.game,
            name=self.name,
            file=self.name,
            everyone=[],
            house=house,
            house_rules={},
            setting=self.codec.decode(record["setting"]),
            grid=grid_in(record["grid"]) if record["grid"] else None,
            max_rounds=self.max_rounds,
            warnings=[],
            effects=self.engine.effects,
            triggers=Triggers(),
            scenario=self.codec.decode(record.get("scenario")) or Scenario(),
        )
        self.hazard = record.get("hazard")
        self.has_fog, self.picture = record.get("fog", False), record.get("picture", 0)
        self.fetch_sheet = fetch_sheet
        self.whole_sheets: dict[str, tuple[Tallied, Data]] = {}
        self.sheets: dict[str, tuple[object, Data]] = {}
        self.unsaved: dict[str, SheetRecord] = {}

    def sheet(self, key: str) -> tuple[object, Data]:
        """As it was tallied, and as it was written."""
        if key not in self.sheets:
            record = self.fetch_sheet(key)
            self.sheets[key] = self.codec.decode(record["tallied"]), record["written"]
        return self.sheets[key]

    def tally(self, written: Data) -> tuple[Tallied, Data]:
        """By this fight's house rules. The keys come back too, in our spelling."""
        engine, faults = self.engine, Faults()
        form = faults.validate(engine.sheet_form, written, Place())
        faults.raise_any()
        assert form is not None
        tallied = engine.tally(form, self.encounter.house)
        return tallied, form.as_written(engine.sheet_form.model_fields)

    def whole(self, model: Entrant, written: Data) -> Entrant:
        """That one with the sheet so written, and with none of the harm that it came with."""
        harm = self.engine.sheet_form.harm_keys
        unharmed = {key: value for key, value in written.items() if key not in harm}
        if (key := json.dumps(unharmed)) not in self.whole_sheets:
            self.whole_sheets[key] = self.tally(unharmed)
        tallied, written = self.whole_sheets[key]
        full = tallied.full_health
        return replace(model, sheet=tallied.sheet, written=written, full_health=full, health=full)

    def keep_sheet(self, sheet: object, written: Data) -> str:
        """Sheets are stored once each, under a key that is made from what is on them."""
        record = SheetRecord(tallied=self.codec.encode(sheet), written=written)
        key = hashlib.sha256(json.dumps(record).encode()).hexdigest()[:16]
        self.sheets[key] = sheet, written
        self.unsaved[key] = record
        return key
