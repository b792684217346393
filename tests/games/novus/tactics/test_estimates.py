import pytest

from fracas.core.dice.notation import parse_dice
from fracas.games.novus.tactics.estimates import SURE, mean_past, threat
from tests.games.novus.kit import Scene, foe, hero


@pytest.mark.parametrize(
    ("dice", "armor", "mean"), [("1d4-2", 0, (1 + 2) / 4), ("1d10", 6, (1 + 2 + 3 + 4) / 10)]
)
def test_a_mean_is_that_of_the_real_roll(dice, armor, mean):
    assert mean_past(parse_dice(dice), armor) == mean * SURE


def test_an_attack_that_armor_stops_is_worth_the_least_that_a_hit_does():
    scene = Scene(hero(), foe(defense=25, armor_rating=500), rules={"least_damage": 3})
    # The dice come to 15 or more 0.264 of the time.
    assert threat(scene.fight, scene.hero, scene.foe) / SURE == pytest.approx(0.264 * 3, abs=0.01)
