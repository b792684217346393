"""One figure of an encounter, as a whole number that can be turned up or down."""

import re
from typing import Any

from fracas.core.encounter import Encounter
from fracas.core.engine import engine_of
from fracas.core.errors import InputError
from fracas.core.words import quoted
from fracas.files.filling import value_at
from fracas.files.keys import Keys
from fracas.files.variation import Variation

# Where a figure that is written as text has the number to turn: after dice, or at a range's end.
DICE = re.compile(r"(?P<before>.*\d*d\s*\d+)\s*(?P<number>[-+]\s*\d+)?", re.IGNORECASE)
RANGE = re.compile(r"(?P<before>.*\d\s*[-–]\s*)(?P<number>\d+)")
LEADING = re.compile(r"(?P<number>[0-9]+)(?P<after>.*)")
SOMEWHERE_TO_START = 10


class Dial:
    def __init__(self, encounter: Encounter, text: str) -> None:
        self.keys = Keys(encounter)
        self.found = self.keys.find(text)
        self.key = self.found.name
        self.was = self.present_value()
        self.start, self.pattern = SOMEWHERE_TO_START, "{}"
        written, kind = str(self.was).strip().replace("−", "-"), self.found.field.kind
        if kind in ("int", "number"):
            self.start = self.start if self.was is None else round(float(written))
        elif kind == "notation" and (dice := DICE.fullmatch(written)):
            self.start, self.pattern = (
                int("".join((dice["number"] or "0").split())),
                dice[1] + "{:+}",
            )
        elif kind == "notation" and (span := RANGE.fullmatch(written)):
            self.start, self.pattern = int(span["number"]), span["before"] + "{}"
        elif kind == "notation" and (lead := LEADING.fullmatch(written)):
            self.start, self.pattern = int(lead["number"]), "{}" + lead["after"]
        else:
            has = "no number" if self.was is None else f"{quoted(self.was)}, which is no number"
            raise InputError(
                f"{self.key} has {has} to turn. To compare some values for it, use `fracas study`."
            )

    def present_value(self) -> Any:
        """As it is written, or else as the game tallies it, or else its default."""
        place = self.found.places[0]
        value = value_at(self.keys.values(place.entry), place.route)
        if value is None and place.entry is not None and place.field.default is None:
            encounter, sources = self.keys.encounter, self.keys.recipe.sources
            entrant = next(e for e in encounter.everyone if sources[e.name] is place.entry)
            sheet = engine_of(encounter.game).show_sheet(entrant).data | {"health": entrant.health}
            value = value_at(sheet, place.route)
            return value if isinstance(value, int) else None
        return place.field.default if value is None else value

    def value_at(self, number: int) -> int | str:
        return number if self.pattern == "{}" else self.pattern.format(number).removesuffix("+0")

    def variation_at(self, number: int) -> Variation:
        return Variation(self.keys).set(self.found, self.value_at(number))

    def encounter_at(self, number: int) -> Encounter:
        return self.variation_at(number).encounter()
