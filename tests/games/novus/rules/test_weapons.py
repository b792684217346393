import pytest

from fracas import IllegalAction
from fracas.games.novus import draw, pick_up, reload
from fracas.games.novus.rules.weapons import disarm
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero


def armed(*weapons, **target):
    return Scene(character(weapons=list(weapons)), foe(**{"defense": 11, **target}))


def test_the_first_weapon_starts_in_hand_and_drawing_another_costs_1():
    scene = armed("Mace", "Dagger")
    assert scene.hero.in_hand.name == "Mace"
    draw(scene.fight, scene.hero, scene.hero.weapon("Dagger"))
    assert (scene.hero.in_hand.name, scene.hero.points) == ("Dagger", 4)


@pytest.mark.parametrize(
    ("weapon", "points"),
    [
        ("Short Bow", 3),
        ("Long Bow", 3),
        ("Composite Bow", 3),
        ("Sling", 3),
        ("Sling Shot", 3),
        ("Light Crossbow", 5),
        ("Heavy Crossbow", 10),
    ],
)
def test_a_missile_weapon_starts_loaded_and_then_takes_points_to_reload(weapon, points):
    scene = armed(weapon)
    scene.attack(dice=ELEVEN)
    assert scene.hero.carried[0].to_reload == points
    scene.next(2)
    with pytest.raises(IllegalAction, match="isn't loaded"):
        scene.attack()


def test_a_crossbows_reload_takes_whole_rounds_and_cant_start_after_a_shot():
    scene = armed("Heavy Crossbow")
    scene.attack(dice=ELEVEN)
    with pytest.raises(IllegalAction, match="only if it takes a whole round"):
        reload(scene.fight, scene.hero, scene.hero.in_hand)
    left = []
    for _ in range(2):
        scene.next(2)
        reload(scene.fight, scene.hero, scene.hero.in_hand)
        left.append((scene.hero.carried[0].to_reload, scene.hero.points))
    assert left == [(10 - 5, 0), (0, 0)]


def test_a_stat_blocks_own_missile_needs_no_reloading():
    rock = {"name": "Rock", "bonus": 10, "damage": 10, "range": 20}
    scene = Scene(hero(attacks=[rock]), foe(), dice=ELEVEN * 2)
    scene.attack()
    scene.next(2)
    scene.attack()
    assert (scene.foe.damage_taken, scene.hero.points) == (2 * 11, 3)


def test_what_is_thrown_cannot_be_drawn_again():
    scene = armed("Hand axe")
    scene.attack("Hand axe (thrown)", dice=ELEVEN)
    scene.next(2)
    with pytest.raises(IllegalAction, match="no longer has"):
        draw(scene.fight, scene.hero, scene.hero.weapon("Hand axe"))


def test_a_bundle_lasts_for_as_many_throws_as_it_holds():
    scene = armed({"name": "Dart", "count": 2})
    for _ in range(2):
        scene.attack(dice=ELEVEN)
        scene.next(2)
    with pytest.raises(IllegalAction, match="in hand"):
        scene.attack()


POISONED = {"name": "Dart", "poison": {"tn": 17, "damage": "1d6", "condition": "dazed"}}


@pytest.mark.parametrize(("save", "lost", "dazed"), [([6, 6], 1, False), ([5, 6, 4], 1 + 4, True)])
def test_poison_calls_for_a_con_save_and_goes_past_armor(save, lost, dazed):
    scene = armed(POISONED, armor_rating=1)
    scene.attack(dice=[*ELEVEN, *save])
    assert (scene.foe.damage_taken, scene.foe.has("dazed")) == (lost, dazed)


def test_a_dart_that_does_no_damage_poisons_no_one():
    scene = armed(POISONED, armor_rating=2)
    scene.attack(dice=ELEVEN)
    assert scene.events("Checked") == []


def test_a_dropped_weapon_is_out_of_reach_behind_a_thin_wall():
    grid = {"size": [4, 3], "lines": [[[1, 0], [1, 1]]]}
    scene = Scene(hero(at=[0, 0]), foe(at=[3, 2]), grid=grid)
    disarm(scene.fight, scene.hero)
    scene.hero.carried[0].lies_at = (1, 0)
    with pytest.raises(IllegalAction, match="isn't lying within reach"):
        scene.do(pick_up, scene.hero.weapon("Strike"))
    scene.hero.carried[0].lies_at = (0, 1)
    scene.do(pick_up, scene.hero.weapon("Strike"))
    assert scene.hero.in_hand.name == "Strike"
