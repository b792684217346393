import pytest

from fracas.core.errors import IllegalAction
from fracas.games.novus import block, move
from fracas.games.novus.rules.moves import BOUGHT
from tests.games.novus.kit import ELEVEN, Scene, foe, hero


def armed(weapon, other=None, *more, bonus=14, **keys):
    """ELEVEN hits by 5, and the foe has AR 3. A Long Bow's increment is 70 ft."""
    attack = {"name": weapon, "bonus": bonus, "damage": 10, "moves": BOUGHT}
    mine = {key: keys.pop(key) for key in ("at", "talents") if key in keys}
    return Scene(hero(attacks=[attack], **mine), *more, foe(armor_rating=3, **other or {}), **keys)


@pytest.mark.parametrize(
    ("weapon", "name", "feet", "attack", "defense", "points", "damage"),
    [
        ("Dagger", "All Out Attack", 0, 2, -2, 3 + 2, 10 + 4 + 7 - 3),
        ("Falchion", "Cut", 0, 1, 1, 4, 10),
        ("Long Bow", "Brace", 0, 0, 0, 3, 10 + 5 - 3),
        ("Long Bow", "Brace", 140, -8 + 5, 0, 3, 10 + 2 - 3),
        ("Long Bow", "Defensive Shot", 0, -2, 4, 2, 10 + 3 - 3),
        ("Long Bow", "Far Shot", 89, -2, -2, 2, 10 + 3 - 3),
    ],
)
def test_a_moves_figures(weapon, name, feet, attack, defense, points, damage):
    scene = armed(weapon)
    scene.attack(dice=ELEVEN, move=name, distance=feet)
    assert (scene.bonus(), scene.defense(scene.hero)) == (14 + attack, 20 + defense)
    assert (scene.hero.points, scene.foe.health) == (5 - points, 100 - damage)


@pytest.mark.parametrize(
    ("weapon", "how", "why"),
    [
        ("Mace", {"move": "Cut"}, "takes an edge"),
        ("Dagger", {"move": "All Out Attack", "defensively": True}, "can't go with fighting"),
        ("Sling", {"move": "Double Shot"}, "takes a bow"),
        ("Light Crossbow", {"move": "Moving Shot"}, "with a crossbow"),
        ("Mace", {"move": "Brace"}, "is for a missile"),
        ("Mace", {"move": "Waylaying", "behind": True}, "That takes the talent"),
    ],
)
def test_what_a_move_cant_be_made_with(weapon, how, why):
    with pytest.raises(IllegalAction, match=why):
        armed(weapon).attack(**how)


def test_one_rank_gives_the_basic_moves_and_the_rest_are_bought():
    with pytest.raises(IllegalAction, match="takes a rank"):
        Scene(hero(bonus=0), foe()).attack(move="Basic Disarm")
    with pytest.raises(IllegalAction, match="in `moves`"):
        Scene(hero(), foe()).attack(move="Cut")


def test_an_all_out_attack_with_a_medium_weapon_runs_a_point_over():
    scene = armed("Mace")
    scene.attack(dice=ELEVEN, move="All Out Attack")
    scene.next(2)
    assert scene.hero.points == 5 - 1


@pytest.mark.parametrize(("save", "keeps_it"), [([5, 6], True), ([5, 5], False)])
def test_a_basic_disarm_does_no_damage_and_its_tn_rises_by_one_for_every_five(save, keeps_it):
    scene = armed("Mace")
    scene.attack(dice=[*ELEVEN, *save], move="Basic Disarm")
    assert scene.last("Checked").tn == 15 + 5 // 5
    assert (scene.foe.health, scene.foe.in_hand is not None) == (100, keeps_it)


