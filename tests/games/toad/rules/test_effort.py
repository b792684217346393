import pytest

import fracas
from tests.games.toad.kit import BOW, MISS, Scene, foe, hero


def test_exertion_adds_to_melee_and_burns_a_vit():
    scene = Scene(hero(exertion=4, concentration=2), foe())
    scene.attack(MISS, effort=True)
    assert (scene.score(), scene.hero.health, scene.hero.fort) == (20 + 4, 99, 50)


def test_concentration_adds_to_a_shot_and_burns_a_fort():
    scene = Scene(hero(exertion=4, concentration=2, attacks=[BOW]), foe())
    scene.attack(MISS, effort=True)
    assert (scene.score(), scene.hero.health, scene.hero.fort) == (20 + 2, 100, 49)


def test_it_serves_once_a_round():
    scene = Scene(hero(exertion=4), foe())
    scene.attack(MISS, MISS, effort=True, further=[scene.foe])
    assert [scene.score(place=n) for n in (0, 1)] == [20 - 4 + 4, 20 - 4]
    scene.next()
    scene.attack(5, 5, MISS, MISS, answers={"response": "retaliate"})
    assert "exertion" not in scene.chooser.offered
    scene.next()
    scene.attack(5, 5, MISS, MISS, answers={"response": "retaliate", "exertion": "attack"})
    assert (scene.score(), scene.hero.health) == (20 + 4, 98)


def test_it_takes_a_bonus():
    with pytest.raises(fracas.IllegalAction, match="no Exertion Bonus"):
        Scene().attack(effort=True)


def test_one_who_burns_a_last_point_strikes_and_then_falls():
    scene = Scene(hero(exertion=4, health=1), foe())
    scene.attack(10, effort=True)
    assert (scene.foe.health, scene.hero.state) == (92, "down")
