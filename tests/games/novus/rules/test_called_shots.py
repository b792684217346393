import pytest

from fracas.core.errors import IllegalAction
from fracas.games.novus import move, pick_up
from fracas.games.novus.rules.rolls import use_skill
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero


def at(part, armor=(), **keys):
    """It hits by 6 at a limb, and by 2 at the head."""
    victim = character("Foe", side="foes", armor=["Plate", *armor], defense=11, **keys)
    scene = Scene(hero(), victim)
    scene.attack(dice=ELEVEN, called=part)
    return scene


@pytest.mark.parametrize(
    ("part", "piece", "penalty", "armor"),
    [
        ("head", "Skullcap", 8, 1),
        ("head", "Pot Helm", 8, 3),
        ("head", "Full Helm", 8, 5),
        ("arm", "Leather Bracers", 4, 4),
        ("arm", "Reinforced Leather Bracers", 4, 5),
        ("leg", "Metal Greaves", 4, 6),
        ("leg", "Metal Bracers", 4, 0),
    ],
)
def test_only_the_piece_worn_there_gives_armor(part, piece, penalty, armor):
    assert at(part, [piece]).foe.damage_taken == 10 + (11 + 10 - penalty - 11) - armor


def test_a_stated_armor_rating_holds_everywhere():
    assert at("arm", armor_rating=12).foe.damage_taken == 10 + 6 - 12


@pytest.mark.parametrize(("con", "keeps_it"), [(16, True), (15, False)])
def test_an_arm_is_useless_above_the_con_value_and_drops_what_it_holds(con, keeps_it):
    assert (at("arm", stats={"con": con}, weapons=["Mace"]).foe.in_hand is not None) == keeps_it


def test_each_hit_on_the_arm_is_minus_two_to_attacks_with_it():
    scene = Scene(hero(), hero("Ally"), foe(defense=11, stats={"con": 40}))
    for _ in range(2):
        scene.attack(dice=ELEVEN, called="arm")
        scene.next()
    scene.attack(dice=[7, 7])
    assert scene.bonus() == 10 - 2 * 2


def test_the_other_arm_wields_as_an_off_hand_and_nothing_that_takes_two():
    scene = at("arm", weapons=["Dagger", "Greatsword"], skills={"melee": 13})
    scene.next()
    scene.do(pick_up, scene.foe.weapon("Dagger"))
    scene.attack(dice=[7, 7])
    assert scene.bonus() == 13 - 3 - 4  # Plate is −3.
    assert not scene.foe.can_wield(scene.foe.weapon("Greatsword"))


def test_a_legs_wounds_hinder_athletics_and_a_useless_one_halves_movement():
    scene = Scene(hero(at=[0, 0]), foe(at=[1, 0], defense=11), grid={"size": [20, 1]})
    scene.attack(dice=ELEVEN, called="leg")
    scene.next()
    scene.do(use_skill, "athletics", 15, dice=ELEVEN)
    assert scene.last("Checked").total == 11 - 2
    scene.do(move, (4, 0))
    assert scene.foe.points == 5 - 3


@pytest.mark.parametrize(
    ("damage", "con", "points"), [(10, 10, 1), (11, 10, 2), (11, 13, 1), (5, 10, 0)]
)
def test_each_multiple_of_five_and_the_con_bonus_that_the_head_exceeds_is_a_point(
    damage, con, points
):
    scene = Scene(hero(damage=damage), foe(defense=13, stats={"con": con}))
    assert scene.attack(dice=ELEVEN, called="head").boon_points == points


def test_the_heads_damage_adds_up_and_each_multiple_is_earned_once():
    scene, earned = Scene(hero(damage=4), foe(defense=13)), []
    for _ in range(4):
        earned.append(scene.attack(dice=ELEVEN, called="head").boon_points)
        scene.next(2)
    assert earned == [0, 1, 1, 1]  # 4, 8, 12 and 16, against 5, 10 and 15.


def test_those_points_buy_only_what_dazes_stuns_or_kills():
    with pytest.raises(IllegalAction, match=r"none, Daze Foe, Stunning Blow, Death Strike\.$"):
        Scene(hero(damage=21), foe(defense=13)).attack(
            dice=ELEVEN, called="head", answers=["Bleeder"]
        )
    scene = Scene(hero(damage=21), foe(defense=13))
    scene.attack(dice=ELEVEN, called="head", answers=["Death Strike"])
    assert scene.foe.state == "dead"
