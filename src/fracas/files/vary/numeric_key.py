"""One key of a fight or a day, as a whole number that a search can raise or lower."""

import re
from collections.abc import Sequence
from typing import Any

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError, Problem, Remedy
from fracas.core.game.engine import engine_of
from fracas.core.text.words import quoted
from fracas.files.io.plain_data import Route, value_at
from fracas.files.vary.day_keys import DayKeys
from fracas.files.vary.keys import Keys, Slot
from fracas.files.vary.variation import Variation

# Where a figure that is written as text has the number to change: after dice, or at a range's end.
DICE = re.compile(r"(?P<before>.*\d*d\s*\d+)\s*(?P<number>[-+]\s*\d+)?", re.IGNORECASE)
RANGE = re.compile(r"(?P<before>.*\d\s*[-–]\s*)(?P<number>\d+)")
LEADING = re.compile(r"(?P<number>[0-9]+)(?P<after>.*)")
DEFAULT_START = 10  # For a key that has no value yet, unless one of these is as good as none.
UNSET: dict[Route, int] = {("arrives",): 1, ("regenerates", "amount"): 0}
SHARES = ("recharge", "chance")  # They are turned by the point. With none, it is a certainty.
FARTHEST = 100  # In squares.


class NumericKey:
    def __init__(self, fights: Sequence[Encounter], text: str) -> None:
        self.keys = DayKeys(fights)
        self.found = self.keys.find(text)
        self.key = self.found.name
        values = {
            place: [current_value(self.keys.keys[place], slot) for slot in part.slots]
            for place, part in self.found.parts.items()
        }
        first = min(values)
        encounter, self.slot = fights[first], self.found.parts[first].slots[0]
        self.was = values[first][0]
        if any(each != self.was for each in values[first]):
            raise InputError(
                f"{self.key} isn't the same for all of them, so there is no one figure to turn. "
                "Name one of them."
            )
        for place, theirs in values.items():
            if any(each != self.was for each in theirs):
                raise InputError(
                    f"{self.key} isn't the same in fights {first + 1} and {place + 1}, so there "
                    f"is no one figure to turn. Name one, as in {place + 1}:{self.found.text}."
                )
        if (number := number_in(self.slot, self.was)) is None:
            has = (
                "no whole number" if self.was is None else f"{quoted(self.was)}, which is no figure"
            )
            raise InputError(Problem(f"{self.key} has {has} to turn.", Remedy.USE_STUDY))
        self.start, self.pattern = number
        self.step, self.most = 1, None
        # Past these a fight runs out of rounds, which a search would take for a harder one.
        if self.slot.route == ("arrives",):
            self.most = max(self.start, min(fights[each].max_rounds for each in values) // 2)
        elif self.slot.route == ("distance",):
            self.step = engine_of(encounter.game).effects.square_size(encounter.house)
            self.start //= self.step
            self.most = max(2 * self.start, FARTHEST)

    def value_at(self, number: int) -> float | str:
        if self.slot.field.key in SHARES:
            return number / 100
        number *= self.step
        return number if self.pattern == "{}" else self.pattern.format(number).removesuffix("+0")

    def variations_at(self, number: int) -> list[Variation]:
        return self.keys.variations([(self.found, self.value_at(number))])

    def fights_at(self, number: int) -> list[Encounter]:
        if self.most is not None and number > self.most:
            raise InputError(f"{self.key} is tried up to {self.value_at(self.most)}.")
        return self.keys.fights_with([(self.found, self.value_at(number))])


def current_value(keys: Keys, slot: Slot) -> Any:
    """As it is written, or else as the game tallies it, or else its default."""
    value = value_at(keys.values(slot.entry), slot.route)
    if value is None and slot.entry is not None and slot.field.default is None:
        encounter, sources = keys.encounter, keys.recipe.sources
        entrant = next(e for e in encounter.everyone if sources[e.name] is slot.entry)
        sheet = engine_of(encounter.game).show_sheet(entrant).data | {"health": entrant.health}
        value = value_at(sheet, slot.route)
        return value if isinstance(value, int) else None
    return slot.field.default if value is None else value


def number_in(slot: Slot, value: Any) -> tuple[int, str] | None:
    """The number in a value, and the pattern that puts another in its place."""
    field, written = slot.field, str(value).strip().replace("−", "-")
    if field.key == "flees_at":  # Running sooner is neither easier nor harder throughout.
        return None
    if value is None and slot.route in UNSET:
        return UNSET[slot.route], "{}"
    if field.key in SHARES:
        return 100 if value is None else round(100 * value), "{}"
    if slot.route == ("arrives",):
        return (value, "{}") if isinstance(value, int) else None
    if field.kind in ("int", "number"):
        return DEFAULT_START if value is None else round(float(written)), "{}"
    return number_in_text(written) if field.kind == "notation" else None


def number_in_text(written: str) -> tuple[int, str] | None:
    if dice := DICE.fullmatch(written):
        return int("".join((dice["number"] or "0").split())), dice[1] + "{:+}"
    if span := RANGE.fullmatch(written):
        return int(span["number"]), span["before"] + "{}"
    if lead := LEADING.fullmatch(written):
        return int(lead["number"]), "{}" + lead["after"]
    return None
