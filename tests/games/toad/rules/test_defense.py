import pytest

from fracas.games.toad import shake_awake, stand_up
from fracas.games.toad.rules.condition_changes import knock_down
from tests.games.toad.kit import BOW, GUARD, MISS, SWORD, Scene, foe, hero

TOTAL, SURPRISE, PRONE = 15, 6, 4


def guarded(mine=None, **keys):
    return Scene(hero(**mine or {}), foe(defense=GUARD, **keys), foe("Other"))


@pytest.mark.parametrize(
    ("mine", "theirs", "defense", "can_parry"),
    [
        ({}, {}, TOTAL, True),
        ({}, {"surprised": True}, SURPRISE, False),
        ({}, {"asleep": True}, PRONE, False),
        ({}, {"asleep": True, "surprised": True}, PRONE, False),
        ({}, {"health": 0}, PRONE, False),
        ({"hidden": True}, {}, PRONE, False),
        ({}, {"blind": True}, TOTAL, False),
        ({}, {"sheathed": True}, TOTAL, False),
        ({}, {"attacks": [BOW]}, TOTAL, False),
        ({"attacks": [BOW]}, {}, TOTAL, False),
    ],
)
def test_the_lowest_defense_that_applies_counts(mine, theirs, defense, can_parry):
    scene = guarded(mine, **theirs)
    scene.attack(MISS, target=scene["Foe"])
    assert (scene.defense(), "parry" in scene.responses()) == (defense, can_parry)


def test_surprise_lasts_through_the_first_round():
    scene = guarded(surprised=True)
    scene.next(3)
    scene.attack(MISS)
    assert (scene.fight.round, scene.defense()) == (2, TOTAL)


def test_only_the_first_attack_from_hiding_is_a_sneak_attack():
    scene = guarded({"hidden": True})
    scene.attack(MISS, MISS, further=[scene["Foe"]])
    assert [scene.defense(place=n) for n in (0, 1)] == [PRONE, TOTAL]


def test_a_sleeper_loses_turns_until_attacked_and_wakes_surprised():
    scene = guarded(asleep=True)
    assert [scene.next(), scene.next()] == ["Other", "Hero"]
    scene.attack(MISS, MISS, further=[scene["Foe"]])
    assert ([scene.defense(place=n) for n in (0, 1)], scene.next()) == ([PRONE, SURPRISE], "Foe")


def test_a_friend_can_shake_a_sleeper_awake():
    scene = Scene(hero(), hero("Sleeper", asleep=True), foe())
    scene.do(shake_awake, scene["Sleeper"])
    assert scene.next() == "Sleeper"


def test_a_parry_adds_par_to_one_attack_and_is_called_before_the_roll():
    scene = guarded()
    scene.attack(16, 16, 3, 5, further=[scene["Foe"]], answers={"response": ["parry", "none"]})
    assert [scene.defense(place=n) for n in (0, 1)] == [TOTAL + 3, TOTAL]
    assert scene.story().index("parries") < scene.story().index("rolls")


def test_a_third_parry_is_too_many():
    scene = guarded()
    scene.attack(*[MISS] * 3, further=[scene["Foe"]] * 2, answers={"response": ["parry"] * 2})
    assert "parry" not in scene.responses()
    scene.next()
    scene.attack(MISS)
    assert scene.score() == 20 - 2 - 2


def test_the_knocked_down_have_surprise_defense():
    scene = guarded()
    knock_down(scene.fight, scene["Foe"])
    scene.attack(MISS)
    assert scene.defense() == SURPRISE


@pytest.mark.parametrize(
    ("keys", "quickly", "score"),
    [
        ({}, False, 15),
        ({}, True, 15 - 4),
        ({"load": 30, "max_lift": 100}, False, 15 - 2),
        ({"skills": {"Tumbling": 22}, "gets_up_with": "tumbling"}, False, 22),
    ],
)
@pytest.mark.parametrize("over", [0, 1])
def test_getting_up_is_an_action_check_that_may_be_a_multiple_action(keys, quickly, score, over):
    scene = Scene(hero(**keys), foe())
    knock_down(scene.fight, scene.hero)
    scene.do(stand_up, quickly=quickly, dice=[score + over])
    assert (scene.hero.has("knocked down"), scene.hero.has_acted) == (bool(over), not quickly)


