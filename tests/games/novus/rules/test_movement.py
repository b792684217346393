import pytest

from fracas import IllegalAction
from fracas.games.novus import approach, move
from fracas.games.novus.rules.movement import knock_prone
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero


@pytest.mark.parametrize(
    ("mover", "squares", "points"),
    [
        ({}, 2, 1),
        ({}, 3, 2),
        ({"move": 15}, 3, 1),
        ({"mount": "Lesser Warhorse"}, 4, 1),
        ({"load": 41}, 2, 2),
    ],
)
def test_a_move_costs_1_for_each_movement_rate(mover, squares, points):
    scene = Scene(character(at=[0, 0], **mover), foe(at=[9, 0]))
    move(scene.fight, scene.hero, (squares, squares))
    assert (scene.hero.at, scene.hero.points) == ((squares, squares), 5 - points)


@pytest.mark.parametrize(
    ("to", "why"), [((21, 1), "costs 11"), ((9, 0), "taken"), ((-1, 0), "no way")]
)
def test_a_move_too_far_or_to_no_free_square_is_refused(to, why):
    scene = Scene(hero(at=[0, 0]), foe(at=[9, 0]), grid={"size": [30, 5]})
    with pytest.raises(IllegalAction, match=why):
        move(scene.fight, scene.hero, to)


def test_the_prone_stand_before_they_move():
    scene = Scene(hero(at=[0, 0]), foe(at=[9, 0]))
    knock_prone(scene.fight, scene.hero)
    with pytest.raises(IllegalAction, match="stand up"):
        move(scene.fight, scene.hero, (1, 0))


@pytest.mark.parametrize(("gap", "ends", "points"), [(5, (4, 0), 3), (30, (10, 0), 0)])
def test_an_approach_stops_in_reach_or_when_the_points_run_out(gap, ends, points):
    scene = Scene(hero(at=[0, 0]), foe(at=[gap, 0]))
    approach(scene.fight, scene.hero, scene.foe)
    assert (scene.hero.at, scene.hero.points) == (ends, points)


def rider(mount="Heavy Horse", **keys):
    return character(mount=mount, stats={"dex": 13}, **{"skills": {"riding": 3}, **keys})


def test_a_riding_roll_costs_a_point_and_needs_15():
    scene = Scene(rider(), foe(), dice=ELEVEN)  # 11 + 3 + 1
    assert (scene.fight.acting.name, scene.hero.points) == ("Hero", 4)


def test_failing_it_loses_the_turn():
    assert Scene(rider(), foe(), dice=[5, 5]).fight.acting.name == "Foe"


@pytest.mark.parametrize("mount", ["Lesser Warhorse", "Riding Wolf"])
def test_a_war_mount_needs_no_roll(mount):
    assert Scene(rider(mount), foe()).hero.points == 5


def test_by_a_house_rule_the_mount_excuses_an_attack_a_point_short():
    rules = {"short_attack": -4}
    scene = Scene(rider(weapons=["Bastard Sword"]), foe(defense=7), dice=ELEVEN, rules=rules)
    assert scene.attack(dice=ELEVEN).margin == 11 - 4 - 7


def test_a_short_bow_takes_3_ranks_of_riding_and_a_long_bow_cannot_be_used():
    def shoot(bow, ranks):
        archer = rider("Lesser Warhorse", weapons=[bow], skills={"riding": ranks})
        return Scene(archer, foe(defense=12)).attack(dice=ELEVEN).margin

    assert shoot("Short Bow", 3) == 11 + 1 - 12
    for bow, ranks in ("Short Bow", 2), ("Long Bow", 20):
        with pytest.raises(IllegalAction, match="while mounted"):
            shoot(bow, ranks)


def test_a_rider_knocked_prone_is_on_foot():
    scene = Scene(rider(), foe(), dice=ELEVEN)
    knock_prone(scene.fight, scene.hero)
    scene.next(2)
    assert (scene.hero.mounted, scene.hero.points) == (False, 5)
