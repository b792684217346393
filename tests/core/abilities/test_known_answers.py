"""The chances were found apart from fracas, by going through every fall of the dice."""

import math
import tomllib

import pytest

import fracas
from fracas.files.io.finding import examples

FIGHTS = 20_000
ROUTINE = {"routine": ["Bite", "Bite"]}
HOLD_OUT = {"goals": [{"name": "Dawn", "side": "party", "survive": 6}]}
CUB = {"name": "Cub", "kind": "Werewolf", "side": "beasts", "hp": 10, "arrives": 4}
CASES = {
    "regeneration": ({"regenerates": 2}, {}, [], 0.36117, 9.5745),
    "a routine": (ROUTINE, {}, [], 0.18198, 5.5002),
    "a goal": (ROUTINE, HOLD_OUT, [], 0.36901, 5.0132),
    "resistance": ({"resists": ["weapon"]}, {}, [], 0.11793, 10.7763),
    "a trait": (
        {"traits": [{"name": "Rally", "when": "bloodied", "healing": 10}]},
        {},
        [],
        0.47042,
        9.1226,
    ),
    "a power": (
        {"powers": [{"name": "Howl", "damage": 8, "recharge": 0.25}]},
        {},
        [],
        0.28348,
        6.348,
    ),
    "a wave": ({}, {}, [CUB], 0.18766, 7.3249),
}


@pytest.mark.one_build
@pytest.mark.parametrize("case", CASES)
def test_the_pit_comes_out_as_it_was_worked_out(case):
    keys, for_the_file, more, chance, rounds = CASES[case]
    pit = tomllib.loads(examples()["pow-duel"].read_text("utf-8"))
    kael, werewolf = pit["combatants"]
    pit |= for_the_file | {"combatants": [kael, werewolf | keys, *more]}
    result = fracas.simulate(fracas.load(pit), FIGHTS, seed=1, jobs=1)
    error = math.sqrt(chance * (1 - chance) / FIGHTS)
    assert result.wins["party"] / FIGHTS == pytest.approx(chance, abs=3.5 * error)
    assert result.mean_rounds == pytest.approx(rounds, rel=0.02)
