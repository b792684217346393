"""Brings a TOML text into line with changed data, leaving its comments and layout alone.

tomlkit has no public way to move a comment, so this edits its `Container.body` and `trivia`.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Comment, InlineTable, Item, Null, Table, Whitespace

from fracas.core.text.names import fold
from fracas.files.io.plain_data import get, spelling

LONGEST_LINE = 80
ITEMS_A_LINE = 10
# All that can hold a #. A row of a map may begin with one, and is no comment.
HASHES = re.compile(
    r"(?P<comment>^[ \t]*#[^\n]*)|#[^\n]*"
    r'|"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"'
    r"|'''.*?'{3,5}|'[^']*'",
    re.MULTILINE | re.DOTALL,
)


def patch_toml(text: str, data: dict[str, Any], keeps_remarks: bool = False) -> str | None:
    """None if the text is laid out in a way that can't be made to say that."""
    old = tomllib.loads(text)
    if same(old, data):
        return text
    try:
        document = tomlkit.parse(text if text.endswith("\n") or not text else f"{text}\n")
        patch_table(document, old, data)
        patched = tomlkit.dumps(document)
        patched = with_lost_comments(
            text, with_remarks(text, patched) if keeps_remarks else patched
        )
        return patched if same(tomllib.loads(patched), data) else None
    except (TOMLKitError, ValueError, LookupError):
        return None


def with_remarks(old: str, new: str) -> str:
    """A line that has gone and had a comment stays where it was, all of it as a comment."""
    lost = Counter(comments_in(old).values()) - Counter(comments_in(new).values())
    if not lost:
        return new
    comments, before, after = comments_in(old), old.split("\n"), new.split("\n")
    lines: list[str] = []
    matcher = SequenceMatcher(a=before, b=after, autojunk=False)
    for verb, start, end, new_start, new_end in matcher.get_opcodes():
        for place in range(start, end) if verb != "equal" else ():
            if lost[comment := comments.get(place, "")] > 0:
                lost[comment] -= 1
                line = before[place]
                lines.append(line if line.strip() == comment else re.sub(r"^\s*", r"\g<0># ", line))
        lines += after[new_start:new_end]
    text = "\n".join(lines)
    return text if same(tomllib.loads(text), tomllib.loads(new)) else new


def comments_in(text: str) -> dict[int, str]:
    """By line."""
    found = (each for each in HASHES.finditer(text) if each[0].lstrip().startswith("#"))
    return {text.count("\n", 0, each.start()): each[0].strip() for each in found}


def with_lost_comments(old: str, new: str) -> str:
    """A line of comment whose place has gone is moved to the end."""
    lines = [each["comment"].strip() for each in HASHES.finditer(old) if each["comment"]]
    lost = "".join(f"{line}\n" for line in lines if line not in new)
    return f"{new.rstrip()}\n\n{lost}" if lost else new


def same(old: Any, new: Any) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return len(old) == len(new) and all(
            same(value, new.get(spelling(new, key))) for key, value in old.items()
        )
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(same, old, new))
    return repr(old) == repr(new)  # To Python, true is 1 and nan isn't nan.


def patch_table(table: Any, old: dict[str, Any], new: dict[str, Any]) -> None:
    at_top, may_wrap = isinstance(table, tomlkit.TOMLDocument), not isinstance(table, InlineTable)
    with trailing_comments_set_aside(table):
        for key in [key for key in old if spelling(new, key) not in new]:
            del table[key]
        for ours, value in new.items():
            key = spelling(old, ours)
            if key not in old or not patch(table[key], old[key], value):
                was = table[key].as_string() if is_lines(old.get(key)) and is_lines(value) else ""
                if was.startswith("'''") and "'''" not in value:
                    table[key] = tomlkit.value(f"'''\n{value}'''")
                else:
                    table[key] = section(value) if at_top else inline(value, may_wrap)


def patch(item: Any, old: Any, new: Any) -> bool:
    """Whether the item now says `new`. If not, it has to be replaced."""
    if same(old, new):
        return True
    if isinstance(old, dict) and isinstance(new, dict):
        if isinstance(item, InlineTable) and {*map(fold, old)} != {*map(fold, new)}:
            return False  # tomlkit would leave it badly spaced.
        patch_table(item, old, new)
        return True
    if isinstance(old, list) and isinstance(new, list) and old and new:
        if isinstance(item, AoT) and not all(isinstance(each, dict) for each in new):
            return False
        patch_list(item, old, new)
        return True
    return False


