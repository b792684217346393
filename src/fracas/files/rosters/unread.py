"""What a reader passed over in pasted text, so that a person can see that nothing is missing."""

import re
from bisect import bisect_right
from itertools import groupby

from fracas.files.io.documents import Document
from fracas.files.rosters.formats import all_records
from fracas.files.rosters.headers import is_header
from fracas.files.rosters.records import Record
from fracas.files.rosters.stat_blocks.lines import split_lines
from fracas.files.rosters.stat_blocks.titles import SECTIONS

WORD = re.compile(r"[^\W\d_]+|[0-9]+")


def unread_lines(text: str, document: Document) -> list[tuple[int, str]]:
    """Each line's number, and its words that reached no sheet. `document` was read from it."""
    records = all_records(text.encode(errors="replace"), True)[0]
    fighting = {places[""] for places in document.cells.values()}
    starts = [int(each.place.split()[-1]) for each in records]
    words = [words_read(each, document) if each.place in fighting else set() for each in records]
    headers = {word for each in records for name in each.letters for word in words_in(name)}
    unread = []
    for number, line in enumerate(split_lines(text), 1):
        here = max(0, bisect_right(starts, number) - 1)
        # Labels may stand above the line that a record starts on.
        read = headers.union(words[here], *map(words_in, labels_of(records[here + 1 : here + 2])))
        if not is_a_heading(line) and (left := left_of(line, read)):
            unread.append((number, left))
    return unread


def words_in(text: object) -> list[str]:
    return WORD.findall(str(text).casefold())


def labels_of(records: list[Record]) -> list[str]:
    return [header for each in records for header in each.headers if is_header(header)]


def words_read(record: Record, document: Document) -> set[str]:
    """A table's spare columns have a warning of their own, and needn't be listed on every row."""
    cells = [each for each in record.cells if record.letters or each.header in document.columns]
    texts = [
        record.as_printed,
        *record.empty_labels,
        *(f"{each.header} {each.value}" for each in cells),
    ]
    return {word for each in texts for word in words_in(each)}


def is_a_heading(line: str) -> bool:
    words = " ".join(words_in(line))
    return words in SECTIONS or is_header(words)


def left_of(line: str, read: set[str]) -> str:
    """All of it if most of it wasn't read, and otherwise only the words that weren't."""
    parts = [(part, read.issuperset(words_in(part))) for part in line.split() if words_in(part)]
    if 2 * sum(is_read for _, is_read in parts) < len(parts):
        return " ".join(line.split())
    runs = (
        " ".join(p for p, _ in run)
        for is_read, run in groupby(parts, lambda p: p[1])
        if not is_read
    )
    return " … ".join(runs)
