"""What a workbook says of a cell besides its value, in any of its formats."""

import re
from typing import NamedTuple

from fracas.core.sheets.values import POUNDS

# Put before a formula that has no result, to tell it from text. No font has this character.
NO_RESULT = "\uf8f0"
LENGTHS = "ft foot feet yd yds yard yards m meter meters metre metres step steps"
TIMES = "sec secs second seconds min mins minute minutes"
UNITS = {*POUNDS.sizes, *LENGTHS.split(), *TIMES.split()}
# In a number format, text is in quotes, after backslashes, or written as a currency.
TEXT = re.compile(r'"([^"]*+)"|\\(.)|\[\$([^]-]*+)[^]]*+]|\[[^]]*+]|[_*].|.')
WORD = re.compile(r"[^\W\d_]+")


class Merge(NamedTuple):
    """A cell that is merged down some rows."""

    first: int
    last: int
    column: int


def unit_of_format(code: str) -> str:
    """As "kg", of `0" kg"`."""
    return unit_in(TEXT.sub(lambda found: "".join(found.groups("")) or " ", code))


def unit_in(text: str) -> str:
    return next((word for word in WORD.findall(text.lower()) if word in UNITS), "")


def measured(number: float, unit: str) -> str:
    """Never with three decimals, which could be taken for thousands."""
    text = f"{number:.9f}".rstrip("0").removesuffix(".")
    return f"{text}{'0' * (text[-4:-3] == '.')} {unit}"
