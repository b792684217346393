"""A combatant's `targets` and `stance`."""

from typing import Annotated, Any

from pydantic import PlainValidator, WithJsonSchema

from fracas.core.combat.encounter import GUARD, STANCES, WAYS_TO_TARGET
from fracas.core.errors import InputError, past_limit
from fracas.core.sheets.forms import as_text, read_name
from fracas.core.text.names import fold, nearest_name, spell
from fracas.core.text.words import listed, quoted

MOST_MARKS = 50
A_GUARD = f"{GUARD} NAME"


def read_targets(value: Any) -> str | list[str]:
    """A way to pick them, or names: in a list, or with commas."""
    value = as_text(value)
    if isinstance(value, str):
        if fold(value) in WAYS_TO_TARGET or ("," not in value and is_a_slip(value)):
            return spell(value, WAYS_TO_TARGET, "way to pick targets")
        value = [each for each in value.split(",") if each.strip()] or [value]
    if not isinstance(value, list | tuple) or not all(isinstance(as_text(e), str) for e in value):
        ways = listed([f'"{each}"' for each in WAYS_TO_TARGET])
        raise InputError(f"{quoted(value)} is no way to pick targets. Give {ways}, or some names.")
    if len(value) > MOST_MARKS:
        raise past_limit(f"{MOST_MARKS} names", "Give fewer.")
    return [read_name(as_text(each)) for each in value]


def is_a_slip(text: str) -> bool:
    """A name has a capital, or else can go in a list."""
    return text.islower() and nearest_name(text, WAYS_TO_TARGET) is not None


def read_stance(value: Any) -> str:
    word, *charge = (value if isinstance(value, str) else quoted(value)).split(maxsplit=1) or [""]
    if fold(word) != GUARD:
        return spell(" ".join([word, *charge]), (*STANCES, A_GUARD), "stance")
    if not charge:
        raise InputError(f'it doesn\'t say whom to guard. Write it as "{A_GUARD}".')
    return f"{GUARD} {read_name(charge[0])}"


Targets = Annotated[
    str | list[str],
    PlainValidator(read_targets),
    WithJsonSchema(
        {
            "anyOf": [
                {"type": "string", "examples": list(WAYS_TO_TARGET), "x-open": True},
                {"type": "array", "items": {"type": "string"}},
            ]
        }
    ),
]
Stance = Annotated[
    str,
    PlainValidator(read_stance),
    WithJsonSchema({"type": "string", "examples": list(STANCES), "x-open": True}),
]
