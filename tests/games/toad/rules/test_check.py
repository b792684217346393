import pytest

import fracas
from fracas.core.dice.chance import distribution
from fracas.core.dice.figure import figure_of
from fracas.core.dice.rolls import ScriptedDice
from fracas.games.toad.rules.check import STRENGTH, Check, faces_that_beat
from tests.games.toad.kit import BOW, GUARD, MISS, SWORD, Scene, encounter, foe, hero


def check(score, die=30):
    house = encounter(hero(), rules={"check_die": die}).house
    return Check(house, figure_of(("", score)), STRENGTH), house


@pytest.mark.parametrize(
    ("score", "face", "strength", "flag"),
    [
        (20, 1, 1, ""),
        (20, 19, 19, ""),
        (20, 20, 20, "critical"),
        (20, 21, 0, ""),
        (20, 30, 0, "fumble"),
        (0, 1, 0, ""),
        (-3, 1, 0, ""),
        (35, 10, 10 + 6, ""),
        (35, 29, 29 + 6, "critical"),
        (35, 30, 0, "fumble"),
    ],
)
def test_a_check_succeeds_on_its_score_or_less_but_never_on_30(score, face, strength, flag):
    result = check(score)[0].throw(ScriptedDice([face]))
    assert (result.total, result.flag) == (strength, flag)


def test_the_die_can_be_changed():
    results = [check(25, die=20)[0].throw(ScriptedDice([face])) for face in (19, 20)]
    assert [(each.total, each.flag) for each in results] == [(19 + 6, "critical"), (0, "fumble")]


@pytest.mark.parametrize("score", [-2, 0, 7, 29, 30, 45])
@pytest.mark.parametrize("defense", [-3, 0, 6, 29, 50])
def test_the_tactics_shortcut_agrees_with_every_face_of_the_die(score, defense):
    roll, house = check(score)
    chances = distribution(roll).items()
    beaten = sum(chance for (strength, _), chance in chances if strength > max(0, defense))
    assert faces_that_beat(house, score, defense) == pytest.approx(30 * beaten)


@pytest.mark.parametrize(("face", "lost"), [(15, 0), (16, 8), (19, 8), (21, 0)])
def test_an_attack_does_its_listed_damage_if_its_strength_is_above_the_defense(face, lost):
    scene = Scene(hero(), foe(defense=GUARD))
    scene.attack(face)
    assert scene.foe.health == 100 - lost


def test_a_failed_check_misses_even_a_defense_below_nothing():
    scene = Scene(hero(attacks=[SWORD]), foe(defense={"other": -5}))
    scene.attack(25)
    assert scene.foe.health == 100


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
