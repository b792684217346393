"""A sheet cut down for use in a fight: what it can do comes first, with no sums."""

from dataclasses import replace

from fracas.core.text.page import Histogram, Page, TextTable

# By how a table's first heading begins.
FIRST = ("Power", "Item", "Trait", "Has", "Attack", "Spell")
UNLABELLED = ("", "Does", "Notes", "Now")  # Columns whose cells speak for themselves.


def stat_block(sheet: Page) -> Page:
    blocks = [without_parts(e) if isinstance(e, TextTable) else e for e in sheet.blocks]
    return replace(sheet, blocks=sorted(blocks, key=rank))


def rank(block: TextTable | Histogram | str) -> int:
    if not isinstance(block, TextTable):
        return -1 if str(block).startswith(("Notes:", "Not played:")) else len(FIRST)
    return next((n for n, e in enumerate(FIRST) if block.columns[0].startswith(e)), len(FIRST))


def without_parts(table: TextTable) -> TextTable:
    """A row that has nothing but its parts keeps them."""
    kept = [n for n, name in enumerate(table.columns) if not name.lower().endswith("parts")]
    rows = [[row[n] for n in kept] for row in table.rows]
    rows = [
        short if any(short[1:]) else [short[0], " ".join(whole[1:]).strip(), *short[2:]]
        for short, whole in zip(rows, table.rows, strict=True)
    ]
    return TextTable([table.columns[n] for n in kept], rows, title=table.title)


def lines_of(sheet: Page) -> dict[str, str]:
    """Each row in a line, by its first cell."""
    tables = [each for each in stat_block(sheet).blocks if isinstance(each, TextTable)]
    return {
        row[0]: ", ".join(
            cell if column in UNLABELLED else f"{column} {cell}"
            for column, cell in zip(table.columns[1:], row[1:], strict=True)
            if cell
        )
        for table in reversed(tables)  # An attack wins over a skill of the same name.
        for row in table.rows
    }
