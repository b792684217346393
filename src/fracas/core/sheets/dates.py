"""Spreadsheets turn `10-25` and `8/4` into dates, which must never be read as figures."""

import re
from datetime import date, time

from fracas.core.errors import InputError
from fracas.core.text.typography import plain
from fracas.core.text.words import quoted

DAY = r"(?:[12]\d|3[01]|0?[1-9])"
YEAR = r"(?:19|20|21)\d\d"
ANY_YEAR = rf"(?:{YEAR}|\d\d)"
# A month in any language. It needs more than a space after its day, or "5 lbs" would be a date.
MONTH = r"[^\W\d_]{3,5}\.?"
LONG_MONTH = r"(?:de )?[^\W\d_]{3,12}\.?(?: de)?"
ENGLISH_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
MARK = r"(?:[-/]|\. ?)"
SHAPES = (
    rf"{YEAR}{MARK}{DAY}{MARK}{DAY}\.?",
    rf"{DAY}(?P<mark>{MARK}){DAY}(?P=mark){ANY_YEAR}\.?",
    rf"{DAY}\. ?{DAY}\.",
    rf"{DAY}{MARK}{MONTH}(?:{MARK}{ANY_YEAR})?",
    rf"{MONTH}{MARK}{ANY_YEAR}",
    rf"(?:\w+, )?{DAY}[-/. ]+{LONG_MONTH}[-/., ]+{YEAR}",
    rf"(?:\w+, )?{LONG_MONTH} {DAY}, {YEAR}",
    rf"{DAY} ?{ENGLISH_MONTH}(?: {ANY_YEAR})?",
    rf"{ENGLISH_MONTH}[- ]?(?:{DAY}|{ANY_YEAR})",
    rf"(?:{YEAR}[年년] ?)?{DAY}[月월](?: ?{DAY}[日일])?",
)
TIME = r"[ T]\d\d?:\d\d[\d:.+Z-]*(?: ?[AP]M)?"
DATE = re.compile(rf"(?:{'|'.join(SHAPES)})(?:{TIME})?", re.IGNORECASE)
LONGEST = 60


def looks_like_a_date(text: str) -> bool:
    """Two bare numbers, such as `10-25` or `8/4`, never count as one."""
    return len(text) <= LONGEST and DATE.fullmatch(plain(text)) is not None


def refuse_date(value: object, instead: str = "") -> None:
    """`instead` is a way to write the value that a spreadsheet leaves alone."""
    if isinstance(value, date | time) or (isinstance(value, str) and looks_like_a_date(value)):
        other_way = f", or write it as in {instead}" if instead else ""
        raise InputError(
            f"{quoted(value)} is a date: a spreadsheet has probably turned what was typed into "
            f"one. Format the column as text and type it again{other_way}."
        )
