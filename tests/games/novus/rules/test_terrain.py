import pytest

import fracas
from fracas.games.novus import approach, move, open_door
from fracas.games.novus.rules.weapons import in_range
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero

BOW = {"name": "Shot", "bonus": 10, "damage": 10, "range": 50}
EMBERS = {"name": "Embers", "damage": 3}


def on(*rows, me=None, other=None, **keys):
    grid = {"map": "\n".join(rows)} | ({"hazard": EMBERS} if "^" in "".join(rows) else {})
    return Scene((me or hero()) | {"at": "A"}, (other or foe()) | {"at": "B"}, grid=grid, **keys)


def can_strike(scene):
    return in_range(scene.fight, scene.hero, scene.foe, scene.hero.sheet.weapons[0])


@pytest.mark.parametrize(("marks", "points"), [("..", 4), ("~~", 3), ("==", 3), ("%.", 3)])
def test_rough_ground_costs_double(marks, points):
    scene = on(f"A{marks}.B")
    scene.do(move, (2, 0))
    assert scene.hero.points == points


def test_a_flier_passes_over_everything_at_its_own_speed():
    scene = on("A~^=B..", me=hero(flight=30))
    scene.do(move, (6, 0))
    assert (scene.hero.points, scene.hero.health) == (4, 100)


def test_a_hazard_can_fell_a_mover_on_the_way():
    scene = on("A^...B", me=hero(hits=3))
    scene.do(move, (4, 0))
    assert (scene.hero.at, scene.hero.state) == ((1, 0), "down")


def test_a_move_goes_round_a_hazard_if_that_costs_no_more():
    scene = on("A^..B", ".....")
    scene.do(move, (2, 0))
    assert (scene.hero.points, scene.hero.health) == (4, 100)


def test_a_door_takes_one_square_out_of_a_move():
    scene = on("A.+...B", me=hero(move=20))
    with pytest.raises(fracas.FracasError, match="no way"):
        scene.do(move, (3, 0))
    scene.do(move, (1, 0))
    scene.do(open_door, (2, 0))
    scene.do(move, (3, 0))
    assert scene.hero.points == 4  # Three squares and the door make 20 ft.
    scene.do(move, (4, 0))
    assert scene.hero.points == 3


@pytest.mark.parametrize(("row", "defense"), [("A..%B", 22), ("A%..B", 20), ("A...B%", 20)])
def test_cover_beside_the_target_is_2_defense_against_a_shot(row, defense):
    scene = on(row, me=hero(attacks=[BOW]))
    assert scene.attack(dice=ELEVEN).margin == 21 - defense


@pytest.mark.parametrize(
    ("weapon", "reaches"),
    [("Pole Arm", True), ("Mace", False), ({"name": "Mace", "reach": 10}, True)],
)
def test_a_pole_arm_reaches_10_feet_and_so_can_any_weapon(weapon, reaches):
    assert can_strike(on("A.B", me=character(weapons=[weapon]))) == reaches


def test_reach_goes_from_the_nearest_square_of_a_big_one():
    assert can_strike(on("A.B", "...", me=hero(squares=2)))


def test_a_big_one_is_shuffled_whole():
    scene = on("AB...", ".....", me=hero(bonus=19), other=foe(squares=2))
    scene.attack(dice=ELEVEN, answers=["Combat Shuffle", "east"])
    filled = [scene.fight.board.occupant((x, 0)) for x in range(5)]
    assert filled == [-1, 0, 1, 1, -1]


def test_a_flier_is_within_melee_from_its_attack_to_its_next_turn():
    scene = Scene(hero(), foe(flight=30))
    assert not can_strike(scene)
    scene.next()
    scene.attack(dice=ELEVEN)
    scene.next()
    assert can_strike(scene)
    scene.next()
    assert not can_strike(scene)


def test_a_prone_flier_is_on_the_ground():
    assert can_strike(Scene(hero(), foe(flight=30, conditions=["prone"])))


def test_a_pole_arm_reaches_one_in_flight_and_has_its_bonus():
    scene = Scene(character(weapons=["Pole Arm"]), foe(flight=30))
    scene.attack(dice=ELEVEN)
    assert scene.bonus() == 2


def test_melee_cannot_strike_the_back_rank():
    scene = Scene(hero(), foe("Guard"), foe(rank="back"))
    with pytest.raises(fracas.FracasError, match="back rank"):
        scene.attack(target=scene.foe)


def test_on_a_line_a_shot_has_its_range_penalty():
    scene = Scene(hero(attacks=[BOW]), foe(), distance=100)
    scene.attack(dice=ELEVEN)
    assert scene.bonus() == 10 - 2 * 4


@pytest.mark.parametrize(("keys", "feet"), [({}, 50), ({"ground": "water"}, 75)])
def test_on_a_line_one_closes_by_moves(keys, feet):
    scene = Scene(hero(), foe(), distance=100, **keys)
    scene.do(approach, scene.foe)
    assert scene.fight.feet_between(scene.hero, scene.foe) == feet
