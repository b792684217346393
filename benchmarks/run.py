"""Measures each speed target as a ratio of two things timed side by side.

    .venv-scripts/bin/python benchmarks/run.py [NAME ...]

`scripts/test` makes that environment. The two halves of a ratio take turns, and the median of
the pairs is reported.
"""

import itertools
import json
import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import sample
import screens
import starting

import fracas
from fracas.analysis.questions.plans import under
from fracas.files.vary.numeric_key import NumericKey

HERE = Path(__file__).resolve().parent
INTERPRETED = {**os.environ, "PYTHONPATH": str(HERE.parent / "src")}
SLICE = 0.15  # Seconds. Short, so that both halves of a pair meet the machine in one mood.
PLAINEST = {"novus": "novus-ambush", "toad": "toad-camp", "pow": "pow-moor"}  # Group examples.
SEEDS = itertools.count(1)
EMPTY_TYPER = "import typer; app = typer.Typer(); app.command()(lambda: None); app()"


def start(*arguments: object, env: dict[str, str] | None = None) -> subprocess.Popen[str]:
    command = [sys.executable, str(HERE / "sample.py"), *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env)


def finish(process: subprocess.Popen[str]) -> dict[str, float]:
    output, _ = process.communicate()
    if process.returncode:
        sys.exit("A sample failed.")
    return json.loads(output)


def rate(*arguments: object, env: dict[str, str] | None = None) -> float:
    found = finish(start(*arguments, env=env))
    return found["count"] / found["seconds"]


def attack_rate(name: str) -> float:
    found = sample.attacks(name, SLICE)
    return found["count"] / found["seconds"]


def d20_rate() -> float:
    found = sample.d20(SLICE)
    return found["count"] / found["seconds"]


def two_jobs() -> tuple[float, float]:
    """The pool's start-up counts against it."""
    fights = int(finish(start("attacks", "novus-ambush", 1))["fights"] * 10)
    apart = [start("fights", "novus-ambush", fights, 1) for _ in range(2)]
    separately = 2 * fights / max(finish(each)["seconds"] for each in apart)
    return rate("fights", "novus-ambush", 2 * fights, 2), separately


def peak_memory(fights: int) -> float:
    return finish(start("fights", "novus-ambush", fights, 1))["peak_mb"]


def balance_and_sweep() -> tuple[float, float]:
    """Fights played, at one precision. The sweep too stops each value as soon as it may."""
    seed, werewolf = next(SEEDS), NumericKey([fracas.load("pow-duel")], "Werewolf.hp")
    found = fracas.balance("pow-duel", "Werewolf.hp", 0.8, precision=0.005, seed=seed)
    sweep = (werewolf.fights_at(hp)[0] for hp in range(1, 101))
    return found.fights, sum(fracas.simulate(e, precision=0.005, seed=seed).fights for e in sweep)


def advise_and_simulate() -> tuple[float, float]:
    """Seconds, on one core. The best plan's chance is checked by a run on another seed."""
    seed, fight = 10 * next(SEEDS), fracas.load("novus-ambush")
    started = time.perf_counter()
    advice = fracas.advise(fight, seed=seed, jobs=1)
    between = time.perf_counter()
    fracas.simulate(fight, seed=seed, jobs=1)
    ended, best = time.perf_counter(), advice.plans[0]
    again = fracas.simulate(under(fight, advice.side, best.orders), seed=seed + 5, jobs=1)
    print(f"  advised {best.chance:.1%}, and in a separate run {again.chance():.1%}")
    return between - started, ended - between


def at_each_length(measure: Callable[[Path], float]) -> tuple[float, float]:
    return measure(sample.save_of(5_000)), measure(sample.save_of(50))


def turns(game: str, hard: str, easy: str) -> tuple[float, float]:
    """On two of `MAPS`. Only one fight is played on the hard one, so it pays for any set-up."""
    return sample.first_turn_us(f"{game}-{hard}"), sample.turn_us(f"{game}-{easy}", 20)


def cave_and_halls(game: str) -> tuple[float, float]:
    """Both have walls, so both pay for their set-up in a first fight."""
    return sample.first_turn_us(f"{game}-cave"), sample.first_turn_us(f"{game}-halls")


def boss_and_plain(game: str) -> tuple[float, float]:
    return sample.turn_us(f"{game}-lair", 300), sample.turn_us(PLAINEST[game], 600)


def help_time(*arguments: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments, "--help"], capture_output=True, check=True)
    return 1000 * (time.perf_counter() - started)


@dataclass
class Measure:
    name: str
    pair: Callable[[], tuple[float, float]]
    unit: str
    least: float = 0
    most: float = float("inf")
    pairs: int = 5


