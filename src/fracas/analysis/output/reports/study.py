"""The report of a study: every combination, and then the first one's fight."""

from collections.abc import Callable
from dataclasses import replace

from fracas.analysis.output.balancing_pages import study_table
from fracas.analysis.output.reports.frame import Block, Charts, Section, report
from fracas.analysis.output.reports.method import method_section
from fracas.analysis.output.reports.simulation import closer_look, day_of
from fracas.analysis.output.reports.study_charts import study_charts
from fracas.analysis.questions.study import Study, Values, described
from fracas.analysis.running.jobs import TacticsChoice
from fracas.analysis.running.runner import Runner
from fracas.core.combat.encounter import Encounter
from fracas.core.text.words import counted

# A longer table is cut to the first row, and this many of the best and of the worst.
EACH_END = 100


def study_report(
    result: Study,
    encounter_with: Callable[[Values], Encounter],
    tactics: TacticsChoice,
    runner: Runner,
    with_flags: bool = True,
) -> str:
    first = result.rows[0]
    day = day_of(encounter_with(first.values), result.side, result.seed, tactics)
    seeds = (
        f"Every combination was played on seed {result.seed}. The tactics and house rules here "
        f"are those of the first, with {described(first.values)}."
    )
    sections = [
        Section(
            "The combinations", [Charts(study_charts(result)), *table_blocks(result, with_flags)]
        ),
        *closer_look("The first combination", described(first.values), day, first.fights, runner),
        method_section(day, seeds),
    ]
    combinations = counted(len(result.rows), "combination")
    run = f"{combinations} of {counted(first.fights, 'fight')}, seed {result.seed}"
    stopped = result.interrupted or runner.stopped
    return report(result.name, result.game, run, result.verdict(with_flags), sections, stopped)


def table_blocks(result: Study, with_flags: bool = True) -> list[Block]:
    rows = result.rows
    remark = "Each difference is from the first row, in points, with its 95% margin of error."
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
