from pathlib import Path

import pytest

import fracas
from fracas.analysis.output.reports.reasons import steps_section, watch_damage
from fracas.analysis.running.jobs import prepare
from fracas.analysis.running.runner import Runner
from fracas.files.vary.steps import steps_in
from tests.games.novus.kit import encounter, foe, hero


@pytest.mark.parametrize("name", ["novus-lair", "novus-gatehouse", "toad-lair", "pow-siege"])
@pytest.mark.one_build
def test_all_the_damage_that_is_dealt_is_put_down_to_something(name):
    dealt = watch_damage(prepare(fracas.load(name), 1, None), 0, 4).dealt
    result = fracas.simulate(name, 4, seed=1)
    in_all = sum(each.damage_dealt * each.number for each in result.combatants + result.summoned)
    assert sum(n for (side, _, _), n in dealt.items() if side) == pytest.approx(4 * in_all)
    assert "its attacks" not in {means for _, _, means in dealt}


def test_a_power_a_trait_and_a_hazard_are_told_apart():
    thorns = {"name": "Thorns", "when": "turn starts", "on": "enemies", "damage": 2}
    bolt = {"name": "Bolt", "damage": 30, "range": 100}
    sides = hero(at=[0, 0], stance="hold", move=0), foe(at=[9, 0], traits=[thorns], powers=[bolt])
    grid = {"size": [10, 1], "hazards": [[0, 0]], "hazard": {"name": "Coals", "damage": 1}}
    dealt = watch_damage(prepare(encounter(*sides, grid=grid, max_rounds=2), 1, None), 0, 1).dealt
    assert dealt == {
        ("foes", "Foe", "Thorns"): 4,
        ("foes", "Foe", "Bolt"): 60,
        ("", "The ground", "Coals"): 2,
    }


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("novus-ambush", ["Orc.count: 2 → 3", "Brannoc.skills.melee: 12 → 13"]),
        ("toad-crypt", ["Hild.vit: 24 → 26", "Hild.attacks.Long sword.hit: 20 → 21"]),
        (
            "pow-moor",
            ["Kael.hit_range: 25-70 → 25-75", "Kael.attacks.Trident.damage: 2d6+2 → 2d6+3"],
        ),
    ],
)
@pytest.mark.one_build
def test_each_main_figure_gets_a_step(name, steps):
    assert set(steps) < set(steps_in(fracas.load(name)))


@pytest.mark.one_build
def test_what_matters_most_comes_first():
    fight = encounter(hero(hits=30), foe(count=2, hits=10))
    steps = {k: v for k, v in steps_in(fight).items() if "count" in k or "Foe.hits" in k}
    result = fracas.simulate(fight, 200, seed=1)
    rows = steps_section(result, fight, steps, None, Runner(1)).blocks[0].rows
    assert [row[0] for row in rows] == ["Foe.count: 2 → 3", "Foe.hits: 10 → 11"]
    assert rows[0][1].startswith("−")


def test_the_report_has_them_and_the_spread():
    fracas.simulate("pow-duel", 5, seed=1, report="a.html")
    page = Path("a.html").read_text("utf-8")
    for words in "Where the damage comes from", "What matters most", "plays carelessly":
        assert words in page