def flanked(east, west, facing, **keys):
    """The defense of a target at [5, 5] against the first of two attackers."""
    scene = Scene(
        hero(at=east, attacks=[{**SWORD, "reach": 2}]),
        hero("Ally", at=west, **keys),
        hero("Lure", at=facing),
        foe(at=[5, 5], defense=GUARD),
    )
    scene.foe.last_attacked = scene["Lure"].index
    scene.attack(MISS)
    return scene.defense(), "parry" in scene.responses()


@pytest.mark.parametrize(
    ("mine", "allys", "facing", "keys", "is_behind"),
    [
        ([6, 5], [4, 5], [0, 5], {}, True),
        ([6, 5], [4, 5], [0, 0], {}, True),
        ([6, 6], [4, 4], [5, 0], {}, True),
        ([7, 5], [4, 5], [0, 5], {}, True),
        ([6, 5], [3, 5], [0, 5], {"attacks": [{**SWORD, "reach": 2}]}, True),
        ([6, 5], [4, 5], [9, 5], {}, False),
        ([6, 5], [4, 5], [5, 0], {}, False),  # A tie goes to the one listed first.
        ([6, 5], [4, 4], [0, 5], {}, False),
        ([6, 5], [3, 5], [0, 5], {}, False),
        ([6, 5], [4, 5], [0, 5], {"asleep": True}, False),
    ],
)
def test_the_flanked_have_surprise_defense_against_the_one_behind(
    mine, allys, facing, keys, is_behind
):
    assert flanked(mine, allys, facing, **keys) == (
        (SURPRISE, False) if is_behind else (TOTAL, True)
    )


def test_on_a_tie_the_one_listed_second_is_behind():
    scene = Scene(hero(at=[6, 5]), hero("Ally", at=[4, 5]), foe(at=[5, 5], defense=GUARD))
    scene.foe.heading = 0
    scene.next()
    scene.attack(MISS)
    assert scene.defense() == SURPRISE


def test_one_who_turns_to_retaliate_has_its_back_to_the_attacker_no_longer():
    scene = Scene(hero(at=[6, 5]), hero("Ally", at=[4, 5]), foe(at=[5, 5], defense=GUARD))
    scene.foe.last_attacked = scene["Ally"].index
    scene.attack(9, 1, *[MISS] * 3, further=[scene.foe], answers={"response": "retaliate"})
    assert [scene.defense(place=n) for n in (0, 2)] == [SURPRISE, TOTAL]


def defenses_met(scene, weapons):
    """Each goblin in turn attacks the knight, who is listed last."""
    for weapon in weapons:
        scene.attack(MISS, weapon=weapon)
        scene.next()
    return [scene.defense(place=place) for place in range(-len(weapons), 0)]


def mob(count, **keys):
    return Scene(hero("Goblin", count=count, attacks=[SWORD, BOW]), foe(defense=GUARD), **keys)


def test_with_no_grid_the_third_and_later_in_a_round_are_behind_and_cant_be_parried():
    scene = mob(6)
    assert defenses_met(scene, ["Sword"] * 6) == [TOTAL] * 2 + [SURPRISE] * 4
    assert "parry" not in scene.responses()
    scene.next(3)  # Past the knight, and the two who were in front.
    assert defenses_met(scene, ["Sword"] * 3) == [TOTAL, TOTAL, SURPRISE]


def test_a_shot_takes_no_place_and_is_never_from_behind():
    weapons = ["Bow", "Sword", "Sword", "Bow", "Sword"]
    assert defenses_met(mob(5), weapons) == [TOTAL] * 4 + [SURPRISE]


def test_further_attacks_come_from_where_the_first_did():
    scene = mob(2)
    for _ in range(2):
        scene.attack(MISS, MISS, MISS, further=[scene.foe] * 2)
        scene.next()
    assert [scene.defense(place=place) for place in range(6)] == [TOTAL] * 6


def test_how_many_are_in_front_is_a_house_figure():
    scene = mob(4, rules={"attackers_faced": 3})
    assert defenses_met(scene, ["Sword"] * 4) == [TOTAL] * 3 + [SURPRISE]


def test_on_a_grid_the_count_doesnt_matter():
    scene = Scene(*(hero(f"G{y}", at=[0, y]) for y in range(3)), foe(at=[1, 1], defense=GUARD))
    assert defenses_met(scene, ["Sword"] * 3) == [TOTAL] * 3
