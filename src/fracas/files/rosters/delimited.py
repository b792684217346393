"""Reads a table in text, with commas, semicolons, tabs or bars between its cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from fracas.core.errors import InputError, past_limit
from fracas.files.io.documents import LARGEST_FILE
from fracas.files.rosters.records import MOST_CELLS, MOST_ROWS, Cell, Worksheet, too_many_rows
from fracas.files.rosters.tables import LOWEST_HEADER, find_header, is_surely_a_header

DELIMITERS = ",;\t|"
SAMPLE_LENGTH = 50_000
GAP = re.compile(" {2,}")
# Markdown, and what is left of each. A link begins with a letter, as no list of squares does.
LINKS = (
    (re.compile(r"\[\[(?:[^\[\]|\n]{1,200}\|)?([^\W\d][^\[\]|\n]{0,200})\]\]"), r"\1"),
    (re.compile(r"\[([^\[\]|\n]{1,200})\]\([^()|\s]{0,500}\)"), r"\1"),
)
MARKUP = (
    *LINKS,
    (re.compile(r"\*\*"), ""),
    (re.compile(r"(?<!\w)(\*|__?|`)(?=\S)([^|\n]{1,200}?)(?<=\S)\1(?!\w)"), r"\2"),
    (re.compile(r"<br ?/?>"), "; "),
    (re.compile(r"\\\|"), "¦"),
)
EMPTY_ROW: list[Cell] = []


def lines_of(text: str, delimiter: str) -> Iterator[list[str]]:
    # One cell can hold a whole map's walls.
    csv.field_size_limit(max(csv.field_size_limit(), LARGEST_FILE))
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)


def likeliest_delimiter(text: str) -> tuple[int, str]:
    """The one that shows the most headers that we know, and how many that is."""

    def headers(delimiter: str) -> int:
        rows = islice(lines_of(text[:SAMPLE_LENGTH], delimiter), 1_000)
        return find_header(Worksheet("", [[*row] for row in rows]))[0]

    return max(((headers(each), each) for each in DELIMITERS), key=lambda found: found[0])


def read_delimited(text: str) -> Worksheet:
    delimiter = likeliest_delimiter(text)[1]
    text = with_ditto_marks(with_straight_quotes(text, delimiter), delimiter)
    for markup, rest in MARKUP if delimiter == "|" else ():
        text = markup.sub(rest, text)
    rows: list[list[Cell]] = []
    count = cells = 0
    for row in lines_of(text, delimiter):
        rows.append([*row] if any(row) else EMPTY_ROW)
        if (count := count + any(row)) > MOST_ROWS + LOWEST_HEADER:
            raise too_many_rows()
        if (cells := cells + len(row) - row.count("")) > MOST_CELLS:
            raise past_limit(f"{MOST_CELLS:,} cells", "Drop some columns.")
    check_quotes(text, delimiter)
    return Worksheet("", rows, delimiter=delimiter)


def with_straight_quotes(text: str, delimiter: str) -> str:
    """Straightens curly quotes around a cell with a delimiter in it, or all if a header has any."""
    edge, inside = re.escape(delimiter), '[^“”"\n]{0,500}'
    wanted = inside if "“name”" in text.lower() else rf"(?={inside}”)[^“”\n{edge}]*{edge}{inside}"
    curled = rf"(^|{edge}) *“({wanted})” *(?={edge}|$)"
    return re.sub(curled, r'\1"\2"', text, flags=re.M) if "“" in text else text


def with_ditto_marks(text: str, delimiter: str) -> str:
    """A quote that is typed alone in a cell, and that nothing closes, is a ditto mark."""
    edge = re.escape(delimiter) + "\n"
    alone = rf'"(?= *+(?:[{edge}]|\Z))(?![^"]*+(?<![{edge} ])")'
    cell = rf'(?<![^{edge}]) *+(?:({alone})|"(?:[^"]++|"")*+")'
    return re.sub(cell, lambda found: "〃" if found[1] else found[0], text)


def with_tabs(text: str) -> str:
    """For a table that is lined up with spaces. Any other text stays as it is."""
    lines = [GAP.split(line.strip()) for line in text[:SAMPLE_LENGTH].split("\n")]
    header = next((n for n, cells in enumerate(lines) if is_surely_a_header([*cells])), None)
    if header is None or "\t" in text or ":" in "".join(lines[header]):
        return text
    lines = [GAP.split(line.strip()) for line in text.split("\n", MOST_ROWS + LOWEST_HEADER)]
    for number, cells in enumerate(lines[header:], start=header + 1):
        if 1 < len(cells) != len(lines[header]):
            raise InputError(
                f"line {number} doesn't have one figure for each header. Put a dash in each gap, "
                "and two spaces between the columns."
            )
    return "\n".join("\t".join(cells) for cells in lines)


def check_quotes(text: str, delimiter: str) -> None:
    """A quote that is left open would swallow the rows after it without a word."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        first = reader.line_num + 1
        try:
            if next(reader, None) is None:
                return
        except csv.Error:
            # Text after a closing quote is a fault too, but on a single line it does no harm.
            if reader.line_num > first:
                raise InputError(
                    f"line {first} opens a quote that isn't closed. Close it."
                ) from None
