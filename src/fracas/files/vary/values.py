"""Reads the values to try for a key, as in `1,2,3`, `20..60:10` or `Chain,[Chain, Pot Helm]`."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from fracas.core.errors import InputError, past_limit
from fracas.core.sheets.values import read_truth
from fracas.core.text.names import fold, plain
from fracas.core.text.words import quoted
from fracas.files.io.documents import parse_toml_value
from fracas.files.io.syntax_errors import BadSyntax
from fracas.files.schema.fields import Field
from fracas.files.schema.longhand import from_text

MOST_VALUES = 10_000
LONGEST = 100_000
DEEPEST = 4
SPAN = re.compile(r"([-+]?\d{1,9})\s*\.\.\.?\s*([-+]?\d{1,9})(?:\s*:\s*(\d{1,9}))?")
PIECE = re.compile(r"\"[^\"]*\"|(?<!\w)'[^']*'(?!\w)|.", re.DOTALL)


def read_values(field: Field, given: Any) -> list[Any]:
    """From the text after the `=`, or from values that a program has listed."""
    if isinstance(given, str):
        given = (value for text in split(plain(given)) for value in values_in(field, text))
    values = list(islice(given if isinstance(given, Iterable) else [given], MOST_VALUES + 1))
    if len(values) > MOST_VALUES:
        raise past_limit(f"{MOST_VALUES:,} combinations for a study", "Give fewer values.", "that")
    if not values:
        raise InputError("it has no values to try. List them, as in 1,2,3.")
    return values


def values_in(field: Field, text: str) -> Iterable[Any]:
    """One value, or all those of a range."""
    if (span := SPAN.fullmatch(text)) is None:
        return [read_value(field, text)]
    first, last, step = int(span[1]), int(span[2]), int(span[3] or 1)
    if step == 0:
        raise InputError(f"{quoted(text)} has a step of 0. Give 1 or more.")
    return range(first, last + 1, step) if first <= last else range(first, last - 1, -step)


def split(text: str) -> list[str]:
    """At each comma that is in no quotes or brackets."""
    if len(text) > LONGEST:
        raise InputError(f"its values are past the limit of {LONGEST:,} characters. Give fewer.")
    parts, depth = [""], 0
    for piece in PIECE.findall(text):
        depth += (piece in "[{") - (piece in "]}")
        if not 0 <= depth <= DEEPEST:
            break
        if piece == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += piece
    if depth:
        raise InputError(f"the brackets in {quoted(text)} don't pair up. Check them.")
    return [part.strip() for part in parts if part.strip()]


def read_value(field: Field, text: str) -> Any:
    """What isn't of the field's kind is left as text, for the loader to refuse."""
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        return text[1:-1]
    if text.startswith("[") and text.endswith("]"):
        return [read_value(field.item or field, each) for each in split(text[1:-1])]
    if text.startswith("{"):
        try:
            return parse_toml_value(text)
        except BadSyntax as fault:
            raise InputError(f"{quoted(text)} isn't a TOML table ({fault.cause}).") from None
    if fold(text) == "none" and "none" not in field.choices:
        return None
    if field.kind == "bool":
        return read_truth(text)
    return from_text(field, text)
