"""In PoW, where half the rolls hit a Hit Range of 0-49, and with no Luck Rolls."""

import pytest

import fracas
from fracas.analysis.output.pages import odds_page
from tests.analysis.output.reports.kit import fight, foe, hero

ATTACKS = [{"name": "Claw", "damage": 2}, {"name": "Bite", "damage": 5}]
THORNS = [{"name": "Thorns", "when": "is hit", "on": "self", "damage": "3d6", "chance": 0.5}]


def odds(weapon=None, target=None, **keys):
    keys = {"attacks": ATTACKS, "routine": ["Claw", "Claw", "Bite"]} | keys
    pit = fight(hero(7, hit_range="0-49", **(target or {})), foe(**keys))
    return fracas.odds(pit, "Foe", "Hero", weapon=weapon)


def test_a_routine_is_the_sum_of_its_attacks():
    found = odds()
    assert found.damage == pytest.approx(
        {0: 1 / 8, 2: 2 / 8, 4: 1 / 8, 5: 1 / 8, 7: 2 / 8, 9: 1 / 8}
    )
    assert (found.hit, found.fells, found.mean_damage) == pytest.approx((7 / 8, 3 / 8, 9 / 2))
    data = found.to_dict()
    assert data["hits"] == pytest.approx({"0": 1 / 8, "1": 3 / 8, "2": 3 / 8, "3": 1 / 8})
    assert [each["weapon"] for each in data["routine"]] == ["Claw", "Claw", "Bite"]
    assert "Hits at least once 87.5%" in odds_page(found).blocks[0]


def test_a_weapon_that_is_named_is_taken_alone():
    assert odds("Bite").damage == pytest.approx({0: 0.5, 5: 0.5})


def test_each_attack_is_resisted_by_itself():
    assert odds(target={"resists": ["weapon"]}).mean_damage == pytest.approx((1 + 1 + 5 // 2) / 2)


def test_an_attack_that_runs_out_is_made_only_so_often():
    found = odds(attacks=[ATTACKS[0] | {"uses": 3, "used": 2}, ATTACKS[1]])
    assert (found.weapon, found.mean_damage) == ("Claw, Bite", pytest.approx(7 / 2))
    assert "Claw runs out" in found.arithmetic


def test_no_trait_fires_and_no_rank_or_wave_stands_in_the_way():
    assert odds(target={"traits": THORNS, "rank": "back"}, arrives=3).damage == odds().damage


def test_a_power_is_halved_by_a_save_and_doubled_by_a_weakness():
    howl = {"name": "Howl", "damage": 4, "tags": ["cold"], "save": "0-24", "half": True}
    found = odds("howl", {"vulnerable": ["cold"]}, powers=[howl])
    assert found.damage == pytest.approx({4: 0.25, 8: 0.75})
    assert found.fells == pytest.approx(0.75)


@pytest.mark.parametrize(("file", "attacker"), [("novus-duel", "Orc"), ("toad-duel", "Troll")])
@pytest.mark.parametrize(
    ("own", "theirs"),
    [({"distance": 60}, {}), ({}, {"flight": 30}), ({}, {"rank": "back"}), ({}, {"arrives": 2})],
)
def test_nothing_keeps_the_two_apart(file, attacker, own, theirs):
    plain = fracas.load(file)
    target = next(each.name for each in plain.combatants if each.name != attacker)
    changed = {"game": plain.game, "include": [file], "combatants": [{"name": target, **theirs}]}
    changed |= own | {"rules": plain.house_rules}
    expected = fracas.odds(plain, attacker, target)
    found = fracas.odds(changed, attacker, target, weapon=expected.weapon)
    assert found.damage == pytest.approx(expected.damage)


def test_the_table_gives_a_routine_less_what_it_has_used_up():
    arms = {"attacks": [ATTACKS[0] | {"uses": 2}, ATTACKS[1]], "routine": ["Claw", "Claw", "Bite"]}
    with fracas.play(fight(hero(**arms), foe(99, 0)), save="a.fracas", seed=1) as table:

        def mean(line):
            return table.do(line).page.data["mean_damage"]

        assert (mean("odds Foe"), mean("odds Foe with Bite")) == pytest.approx((2 + 2 + 5, 5))
        for line in ("attack Foe with Claw", "next", "next"):
            table.do(line)
        assert mean("odds Foe") == pytest.approx(2 + 5)
