import pytest

from fracas import IllegalAction
from fracas.games.novus import attack, flee
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero


def order(scene):
    return [each.name for each in scene.fight.order]


def test_initiative_is_open_ended_and_adds_spd_and_wis():
    quick = character(stats={"spd": 16, "wis": 13})
    scene = Scene(quick, foe(), initiative=[9, 9, 10, 5, 7])
    assert (scene.hero.initiative, scene.foe.initiative) == (18 + 2 + 1, 10 + 7 + 5)
    assert order(scene) == ["Foe", "Hero"]


def test_a_tie_goes_to_the_higher_spd_bonus_and_then_to_the_first_listed():
    wise, quick = hero("Wise", stats={"wis": 13}), foe("Quick", stats={"spd": 13})
    scene = Scene(wise, hero("Also wise", stats={"wis": 13}), quick, initiative=ELEVEN * 3)
    assert order(scene) == ["Quick", "Wise", "Also wise"]


def test_initiative_is_rolled_once_for_the_fight():
    scene = Scene(hero(), foe())
    assert [scene.next() for _ in range(4)] == ["Foe", "Hero", "Foe", "Hero"]
    assert scene.fight.round == 3


def test_a_turn_gives_5_points_and_none_are_saved():
    scene = Scene(hero(), foe())
    assert scene.hero.points == 5
    scene.next(2)
    assert scene.hero.points == 5


def test_an_attack_is_made_only_on_ones_own_turn():
    scene = Scene(hero(), foe())
    scene.next()
    with pytest.raises(IllegalAction, match="isn't Hero's turn"):
        attack(scene.fight, scene.hero, scene.foe, scene.hero.in_hand)


def test_the_surprised_lose_their_first_turn():
    scene = Scene(hero(surprised=True), foe())
    assert scene.fight.acting.name == "Foe"
    assert scene.next() == "Hero"


def test_the_turn_passes_over_one_who_is_down():
    scene = Scene(hero(health=0), hero("Friend"), foe())
    assert scene.fight.acting.name == "Friend"


def test_a_side_wins_when_no_one_else_is_up():
    scene = Scene(hero(), foe("Beast", side="beasts", hits=1), foe())
    scene.attack(dice=ELEVEN)
    assert (scene.next(), scene.fight.over) == ("Foe", False)
    flee(scene.fight, scene.foe)
    scene.next()
    assert (scene.fight.winner, scene.foe.state) == ("heroes", "gone")


def test_a_fight_still_going_after_the_last_round_is_a_draw():
    scene = Scene(hero(), foe(), max_rounds=2)
    scene.next(3)
    assert not scene.fight.over
    scene.next()
    assert (scene.fight.over, scene.fight.winner, scene.fight.round) == (True, None, 2)
