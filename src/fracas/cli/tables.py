"""Lays a table out in lines of text. Words may wrap, but a figure is never cut."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cached_cell_len as cell_len
from rich.cells import chop_cells

from fracas.core.text.page import TextTable

GAP = "  "
LONGEST_WORD = 24  # A longer one may be folded.


def table_lines(table: TextTable, room: int, rule: str) -> tuple[list[str], list[str]]:
    """The lines of its head, and the rest."""
    widths = widths_of(table, room)
    if widths is None:
        return [], list(row_by_row(table, room))
    body = [line for row in table.rows for line in row_lines(row, widths, table.figures)]
    across = sum(widths) + len(GAP) * (len(widths) - 1)
    return row_lines(table.columns, widths, table.figures, is_head=True), [rule * across, *body]


def widths_of(table: TextTable, room: int) -> list[int] | None:
    """The heads of figures give way first, and then the widest. None if they can't all fit."""
    columns = list(zip_longest(table.columns, *table.rows, fillvalue=""))
    widths = [max(map(cell_len, "\n".join(cells).split("\n"))) for cells in columns]
    room -= len(GAP) * (len(widths) - 1)
    if sum(widths) <= room:
        return widths
    least = [least_width(cells, place in table.figures) for place, cells in enumerate(columns)]
    if sum(least) > room:
        return None
    for _ in range(sum(widths) - room):
        places = [place for place, width in enumerate(widths) if width > least[place]]
        widths[max(places, key=lambda place: (place in table.figures, widths[place]))] -= 1
    return widths


def least_width(cells: Sequence[str], is_figure: bool) -> int:
    longest_word = max(map(cell_len, " ".join(cells).split()), default=0)
    figures = map(cell_len, cells[1:] if is_figure else ())
    return max([min(LONGEST_WORD, longest_word), *figures])


def row_lines(
    cells: Sequence[str], widths: list[int], figures: Sequence[int], is_head: bool = False
) -> list[str]:
    """A head stands on its last line, and any other row hangs from its first."""
    parts = [padded(cell, widths[n], n in figures) for n, cell in enumerate(cells)]
    if [*map(cell_len, parts)] == widths and "\n" not in (line := GAP.join(parts)):
        return [line.rstrip()]
    step = -1 if is_head else 1
    stacks = [folded(cell, width)[::step] for cell, width in zip(cells, widths, strict=False)]
    return [
        GAP.join(padded(part, widths[n], n in figures) for n, part in enumerate(parts)).rstrip()
        for parts in zip_longest(*stacks, fillvalue="")
    ][::step]


def padded(text: str, width: int, is_figure: bool) -> str:
    spaces = " " * (width - cell_len(text))
    return spaces + text if is_figure else text + spaces


def folded(text: str, width: int) -> list[str]:
    if "\n" in text:
        return [line for part in text.split("\n") for line in folded(part, width)]
    if cell_len(text) <= width:
        return [text]
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, max(2, width))
    return lines


def row_by_row(table: TextTable, room: int) -> Iterator[str]:
    """For a terminal that is too narrow for columns: each cell gets a line, under its name."""
    for number, row in enumerate(table.rows):
        yield from [""] * bool(number)
        for place, (title, cell) in enumerate(zip(table.columns, row, strict=False)):
            text = f"{title}: {cell}" if title else cell
            if cell and place in table.figures and cell_len(text) > room:
                yield from (*folded(f"{title}:", room), cell)
            elif cell:
                yield from folded(text, room)
