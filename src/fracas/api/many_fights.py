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
from fracas.analysis.questions.course import Course
from fracas.analysis.questions.day import Day
from fracas.analysis.questions.gauntlet import Gauntlet
from fracas.analysis.questions.rests import Rest, in_brief, read_rests
from fracas.analysis.questions.simulation import Simulation
from fracas.analysis.questions.study import Study
from fracas.analysis.running.jobs import TacticsChoice, side_in, tactics_names
from fracas.analysis.running.runner import Effort, Plan, Progress, Runner
from fracas.api.arguments import Loadable, loaded, report_file
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.files import File
from fracas.files.io.writing import Output, as_csv
from fracas.files.vary.numeric_key import NumericKey
from fracas.files.vary.orders import given_orders
from fracas.files.vary.steps import steps_in
from fracas.files.vary.study_values import StudyValues
from fracas.files.vary.travelling_party import amendments_in, party_names, with_party_of
from fracas.files.vary.variation import Variation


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
    encounter: Loadable | Sequence[Loadable],
    vary: str,
    target: float,
    *,
    side: str | None = None,
    rest: Rest = None,
    aim: str = "win",
    n: int | None = None,
    out: File | None = None,
    **options: Unpack[Options],
) -> Balance:
    """Find the value of `vary`, such as "Orc.count", that gives the `side` the `target` chance.

    A list of encounters is a day, with a `rest` as in `gauntlet`, and the chance is of coming
    through it. "2:Orc.count" is then in its second fight alone.
    With `aim="death"`, it is the chance that any player character dies.
    `n` is the most fights for one value. Without it, the `precision` is by default 0.005.
    `out` is a file to write the balanced encounter to, with its party and tactics. For a day it
    takes the one fight that changes, or is a folder for them all.
    The `options` are those of `simulate`.
    """
    fights = one_or_more(encounter)
    plan, report = read_options(n, options, out)
    course, key = course_of(fights, side, rest, plan.tactics), NumericKey(fights, vary)
    write = balanced_writer(key, out, plan, options)
    with plan.runner as runner:
        result, number = balancing.balance(course, key, target, aim, plan)
        write(key.variations_at(number))
        if report is not None:
            day = course.day(key.fights_at(number), result.confirming_seed)
            report.write(analysis.balance_report(result, day, runner))
    return result


def balanced_writer(
    key: NumericKey, out: File | None, plan: Plan, options: Options
) -> Callable[[Sequence[Variation]], None]:
    if out is not None and len(key.keys.fights) > 1:
        from fracas.files.vary.write_day import DayWriter

        return DayWriter(key.keys, key.found, Path(out), options.get("force", False)).write
    write = variant_writer(key.keys.fights[0], out, plan, options)
    return lambda variations: write(variations[0])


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
    encounter: Loadable | Sequence[Loadable],
    vary: Mapping[str, Iterable[Any]],
    n: int | None = None,
    *,
    side: str | None = None,
    rest: Rest = None,
    csv: File | None = None,
    **options: Unpack[Options],
) -> Study:
    """Play `n` fights of every combination, as in `{"Orc.count": [2, 3], "rules.snags": "on,off"}`.

    A list of encounters is a day, as it is for `balance`.
    `csv` is a file to write the rows to. The `options` are those of `simulate`.
    """
    fights = one_or_more(encounter)
    plan, report = read_options(n, options, csv)
    course, choices = course_of(fights, side, rest, plan.tactics), StudyValues(fights, vary)
    table = None if csv is None else Output(Path(csv), "study", options.get("force", False))
    with plan.runner as runner:
        result = studies.study(course, choices.values, choices.fights_with, plan)
        if table is not None:
            table.write(as_csv(result.cells()))
        if report is not None:
            day = course.day(choices.fights_with(result.rows[0].values), result.seed)
            report.write(analysis.study_report(result, day, runner))
    return result


def gauntlet(
    encounters: Sequence[Loadable],
    n: int | None = None,
    *,
    rest: Rest = None,
    **options: Unpack[Options],
) -> Gauntlet:
    """Play `n` days, in which the first encounter's party meets each of them in turn.

    Between fights it tends itself, and then takes the `rest`: "none", "hour" or "night", or a list
    with one for each gap. The `options` are those of `simulate`.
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
    fights: Sequence[Encounter],
    rest: Rest,
    seed: int | None,
    tactics: TacticsChoice,
    among: Sequence[Encounter] = (),
) -> Day:
    party = party_names(fights[0])
    amendments = [amendments_in(each, party) for each in fights] if len(fights) > 1 else []
    return gauntlets.plan_day(fights, party, amendments, rest, seed, tactics, among)


def course_of(
    fights: Sequence[Encounter], side: str | None, rest: Rest, tactics: TacticsChoice
) -> Course:
    def plan_day(varied: Sequence[Encounter], seed: int) -> Day:
        return day_of(varied, rest, seed, tactics, fights)

    side = side_in(fights[0], side)
    if len(fights) == 1:
        if rest:
            raise InputError("a rest comes between fights, so give two or more of them.")
        return Course(fights, side, tactics)
    if side != fights[0].party:
        raise InputError(f'only the party goes through a day. Leave out the side, "{side}".')
    return Course(fights, side, tactics, in_brief(read_rests(rest, len(fights))), plan_day)


def one_or_more(given: Loadable | Sequence[Loadable]) -> list[Encounter]:
    if isinstance(given, Sequence) and not isinstance(given, str):
        return in_turn(given)
    return [loaded(given)]


def in_turn(encounters: Sequence[Loadable]) -> list[Encounter]:
    """Each with the first one's party."""
    if isinstance(encounters, str) or not isinstance(encounters, Sequence) or not encounters:
        raise InputError("a day needs a list of one or more encounters. Give them in [ ].")
    first = loaded(encounters[0])
    return [first, *(with_party_of(first, later) for later in encounters[1:])]
