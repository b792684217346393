import pytest

import fracas
from fracas.games.pow import Brute, Plain, Smart, aid
from tests.games.pow.kit import MISS, Scene, foe, hero

HEALER = {"vitality": 4, "knowledge": 5, "luck": 2}


@pytest.mark.parametrize(("patient", "healths"), [("Hero", [54, 50]), ("Ally", [50, 50 + 5 + 2])])
def test_aid_is_vitality_for_oneself_and_knowledge_and_luck_for_another(patient, healths):
    scene = Scene(hero(health=50, **HEALER), hero("Ally", health=50, vitality=9, luck=9), foe())
    scene.do(aid, scene[patient])
    assert scene.healths()[:2] == healths


def test_it_stops_at_full_brings_back_the_down_and_not_the_dead():
    scene = Scene(hero(**HEALER), hero("Ally", hp=6, health=0), hero("Gone", dead=True), foe())
    with pytest.raises(fracas.IllegalAction, match="past aid"):
        scene.do(aid, scene["Gone"])
    scene.do(aid, scene["Ally"])
    assert (scene["Ally"].health, scene.next()) == (6, "Ally")


@pytest.mark.parametrize("tactics", [Plain, Brute, Smart])
def test_the_gms_creatures_go_for_the_aider_until_its_next_turn(tactics):
    scene = Scene(hero("Weak", health=5), hero(**HEALER), foe())
    scene.next()
    scene.do(aid)
    scene.next()
    assert "attacks Hero" in scene.play(tactics, dice=MISS)
    scene.next(3)
    assert "attacks Weak" in scene.play(tactics, dice=MISS)
