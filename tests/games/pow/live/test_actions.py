"""The list of what is open agrees with the rules."""

import pytest

from fracas.core.errors import AgainstTheRules
from fracas.core.live.actions import open_actions
from fracas.games.pow import try_ploy
from fracas.games.pow.live.actions import ACTIONS
from fracas.games.pow.rules.ploys import escape, stall
from tests.games.pow.kit import BLADE, MISS, Scene, foe, hero

PLOY = {"name": "Dust", "on": "Foe", "success_range": "hard", "lose_turns": 1}


def open_to_the_hero(scene):
    return open_actions(ACTIONS, scene.fight, scene.hero)


def test_the_fallen_can_only_be_aided_and_the_dead_not_even_that():
    ways = open_to_the_hero(Scene(hero(), hero("Down", health=0), foe("Dead", health=0), foe()))
    targets = {name: {each.name for each in ways[name].values("target")} for name in ways}
    assert targets == {"attack": {"Foe"}, "defend": {"Hero", "Foe"}, "aid": {"Hero", "Down", "Foe"}}


def test_every_attack_is_listed_and_one_with_none_cant_attack():
    armed = Scene(hero(attacks=[BLADE, BLADE | {"name": "Axe"}]), foe())
    assert open_to_the_hero(armed)["attack"].values("weapon") == ["Blade", "Axe"]
    assert list(open_to_the_hero(Scene(hero(attacks=[]), foe()))) == ["defend", "aid"]


def test_a_ploy_must_be_theirs_and_have_a_use_and_a_target():
    others = {"name": "Net", "on": "Dead"}, {"name": "Howl", "by": "Foe"}
    ploys = [PLOY, *(PLOY | each for each in others)]
    scene = Scene(hero(), foe("Dead", health=0), foe(), ploys=ploys)
    assert open_to_the_hero(scene)["ploy"].values("name") == ["Dust"]
    scene.do(try_ploy, scene.fight.ploy("Dust"), dice=MISS)
    assert (scene.next(2), "ploy" in open_to_the_hero(scene)) == ("Hero", False)


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.name)
@pytest.mark.parametrize(
    ("happen", "rule"),
    [
        (lambda scene: scene.attack(*MISS), "A turn is one action"),
        (lambda scene: stall(scene.fight, scene.hero, 1), "Hero is stalled"),
        (lambda scene: escape(scene.fight, scene.foe), "A side has got away"),
    ],
)
def test_what_closes_an_action_is_what_it_is_refused_by(action, happen, rule):
    shout = {"name": "Shout", "damage": 1}
    scene = Scene(hero(routine="Blade", powers=[shout], conditions="held"), foe(), ploys=[PLOY])
    slots = open_to_the_hero(scene)[action.name].first()
    happen(scene)
    assert action.why_not(scene.fight, scene.hero, **slots).startswith(rule)
    with pytest.raises(AgainstTheRules, match=rule):
        action.run(scene.fight, scene.hero, **slots)
