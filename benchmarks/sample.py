"""Samples for run.py: a count of things done, and the seconds they took. As a script, in JSON."""

import itertools
import json
import sys
import tempfile
import time
import tomllib
from functools import cache
from pathlib import Path

import psutil
from maps import MAPS

import fracas
from fracas.core.combat.fight import Fight
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Source
from fracas.core.events.log import SILENT
from fracas.core.game.engine import engine_of
from fracas.files.io.finding import examples
from fracas.table.table import Table


def with_no_grid(crypt: dict) -> dict:
    combatants = [{**each, "at": None} for each in crypt["combatants"]]
    return {**crypt, "grid": None, "combatants": combatants}


def as_a_battle(crypt: dict) -> dict:
    """Forty of each side's kinds, in their proportions, in two ranks at each end of the field."""
    hild, wren, maugrim, skeleton, wight = crypt["combatants"]
    armies = ([hild, wren, maugrim], (6, 5)), ([*[skeleton] * 4, wight], (43, 44))
    combatants = [
        {**(kind := kinds[n % len(kinds)]), "name": f"{kind['name']} {n}", "count": 1}
        | {"at": [ranks[n // 20], 5 + n % 20]}
        for kinds, ranks in armies
        for n in range(40)
    ]
    return {**crypt, "grid": {"size": [50, 30]}, "combatants": combatants}


CRYPTS = {"no-grid": with_no_grid, "battle": as_a_battle}


@cache
def encounter(name: str) -> fracas.Encounter:
    """An example, one of `CRYPTS` or `MAPS`, or that many of the ambush's orcs on each side."""
    if name in MAPS:
        return fracas.load(MAPS[name]())
    if name in CRYPTS:
        return fracas.load(CRYPTS[name](tomllib.loads(examples()["toad-crypt"].read_text("utf-8"))))
    if not name.isdigit():
        return fracas.load(name)
    army = {"from": "novus-duel", "kind": "Orc", "count": int(name)}
    armies = [{"name": side, "side": side, **army} for side in ("Red", "Blue")]
    return fracas.load({"game": "novus", "combatants": armies})


def attacks(name: str, seconds: str | float) -> dict[str, float]:
    loaded = encounter(name)
    started = time.perf_counter()
    deadline = started + float(seconds)
    result = fracas.simulate(
        loaded, 10**9, seed=1, jobs=1, progress=lambda _: time.perf_counter() < deadline
    )
    elapsed = time.perf_counter() - started
    return {"count": result.attacks, "fights": result.fights, "seconds": elapsed}


def fights(name: str, count: str, jobs: str) -> dict[str, float]:
    loaded = encounter(name)
    started = time.perf_counter()
    fracas.simulate(loaded, int(count), seed=1, jobs=int(jobs))
    return {"count": int(count), "seconds": time.perf_counter() - started, "peak_mb": peak_mb()}


@cache
def turns_in(name: str, count: int) -> int:
    """The turns that are played in the first fights of an encounter."""
    turns = itertools.count()

    class Counting(engine_of(encounter(name).game).tactics["smart"]):
        def take_turn(self, fight, me):
            next(turns)
            super().take_turn(fight, me)

        def declare(self, fight, me):  # Or one with a turn of its own would declare nothing.
            super().declare(fight, me)

    fracas.simulate(encounter(name), count, seed=1, jobs=1, tactics=Counting)
    return next(turns)


def fight_us(name: str, count: int) -> float:
    return 1e6 * fights(name, str(count), "1")["seconds"] / count


def turn_us(name: str, count: int) -> float:
    return fight_us(name, count) * count / turns_in(name, count)


def first_turn_us(name: str) -> float:
    """On a grid that has learned nothing from an earlier fight."""
    turns = turns_in(name, 1)
    grid = encounter(name).grid
    grid.known_zones = None
    if grid.lines:
        grid.lines.known = {}
    return fight_us(name, 1) / turns


@cache
def in_mid_fight(name: str) -> Fight:
    """Its first fight, at the start of the third round."""
    loaded = encounter(name)
    engine = engine_of(loaded.game)
    tactics = [engine.tactics[each.tactics]() for each in loaded.combatants]
    fight = engine.referee.set_up(loaded, Source(Generator(1), tactics), SILENT)
    engine.referee.begin(fight)
    while fight.round < 3:
        tactics[fight.acting.index].play(fight, fight.acting)
        engine.referee.next_turn(fight)
    return fight


def copy_us(name: str, count: int) -> float:
    fight, started = in_mid_fight(name), time.perf_counter()
    for _ in range(count):
        fight.copy()
    return 1e6 * (time.perf_counter() - started) / count


def peak_mb() -> float:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 2**20
    if sys.platform == "linux":
        # There `ru_maxrss` starts from the parent's size, which could hide ours.
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 2**10
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


@cache
def folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()


@cache
def save_of(steps: int) -> Path:
    """An ambush that is kept going by healing, at that many steps."""
    path = Path(folder().name) / f"{steps}.fracas"
    with Table.create(encounter("novus-ambush"), path, seed=1, started=True) as table:
        table.do("questions all all computer")
        for step in range(1, steps):
            table.do("force heal all 200" if step % 2 else "auto")
    return path


@cache
def roster_of(rows: int) -> Path:
    path = Path(folder().name) / f"{rows}.csv"
    lines = [
        f'Orc {n},side {n % 2},{40 + n % 50},19,8,17,"Falchion +{n % 20} (10), Long Bow +13 (9)"'
        for n in range(rows)
    ]
    path.write_text("\n".join(["Name,Side,Hits,DEF,AR,Str,Attacks", *lines]), encoding="utf-8")
    fracas.load(path)  # The first load builds the forms, which would flatter the ratio.
    return path


def load_ms(rows: int) -> float:
    path = roster_of(rows)
    started = time.perf_counter()
    fracas.load(path)
    return 1000 * (time.perf_counter() - started)


def command_ms(path: Path) -> float:
    """A turn played and saved, and the status after it. It is then undone, to keep the length."""
    with Table.open(path) as table:
        started = time.perf_counter()
        table.do("auto")
        table.view(log=False)
        elapsed = time.perf_counter() - started
        table.do("undo")
    return 1000 * elapsed


def open_ms(path: Path) -> float:
    """All that `fracas play SAVE` does before its prompt, once imported."""
    started = time.perf_counter()
    with Table.open(path) as table:
        table.resume()
        table.view(log=False)
    return 1000 * (time.perf_counter() - started)


def d20(seconds: str | float) -> dict[str, float]:
    from d20 import roll

    roll("2d10e10+5")  # The package caches the parse, so let it.
    count, started = 0, time.perf_counter()
    while time.perf_counter() - started < float(seconds):
        for _ in range(100):
            roll("2d10e10+5")
        count += 100
    return {"count": count, "seconds": time.perf_counter() - started}


if __name__ == "__main__":
    sample = {"attacks": attacks, "fights": fights, "d20": d20}[sys.argv[1]]
    print(json.dumps(sample(*sys.argv[2:])))
