import pytest

from fracas.games.novus import move
from fracas.games.novus.rules.falls import suffer_fall
from tests.games.novus.kit import ELEVEN, Scene, foe, hero


def fall(feet, dice, **keys):
    scene = Scene(hero(armor_rating=9, **keys), foe())
    scene.do(suffer_fall, feet, dice=dice)
    return scene.hero.damage_taken


def test_it_attacks_at_one_with_one_damage_for_every_two_feet_past_armor():
    assert fall(21, ELEVEN) == 10 + (11 + 10 - 15)


def test_only_the_spd_bonus_and_magic_help():
    assert fall(20, ELEVEN, stats={"spd": 16}, magic_defense=1) == 10 + (11 + 10 - 18)
    assert fall(6, ELEVEN) == 0


def test_its_boons_add_damage_and_never_multiply_it():
    assert fall(80, [*ELEVEN, 7]) == 40 + (11 + 40 - 15) + 7


@pytest.mark.parametrize(("dice", "feet"), [([5, 6], 20 - 2 * 4), ([5, 5], 20)])
def test_acrobatics_at_tn_15_takes_off_two_feet_for_each_rank(dice, feet):
    assert fall(20, [*dice, *ELEVEN], skills={"acrobatics": 4}) == feet + 11 - 15


def test_a_hazard_can_be_a_pit():
    grid = {"map": "A^.B", "hazard": {"name": "Pit", "fall": 20}}
    scene = Scene(hero(at="A"), foe(at="B"), grid=grid)
    scene.do(move, (2, 0), dice=ELEVEN)
    assert (scene.hero.damage_taken, scene.hero.at) == (10 + 6, (1, 0))
