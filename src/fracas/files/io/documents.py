"""From a file's bytes to a table of plain data."""

import json
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from fracas.core.errors import InputError, Place, Problem
from fracas.core.text.words import quoted
from fracas.files.io.syntax_errors import fix_for

LARGEST_FILE = 5_000_000
DEEPEST = 20
# tomllib takes gigabytes over one key of some thousands of parts.
DEEP_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{DEEPEST + 1}}}""",
    re.ASCII,
)


def read_document(path: Path, shown: str) -> dict[str, Any]:
    """TOML, or JSON of the same shape. `shown` is what messages call the file."""
    try:
        text = decode(read_bytes(path))
        is_json = path.suffix.lower() == ".json" or text.lstrip().startswith("{")
        if not text.strip():
            return {}
        document = parse_json(text) if is_json else parse_toml(text)
        check_depth(document, DEEPEST)
    except RecursionError:
        raise too_deep().at(Place(shown)) from None
    except BadLine as fault:
        raise InputError(fault.explained(text).at(Place(shown, f"line {fault.line}"))) from None
    except InputError as error:
        raise error.at(Place(shown)) from None
    if not isinstance(document, dict):
        raise InputError('it holds no table of keys. Begin it with {"game": …').at(Place(shown))
    return document


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"it can't be read ({error.strerror}). Check the file.") from None
    check_size(data)
    return data


def check_size(data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise InputError("it is past the limit of 5 MB for a file. Split it, or use `count`.")


def decode(data: bytes) -> str:
    """UTF-8, or what Windows programs save in its place."""
    # This goes by a byte-order mark, or else by where the zero bytes fall, in JSON or not.
    unicode = json.detect_encoding(data)
    for encoding in (unicode, "cp1252") if unicode == "utf-8" else (unicode,):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding).lstrip("\ufeff").rstrip("\0\x1a")
            if "\0" not in text:
                return re.sub(r"\r\n?", "\n", text)
    raise InputError("it isn't text that we can read. Save it again, as UTF-8.")


class BadLine(Exception):
    def __init__(self, syntax: str, cause: str, line: int) -> None:
        super().__init__(cause)
        self.syntax, self.cause, self.line = syntax, cause, line

    def explained(self, text: str) -> Problem:
        line = text.split("\n")[self.line - 1]
        fix = fix_for(line, self.cause)
        cause = self.cause[0].lower() + self.cause[1:]
        return Problem(f"this isn't valid {self.syntax} ({cause}), at {quoted(line.strip())}.", fix)


def parse_toml(text: str) -> Any:
    if DEEP_KEY.search(text):
        raise too_deep()
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).rpartition(" (at ")
        line = re.match(r"line (\d+)", where)
        last = text.rstrip().count("\n") + 1
        raise BadLine("TOML", cause, int(line[1]) if line else last) from None
    except ValueError:
        raise too_long() from None


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=without_repeats, parse_constant=refuse_constant)
    except json.JSONDecodeError as error:
        raise BadLine("JSON", error.msg, error.lineno) from None
    except InputError:
        raise
    except ValueError:
        raise too_long() from None


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise InputError(f"the key {quoted(key)} is given twice in one table. Keep one.")
        table[key] = value
    return table


def refuse_constant(name: str) -> NoReturn:
    raise InputError(f"{name} is not a number that JSON allows. Give a number.")


def check_depth(value: Any, depth: int) -> None:
    if isinstance(value, int) and value.bit_length() > 256:
        raise too_long()
    if isinstance(value, dict | list):
        if depth == 0:
            raise too_deep()
        for inner in value.values() if isinstance(value, dict) else value:
            check_depth(inner, depth - 1)


def too_deep() -> InputError:
    return InputError(f"its brackets or dots nest past the limit of {DEEPEST} deep. Flatten them.")


def too_long() -> InputError:
    return InputError("it holds a number with far too many digits. Shorten it.")
