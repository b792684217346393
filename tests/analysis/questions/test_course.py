"""`balance` and `study` over a whole day."""

import json

import pytest

import fracas
from tests.analysis.output.reports.kit import fight, foe, hero, reported

DAY = [fight(hero(30), foe(9, 0)), fight(foe(6, 0, "Rat"))]  # Of three rounds, and then two.


def test_what_balance_finds_for_a_day_holds_up_in_a_gauntlet(command):
    asked = ("--vary", "2:Werewolf.hp", "--target", "55%", "-n", "400", "--out", "gentler.toml")
    shared = ("--rest", "hour", "-j", "1", "--json", "--seed")
    found = json.loads(command("balance", "pow-duel", "pow-duel", *asked, *shared, "1")[1])
    checked = command("gauntlet", "pow-duel", "gentler.toml", "-n", "900", *shared, "7")
    assert (found["day"], found["rest"], found["reached"]) == (["The pit"] * 2, "hour", True)
    assert json.loads(checked[1])["survived"][1] == pytest.approx(0.55, abs=4 * 0.03)
    again = fracas.gauntlet(["pow-duel", "gentler.toml"], 400, rest="hour", seed=2, jobs=1)
    assert again.survived[1] == found["chance"]  # Those are the days that confirmed it.


def test_a_study_of_a_day_has_a_gauntlets_chances():
    files, options = ["pow-duel"] * 2, {"seed": 1, "jobs": 1}
    result = fracas.study(files, {"rules.tend_rounds": [10, 0]}, 60, **options)
    alone, (tended, untended) = fracas.gauntlet(files, 60, **options), result.rows
    assert (tended.chance, tended.player_death) == (alone.survived[1], alone.player_death)
    assert untended.difference < -untended.margin
    assert "tend_rounds = 10, the party comes through the day in" in str(result)


def test_a_studys_report_is_on_the_day_of_its_first_row():
    result, page = reported("study", DAY, {"Rat.hp": [12, 6]}, 2, rest="night")
    assert [row.mean_rounds for row in result.rows] == [3 + 4, 3 + 2]
    assert "the page is about the day with Rat.hp = 12" in page.text


@pytest.mark.parametrize(
    ("fights", "options", "message"),
    [
        (DAY, {"side": "foes"}, "only the party goes through a day"),
        (DAY, {"rest": "hour,hour"}, "has 1 gap"),
        (DAY[0], {"rest": "hour"}, "a rest comes between fights"),
    ],
)
def test_bad_days(fights, options, message):
    with pytest.raises(fracas.InputError, match=message):
        fracas.balance(fights, "Foe.hp", 0.5, **options)
