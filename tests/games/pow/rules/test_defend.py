import pytest

from fracas.games.pow import defend
from tests.games.pow.kit import BLADE, HIT, Scene, foe, hero, roll


@pytest.mark.parametrize(("special", "lost"), [(False, 9 // 2), (True, 9)])
def test_defending_halves_a_normal_attack_until_ones_next_turn(special, lost):
    scene = Scene(hero(), foe(attacks=[BLADE | {"special": special}]))
    scene.do(defend)
    scene.next()
    scene.attack(*HIT)
    scene.next(2)
    scene.attack(*HIT)
    assert scene.hero.health == 100 - lost - 9


def ranks(*wards, **first):
    """A, B and C each defend the one named. Then it is a foe's turn."""
    scene = Scene(hero("A", **first), hero("B"), hero("C", hit_range="80-89"), foe(count=2))
    for ward in wards:
        if ward:
            scene.do(defend, scene[ward])
        scene.next()
    return scene


@pytest.mark.parametrize(
    ("wards", "healths"),
    [
        (("C", None, None), [91, 100, 100]),
        (("C", None, "C"), [91, 100, 100]),  # Whole, though the ward defends too.
        (("C", "C", None), [100, 91, 100]),  # The later of two.
        (("C", "A", None), [91, 100, 100]),  # It moves only once.
    ],
)
def test_a_defender_takes_the_damage_of_a_roll_against_the_wards_range(wards, healths):
    scene = ranks(*wards)
    scene.attack(*roll(85), target=scene["C"])
    scene.next()
    scene.attack(*HIT, target=scene["C"])
    assert scene.healths()[:3] == healths


def test_it_ends_when_the_defender_falls_or_its_turn_comes():
    fallen, rested = ranks("C", None, None, health=1), ranks("C", None, None)
    fallen.attack(*roll(85), target=fallen["C"])
    fallen.next()
    rested.next(5)
    for scene in fallen, rested:
        scene.attack(*roll(85), target=scene["C"])
        assert scene["C"].health == 91