def test_the_weapon_flies_up_to_ten_feet():
    scene = armed("Mace", {"at": [1, 0]}, at=[0, 0], grid={"size": [9, 1]})
    scene.attack(dice=[*ELEVEN, 2, 2, 10], move="Basic Disarm")
    assert scene.foe.carried[0].lies_at == scene.last("WeaponFlew").to == (1 + 10 // 5, 0)


def test_a_ranged_disarm_does_its_damage_and_its_tn_falls_with_the_range():
    scene = armed("Long Bow", bonus=18)
    scene.attack(dice=[*ELEVEN, 5, 5], move="Ranged Disarm", distance=70)
    assert (scene.last("Checked").tn, scene.foe.in_hand) == (20 - 4, None)
    assert scene.foe.health == 100 - (10 + (11 + 18 - 4 - 4 - 20) - 3)


@pytest.mark.parametrize(("dice", "damage"), [([7, 7], 0), ([7, 6], 10 + 5 - 3)])
def test_a_block_rolls_the_attack_bonus_against_ten_and_the_foes_and_stops_one_attack(dice, damage):
    scene = armed("Mace", None, hero("Ally", bonus=14))
    block(scene.fight, scene.foe)
    scene.attack(dice=[*ELEVEN, *dice])
    assert (scene.last("Checked").tn, scene.foe.health, scene.foe.points) == (
        10 + 14,
        100 - damage,
        2,
    )
    scene.next()
    assert scene.attack(dice=ELEVEN).is_hit


def test_arm_wounds_hinder_a_block_and_a_fist():
    scene = armed("Mace")
    scene.foe.arm_hits = scene.hero.arm_hits = 2
    block(scene.fight, scene.foe)
    scene.attack(weapon="Brawling", dice=[10, 10, 9, 9, 2, 2], answers=["none"])
    for event in scene.last("Checked"), scene.last("Attacked"):
        assert ("arm wounds", 2 * -2) in event.bonus


def test_a_block_stops_no_shot():
    scene = armed("Long Bow")
    block(scene.fight, scene.foe)
    assert scene.attack(dice=ELEVEN).is_hit


def double_shot(second_at):
    """The first target is 40 ft away."""
    scene = armed("Long Bow", {"at": [8, 0]}, foe("Other", at=second_at), at=[0, 0])
    scene.attack(target=scene.foe, dice=[*ELEVEN, 4, 4], move="Double Shot", second=scene["Other"])
    return scene


def test_a_double_shot_rolls_for_each_arrow_and_costs_seven_with_its_loading():
    scene = double_shot([8, 2])
    assert (scene.foe.health, scene["Other"].health) == (100 - (10 + 7 - 3), 100 - (10 + 4))
    assert 5 - scene.hero.points + scene.hero.carried[0].to_reload == 3 + 4


def test_its_targets_are_at_most_five_feet_apart_for_every_twenty():
    with pytest.raises(IllegalAction, match="5 ft apart"):
        double_shot([8, 3])


def test_a_moving_shot_loads_and_shoots_on_the_points_that_it_moves_on():
    scene = armed("Long Bow", {"at": [12, 0]}, at=[0, 0])
    scene.hero.carried[0].to_reload = 3
    scene.do(move, (4, 0))
    scene.attack(dice=ELEVEN, move="Moving Shot")
    assert (scene.bonus(), scene.hero.points) == (14 - 2 * 2, 0)


@pytest.mark.parametrize(("other", "how"), [({"surprised": True}, {}), ({}, {"behind": True})])
def test_waylaying_does_double_base_damage_alone_and_knocks_out_for_minutes(other, how):
    scene = armed("Mace", other, talents=["Waylaying"])
    scene.attack(dice=[*ELEVEN, 4, 5, 3], move="Waylaying", **how)
    assert scene.foe.health == 100 - (2 * 10 - 3)
    assert [each.left for each in scene.foe.conditions if each.name == "knocked out"] == [3 * 12]


def test_it_takes_a_back_or_surprise():
    with pytest.raises(IllegalAction, match="only from behind, or by surprise"):
        armed("Mace", talents=["Waylaying"]).attack(move="Waylaying")
