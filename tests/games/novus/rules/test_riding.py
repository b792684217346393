import pytest

from fracas.core.errors import IllegalAction
from fracas.games.novus import dismount, mount, move
from fracas.games.novus.state.conditions import PRONE, STUNNED
from fracas.games.novus.tactics.smart import Smart
from tests.games.novus.kit import ELEVEN, Scene, encounter, foe, hero

RIDER = hero(mount="Lesser Warhorse", rides="Storm")


def test_getting_off_and_on_take_a_move_each():
    scene = Scene(hero(mount="Lesser Warhorse", at=[0, 0]), foe(at=[20, 0]))
    scene.do(dismount)
    scene.do(move, (2, 0))
    scene.do(mount)
    scene.do(move, (6, 0))
    assert scene.hero.points == 5 - 4


def test_a_mount_with_a_sheet_fights_but_goes_only_where_its_rider_does():
    scene = Scene(
        RIDER | {"at": [1, 0]}, hero("Storm", at=[0, 0]), foe(at=[6, 1]), grid={"size": [9, 3]}
    )
    scene.do(move, (6, 0))
    assert scene.fight.squares_between(scene.hero, scene["Storm"]) == 1
    scene.next()
    with pytest.raises(IllegalAction, match="goes where its rider takes it"):
        scene.do(move, (0, 0))
    assert scene.attack(dice=ELEVEN).margin == 1


def field():
    ours = RIDER | {"at": [0, 0]}, hero("Storm", at=[0, 1])
    return Scene(*ours, foe(at=[8, 0]), grid={"size": [12, 4]})


def test_a_mount_comes_up_beside_its_riders_foe():
    scene = field()
    scene.do(move, (7, 0))
    storm = scene["Storm"]
    assert [scene.fight.squares_between(storm, e) for e in (scene.hero, scene.foe)] == [1, 1]


@pytest.mark.parametrize("kind", [STUNNED, PRONE])
def test_a_mount_that_cannot_move_carries_no_one(kind):
    scene = field()
    scene.fight.impose(scene["Storm"], kind.usual())
    with pytest.raises(IllegalAction, match="mount can't move"):
        scene.do(move, (7, 0))
    Smart().take_turn(scene.fight, scene.hero)
    assert scene.hero.at == (0, 0)


def test_a_mount_that_is_knocked_prone_throws_its_rider():
    scene = field()
    scene.next(2)
    scene.fight.impose(scene["Storm"], PRONE.usual())
    scene.next()
    assert (scene.hero.mounted, scene.hero.has("prone")) == (False, True)


def test_it_can_be_struck_and_its_fall_throws_its_rider():
    scene = Scene(RIDER, hero("Storm", hits=11), foe())
    scene.next(2)
    scene.attack(target=scene["Storm"], dice=ELEVEN)
    assert (scene["Storm"].up, scene.hero.mounted, scene.hero.has("prone")) == (False, False, True)


def test_with_no_kind_of_mount_it_is_on_foot_and_the_gm_is_told():
    loaded = encounter(hero(rides="Storm"), hero("Storm"), foe())
    assert ["on foot" in each for each in loaded.warnings] == [True]
    assert not Scene(hero(rides="Storm"), hero("Storm"), foe()).hero.mounted


def test_riders_of_one_kind_take_a_mount_each():
    scene = Scene(RIDER | {"count": 2}, hero("Storm", count=2), foe())
    assert [each.steed for each in scene.fight.combatants[:2]] == [2, 3]


def test_a_mount_that_isnt_there_brings_a_warning():
    (warning,) = encounter(RIDER, hero("Strom"), foe()).warnings
    assert 'Did you mean "Strom"?' in warning
