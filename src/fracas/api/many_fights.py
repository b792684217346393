"""The functions that play many fights: simulate, balance, advise, study and gauntlet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any, TypedDict, Unpack

from fracas import analysis
from fracas.analysis.questions import advice, simulation
from fracas.analysis.questions import balance as balancing
from fracas.analysis.questions import gauntlet as gauntlets
from fracas.analysis.questions import study as studies
from fracas.analysis.questions.advice import Advice
from fracas.analysis.questions.balance import Balance
from fracas.analysis.questions.day import Day
from fracas.analysis.questions.gauntlet import Gauntlet
from fracas.analysis.questions.simulation import Simulation
from fracas.analysis.questions.study import Study
from fracas.analysis.running.jobs import TacticsChoice, tactics_names
from fracas.analysis.running.runner import Effort, Plan, Progress, Runner
from fracas.api.arguments import Loadable, loaded, report_file
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.files import File
from fracas.files.io.writing import Output, as_csv
from fracas.files.vary.numeric_key import NumericKey
from fracas.files.vary.orders import given_orders
from fracas.files.vary.steps import steps_in
from fracas.files.vary.travelling_party import amendments_in, party_names, with_party_of
from fracas.files.vary.variation import StudyValues, Variation


class Options(TypedDict, total=False):
    """What every function here takes. `simulate` says what each one means."""

    precision: float | None
    seed: int | None
    tactics: TacticsChoice
    jobs: int | None
    executor: Executor | None
    cluster: str | None
    progress: Progress | None
    report: File | None
    force: bool


def read_options(
    n: int | None, options: Options, beside: File | None = None
) -> tuple[Plan, Output | None]:
    """The plan, and the report to write. `beside` is another file that the command writes."""
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    effort = Effort(n, options.get("precision"))
    report = report_file(options.get("report"), options.get("force", False), beside)
    runner = Runner(
        options.get("jobs"),
        options.get("executor"),
        options.get("cluster"),
        options.get("progress"),
    )
    return Plan(effort, options.get("seed"), options.get("tactics"), runner), report


def simulate(
    encounter: Loadable, n: int | None = None, *, spread: bool = False, **options: Unpack[Options]
) -> Simulation:
    """Play `n` fights, by default 10,000. A seed gives the same result however they are shared out.

    `spread` also plays each side carelessly, to show how far that moves the verdict.
    `precision` is a margin of error to play to, in place of `n`.
    `tactics` is a name or a class, or a dict of those by side, kind or combatant.
    `jobs` is the most processes to use: by default one for each core.
    `executor` plays the batches in place of our own processes, as does the Dask `cluster`.
    `progress` is told the number played so far, and may return False to stop there.
    `report` is an HTML file to write. It replaces only an earlier report, unless by `force`.
    """
    encounter = loaded(encounter)
    plan, report = read_options(n, options)
    with plan.runner as runner:
        result = simulation.simulate(encounter, plan, spread)
        if report is not None:
            steps = steps_in(encounter)
            report.write(analysis.simulation_report(result, encounter, plan.tactics, runner, steps))
    return result


def balance(
    encounter: Loadable,
    vary: str,
    target: float,
    *,
    side: str | None = None,
    aim: str = "win",
    n: int | None = None,
    out: File | None = None,
    **options: Unpack[Options],
) -> Balance:
    """Find the value of `vary`, such as "Orc.count", that gives the `side` the `target` chance.

    With `aim="death"`, it is the chance that any player character dies.
    `n` is the most fights for one value. Without it, the `precision` is by default 0.005.
    `out` is a file to write the balanced encounter to, with its party and tactics.
    The `options` are those of `simulate`.
    """
    encounter = loaded(encounter)
    plan, report = read_options(n, options, out)
    key = NumericKey(encounter, vary)
    write = variant_writer(encounter, out, plan, options)
    with plan.runner as runner:
        result, number = balancing.balance(encounter, key, target, side, aim, plan)
        balanced = key.encounter_at(number)
        write(key.variation_at(number))
        if report is not None:
            report.write(analysis.balance_report(result, balanced, plan.tactics, runner))
    return result


def advise(
    encounter: Loadable,
    side: str | None = None,
    *,
    n: int | None = None,
    out: File | None = None,
    **options: Unpack[Options],
) -> Advice:
    """Find the orders that serve a `side` best: by default the party.

    The best are confirmed on `n` fresh fights each, and the search plays about seven times that.
    `out` is a file to write the encounter to, with the best. The `options` are those of `simulate`.
    """
    encounter = loaded(encounter)
    plan, report = read_options(n, options, out)
    write = variant_writer(encounter, out, plan, options)
    with plan.runner as runner:
        result = advice.advise(encounter, side, plan)
        if out is not None:
            write(given_orders(encounter, result.side, result.plans[0].orders))
        if report is not None:
            report.write(analysis.advice_report(result, encounter, plan.tactics, runner))
    return result


def variant_writer(
    encounter: Encounter, out: File | None, plan: Plan, options: Options
) -> Callable[[Variation], None]:
    """Anything that would keep it from writing is raised now, before the fights."""
    if out is None:
        return lambda variation: None
    from fracas.files.edit.editable_file import check_suffix
    from fracas.files.vary.write_variant import variant_text

    file = Output(Path(out), force=options.get("force", False))
    check_suffix(file.path)
    tactics_names(encounter, plan.tactics)

    def write(variation: Variation) -> None:
        names = tactics_names(variation.encounter(), plan.tactics, [encounter])
        file.write(variant_text(variation, file.path, names))

    return write


def study(
    encounter: Loadable,
    vary: Mapping[str, Iterable[Any]],
    n: int | None = None,
    *,
    side: str | None = None,
    csv: File | None = None,
    **options: Unpack[Options],
) -> Study:
    """Play `n` fights of every combination, as in `{"Orc.count": [2, 3], "rules.snags": "on,off"}`.

    `csv` is a file to write the rows to. The `options` are those of `simulate`.
    """
    encounter = loaded(encounter)
    plan, report = read_options(n, options, csv)
    choices = StudyValues(encounter, vary)
    table = None if csv is None else Output(Path(csv), "study", options.get("force", False))
    with plan.runner as runner:
        result = studies.study(encounter, choices.values, choices.encounter_with, side, plan)
        if table is not None:
            table.write(as_csv(result.cells()))
        if report is not None:
            page = analysis.study_report(result, choices.encounter_with, plan.tactics, runner)
            report.write(page)
    return result


def gauntlet(
    encounters: Sequence[Loadable],
    n: int | None = None,
    *,
    rest: str | None = None,
    **options: Unpack[Options],
) -> Gauntlet:
    """Play `n` days, in which the first encounter's party meets each of them in turn.

    `rest` is "hour" or "night", between each fight and the next. The `options` are `simulate`'s.
    """
    fights = in_turn(encounters)
    plan, report = read_options(n, options)
    day = day_of(fights, rest, plan.seed, plan.tactics)
    with plan.runner as runner:
        result = gauntlets.gauntlet(day, plan.effort, runner)
        if report is not None:
            report.write(analysis.gauntlet_report(result, day, runner))
    return result


def day_of(
    fights: list[Encounter], rest: str | None, seed: int | None, tactics: TacticsChoice
) -> Day:
    party = party_names(fights[0])
    amendments = [amendments_in(each, party) for each in fights] if len(fights) > 1 else []
    return gauntlets.plan_day(fights, party, amendments, rest, seed, tactics)


def in_turn(encounters: Sequence[Loadable]) -> list[Encounter]:
    """Each with the first one's party."""
    if isinstance(encounters, str) or not isinstance(encounters, Sequence) or not encounters:
        raise InputError("a gauntlet needs a list of one or more encounters. Give them in [ ].")
    first = loaded(encounters[0])
    return [first, *(with_party_of(first, later) for later in encounters[1:])]
