import pytest

import fracas
from fracas.games.novus.rules.wounds import kill
from tests.games.novus.kit import NOVUS, Scene, encounter, foe, hero

REACHES, MISSES = [9, 9], [7, 7]


def ended(*combatants, loser="Foe", dice=()):
    scene = Scene(*combatants)
    kill(scene.fight, scene[loser], scene.hero)
    scene.script(dice)
    NOVUS.referee.finish(scene.fight)
    assert scene.dice.left == []
    return scene


def test_each_character_earns_15_for_a_success():
    scene = ended(hero(player=True), hero("Hireling"), foe())
    assert [each.xp for each in scene.fight.combatants] == [15, 0, 0]


def test_and_5_for_a_failure_in_which_no_one_is_searched():
    scene = ended(hero(player=True), foe("Other"), foe(level=9))
    assert (scene.hero.xp, scene.hero.coins) == (5, ())


@pytest.mark.parametrize(
    ("level", "dice", "coins"),
    [
        (3, [4, 5, 6, 7, 8, 9, 9, 8], (4, 11, 9, 0, 0)),
        (3, [4, 5, 6, *MISSES, *REACHES, 5], (4, 11, 0, 5, 0)),
        (4, [4, 5, 6, 7, *REACHES, 3, *REACHES, 2], (4, 11 + 5, 7, 3, 2)),
        (9, [1, *[2] * 3, *[3] * 3, *REACHES, 10, *REACHES, 3], (1, 6 + 5, 9, 10, 3)),
        (15, [1, *[2] * 3, *[3] * 4, *REACHES, 4, 4, *MISSES], (1, 6, 12, 8, 0)),
        (16, [1, *[2] * 3, *[3] * 5, 4, 4, 5], (1, 6, 15, 8, 5)),
        (25, [1, *[2] * 3, *[3] * 5, *[4] * 3, 10], (1, 6, 15, 12, 10)),
        (26, [1, *[2] * 3, *[3] * 6, *[4] * 4, 5, 5], (1, 6, 18, 16, 10)),
        (40, [1, *[2] * 3, *[3] * 7, *[4] * 5, *[5] * 3], (1, 6, 21, 20, 15)),
    ],
)
def test_a_foes_coins_go_by_its_level(level, dice, coins):
    assert ended(hero(player=True), foe(level=level), dice=dice).hero.coins == coins


def test_coins_are_shared_evenly_and_the_odd_ones_go_round():
    party = hero(player=True), hero("Ally", player=True)
    scene = ended(*party, foe(level=1), dice=[4, 5, 6, *REACHES, 1, *MISSES])
    assert (scene.hero.coins, scene["Ally"].coins) == ((2, 5, 1, 0, 0), (2, 6, 0, 0, 0))


def test_a_simulation_gives_the_coins_to_expect():
    sure_win = encounter(hero(player=True, bonus=60), foe(level=0, hits=1, bonus=-20))
    assert fracas.simulate(sure_win, 400, seed=1, jobs=1).counts["coins"]["cp"] == pytest.approx(
        5.5, abs=0.6
    )
