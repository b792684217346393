"""Text means the same as the value that it spells, under every key of every game."""

from datetime import date

import pytest
from pydantic import ValidationError

import fracas
from fracas.files.schema.fields import fields_of
from fracas.files.schema.forms import forms_of
from tests.files.kit import error_in, names

pytestmark = pytest.mark.one_build

SHEETS = {"novus": {"hits": 9}, "toad": {"vit": 9}, "pow": {"hp": 9, "hit_range": "10-25"}}


def fight(game, **keys):
    return {"game": game, "combatants": [{"name": "Orc", **SHEETS[game], **keys}]}


def written(game, **keys):
    return fracas.load(fight(game, **keys)).combatants[0].written


def filled(field, texts):
    """Every number and truth that a form has, at any depth."""
    if field.kind == "list":
        return [filled(field.each, texts)] * 2
    if field.kind == "map":
        return {(*field.choices, "melee")[0]: filled(field.each, texts)}
    if field.kind == "table":
        return {each.key: filled(each, texts) for each in field.fields}
    return texts.get(field.kind)


@pytest.mark.parametrize("game", SHEETS)
def test_every_number_and_truth_may_be_given_as_text(game):
    def faults(form, texts):
        with pytest.raises(ValidationError) as error:  # It has no names, for one thing.
            form.model_validate(filled(fields_of(form), texts))
        return [(each["loc"], each["msg"]) for each in error.value.errors()]

    for form in (forms_of(game).file, forms_of(game).combatant):
        messy = faults(form, {"int": "+ 1,0", "number": "1,0", "bool": " X "})
        assert messy == faults(form, {"int": 1, "number": 1.0, "bool": True})


@pytest.mark.parametrize(
    ("game", "messy", "clean"),
    [
        (
            "novus",
            {"hits": "1,200", "initiative": "—2", "flying": "x", "move": "30’", "load": "12lbs."},
            {"hits": 1200, "initiative": -2, "flying": True, "move": 30, "load": 12},
        ),
        (
            "novus",
            {"pouches": ["8 oz", "2,5"], "gear": {"name": 7.0, "weight": "1 st"}, "move": "10 yd"},
            {"pouches": [0.5, 2.5], "gear": {"name": "7", "weight": 14}, "move": 30},
        ),
        (
            "toad",
            {"spm": "6 steps", "attacks": {"name": "Ax", "damage": "8,0\xa0\u2044\u200b4"}},
            {"spm": 6, "attacks": {"name": "Ax", "damage": "8^4"}},
        ),
        (
            "pow",
            {"hit_range": "\uff11\uff10\u2009\u2015 25.0", "reflex": "✓"},
            {"hit_range": "10-25", "reflex": True},
        ),
        (
            "pow",
            {"hit_range": "10 TO 10, 25 TO 25", "attacks": {"name": "Ax", "damage": "2D6 — 1,0"}},
            {"hit_range": "10-10, 25-25", "attacks": {"name": "Ax", "damage": "2d6-1"}},
        ),
    ],
)
def test_a_messy_sheet_is_the_same_as_its_clean_twin(game, messy, clean):
    assert written(game, **messy) == written(game, **clean)


@pytest.mark.parametrize("game", SHEETS)
def test_house_figures_are_read_alike_in_both_places(write, game):
    defaults = {k: v for k, v in forms_of(game).rules() if isinstance(v, int)}
    messy = {k: "nx"[v] if isinstance(v, bool) else f"{v:+},0" for k, v in defaults.items()}
    assert fracas.load(fight(game) | {"rules": messy}).house_rules == defaults
    write("house-rules.toml", f"[{game}]\n" + "\n".join(f'{k} = "{v}"' for k, v in messy.items()))
    assert fracas.load(fight(game)).house_rules == defaults


def test_metres_are_never_read_as_feet():
    assert "comes to 29.53 feet" in error_in(fight("novus", move="9 m"))


def test_kilograms_keep_their_exact_share_of_a_max_lift():
    for lift in range(4, 200, 4):
        sheet = written("toad", load=f"{lift * 3 // 4} kg", max_lift=f"{lift} kg")
        assert 100 * sheet["load"] == 75 * sheet["max_lift"]
    assert sheet["max_lift"] == pytest.approx(lift / 0.45359237)


def test_a_weight_in_no_unit_is_not_compared_with_kilograms():
    assert "`max_lift` of 40 has no unit" in error_in(fight("toad", load="5 kg", max_lift=40))
    assert written("toad", load="5 lb", max_lift=40)["load"] == 5


@pytest.mark.parametrize("value", [date(2026, 10, 25), "2026-10-25", "25-Oct", "8/4/2026"])
def test_a_date_is_no_dice_range_or_damage(value):
    attacks = {"name": "Ax", "damage": value}
    assert "Format the column as text" in error_in(fight("pow", attacks=attacks))
    assert '"8^4"' in error_in(fight("toad", attacks=attacks)).partition("is a date")[2]
    assert '"10 to 25"' in error_in(fight("pow", hit_range=value)).partition("is a date")[2]


def test_a_messy_name_and_count_can_be_amended(write):
    write("a.toml", 'game = "novus"\ncombatants = [{ name = 7.0, count = "2,0", hits = 9 }]')
    amendments = [{"name": "7 2", "health": 4}, {"name": 8, "kind": 7}]
    encounter = fracas.load({"game": "novus", "include": "a.toml", "combatants": amendments})
    assert names(encounter) == ["7 1", "7 2", "8"]
    assert [each.health for each in encounter.combatants] == [9, 4, 9]
