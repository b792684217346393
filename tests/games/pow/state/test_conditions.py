"""Each record of a condition is known to the rulebook, the narration and the tactics."""

import tomllib
from importlib.resources import files

import pytest

from fracas.core.combat.conditions import HELD, Condition
from fracas.games.pow import Smart, aid, defend
from fracas.games.pow.rules.ploys import stall
from fracas.games.pow.state.conditions import (
    CONDITIONS,
    DEFENDING,
    EFFECTS,
    GUARDING,
    MARKED,
    STALLED,
)
from tests.games.pow.kit import BLADE, MISS, Scene, foe, hero

HOWL = {"name": "Howl", "damage": 6, "special": True}

# How the hero comes by each one that has no words of its own, or that affects nothing by itself.
BROUGHT_ON = {
    DEFENDING: lambda scene: scene.do(defend),
    GUARDING: lambda scene: scene.do(defend, scene["Ally"]),
    MARKED: lambda scene: scene.do(aid),
    STALLED: lambda scene: stall(scene.fight, scene.hero, 1),
}


def each_of(kinds):
    return pytest.mark.parametrize("kind", kinds, ids=lambda kind: kind.name)


@each_of(CONDITIONS)
def test_the_rulebook_names_it(kind):
    topics = tomllib.loads((files("fracas.games.pow") / "data/rules.toml").read_text("utf-8"))
    assert kind.name in str(list(topics.values())).lower()


@each_of(CONDITIONS)
def test_its_coming_is_told_once(kind):
    scene = Scene(hero(), hero("Ally"), foe())
    before = len(scene.log.events)
    if kind.is_told:
        scene.fight.impose(scene.hero, Condition(kind.name, kind.affects))
    else:
        BROUGHT_ON[kind.name](scene)
    [line] = scene.story(before).splitlines()
    assert ("Hero" in line, scene.hero.has(kind.name)) == (True, True)


@each_of([kind for kind in CONDITIONS if kind.affects not in EFFECTS and kind.name != HELD])
def test_tactics_heed_one_that_they_cant_know_by_what_it_affects(kind):
    """The tests of tactics have one who is held."""

    def foes_attack(bring_on):
        weaker = "Hero" if kind.name == DEFENDING else "Ally"
        party = [hero(name, health=9 if name == weaker else 100) for name in ("Hero", "Ally")]
        scene = Scene(*party, foe(attacks=[BLADE, HOWL]))
        bring_on(scene)
        scene.next(2)
        scene.play(Smart, dice=MISS)
        return scene.last("Attacked")

    assert foes_attack(BROUGHT_ON[kind.name]) != foes_attack(lambda scene: None)
