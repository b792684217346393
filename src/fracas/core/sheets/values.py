"""Numbers and truths as people write them, and the dates that spreadsheets make of `8/4`."""

import re
from collections.abc import Mapping
from datetime import date, time
from typing import Any

from fracas.core.errors import InputError
from fracas.core.text.names import plain
from fracas.core.text.words import number, quoted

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

QUANTITY = re.compile(r"(?P<sign>[-+]?) ?(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?)\.? ?(?P<unit>\D*)")
DECIMAL = re.compile(r"\d*[.,]?\d+")
SCIENTIFIC = re.compile(r"[-+]?\d(?:[.,]\d+)?[Ee][-+]\d\d?")  # As a spreadsheet saves it.
THOUSANDS = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[.,' ])\d{3}(?:(?P=mark)\d{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<fraction>\d+))?"
)
# A spreadsheet saves TRUE and FALSE in its own language.
YES = "true t yes y on 1 1.0 1,0 x × ✓ ✔ ☑ ☒ ✅ √ wahr vrai verdadero verdadeiro vero waar"
NO = "false f no n off 0 0.0 0,0 - ☐ falsch faux falso onwaar"
TRUTHS = dict.fromkeys(YES.split(), True) | dict.fromkeys(NO.split(), False)
# To 24 binary places, so that 75 kg is still exactly three quarters of 100 kg.
KILOGRAM = round(2**24 / 0.45359237) / 2**24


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


class Measure:
    """The units that may follow a number, each with its size in the unit of a bare one."""

    def __init__(self, name: str, sizes: Mapping[str, float], example: str) -> None:
        """Each key holds all the spellings of a unit."""
        self.name = name
        self.sizes = {unit: size for units, size in sizes.items() for unit in units.split()}
        self.example = example


POUNDS = Measure(
    "pounds",
    {
        "lb lbs pound pounds #": 1,
        "oz ounce ounces": 1 / 16,
        "st stone stones": 14,
        "kg kgs kilo kilos kilogram kilograms kilogramme kilogrammes": KILOGRAM,
        "g gram grams gramme grammes": KILOGRAM / 1000,
    },
    '"12 lb" or "5 kg"',
)
SHARE = Measure("shares", {"% percent": 0.01}, '0.25 or "25%"')


def read_truth(value: Any) -> Any:
    return TRUTHS.get(plain(value).casefold(), value) if isinstance(value, str) else value


def read_whole(value: Any, measure: Measure | None = None) -> Any:
    if not isinstance(value, str):
        return refuse_non_number(value)
    amount, size = read_quantity(value, measure, whole=True)
    converted = round(amount * size, 9)
    if converted == int(converted):
        return int(converted)
    if measure is None or size == 1:
        raise InputError(f"{quoted(value)} won't do. Give a whole number.")
    raise InputError(
        f"{quoted(value)} comes to {number(converted)} {measure.name}. "
        f"Give a whole number of {measure.name}."
    )


def read_decimal(value: Any, measure: Measure | None = None) -> Any:
    if not isinstance(value, str):
        return refuse_non_number(value)
    amount, size = read_quantity(value, measure, whole=False)
    return amount * size


def read_share(value: Any) -> Any:
    share = read_decimal(value, SHARE)
    return round(share, 12) if unit_of(value) else share  # 35 × 0.01 isn't quite 0.35.


def refuse_non_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise InputError(f"{quoted(value)} is not a number. Give a number.")
    if not isinstance(value, int | float):
        refuse_date(value)
    return value


def unit_of(value: Any) -> str:
    """Whatever follows a number, in lower case."""
    found = isinstance(value, str) and len(value) <= LONGEST and QUANTITY.fullmatch(plain(value))
    return found["unit"].casefold().removesuffix(".") if found else ""


def read_quantity(text: str, measure: Measure | None, *, whole: bool) -> tuple[float, float]:
    """A number, and the size of its unit."""
    if text.isdecimal() and len(text) <= LONGEST:
        return int(text), 1
    if len(text) <= LONGEST and SCIENTIFIC.fullmatch(plain(text)):
        return float(plain(text).replace(",", ".")), 1
    refuse_date(text)
    found = QUANTITY.fullmatch(plain(text)) if len(text) <= LONGEST else None
    amounts = possible_values(found["digits"]) if found else []
    unit = unit_of(text)
    if not found or not amounts or (unit and not measure):
        raise InputError(f"{quoted(text)} won't do. Give a {'whole ' * whole}number.")
    size = 1.0
    if unit and measure:
        if unit not in measure.sizes:
            raise InputError(
                f"in {quoted(text)}, {quoted(unit)} is no unit for this. "
                f"Write it as in {measure.example}."
            )
        size = measure.sizes[unit]
    if len(amounts) > 1:
        if whole and not amounts[0].is_integer():
            del amounts[0]
        elif not whole and "." in found["digits"] and not (unit and found["digits"][-1] == "0"):
            del amounts[1]  # That is how a program writes a decimal.
        else:
            small, large = (f"{found['sign']}{each:g}" for each in amounts)
            raise InputError(
                f"{quoted(text)} could be {large} or {small}. "
                f"Write {quoted(f'{large} {unit}'.strip())} or {quoted(f'{small} {unit}'.strip())}."
            )
    return -amounts[0] if found["sign"] == "-" else amounts[0], size


def possible_values(digits: str) -> list[float]:
    """The number if its mark is a decimal point, and if it separates thousands."""
    amounts = [float(digits.replace(",", "."))] if DECIMAL.fullmatch(digits) else []
    if grouped := THOUSANDS.fullmatch(digits):
        whole = grouped["whole"].replace(grouped["mark"], "")
        amounts.append(float(f"{whole}.{grouped['fraction'] or 0}"))
    return amounts
