"""The small parts that the builder's pages share."""

from collections.abc import Sequence
from typing import Any

from nicegui import ui

from fracas.core.errors import Problem
from fracas.core.text.page import Histogram, Page, TextTable
from fracas.core.text.words import percent
from fracas.web.wording import for_browser

MOST_SHOWN = 5
MOST_ACROSS = 7  # A sheet's columns, with each of words counting as two.


def heading(text: str, level: int) -> ui.label:
    return ui.label(text).props(f"role=heading aria-level={level}").classes(f"heading-{level}")


def some_of(
    problems: Sequence[Problem], in_file: str = "", prefix: str = "", most: int = MOST_SHOWN
) -> str:
    """The first few, a line each."""
    lines = []
    for each in problems[:most]:
        line = prefix + for_browser(each, in_file)
        place = each.place  # A line that opens with a file's name or a key keeps its case.
        is_prose = place.file == in_file and (place.combatant or not place.key)
        lines.append(line[:1].upper() + line[1:] if is_prose else line)
    more = [f"And {len(problems) - most} more."] * (len(problems) > most)
    return "\n".join([*lines, *more])


def group(label: str) -> ui.element:
    made = ui.element().props("role=group")
    made.props["aria-label"] = label
    return made


def menu(label: str, options: Any, value: Any = None, **more: Any) -> ui.select:
    made = ui.select(options, label=label, value=value, **more)
    return made.props("outlined dense options-dense stack-label hide-bottom-space behavior=menu")


def offer(select: ui.select, options: dict[Any, str], usual: Any = None) -> None:
    """What was chosen stays chosen, if it is still there."""
    kept = (each for each in (select.value, usual, *options) if each in options)
    select.set_options(options, value=next(kept, None))


def draw_page(page: Page, level: int = 2) -> None:
    if page.title:
        heading(page.title, level)
    for block in page.blocks:
        if isinstance(block, Histogram):
            draw_chart(block, level + 1)
        elif isinstance(block, TextTable):
            draw_table(block, level + 1)
        elif block:
            ui.label(block).classes("prose")
    if page.notice:
        ui.label(page.notice).classes("muted small")


def draw_chart(chart: Histogram, level: int) -> None:
    heading(chart.title, level)
    longest = max((chance for _, chance in chart.bars), default=0) or 1
    with group(chart.title).classes("bars"):
        for label, chance in chart.bars:
            ui.label(label)
            ui.element().classes("bar").style(f"width: {chance / longest:.1%}")
            ui.label(percent(chance))


def draw_table(table: TextTable, level: int) -> None:
    if table.title:
        heading(table.title, level)
    rows = [("th", table.columns)] * any(table.columns) + [("td", row) for row in table.rows]
    is_wide = 2 * len(table.columns) - len(table.figures) > MOST_ACROSS
    # It takes the focus, so that keys can scroll it.
    with (
        ui.element().classes("scrolls").props("tabindex=0"),
        ui.element("table").classes("figures" + " broad" * is_wide),
    ):
        for tag, cells in rows:
            with ui.element("tr"):
                for number, cell in enumerate(cells):
                    with ui.element(tag).classes("figure" * (number in table.figures)) as box:
                        if is_wide and number and cell:
                            box.props["data-label"] = table.columns[number]
                        ui.label(cell)
