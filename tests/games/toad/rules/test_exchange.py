import pytest

from tests.games.toad.kit import BOW, GUARD, MISS, SWORD, Scene, foe, hero

RETALIATES = {"response": "retaliate"}


def test_initiative_is_rolled_only_for_a_retaliation():
    scene = Scene()
    scene.attack(MISS)
    assert scene.events("SpeedRolled") == []


@pytest.mark.parametrize(
    ("mine", "theirs", "first"), [(5, 2, "Hero"), (5, 3, "Hero"), (5, 4, "Foe")]
)
def test_the_higher_d10_and_speed_strikes_first_and_the_attacker_wins_a_tie(mine, theirs, first):
    scene = Scene(hero(), foe(speed=12))
    scene.attack(mine, theirs, 5, 5, answers=RETALIATES)
    assert (scene.strikers()[0], scene.hero.health, scene.foe.health) == (first, 92, 92)


@pytest.mark.parametrize(
    ("mine", "theirs", "answers", "speeds"),
    [
        ({}, {"surprised": True}, {}, [15, 5]),
        ({"hidden": True}, {}, {}, [15, 5]),
        ({}, {"sheathed": True}, {}, [15, -5]),
        ({"sheathed": True}, {}, {}, [-5, 15]),
        ({}, {"attacks": [BOW, SWORD]}, {"weapon": "Sword"}, [15, -5]),
        ({}, {"sheathed": True, "attacks": [{**SWORD, "natural": True}]}, {}, [15, 15]),
        ({"exertion": 3}, {"exertion": 4}, {"exertion": ["speed", "speed"]}, [18, 19]),
    ],
)
def test_surprise_a_sheath_and_exertion_change_speed(mine, theirs, answers, speeds):
    scene = Scene(hero(**mine), foe(**theirs))
    scene.attack(5, 5, MISS, MISS, answers=RETALIATES | answers)
    assert [each.total for each in scene.events("SpeedRolled")] == speeds


def test_exertion_goes_to_speed_or_to_the_blow_and_not_both():
    scene = Scene(hero(exertion=3), foe(exertion=4))
    scene.attack(9, 1, MISS, MISS, effort=True, answers=RETALIATES | {"exertion": "speed"})
    assert [each.total for each in scene.events("SpeedRolled")] == [19, 15]
    assert [scene.score(place=n) for n in (0, 1)] == [23, 20]
    assert (scene.hero.health, scene.foe.health) == (99, 99)


def test_a_shot_in_retaliation_can_be_concentrated_on():
    scene = Scene(hero(), foe(attacks=[BOW], concentration=2))
    scene.attack(9, 1, MISS, MISS, answers=RETALIATES | {"concentration": "attack"})
    assert (scene.score(), scene.foe.fort) == (22, 49)


def test_retaliating_takes_the_next_turn_in_this_round_or_the_next():
    scene = Scene(hero(), hero("Ally"), foe())
    scene.attack(5, 5, MISS, MISS, answers=RETALIATES)
    assert [scene.next() for _ in range(4)] == ["Ally", "Hero", "Ally", "Foe"]
    scene.attack(5, 5, MISS, MISS, answers=RETALIATES)
    assert [scene.next() for _ in range(3)] == ["Ally", "Foe", "Hero"]


def test_further_retaliations_are_multiple_actions():
    scene = Scene(hero(count=4), foe())
    for score in 20, 16, 12:
        scene.attack(9, 1, MISS, MISS, answers=RETALIATES)
        assert scene.score() == score
        scene.next()
    scene.attack(MISS)
    assert scene.responses() == ["none"]


def test_a_retaliation_can_be_parried_but_not_retaliated_against():
    scene = Scene()
    scene.attack(9, 1, MISS, MISS, answers={"response": ["parry and retaliate", "parry"]})
    assert scene.responses() == ["none", "parry"]
    assert [(scene.score(place=n), scene.defense(place=n)) for n in (0, 1)] == [(18, 3), (18, 3)]


@pytest.mark.parametrize(("attacks", "options"), [([SWORD], []), ([BOW], ["retaliate"])])
def test_it_needs_the_attacker_in_range(attacks, options):
    scene = Scene(hero(attacks=[BOW], at=[0, 0]), foe(attacks=attacks, at=[5, 0]))
    scene.attack(MISS)
    assert scene.responses() == ["none", *options]


@pytest.mark.parametrize(("mine", "dice", "vit"), [(5, [5, 5], 92), (6, [5], 100)])
def test_one_who_is_felled_gets_a_parting_shot_having_lost_by_4_or_less(mine, dice, vit):
    scene = Scene(hero(), foe(health=1))
    scene.attack(mine, 1, *dice, answers=RETALIATES)
    assert (scene.foe.state, scene.hero.health) == ("down", vit)


def test_both_can_fall_and_then_no_one_wins():
    scene = Scene(hero(health=1), foe(health=1))
    scene.attack(1, 2, 5, 5, answers=RETALIATES)
    scene.next()
    assert (scene.strikers(), scene.fight.over, scene.fight.winner) == (["Foe", "Hero"], True, None)


def test_a_stated_defense_isnt_changed_by_what_comes_first():
    scene = Scene(hero(defense=GUARD), foe())
    # The hero fumbles into shock, which would cost the dodge.
    scene.attack(9, 1, 30, 3, 16, 2, MISS, answers=RETALIATES)
    assert (scene.hero.has("in shock"), scene.defense()) == (True, 15)