def patch_list(items: Any, old: list[Any], new: list[Any]) -> None:
    matcher = SequenceMatcher(a=[*map(identity, old)], b=[*map(identity, new)], autojunk=False)
    for _, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
        wanted = new[new_start:new_end]
        places = list(range(start, end))
        if len(places) > len(wanted):
            places.sort(
                key=lambda place: -max((keys_in_common(old[place], w) for w in wanted), default=0)
            )
        kept, dropped = sorted(places[: len(wanted)]), places[len(wanted) :]
        for offset, value in enumerate(wanted[len(kept) :]):
            insert(items, end + offset, value)
        for place, value in zip(kept, wanted, strict=False):
            if not patch(items[place], old[place], value):
                items[place] = inline(value)
        for place in sorted(dropped, reverse=True):
            remove(items, place)


def identity(value: Any) -> str:
    return repr(get(value, "name", value) if isinstance(value, dict) else value)


def keys_in_common(old: Any, new: Any) -> int:
    if not isinstance(old, dict) or not isinstance(new, dict):
        return 0
    return sum(same(value, get(new, key)) for key, value in old.items())


def insert(items: Any, place: int, value: Any) -> None:
    if not isinstance(items, AoT):
        items.insert(place, inline(value))
        return
    table = section(value)
    comments = pop_trailing_comments(items[place - 1]) if place else []
    items.insert(place, table)
    table.trivia.indent = "\n"
    table.value.body.extend((None, comment) for comment in comments)


def remove(items: Any, place: int) -> None:
    """The comments that end a table are about the next one, so they are kept."""
    comments = pop_trailing_comments(items[place])
    if any(isinstance(comment, Comment) for comment in comments):
        if place + 1 < len(items):
            heading = "".join(comment.as_string() for comment in comments).lstrip("\n")
            items[place + 1].trivia.indent = heading + items[place + 1].trivia.indent
        elif place:
            last_container(items[place - 1]).body.extend((None, comment) for comment in comments)
    if isinstance(items, AoT) and place + 1 < len(items):
        items[place + 1].trivia.indent = items[place].trivia.indent + items[place + 1].trivia.indent
    del items[place]


def last_container(item: Table | AoT) -> Container:
    table = item[-1] if isinstance(item, AoT) else item
    last = table.value.body[-1][1] if table.value.body else None
    container: Container = last_container(last) if isinstance(last, Table | AoT) else table.value
    return container


def pop_trailing_comments(item: Any) -> list[Item]:
    """Take off the comments and blank lines that end a table."""
    if not isinstance(item, Table | AoT):
        return []
    body, comments = last_container(item).body, list[Item]()
    while body and isinstance(body[-1][1], Comment | Whitespace):
        comments.insert(0, body.pop()[1])
    return comments


@contextmanager
def trailing_comments_set_aside(table: Any) -> Iterator[None]:
    """So that a new key joins the others, above the comments that head the next table."""
    body = table.value.body if isinstance(table, Table) else getattr(table, "body", [])
    end = next((n for n, (_, item) in enumerate(body) if isinstance(item, Table | AoT)), len(body))
    start = end
    while start and isinstance(body[start - 1][1], Comment | Whitespace):
        start -= 1
    if not start and isinstance(table, tomlkit.TOMLDocument):
        start = end  # These head the file.
    comments, at_end = body[start:end], end == len(body)
    gaps = [Null() for _ in comments]
    body[start:end] = [(None, gap) for gap in gaps]
    yield
    if at_end:
        body.extend(comments)
        return
    for gap, comment in zip(gaps, comments, strict=True):
        body[next(n for n, (_, item) in enumerate(body) if item is gap)] = comment


def section(value: Any) -> Any:
    """At the top of a file a table has a [heading], and a list of tables has [[headings]]."""
    if isinstance(value, dict):
        table = tomlkit.table()
        for key, inner in value.items():
            table[key] = inline(inner, wrap=True)
        return table
    if isinstance(value, list) and value and all(isinstance(each, dict) for each in value):
        tables = tomlkit.aot()
        tables.extend(map(section, value))
        return tables
    return inline(value, wrap=True)


def is_lines(value: Any) -> bool:
    """As a map is, which has to stay a picture."""
    return isinstance(value, str) and "\n" in value and value.replace("\n", "").isprintable()


def inline(value: Any, wrap: bool = False) -> Any:
    if is_lines(value):
        escaped = value.replace("\\", "\\\\").replace('"', '\\"')
        return tomlkit.value(f'"""\n{escaped}"""')
    text = toml_text(value)
    if wrap and isinstance(value, list) and len(text) > LONGEST_LINE:
        step = 1 if any(isinstance(each, dict) for each in value) else ITEMS_A_LINE
        lines = [toml_text(value[n : n + step])[1:-1] for n in range(0, len(value), step)]
        text = "[\n" + "".join(f"  {line},\n" for line in lines) + "]"
    return tomlkit.value(text)


def toml_text(value: Any) -> str:
    if isinstance(value, dict):
        pairs = [f"{tomlkit.key(key).as_string()} = {toml_text(v)}" for key, v in value.items()]
        return f"{{ {', '.join(pairs)} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml_text, value))}]"
    return str(tomlkit.item(value).as_string())
