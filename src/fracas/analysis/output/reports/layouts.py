"""The sections of each command's report: simulate, balance, advise, study and gauntlet."""

from collections.abc import Mapping
from dataclasses import replace

from fracas.analysis.output.pages import (
    DIFFERENCES,
    advice_page,
    balance_page,
    counts_lines,
    gauntlet_table,
    study_table,
    upkeep_blocks,
)
from fracas.analysis.output.reports.balancing_charts import endings, search_chart, survival
from fracas.analysis.output.reports.falls_map import falls_blocks
from fracas.analysis.output.reports.fight_charts import fight_blocks
from fracas.analysis.output.reports.frame import Block, Charts, Fold, Section, report
from fracas.analysis.output.reports.health import Watched, watch
from fracas.analysis.output.reports.method import method_section
from fracas.analysis.output.reports.monster_tactics import monsters_section, play_again
from fracas.analysis.output.reports.reasons import damage_section, steps_section
from fracas.analysis.output.reports.stories import story_sections
from fracas.analysis.output.reports.study_charts import study_charts
from fracas.analysis.questions.advice import Advice
from fracas.analysis.questions.balance import Balance
from fracas.analysis.questions.course import day_of_one
from fracas.analysis.questions.day import Day
from fracas.analysis.questions.gauntlet import Gauntlet
from fracas.analysis.questions.plans import under
from fracas.analysis.questions.rests import day_title
from fracas.analysis.questions.simulation import Simulation
from fracas.analysis.questions.spread import spread_of
from fracas.analysis.questions.study import Study, described
from fracas.analysis.running.jobs import TacticsChoice
from fracas.analysis.running.runner import Runner
from fracas.core.combat.encounter import Encounter
from fracas.core.text.page import TextTable
from fracas.core.text.words import counted

# A study's table is cut to the first row, and this many of the best and of the worst.
EACH_END = 100
MOST_CHARTED = 6  # Of a gauntlet's fights.


def simulation_report(
    result: Simulation,
    encounter: Encounter,
    tactics: TacticsChoice,
    runner: Runner,
    steps: Mapping[str, Encounter],
) -> str:
    """`steps` has the encounter with each main figure changed."""
    day = day_of_one(encounter, result.party, result.seed, tactics)
    if not result.spread:
        result = replace(result, spread=spread_of(day.jobs[0], result.fights, runner))
    charts, damage, *rest = fight_sections("How it goes", "", day, result, runner)
    ranking = [steps_section(result, encounter, steps, tactics, runner)] if steps else []
    fights = counted(result.fights, "fight")
    sections = [
        *(charts, damage, *ranking, *rest),
        method_section(day, f"The computer played {fights} on seed {result.seed}."),
    ]
    run = f"{fights}, seed {result.seed}"
    stopped = result.interrupted or runner.stopped
    verdict = f"{result}\n{result.spread_told}".strip()
    return report(result.name, result.game, run, verdict, sections, stopped, result.warnings)


def fight_sections(
    title: str, lead: str, day: Day, result: Simulation, runner: Runner
) -> list[Section]:
    watched = watch(day, result.fights, runner)
    charts = fight_blocks(result, watched.courses[0], runner.stopped)
    charts += falls_blocks(result, day.jobs[0].encounter, watched.courses[0])
    return [
        Section(title, [lead, *charts, *counts_lines(result)]),
        damage_section(day.jobs[0], result.fights, runner),
        monsters_section(day, result.fights, result.chance(), result.player_death, runner),
        *story_sections(day, [result], watched),
    ]


def closer_look(title: str, which: str, day: Day, fights: int, runner: Runner) -> list[Section]:
    """At a fight or a day of which only the chance is known so far."""
    played, noun = play_again(day, fights, runner), "fight" if len(day.jobs) == 1 else "day"
    if played is None or (result := played.stages[0].simulation) is None:
        missing = (
            f"The run was stopped before the {noun} with {which} was looked into. So its charts, "
            "its fights in words and the other ways to play the monsters are missing."
        )
        return [Section(title, [missing])]
    lead = (
        f"From here on, the page is about the {noun} with {which}, as it goes in the first "
        f"{counted(result.fights, noun)} of seed {result.seed}."
    )
    if noun == "day":
        return day_sections(title, f"{lead} {played}", played, day, runner)
    return fight_sections(title, f"{lead} {result}", day, result, runner)


