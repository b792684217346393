"""An encounter varied, or several in a row. Options that `simulate` also has mean the same."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from fracas import analysis
from fracas.analysis.questions import balance as balancing
from fracas.analysis.questions import gauntlet as gauntlets
from fracas.analysis.questions import study as studies
from fracas.analysis.questions.balance import Balance
from fracas.analysis.questions.gauntlet import Gauntlet
from fracas.analysis.questions.study import Study
from fracas.analysis.running.jobs import TacticsChoice
from fracas.analysis.running.runner import Effort, Progress, Runner
from fracas.api.arguments import Loadable, loaded, report_file
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.files import File
from fracas.files.io.writing import Output, as_csv
from fracas.files.vary.numeric_key import NumericKey
from fracas.files.vary.party import party_names, with_party_of
from fracas.files.vary.variation import StudyValues

CSV_MARK = ",".join(studies.FIGURES)


def balance(
    encounter: Loadable,
    vary: str,
    target: float,
    *,
    side: str | None = None,
    aim: str = "win",
    n: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    tactics: TacticsChoice = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    out: File | None = None,
    report: File | None = None,
    force: bool = False,
) -> Balance:
    """Find the value of `vary`, such as "Orc.count", that gives the `side` the `target` chance.

    With `aim="death"`, it is the chance that any player character dies.
    `n` is the most fights for one value. Without it, the `precision` is by default 0.005.
    `out` is a file to write the balanced encounter to.
    """
    from fracas.files.vary.write_variant import check_writable, variant_text

    encounter, effort = loaded(encounter), Effort(n, precision)
    page = report_file(report, force, out)
    key = NumericKey(encounter, vary)
    file = None if out is None else Output(Path(out), force=force)
    if file is not None:
        check_writable(key.keys, key.found, file.path)
    with Runner(jobs, executor, cluster, progress) as runner:
        result, number = balancing.balance(
            encounter, key, target, side, aim, effort, seed, tactics, runner
        )
        if file is not None:
            file.write(variant_text(key.variation_at(number), file.path))
        if page is not None:
            page.write(analysis.balance_report(result, key.encounter_at(number), tactics, runner))
    return result


def study(
    encounter: Loadable,
    vary: Mapping[str, Iterable[Any]],
    n: int | None = None,
    *,
    side: str | None = None,
    precision: float | None = None,
    seed: int | None = None,
    tactics: TacticsChoice = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    csv: File | None = None,
    report: File | None = None,
    force: bool = False,
) -> Study:
    """Play `n` fights of every combination, as in `{"Orc.count": [2, 3], "rules.snags": "on,off"}`.

    `csv` is a file to write the rows to.
    """
    encounter, effort = loaded(encounter), Effort(n, precision)
    page = report_file(report, force, csv)
    choices = StudyValues(encounter, vary)
    table = None if csv is None else Output(Path(csv), CSV_MARK, force)
    with Runner(jobs, executor, cluster, progress) as runner:
        result = studies.study(
            encounter, choices.values, choices.encounter_with, side, effort, seed, tactics, runner
        )
        if table is not None:
            table.write(as_csv(result.cells()))
        if page is not None:
            page.write(analysis.study_report(result, choices.encounter_with, tactics, runner))
    return result


def gauntlet(
    encounters: Sequence[Loadable],
    n: int | None = None,
    *,
    rest: str | None = None,
    precision: float | None = None,
    seed: int | None = None,
    tactics: TacticsChoice = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    report: File | None = None,
    force: bool = False,
) -> Gauntlet:
    """Play `n` days, in which the first encounter's party meets each of them in turn.

    `rest` is "hour" or "night", between each fight and the next.
    """
    fights, effort, page = in_turn(encounters), Effort(n, precision), report_file(report, force)
    day = gauntlets.plan_day(fights, party_names(fights[0]), rest, seed, tactics)
    with Runner(jobs, executor, cluster, progress) as runner:
        result = gauntlets.gauntlet(day, effort, runner)
        if page is not None:
            page.write(analysis.gauntlet_report(result, day, tactics, runner))
    return result


def in_turn(encounters: Sequence[Loadable]) -> list[Encounter]:
    """Each with the first one's party."""
    if isinstance(encounters, str) or not isinstance(encounters, Sequence) or not encounters:
        raise InputError("a gauntlet needs a list of one or more encounters. Give them in [ ].")
    first = loaded(encounters[0])
    return [first, *(with_party_of(first, later) for later in encounters[1:])]
