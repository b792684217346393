"""The charts of one fight: outcomes, rounds, health, who falls and who deals the damage."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate

from matplotlib.ticker import MaxNLocator

from fracas.analysis.output.pages import by_kind, combatants_table, endings_tables, histogram
from fracas.analysis.output.reports.drawing import COLORS, GRAY, drawing, show_shares
from fracas.analysis.output.reports.frame import Block, Chart, Charts
from fracas.analysis.output.reports.health import HealthByRound
from fracas.analysis.questions.margins import wilson
from fracas.analysis.questions.simulation import CombatantResult, Simulation
from fracas.core.text.words import counted, percent

MOST_BARS = 20
# The health chart stops once this share of the fights are over.
ALL_BUT_OVER = 0.99


def fight_blocks(result: Simulation, course: HealthByRound, stopped: bool) -> list[Block]:
    why = "the run was stopped" if stopped else "none of the days played again came this far"
    missing = f"Health by round is missing, since {why}."
    return [
        Charts([outcomes(result), rounds(result)]),
        *endings_tables(result),
        Charts([health(result, course)]) if course.fights else missing,
        Charts([falls(result), damage(result)]),
        combatants_table(result),
    ]


def colors_of(result: Simulation) -> dict[str, str]:
    """By side, with the party's first. With too many sides, those that win least have none."""
    sides = list(result.wins)
    if len(sides) > len(COLORS):
        sides.sort(key=lambda side: -result.wins[side])
    sides.sort(key=lambda side: side != result.party)
    return dict(zip(sides, COLORS, strict=False))


def outcomes(result: Simulation) -> Chart:
    colors, fights = colors_of(result), result.fights
    bars = [(f"{side} wins", result.wins[side], color) for side, color in colors.items()]
    others = sum(won for side, won in result.wins.items() if side not in colors)
    rest = (("another side wins", others), ("draw", result.draws), ("escape", result.escapes))
    bars += [(label, count, GRAY) for label, count in rest if count]
    with drawing(rows=max(8, len(bars))) as picture:
        for place, (_, count, color) in enumerate(bars):
            picture.chance_bar(place, count / fights, wilson(count, fights), color, thickness=0.55)
        picture.label_shares([label for label, _, _ in bars])
        caption = f"Of {counted(fights, 'fight')}. Each thin line is the 95% interval."
        return picture.chart("Outcomes", caption)


def rounds(result: Simulation) -> Chart:
    bars = histogram("", {n: count / result.fights for n, count in result.rounds.items()}).bars
    with drawing() as picture:
        picture.axes.bar(range(len(bars)), [share for _, share in bars], 0.8, color=GRAY)
        step = 1 + len(bars) * max(len(label) + 1 for label, _ in bars) // 50
        picture.axes.set_xticks(range(0, len(bars), step), [label for label, _ in bars[::step]])
        spare = max(0.6, (6 - len(bars)) / 2)
        picture.axes.set(xlim=(-spare, len(bars) - 1 + spare), xlabel="Rounds")
        show_shares(picture.axes.yaxis)
        longest = counted(max(result.rounds), "round")
        caption = f"{result.mean_rounds:.1f} on average. The longest fight took {longest}."
        return picture.chart("Rounds", caption)


def health(result: Simulation, course: HealthByRound) -> Chart:
    colors, lengths = colors_of(result), sorted(course.lengths)
    over = accumulate(course.lengths[length] / course.fights for length in lengths)
    last = next(n for n, share in zip(lengths, over, strict=True) if share >= ALL_BUT_OVER)
    with drawing() as picture:
        for side, color in colors.items():
            full = sum(each.full_health for each in result.combatants if each.side == side)
            means = course.mean_health(list(result.wins).index(side))[: last + 1]
            shares = [mean / full for mean in means]
            picture.axes.plot(shares, color=color, linewidth=2.2)
            picture.axes.fill_between(range(last + 1), shares, color=color, alpha=0.07, lw=0)
        picture.axes.set(xlim=(0, last), xlabel="After round")
        picture.axes.set_ylim(0, max(1.02, picture.axes.dataLim.y1))
        picture.axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        show_shares(picture.axes.yaxis)
        caption = (
            f"Each side's share of its full health, on average, from playing the first "
            f"{counted(course.fights, 'fight')} again. One that is over keeps its last health."
        )
        caption += " Those yet to come count as unhurt." * course.has_waves
        caption += " The summoned are left out." * bool(result.summoned)
        caption += f" The longest few go on past round {last}." * (last < lengths[-1])
        caption += f" Only {len(colors)} sides are drawn." * (len(colors) < len(result.wins))
        return picture.chart("Health by round", caption, list(colors.items()))


def falls(result: Simulation) -> Chart:
    shown, remark = highest(result, lambda each: each.ever_down)
    with drawing(rows=len(shown)) as picture:
        places, colors = range(len(shown)), colors_for(result, shown)
        picture.axes.barh(places, [each.ever_down for each in shown], 0.7, color=colors, alpha=0.4)
        picture.axes.barh(places, [each.dead for each in shown], 0.7, color=colors)
        for place, each in enumerate(shown):
            picture.write_beside(each.ever_down, place, percent(each.ever_down))
        picture.label_shares([each.name for each in shown])
        caption = f"The chance of going down at any time. The darker part is dead.{remark}"
        return picture.chart("Who falls", caption, list(colors_of(result).items()))


def damage(result: Simulation) -> Chart:
    shown, remark = highest(result, lambda each: each.damage_dealt)
    dealt = [each.damage_dealt for each in shown]
    with drawing(rows=len(shown)) as picture:
        picture.axes.barh(range(len(shown)), dealt, 0.7, color=colors_for(result, shown))
        for place, amount in enumerate(dealt):
            picture.write_beside(amount, place, f"{amount:,.1f}")
        picture.label_rows([each.name for each in shown])
        picture.axes.set_xlim(0, max(dealt) or 1)
        picture.axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        picture.axes.xaxis.grid(True)
        caption = f"Damage to enemies in a fight, on average.{remark}"
        return picture.chart("Who deals the damage", caption, list(colors_of(result).items()))


def highest(
    result: Simulation, figure: Callable[[CombatantResult], float]
) -> tuple[list[CombatantResult], str]:
    """The highest first, and what the caption must add. In a crowd, the players come first."""
    everyone = by_kind(result.combatants)
    remark = " Where a kind shares a bar, it is for one of them."
    remark *= len(everyone) < len(result.combatants)
    remark += " A summoned kind's bar is for one of them." * bool(result.summoned)
    everyone = everyone + [replace(e, name=f"{e.name}, summoned") for e in result.summoned]
    shown = sorted(everyone, key=lambda each: (not each.player, -figure(each)))[:MOST_BARS]
    if len(shown) < len(everyone):
        remark += f" The other {len(everyone) - len(shown):,} are in the table."
    return sorted(shown, key=lambda each: (each.side != result.party, -figure(each))), remark


def colors_for(result: Simulation, shown: Sequence[CombatantResult]) -> list[str]:
    colors = colors_of(result)
    return [colors.get(each.side, GRAY) for each in shown]
