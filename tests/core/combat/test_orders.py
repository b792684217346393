import re

import pytest

from fracas.core.combat.orders import ordered_target
from tests.games.novus import kit as novus
from tests.games.pow import kit as pow_kit
from tests.games.toad import kit as toad

KITS = {"novus": novus, "toad": toad, "pow": pow_kit}
HEALTH = {"novus": "hits", "toad": "vit", "pow": "hp"}
MAGIC = {
    "novus": {"spells": [{"name": "Zap", "tn": 15, "damage": 5}]},
    "toad": {"spells": [{"name": "Zap", "score": 15, "toll": 0, "damage": "5^0"}]},
    "pow": {"attacks": [{"name": "Zap", "damage": 5, "special": True}]},
}


def scene_of(game, **orders):
    kit, health = KITS[game], HEALTH[game]
    return kit.Scene(
        kit.hero(**orders),
        kit.hero("Friend"),
        kit.foe("Guard", count=2, **{health: 50}),
        kit.foe("Runt", **{health: 5}),
        kit.foe("Giant", health=20, **{health: 900}),
        kit.foe("Witch", **{health: 30}, **MAGIC[game]),
    )


def target_of(scene):
    found = ordered_target(scene.fight, scene.hero)
    return found and found.name


@pytest.mark.parametrize("game", KITS)
@pytest.mark.parametrize(
    ("targets", "name"),
    [
        ("best", None),
        ("weakest", "Runt"),
        ("Strongest", "Giant"),
        ("casters", "Witch"),
        (["witch", "Runt"], "Witch"),
        ("Guard, Witch", "Guard 1"),
        ("Guard 2", "Guard 2"),
    ],
)
def test_targets_pick_an_enemy_and_every_tactics_attack_it(game, targets, name):
    assert target_of(scene_of(game, targets=targets)) == name
    for tactics in ("plain", "brute", "smart") * bool(name):
        scene = scene_of(game, targets=targets)
        story = scene.play(scene.engine.tactics[tactics], dice=[5] * 40)
        assert re.search(r"Hero \w+ (.+?) with", story)[1] == name


@pytest.mark.parametrize("game", KITS)
def test_names_are_taken_in_order_and_then_the_tactics_choose(game):
    scene, picked = scene_of(game, targets=["Witch", "Guard"]), []
    for _ in range(3):
        picked.append(target_of(scene))
        scene.fight.set_state(scene[picked[-1]], "dead")
    assert [*picked, target_of(scene)] == ["Witch", "Guard 1", "Guard 2", None]


@pytest.mark.parametrize("game", KITS)
def test_a_guard_goes_for_whoever_attacked_its_charge(game):
    scene = scene_of(game, stance="guard friend")
    assert target_of(scene) is None
    scene["Guard 2"].last_attacked = scene["Friend"].index
    assert target_of(scene) == "Guard 2"
    scene.fight.set_state(scene["Friend"], "down")
    assert target_of(scene) is None
