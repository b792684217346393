"""Draws pages. All text is shown as it is: a name is never read as markup."""

import json
import shutil
import sys
import textwrap

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from fracas.core.text.page import Histogram, Page, Table, Verbatim
from fracas.core.text.words import percent

BAR_WIDTH = 40
# When no terminal says otherwise, wide enough that a row of figures stays on one line.
PIPE_WIDTH = 120


def show(page: Page, as_json: bool) -> None:
    if as_json:
        print(json.dumps(page.data, indent=2))
        return
    width = None if sys.stdout.isatty() else PIPE_WIDTH
    console = Console(markup=False, emoji=False, highlight=False, width=width)
    console.print(Text(page.title, style="bold"), soft_wrap=True)
    for block in filter(None, [*page.blocks, page.notice]):
        console.print()
        if isinstance(block, str):
            as_it_is = isinstance(block, Verbatim) or not sys.stdout.isatty()
            console.print(block if as_it_is else wrapped(block, console.width), soft_wrap=True)
            continue
        if block.title:
            console.print(Text(block.title, style="bold"))
        if isinstance(block, Table):
            console.print(table(block))
        else:
            console.print(bars(block, "#" if console.options.ascii_only else "█", console.width))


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


def table(block: Table) -> RichTable:
    drawn = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for place, title in enumerate(block.columns):
        is_figure = place in block.figures
        drawn.add_column(
            Text(title),
            justify="right" if is_figure else "left",
            no_wrap=is_figure,
            overflow="fold",
        )
    for row in block.rows:
        drawn.add_row(*map(Text, row))
    return drawn


def bars(block: Histogram, brick: str, room: int) -> Text:
    tallest = max(chance for _, chance in block.bars) or 1
    labels = max(len(label) for label, _ in block.bars)
    width = max(BAR_WIDTH // 4, min(BAR_WIDTH, room - labels - 10))
    lines = [
        Text.assemble(
            f"{label:>{labels}} {percent(chance):>6} ",
            (brick * round(width * chance / tallest), "cyan"),
        )
        for label, chance in block.bars
    ]
    return Text("\n").join(lines)
