"""A combatant's values in our own spelling, with each figure a number."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from fracas.core.sheets.forms import Form
from fracas.files.edit.filling import Table, part_of, shortened
from fracas.files.schema.fields import fields_of


def tidied(form: type[Form], values: Table) -> Table:
    """In longhand, and in the order given. One that isn't whole by itself is left as it is."""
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


def briefly(form: type[Form], values: Table) -> Table:
    """As a person would write it. An empty list or table stays, since it can mean "none"."""
    brief = {k: shortened(part_of(fields_of(form), k), v) for k, v in values.items()}
    if isinstance(squares := values.get("at"), list) and len(squares) == 1:
        brief["at"] = squares[0]
    return {key: values[key] if value is None else value for key, value in brief.items()}
