import pytest

from fracas.games.pow.rules.ploys import escape
from fracas.games.pow.rules.wounds import rest
from tests.games.pow.kit import HIT, MISS, Scene, foe, hero


def test_hp_stops_at_0_where_a_creature_dies_and_a_player_character_is_down():
    scene = Scene(hero(hp=2), hero("Ally"), foe("Weak", hp=2), foe())
    scene.attack(*HIT)
    scene.next(2)
    scene.attack(*HIT)
    assert [(scene[name].health, scene[name].state) for name in ("Weak", "Hero")] == [
        (0, "dead"),
        (0, "down"),
    ]


@pytest.mark.parametrize(
    ("ending", "state"), [("win", "down"), ("escape", "down"), ("loss", "dead")]
)
def test_one_who_is_down_dies_only_if_its_side_loses(ending, state):
    scene = Scene(hero("Fallen", health=0), hero(hp=1), foe(hp=1))
    if ending == "escape":
        scene.do(escape)
    elif ending == "loss":
        scene.next()
    if ending != "escape":
        scene.attack(*HIT)
    scene.dice.left += MISS  # For any loot.
    scene.next()
    assert (scene.fight.over, scene["Fallen"].state) == (True, state)


@pytest.mark.parametrize(("night", "health"), [(False, 6), (True, 100)])
def test_an_hours_rest_gives_vitality_and_a_nights_all(night, health):
    scene = Scene(hero("Fallen", health=0, vitality=6), hero(), foe())
    rest(scene.fight, scene["Fallen"], night)
    assert (scene["Fallen"].health, scene["Fallen"].state) == (health, "up")
