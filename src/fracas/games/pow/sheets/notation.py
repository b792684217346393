"""Ranges as people write them: `25-70`, `25 to 70`, `05-30, 70-90` or `[25, 70]`."""

import re
from typing import Any

from fracas.core.errors import InputError
from fracas.core.sheets.values import refuse_date
from fracas.core.text.names import plain
from fracas.core.text.words import quoted
from fracas.games.pow.state.sheet import HIGHEST, Range, is_a_bare_pair, joined, shown

LONGEST = 600
NUMBER = r"(?:\+ ?)?(-?[0-9]{1,9})(?:\.00?)?"
DASH = r"-|[~〜]|\.\.+|to\b|through\b"
ONE_NUMBER = re.compile(r"\+? ?[0-9]{1,9}(?:\.00?)?")
PART = re.compile(rf"{NUMBER}(?:\s*(?:{DASH})\s*{NUMBER})?", re.IGNORECASE)
PAIR = re.compile(rf"\[\s*{NUMBER}\s*,\s*{NUMBER}\s*\]")
BETWEEN = re.compile(r"[,;&]|\b(?:and|or)\b|(?<=[0-9])\s+(?=[0-9])", re.IGNORECASE)
ADVICE = 'Write a range such as "25-70" or "05-30, 70-90".'


def read_range(value: object) -> Range:
    parts = parts_of(value, value)
    if is_a_bare_pair(parts) and not re.search(DASH, plain(str(value)), re.IGNORECASE):
        first, second = (low for low, _ in parts)
        raise InputError(
            f'{quoted(value)} could be a range or two rolls. Write "{first}-{second}", '
            f'or "{shown(Range(parts))}".'
        )
    for low, high in parts:
        for end in (low, high):
            if not 0 <= end <= HIGHEST:
                raise InputError(
                    f"{quoted(value)} leaves 0 to {HIGHEST}, which is all that a roll can be. "
                    f"Change the {end}."
                )
        if low > high:
            meant = f"{high}-{low}" if high else f"{low}-{HIGHEST}"  # 00 is no hundred here.
            raise InputError(f'{quoted(value)} runs backwards. Write "{meant}".')
    return joined(parts)


def parts_of(value: Any, whole: object) -> list[tuple[int, int]]:
    refuse_date(value, '"10 to 25"')
    if is_whole(value):
        return [(int(value), int(value))]
    if isinstance(value, list | tuple) and 0 < len(value) <= HIGHEST + 1:
        if len(value) == 2 and all(map(is_whole, value)):
            return [(int(value[0]), int(value[1]))]
        if value is whole:
            return [part for each in value for part in parts_of(each, whole)]
    if isinstance(value, str) and len(value) <= LONGEST:
        text = PAIR.sub(r"\1 to \2", plain(value)).replace("[", "").replace("]", "")
        found = [PART.fullmatch(each.strip()) for each in BETWEEN.split(text) if each.strip()]
        if found and all(found):
            return [(int(each[1]), int(each[2] or each[1])) for each in found if each]
    raise InputError(f"{quoted(whole)} isn't a range. {ADVICE}")


def is_whole(value: object) -> bool:
    return type(value) is int or (isinstance(value, float) and value.is_integer())
