import json

import pytest

import fracas
from tests.games.novus.kit import encounter, foe, hero

BURSTS = [{"name": "Burst", "when": "falls", "on": "enemies", "damage": 900}]
# `smart` goes for the Bomb, and dies of it. The Bomb runs once the Chief has fallen.
TRAP = [
    hero(player=True),
    foe("Bomb", hits=1, traits=BURSTS, flees_without="Chief"),
    foe("Chief", hits=12),
]


def test_it_finds_whom_to_fell_first_and_confirms_that_on_other_fights():
    advice = fracas.advise(encounter(*TRAP), n=60, seed=4)
    best = advice.plans[0]
    ordered = encounter(TRAP[0] | best.orders["Hero"], *TRAP[1:])
    again = fracas.simulate(ordered, 60, seed=advice.confirming_seed)
    assert (best.chance, best.player_death) == (again.chance(), again.player_death)
    assert (advice.baseline.chance < 0.2, best.chance > 0.8) == (True, True)
    assert advice.confirming_seed != advice.seed
    assert str(advice).startswith("Hero: targets = ")
    assert advice.fights <= 12 * 60


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.one_build
def test_luck_is_not_reported_as_gain(seed):
    """The foes are alike, so no order of felling them is better."""
    foes = [foe(name, hits=8) for name in "ABC"]
    advice = fracas.advise(encounter(hero(hits=30), *foes), n=60, seed=seed)
    assert advice.plans == [advice.baseline]
    assert str(advice).startswith('No orders beat the way that side "heroes" plays now.')


@pytest.mark.one_build
def test_the_command_writes_the_best_and_a_report(write, command):
    write("trap.json", json.dumps({"game": "novus", "combatants": TRAP}))
    options = "-n", 40, "--seed", 1, "--out", "best.toml", "--report", "a.html", "--json"
    status, out, _ = command("advise", "trap.json", *options)
    found = json.loads(out)
    for plan in found["baseline"], *found["plans"]:
        assert {"orders", "chance", "interval", "player_death"} <= plan.keys()
    assert fracas.load("best.toml").find("Hero").orders() == found["plans"][0]["orders"]["Hero"]
    assert (status, found["baseline"]["orders"]) == (0, {})


def test_it_advises_the_side_that_is_named():
    monsters = [each | {"player": not each.get("player")} for each in TRAP]
    advice = fracas.advise(encounter(*monsters), "Heroes", n=40, seed=1)
    assert (advice.side, list(advice.plans[0].orders)) == ("heroes", ["Hero"])


def test_stopping_it_gives_no_advice():
    with pytest.raises(fracas.FracasError, match="stopped before any plan"):
        fracas.advise(encounter(*TRAP), n=40, progress=lambda played: played < 20)
