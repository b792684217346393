"""From one cell to what a file would give for its key. The forms read the numbers in text."""

import re
from contextlib import suppress
from typing import Any

from fracas.core.errors import InputError, past_limit
from fracas.core.map.grid import TERRAIN
from fracas.core.sheets.shorthand import Shorthand
from fracas.core.sheets.values import POUNDS, looks_like_a_date, read_truth, refuse_date
from fracas.core.text.names import DASHES, PLAIN, UNSEEN, fold, plain
from fracas.core.text.words import quoted
from fracas.files.io.documents import parse_toml_value
from fracas.files.io.syntax_errors import BadSyntax
from fracas.files.io.writing import FORMULA
from fracas.files.rosters.extra_cells import (
    NOTHING,
    READERS,
    means_nothing,
    not_a_value,
    read_short_names,
)
from fracas.files.rosters.headers import Column
from fracas.files.rosters.records import Cell, DateOrTime, NoResult
from fracas.files.schema.fields import Field
from fracas.files.schema.longhand import from_text, squares_in

PADDING = f" \t\n\xa0\u2007\u2009\u202f\u3000{UNSEEN}"
IN_QUOTES = re.compile(r"[\"“„'‘](.*)[\"”“'’]", re.S)
# Unlike words in brackets. A lone table may lack its braces.
TOML = re.compile(r"\[\s*[]{\"'“‘]|\{[^=]*=|(?P<bare>(?:name|amount|to) ?=)", re.I)
FORMULA_ERROR = re.compile(r"#[A-Z/0]{3,12}[!?]|#N/A|Err:\d{3}")
# The numbers by which a spreadsheet knows the days from 1930 to 2099.
DAYS = range(10_959, 73_051)
DAY = re.compile(r"([0-9]{5})(?:[.,][0-9]+)?")
DOTTED_THOUSAND = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}\b(?![.,][0-9])")
PAIR = re.compile(r"(.*?)[\s:=]+([-+−]?\s*[0-9][0-9.]*)")
# A number alone in brackets may be the figure that was meant, so it is no remark.
REMARKED = re.compile(r"([^()]{0,30}[0-9][^()]{0,10}?) ?\((?!(?:max |of )?[0-9]+\))([^()]*)\)")
UNITS = {*POUNDS.sizes, "m", "meters", "metres", "yd", "yds", "yards", "%"}
TIMES = re.compile(r"[x×] ?([0-9]+)|([0-9]+) ?[x×]", re.I)
DITTOS = {'"', "''", '-"-', "〃", "^", "↑", "ditto", "do.", "same", "as above", "same as above"}
STRUCK_OUT = re.compile(r"(?:#(?![0-9]|[0-9a-f]{6}$|#+$)|//).*|~~.+~~", re.I | re.S)
DEFAULT = "default"  # It asks for what the key is when it is left out.
# Under "Player", any other words are the name of the person who plays it.
PERSON = re.compile(r"@?[^\W\d](?:[^\W\d]|[ .'’&/()-]){1,60}[0-9]{0,4}")
NOBODY = "npc gm dm cpu ai computer gamemaster referee monster enemy foe ally nobody noone nope"
NOT_A_PLAYER = {*NOBODY.split(), "nein", "non", "nee", "nej", "nie", "nao", "нет", "nonplayer"}
NOT_A_PLAYER |= {"boss", "mob", "minion", "villain"}
UNSURE = {"maybe", "tbd", "tba", "unknown", "party", "enemies", "foes", "monsters", "allies"}
UNSURE |= {"hireling", "henchman", "follower", "companion", "pet", "mount"}
LONGEST_LIST = 10_000
LONGEST_WORDS = 1_000


def text_of(cell: Cell) -> str:
    """Without the apostrophe that kept it from being a formula."""
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    text = str(cell).strip(PADDING)
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text


def is_blank(cell: Cell) -> bool:
    """A dash is how people show that they left it out."""
    return isinstance(cell, str) and not cell.strip(f"{PADDING}{DASHES}-:")


def is_ditto(cell: Cell) -> bool:
    return isinstance(cell, str) and len(cell) < 20 and plain(cell).lower() in DITTOS


def is_struck_out(cell: Cell) -> bool:
    """As a row is by a # before it."""
    text = text_of(cell)
    return bool(STRUCK_OUT.fullmatch(text)) and not FORMULA_ERROR.fullmatch(text)


def read_cell(column: Column, cell: Cell, shorthand: Shorthand, has_decimal_commas: bool) -> Any:
    """None leaves the key out."""
    text, field = text_of(cell), column.field
    if column.is_extra and not column.inner:
        return read_extra(column, cell, text)
    if field.kind == "notation" and looks_like_a_date(text):
        return text  # Its game refuses it, and knows a safer way to write it.
    check_has_a_value(field, cell, text)
    if field.kind == "text":
        return "" if text == '""' else None if fold(text) == "n/a" else text
    if field.kind == "table" and "=" in text and text[0] != "{":
        text = f"{{{text}}}"
    if text[0] in "[{":
        return read_toml(text)
    if inside := IN_QUOTES.fullmatch(text):
        text = inside[1].strip(PADDING) if not re.search('["“”]', inside[1]) else text
    else:
        check_unambiguous(field, text, has_decimal_commas and isinstance(cell, str))
    if column.top.kind != "list":  # In an attack, brackets hold a figure or a type.
        text = without_remark(field, text)
    if not text or (fold(text) in ("none", "n/a", DEFAULT) and "none" not in field.choices):
        empty: Any = [] if field.kind == "list" else {} if field.can_be_empty else None
        return empty if fold(text) == "none" else None
    if (value := shorthand.read(column.key, text)) is not None:
        return value
    return read_text(field, text, column.unit)


