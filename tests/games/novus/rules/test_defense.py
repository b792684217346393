import pytest

from fracas import IllegalAction
from fracas.games.novus import dodge, draw
from fracas.games.novus.rules.defense import defense, defense_total
from fracas.games.novus.rules.movement import knock_prone
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero


def def_now(scene):
    total = defense(scene.fight, scene.hero).total
    assert defense_total(scene.fight, scene.hero) == total
    return total


def test_a_dodge_costs_2_and_gives_3_until_the_next_turn_starts():
    scene = Scene(hero(), foe())
    dodge(scene.fight, scene.hero)
    assert scene.hero.points == 3
    scene.next()
    assert def_now(scene) == 20 + 3
    scene.next()
    assert def_now(scene) == 20


def test_one_dodge_is_all():
    scene = Scene(hero(), foe())
    dodge(scene.fight, scene.hero)
    with pytest.raises(IllegalAction, match="already dodging"):
        dodge(scene.fight, scene.hero)


@pytest.mark.parametrize("weapon", ["Mace", "Cestus"])
def test_fighting_defensively_trades_4_to_hit_for_2_def_until_the_next_turn(weapon):
    scene = Scene(character(weapons=[weapon]), foe(defense=5))
    assert scene.attack(dice=ELEVEN, defensively=True).margin == 11 - 4 - 5
    scene.next()
    assert def_now(scene) == 15 + 2
    scene.next()
    assert def_now(scene) == 15


@pytest.mark.parametrize("weapons", [["Long Bow"], []])
def test_neither_a_bow_nor_a_bare_fist_can_parry(weapons):
    with pytest.raises(IllegalAction, match="melee weapon or cestus"):
        Scene(character(weapons=weapons), foe()).attack(defensively=True)


def test_more_than_two_units_of_load_bars_both():
    scene = Scene(character(weapons=["Mace"], stats={"str": 15}, load=61), foe())
    with pytest.raises(IllegalAction, match="load"):
        dodge(scene.fight, scene.hero)
    with pytest.raises(IllegalAction, match="load"):
        scene.attack(defensively=True)


def test_the_prone_have_def_12_and_only_their_magic():
    scene = Scene(character(shield="Full Shield", magic_defense=2), foe())
    dodge(scene.fight, scene.hero)
    assert def_now(scene) == 15 + 4 + 2 + 3
    knock_prone(scene.fight, scene.hero)
    assert def_now(scene) == 12 + 2


def test_a_main_gauche_guards_except_from_its_attack_until_the_next_turn():
    fencer = character(weapons=["Rapier", "Main Gauche"], off_hand="Main Gauche")
    scene = Scene(fencer, foe(defense=11))
    scene.attack("Rapier", dice=ELEVEN)
    assert def_now(scene) == 15 + 3
    scene.next(2)
    scene.attack("Main Gauche", dice=ELEVEN)
    scene.next()
    assert def_now(scene) == 15
    scene.next()
    assert def_now(scene) == 15 + 3


@pytest.mark.parametrize("other_hand", [{"shield": "Normal Shield"}, {"off_hand": "Main Gauche"}])
def test_a_two_handed_weapon_takes_away_what_the_other_hand_gave(other_hand):
    scene = Scene(character(weapons=["Dagger", "Long Bow"], **other_hand), foe())
    assert def_now(scene) == 15 + 3
    draw(scene.fight, scene.hero, scene.hero.weapon("Long Bow"))
    assert def_now(scene) == 15
