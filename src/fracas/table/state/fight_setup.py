"""What stays the same through a live fight: its game, rule figures, map and sheets."""

import hashlib
import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypedDict

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.encounter import Encounter
from fracas.core.combat.fight import Fight
from fracas.core.dice.notation import parse_dice
from fracas.core.events.records import records_within
from fracas.core.game.engine import engine_of
from fracas.core.live.play import LivePlay
from fracas.core.live.saving import Codec, Data
from fracas.core.map.grid import Grid, Square
from fracas.table.state.events import narration_at_a_table

AnyFight = Fight[Combatant]
AnyGame = LivePlay[AnyFight, Combatant]


class GridRecord(TypedDict):
    size: list[int]
    walls: list[Square]


class SetupRecord(TypedDict):
    game: str
    name: str
    seed: int
    max_rounds: int
    figures: dict[str, object]  # All of them, so that a new default leaves this fight alone.
    setting: object
    grid: GridRecord | None


class SheetRecord(TypedDict):
    tallied: object
    written: Data


@cache
def codec_of(game: str) -> Codec:
    engine = engine_of(game)
    events = narration_at_a_table(engine.narration).words
    records = {each.TAG: each for event in events for each in records_within(event)}
    return Codec({**records, **engine.live.saving.classes})


def setup_of(encounter: Encounter, seed: int) -> SetupRecord:
    grid = encounter.grid
    return {
        "game": encounter.game,
        "name": encounter.name,
        "seed": seed,
        "max_rounds": encounter.max_rounds,
        "figures": engine_of(encounter.game).rulebook.defaults | encounter.house_rules,
        "setting": codec_of(encounter.game).encode(encounter.setting),
        "grid": None
        if grid is None
        else {"size": [grid.width, grid.height], "walls": [*map(grid.square, sorted(grid.walls))]},
    }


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
        setting, grid = self.codec.decode(record["setting"]), None
        if saved := record["grid"]:
            grid = Grid(saved["size"][0], saved["size"][1], [(x, y) for x, y in saved["walls"]])
        # With no one in it: who is there is a part of each step's state.
        self.encounter = Encounter(
            self.game, self.name, self.name, [], house, {}, setting, grid, self.max_rounds, []
        )
        self.fetch_sheet = fetch_sheet
        self.sheets: dict[str, tuple[object, Data]] = {}
        self.unsaved: dict[str, SheetRecord] = {}

    def sheet(self, key: str) -> tuple[object, Data]:
        """As it was tallied, and as it was written."""
        if key not in self.sheets:
            record = self.fetch_sheet(key)
            self.sheets[key] = self.codec.decode(record["tallied"]), record["written"]
        return self.sheets[key]

    def keep_sheet(self, sheet: object, written: Data) -> str:
        """Sheets are stored once each, under a key that is made from what is on them."""
        record = SheetRecord(tallied=self.codec.encode(sheet), written=written)
        key = hashlib.sha256(json.dumps(record).encode()).hexdigest()[:16]
        self.sheets[key] = sheet, written
        self.unsaved[key] = record
        return key