def read_extra(column: Column, cell: Cell, text: str) -> Any:
    """Raises `OnlyWords` for a cell that means something else."""
    key, field = column.key, column.field
    is_lost = is_ditto(cell) or isinstance(cell, DateOrTime | NoResult)
    if is_lost or FORMULA_ERROR.fullmatch(text):
        raise not_a_value(text)
    if field.is_long:
        return None if fold(text) == "n/a" else text
    if found := TOML.match(text):
        return read_toml(f"{{{text}}}" if found["bare"] else text)
    if field.kind != "text":
        text = plain("; ".join(line.rstrip(",; ") for line in text.splitlines())).rstrip(". ")
    if inside := IN_QUOTES.fullmatch(text):
        text = inside[1].strip()
    text = re.sub(r"^([0-9]+)[.,]00?$", r"\1", text)  # As a spreadsheet may save it.
    if fold(text) in ("n/a", DEFAULT):
        return None
    if means_nothing(text) and not (text == "0" and field.kind == "int" and key not in READERS):
        return [] if field.kind == "list" else NOTHING.get(key)
    if looks_like_a_date(text) or len(text) > LONGEST_WORDS:
        raise not_a_value(text)
    value = READERS.get(key, read_short_names if field.is_words else str)(text)
    if field.kind == "int":
        return read_text(field, without_remark(field, value), column.unit)
    return value


def without_remark(field: Field, text: str) -> str:
    """As in "22 (3d8+9)". A unit in brackets is kept."""
    figure = field[field.shorthand] if field.shorthand else field
    found = figure.kind in ("int", "number", "notation") and REMARKED.fullmatch(text)
    if not found or (figure.kind == "notation" and re.search("[0-9]", found[2])):
        return text
    return f"{found[1]} {found[2]}" if found[2].lower() in UNITS else found[1]


def check_has_a_value(field: Field, cell: Cell, text: str) -> None:
    if is_ditto(cell):
        raise InputError(f"{quoted(text)} repeats the cell above, which is empty. Write it out.")
    if isinstance(cell, DateOrTime):
        raise InputError(
            f"it holds a date or a time, {cell}. Format the column as text, and type it again."
        )
    if FORMULA_ERROR.fullmatch(text):
        raise InputError(f"its formula has failed, with {text}. Mend that, or type the value.")
    is_typed = text.startswith("=") and text == str(cell) and field.kind in ("int", "number")
    if is_typed or isinstance(cell, NoResult):
        raise InputError(
            f"{quoted(text)} is a formula with no result. Open the file in a spreadsheet, and "
            "save it again."
        )


def check_unambiguous(field: Field, text: str, has_decimal_commas: bool) -> None:
    refuse_date(text)
    if field.kind == "notation" and (day := DAY.fullmatch(text)) and int(day[1]) in DAYS:
        raise InputError(
            f"{text} looks like a spreadsheet's number for a date. Format the column as text and "
            "type it again, or put it in quotes if it is what you meant."
        )
    if field.kind == "number" and has_decimal_commas and DOTTED_THOUSAND.match(text):
        raise InputError(
            f"in a file with semicolons or decimal commas, the dot in {quoted(text)} could mark "
            "thousands or decimals. Take it out, or make it a comma with one more digit after."
        )


def read_toml(text: str) -> Any:
    with suppress(BadSyntax):
        return parse_toml_value(text)
    try:
        return parse_toml_value(text.translate(PLAIN))  # A spreadsheet may have curled its quotes.
    except BadSyntax as fault:
        raise InputError(
            f"{quoted(text)} begins with a bracket, and isn't valid TOML ({fault.cause}). "
            "Write it as an encounter file would, on one line."
        ) from None


def read_text(field: Field, text: str, unit: str = "") -> Any:
    if field.kind in ("list", "map") and len(text) > LONGEST_LIST:
        raise past_limit(f"{LONGEST_LIST:,} characters", "List fewer.")
    if field.key in ("at", "walls", *TERRAIN):
        return squares_in(text)
    if field.kind == "list" or field.kind == "map":
        # A comma between two digits is a decimal one.
        parts = re.split(r"[;\n]|(?<![0-9]),|,(?![0-9])", text)
        items = [each.strip(PADDING) for each in parts if each.strip(PADDING)]
        if field.kind == "list":
            return [read_text(field.each, each, unit) for each in items]
        return read_pairs(field, items)
    if unit and text[-1].isdigit():
        return f"{text} {unit}"
    if field.kind == "bool":
        return read_player(text) if field.key == "player" else read_truth(text)
    if field.key == "count" and (times := TIMES.fullmatch(text)):
        text = times[1] or times[2]
    figure = field[field.shorthand] if field.shorthand else field
    return from_text(figure, text) if figure.kind == "int" else text


def read_player(text: str) -> Any:
    truth = read_truth(text)
    if isinstance(truth, bool) or not PERSON.fullmatch(text) or fold(text) in UNSURE:
        return truth
    return NOT_A_PLAYER.isdisjoint([fold(text), *re.findall(r"\w+", text.lower())])


def read_pairs(field: Field, items: list[str]) -> dict[str, Any]:
    pairs: dict[str, Any] = {}
    for item in items:
        if len(item) > 200 or (pair := PAIR.fullmatch(item)) is None:
            raise InputError(f"{quoted(item)} has no figure. Write each as a name and a number.")
        if pair[1] in pairs:
            raise InputError(f"{quoted(pair[1])} is given twice. Keep one.")
        pairs[pair[1]] = read_text(field.each, pair[2])
    return pairs
