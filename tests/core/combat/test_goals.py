import pytest

from fracas.core.combat.combatant import DEAD, DOWN, GONE
from fracas.core.combat.orders import wants_to_flee
from fracas.games.novus import move
from tests.games.novus import kit as novus
from tests.games.pow.kit import Scene, foe, hero


def ending(scene):
    scene.dice.left += [1] * 4  # For any loot.
    scene.next()
    return scene.fight.over and (scene.fight.winner, scene.fight.ended_by)


def test_surviving_is_met_as_that_round_ends():
    scene = Scene(hero(), foe(), goals=[{"name": "Dawn", "survive": 2}])
    assert [ending(scene) for _ in range(4)] == [False, False, False, ("heroes", "Dawn")]
    assert scene.fight.round == 2


def test_defeat_takes_all_of_a_count_and_no_one_else():
    scene = Scene(hero(), foe("Priest", count=2), foe(), goals=[{"defeat": "priest"}])
    scene.fight.set_state(scene["Priest 1"], DEAD)
    assert not ending(scene)
    scene.fight.set_state(scene["Priest 2"], GONE)
    assert ending(scene) == ("heroes", "Defeat Priest")


@pytest.mark.parametrize(("state", "winner"), [(DOWN, "heroes"), (DEAD, "foes")])
def test_a_capture_is_won_alive_and_lost_dead(state, winner):
    scene = Scene(hero(), foe("Spy"), foe(), goals=[{"capture": ["Spy"]}])
    scene.fight.set_state(scene["Spy"], state)
    assert ending(scene) == (winner, "Capture Spy")


def test_a_side_loses_as_the_one_it_protects_falls():
    scene = Scene(hero(), hero("Heir"), foe(), goals=[{"protect": ["Heir"]}])
    scene.fight.set_state(scene["Heir"], DOWN)
    assert ending(scene) == ("foes", "Protect Heir")


def test_each_leaves_the_map_as_it_ends_a_turn_on_the_exit():
    party = novus.hero(at="A", count=2, initiative=5)
    grid = {"map": "AA.E\n...B"}
    scene = novus.Scene(party, novus.foe(at="B"), grid=grid, goals=[{"reach": "E"}])
    move(scene.fight, scene.hero, (3, 0))
    assert scene.hero.up
    assert not ending(scene)
    assert (scene.hero.state, scene.hero.is_safe) == (GONE, True)
    move(scene.fight, scene["Hero 2"], (3, 0))
    assert ending(scene) == ("heroes", "Get away")


def test_a_side_with_a_wave_due_has_not_lost_and_rounds_pass():
    scene = Scene(hero(), foe("First"), foe(arrives=3))
    scene.fight.set_state(scene["First"], DEAD)
    turns = [(scene.next(), scene.fight.round) for _ in range(3)]
    assert turns == [("Hero", 2), ("Hero", 3), ("Foe", 3)]


@pytest.mark.parametrize(
    ("cue", "harm", "comes"), [("bloodied", 49, 0), ("bloodied", 50, 2), ("falls", 50, 0)]
)
def test_a_wave_on_cue_joins_as_the_next_round_starts(cue, harm, comes):
    scene = Scene(hero(), foe("Chief"), foe(arrives=f"chief {cue}"))
    scene.fight.hurt(scene["Chief"], harm, None)
    scene.next()
    assert not scene.foe.up
    scene.next()
    assert (scene.fight.round if scene.foe.up else 0) == comes


@pytest.mark.parametrize(("state", "result"), [(DEAD, False), (GONE, ("heroes", ""))])
def test_falling_counts_as_bloodied_and_a_cue_that_cannot_happen_keeps_no_one_waiting(
    state, result
):
    scene = Scene(hero(), foe("Chief"), foe(arrives="Chief bloodied"))
    scene.fight.set_state(scene["Chief"], state)
    assert ending(scene) == result


def test_one_who_is_due_is_not_yet_defeated():
    scene = Scene(hero(), foe("Chief"), foe(arrives="Chief falls"), goals=[{"defeat": "Foe"}])
    assert not ending(scene)


def test_a_wave_takes_the_nearest_free_square():
    wave = novus.foe(at=[0, 0], arrives=1)
    scene = novus.Scene(novus.hero(at=[0, 0]), wave, grid={"size": [3, 1]})
    assert scene.foe.at == (1, 0)


def test_it_wants_to_flee_once_all_of_that_name_are_down():
    scene = Scene(hero(), foe("Chief", count=2), foe(flees_without="Chief"))
    wants = []
    for name in ("Chief 1", "Chief 2"):
        scene.fight.set_state(scene[name], DEAD)
        wants.append(wants_to_flee(scene.fight, scene.foe))
    assert wants == [False, True]
