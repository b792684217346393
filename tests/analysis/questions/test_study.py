import csv
from pathlib import Path

import pytest

import fracas


def study(*arguments, **options):
    return fracas.study(*arguments, **{"seed": 1, "jobs": 1} | options)


def duel(hp):
    werewolf = {"name": "Werewolf", "hp": hp}
    keys = {"tactics": "plain", "rules": {"luck_rolls": False}}
    return fracas.load({"game": "pow", "include": "pow-duel", "combatants": [werewolf], **keys})


def test_every_combination_is_played_with_the_last_key_turning_fastest():
    result = study("novus-duel", {"Ogre.hits": [50, 60], "rules.snags": "true,false"}, 5)
    assert [tuple(row.values.values()) for row in result.rows] == [
        (50, True),
        (50, False),
        (60, True),
        (60, False),
    ]


def test_each_row_is_the_simulation_of_that_encounter_on_the_common_seed():
    rows = study("pow-duel", {"Werewolf.hp": [38, 20]}, 200).rows
    for row, hp in zip(rows, (38, 20), strict=True):
        alone = fracas.simulate(duel(hp), 200, seed=1)
        assert (row.chance, row.interval) == (alone.chance(), alone.interval())
        assert (row.player_death, row.mean_rounds) == (alone.player_death, alone.mean_rounds)


def test_a_differences_margin_is_from_the_same_fights_played_both_ways():
    first, second = study("pow-duel", {"Werewolf.hp": [38, 34]}, 300).rows
    won = [
        [fracas.fight(each, seed=1, index=i).winner == "party" for i in range(300)]
        for each in (duel(38), duel(34))
    ]
    changes = [after - before for before, after in zip(*won, strict=True)]
    mean = sum(changes) / 300
    deviation = (sum((each - mean) ** 2 for each in changes) / 300) ** 0.5
    assert (first.difference, first.margin, second.difference) == (0, 0, pytest.approx(mean))
    assert second.margin == pytest.approx(1.96 * deviation / 300**0.5, rel=0.06)
    assert second.margin < (second.interval[1] - second.interval[0]) / 2
    assert (second.death_difference, second.death_margin) == (-second.difference, second.margin)


def test_the_verdict_names_only_what_is_past_its_margin():
    assert "best with Werewolf.hp = 5" in str(study("pow-duel", {"Werewolf.hp": [38, 5]}, 100))
    assert "No other differs" in str(study("pow-duel", {"Werewolf.hp": [38, 39]}, 30))


def test_it_says_when_a_value_is_overridden():
    vary = {"tactics": "plain,smart"}
    assert "exactly the same" in str(study("novus-duel", vary, 20, tactics="brute"))
    assert "exactly the same" not in str(study("novus-duel", vary, 20))


def test_tactics_may_name_one_whom_a_count_leaves_out():
    assert len(study("novus-ambush", {"Orc.count": "1,2"}, 1, tactics={"Orc 2": "plain"}).rows) == 2


def test_a_precision_holds_for_every_chance_and_difference():
    rows = study("pow-duel", {"Werewolf.hp": [10, 45]}, precision=0.06).rows
    widths = [abs(end - row.chance) for row in rows for end in row.interval]
    assert 0.05 < max(*widths, rows[1].margin) <= 0.06


def test_a_study_that_is_stopped_keeps_the_rows_so_far():
    result = study("pow-duel", {"Werewolf.hp": "1..5"}, 50, progress=lambda done: done < 100)
    assert ([row.fights for row in result.rows], result.interrupted) == ([50, 50], True)


@pytest.mark.parametrize(
    "vary", [{"Werewolf.hp": "1..101", "Kael.hp": "1..100"}, {"Kael.hp": range(10**12)}]
)
def test_more_than_10_000_combinations_are_refused(vary):
    with pytest.raises(fracas.InputError, match="past the limit of 10,000"):
        study("pow-duel", vary)


def test_a_bad_value_is_told_before_any_fight():
    played = []
    with pytest.raises(fracas.InputError, match=r"with Kael\.hp = 0: .*too low"):
        study("pow-duel", {"Kael.hp": [5, 0]}, progress=played.append)
    assert played == []


@pytest.mark.parametrize("name", ["=1+1", "+Bite", "-Bite", "@Bite"])
def test_no_name_in_the_csv_is_a_formula_and_no_number_is_text(name):
    attacks = [{"name": "Nip", "damage": 1}, {"name": name, "damage": 99}]
    wolf = {"name": name, "from": "pow-duel", "kind": "Werewolf", "attacks": attacks}
    kael = {"name": "Kael", "from": "pow-duel", "player": True}
    fight = {"game": "pow", "combatants": [kael, wolf]}
    study(fight, {f"{name}.attacks": ["Nip", name]}, 20, csv="rows.csv")
    header, _, second = csv.reader(Path("rows.csv").read_text("utf-8").splitlines())
    assert (header[0], second[0]) == (f"'{name}.attacks", f"'{name}")
    assert float(second[header.index("difference")]) < 0
