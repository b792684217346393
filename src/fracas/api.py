"""The commands, as functions. Each takes an `Encounter`, or anything that `load` does."""

from collections.abc import Mapping
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from fracas.analysis import odds as exact
from fracas.analysis import simulation
from fracas.analysis.jobs import TacticsChoice
from fracas.analysis.odds import Odds
from fracas.analysis.replay import Replay, replay
from fracas.analysis.simulation import Progress, Simulation
from fracas.core.encounter import Encounter
from fracas.core.engine import engine_of
from fracas.core.errors import InputError
from fracas.files import loader
from fracas.files.loader import File, Readable
from fracas.table.save import looks_like_a_save

Loadable = Encounter | Readable


def load(file: Readable, *, party: File | None = None) -> Encounter:
    """Read an encounter from a path, a bundled example's name, or a dict of a file's shape.

    `party` is a file or a save, whose player characters replace the encounter's as they stand.
    Raises `InputError` with every fault that was found.
    """
    if not isinstance(file, Mapping) and looks_like_a_save(Path(file)):
        raise InputError(f"{file} is a save. Resume it with `fracas play`, or give it as --party.")
    if party is None or not looks_like_a_save(Path(party)):
        return loader.load(file, party=party)
    from fracas.table.table import Table  # Most runs never need live play.

    with Table.open(Path(party)) as table:
        return loader.load(file, party=table.party())


def loaded(encounter: Loadable) -> Encounter:
    return encounter if isinstance(encounter, Encounter) else load(encounter)


def simulate(
    encounter: Loadable,
    n: int = 10_000,
    *,
    seed: int | None = None,
    tactics: TacticsChoice = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play `n` fights. A seed gives the same result however they are shared out.

    `tactics` is a name or a class, or a dict of those by side, kind or combatant.
    `jobs` is the most processes to use: by default one for each core.
    `executor` plays the batches in place of our own processes.
    `progress` is told the number played so far, and may return False to stop there.
    """
    return simulation.simulate(loaded(encounter), n, seed, tactics, jobs, executor, progress)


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


def sheet(encounter: Loadable, name: str) -> dict[str, Any]:
    """A combatant's tallied sheet, as `fracas sheet --json` prints it."""
    encounter = loaded(encounter)
    return engine_of(encounter.game).show_sheet(encounter.find(name)).data
