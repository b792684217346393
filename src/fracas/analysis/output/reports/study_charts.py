"""Each combination's chance, and its difference from the first, with their margins of error."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from matplotlib.axis import Axis
from matplotlib.ticker import MaxNLocator

from fracas.analysis.output.reports.drawing import (
    COLORS,
    GRAY,
    INK,
    OURS,
    Drawing,
    drawing,
    show_shares,
)
from fracas.analysis.output.reports.frame import Chart
from fracas.analysis.questions.results import value_text
from fracas.analysis.questions.study import Row, Study

MOST_ROWS = 40
MOST_MARKED = 30
MOST_POINTS = 500
LONGEST_LABEL = 32


@dataclass(frozen=True)
class Measure:
    title: str
    of: Callable[[Row], tuple[float, float, float]]  # The figure, and the ends of its interval.
    scale: Callable[[Axis], None]
    baseline: float | None = None


def study_charts(result: Study) -> list[Chart]:
    measures = [
        Measure(f"The chance that {result.success}", chance, show_shares),
        Measure("The difference from the first, in points", difference, show_points, baseline=0),
    ]
    if key := key_along(result):
        return [as_lines(result, key, measure) for measure in measures]
    draw = as_rows if len(result.rows) <= MOST_ROWS else as_ranking
    return [draw(result, measure) for measure in measures]


def chance(row: Row) -> tuple[float, float, float]:
    return row.chance, *row.interval


def difference(row: Row) -> tuple[float, float, float]:
    return row.difference, row.difference - row.margin, row.difference + row.margin


def show_points(axis: Axis) -> None:
    axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(lambda share, _: in_points(share))
    axis.grid(True)


def in_points(share: float) -> str:
    points = round(100 * share, 6)
    return f"{points:+g}".replace("-", "−") if points else "0"


def key_along(result: Study) -> str | None:
    """Of one or two keys, the number with the most values, if there is one to draw lines along."""
    counts = {
        key: len({row.values[key] for row in result.rows})
        for key in result.keys
        if all(type(row.values[key]) in (int, float) for row in result.rows)
    }
    key = max(counts, key=counts.__getitem__, default=None)
    return key if key and counts[key] > 1 and len(result.keys) <= 2 else None


def spread(count: int, most: int) -> list[int]:
    """Places in a list, evenly spaced from its first to its last."""
    if count <= most:
        return list(range(count))
    return [place * (count - 1) // (most - 1) for place in range(most)]


def as_lines(result: Study, key: str, measure: Measure) -> Chart:
    lines: dict[str, list[Row]] = {}
    for row in result.rows:
        label = "".join(f"{k} = {value_text(value)}" for k, value in row.values.items() if k != key)
        lines.setdefault(label, []).append(row)
    labels = list(lines)
    shown = [labels[place] for place in spread(len(labels), len(COLORS))]
    legend = list(zip(shown, COLORS, strict=False))
    with drawing() as picture:
        for label, color in legend:
            rows = sorted(lines[label], key=lambda row: row.values[key])
            trace(picture, [row.values[key] for row in rows], rows, measure, color)
        whole = all(isinstance(row.values[key], int) for row in result.rows)
        picture.axes.xaxis.set_major_locator(MaxNLocator(7, integer=whole, steps=[1, 2, 5, 10]))
        picture.label_x(key)
        caption = "Each with its 95% margin of error."
        if len(shown) < len(labels):
            caption += f" Of {len(labels):,} lines, {len(shown)} are drawn, evenly spaced."
        return picture.chart(measure.title, caption, legend if len(labels) > 1 else ())


def as_ranking(result: Study, measure: Measure) -> Chart:
    rows = sorted(result.rows, key=lambda row: -measure.of(row)[0])
    with drawing() as picture:
        trace(picture, range(1, len(rows) + 1), rows, measure, OURS)
        picture.axes.set(xlim=(1, len(rows)), xlabel="Combinations, from best to worst")
        caption = "There are too many to name here. The band is the 95% margin of error."
        return picture.chart(measure.title, caption)


def trace(
    picture: Drawing, along: Sequence[float], rows: Sequence[Row], measure: Measure, color: str
) -> None:
    axes, places = picture.axes, spread(len(rows), MOST_POINTS)
    along = [along[place] for place in places]
    figures, lows, highs = zip(*(measure.of(rows[place]) for place in places), strict=True)
    if len(rows) <= MOST_MARKED:
        axes.plot(along, figures, "o-", color=color, markersize=4)
        axes.vlines(along, lows, highs, color=color, linewidth=1)
    else:
        axes.plot(along, figures, color=color)
        axes.fill_between(along, lows, highs, color=color, alpha=0.2, linewidth=0)
    if measure.baseline is None:
        axes.set_ylim(0, 1)
    else:
        axes.axhline(measure.baseline, color=GRAY, linewidth=1, zorder=1)
    measure.scale(axes.yaxis)


def as_rows(result: Study, measure: Measure) -> Chart:
    figures, lows, highs = zip(*map(measure.of, result.rows), strict=True)
    with drawing(rows=len(figures)) as picture:
        axes, places = picture.axes, range(len(figures))
        axes.barh(places, figures, 0.6, color=[GRAY, *[OURS] * (len(figures) - 1)], alpha=0.75)
        axes.hlines(places, lows, highs, color=INK, linewidth=1.2)
        if measure.baseline is None:
            axes.set_xlim(0, 1)
        else:
            axes.use_sticky_edges = False
            axes.axvline(measure.baseline, color=GRAY, linewidth=1)
        measure.scale(axes.xaxis)
        labels = [", ".join(map(value_text, row.values.values())) for row in result.rows]
        picture.label_rows(labels, LONGEST_LABEL)
        caption = (
            f"By {', '.join(result.keys)}, in the table's order. "
            "Each thin line is the 95% margin of error."
        )
        return picture.chart(measure.title, caption)
