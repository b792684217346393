"""Measures how well the computer plays.

    .venv-scripts/bin/python benchmarks/play.py orders|gifts|expert|blunders [GAME ...]
    .venv-scripts/bin/python benchmarks/play.py old [GAME ...] --commit COMMIT

A side's score is its chance of winning, less the chance that a player character of its own dies.
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial

from old_tactics import smart_at
from random_fights import group_fights, mirror_fight, random_fight

import fracas
from fracas.analysis.questions.margins import Z_95, with_margin
from fracas.core.combat.encounter import STANCES, WAYS_TO_TARGET, Encounter
from fracas.core.combat.playout import Playout
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Source
from fracas.core.events.log import SILENT
from fracas.core.expert.contest import Contest, as_known
from fracas.core.expert.tactics import PLAYOUTS, Expert, has_a_choice
from fracas.core.game.engine import SMART, engine_of
from fracas.files.vary.keys import Keys
from fracas.files.vary.variation import Variation

RANDOM_SEEDS = range(1_000, 1_030)  # `smart` was tuned on seeds below 1,000.
MOST_GAIN = 0.02
FIRST_LOOK, LAST_LOOK = 500, 16_000  # Fights, for a bundled one.
EACH_RANDOM = 200
MIRROR_SEEDS = range(1_000, 1_500)  # Each is played in both listing orders.
GIFTS = ("spells", "items", "scrolls", "powers")


@cache
def encounter_of(game: str, fight: str | int) -> Encounter:
    return fracas.load(fight if isinstance(fight, str) else random_fight(game, fight))


def scores(encounter: Encounter, side: str, seeds: range) -> list[int]:
    """Each turn has its own dice, so that a change to one turn changes little else."""
    engine, number, found = engine_of(encounter.game), encounter.side_numbers[side], []
    smart = engine.tactics[SMART]
    for seed in seeds:
        source = Source(Generator(seed), [smart() for _ in encounter.combatants])
        start = engine.referee.set_up(encounter, source, SILENT)
        engine.referee.begin(start)
        playout = Playout(start, smart, seed)
        playout.play_rounds(engine.referee, encounter.max_rounds + 1)
        found.append(playout.is_won_by(number) - (playout.deaths_on(number) > 0))
    return found


def ordered(encounter: Encounter, side: str, orders: dict) -> Encounter:
    """Any orders that the file gives that side are gone."""
    orders = {"targets": "best", "stance": ""} | orders
    everyone = [e.with_orders(orders) if e.side == side else e for e in encounter.everyone]
    return encounter.with_everyone(everyone)


def other_orders(encounter: Encounter, side: str) -> Iterator[tuple[str, Encounter]]:
    has_places = encounter.grid is not None or encounter.scenario.distance > 0
    for way in WAYS_TO_TARGET[1:]:
        yield way, ordered(encounter, side, {"targets": way})
    for stance in STANCES if has_places else ["skirmish"]:
        yield stance, ordered(encounter, side, {"stance": stance})
    frailest = min((e for e in encounter.combatants if e.side == side), key=lambda e: e.health)
    yield "guard the frailest", ordered(encounter, side, {"stance": f"guard {frailest.name}"})


def without_each_gift(encounter: Encounter, side: str) -> Iterator[tuple[str, Encounter]]:
    keys, holders = Keys(encounter), defaultdict(list)
    for entry in {id(e): e for e in keys.subjects[side]}.values():
        for key in GIFTS:
            for gift in keys.values(entry).get(key, ()):
                holders[key, gift["name"]].append(entry)
    for (key, name), entries in holders.items():
        variation = Variation(keys)
        for entry in entries:
            rest = [each for each in keys.values(entry)[key] if each["name"] != name]
            variation.set(keys.key_of(entry.name, [key]), rest)
            if keys.values(entry).get("casting") == name:
                variation.set(keys.key_of(entry.name, ["casting"]), None)
        yield f"no {name}", ordered(variation.encounter(), side, {})


def margin_of(gains: list[int]) -> float:
    return Z_95 * statistics.pstdev(gains) / len(gains) ** 0.5


def gains_in(changes, game: str, fight: str | int) -> list[tuple[str, str, list[int]]]:
    """Fight by fight. A bundled one is played until it is clear which side of the limit it is."""
    encounter, found = encounter_of(game, fight), []
    for side in encounter.sides:
        usual = cache(partial(scores, ordered(encounter, side, {}), side))
        for change, changed in changes(encounter, side):
            gains, wanted = [], FIRST_LOOK if isinstance(fight, str) else EACH_RANDOM
            while len(gains) < wanted:
                seeds = range(len(gains), wanted)
                gains += map(int.__sub__, scores(changed, side, seeds), usual(seeds))
                is_close = abs(statistics.fmean(gains) - MOST_GAIN) < margin_of(gains)
                if is_close and isinstance(fight, str):
                    wanted = min(LAST_LOOK, 2 * wanted)
            found.append((side, change, gains))
    return found


def report_gains(changes, game: str, pool: ProcessPoolExecutor) -> None:
    fights, rows = [*group_fights(game), *RANDOM_SEEDS], defaultdict(list)
    for fight, found in zip(
        fights, pool.map(partial(gains_in, changes, game), fights), strict=True
    ):
        for side, change, gains in found:
            rows[fight if isinstance(fight, str) else "random fights", side, change] += gains
    best = sorted(rows.items(), key=lambda row: -statistics.fmean(row[1]))
    over = [row for row in best if statistics.fmean(row[1]) > MOST_GAIN]
    print(f"{game}: {len(over)} of {len(rows)} changes gain more than {MOST_GAIN:.0%}.")
    for (fight, side, change), gains in best[: len(over) + 2]:
        gain = f"{100 * statistics.fmean(gains):+.1f} ± {100 * margin_of(gains):.1f}"
        print(f"  {gain:<12} {fight}, {side}: {change}", flush=True)


def mirror_wins(game: str, challenger, seed: int) -> list[int]:
    """1 for a win, −1 for a loss and 0 for neither: listed first, and then second."""
    encounter, results = fracas.load(mirror_fight(game, seed)), []
    for side in encounter.sides:
        tactics = {side: challenger(game)}
        wins = fracas.simulate(encounter, 1, seed=seed, jobs=1, tactics=tactics).wins
        results.append(2 * wins[side] - sum(wins.values()))
    return results


def report_mirrors(name: str, challenger, game: str, pool: ProcessPoolExecutor) -> None:
    pairs = list(pool.map(partial(mirror_wins, game, challenger), MIRROR_SEEDS, chunksize=5))
    first, second = zip(*pairs, strict=True)
    every = first + second
    print(
        f"{game}: {name} wins {with_margin(every.count(1), len(every))} and loses "
        f"{with_margin(every.count(-1), len(every))} against smart. Listed first it wins "
        f"{first.count(1) / len(pairs):.1%}, and second {second.count(1) / len(pairs):.1%}.",
        flush=True,
    )


def expert_with(playouts: int, game: str):
    return partial(Expert, game, playouts)


def blunders_in(game: str, playouts: int, fight: str | int) -> list[tuple[str, float]]:
    """Where `expert` would leave `smart`'s turn in one fight, and what that gains on new dice."""
    encounter, engine, found = encounter_of(game, fight), engine_of(game), []
    tactics = [engine.tactics[SMART]() for _ in encounter.combatants]
    real = engine.referee.set_up(encounter, Source(Generator(0), tactics), SILENT)
    engine.referee.begin(real)
    while not real.over and real.round < 10:
        if not real.round_ended and has_a_choice(known := as_known(real)):
            contest = Contest(engine, known)
            usual = contest.contenders[0]
            contest.run(playouts)
            if (best := contest.contenders[0]) is not usual:
                pair = [replace(each, scores=[], wins=0, deaths=0) for each in (usual, best)]
                contest.seed -= playouts
                for _ in range(playouts // 4):
                    contest.play_each(pair)
                gain = (pair[1].wins - pair[1].deaths - pair[0].wins + pair[0].deaths) / playouts
                turns = [in_words(engine, known.acting.name, each.events) for each in pair]
                found.append((f"{known.acting.entrant.kind}: {' → '.join(turns)}", 4 * gain))
        engine.referee.play_turn(real, tactics)
    return found


def in_words(engine, name: str, events: list) -> str:
    commands = engine.live.as_commands([e for e in events if getattr(e, "who", "") == name])
    things = ("spell", "power", "weapon", "name")
    words = [[each.action, *(each.slots.get(key) for key in things)] for each in commands]
    return ", ".join(" ".join(filter(None, each)) for each in words) or "nothing"


def report_blunders(playouts: int, game: str, pool: ProcessPoolExecutor) -> None:
    losses = defaultdict(list)
    for found in pool.map(partial(blunders_in, game, playouts), [*group_fights(game), *range(20)]):
        for blunder, gain in found:
            losses[blunder].append(gain)
    print(f"{game}: the points lost in all, and in how many turns")
    for blunder, gains in sorted(losses.items(), key=lambda row: -sum(row[1]))[:20]:
        print(f"  {100 * sum(gains):4.0f} {len(gains):3}  {blunder}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["orders", "gifts", "expert", "old", "blunders"])
    parser.add_argument("games", nargs="*", default=["novus", "toad", "pow"])
    parser.add_argument("--playouts", type=int, default=PLAYOUTS)
    parser.add_argument("--commit", default="HEAD")
    given = parser.parse_args()
    expert = f"expert with {given.playouts} playouts", partial(expert_with, given.playouts)
    reports = {
        "orders": partial(report_gains, other_orders),
        "gifts": partial(report_gains, without_each_gift),
        "expert": partial(report_mirrors, *expert),
        "old": partial(report_mirrors, given.commit, partial(smart_at, given.commit)),
        "blunders": partial(report_blunders, given.playouts),
    }
    with ProcessPoolExecutor() as pool:
        for game in given.games:
            reports[given.measure](game, pool)


if __name__ == "__main__":
    main()
