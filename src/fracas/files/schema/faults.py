"""Collects what is wrong with a file, so that all of it can be reported at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from fracas.core.errors import InputError, Place, Problem
from fracas.core.sheets.forms import BadKey, Form
from fracas.core.text.names import fold
from fracas.core.text.words import number, quoted
from fracas.files.io.plain_data import Route, Table

F = TypeVar("F", bound=Form)

MOST_ERRORS = 100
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
        # Ordered sets, since each of a `count` would otherwise repeat its entry's faults.
        self.errors: dict[Problem, None] = {}
        self.warnings: dict[Problem, None] = {}

    def error(self, place: Place, cause: str, fix: str = "") -> None:
        self.add(Problem(cause, fix, (place,)))

    def add(self, problem: Problem) -> None:
        self.errors[problem] = None
        if len(self.errors) >= MOST_ERRORS:
            last = Problem(f"That is {MOST_ERRORS} errors.", "Mend them to see any others.")
            self.errors[last] = None
            raise TooManyFaults(*self.errors, warnings=self.warnings)

    def warn(self, place: Place, cause: str, fix: str = "") -> None:
        self.warnings[Problem(cause, fix, (place,))] = None

    @contextmanager
    def catching(self, place: Place | None = None) -> Iterator[None]:
        """Collects any InputError, and carries on after the block."""
        try:
            yield
        except TooManyFaults:
            raise
        except InputError as error:
            for problem in (error.at(place) if place else error).details:
                self.add(problem)

    def validate(self, form: type[F], data: Any, where: Place | Callable[[str], Place]) -> F | None:
        """`where` may be a function of the steps to each value, such as "stats.str"."""
        try:
            return form.model_validate(data)
        except ValidationError as error:
            for fault in error.errors():
                place = where(".".join(map(str, fault["loc"]))) if callable(where) else where
                self.add(explain(fault).at(replace(place, key=path_to(fault, data))))
            return None

    def extend(self, other: "Faults") -> None:
        self.warnings |= other.warnings
        for problem in other.errors:
            self.add(problem)

    def raise_any(self, advice: Problem | None = None) -> None:
        if self.errors:
            raise InputError(*self.errors, warnings=filter(None, [*self.warnings, advice]))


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


def explain(fault: ErrorDetails) -> Problem:
    kind, value, context = fault["type"], fault["input"], fault.get("ctx", {})
    if isinstance(value, BadKey):
        return value.problem
    if kind == "value_error":
        return Problem(str(context["error"]))
    if kind == "missing":
        return Problem(f"`{fault['loc'][-1]}` is missing.", "Add it.")
    if kind == "greater_than_equal":
        return Problem(f"{quoted(value)} is too low.", f"Give {number(context['ge'])} or more.")
    if kind == "less_than_equal":
        limit = number(context["le"])
        return Problem(f"{quoted(value)} is past the limit of {limit}.", "Give that or less.")
    if kind == "too_long":
        return Problem(f"it is past the limit of {context['max_length']:,} entries.", "List fewer.")
    expected = EXPECTED.get(kind.split("_")[0])
    fix = f"Give {expected}." if expected else f"{fault['msg']}."
    return Problem(f"{quoted(value)} won't do.", fix)


def faults_in(form: type[Form], values: Table) -> dict[Route, Problem]:
    """What is wrong, by the route to each value in longhand."""
    try:
        form.model_validate(values)
    except ValidationError as error:
        return {
            fault["loc"]: Problem("Fill this in.")
            if fault["type"] == "missing" or fault["input"] == ""
            else explain(fault)
            for fault in error.errors()
        }
    return {}
