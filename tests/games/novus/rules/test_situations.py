import pytest

from fracas.games.novus import move, use_power
from tests.games.novus.kit import ELEVEN, Scene, foe, hero

BOW = {"name": "Long Bow", "bonus": 10, "damage": 10}


def test_the_unaware_have_def_12_and_magic_until_attacked_but_the_surprised_keep_theirs():
    scene = Scene(
        hero(), foe("Other", surprised=True), foe(conditions=["unaware"], magic_defense=2)
    )
    assert scene.attack(target=scene.foe, dice=ELEVEN).margin == 21 - (12 + 2)
    assert (scene.defense(scene.foe), scene.defense(scene["Other"])) == (20, 20)


@pytest.mark.parametrize(("square", "bonus"), [([0, 1], 4), ([0, 0], 4), ([1, 0], 0), ([2, 0], 0)])
def test_on_a_grid_the_three_squares_at_its_back_are_behind(square, bonus):
    scene = Scene(foe(at=[1, 1]), hero("Ally", at=square), hero(at=[2, 1]))
    scene.attack(target=scene["Hero"], dice=ELEVEN)
    scene.next()
    scene.attack(dice=ELEVEN)
    assert scene.bonus() == 10 + bonus


def test_one_who_walks_off_shows_its_back():
    scene = Scene(foe(at=[1, 0]), hero(at=[0, 0], attacks=[BOW]), grid={"size": [9, 1]})
    scene.do(move, (5, 0))
    scene.next()
    scene.attack(dice=ELEVEN)
    assert scene.bonus() == 10 + 4


@pytest.mark.parametrize(("cover", "defense"), [("half", 2), ("heavy", 4)])
def test_cover_is_the_gms_word_or_a_condition_and_never_both(cover, defense):
    assert Scene(hero(), foe()).attack(dice=ELEVEN, cover=cover).margin == 1 - defense
    covered = foe(conditions=[f"in {cover} cover"])
    assert (
        Scene(hero(attacks=[BOW]), covered).attack(dice=ELEVEN, cover="half").margin == 1 - defense
    )
    assert Scene(hero(), covered).attack(dice=ELEVEN).margin == 1


@pytest.mark.parametrize(
    ("dice", "feet", "points"), [([5, 5], 0, 1), ([4, 5], 0, 0), ([9, 9], 69, 1), ([9, 9], 70, 0)]
)
def test_stealth_earns_a_point_on_a_hit_with_no_range_penalty(dice, feet, points):
    scene = Scene(hero(attacks=[BOW]), foe())
    assert scene.attack(dice=dice, stealth=True, distance=feet).boon_points == points


def test_one_who_starts_unnoticed_has_that_for_its_first_attack():
    scene = Scene(hero(conditions=["unnoticed"]), foe())
    first = scene.attack(dice=ELEVEN).boon_points
    scene.next(2)
    assert (first, scene.attack(dice=ELEVEN).boon_points) == (1, 0)


def test_a_feeble_attack_does_nothing_for_the_margin():
    scene = Scene(hero(attacks=[BOW | {"feeble": True}]), foe(armor_rating=3))
    scene.attack(dice=[9, 9])
    assert scene.foe.health == 100 - (10 - 3)


def test_one_with_no_damage_still_puts_to_sleep():
    poison = {"tn": 18, "condition": "asleep", "rounds": 36}
    scene = Scene(hero(attacks=[BOW | {"damage": 0, "feeble": True, "poison": poison}]), foe())
    scene.attack(dice=[9, 9, *ELEVEN])
    assert (scene.foe.health, scene.defense(scene.foe), scene.next()) == (100, 12, "Hero")


def test_a_breath_is_rolled_against_each_and_the_rest_is_for_those_that_it_hits():
    dust = {"name": "Dust", "bonus": 10, "damage": 4, "breath": True}
    power = {
        "name": "Puff",
        "attack": "Dust",
        "area": "cone 15",
        "save": "will",
        "condition": "dazed",
    }
    me = hero(at=[0, 1], attacks=[dust], powers=[power])
    scene = Scene(me, foe("Missed", at=[2, 1]), foe(at=[3, 2], armor_rating=1))
    scene.do(
        use_power, scene.hero.sheet.abilities.powers[0], scene["Missed"], dice=[4, 5, 7, 7, 4, 5]
    )
    assert [(each.health, each.has("dazed")) for each in scene.fight.combatants[1:]] == [
        (100, False),
        (100 - (4 + 4 - 1), True),
    ]
