"""Each row of the table of conditions is known wherever it has to be."""

from importlib.resources import files

import pytest

from fracas.core.combat.conditions import Condition
from fracas.core.events.narration import A_PLAYER, Stranger
from fracas.core.events.records import ConditionBegan
from fracas.games.toad import Smart
from fracas.games.toad.narration import BEGINNINGS, ENDINGS, NARRATION
from fracas.games.toad.rules.condition_changes import afflict
from fracas.games.toad.state import conditions
from fracas.games.toad.state.conditions import CONDITIONS, EFFECTS, NEXT_CHECK
from fracas.games.toad.state.sheet import DEFENSES
from tests.games.toad.kit import BOLT, SWORD, Scene, foe, hero

NAMES = {kind.name for kind in CONDITIONS}


def each_kind(test):
    kinds = list(filter(test, CONDITIONS))
    return pytest.mark.parametrize("kind", kinds, ids=lambda kind: kind.name)


def test_every_condition_that_rules_or_narration_name_has_a_row():
    constants = [value for key, value in vars(conditions).items() if key.isupper()]
    words = {each for each in constants if isinstance(each, str)}
    named = words - {*EFFECTS, NEXT_CHECK, *DEFENSES}
    assert {*named, *BEGINNINGS, *ENDINGS} <= NAMES


@each_kind(lambda kind: kind.by_gm)
def test_the_rules_page_tells_of_each_that_a_gm_can_give(kind):
    rules = files("fracas.games.toad").joinpath("data/rules.toml").read_text("utf-8").lower()
    assert any(word in rules for word in (kind.name, *kind.also))


@each_kind(lambda kind: kind.by_gm)
def test_narration_names_it_and_gives_no_strangers_figure(kind):
    began = ConditionBegan(Stranger("Foe"), kind.name, kind.affects, 77 * kind.is_measured)
    told = NARRATION.tell(began, A_PLAYER)
    assert (kind.name in told, "77" in told) == (True, False)


@each_kind(lambda kind: kind.by_spell and kind.is_harmful)
def test_smart_sees_the_worth_of_a_spell_that_brings_it(kind):
    spell = {"name": "Hex", "score": 25, "toll": 0, "condition": kind.name, "rounds": 3}
    caster = hero(spells=[spell], attacks=[SWORD | {"hit": 1, "damage": "1^0"}], general_attack=1)
    scene = Scene(caster, foe(spells=[BOLT], attacks=[SWORD | {"damage": "30^0"}]))
    assert "Hero casts Hex on Foe" in scene.play(Smart, [29])


@each_kind(lambda kind: not kind.acts)
def test_smart_makes_no_attack_under_one_that_stops_actions(kind):
    scene = Scene()
    afflict(scene.fight, scene.hero, Condition(kind.name, amount=9))
    assert "attacks" not in scene.play(Smart, [29])
