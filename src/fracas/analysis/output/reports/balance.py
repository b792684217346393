"""The report of a balance: how the chance follows the figure, and then the balanced fight."""

from matplotlib.ticker import MaxNLocator

from fracas.analysis.output.balancing_pages import balance_page
from fracas.analysis.output.reports.drawing import GRAY, OURS, THEIRS, drawing, show_shares
from fracas.analysis.output.reports.frame import Chart, Charts, Section, report
from fracas.analysis.output.reports.method import method_section
from fracas.analysis.output.reports.simulation import closer_look, day_of
from fracas.analysis.questions.balance import Balance
from fracas.analysis.running.jobs import TacticsChoice
from fracas.analysis.running.runner import Runner
from fracas.core.combat.encounter import Encounter
from fracas.core.text.page import Table
from fracas.core.text.words import counted

MOST_TICKS = 6


def balance_report(
    result: Balance, balanced: Encounter, tactics: TacticsChoice, runner: Runner
) -> str:
    day = day_of(balanced, result.side, result.confirming_seed, tactics)
    blocks = balance_page(result).blocks
    details = [each for each in blocks if isinstance(each, Table | str) and each != str(result)]
    title = "The balanced fight" if result.reached else "The nearest fight"
    seeds = (
        f"The search was on seed {result.seed}, and all else is on seed {result.confirming_seed}."
    )
    sections = [
        Section("What to change", [Charts([search_chart(result)]), *details]),
        *closer_look(title, f"{result.key} = {result.value}", day, result.answer.fights, runner),
        method_section(day, seeds),
    ]
    run = f"A search of {counted(result.fights, 'fight')}, seed {result.seed}"
    return report(result.name, result.game, run, str(result), sections, runner.stopped)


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
        aim = f"{result.side} wins" if result.aim == "win" else "a player character dies"
        caption = (
            "Each value that the search tried, with its 95% interval. "
            "Those far from the target needed few fights, so theirs are wide."
        )
        caption += " The values are in order, but not to scale." * (not numeric)
        return picture.chart(f"The chance that {aim}", caption, legend)