def balance_report(
    result: Balance, day: Day, runner: Runner, value: float | str | None = None
) -> str:
    """The `day` is on the confirming seed. It has that `value`, if a neighbor was taken."""
    taken = next((each for each in result.neighbors if each.value == value), result.answer)
    verdict = str(result) if taken is result.answer else result.in_words(taken)
    blocks = balance_page(result).blocks
    details = [each for each in blocks if isinstance(each, TextTable | str) and each != verdict]
    which = "balanced" if result.reached else "nearest"
    title = f"The {which if taken is result.answer else 'chosen'} {result.unit}"
    seeds = (
        f"The search was on seed {result.seed}, and all else is on seed {result.confirming_seed}."
    )
    sections = [
        Section("What to change", [Charts([search_chart(result)]), *details]),
        *closer_look(title, f"{result.key} = {taken.value}", day, taken.fights, runner),
        method_section(day, seeds),
    ]
    run = f"A search of {counted(result.fights, result.unit)}, seed {result.seed}"
    return report(result.name, result.game, run, verdict, sections, runner.stopped, result.warnings)


def advice_report(
    result: Advice, encounter: Encounter, tactics: TacticsChoice, runner: Runner
) -> str:
    best = result.plans[0]
    ordered = under(encounter, result.side, best.orders)
    day = day_of_one(ordered, result.side, result.confirming_seed, tactics)
    details = [each for each in advice_page(result).blocks[1:] if isinstance(each, TextTable | str)]
    which = "the best orders" if best.orders else "no new orders"
    sections = [
        Section("What to do", details),
        *closer_look("The fight", which, day, best.fights, runner),
        method_section(day, f"The search was on seed {result.seed}."),
    ]
    run = f"A search of {counted(result.fights, 'fight')}, seed {result.seed}"
    verdict, stopped = str(result), runner.stopped
    return report(result.name, result.game, run, verdict, sections, stopped, result.warnings)


def study_report(result: Study, day: Day, runner: Runner, with_flags: bool = True) -> str:
    """The `day` is that of its first row."""
    first = result.rows[0]
    seeds = (
        f"Every combination was played on seed {result.seed}. The tactics and house rules here "
        f"are those of the first, with {described(first.values)}."
    )
    charts = Charts(study_charts(result))
    sections = [
        Section("The combinations", [charts, *table_blocks(result, with_flags)]),
        *closer_look("The first combination", described(first.values), day, first.fights, runner),
        method_section(day, seeds),
    ]
    combinations = counted(len(result.rows), "combination")
    run = f"{combinations} of {counted(first.fights, result.unit)}, seed {result.seed}"
    stopped = result.interrupted or runner.stopped
    return report(
        result.name,
        result.game,
        run,
        result.verdict(with_flags),
        sections,
        stopped,
        result.warnings,
    )


def table_blocks(result: Study, with_flags: bool = True) -> list[Block]:
    rows = result.rows
    remark = DIFFERENCES
    if len(rows) > 2 * EACH_END + 1:
        ranked = sorted(rows[1:], key=lambda row: -row.chance)
        rows = [rows[0], *ranked[:EACH_END], *ranked[-EACH_END:]]
        remark += (
            f" After the first come the {EACH_END} best and the {EACH_END} worst. "
            f"For all {len(result.rows):,}, {'use --csv' if with_flags else 'download the CSV'}."
        )
    if result.interrupted:
        remark += " The run was stopped, so later rows may have fewer fights, or be missing."
    return [remark, study_table(replace(result, rows=rows))]


def gauntlet_report(result: Gauntlet, day: Day, runner: Runner) -> str:
    days = counted(result.fights, "day")
    sections = [
        *day_sections("Fight by fight", "", result, day, runner),
        method_section(day, f"The computer played {days} on seed {result.seed}."),
    ]
    title, run = day_title(len(result.stages), result.rest), f"{days}, seed {result.seed}"
    stopped = result.interrupted or runner.stopped
    return report(title, result.game, run, str(result), sections, stopped, result.warnings)


def day_sections(
    title: str, lead: str, result: Gauntlet, day: Day, runner: Runner
) -> list[Section]:
    watched = watch(day, result.fights, runner)
    reached = [stage.simulation for stage in result.stages if stage.simulation]
    charts = Charts([survival(result), endings(result)])
    fights = each_fight(result, day, reached, watched, runner)
    return [
        Section(title, [lead, charts, gauntlet_table(result)]),
        Section("What the day uses up", [*upkeep_blocks(result)]),
        Section("Each fight, as the party meets it", fights),
        monsters_section(day, result.fights, result.survived[-1], result.player_death, runner),
        *story_sections(day, reached, watched),
    ]


def each_fight(
    result: Gauntlet, day: Day, reached: list[Simulation], watched: Watched, runner: Runner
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
        charts += falls_blocks(each, day.jobs[place].encounter, watched.courses[place])
        blocks.append(Fold(title, [str(each), *charts], open=hardest))
    return blocks
