import pytest

from fracas.games.novus import Brute, Plain, Smart
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.weapons import disarm
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero

EVERY = pytest.mark.parametrize("tactics", [Plain, Brute, Smart])


def test_it_attacks_the_first_enemy_up_with_its_first_weapon_and_takes_no_option():
    fighter = character(weapons=["Dagger", "Mace"], skills={"melee": 40}, fate_points=1)
    scene = Scene(fighter, foe("Fallen", health=0), foe("First"), foe(health=1))
    story = scene.play(Plain, ELEVEN)
    assert "attacks First with Dagger" in story
    assert scene["First"].damage_taken == 4 + 31
    assert scene.hero.points == 2


def test_it_takes_the_first_snag_in_the_rule():
    assert "fumbles" in Scene(hero(), foe(defense=31)).play(Plain, ELEVEN)


def test_it_reloads_only_when_it_must():
    scene = Scene(character(weapons=["Light Crossbow"]), foe(defense=11))
    attacks = []
    for _ in range(3):
        scene.play(Plain, ELEVEN)
        attacks.append(scene.fight.attacks)
        scene.next(2)
    assert attacks == [1, 1, 2]


@pytest.mark.parametrize(("mishap", "mending"), [(knock_prone, "stands up"), (disarm, "picks up")])
def test_it_gets_up_and_picks_up_and_then_attacks_if_it_can(mishap, mending):
    scene = Scene(character(weapons=["Dagger"]), foe(defense=11))
    mishap(scene.fight, scene.hero)
    assert mending in scene.play(Plain, ELEVEN)
    assert scene.foe.damage_taken == 4


def test_it_moves_into_reach():
    scene = Scene(hero(at=[0, 0]), foe(at=[3, 0]))
    scene.play(Plain, ELEVEN)
    assert (scene.hero.at, scene.foe.damage_taken) == ((2, 0), 11)


@EVERY
def test_an_enemy_that_bars_the_way_is_attacked_instead(tactics):
    scene = Scene(
        hero(at=[0, 0]), foe("Far", at=[4, 0], health=5), foe(at=[1, 0]), grid={"size": [5, 1]}
    )
    assert "attacks Foe" in scene.play(tactics, ELEVEN)


@EVERY
@pytest.mark.parametrize(("health", "state"), [(30, "gone"), (31, "up")])
def test_it_flees_at_its_share_of_health(tactics, health, state):
    scene = Scene(hero(health=health, flees_at=0.3), foe())
    scene.play(tactics, ELEVEN)
    assert scene.hero.state == state


@EVERY
def test_it_strikes_the_fallen_only_if_told_to(tactics):
    for finishes, target in (True, "Fallen"), (False, "Foe"):
        scene = Scene(hero(finishes_downed=finishes), foe("Fallen", health=0), foe())
        assert f"attacks {target}" in scene.play(tactics, ELEVEN)


@EVERY
def test_it_can_be_told_to_pick_the_nearest(tactics):
    archer = character(weapons=["Long Bow"], targets="nearest", at=[0, 0])
    scene = Scene(archer, foe("Far", at=[5, 0], health=1, defense=5), foe(at=[4, 0], defense=11))
    assert "attacks Foe" in scene.play(tactics, ELEVEN)


@EVERY
@pytest.mark.parametrize(("die", "target"), [(1, "First"), (2, "Foe")])
def test_it_can_be_told_to_pick_at_random(tactics, die, target):
    scene = Scene(hero(targets="random"), foe("First"), foe())
    assert f"attacks {target}" in scene.play(tactics, [die, *ELEVEN])


@EVERY
def test_it_does_not_leave_the_doorway_for_a_target_behind_the_wall(tactics):
    grid = {"size": [8, 5], "walls": [[3, y] for y in range(4)]}
    scene = Scene(hero(at=[4, 4]), foe("Hiding", at=[2, 0], health=5), foe(at=[3, 4]), grid=grid)
    assert "attacks Foe" in scene.play(tactics, ELEVEN)
    assert scene.hero.at == (4, 4)


@EVERY
def test_an_archer_finds_a_line_through_walls_it_cannot_pass(tactics):
    grid = {"size": [5, 5], "walls": [[2, 0], [2, 1], [2, 2], [3, 3], [3, 4]]}
    scene = Scene(character(weapons=["Long Bow"], at=[0, 0]), foe(defense=11, at=[4, 1]), grid=grid)
    assert "attacks Foe" in scene.play(tactics, ELEVEN)
