import pytest

import fracas
from tests.games.novus.kit import character, encounter, foe, hero


@pytest.mark.parametrize(
    ("attack", "hit", "mean", "boons"),
    [
        (("Orc", "Ogre", None), 0.8905213, 18.4046334, [0.55, 0.368, 0.0701, 0.01034]),
        (("Orc", "Ogre", "long bow"), 0.8412620, 14.4921780, [0.736, 0.2192, 0.03848, 0.005504]),
        (("Ogre", "Orc", None), 0.9080521, 14.0221506, [0.45, 0.452, 0.0837, 0.01242]),
    ],
)
def test_the_duel_has_its_known_odds(attack, hit, mean, boons):
    odds = fracas.odds("novus-duel", *attack[:2], weapon=attack[2])
    assert odds.hit == pytest.approx(hit, abs=1e-6)
    assert odds.mean_damage == pytest.approx(mean, abs=1e-6)
    assert [odds.extras["boon_points"][n] for n in range(4)] == pytest.approx(boons, abs=1e-6)
    assert odds.unresolved < 1e-8


def test_the_long_bow_has_its_known_odds_at_70_ft():
    odds = fracas.odds("novus-duel", "Orc", "Ogre", weapon="Long Bow", distance=70)
    assert (odds.hit, odds.mean_damage) == pytest.approx((0.68, 10.04), abs=1e-6)


# The dice come to 15 or more 0.264 of the time, and 21 or more 0.098.


def test_a_miss_is_0_damage_whatever_its_snag_and_a_hit_is_not_capped():
    odds = fracas.odds(encounter(hero(), foe(defense=25, hits=16)), "Hero", "Foe")
    assert odds.damage[0] == pytest.approx(1 - 0.264)
    assert odds.fells == pytest.approx(0.098)
    assert max(odds.damage) > 16


def test_a_shot_is_measured_by_the_distance_given_or_by_the_grid():
    archer = character(weapons=["Sling"])
    by_distance = fracas.odds(encounter(archer, foe(defense=11)), "Hero", "Foe", distance=40)
    on_a_grid = encounter({**archer, "at": [0, 0]}, foe(defense=11, at=[8, 0]))
    assert by_distance.hit == fracas.odds(on_a_grid, "Hero", "Foe").hit == pytest.approx(0.264)


def test_an_ally_can_count():
    pikes = character(weapons=["Pole Arms"], count=2)
    assert fracas.odds(encounter(pikes, foe(defense=16)), "Hero", "Foe").hit == pytest.approx(0.264)


@pytest.mark.one_build
def test_a_poison_of_a_hundred_dice_is_worked_out():
    def mean(**dart):
        thrower = character(weapons=[{"name": "Dart", **dart}])
        return fracas.odds(encounter(thrower, foe(defense=15)), "Hero", "Foe").mean_damage

    added = mean(poison={"tn": 20, "damage": "100d6"}) - mean()
    assert added == pytest.approx(0.264 * (1 - 0.264) * 350, abs=1e-4)


def test_poison_counts_as_damage():
    dart = {"name": "Dart", "poison": {"tn": 20, "damage": 100}}
    odds = fracas.odds(
        encounter(character(weapons=[dart]), foe(defense=15, hits=102)), "Hero", "Foe"
    )
    assert odds.fells == pytest.approx(0.264 * (1 - 0.264), abs=1e-6)
    assert odds.unresolved < 1e-8


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("Ork", "Ogre"), {}, 'Did you mean "Orc"'),
        (("Orc", "Orc"), {}, "its own target"),
        (("Orc", "Ogre"), {"weapon": "Falchon"}, 'Did you mean "Falchion"'),
        (("Orc", "Ogre"), {"weapon": "Long Bow", "distance": 351}, "reaches 350 ft"),
        (("Orc", "Ogre"), {"weapon": "Long Bow", "distance": 10**30}, "reaches 350 ft"),
        (("Orc", "Ogre"), {"distanse": 5}, 'Did you mean "distance"'),
    ],
)
def test_a_bad_question(arguments, options, message):
    with pytest.raises(fracas.InputError, match=message):
        fracas.odds("novus-duel", *arguments, **options)


@pytest.mark.parametrize("names", [("Hero", "Ghost"), ("Ghost", "Foe")])
def test_there_are_no_odds_for_or_on_the_dead(names):
    with pytest.raises(fracas.InputError, match="Ghost is dead"):
        fracas.odds(encounter(hero(), foe(), foe("Ghost", health=-50)), *names)
