import pytest

import fracas
from fracas.analysis.questions.margins import margin, paired_margin, wilson, with_margin

ORC_WINS = 0.53935  # In the Novus duel, by enumerating the dice.
compiled_only = pytest.mark.skipif(not fracas.COMPILED, reason="Too many fights to interpret.")


@pytest.mark.parametrize(("successes", "trials"), [(81, 263), (0, 20), (20, 20), (1, 10**6)])
def test_each_end_of_the_interval_is_1_96_of_its_own_deviations_away(successes, trials):
    low, high = wilson(successes, trials)
    assert low < high
    for end in low, high:
        deviation = (end * (1 - end) / trials) ** 0.5
        assert abs(successes / trials - end) == pytest.approx(1.959964 * deviation)


def test_a_lopsided_margin_is_told_as_its_interval():
    assert with_margin(5_000, 10_000) == "50.0% ± 1.0%"
    assert with_margin(0, 20) == "0% (0% to 16.1%)"


def test_the_margin_of_a_difference_comes_from_the_fights_that_differ():
    differences = [1] * 300 + [-1] * 100 + [0] * 9_600
    variance = sum((each - 0.02) ** 2 for each in differences) / 10_000
    assert paired_margin(300, 100, 10_000) == pytest.approx(1.96 * variance**0.5 / 100, rel=0.005)
    assert paired_margin(0, 0, 10_000) > 0


@compiled_only
@pytest.mark.parametrize("effort", [{"n": 1_000}, {"precision": 0.03}], ids=str)
def test_the_interval_holds_the_true_chance_on_about_95_seeds_in_100(effort):
    duel = fracas.load("novus-duel")
    intervals = [fracas.simulate(duel, seed=s, jobs=1, **effort).interval() for s in range(400)]
    assert 0.92 <= sum(low <= ORC_WINS <= high for low, high in intervals) / 400 <= 0.98


def test_a_precision_is_met_with_few_fights_to_spare():
    result = fracas.simulate("novus-duel", precision=0.03, seed=1, jobs=1)
    assert margin(result.wins["orc"], result.fights) <= 0.03
    assert result.fights == pytest.approx(1.96**2 * ORC_WINS * (1 - ORC_WINS) / 0.03**2, rel=0.1)
    assert result == fracas.simulate("novus-duel", result.fights, seed=1, jobs=1)


def test_it_holds_for_a_death_too_when_the_win_is_certain():
    def fighter(name, hits, damage, **keys):
        attacks = [{"name": "Club", "bonus": 10, "damage": damage}]
        return {"name": name, "hits": hits, "defense": 20, "attacks": attacks, **keys}

    party = [fighter("Page", 1, 1, player=True), fighter("Giant", 99_999, 1, player=True)]
    fight = {"game": "novus", "tactics": "plain", "combatants": [*party, fighter("Rat", 1, 999)]}
    fight["rules"] = {"boons": False, "snags": False}
    result = fracas.simulate(fight, precision=0.04, seed=1, jobs=1)
    assert (result.chance(), 0.1 < result.player_death < 0.9) == (1, True)
    assert margin(round(result.player_death * result.fights), result.fights) <= 0.04


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n": 10, "precision": 0.1}, "both given"),
        ({"precision": 0}, "the precision is 0. Give a number from 0.00001 to 0.5"),
        ({"precision": 5}, "such as 0.005"),
        ({"precision": float("nan")}, "the precision is nan"),
    ],
)
def test_a_bad_precision(options, message):
    with pytest.raises(fracas.InputError, match=message):
        fracas.simulate("novus-duel", **options)
