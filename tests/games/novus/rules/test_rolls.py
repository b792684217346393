import icepool
import pytest

from fracas.core.dice.chance import distribution
from fracas.core.dice.rolls import ScriptedDice
from fracas.games.novus.rules.rolls import OPEN_2D10, save, use_skill
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero


@pytest.mark.parametrize(
    ("dice", "total"),
    [
        ([3, 4], 3 + 4),
        ([10, 4, 7], 10 + 7 + 4),
        ([4, 1, 7], 4 + 1 - 7),
        ([10, 5, 10, 1], 10 + 10 + 1 + 5),  # A 1 on the way up doesn't turn it round,
        ([1, 5, 1, 10], 1 - 1 - 10 + 5),  # nor does a 10 on the way down.
        ([10, 10, 10, 2, 10, 10, 3], (10 + 10 + 2) + (10 + 10 + 10 + 3)),
        ([1, 1, 4, 1, 2], (1 - 4) + (1 - 1 - 2)),
    ],
)
def test_a_10_adds_and_a_1_subtracts_for_as_long_as_it_comes(dice, total):
    script = ScriptedDice(dice)
    assert OPEN_2D10.throw(script).total == total
    assert script.left == []


@pytest.mark.parametrize("dice", [[1, 10], [10, 1]])
def test_a_nova_is_11_with_no_more_dice_and_a_fate_point(dice):
    scene = Scene(hero(), foe())
    assert scene.attack(dice=dice).margin == 11 + 10 - 20
    assert scene.hero.fate_points == 1


def chances():
    totals = {}
    for (total, _), chance in distribution(OPEN_2D10).items():
        totals[total] = totals.get(total, 0) + chance
    return totals


def test_the_dice_agree_with_icepool():
    up = 10 + icepool.d10.explode([10], depth=12)
    down = 1 - icepool.d10.explode([1], depth=12)
    open_ended = {1: down, 10: up}
    oracle = icepool.map(
        lambda a, b: 11 if {a, b} == {1, 10} else open_ended.get(a, a) + open_ended.get(b, b),
        icepool.d10,
        icepool.d10,
    )
    ours = chances()
    for total in oracle.outcomes():
        assert ours.get(total, 0) == pytest.approx(float(oracle.probability(total)), abs=1e-9)


def test_the_dice_have_their_known_chances():
    ours = chances()
    assert sum(total * chance for total, chance in ours.items()) == pytest.approx(11, abs=1e-6)
    assert ours[11] == pytest.approx(0.1, abs=1e-6)
    assert sum(p for total, p in ours.items() if total >= 15) == pytest.approx(0.264, abs=1e-6)
    assert sum(p for total, p in ours.items() if total >= 21) == pytest.approx(0.098, abs=1e-6)
    assert sum(p for total, p in ours.items() if total <= 0) == pytest.approx(0.0919479, abs=1e-6)


@pytest.mark.parametrize(("dice", "saved"), [([4, 4], True), ([4, 3], False)])
def test_a_save_adds_5_and_the_stat_bonus_to_reach_15(dice, saved):
    scene = Scene(character(stats={"con": 16}), foe(), dice=dice)
    assert save(scene.fight, scene.hero, "con") is saved  # 8 + 5 + 2 = 15


@pytest.mark.parametrize(("tn", "success"), [(18, True), (19, False)])
def test_a_skill_roll_succeeds_on_reaching_its_tn(tn, success):
    scene = Scene(character(skills={"first_aid": 7}), foe(), dice=ELEVEN)
    assert use_skill(scene.fight, scene.hero, "first_aid", tn) is success


def test_a_fate_point_rolls_a_failed_roll_again():
    scene = Scene(hero(fate_points=2), foe())
    blow = scene.attack(dice=[2, 2, 9, 9], answers=["reroll"])
    assert (blow.margin, scene.hero.fate_points) == (18 + 10 - 20, 1)


def test_a_fate_point_can_be_kept():
    scene = Scene(hero(fate_points=1), foe())
    assert scene.attack(dice=[2, 2], answers=["keep"]).margin == 4 + 10 - 20
    assert scene.hero.fate_points == 1


def test_a_group_can_switch_rerolls_off():
    scene = Scene(hero(fate_points=1), foe(), rules={"fate_rerolls": False})
    scene.attack(dice=[2, 2], answers=["reroll"])
    assert scene.chooser.left == ["reroll"]
