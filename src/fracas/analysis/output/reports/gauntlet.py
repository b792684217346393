"""The report of a gauntlet: where the day goes wrong, and each fight as the party meets it."""

from fracas.analysis.output.balancing_pages import day_title, gauntlet_table, stage_labels
from fracas.analysis.output.reports.drawing import INK, OURS, THEIRS, drawing
from fracas.analysis.output.reports.fight_charts import across_shares, fight_blocks, write_beside
from fracas.analysis.output.reports.frame import Block, Chart, Charts, Fold, Section, report
from fracas.analysis.output.reports.health import Watched, watch
from fracas.analysis.output.reports.method import method_section
from fracas.analysis.output.reports.monsters import monsters_section
from fracas.analysis.output.reports.stories import story_sections
from fracas.analysis.questions.day import Day
from fracas.analysis.questions.gauntlet import Gauntlet
from fracas.analysis.questions.simulation import Simulation
from fracas.analysis.running.runner import Runner
from fracas.core.text.words import counted, percent

MOST_CHARTED = 6


def gauntlet_report(result: Gauntlet, day: Day, runner: Runner) -> str:
    watched = watch(day, result.fights, runner)
    reached = [stage.simulation for stage in result.stages if stage.simulation]
    days = counted(result.fights, "day")
    charts = Charts([survival(result), endings(result)])
    sections = [
        Section("Fight by fight", [charts, gauntlet_table(result)]),
        Section("Each fight, as the party meets it", fights(result, reached, watched, runner)),
        monsters_section(day, result.fights, result.survived[-1], result.player_death, runner),
        *story_sections(day, reached, watched),
        method_section(day, f"The computer played {days} on seed {result.seed}."),
    ]
    run = f"{days}, seed {result.seed}"
    stopped = result.interrupted or runner.stopped
    return report(day_title(result), result.game, run, str(result), sections, stopped)


def fights(
    result: Gauntlet, reached: list[Simulation], watched: Watched, runner: Runner
) -> list[Block]:
    by_danger = sorted(range(len(reached)), key=lambda place: -result.stages[place].ends_the_day)
    lead = "Each is summed over the days that reach it, with all that the earlier fights cost."
    if len(reached) > MOST_CHARTED:
        lead += f" These are the {MOST_CHARTED} that end the most days."
    if len(reached) < len(result.stages):
        lead += f" No day gets past fight {len(reached)}."
    blocks: list[Block] = [lead]
    for place in sorted(by_danger[:MOST_CHARTED]):
        each, hardest = reached[place], place == result.hardest
        title = f"Fight {place + 1}, {each.name}, reached on {counted(each.fights, 'day')}"
        charts = fight_blocks(each, watched.courses[place], runner.stopped)
        blocks.append(Fold(title, [str(each), *charts], open=hardest))
    return blocks


def survival(result: Gauntlet) -> Chart:
    with drawing(rows=len(result.stages)) as picture:
        for place, stage in enumerate(result.stages):
            picture.axes.barh(place, stage.survived, 0.6, color=OURS)
            picture.axes.hlines(place, *stage.interval, color=INK, linewidth=1.2)
            write_beside(picture, stage.interval[1], place, percent(stage.survived))
        picture.label_rows(stage_labels(result))
        across_shares(picture)
        caption = "The chance of winning that fight and all before it, with its 95% interval."
        return picture.chart("How far the party gets", caption)


def endings(result: Gauntlet) -> Chart:
    shares = [*(stage.ends_the_day for stage in result.stages), result.survived[-1]]
    with drawing(rows=len(shares)) as picture:
        colors = [THEIRS] * len(result.stages) + [OURS]
        picture.axes.barh(range(len(shares)), shares, 0.6, color=colors)
        for place, share in enumerate(shares):
            write_beside(picture, share, place, percent(share))
        picture.label_rows([*stage_labels(result), "It comes through"])
        across_shares(picture)
        caption = "A day ends at the first fight that the party doesn't win."
        return picture.chart("Where the day ends", caption)
