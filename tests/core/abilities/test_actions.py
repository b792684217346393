import pytest

from fracas.core.abilities.actions import make_routine, struggle, use_power, why_not_use
from tests.games.pow.kit import HIT, MISS, Scene, foe, hero, roll


def with_power(*others, **keys):
    scene = Scene(hero(powers=[{"name": "Blast", **keys}]), *others or [foe()])
    scene.power = scene.hero.entrant.abilities.powers[0]
    return scene


def is_ready(scene):
    return not why_not_use(scene.fight, scene.hero, scene.power, scene.foe)


def test_dice_are_rolled_once_for_all_and_a_save_halves_them_before_resistance():
    foes = foe("Slow"), foe("Quick"), foe("Tough", resists="fire"), foe("Spared")
    keys = {"damage": "2d6", "tags": ["fire"], "catches": 3, "save": "30-70", "half": True}
    scene = with_power(*foes, **keys)
    scene.do(use_power, scene.power, scene["Slow"], dice=[*MISS, *HIT, *HIT, 5, 6])
    assert scene.healths()[1:] == [100 - 11, 100 - 11 // 2, 100 - 11 // 2 // 2, 100]


@pytest.mark.parametrize(
    ("keys", "taken"),
    [
        ({"resists": ["fire"]}, 4),
        ({"vulnerable": ["fire"]}, 18),
        ({"resists": ["fire"], "vulnerable": ["magic"]}, 9),
        ({"immune": ["Fire"], "vulnerable": ["fire"]}, 0),
        ({"resists": [{"to": "fire", "unless": ["magic"]}]}, 9),
        ({"resists": ["cold"]}, 9),
    ],
)
def test_tags_halve_double_or_stop_damage(keys, taken):
    scene = with_power(foe(**keys), damage=9, tags=["fire", "magic"])
    scene.do(use_power, scene.power, scene.foe)
    assert scene.foe.health == 100 - taken


def test_one_can_be_immune_to_a_condition_and_still_take_the_damage():
    scene = with_power(foe(immune=["Stunned"]), damage=9, condition="stunned")
    scene.do(use_power, scene.power, scene.foe)
    assert (scene.foe.health, scene.foe.has("stunned")) == (91, False)


def test_a_power_used_in_round_1_every_3_rounds_is_ready_in_round_4():
    scene = with_power(damage=1, every=3)
    scene.do(use_power, scene.power, scene.foe)
    ready = []
    for _ in range(3):
        scene.next(2)
        ready.append(is_ready(scene))
    assert ready == [False, False, True]


def test_a_recharge_is_rolled_as_each_turn_starts_and_gives_no_more_than_its_uses():
    scene = with_power(damage=1, recharge=0.25, uses=2)
    scene.do(use_power, scene.power, scene.foe)
    scene.dice.left += [26, 25]
    scene.next(2)
    assert not is_ready(scene)
    scene.next(2)
    scene.do(use_power, scene.power, scene.foe)
    scene.dice.left += [1]
    scene.next(2)
    assert (
        why_not_use(scene.fight, scene.hero, scene.power, scene.foe)
        == "Hero has no use of Blast left."
    )


def test_the_rest_of_a_routine_goes_to_another_once_the_target_falls():
    scene = Scene(hero(routine=["Blade"] * 3), foe("Other"), foe(health=9))
    scene.do(make_routine, scene.foe, dice=[*HIT, *MISS, *HIT])
    assert scene.healths() == [100, 100 - 9, 0]


def test_a_hold_lasts_until_a_save():
    scene = with_power(holds=True, save="30-70")
    scene.do(use_power, scene.power, scene.foe, dice=MISS)
    scene.next()
    assert not scene.do(struggle, dice=roll(29))
    scene.next(2)
    assert scene.do(struggle, dice=roll(30))
    assert not scene.foe.has("held")


def test_a_hold_ends_when_the_holder_falls():
    scene = with_power(hero("Friend"), foe(), holds=True)
    scene.do(use_power, scene.power, scene.foe)
    assert scene.foe.has("held")
    scene.fight.set_state(scene.hero, "down")
    assert not scene.foe.has("held")
