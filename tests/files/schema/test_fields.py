import pytest

from fracas.core.game.description import games
from fracas.files.schema.fields import fields_of
from fracas.files.schema.forms import forms_of


def combatant(game):
    return fields_of(forms_of(game).combatant)


@pytest.mark.parametrize("game", games())
def test_every_key_of_a_file_has_a_labelled_field(game):
    forms = forms_of(game)
    for form in (forms.file, forms.combatant, forms.rules):
        fields = fields_of(form).fields
        assert sorted(each.key for each in fields) == sorted(form.known_keys())
        assert all(each.label and "_" not in each.label for each in fields)


@pytest.mark.parametrize("game", games())
def test_a_sheet_shows_first_only_keys_that_it_has(game):
    form = forms_of(game).combatant
    assert form.first_keys
    assert set(form.first_keys) <= set(form.known_keys())


def test_required_fields_lead_and_rare_ones_are_left_to_be_asked_for():
    form = combatant("pow")
    assert [each.key for each in form.fields if each.required] == ["name", "hp", "hit_range"]
    assert [each.first for each in form.fields] == sorted(
        (each.first for each in form.fields), reverse=True
    )
    assert form["attacks"].first
    assert not form["inventory"].first


def test_a_name_from_a_known_set_is_a_choice_and_dice_are_not():
    assert combatant("novus")["backpack"].choices == ("none", "empty", "half", "full")
    damage = combatant("pow")["attacks"].each["damage"]
    assert (damage.kind, damage.example, damage.choices) == ("notation", "2d6+3", ())


def test_a_shorthand_says_which_key_it_stands_for():
    assert combatant("novus")["weapons"].each.shorthand == "name"
    assert combatant("novus")["skills"].each.shorthand == "ranks"
    assert combatant("toad")["defense"].shorthand == "total"


def test_a_map_has_its_keys_and_the_kind_of_its_values():
    loot = combatant("pow")["loot"]
    assert loot.choices == ("common", "uncommon", "rare", "legendary")
    assert (loot.kind, loot.each.kind, loot.each.each.kind) == ("map", "list", "text")
    assert combatant("toad")["skills"].choices == ()
