"""Converts values between shorthand, as people write them, and longhand, with all written out."""

import re
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from fracas.core.sheets.effect_forms import read_words
from fracas.core.sheets.forms import Form
from fracas.core.text.names import fold, plain
from fracas.files.io.plain_data import Table
from fracas.files.schema.fields import Field, fields_of

WHOLE = re.compile(r"[-+]?[0-9]{1,15}")
DECIMAL = re.compile(r"[-+]?[0-9]{0,15}\.[0-9]{1,15}")
SQUARE = re.compile(r"(?<![0-9])([0-9]{1,4}) ?, ?([0-9]{1,4})(?![0-9])")


def from_text(field: Field, text: str) -> Any:
    """What a file would hold for that text. What is no number stays text, to be refused."""
    text = text.strip()
    figure = plain(text)
    if field.kind in ("int", "number") and WHOLE.fullmatch(figure):
        return int(figure)
    if field.kind == "number" and DECIMAL.fullmatch(figure):
        return float(figure)
    if field.kind == "notation" and WHOLE.fullmatch(text) and text == str(int(text)):
        return int(text)
    if field.is_words:
        return words_in(text)
    return (squares_in(text) if field.kind == "squares" else text) or None


def words_in(text: str) -> list[str]:
    return [each.strip() for each in read_words(text)]


def squares_in(text: str) -> list[list[int]] | str:
    """Of "3, 4; 3, 5". Any other text stays as it is."""
    pairs = [[int(x), int(y)] for x, y in SQUARE.findall(text)]
    return pairs if pairs and not SQUARE.sub("", text).strip("()[],; ") else text


def longhand(field: Field, value: Any) -> Any:
    """A copy with our spelling of each key, and no shorthand. Unknown keys are kept."""
    if field.is_words and isinstance(value, str):
        value = words_in(value)
    if field.kind == "list":
        items = value if isinstance(value, list) else [value]
        return [longhand(field.each, item) for item in items]
    if field.shorthand and not isinstance(value, dict):
        value = {field.shorthand: value}
    if field.kind not in ("table", "map") or not isinstance(value, dict):
        return value
    ours = {fold(key): key for key in (*field.choices, *(each.key for each in field.fields))}
    table: Table = {}
    for written, inner in value.items():
        key: str = ours.get(fold(written)) or written
        key = written if key in table else key
        if inner is not None:
            table[key] = longhand(part, inner) if (part := part_of(field, key)) else inner
    return table


def part_of(field: Field, key: str) -> Field | None:
    return field.item or next((each for each in field.fields if each.key == key), None)


def shortened(field: Field | None, value: Any) -> Any:
    """A copy as a person would write it: in shorthand, and with nothing that is empty."""
    if field is None:
        return value
    if field.kind == "list" and isinstance(value, list):
        # A blank item holds its place, so that a fault's index is still that of its field.
        blank: Any = {} if field.each.kind == "table" else ""
        items = [shortened(field.each, item) for item in value]
        return [blank if item is None else item for item in items] or None
    if not isinstance(value, dict):
        return value
    table = {key: shortened(part_of(field, key), inner) for key, inner in value.items()}
    table = {key: inner for key, inner in table.items() if inner is not None}
    return table[field.shorthand] if list(table) == [field.shorthand] else table or None


def normalized(form: type[Form], values: Table) -> Table:
    """In longhand, and in the order given. Values that the form refuses are left as they are."""
    with suppress(ValidationError):
        read = form.model_validate(values)
        dump = read.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude_none=True)
        return {key: whole_numbers(dump[key]) for key in (*values, *dump) if key in dump}
    return values


def whole_numbers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: whole_numbers(each) for key, each in value.items()}
    if isinstance(value, list):
        return [whole_numbers(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def shortened_entry(form: type[Form], values: Table) -> Table:
    """As a person would write it. An empty list or table stays, since it can mean "none"."""
    values = normalized(form, values)
    brief = {k: shortened(part_of(fields_of(form), k), v) for k, v in values.items()}
    if isinstance(squares := values.get("at"), list) and len(squares) == 1:
        brief["at"] = squares[0]
    return {key: values[key] if value is None else value for key, value in brief.items()}
