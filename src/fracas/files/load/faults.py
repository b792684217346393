"""Collects what is wrong with a file, so that all of it can be told at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from fracas.core.errors import InputError
from fracas.core.sheets.forms import BadKey, Form
from fracas.core.text.names import fold
from fracas.core.text.words import number, quoted

F = TypeVar("F", bound=Form)

MOST_TOLD = 100
EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text in quotes",
    "list": "a list, in [ ]",
    "tuple": "a list, in [ ]",
    "dict": "a table, in { }",
    "model": "a table, in { }",
}


class Faults:
    def __init__(self) -> None:
        # Dicts, since each of a `count` would otherwise repeat its entry's faults.
        self.errors: dict[str, None] = {}
        self.warnings: dict[str, None] = {}

    def error(self, place: str, message: str) -> None:
        self.add(f"{place}: {message}")

    def add(self, problem: str) -> None:
        self.errors[problem] = None
        if len(self.errors) >= MOST_TOLD:
            self.errors[f"That is {MOST_TOLD} errors. Mend them to see any others."] = None
            raise TooManyFaults(*self.errors, warnings=tuple(self.warnings))

    def warn(self, place: str, message: str) -> None:
        self.warnings[f"{place}: {message}"] = None

    @contextmanager
    def noting(self, place: str = "") -> Iterator[None]:
        """Note an InputError and carry on after the block."""
        try:
            yield
        except TooManyFaults:
            raise
        except InputError as error:
            for problem in (error.at(place) if place else error).problems:
                self.add(problem)

    def validate(self, form: type[F], data: Any, place_of: Callable[[str], str]) -> F | None:
        """`place_of` says where a value was written, given the steps to it, as "stats.str"."""
        try:
            return form.model_validate(data)
        except ValidationError as error:
            for fault in error.errors():
                steps = ".".join(map(str, fault["loc"]))
                place = ", ".join(filter(None, [place_of(steps), path_to(fault, data)]))
                self.error(place, explain(fault))
            return None

    def raise_any(self) -> None:
        if self.errors:
            raise InputError(*self.errors, warnings=tuple(self.warnings))


class TooManyFaults(InputError):
    """Ends the reading of a file that is wrong throughout."""


def path_to(fault: ErrorDetails, data: Any) -> str:
    """The way to a value as the file has it, such as `attacks "Bite", bonus`."""
    steps = fault["loc"][:-1] if fault["type"] in ("missing", "extra_forbidden") else fault["loc"]
    path = ""
    for step in steps:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) and step < len(data) else data
            if not isinstance(data, dict):
                break
            name = data.get("name")
            path += f" {quoted(name)}" if isinstance(name, str) else f" number {step + 1}"
        elif isinstance(data, dict):
            data = next((data[key] for key in data if fold(key) == fold(step)), None)
            path += f", {step}" if path else step
        else:
            break
    return path


def explain(fault: ErrorDetails) -> str:
    kind, value, context = fault["type"], fault["input"], fault.get("ctx", {})
    if isinstance(value, BadKey):
        return value.message
    if kind == "value_error":
        return str(context["error"])
    if kind == "missing":
        return f"`{fault['loc'][-1]}` is missing. Add it."
    if kind == "greater_than_equal":
        return f"{quoted(value)} is too low. Give {number(context['ge'])} or more."
    if kind == "less_than_equal":
        return f"{quoted(value)} is past the limit of {number(context['le'])}. Give that or less."
    if kind == "too_long":
        return f"it is past the limit of {context['max_length']:,} entries. List fewer."
    expected = EXPECTED.get(kind.split("_")[0])
    return f"{quoted(value)} won't do. " + (f"Give {expected}." if expected else f"{fault['msg']}.")
