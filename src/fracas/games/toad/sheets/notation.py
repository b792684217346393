"""Wear and tear as people write it (`8⁴`, `8^4` or `8/4`), and ranges."""

import re
from dataclasses import dataclass

from fracas.core.dice.rolls import DiceExpression
from fracas.core.errors import InputError
from fracas.core.sheets.forms import read_dice
from fracas.core.sheets.values import refuse_date
from fracas.core.text.names import abbreviated, plain
from fracas.core.text.words import quoted
from fracas.games.toad.events import Damaged, Healed
from fracas.games.toad.rules.aim import band_at
from fracas.games.toad.state.blow import BANDS, OUT_OF_RANGE
from fracas.games.toad.state.house import House, tear_of
from fracas.games.toad.state.sheet import Damage, Weapon

MOST = 1_000_000
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
RAISE, LOWER = str.maketrans("0123456789", RAISED), str.maketrans(RAISED, "0123456789")
NUMBER = r"([0-9]{1,9})(?:[.,]0{1,2})?"
NOTATION = re.compile(rf"(?:\+ ?)?{NUMBER} ?(?:[\^\u02c6/] ?{NUMBER}|([{RAISED}]{{1,9}}))?")
ADVICE = 'Write wear and tear as "8^4", "8/4" or "8⁴", or the wear alone.'


@dataclass(frozen=True)
class Written:
    wear: int
    tear: int | None  # None leaves it to the damage type.

    def as_written(self) -> int | str:
        return self.wear if self.tear is None else f"{self.wear}^{self.tear}"

    def worked_out(self, house: House, kind: str | None, mental: bool) -> Damage:
        tear = tear_of(house, self.wear, kind) if self.tear is None else self.tear
        return Damage(self.wear, tear, mental)


def read_damage(value: object) -> Written:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    refuse_date(value, '"8^4"')
    text = plain(value) if isinstance(value, str) else quoted(value)
    found = NOTATION.fullmatch(text)
    if found is None:
        raise InputError(f"{quoted(value)} {fault_in(text)}. {ADVICE}")
    tear = found[2] or (found[3] and found[3].translate(LOWER))
    written = Written(int(found[1]), int(tear) if tear else None)
    if max(written.wear, written.tear or 0) > MOST:
        raise InputError(f"{quoted(value)} is past the limit of {MOST:,}. Give less.")
    return written


def read_dice_or_damage(value: object) -> DiceExpression | Written:
    if isinstance(value, str) and re.search(r"d ?[0-9]", plain(value), re.IGNORECASE):
        return read_dice(value)
    return read_damage(value)


def fault_in(text: str) -> str:
    if re.fullmatch(r"[0-9]+\s*[\^/]", text):
        return f"has no tear after its {text[-1]}"
    if re.fullmatch(rf"[\^/]\s*[0-9]+|[{RAISED}]+", text):
        return "has no wear before its tear"
    return "is less than nothing" if re.search(r"-[0-9]", text) else "isn't wear and tear"


def shown(wear: int, tear: int) -> str:
    return f"{wear}{str(tear).translate(RAISE)}"


def worded(damage: Damage | Damaged | Healed) -> str:
    return shown(damage.wear, damage.tear) + " mental" * damage.mental


def read_band(house: House, weapon: Weapon, distance: str) -> int:
    """From a number of steps, or a band's name."""
    if re.fullmatch(r"\+?[0-9]{1,9}", distance.strip()):
        return band_at(house, weapon, int(distance))
    if not distance.strip().isalpha():
        raise InputError(f"{quoted(distance)} is no distance. Give whole steps, or a band.")
    band = BANDS.index(abbreviated(distance, BANDS, "range band"))
    return OUT_OF_RANGE if band > 0 and weapon.range == 0 else band
