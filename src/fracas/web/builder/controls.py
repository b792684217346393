"""The control for a single value."""

import json
from collections.abc import Callable
from typing import Any

from nicegui import ui

from fracas.core.sheets.values import read_truth
from fracas.core.text.names import fold
from fracas.files.schema.fields import Field
from fracas.files.schema.longhand import from_text
from fracas.web.home.widgets import notice

ShowFault = Callable[[str], object]  # With "" when there is none.
MOST_WITHOUT_SEARCH = 8
NARROW = 5  # The letters that one column has room for, beside a menu's two icons.


def control(
    field: Field, label: str, value: Any, inherited: Any, change: Callable[[Any], None]
) -> ShowFault:
    """`inherited` is what the value comes to if it is left blank."""
    blank = field.default if inherited is None else inherited
    if field.kind == "bool" and field.default is not None:
        return checkbox(field, label, value, blank, change)
    if field.is_words:  # Emptied, it is none, and not what is inherited.
        value, blank = ", ".join(map(as_text, value or ())), None
    elif field.kind == "squares":
        blank = None
    made: ui.input | ui.select
    if field.kind in ("bool", "choice"):
        made = select(field, label, value, change)
        made.classes("wide" * (max(map(len, (*field.choices, as_text(value)))) > NARROW))
    else:
        made = (ui.textarea if field.is_long else ui.input)(
            label, value=as_text(value), on_change=lambda e: change(from_text(field, e.value))
        )
        made.props("autocomplete=off" + " autogrow" * field.is_long)
        made.classes("long" if field.is_long else "wide" * field.is_words)
    made.without_auto_validation()  # It would wipe out a fault that `change` has just shown.
    made.props("outlined dense stack-label hide-bottom-space no-error-icon")
    if isinstance(made, ui.input):
        example = f"such as {field.example}" if field.example else "with commas" * field.is_words
        made.props["placeholder"] = example if blank is None else as_text(blank)
    if field.required:
        made.props["aria-required"] = "true"
    hint = field.help.replace("`", "")
    if isinstance(made, ui.select) and blank is not None:
        hint = f"{hint} By default, {blank}.".strip()
    if hint:
        made.props["hint"] = hint
    return lambda fault: setattr(made, "error", fault or None)


def as_text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, list | dict | bool):
        return json.dumps(value, default=str, ensure_ascii=False)
    return "" if value is None else str(value)


def select(field: Field, label: str, value: Any, change: Callable[[Any], None]) -> ui.select:
    options: dict[Any, str] = {each: each for each in field.choices} or {True: "Yes", False: "No"}
    value = read_truth(value) if field.kind == "bool" else value
    if value is not None and not isinstance(value, bool):
        is_words = field.is_open and isinstance(value, list)
        value = (", ".join(map(as_text, value)) if is_words else as_text(value)) or None
        value = next((each for each in field.choices if fold(each) == fold(value or "")), value)
    if value is not None and value not in options:
        options[value] = as_text(value)  # As a file has it, for its fault to be shown at.
    return ui.select(
        options,
        label=label,
        value=value,
        on_change=lambda event: change(event.value),
        with_input=len(options) > MOST_WITHOUT_SEARCH or field.is_open,
        new_value_mode="add-unique" if field.is_open else None,
        clearable=not field.required and bool(field.key),
    ).props("options-dense behavior=menu")


def checkbox(
    field: Field, label: str, value: Any, blank: Any, change: Callable[[Any], None]
) -> ShowFault:
    with ui.element().classes("tick"):
        ui.checkbox(
            label,
            value=read_truth(blank if value is None else value) == 1,
            on_change=lambda event: change(None if event.value == blank else event.value),
        ).props("dense")
        if field.help:
            ui.label(field.help.replace("`", "")).classes("muted small")
        return notice("error").set_text
