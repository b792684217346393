"""What stays the same through a live fight: its game, rule figures, map and sheets."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.dice.notation import parse_dice
from fracas.core.events import events as core_events
from fracas.core.game.engine import engine_of
from fracas.core.live.codec import Codec, dataclasses_in
from fracas.core.live.play import Data
from fracas.core.map.grid import Grid
from fracas.table.state import events


def codec_of(game: str) -> Codec:
    shared = dataclasses_in(core_events) + dataclasses_in(events)
    return Codec([*shared, *engine_of(game).live.saved_classes])


def describe(encounter: Encounter, seed: int) -> Data:
    """Every house figure is kept, so that a later change of default leaves this fight alone."""
    grid = encounter.grid
    return {
        "game": encounter.game,
        "name": encounter.name,
        "seed": seed,
        "max_rounds": encounter.max_rounds,
        "figures": engine_of(encounter.game).rulebook.defaults | encounter.house_rules,
        "setting": codec_of(encounter.game).encode(encounter.setting),
        "grid": grid
        and {
            "size": [grid.width, grid.height],
            "walls": [grid.square(n) for n in sorted(grid.walls)],
        },
    }


class Ground:
    def __init__(self, data: Data, fetch_sheet: Callable[[str], Data]) -> None:
        self.game: str = data["game"]
        self.name: str = data["name"]
        self.seed: int = data["seed"]
        self.max_rounds: int = data["max_rounds"]
        self.engine = engine_of(self.game)
        self.live = self.engine.live
        self.codec = codec_of(self.game)
        figures = self.engine.rulebook.defaults | data["figures"]
        self.house = self.engine.house(
            {
                key: parse_dice(value) if isinstance(value, str) else value
                for key, value in figures.items()
                if key in self.engine.rulebook.figures
            }
        )
        self.setting = self.codec.decode(data["setting"])
        grid = data["grid"]
        self.grid = grid and Grid(
            grid["size"][0], grid["size"][1], [(x, y) for x, y in grid["walls"]]
        )
        self.fetch_sheet = fetch_sheet
        self.sheets: dict[str, tuple[object, Data]] = {}
        self.unsaved: dict[str, Data] = {}

    def sheet(self, key: str) -> tuple[object, Data]:
        """As it was tallied, and as it was written."""
        if key not in self.sheets:
            data = self.fetch_sheet(key)
            self.sheets[key] = self.codec.decode(data["tallied"]), data["written"]
        return self.sheets[key]

    def keep_sheet(self, sheet: object, written: Data) -> str:
        """Sheets are stored once each, under a key that is made from what is on them."""
        data = {"tallied": self.codec.encode(sheet), "written": written}
        key = hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]
        self.sheets[key] = sheet, written
        self.unsaved[key] = data
        return key

    def encounter(self, entrants: list[Entrant], max_rounds: int) -> Encounter:
        return Encounter(
            game=self.game,
            name=self.name,
            file=self.name,
            everyone=entrants,
            house=self.house,
            house_rules={},
            setting=self.setting,
            grid=self.grid,
            max_rounds=max_rounds,
            warnings=[],
        )

    def narrate(self, event: Any) -> str:
        return events.narrate(event, self.engine.narrate)
