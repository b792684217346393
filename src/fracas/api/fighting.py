"""One encounter, as it stands."""

from concurrent.futures import Executor
from typing import Any

from fracas import analysis
from fracas.analysis.questions import odds as exact
from fracas.analysis.questions import simulation
from fracas.analysis.questions.odds import Odds
from fracas.analysis.questions.replay import Replay, replay
from fracas.analysis.questions.simulation import Simulation
from fracas.analysis.running.jobs import TacticsChoice
from fracas.analysis.running.runner import Effort, Progress, Runner
from fracas.api.arguments import Loadable, loaded, report_file
from fracas.files import File


def simulate(
    encounter: Loadable,
    n: int | None = None,
    *,
    precision: float | None = None,
    seed: int | None = None,
    tactics: TacticsChoice = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    report: File | None = None,
    force: bool = False,
) -> Simulation:
    """Play `n` fights, by default 10,000. A seed gives the same result however they are shared out.

    `precision` is a margin of error to play to, in place of `n`.
    `tactics` is a name or a class, or a dict of those by side, kind or combatant.
    `jobs` is the most processes to use: by default one for each core.
    `executor` plays the batches in place of our own processes, as does the Dask `cluster`.
    `progress` is told the number played so far, and may return False to stop there.
    `report` is an HTML file to write. It replaces only an earlier report, unless by `force`.
    """
    encounter, effort, page = loaded(encounter), Effort(n, precision), report_file(report, force)
    with Runner(jobs, executor, cluster, progress) as runner:
        result = simulation.simulate(encounter, effort, seed, tactics, runner)
        if page is not None:
            page.write(analysis.simulation_report(result, encounter, tactics, runner))
    return result


def fight(
    encounter: Loadable,
    *,
    seed: int | None = None,
    index: int = 0,
    tactics: TacticsChoice = None,
) -> Replay:
    """Play fight `index` of that seed's simulation, and keep all that happens in it."""
    return replay(loaded(encounter), seed, index, tactics)


def odds(
    encounter: Loadable, attacker: str, target: str, *, weapon: str | None = None, **situation: Any
) -> Odds:
    """Exact odds for a single attack. The situation is the game's options, such as `distance`."""
    return exact.odds(loaded(encounter), attacker, target, weapon, situation)
