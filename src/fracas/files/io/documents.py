"""From a file's bytes to a table of plain data."""

import json
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

import chardet

from fracas.core.errors import InputError, Place, Problem, os_errors_as, past_limit
from fracas.core.text.words import quoted
from fracas.files.io.finding import YAML_SUFFIXES, display_name
from fracas.files.io.plain_data import Table
from fracas.files.io.syntax_errors import BadSyntax

# Only one code page, since a few accents can't tell two apart: "Björn" would be read as Cyrillic.
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
LARGEST_FILE = 5_000_000
DEEPEST = 20
# tomllib takes gigabytes over one key of some thousands of parts.
DEEP_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{DEEPEST + 1}}}""",
    re.ASCII,
)
# As in ["Mace”, “Dagger"], which is valid, but is one weapon.
RUN_TOGETHER = re.compile(r'^[^#\n]*?"[^"“”„\n]*+” *+,[^"\n]*“[^"“”\n]*+"', re.MULTILINE)

# How an encounter lists its combatants, whatever its file is called.
IN_YAML = re.compile(r"^combatants: *\n\s*+- ", re.MULTILINE)
IN_TOML_OR_JSON = re.compile(r'^ *\[\[combatants]]|"combatants": *\[', re.MULTILINE)

NO_YAML = "it is YAML, which we don't read. Write it as TOML or JSON."
RICH_TEXT = (
    "it is rich text (RTF), whatever its name. In TextEdit, choose Format > Make Plain Text, and "
    "save it again. Elsewhere, save it as plain text."
)
TOO_DEEP = f"its brackets or dots nest past the limit of {DEEPEST} deep. Flatten them."
TOO_LONG = "it holds a number with far too many digits. Shorten it."


@dataclass(frozen=True)
class Document:
    """A file's plain data, with what it takes to point back into the file."""

    path: Path
    data: Table
    # Only a roster has the rest.
    warnings: tuple[Problem, ...] = ()
    advice: Problem | None = None  # One more warning, to give if there are errors.
    columns: Mapping[str, str] = field(default_factory=dict)  # The key that each header filled.
    cells: Mapping[str | int, Mapping[str, str]] = field(default_factory=dict)  # By name and key.
    # Likewise, what a row has to give and doesn't. It is an error only if the row is used.
    gaps: Mapping[str | int, Mapping[str, Problem]] = field(default_factory=dict)
    refusal: Problem | None = None  # Why it serves only for `from`.
    excerpt: str = ""  # The one kind that was read from it, if it is too long for a fight.

    @property
    def key(self) -> tuple[Path, str]:
        return self.path.resolve(), self.excerpt

    @property
    def shown(self) -> str:
        return display_name(self.path)

    def place(self, combatant: str | int, steps: str) -> Place:
        """Where a combatant's value is, by the steps to it, as "stats.str"."""
        cells = self.cells.get(combatant, {})
        while steps and steps not in cells:
            steps = steps.rpartition(".")[0]
        return Place(self.shown, cells.get(steps, ""), combatant)


def read_document(path: Path, name: str = "") -> Table:
    """TOML, or JSON of the same shape. `name` is what messages call the file, if not its path."""
    place = Place(name or display_name(path))
    try:
        text = decode(read_bytes(path))
        if path.suffix.lower() in YAML_SUFFIXES or IN_YAML.search(text):
            raise InputError(NO_YAML)
        is_json = path.suffix.lower() == ".json" or text.lstrip().startswith("{")
        data = parse(text, is_json) if text.strip() else {}
        if not isinstance(data, dict):
            raise InputError('it holds no table of keys. Begin it with {"game": …')
    except BadSyntax as error:
        problem = error.explained(text, "JSON" if is_json else "TOML")
        raise InputError(problem.at(Place(place.file, f"line {error.line}"))) from None
    except InputError as error:
        raise error.at(place) from None
    return data


def refuse_a_document(text: str) -> None:
    """For text that is about to be read as stat blocks."""
    if IN_YAML.search(text):
        raise InputError(NO_YAML)
    if IN_TOML_OR_JSON.search(text):
        raise InputError("it is an encounter file. Give it a name that ends in .toml or .json.")


def read_bytes(path: Path) -> bytes:
    with os_errors_as("it can't be read", "Check the file."), path.open("rb") as file:
        return within_size(file.read(LARGEST_FILE + 1))


def within_size(content: bytes) -> bytes:
    if len(content) > LARGEST_FILE:
        raise past_limit("5 MB for a file", "Split it, or use `count`.")
    return content


@lru_cache(maxsize=16)  # The builder reads the same files after every edit.
def decode(content: bytes) -> str:
    """The text, with plain line ends, and without a byte-order mark or padding."""
    if content.startswith(b"{\\rtf"):
        raise InputError(RICH_TEXT)
    found = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) or 1)
    with suppress(UnicodeDecodeError):
        # chardet takes text with a few control characters for binary, and names no encoding.
        text = content.decode(found["encoding"] or "utf-8").lstrip("\ufeff").rstrip("\0\x1a")
        if "\0" not in text:
            return re.sub(r"\r\n?", "\n", text)
    raise InputError("it isn't text that we can read. Save it again, as UTF-8.")


def parse_toml_value(text: str) -> Any:
    return parse(f"value = {text}", is_json=False)["value"]


def parse(text: str, is_json: bool) -> Any:
    """Raises `BadSyntax`, or an `InputError` for what is valid but past a limit."""
    if not is_json and DEEP_KEY.search(text):
        raise InputError(TOO_DEEP)
    try:
        if is_json:
            data = json.loads(text, object_pairs_hook=without_repeats, parse_constant=refuse_nan)
        else:
            data = tomllib.loads(text)
    except json.JSONDecodeError as error:
        raise BadSyntax(error.msg, error.lineno) from None
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).rpartition(" (at ")
        line = re.match(r"line (\d+)", where)
        raise BadSyntax(cause, int(line[1]) if line else text.rstrip().count("\n") + 1) from None
    except InputError:
        raise
    except (RecursionError, ValueError) as error:
        raise InputError(TOO_LONG if isinstance(error, ValueError) else TOO_DEEP) from None
    check_limits(data, DEEPEST)
    if "”" in text and (found := RUN_TOGETHER.search(text)):
        raise BadSyntax("two values are run together", text.count("\n", 0, found.start()) + 1)
    return data


def without_repeats(pairs: list[tuple[str, Any]]) -> Table:
    table: Table = {}
    for key, value in pairs:
        if key in table:
            raise InputError(f"the key {quoted(key)} is given twice in one table. Keep one.")
        table[key] = value
    return table


def refuse_nan(name: str) -> NoReturn:
    raise InputError(f"{name} is not a number that JSON allows. Give a number.")


def check_limits(value: Any, depth: int) -> None:
    if isinstance(value, int) and value.bit_length() > 256:
        raise InputError(TOO_LONG)
    if isinstance(value, dict | list):
        if depth == 0:
            raise InputError(TOO_DEEP)
        for inner in value.values() if isinstance(value, dict) else value:
            check_limits(inner, depth - 1)
