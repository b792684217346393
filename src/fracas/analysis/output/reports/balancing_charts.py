"""The charts of a balance's search, and of how far a gauntlet's party gets."""

from matplotlib.ticker import MaxNLocator

from fracas.analysis.output.pages import stage_labels
from fracas.analysis.output.reports.drawing import GRAY, OURS, THEIRS, drawing, show_shares
from fracas.analysis.output.reports.frame import Chart
from fracas.analysis.questions.balance import Balance
from fracas.analysis.questions.gauntlet import Gauntlet
from fracas.core.text.words import percent

MOST_TICKS = 6


def search_chart(result: Balance) -> Chart:
    values = [each.value for each in result.tried]
    values += [result.value] * (result.value not in values)
    # Dice and ranges have no scale of their own, so they are spaced evenly.
    numeric = all(isinstance(value, int) for value in values)
    at = {value: int(value) if numeric else place for place, value in enumerate(values)}
    with drawing() as picture:
        axes, places = picture.axes, [at[each.value] for each in result.tried]
        axes.axhline(result.target, color=GRAY, linestyle="--", linewidth=1.4)
        axes.plot(places, [each.chance for each in result.tried], "o-", color=OURS, markersize=4)
        lows, highs = zip(*(each.interval for each in result.tried), strict=True)
        axes.vlines(places, lows, highs, color=OURS, linewidth=1)
        axes.plot(at[result.value], result.chance, "D", color=THEIRS, markersize=7)
        if numeric:
            axes.xaxis.set_major_locator(
                MaxNLocator(MOST_TICKS, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10])
            )
            axes.xaxis.set_major_formatter("{x:,.0f}")
        else:
            ticks = values[:: 1 + (len(values) - 1) // MOST_TICKS]
            axes.set_xticks([at[v] for v in ticks], [picture.name(str(v), 10) for v in ticks])
        axes.set_ylim(0, 1)
        show_shares(axes.yaxis)
        picture.label_x(result.key)
        legend = [
            ("tried", OURS),
            (f"the {'answer' if result.reached else 'nearest'}, {result.value}", THEIRS),
            (f"the target, {100 * result.target:g}%", GRAY),
        ]
        aim = result.success if result.aim == "win" else "a player character dies"
        caption = (
            "Each value that the search tried, with its 95% interval. "
            f"Those far from the target needed few {result.unit}s, so theirs are wide."
        )
        caption += " The values are in order, but not to scale." * (not numeric)
        return picture.chart(f"The chance that {aim}", caption, legend)


def survival(result: Gauntlet) -> Chart:
    with drawing(rows=len(result.stages)) as picture:
        for place, stage in enumerate(result.stages):
            picture.chance_bar(place, stage.survived, stage.interval, OURS, thickness=0.6)
        picture.label_shares(stage_labels(result))
        caption = "The chance of winning that fight and all before it, with its 95% interval."
        return picture.chart("How far the party gets", caption)


def endings(result: Gauntlet) -> Chart:
    shares = [*(stage.ends_the_day for stage in result.stages), result.survived[-1]]
    with drawing(rows=len(shares)) as picture:
        colors = [THEIRS] * len(result.stages) + [OURS]
        picture.axes.barh(range(len(shares)), shares, 0.6, color=colors)
        for place, share in enumerate(shares):
            picture.write_beside(share, place, percent(share))
        picture.label_shares([*stage_labels(result), "It comes through"])
        caption = "A day ends at the first fight that the party doesn't win."
        return picture.chart("Where the day ends", caption)
