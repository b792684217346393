import pytest

import fracas
from fracas.games.toad import approach, charge, flee, move, set_pace
from fracas.games.toad.rules.movement import open_door
from tests.games.toad.kit import BOLT, BOW, GUARD, MISS, SWORD, Scene, encounter, foe, hero, lost

PIKE = SWORD | {"name": "Pike", "reach": 2}
RITE = BOLT | {"name": "Rite", "seconds": 9}


def on_map(rows, mine=None, theirs=None, **grid):
    return Scene(
        hero(at="H", **mine or {}), foe(at="F", **theirs or {}), grid={"map": rows, **grid}
    )


@pytest.mark.parametrize(
    ("theirs", "dice"),
    [
        ({"health": 8, "current_wounds": 4}, [5]),
        ({"health": 8, "current_wounds": 0}, [5]),
        ({"current_mental_wounds": 0, "health": 8}, [5]),
        ({}, [20, 3, MISS]),
        ({"current_wounds": 0}, [20, 2, 30, 1, 1, 1]),
    ],
)
def test_one_who_subdues_knocks_out_wherever_it_would_kill(theirs, dice):
    for subdues, state in (False, "dead"), (True, "down"):
        scene = Scene(hero(subdues=subdues), foe(**theirs))
        scene.attack(*dice)
        assert scene.foe.state == state


def test_no_one_flees_while_knocked_down():
    scene = Scene(hero(conditions=["prone"]), foe())
    scene.do(flee)
    assert scene.hero.up


def test_the_back_rank_is_out_of_melee_and_strikes_only_with_reach():
    scene = Scene(hero(), foe("Front"), foe(rank="back", attacks=[SWORD, PIKE]))
    with pytest.raises(fracas.IllegalAction, match="front rank is in the way"):
        scene.attack(target=scene.foe)
    scene.next(2)
    with pytest.raises(fracas.IllegalAction, match="without reach"):
        scene.attack()
    scene.attack(MISS, weapon="Pike")
    assert scene.responses() == ["none", "parry"]


def test_a_flier_is_open_to_melee_only_once_it_has_swooped():
    scene = Scene(hero(), foe(flight=8))
    with pytest.raises(fracas.IllegalAction, match="in the air"):
        scene.attack()
    scene.next()
    scene.attack(MISS)
    assert "retaliate" in scene.responses()
    scene.next()
    scene.attack(5)
    assert lost(scene.foe) == (8, 4)


def test_flight_is_its_speed_over_any_ground_with_no_penalty():
    scene = on_map("H~~=^~~.F", {"flight": 7, "spm": 1}, hazard={"damage": 9})
    scene.do(move, (7, 0))
    scene.attack(MISS)
    assert (scene.hero.health, scene.score(), scene.hero.sheet.moves_by) == (100, 20, "flying")


def test_reach_and_flanks_go_from_the_nearest_square_of_a_big_one():
    giant = foe(at=[1, 0], squares=2, defense=GUARD)
    scene = Scene(hero(at=[3, 1]), hero("Ally", at=[0, 0]), giant)
    scene.foe.last_attacked = scene["Ally"].index
    scene.attack(MISS)
    assert scene.last("Attacked").defense.reason == "flanked"


def test_difficult_ground_costs_double_in_a_move_and_in_a_charge():
    scene = on_map("H~~..F")
    with pytest.raises(fracas.IllegalAction, match="That is 6 steps"):
        scene.do(move, (4, 0))
    with pytest.raises(fracas.IllegalAction, match="That charge is 6 steps"):
        scene.do(charge, scene.foe, scene.hero.weapon("Sword"))
    scene.do(approach, scene.foe)
    assert scene.hero.at == (3, 0)


@pytest.mark.parametrize("rows", ["H====F", "H===.F"])
@pytest.mark.parametrize(("way", "score"), [("walking", 14), ("swimming", 20)])
def test_water_costs_no_steps_and_penalizes_the_round_once(rows, way, score):
    scene = on_map(rows, {"moves_by": way})
    scene.do(move, (4, 0))
    scene.attack(MISS)
    assert scene.score() == score


def test_one_in_water_swims_without_moving_and_cant_run():
    scene = Scene(ground="water")
    with pytest.raises(fracas.IllegalAction, match="has to swim"):
        scene.do(set_pace, "running")
    scene.attack(MISS)
    assert scene.score() == 20 - 6


def test_a_swim_cant_follow_an_action_that_went_without_its_penalty():
    scene = on_map("=HF")
    scene.attack(MISS)
    with pytest.raises(fracas.IllegalAction, match="declared before any action"):
        scene.do(move, (0, 0))


@pytest.mark.parametrize(("rows", "defense"), [("H..%F", 4), ("H%..F", 0)])
def test_cover_beside_the_target_adds_to_its_defense_against_a_shot(rows, defense):
    scene = on_map(rows, {"attacks": [BOW]})
    scene.attack(MISS)
    assert scene.defense() == defense


def test_a_door_takes_a_step_to_open():
    scene = on_map("H+....F")
    with pytest.raises(fracas.IllegalAction, match="no way"):
        scene.do(move, (2, 0))
    scene.do(open_door, (1, 0))
    scene.do(approach, scene.foe)
    assert scene.hero.at == (4, 0)


def test_a_hazard_that_fells_a_charger_ends_the_charge():
    scene = on_map("H.^.F", {"health": 4}, hazard={"damage": "4^1"})
    scene.do(charge, scene.foe, scene.hero.weapon("Sword"))
    assert (scene.hero.at, scene.hero.state, scene.strikers()) == ((2, 0), "down", [])


def test_a_move_goes_round_a_hazard_if_it_has_the_steps():
    scene = on_map("H^^..F\n......", hazard={"damage": 4})
    scene.do(move, (3, 0))
    assert scene.hero.health == 100


def test_on_a_line_one_shoots_by_bands_and_has_to_close_for_melee():
    scene = Scene(hero(attacks=[BOW]), foe(), distance=11)
    scene.attack(MISS)
    assert (scene.score(), scene.responses()) == (20 - 4, ["none"])
    scene.next()
    with pytest.raises(fracas.IllegalAction, match="out of range"):
        scene.attack()
    scene.do(set_pace, "running")
    scene.do(charge, scene.hero, scene.foe.weapon("Sword"), dice=[5, 5, 5])
    assert (scene.foe.at, scene.score()) == ((1, 0), 20 + 10)


def test_a_spell_that_is_under_way_lowers_its_guard_and_goes_off_in_time():
    scene = Scene(hero(), foe(spells=[RITE], casting="rite", defense=GUARD))
    scene.attack(MISS)
    assert scene.defense() == 6
    scene.next(5)
    assert (scene.fight.round, scene.hero.health) == (3, 100)
    scene.dice.left += [5]
    scene.next()
    assert (scene.hero.health, scene.foe.conditions) == (94, [])


def test_casting_is_not_copied_and_has_to_name_a_slow_spell():
    both = encounter(foe(spells=[RITE], casting="Rite"), {"name": "Twin", "kind": "Foe"})
    assert [each.sheet.casting for each in both.everyone] == ["Rite", ""]
    with pytest.raises(fracas.InputError, match=r"casting.*takes no time to cast"):
        encounter(foe(spells=[BOLT], casting="Bolt"))


def test_rounds_in_which_nothing_happens_pass_for_a_late_wave():
    fight = fracas.fight(encounter(hero(), foe(arrives=25)), seed=1)
    assert (fight.rounds > 25, fight.winner is None) == (True, False)
