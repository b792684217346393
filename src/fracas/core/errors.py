"""What can go wrong through no fault of ours."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from fracas.core.text.words import quoted

OPEN_FILES_ARE_LOCKED = os.name == "nt"


class Remedy(StrEnum):
    """A fix that depends on where the user is. Its value is how the terminal words it."""

    ADD_COMBATANT = "Add a [[combatants]] table."
    COPY_INTO_FOLDER = "Copy it in, or give `fracas table` a --folder that holds it."
    CORRECT_GAME = "It was read as {}, going by its columns: if it isn't, give --game."
    FORCE = "Name another, or --force."
    FREE_SPACE = "Free some space, or serve another --folder."
    NAME_GAME = "Say which with --game, or a Game column."
    RESUME_OR_SAVE_ELSEWHERE = "Resume it with `fracas play {}`, or save elsewhere."
    SAVE_ELSEWHERE = "Use --save to put it elsewhere."
    SEE_EXAMPLES = "Check the path, or see `fracas examples`."
    SEE_SCHEMA = "`fracas schema` lists every key."
    START_A_SAVE = "`fracas play FILE` makes one."
    USE_STUDY = "To compare some values for it, use `fracas study`."


@dataclass(frozen=True)
class Place:
    """Where a problem is. Any part may be missing."""

    file: str = ""
    position: str = ""  # Such as "line 2", "row 4" or "cell D4".
    combatant: str | int | None = None  # Its name, or its number in the file if it has none.
    key: str = ""  # Such as `attacks "Bite", bonus`.

    def __str__(self) -> str:
        who = self.combatant
        label = f"number {who}" if isinstance(who, int) else quoted(who)
        parts = (self.file, self.position, "" if who is None else f"combatant {label}", self.key)
        return ", ".join(filter(None, parts))


@dataclass(frozen=True)
class Problem:
    """One error or warning. As a string, it is worded for the terminal."""

    cause: str
    fix: str | Remedy = ""
    # Outermost first: a file's `include`, say, and then a line of the file that it names.
    places: tuple[Place, ...] = ()
    subject: str = ""  # What fills a remedy's {}.
    option: str = ""  # A command's option, which fills the cause's {}.

    @property
    def place(self) -> Place:
        return self.places[0] if self.places else Place()

    def at(self, place: Place) -> "Problem":
        return replace(self, places=(place, *self.places))

    def worded(
        self, remedies: Mapping[Remedy, str] | None = None, *, in_file: str = "", dashes: str = "--"
    ) -> str:
        """With the caller's own words for any remedies, and without the name of `in_file`.

        `dashes` go before the name of an option.
        """
        cause = self.cause.format(dashes + self.option) if self.option else self.cause
        fix = self.fix
        if isinstance(fix, Remedy):
            fix = (remedies or {}).get(fix, fix).format(self.subject)
        places = [replace(each, file="") if each.file == in_file else each for each in self.places]
        return ": ".join(filter(None, [*map(str, places), f"{cause} {fix}".rstrip()]))

    def __str__(self) -> str:
        return self.worded()


class FracasError(Exception):
    """An error that is meant for the user's eyes, with no traceback."""


class InputError(FracasError, ValueError):
    """A file, name or option that can't be used. Each problem gives its place, cause and fix.

    `details` and `warning_details` are records, and `problems` and `warnings` the same as text.
    """

    def __init__(self, *problems: Problem | str, warnings: Iterable[Problem | str] = ()) -> None:
        self.details = as_problems(problems)
        self.warning_details = as_problems(warnings)
        self.problems = tuple(map(str, self.details))
        self.warnings = tuple(map(str, self.warning_details))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(self.problems)

    def at(self, place: Place | str) -> "InputError":
        """The same problems, each preceded by where it was found. A string is a key."""
        where = Place(key=place) if isinstance(place, str) else place
        return InputError(*(problem.at(where) for problem in self.details))


def as_problems(given: Iterable[Problem | str]) -> tuple[Problem, ...]:
    return tuple(Problem(each) if isinstance(each, str) else each for each in given)


@contextmanager
def errors_at(place: Place | str) -> Iterator[None]:
    """Says where any InputError in the block was found."""
    try:
        yield
    except InputError as error:
        raise error.at(place) from None


@contextmanager
def os_errors_as(cause: str, fix: str | Remedy) -> Iterator[None]:
    """Makes an InputError of any OSError in the block, with the system's reason after `cause`."""
    try:
        yield
    except OSError as error:
        raise InputError(os_problem(error, cause, fix)) from None


def os_problem(error: OSError, cause: str, fix: str | Remedy) -> Problem:
    if OPEN_FILES_ARE_LOCKED and isinstance(error, PermissionError):
        # Windows says only that access is denied, as it does of a file that is read-only.
        path = Path(error.filename2 or error.filename or "")
        if os.access(path, os.W_OK) and path.is_file():
            reason = f"another program seems to have {path.name} open"
            return Problem(f"{cause} ({reason}).", "Close it and try again.")
    return Problem(f"{cause} ({error.strerror or error}).", fix)


def past_limit(limit: str, fix: str, what: str = "it") -> InputError:
    return InputError(Problem(f"{what} is past the limit of {limit}.", fix))


class Stopped(FracasError):
    """Work was called off, and had nothing to show yet."""


class IllegalAction(FracasError):
    """An action that the rules forbid. The message gives the rule, and nothing has changed."""

    forceable = False


class AgainstTheRules(IllegalAction):
    """One that could be carried out all the same, if the GM said so."""

    forceable = True
