from fracas.core.live.actions import open_actions
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.weapons import disarm
from fracas.games.novus.rules.wounds import start_bleeding
from tests.games.novus.kit import ELEVEN, NOVUS, Scene, character, foe, hero

ALWAYS = ("hold", "perceive", "concentrate", "spend")


def open_to_hero(scene):
    return open_actions(NOVUS.live.actions, scene.fight, scene.hero)


def test_only_what_the_rules_allow_is_open():
    assert set(open_to_hero(Scene(hero(), foe()))) == {
        "attack",
        "dodge",
        "block",
        "declare",
        "move",
        "run",
        *ALWAYS,
    }


def test_an_attack_is_open_with_each_weapon_that_there_are_the_points_to_draw_and_use():
    scene = Scene(character(weapons=["Dagger", "Mace", "Greatsword"]), foe())
    weapons = open_to_hero(scene)["attack"].values("weapon")
    # Drawing is 1 of the 5 points, which leaves 4 for the Mace and too few for the Greatsword.
    assert set(weapons) == {"Dagger", "Dagger (thrown)", "Mace", "Brawling"}
    assert (scene.hero.points, scene.hero.in_hand.name) == (5, "Dagger")


def test_a_bow_can_be_reloaded_and_shot_in_one_turn_but_a_crossbow_cannot():
    for weapon, shoots in ("Short Bow", True), ("Light Crossbow", False):
        scene = Scene(character(weapons=[weapon]), foe(defense=12))
        scene.attack(dice=ELEVEN)
        scene.next(2)
        ways = open_to_hero(scene)
        assert (weapon in ways["attack"].values("weapon")) == shoots
        assert ways["reload"].values("weapon") == [weapon]


def test_on_a_grid_only_those_in_range_can_be_attacked_and_the_rest_approached():
    scene = Scene(hero(at=[0, 0]), foe("Near", at=[1, 1]), foe(at=[5, 0]))
    ways = open_to_hero(scene)
    assert ways["attack"].values("target") == [scene["Near"]]
    assert ways["approach"].values("target") == [scene.foe]


def test_the_squares_are_those_that_the_points_reach():
    scene = Scene(hero(at=[0, 0], move=5), foe(at=[9, 0]), grid={"size": [10, 1]})
    assert open_to_hero(scene)["move"].values("square") == [(x, 0) for x in range(1, 6)]


def test_the_prone_can_stand_but_neither_move_nor_dodge():
    scene = Scene(hero(at=[0, 0]), foe(at=[5, 0]))
    knock_prone(scene.fight, scene.hero)
    assert set(open_to_hero(scene)) == {"stand", "declare", *ALWAYS}


def test_aid_spells_and_dropped_weapons_are_listed_where_they_apply():
    spells = [{"name": name, "tn": 5, "healing": 5, "uses": n} for n, name in enumerate("AB")]
    scene = Scene(hero(spells=spells), hero("Cut"), foe())
    start_bleeding(scene.fight, scene["Cut"], 1, scene.foe)
    disarm(scene.fight, scene.hero)
    ways = open_to_hero(scene)
    assert ways["aid"].values("target") == [scene["Cut"]]
    assert ways["cast"].values("spell") == ["B"]
    assert ways["pickup"].values("weapon") == ["Strike"]