MEASURES = [
    Measure(
        "compiled",
        lambda: (
            rate("attacks", "novus-ambush", 2),
            rate("attacks", "novus-ambush", 2, env=INTERPRETED),
        ),
        "attacks/s",
        least=8,
    ),
    Measure("duel", lambda: (attack_rate("novus-duel"), d20_rate()), "/s", least=55, pairs=41),
    Measure("ambush", lambda: (attack_rate("novus-ambush"), d20_rate()), "/s", least=20, pairs=41),
    Measure("toad-duel", lambda: (attack_rate("toad-duel"), d20_rate()), "/s", least=55, pairs=41),
    Measure("pow-duel", lambda: (attack_rate("pow-duel"), d20_rate()), "/s", least=55, pairs=41),
    Measure(
        "grid",
        lambda: (sample.fight_us("toad-crypt", 500), sample.fight_us("no-grid", 1_500)),
        "µs a fight",
        most=4,
        pairs=21,
    ),
    Measure(
        "battle",
        lambda: (sample.turn_us("battle", 30), sample.turn_us("toad-crypt", 500)),
        "µs a turn",
        most=4,
        pairs=21,
    ),
    *(
        Measure(f"{game}-{name}", partial(turns, game, *maps), "µs a turn", most=most, pairs=9)
        for game in ("novus", "toad")
        for name, maps, most in (("crowd", ("500", "50"), 3), ("maze", ("maze", "open"), 5))
    ),
    *(
        Measure(f"{game}-cave", partial(cave_and_halls, game), "µs a turn", most=2, pairs=9)
        for game in ("novus", "toad")
    ),
    *(
        Measure(f"{game}-boss", partial(boss_and_plain, game), "µs a turn", most=3, pairs=21)
        for game in PLAINEST
    ),
    Measure(
        "copy",
        lambda: (sample.copy_us("novus-ambush", 20_000), sample.fight_us("novus-ambush", 3_000)),
        "µs",
        most=0.2,
        pairs=21,
    ),
    Measure("balance", balance_and_sweep, "fights", most=0.1),
    Measure("advise", advise_and_simulate, "s", most=15, pairs=3),
    Measure("rows", lambda: (sample.load_ms(2_000), sample.load_ms(200)), "ms", most=12, pairs=21),
    Measure("jobs", two_jobs, "fights/s", least=0.9),
    Measure(
        "armies",
        lambda: (1e6 / attack_rate("200"), 1e6 / attack_rate("20")),
        "µs an attack",
        pairs=21,
        most=2,
    ),
    Measure(
        "memory", lambda: (peak_memory(1_000_000), peak_memory(10_000)), "MB", most=1.2, pairs=1
    ),
    Measure("command", lambda: at_each_length(sample.command_ms), "ms", most=1.5, pairs=101),
    Measure("open", lambda: at_each_length(sample.open_ms), "ms", most=1.5, pairs=101),
    Measure(
        "help",
        lambda: (help_time("-m", "fracas"), help_time("-c", EMPTY_TYPER)),
        "ms",
        most=1.5,
        pairs=15,
    ),
    Measure("screens", lambda: (screens.idle_ms(), screens.bare_ms()), "ms", most=4, pairs=21),
    Measure(
        "fog", lambda: (screens.idle_ms("fog"), screens.idle_ms("clear")), "ms", most=1.5, pairs=21
    ),
    Measure("busy", lambda: (screens.busy_ms(), screens.idle_ms()), "ms", most=1.5, pairs=21),
    Measure("first-run", starting.first_and_dependencies, "s", most=1.25, pairs=3),
    # Last, since its clone goes on compiling until we end.
    Measure("next-run", starting.second_and_direct, "s", most=1.5, pairs=11),
]


def main(names: list[str]) -> None:
    if unknown := set(names) - {measure.name for measure in MEASURES}:
        sys.exit(f"No measure is called {min(unknown)}. Choose from: {[m.name for m in MEASURES]}.")
    if not fracas.COMPILED:
        sys.exit("This fracas is interpreted. Use the Python that `scripts/test` sets up.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for measure in MEASURES:
        if names and measure.name not in names:
            continue
        pairs = [measure.pair() for _ in range(measure.pairs)]
        ratios = [a / b for a, b in pairs]
        ratio = statistics.median(ratios)
        a, b = (statistics.median(half) for half in zip(*pairs, strict=True))
        target = f">= {measure.least}" if measure.least else f"<= {measure.most}"
        verdict = "met" if measure.least <= ratio <= measure.most else "MISSED"
        print(
            f"{measure.name:<11} {ratio:6.2f}x ({min(ratios):.2f} to {max(ratios):.2f})  "
            f"target {target:<6} {verdict:<6}  {a:,.2f} against {b:,.2f} {measure.unit}",
            flush=True,
        )


if __name__ == "__main__":
    with screens.OPEN:
        main(sys.argv[1:])
