import pytest

import fracas
from fracas.games.novus.state.conditions import AFFLICTIONS, CONDITIONS, FUMBLING
from fracas.games.novus.tactics.spell_or_aid import worth_of_condition
from tests.conformance.encounters import random_encounter
from tests.games.novus.kit import NOVUS, Scene, foe, hero

KINDS = {kind.name: kind for kind in NOVUS.live.rulings.conditions}


@pytest.mark.parametrize("name", AFFLICTIONS)
def test_tactics_value_every_condition_that_a_spell_can_name(name):
    scene = Scene(hero(spells=[{"name": "Hex", "tn": 5, "condition": name}]), foe())
    condition = scene.hero.spell("Hex").effect.condition
    assert worth_of_condition(scene.fight, scene.foe, condition, scene.hero) > 0


@pytest.mark.parametrize("name", [name for name in KINDS if name != FUMBLING.name])
def test_every_condition_is_told_unless_its_snag_tells_it(name):
    scene = Scene(hero(), foe())
    told = len(scene.log.events)
    scene.fight.stack(scene.foe, KINDS[name].of(2))
    assert name.removesuffix("ing") in scene.story(told)


def test_every_condition_that_the_rules_make_has_a_record():
    made = set()
    for seed in range(12):
        events = fracas.fight(random_encounter("novus", seed), seed=seed).to_dict()["events"]
        made |= {each["condition"] for each in events if each["type"] == "condition_began"}
    assert len(made) > 8
    assert made - set(KINDS) <= {"warded"}  # The random sheets' own.


@pytest.mark.parametrize(
    ("typed", "made"),
    [
        (("Dazed", None, None), ("dazed", "actions", -4)),
        (("dazed", -2, None), ("dazed", "actions", -2)),
        (("bleeding", None, None), ("bleeding", "", 1)),
        (("dodging", 5, "defense"), ("dodging", "DEF", 5)),
        (("strained", -3, "attack"), ("strained", "attack", -3)),
        (("asleep", None, None), ("asleep", "turn", 0)),
        (("asleep", -2, None), ("asleep", "actions", -2)),
        (("surprised", None, None), ("surprised", "", 0)),
    ],
)
def test_a_gm_gets_the_rules_condition_only_by_a_reserved_name(typed, made):
    condition = NOVUS.live.rulings.condition(*typed)
    assert (condition.name, condition.affects, condition.amount) == made


def test_no_condition_that_exposes_has_an_amount():
    """`exposure` passes over those that have one, for speed."""
    assert {kind.amount for kind in CONDITIONS if kind.exposes} == {0}
