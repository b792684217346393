"""PoW as a whole, on its examples."""

import tomllib
from pathlib import Path

import pytest

import fracas
from fracas.files.io.finding import examples
from tests.games.pow.kit import BLADE, encounter, foe, hero


def example(name):
    return tomllib.loads(examples()[name].read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("attacker", "target", "hit", "mean"),
    [("Kael", "Werewolf", 0.51, 4.59), ("Werewolf", "Kael", 0.46, 2.99)],
)
def test_the_duels_known_odds(attacker, target, hit, mean):
    found = fracas.odds("pow-duel", attacker, target)
    assert (found.hit, found.mean_damage, found.unresolved) == pytest.approx(
        (hit, mean, 0), abs=1e-9
    )


def test_odds_follow_luck_rolls_and_dont_cap_damage():
    pair = encounter(hero(luck=5), foe(hit_range="0-10", hp=1))
    found = fracas.odds(pair, "Hero", "Foe", defending=True)
    # 1 to 10 at once, or after one 99, 1 to 5. After two, Luck takes any roll past 10.
    assert found.damage[BLADE["damage"] // 2] == pytest.approx(0.10 + 0.01 * 0.05)
    assert found.unresolved < 1e-8


@pytest.mark.one_build
@pytest.mark.parametrize(("hp", "chance"), [(38, 0.63869), (28, 0.80095)])
def test_the_duel_comes_out_as_it_was_worked_out(hp, chance):
    duel = example("pow-duel")
    duel["combatants"][1]["hp"] = hp
    result = fracas.simulate(duel, 40_000, seed=1, jobs=1)
    assert result.chance() == pytest.approx(chance, abs=0.01)  # Over four standard errors.
    assert result.loot["common"] == pytest.approx(chance * 0.30, abs=0.01)
    if hp == 38:
        assert result.mean_rounds == pytest.approx(8.0059, abs=0.06)
        assert result.combatants[0].mean_health == pytest.approx(8.2049, abs=0.2)


def test_a_party_that_can_outheal_one_enemy_wins_a_long_fight():
    boar = foe(hp=200, hit_range="40-65", attacks=[BLADE | {"damage": "2d8+2"}])
    result = fracas.simulate(encounter(boar, include=["pow-heroes"]), 60, seed=1, jobs=1)
    assert result.mean_rounds > 25
    assert result.chance() > 0.95


@pytest.mark.one_build
@pytest.mark.parametrize("name", ["pow-lair", "pow-siege", "pow-escape"])
def test_a_scenario_can_go_either_way(name):
    assert 0.2 < fracas.simulate(name, 400, seed=1, jobs=1).chance() < 0.99


def test_an_escape_is_an_outcome_of_its_own(command):
    text = examples()["pow-tollgate"].read_text("utf-8").replace("count = 3", "count = 9")
    Path("pow-heroes.toml").write_text(examples()["pow-heroes"].read_text("utf-8"), "utf-8")
    Path("gang.toml").write_text(text, "utf-8")
    result = fracas.simulate("gang.toml", 200, seed=1)
    assert min(result.escapes, result.wins["party"]) > 0
    assert sum(result.wins.values()) + result.escapes == 200
    report = command("simulate", "gang.toml", "-n", 200, "--seed", 1)[1]
    assert ("\nescape " in report, "Expected loot" in report) == (True, True)


def test_a_narrated_fight_ends_with_the_strips_and_the_loot(command):
    ending = command("fight", "pow-moor", "--seed", 1)[1].partition("Winner: party")[2]
    assert (
        ending.index("  Werewolf\n     0 ") < ending.index("treasure roll") < ending.index("Loot:")
    )


@pytest.mark.one_build
@pytest.mark.parametrize("player", [True, False])
def test_smart_beats_brute_with_the_moors_party_on_both_sides(player):
    party, wins = example("pow-moor")["combatants"][:3], 0
    for order in ("smart", "brute"), ("brute", "smart"):
        sides = [
            {
                **each,
                "name": f"{each['name']} {name}",
                "side": name,
                "tactics": name,
                "player": player,
            }
            for name in order
            for each in party
        ]
        wins += fracas.simulate(encounter(*sides), 500, seed=1, jobs=1).wins["smart"]
    assert wins >= 600
