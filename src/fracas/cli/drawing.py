"""Draws pages. All text is shown as it is: a name is never read as markup."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.control import strip_control_codes
from rich.segment import Segment, Segments
from rich.style import Style

from fracas.cli.tables import table_lines
from fracas.core.text.page import Histogram, Page, TextTable, Verbatim
from fracas.core.text.words import percent

BAR_WIDTH = 40
# When no terminal says otherwise, wide enough that a row of figures stays on one line.
PIPE_WIDTH = 120
BOLD, CYAN = Style(bold=True), Style(color="cyan")


def show(page: Page, as_json: bool) -> None:
    if as_json:
        print(json.dumps(page.data, indent=2))
    else:
        draw([page])


def draw(pages: Iterable[Page]) -> None:
    console = Console(width=None if sys.stdout.isatty() else PIPE_WIDTH)
    for place, page in enumerate(pages):
        parts = [Segment("\n\n" * bool(place)), *parts_of(page, console)]
        console.print(Segments(parts), end="", crop=False)


def parts_of(page: Page, console: Console) -> Iterator[Segment]:
    width, ascii_only = console.width, not console.encoding.startswith("utf")
    yield from line(page.title, BOLD)
    for block in filter(None, [*page.blocks, page.notice]):
        yield Segment.line()
        if isinstance(block, str):
            as_it_is = isinstance(block, Verbatim) or not sys.stdout.isatty()
            yield from line(block if as_it_is else wrapped(block, width))
            continue
        if block.title:
            yield from line(block.title, BOLD)
        if isinstance(block, TextTable):
            heads, body = table_lines(block, width, "-" if ascii_only else "─")
            for head in heads:
                yield from line(head, BOLD)
            yield from line("\n".join(body))
        else:
            yield from bars(block, "#" if ascii_only else "█", width)


def line(text: str, style: Style | None = None) -> tuple[Segment, Segment]:
    return Segment(strip_control_codes(text), style), Segment.line()


def say(text: str) -> None:
    if text:
        print(wrapped(text, shutil.get_terminal_size().columns) if sys.stdout.isatty() else text)


def wrapped(text: str, width: int) -> str:
    """Where indenting means something, the rest of a line hangs deeper still."""
    hang = "    " if "\n " in text else ""
    return "\n".join(
        textwrap.fill(line, width - 1, subsequent_indent=hang, break_on_hyphens=False)
        for line in text.split("\n")
    )


def bars(block: Histogram, brick: str, room: int) -> Iterator[Segment]:
    tallest = max(chance for _, chance in block.bars) or 1
    labels = max(len(label) for label, _ in block.bars)
    width = max(BAR_WIDTH // 4, min(BAR_WIDTH, room - labels - 10))
    for label, chance in block.bars:
        yield Segment(f"{label:>{labels}} {percent(chance):>6} ")
        yield from line(brick * round(width * chance / tallest), CYAN)
